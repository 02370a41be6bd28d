// Highway 1.0 fails to compile if -march implies this target.
#define HWY_DISABLED_TARGETS HWY_AVX3_DL
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <cmath>
#include <set>

#include "gin/cards.h"
#include "gin/games.h"
#include "upcard/gin/bots/versions.h"
#include "upcard/gin/champion/endings.h"
#include "upcard/gin/champion/judge.h"
#include "upcard/gin/coach/coach.h"
#include "upcard/gin/coach/position.h"

namespace upcard::gin {
namespace {

template <class Check>
void on_each_instruction_set(Check check) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

std::vector<Advice> advice_for(const Position& position) {
  const Table table = table_for(position).value();
  return Coach().advise(position.view(table));
}

TEST(Network, EveryInstructionSetAgreesWithPlainArithmetic) {
  Random random(4);
  Layer layer{.inputs = 40, .width = 96};
  std::vector<Input> inputs;
  std::vector<std::int16_t> expected(layer.width);
  for (std::uint16_t row = 0; row < static_cast<std::uint16_t>(layer.inputs); ++row) {
    inputs.push_back({row, static_cast<std::int16_t>(random.below(32768))});
    for (std::int16_t& sum : expected) {
      layer.weights.push_back(static_cast<std::int16_t>(random.below(65535) - 32767));
      sum = std::clamp(sum + ((layer.weights.back() * inputs.back().value + 16384) >> 15), -32768,
                       32767);
    }
  }
  on_each_instruction_set([&] {
    std::vector<std::int16_t> sums(layer.width);
    add_rows(layer, inputs, sums.data());
    EXPECT_EQ(sums, expected);

    std::vector<Input> active(layer.width);
    active.resize(activate(sums, active.data()));
    EXPECT_EQ(std::ssize(active), std::ranges::count_if(sums, [](int sum) { return sum > 0; }));
    for (const Input& input : active)
      EXPECT_EQ(input.value, 4 * std::min<int>(sums[input.index], 8191));
  });
}

TEST(Network, TheIntegerLogisticIsCloseToTheRealOne) {
  for (int x = -32768; x <= 32767; x += 61) {
    EXPECT_NEAR(logistic(x), unit / (1 + std::exp(-1.0 * x / sum_unit)), 5);
  }
}

TEST(Network, LogOddsLeadBackToTheirChance) {
  for (int chance = 0; chance <= unit; ++chance) EXPECT_NEAR(logistic(log_odds(chance)), chance, 4);
}

TEST(Model, SurvivesItsFileAndRefusesADamagedOne) {
  for (const int version : {1, 2, 3}) {
    std::string bytes = to_bytes(built_in_model(version));
    EXPECT_EQ(built_in_model(version).version, version);
    EXPECT_TRUE(*model_from_bytes(bytes) == built_in_model(version));
    EXPECT_FALSE(model_from_bytes(bytes.substr(0, bytes.size() - 1)));
    EXPECT_FALSE(model_from_bytes(bytes + "x"));
    ++bytes[bytes.find('\n') - 1];
    EXPECT_FALSE(model_from_bytes(bytes));
  }
}

TEST(Stakes, TheGameChanceIsFairAndFallsWithTheNeed) {
  for (int need = 1; need < greatest_need; ++need) {
    EXPECT_NEAR(game_chance(need, 60) + game_chance(60, need), certain, 100);
    EXPECT_GT(game_chance(need, 60), game_chance(need + 1, 60));
  }
  EXPECT_EQ(Stakes(10, 50, 2, plain_points).worth_of_points(5), certain);
  EXPECT_EQ(Stakes(10, 50, 1, plain_points).worth_of_points(-50), 0);
  for (int points = -100; points <= 100; ++points)
    EXPECT_NEAR(Stakes(1, 1, 2, plain_points).mean_points(exact_forecast(points)), 2 * points,
                1e-3);
}

TEST(Stakes, AnEndingIsWorthWhatTheRefereeGivesUnderAnyBonuses) {
  struct Checker : Observer {
    void hand_ended(const Referee& referee) override {
      const HandResult& result = referee.result();
      const Stakes stakes(1, 1, 1, ending_points(referee.table().rules));
      seen.insert(result.showdown.outcome);
      if (result.showdown.defender_deadwood > 70) return;
      for (const Seat seat : {0, 1}) {
        EXPECT_NEAR(stakes.mean_points(exact_ending(result.showdown, result.knocker == seat)),
                    points_for(seat, result, 1), 1e-3);
      }
    }
    std::set<Outcome> seen;
  } checker;
  for (int game = 0; game < 60; ++game) {
    const Rules rules{.gin_bonus = game, .undercut_bonus = 60 - game, .big_gin = false};
    play_numbered(rules, *bot(game % 2 ? "eager" : "patient"), *bot("patient"), game, &checker);
  }
  EXPECT_EQ(checker.seen.size(), 4);
}

TEST(Versions, ANameMeansTheUsualVersionUnlessItsOptionsChoose) {
  EXPECT_EQ(with_champion_version("champion", 1), "champion:version=1");
  EXPECT_EQ(with_champion_version("Champion:knock=1", 1), "Champion:knock=1,version=1");
  for (const char* fixed : {"simple", "cmd:champion", "champion:version=2", "champion:samples=3"}) {
    EXPECT_EQ(with_champion_version(fixed, 1), fixed);
  }
  EXPECT_TRUE(version_note("champion:samples=3"));
  EXPECT_FALSE(version_note("champion:samples=3,version=1"));
  EXPECT_FALSE(version_note("champion"));
  EXPECT_FALSE(built_in_bot("champion:version=2,samples=3"));
  EXPECT_TRUE(play_numbered({}, *bot("champion:samples=0"), *bot("simple"), 0) ==
              play_numbered({}, *bot("champion:version=1"), *bot("simple"), 0));
}

TEST(Champion, DeclaresWhicheverGinPaysMore) {
  Position position{.hand = cards("AS 2S 3S 4S 7C 7D 7H 9H TH JH QH"), .pile = {card("KD")}};
  const Advice big = advice_for(position).front();
  EXPECT_EQ(to_string(big), "big gin");
  position.rules.gin_bonus = 50;
  const Advice plain = advice_for(position).front();
  EXPECT_TRUE(to_string(plain).starts_with("gin, discard"));
  EXPECT_NEAR(plain.points - big.points, 50 - 31, 3);
}

TEST(Champion, WaitsForGinOnlyWhereItPays) {
  Position position{.hand = cards("3S 4S 5S 7C 8C 9C 9H TH JH 2D KD"),
                    .pile = read_cards("KC QD 8D KS QS TD").value()};
  position.rules.gin_bonus = position.rules.undercut_bonus = 0;
  EXPECT_TRUE(to_string(advice_for(position).front()).starts_with("knock"));
  position.rules.gin_bonus = 60;
  EXPECT_TRUE(to_string(advice_for(position).front()).starts_with("discard"));
}

TEST(Champion, PlaysTheSameGamesOnEveryInstructionSet) {
  const auto play = [] {
    return play_numbered({}, *bot("champion"), *bot("champion:samples=3"), 0);
  };
  const GameResult expected = play();
  on_each_instruction_set([&] { EXPECT_TRUE(play() == expected); });
}

TEST(Champion, BeatsBaselineUnderEveryPreset) {
  for (const Preset& preset : presets()) {
    EXPECT_GT(win_rate("champion", "baseline", preset.rules, 80), 0.55) << preset.name;
  }
}

TEST(Champion, KnocksWhenThatWinsTheGame) {
  const Position position{.hand = cards("5H 6H 7H TC TD TH JS QS KS 2C KD"),
                          .pile = read_cards("8D QC KH JD").value(),
                          .scores = {97, 90}};
  const Advice best = advice_for(position).front();
  EXPECT_EQ(to_string(best), "knock, discard KD");
  EXPECT_GT(best.win_chance, 0.9);
}

TEST(Coach, ListsEachDiscardWithItsDeadwoodFallAndOuts) {
  const auto ranked =
      advice_for({.hand = cards("AS 2S 3S 7C 7D 7H 9H TH 4D 5D KC"), .pile = {card("JH")}});
  ASSERT_EQ(ranked.size(), 11);
  EXPECT_EQ(ranked[0].discard, card("KC"));
  EXPECT_EQ(ranked[0].deadwood, 28);
  EXPECT_EQ(ranked[0].fall, 10);
  EXPECT_EQ(ranked[0].outs, cards("3D 6D 8H 4S 7S"));
}

TEST(Coach, FindsNoCostInTheChampionsPlayAndMuchInRandomPlay) {
  struct Accountant : Observer {
    void hand_dealt(const Referee& referee, const Deck& /*deck*/) override { before = {referee}; }
    void acted(const Referee& referee, Seat seat, const Action& action) override {
      if (const auto review = coaches[seat].review(before[0].view(seat), action))
        costs[seat] += review->cost();
      before = {referee};
    }
    void hand_ended(const Referee& referee) override {
      for (const Seat seat : {0, 1}) coaches[seat].end_hand(referee.view(seat), referee.result());
    }
    std::vector<Referee> before;
    std::array<Coach, 2> coaches;
    std::array<double, 2> costs{};
  } accountant;
  play_numbered(rules_with("eaai"), *bot("champion"), *bot("random"), 0, &accountant);
  EXPECT_EQ(accountant.costs[0], 0);
  EXPECT_GT(accountant.costs[1], 0.1);
}

}  // namespace
}  // namespace upcard::gin

#include "training.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_invoke.h>

#include <atomic>

#include "student.h"
#include "upcard/gin/bots/reference.h"
#include "upcard/gin/bots/registry.h"
#include "upcard/gin/bots/styles.h"
#include "upcard/gin/champion/champion.h"
#include "upcard/gin/champion/close_reading.h"
#include "upcard/gin/driver.h"

namespace upcard::gin {
namespace {

/// The networks take one step for so many games.
constexpr std::uint32_t round_games = 128;
/// The high half of every training seed, so that no match with a 64-bit seed meets these decks.
constexpr std::uint64_t training_seeds = 0x7472'6169'6e;

constexpr RunSeed exam_seed{1, 0x6578'616d};

Rules mixed_rules(Random& random) {
  const bool any_preset = random.below(6) == 0;
  Rules rules =
      any_preset ? presets()[random.below(presets().size())].rules : preset_rules("eaai").value();
  if (random.below(8) == 0) {
    constexpr std::array gin_bonuses{0, 0, 10, 20, 40, 50, 60, 75, 100};
    constexpr std::array undercut_bonuses{0, 10, 20, 25, 25, 25, 50, 75};
    rules.gin_bonus = gin_bonuses[random.below(gin_bonuses.size())];
    rules.undercut_bonus = undercut_bonuses[random.below(undercut_bonuses.size())];
    if (random.below(4) == 0) rules.tie = TieRule::knocker;
  }
  return rules;
}

std::unique_ptr<Player> built_in_opponent(Random& random) {
  const auto up_to = [&](int most) { return static_cast<int>(random.below(most + 1)); };
  switch (random.below(6)) {
    case 0:
    case 1: return make_baseline_bot();
    case 2: return make_style_bot({max_turns, up_to(2), up_to(3)});
    case 3: return make_style_bot({0, up_to(8), up_to(4)});
    default: return make_style_bot({up_to(8), up_to(6), up_to(3)});
  }
}

/// An earlier champion, which half of the time is held to one way of knocking.
std::unique_ptr<Player> past_opponent(Random& random) {
  constexpr std::array styles{Knocking::by_value, Knocking::by_value, Knocking::at_once,
                              Knocking::gin_only};
  const Model& model = built_in_model(1 + static_cast<int>(random.below(latest_champion - 1)));
  return make_champion(model, {.knocking = styles[random.below(styles.size())]});
}

/// The new inputs count for nothing at first.
Network with_inputs(Network network, int inputs) {
  Layer& first = network.layers.front();
  first.inputs = inputs;
  first.weights.resize(inputs * first.width);
  return network;
}

/// Whether the student won, unless it played itself.
std::optional<bool> play_lesson(School& school, const TrainingPlan& plan,
                                const PlayerFactory& victim, std::uint32_t game) {
  Random random(mix(mix(plan.seed) + game));
  // Of six games, one is against a built-in bot and one against an earlier champion.
  const std::uint32_t lot = random.below(6);
  std::unique_ptr<Player> opponent;
  if (victim) {
    opponent = victim();
  } else if (lot < 2) {
    opponent = lot == 0 ? built_in_opponent(random) : past_opponent(random);
  }

  AnswerSheet answers;
  Student student(school, answers);
  Student twin(school, answers);
  const Seat seat = static_cast<Seat>(game % 2);
  std::array<Player*, 2> players{};
  players[seat] = &student;
  players[other(seat)] = opponent ? opponent.get() : &twin;
  const Rules rules = victim ? preset_rules("eaai").value() : mixed_rules(random);
  const GameResult result =
      play_game({rules, {plan.seed, training_seeds}, game, {random.next(), random.next()}}, players,
                &answers);
  if (result.fault) throw RunError("a bot faulted in training: " + result.fault->detail);
  return opponent ? std::optional(result.winner == seat) : std::nullopt;
}

}  // namespace

Model first_model(const TrainingPlan& plan) {
  const Model& from = built_in_model(plan.against.empty() ? latest_champion - 1 : latest_champion);
  Random random(plan.seed);
  return {.belief = with_inputs(from.belief, belief_input_count),
          .value = with_inputs(from.value, value_input_count),
          .close = from.close.layers.empty()
                       ? random_network({close_input_count, 128, 32, close_output_count}, random)
                       : from.close};
}

void train(const Model& start, const TrainingPlan& plan,
           const std::function<void(const Model&, const TrainingReport&)>& checkpoint) {
  const auto steps = static_cast<int>(start.games / round_games);
  School school{start, Learner(start.belief, Loss::logistic, 0.0015F, steps),
                Learner(start.close, Loss::logistic, 0.003F, steps),
                Learner(start.value, Loss::softmax, 0.0015F, steps)};
  const PlayerFactory victim =
      plan.against.empty() ? PlayerFactory() : built_in_bot(plan.against).value();
  Model& model = school.model;

  while (model.games < plan.games) {
    const std::uint32_t due = std::min(model.games + plan.checkpoint_games, plan.games);
    std::array<std::atomic<int>, 2> lost_and_won{};
    while (model.games < due) {
      const std::uint32_t end = std::min(model.games + round_games, due);
      tbb::parallel_for(model.games, end, [&](std::uint32_t game) {
        if (const auto won = play_lesson(school, plan, victim, game)) ++lost_and_won[*won ? 1 : 0];
      });
      model.games = end;
      tbb::parallel_invoke([&] { model.value = school.value.step(); },
                           [&] { model.close = school.close.step(); },
                           [&] { model.belief = school.belief.step(); });
    }
    const auto& [lost, won] = lost_and_won;
    checkpoint(model,
               {school.belief.take_loss(), school.close.take_loss(), school.value.take_loss(),
                static_cast<double>(won) / std::max(lost + won, 1)});
  }
}

stats::PairCounts examine(const Model& model, const std::string& opponent, std::uint32_t games) {
  const PlayerFactory make_opponent = built_in_bot(opponent).value();
  const Rules eaai = preset_rules("eaai").value();
  std::vector<int> half_wins((games + 1) / 2);
  tbb::parallel_for(std::size_t{0}, half_wins.size(), [&](std::size_t pair) {
    const std::array players{make_champion(model), make_opponent()};
    const std::array sides{Contestant{players[0].get(), 0}, Contestant{players[1].get(), 1}};
    for (const Seat seat : {0, 1}) {
      const auto winner = play_run_game(eaai, exam_seed, 2 * pair + seat, sides).winner;
      half_wins[pair] += !winner ? 1 : 2 * static_cast<int>(winner == seat);
    }
  });
  stats::PairCounts pairs;
  for (const int score : half_wins) ++pairs.by_score[score];
  return pairs;
}

}  // namespace upcard::gin

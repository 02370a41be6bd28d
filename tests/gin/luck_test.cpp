#include "upcard/gin/luck/luck.h"

#include <gtest/gtest.h>

#include "gin/cards.h"
#include "gin/games.h"

namespace upcard::gin {
namespace {

/// The luck of a deal and of the first draw, which follows two passes.
Luck luck_of(const Rules& rules, const Deck& deck, bool draws) {
  LuckMeter meter;
  GameInPlay game(rules);
  game.deal(deck, &meter);
  for (int passes = draws ? 2 : 0; passes > 0; --passes)
    EXPECT_FALSE(game.play(Offer::pass, &meter));
  return meter.luck();
}

TEST(Luck, AddsUpToNothingOverAllThatCouldHaveCome) {
  for (std::uint64_t pair = 0; pair < 20; ++pair) {
    const Rules rules = presets()[pair % presets().size()].rules;
    const Deck deck = shuffled_deck({3}, pair, 0);
    const Luck dealt = luck_of(rules, deck, false);
    Deck swapped = deck;
    std::swap_ranges(swapped.begin(), swapped.begin() + hand_size, swapped.begin() + hand_size);
    EXPECT_NEAR(luck_of(rules, swapped, false).wins[1], -dealt.wins[1], 1);

    int wins = 0;
    int points = 0;
    int spread = 0;
    for (int top = deck_size - full_stock; top < deck_size; ++top) {
      Deck other = deck;
      std::swap(other[deck_size - full_stock], other[top]);
      const Luck drawn = luck_of(rules, other, true);
      wins += drawn.wins[2] - dealt.wins[2];
      points += drawn.points[1] - dealt.points[1];
      spread += std::abs(drawn.wins[2] - dealt.wins[2]);
    }
    // Each term is rounded.
    EXPECT_NEAR(wins, 0, full_stock);
    EXPECT_NEAR(points, 0, full_stock);
    EXPECT_GT(spread, 10 * full_stock);
  }
}

/// Counts the discards of seat 0, after the first hand, that its manner was sure of.
struct Guesser : MannerWatcher {
  void acted(const Referee& referee, Seat seat, const Action& action) override {
    const auto* discard = std::get_if<Discard>(&action);
    if (discard != nullptr && seat == 0 && referee.table().standing.hand > 0) {
      ++discards;
      foreseen += guess.size() == 1 && guess[0].card == discard->card ? 1 : 0;
    }
    MannerWatcher::acted(referee, seat, action);
    const View view = referee.view(0);
    if (view.drawn)
      guess = manners()[0].discards(view.table, view.hand, view.table.taken, view.unseen());
  }

  LikelyDiscards guess;
  int discards = 0;
  int foreseen = 0;
};

TEST(Luck, ForeseesTheDiscardsOfAPlainBotAfterOneHand) {
  for (const char* name : {"simple", "eager", "patient"}) {
    int discards = 0;
    int foreseen = 0;
    for (int game = 0; game < 10; ++game) {
      Guesser guesser;
      play_numbered({}, *bot(name), *bot("lurker"), 2 * game, &guesser);
      discards += guesser.discards;
      foreseen += guesser.foreseen;
    }
    EXPECT_GT(foreseen, 0.85 * discards) << name;
  }
}

TEST(Luck, AccountsForMostOfAResult) {
  double left = 0;
  constexpr int games = 100;
  for (int game = 0; game < games; ++game) {
    LuckMeter meter;
    const GameResult result = play_numbered({}, *bot("simple"), *bot("memory"), 2 * game, &meter);
    const double rest =
        (result.winner == 0 ? 0.5 : -0.5) - 1.0 * meter.luck().wins[2] / Luck::per_win;
    left += rest * rest / games;
  }
  EXPECT_LT(left, 0.25 / 3);
}

}  // namespace
}  // namespace upcard::gin

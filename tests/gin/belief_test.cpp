#include <gtest/gtest.h>

#include <cmath>

#include "gin/cards.h"
#include "gin/games.h"
#include "upcard/gin/champion/judge.h"
#include "upcard/gin/champion/runs.h"
#include "upcard/gin/coach/position.h"

namespace upcard::gin {
namespace {

TEST(Belief, RunsOfThreeAreThoseThatCanBeCounted) {
  Random random(6);
  for (int trial = 0; trial < 100; ++trial) {
    const CardSet among = CardSet::from_bits(random.next() | random.next()) & CardSet::deck();
    for (const Card each : CardSet::deck()) {
      const CardSet suit = (among + each) & CardSet::of_suit(each.suit());
      int runs = 0;
      for (int low = std::max(each.rank() - 2, ace); low <= std::min(each.rank(), king - 2);
           ++low) {
        const CardSet ranks =
            CardSet::of_rank(low) | CardSet::of_rank(low + 1) | CardSet::of_rank(low + 2);
        runs += (suit & ranks).size() == 3 ? 1 : 0;
      }
      EXPECT_EQ(runs_of_three(each, among), runs);
    }
  }
}

TEST(Belief, ReadsTheCardsThatTheOpponentTakesAndThrows) {
  const Position position{.hand = cards("AS 2S 3S 4D 5D 6D 2C 3H 9S QS KC"),
                          .pile = read_cards("KD TC QH 6C QD").value(),
                          .opponent_took = cards("9C")};
  const Table table = table_for(position).value();
  const Belief belief = Judge(built_in_model(), position.view(table), {}).belief();
  EXPECT_GT(belief.held[card("9H").index()], 2 * belief.held[card("QC").index()]);
  EXPECT_GT(belief.wanted[card("9S").index()], 5 * belief.wanted[card("QS").index()]);
}

TEST(Belief, ATakenCardCountsHoweverManyWereThrown) {
  Position position{.hand = cards("AS 2S 3S 4D 5D 6D 2C 3H 9S QS KC"),
                    .opponent_took = cards("9C")};
  for (const Card thrown : cards("6C TC JD QD KD 7H QH KH")) {
    position.pile.push_back(thrown);
    const Table table = table_for(position).value();
    const Belief belief = Judge(built_in_model(), position.view(table), {}).belief();
    EXPECT_GT(belief.wanted[card("9S").index()], 0.4 * unit) << position.pile.size();
  }
}

/// Sums how surprised each belief is by which cards the opponent wants.
struct BeliefScorer : Observer {
  void acted(const Referee& referee, Seat /*seat*/, const Action& /*action*/) override {
    if (referee.phase() != Phase::discard) return;
    const View view = referee.view(referee.to_move());
    const Judge judge(built_in_model(), view, {});
    const Belief rough = infer_belief(built_in_model().belief, view, {}, judge.needs());
    const CardSet theirs = referee.hand(other(view.seat));
    for (const Card each : view.hand) {
      const bool wanted =
          unmelded(theirs + each, view.aces()).size() <= unmelded(theirs, view.aces()).size();
      const auto surprise = [&](const Belief& belief) {
        const double chance = (belief.wanted[each.index()] + 1.0) / (unit + 2);
        return -std::log(wanted ? chance : 1 - chance);
      };
      roughly += surprise(rough);
      closely += surprise(judge.belief());
    }
  }

  double roughly = 0;
  double closely = 0;
};

TEST(Belief, TheCloseReadingKnowsBetterWhatTheOpponentWants) {
  BeliefScorer scorer;
  for (int game = 0; game < 10; ++game) {
    play_numbered({}, *bot("eager"), *bot("lurker"), 2 * game, &scorer);
  }
  EXPECT_LT(scorer.closely, 0.995 * scorer.roughly);
}

}  // namespace
}  // namespace upcard::gin

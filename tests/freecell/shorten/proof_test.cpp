#include "upcard/freecell/shorten/proof.h"

#include <gtest/gtest.h>

#include "freecell/shorten/endgames.h"
#include "upcard/freecell/search/solver.h"

namespace upcard::freecell::shorten {
namespace {

/// Returns how many of the answers lay above the bound at the start.
int expect_true_lengths(std::uint64_t seed, int rounds, int cards, bool guided) {
  Random random(seed);
  Solver solver;
  int above_bound = 0;
  for (int round = 0; round < rounds; ++round) {
    const Position position = random_endgame(random, cards);
    if (solver.solve(position).verdict != Verdict::solved) continue;
    for (const Metric metric : both_metrics) {
      const std::vector<Move> line = proved_line(position, metric);
      EXPECT_TRUE(wins(position, line)) << round;
      EXPECT_EQ(length(line, metric), true_length(position, metric, guided)) << round;
      above_bound += length(line, metric) > cards + blockers_bound(position, metric) ? 1 : 0;
    }
  }
  return above_bound;
}

TEST(Proof, AgreesWithBreadthFirstSearch) { EXPECT_GT(expect_true_lengths(3, 70, 10, false), 2); }

TEST(Proof, AgreesWithASearchOfEveryLegalMoveOnLargerPositions) {
  EXPECT_GT(expect_true_lengths(4, 120, 16, true), 20);
}

TEST(Proof, HoldsBackACardThatCouldGoHomeWhenAnotherNeedsIt) {
  // With no cell or empty column, the jack of hearts can only leave its ten by way of the queen.
  const Position position =
      endgame_of({.columns = 4, .cells = 0}, {"KS QS", "KH TH JH", "KD QH", "KC QD"});
  const std::vector<Move> line = proved_line(position, Metric::runs);
  EXPECT_TRUE(wins(position, line));
  EXPECT_EQ(line.size(), 9 + 1);
}

TEST(Proof, SendsHomeAHeldCardThatOneShiftCoversAndUncovers) {
  // The jack of diamonds goes onto the waiting queen of clubs, and home again in the same breath.
  const Position position = endgame_of({.columns = 4, .cells = 0},
                                       {"KC QD 9D JD", "TD QC 8D", "KD QS JH TH KS", "KH QH"});
  for (const Metric metric : both_metrics) {
    const std::vector<Move> line = proved_line(position, metric);
    EXPECT_EQ(length(line, metric), true_length(position, metric));
  }
}

}  // namespace
}  // namespace upcard::freecell::shorten

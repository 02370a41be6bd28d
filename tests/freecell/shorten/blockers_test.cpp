#include "upcard/freecell/shorten/blockers.h"

#include <gtest/gtest.h>

#include "freecell/shorten/endgames.h"
#include "upcard/freecell/deal.h"

namespace upcard::freecell::shorten {
namespace {

TEST(Blockers, ACardOverALowerOneOfItsSuitMustBeShifted) {
  const Position position = endgame_of({}, {"QH KH", "KS QS"});
  for (const Metric metric : both_metrics) EXPECT_EQ(blockers_bound(position, metric), 1);
}

TEST(Blockers, OfTwoCardsThatWaitForEachOtherOneMustBeShifted) {
  const Position position = endgame_of({}, {"QH KS", "QS KH"});
  for (const Metric metric : both_metrics) EXPECT_EQ(blockers_bound(position, metric), 1);
}

TEST(Blockers, TwoBlockersInSequenceLeaveInOneMoveOrTwoCards) {
  const Position position = endgame_of({}, {"JH JS KH QS", "KS QH"});
  EXPECT_EQ(blockers_bound(position, Metric::runs), 1);
  EXPECT_EQ(blockers_bound(position, Metric::cards), 2);
}

TEST(Blockers, TheBoundNeverExceedsTheTrueDistance) {
  Random random(1);
  int tight = 0;
  for (int round = 0; round < 90; ++round) {
    const Position position = random_endgame(random, 9);
    const int going_home = deck_size - position.cards_home();
    for (const Metric metric : both_metrics) {
      const auto truth = true_length(position, metric);
      if (!truth) continue;
      const int bound = going_home + blockers_bound(position, metric);
      ASSERT_LE(bound, *truth) << round;
      tight += bound == *truth && bound > going_home ? 1 : 0;
    }
  }
  EXPECT_GT(tight, 60);
}

/// Checks every shift from a board, and makes one of them. Returns false if there is none.
bool check_shifts_and_make_one(Board& board, const Layout& layout, Metric metric, Random& random) {
  const Blockers blockers(board, layout, metric);
  const int before = blockers.bound();
  std::vector<Board> children;
  for (const Shift shift : Shifts(board, layout, metric)) {
    const int after = blockers.bound_after(shift, before, deck_size);
    EXPECT_LE(std::abs(after - before), shift.cost);
    EXPECT_EQ(blockers.bound_after(shift, before, after), after);
    EXPECT_GE(blockers.bound_after(shift, before, after - 1), after);
    for_each_child(board, layout, shift, [&](const Board& child) {
      EXPECT_EQ(Blockers(child, layout, metric).bound(), after);
      children.push_back(child);
    });
  }
  if (children.empty()) return false;
  board = children[random.below(children.size())];
  return !testing::Test::HasFailure();
}

TEST(Blockers, TheBoundAfterAShiftIsThatOfEveryChildAndMovesByNoMoreThanItsCost) {
  Random random(2);
  for (int round = 0; round < 400; ++round) {
    Rules rules = variants[round % variants.size()];
    rules.cells = max_cells;
    search::Start start;
    start.pack(round % 4 < 2 ? deal(round + 1, rules) : random_endgame(random, 30));
    const Metric metric = both_metrics[round % 2];
    Board board = start.board;
    for (int step = 0; step < 30; ++step) {
      if (!check_shifts_and_make_one(board, start.layout, metric, random)) break;
    }
  }
}

}  // namespace
}  // namespace upcard::freecell::shorten

#include "upcard/freecell/shorten/shortener.h"

#include <gtest/gtest.h>

#include <thread>

#include "freecell/shorten/endgames.h"
#include "upcard/freecell/deal.h"

namespace upcard::freecell::shorten {
namespace {

std::vector<Move> moves_of(const Outcome& outcome) {
  return {outcome.moves.begin(), outcome.moves.end()};
}

TEST(Shortener, OptimalAgreesWithBreadthFirstSearchOnVerdictAndLength) {
  Random random(5);
  int lost = 0;
  for (const Metric metric : both_metrics) {
    Shortener shortener({.metric = metric, .optimal = true});
    for (int round = 0; round < 60; ++round) {
      const Position position = random_endgame(random, 9);
      const ShortOutcome outcome = shortener.solve(position);
      const auto truth = true_length(position, metric);
      EXPECT_EQ(outcome.verdict, truth ? Verdict::solved : Verdict::unsolvable) << round;
      EXPECT_EQ(outcome.optimal(), truth.has_value()) << round;
      EXPECT_EQ(outcome.length, truth.value_or(0)) << round;
      lost += truth ? 0 : 1;
    }
  }
  EXPECT_GT(lost, 0);
}

TEST(Shortener, AWonPositionTakesNoMoves) {
  const ShortOutcome outcome = Shortener({.optimal = true}).solve(endgame_of({}, {}));
  EXPECT_TRUE(outcome.optimal());
  EXPECT_EQ(outcome.length, 0);
}

TEST(Shortener, ShortensDealsOfEveryVariantUnderBothMetrics) {
  for (const Rules& rules : variants) {
    for (const Metric metric : both_metrics) {
      Shortener shortener({.metric = metric, .effort = lowest_effort});
      Solver solver;
      int saved = 0;
      for (DealNumber number = 1; number <= 2; ++number) {
        const Position position = deal(number, rules);
        const Outcome any = solver.solve(position);
        const ShortOutcome outcome = shortener.solve(position);
        ASSERT_EQ(outcome.verdict, any.verdict);
        if (any.verdict != Verdict::solved) continue;
        EXPECT_TRUE(wins(position, outcome.moves));
        EXPECT_EQ(outcome.length, length(outcome.moves, metric));
        EXPECT_LE(outcome.lower_bound, outcome.length);
        if (metric == Metric::cards && rules.runs == Runs::limited) {
          EXPECT_EQ(outcome.length, outcome.moves.size());
        }
        saved += length(any.moves, metric) - outcome.length;
      }
      EXPECT_GT(saved, 0) << rules.variant;
    }
  }
}

TEST(Shortener, MoreEffortIsNeverLongerAndTheMeanBeatsOtherSolvers) {
  Shortener least({.effort = lowest_effort});
  Shortener more({.effort = lowest_effort + 1});
  constexpr int deals = 4;
  int total = 0;
  for (DealNumber number = 1; number <= deals; ++number) {
    const int length = more.solve(deal(number)).length;
    EXPECT_LE(length, least.solve(deal(number)).length);
    total += length;
  }
  EXPECT_LT(total, 85 * deals);  // Freecell Solver's shortest preset has a mean near 93.
}

TEST(Shortener, AnOutcomeDoesNotDependOnWhatWasSolvedBefore) {
  Shortener used({.effort = lowest_effort});
  used.solve(deal(2, variants.back()));
  Shortener fresh({.effort = lowest_effort});
  const ShortOutcome first = used.solve(deal(1));
  const ShortOutcome second = fresh.solve(deal(1));
  EXPECT_EQ(moves_of(first), moves_of(second));
  EXPECT_EQ(first.nodes, second.nodes);
}

TEST(Shortener, OutOfNodesItGivesTheBestSoFarAndABoundThatOnlyRises) {
  int bound = 0;
  for (const std::uint64_t nodes : {2'000, 10'000, 30'000}) {
    Shortener shortener({.effort = lowest_effort, .optimal = true}, {.max_nodes = nodes});
    const ShortOutcome outcome = shortener.solve(deal(2004));
    EXPECT_TRUE(wins(deal(2004), outcome.moves));
    EXPECT_FALSE(outcome.optimal());
    EXPECT_EQ(outcome.nodes, nodes);
    EXPECT_GE(outcome.lower_bound, bound);
    bound = outcome.lower_bound;
  }
  EXPECT_GT(bound, deck_size + blockers_bound(deal(2004), Metric::runs));
}

TEST(Shortener, ACancelledSearchIsUnknownAndTheNextOneWorks) {
  Shortener shortener({.effort = lowest_effort, .optimal = true},
                      {.keep_going = [](std::uint64_t) { return false; }});
  const ShortOutcome outcome = shortener.solve(deal(2004));
  EXPECT_EQ(outcome.verdict, Verdict::unknown);
  EXPECT_TRUE(outcome.moves.empty());
  EXPECT_TRUE(shortener.solve(endgame_of({}, {"QH KH"})).optimal());
}

TEST(Shortener, FailsWhenASearchCannotFitAlone) {
  // No beam is a proof under these rules, so the widest is tried, and it alone takes megabytes.
  const Position position = endgame_of(make_rules("relaxed", 0, 4).value(),
                                       {"KC QD 9D JD", "TD QC 8D", "KD QS JH TH KS", "KH QH"});
  MemoryBudget budget(1 << 20);
  Shortener shortener({.metric = Metric::cards, .effort = highest_effort}, {.memory = &budget});
  EXPECT_THROW(shortener.solve(position), RunError);
}

TEST(Shortener, TakingTurnsForMemoryLeavesItsAnswerAlone) {
  constexpr std::uint64_t nodes = 155'000;  // Its proof then draws about 5 MiB from the budget.
  const auto answer = [](MemoryBudget* budget) {
    Shortener shortener({.effort = lowest_effort, .optimal = true}, {nodes, budget});
    const ShortOutcome outcome = shortener.solve(deal(2004));
    return std::tuple(moves_of(outcome), outcome.lower_bound, outcome.nodes);
  };
  MemoryBudget room_for_one(8 << 20);
  decltype(answer(nullptr)) other;
  std::thread thread([&] { other = answer(&room_for_one); });
  const auto own = answer(&room_for_one);
  thread.join();
  EXPECT_EQ(own, other);
  EXPECT_EQ(std::get<2>(own), nodes);
}

TEST(Shortener, RefusesAnEffortOutOfRange) {
  EXPECT_THROW(Shortener({.effort = lowest_effort - 1}), InputError);
  EXPECT_THROW(Shortener({.effort = highest_effort + 1}), InputError);
}

}  // namespace
}  // namespace upcard::freecell::shorten

#include "upcard/stats/interval.h"

#include <gtest/gtest.h>

#include <cmath>

#include "stats/simulation.h"

namespace upcard::stats {
namespace {

TEST(BinomialInterval, MatchesThePublishedExactInterval) {
  // Newcombe, "Two-sided confidence intervals for the single proportion" (1998), method 5.
  const Interval interval = binomial_interval(81, 263);
  EXPECT_NEAR(interval.low, 0.2527, 5e-5);
  EXPECT_NEAR(interval.high, 0.3676, 5e-5);
}

TEST(BinomialInterval, ReachesTheEdgeWhenEveryTrialAgrees) {
  EXPECT_EQ(binomial_interval(0, 20).low, 0);
  EXPECT_NEAR(binomial_interval(0, 20).high, 1 - std::pow(0.025, 1.0 / 20), 1e-12);
  EXPECT_EQ(binomial_interval(20, 20).high, 1);
  EXPECT_NEAR(binomial_interval(20, 20, 0.99).low, std::pow(0.005, 1.0 / 20), 1e-12);
}

TEST(BinomialInterval, KnowsNothingWithoutTrials) {
  EXPECT_EQ(binomial_interval(0, 0).low, 0);
  EXPECT_EQ(binomial_interval(0, 0).high, 1);
}

TEST(BinomialInterval, AgreesWithTheNormalApproximationOverBillionsOfTrials) {
  const Interval interval = binomial_interval(4'000'000'000, 8'000'000'000);
  EXPECT_NEAR(interval.high - 0.5, 1.96 * std::sqrt(0.25 / 8e9), 1e-8);
  EXPECT_NEAR(0.5 - interval.low, 1.96 * std::sqrt(0.25 / 8e9), 1e-8);
}

TEST(WinRateInterval, IsWideForOnePair) {
  const Interval split = win_rate_interval({{0, 0, 1, 0, 0}});
  EXPECT_LT(split.low, 0.15);
  EXPECT_GT(split.high, 0.85);
  EXPECT_TRUE(win_rate_interval({{0, 0, 0, 0, 1}}).contains(0.5));
}

TEST(WinRateInterval, HasWidthWhenEveryPairHasTheSameScore) {
  const Interval won = win_rate_interval({{0, 0, 0, 0, 100}});
  EXPECT_EQ(won.high, 1);
  EXPECT_NEAR(won.low, std::pow(0.025, 1.0 / 101), 1e-9);
  EXPECT_EQ(win_rate_interval({{100, 0, 0, 0, 0}}).low, 0);
  const Interval split = win_rate_interval({{0, 0, 100, 0, 0}});
  EXPECT_GT(split.high, 0.51);
  EXPECT_LT(split.high, 0.52);
}

TEST(WinRateInterval, MirrorsForTheOtherSide) {
  const PairCounts pairs{{3, 1, 20, 2, 11}};
  EXPECT_DOUBLE_EQ(pairs.win_rate(), (0.25 + 10 + 1.5 + 11) / 37);
  EXPECT_NEAR(win_rate_interval(pairs).low, 1 - win_rate_interval({{11, 2, 20, 1, 3}}).high, 1e-12);
}

TEST(WinRateInterval, CoversNinetyFivePercentHoweverThePairsAreCoupled) {
  Random random(1);
  for (const double coupling : {-0.8, 0.0, 0.8}) {
    EXPECT_NEAR(simulation::interval_coverage({0.6, coupling}, 100, 2000, random), 0.955, 0.02);
  }
}

TEST(SafeWinRateInterval, IsTheExactIntervalWhereNoPairIsSplit) {
  for (const std::uint64_t won : {0, 1, 7, 10}) {
    const Interval safe = safe_win_rate_interval({{10 - won, 0, 0, 0, won}});
    EXPECT_NEAR(safe.low, binomial_interval(won, 10).low, 1e-9);
    EXPECT_NEAR(safe.high, binomial_interval(won, 10).high, 1e-9);
  }
  EXPECT_EQ(safe_win_rate_interval({}).low, 0);
  EXPECT_EQ(safe_win_rate_interval({}).high, 1);
}

TEST(SafeWinRateInterval, CoversNinetyFivePercentInTwentyGamesAtAnyRate) {
  Random random(1);
  for (const double rate : {0.5, 0.75, 0.9, 0.98}) {
    for (const double coupling : {-0.5, 0.5}) {
      EXPECT_GT(
          simulation::interval_coverage({rate, coupling}, 10, 2000, random, safe_win_rate_interval),
          0.95);
    }
  }
}

}  // namespace
}  // namespace upcard::stats

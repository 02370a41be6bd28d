#include "upcard/stats/adjusted.h"

#include <gtest/gtest.h>

#include "upcard/core/random.h"

namespace upcard::stats {
namespace {

TEST(Adjusted, IntervalsCoverTheTrueRateWhetherOrNotTheLuckIsAnyGood) {
  Random random(4);
  for (const double worth : {1.0, 0.0, -1.0}) {
    constexpr int matches = 1000;
    int covered = 0;
    double mean = 0;
    for (int match = 0; match < matches; ++match) {
      LuckDiscount discount(0.25);
      AdjustedRates rates;
      for (int pair = 0; pair < 40; ++pair) {
        const double luck = (random.fraction() - 0.5) * 0.6;
        rates.add(discount.adjust(random.fraction() < 0.7 + worth * luck ? 1 : 0, luck));
      }
      covered += adjusted_interval(rates.moments()).contains(0.7) ? 1 : 0;
      mean += rates.mean() / matches;
    }
    EXPECT_NEAR(covered, 950, 25) << worth;
    EXPECT_NEAR(mean, 0.7, 0.008) << worth;
  }
}

TEST(Adjusted, OnlyAOneSidedMatchAllowsForAResultThatHasNotCome) {
  const auto interval_about = [](double mean) {
    AdjustedRates rates;
    for (int pair = 0; pair < 20; ++pair) rates.add(mean + (pair % 2 == 0 ? 0.1 : -0.1));
    return adjusted_interval(rates.moments());
  };
  // Student's own reaches 0.048.
  EXPECT_NEAR(interval_about(0.5).high, 0.548, 0.001);
  EXPECT_GT(interval_about(0).high, 0.07);
}

TEST(Adjusted, LuckThatExplainsNothingComesToBeIgnored) {
  LuckDiscount discount(0.25);
  for (int pair = 0; pair < 1000; ++pair) discount.adjust(1, pair % 2 == 0 ? 0.2 : -0.2);
  EXPECT_NEAR(discount.adjust(1, 0.2), 1, 0.005);
}

}  // namespace
}  // namespace upcard::stats

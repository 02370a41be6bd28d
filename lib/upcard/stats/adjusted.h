// Results with their luck taken out, and what a sample of them says.
#pragma once

#include <cstdint>

#include "upcard/stats/interval.h"

namespace upcard::stats {

/// Takes off as much of each result's luck as has best fitted the results before it. As that share
/// does not depend on the luck in hand, which is zero on average, the mean stays what it was.
class LuckDiscount {
 public:
  /// The share starts at one, and moves once the luck seen outweighs a few results with this much.
  explicit LuckDiscount(double usual_luck)
      : fit_(4 * usual_luck * usual_luck), luck_squared_(fit_) {}

  double adjust(double result, double luck);

 private:
  double fit_;
  double luck_squared_;
  double count_ = 0;
  double results_ = 0;
};

/// Of adjusted win rates, one for each pair of games. They can lie a little outside 0 to 1.
class AdjustedRates {
 public:
  void add(double rate);

  std::uint64_t count() const { return count_; }
  /// No pairs give one half.
  double mean() const { return mean_; }
  /// A rare result may not have come yet. So unless the mean gives each side a few games, the
  /// variance has a share of one more pair that went otherwise.
  Moments moments() const;

 private:
  std::uint64_t count_ = 0;
  double mean_ = 0.5;
  double squares_ = 0;  ///< About the mean.
};

/// Student's, at 95%, and outside 0 to 1 only to reach the mean. Under two pairs give [0, 1].
Interval adjusted_interval(const Moments& rates);

}  // namespace upcard::stats

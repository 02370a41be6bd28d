#include "upcard/stats/adjusted.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace upcard::stats {

double LuckDiscount::adjust(double result, double luck) {
  const double adjusted = result - luck * std::clamp(fit_ / luck_squared_, 0.0, 1.5);
  if (count_ > 0) {
    fit_ += (result - results_ / count_) * luck;
    luck_squared_ += luck * luck;
  }
  ++count_;
  results_ += result;
  return adjusted;
}

void AdjustedRates::add(double rate) {
  const double step = rate - mean_;
  mean_ += step / static_cast<double>(++count_);
  squares_ += step * (rate - mean_);
}

Moments AdjustedRates::moments() const {
  constexpr double one_game_otherwise = 0.5 * 0.5;
  const double pairs = std::max(static_cast<double>(count_), 1.0);
  const double upsets = 2 * pairs * std::clamp(std::min(mean_, 1 - mean_), 0.0, 1.0);
  const double unseen = one_game_otherwise / (1 + upsets * upsets / 8);
  return {pairs, mean_, (squares_ + unseen) / std::max(pairs - 1, 1.0)};
}

Interval adjusted_interval(const Moments& rates) {
  if (rates.weight < 2) return {};
  const double reach = quantile(boost::math::students_t(rates.weight - 1), 0.975) *
                       std::sqrt(rates.variance / rates.weight);
  return {std::max(rates.mean - reach, std::min(rates.mean, 0.0)),
          std::min(rates.mean + reach, std::max(rates.mean, 1.0))};
}

}  // namespace upcard::stats

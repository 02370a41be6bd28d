#include "upcard/gin/champion/stakes.h"

#include <numeric>

namespace upcard::gin {
namespace {

constexpr int most_hand_points = 80;

/// How often a hand between strong players is won by that many points, roughly: knocks thin out
/// towards 25, where gins and undercuts begin.
constexpr int hand_frequency(int points) {
  if (points < 25) return 220 - 4 * points;
  int frequency = 480;
  for (int above = 28; above < points; ++above) frequency = frequency * 11 / 12;
  return frequency;
}

}  // namespace

GameChances::GameChances(int share, int large) : chances_(greatest_need + 1) {
  std::array<std::int64_t, most_hand_points + 1> frequency{};
  for (int won = 1; won <= most_hand_points; ++won)
    frequency[won] = hand_frequency(won) * (won < 25 ? 100 : large);
  const std::int64_t total = 100 * std::reduce(frequency.begin(), frequency.end());

  chances_[0].fill(certain);
  for (int own = 1; own <= greatest_need; ++own) {
    for (int others = 1; others <= greatest_need; ++others) {
      std::int64_t sum = 0;
      for (int won = 1; won <= most_hand_points; ++won) {
        sum += frequency[won] * share * (*this)(own - won, others) +
               frequency[won] * (100 - share) * (*this)(own, others - won);
      }
      chances_[own][others] = static_cast<int>(sum / total);
    }
  }
}

Forecast forecast_from(const Network::Sums& outputs) {
  const int greatest = *std::max_element(outputs.begin(), outputs.begin() + forecast_size);
  Forecast forecast;
  std::int64_t total = 0;
  for (int at = 0; at < forecast_size; ++at) {
    total += forecast[at] = falling_exp(greatest - outputs[at]);
  }
  const std::int64_t scale = (std::int64_t{certain} << 20) / total;
  for (int& chance : forecast) chance = static_cast<int>((chance * scale) >> 20);
  return forecast;
}

Forecast exact_forecast(int points) {
  points = std::clamp(points, plain_points.front(), plain_points.back());
  const auto above =
      std::lower_bound(plain_points.begin() + 1, plain_points.end(), points) - plain_points.begin();
  const int low = plain_points[above - 1];
  Forecast forecast{};
  forecast[above] = certain * (points - low) / (plain_points[above] - low);
  forecast[above - 1] = certain - forecast[above];
  return forecast;
}

int points_for(Seat seat, const HandResult& result, int multiplier) {
  return (result.winner == seat ? 1 : -1) * result.showdown.points / multiplier;
}

int points_needed(const Table& table, Seat seat) {
  return std::clamp(table.rules.target - table.standing.scores[seat], 1, greatest_need);
}

int game_chance(int own_need, int other_need) {
  static const GameChances between_equals(50);
  return between_equals(own_need, other_need);
}

Stakes::Stakes(int own_need, int other_need, int multiplier, const ForecastPoints& points)
    : own_need_(own_need), other_need_(other_need), multiplier_(multiplier), points_(points) {
  std::ranges::transform(points, worths_.begin(), [this](int won) { return worth_of_points(won); });
}

double Stakes::mean_points(const Forecast& forecast) const {
  double sum = 0;
  for (int at = 0; at < forecast_size; ++at) sum += static_cast<double>(forecast[at]) * points_[at];
  return sum / certain * multiplier_;
}

int Stakes::worth(const Forecast& forecast) const {
  std::int64_t sum = 0;
  for (int at = 0; at < forecast_size; ++at) sum += std::int64_t{forecast[at]} * worths_[at];
  return static_cast<int>(sum / certain);
}

int Stakes::worth_of_points(int points) const {
  return game_chance(own_need_ - std::max(points, 0) * multiplier_,
                     other_need_ + std::min(points, 0) * multiplier_);
}

int Stakes::point_worth() const {
  return std::max((worth_of_points(30) - worth_of_points(-30)) / 60, 1);
}

}  // namespace upcard::gin

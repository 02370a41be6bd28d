// Forecasts of a hand's points, and what they are worth as a chance to win the game.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "upcard/gin/champion/network.h"
#include "upcard/gin/view.h"

namespace upcard::gin {

inline constexpr int forecast_size = 32;

/// The results that a forecast weighs: points won or, if negative, lost, before any doubling.
using ForecastPoints = std::array<int, forecast_size>;

/// For a network that forecasts the points themselves, and not the endings of endings.h.
inline constexpr ForecastPoints plain_points{-100, -75, -60, -50, -43, -37, -32, -28, -25, -20, -16,
                                             -12,  -8,  -4,  -1,  0,   1,   3,   6,   9,   12,  16,
                                             20,   25,  28,  32,  37,  43,  50,  60,  75,  100};

/// The same place in every forecast.
inline constexpr int dead_hand = 15;
static_assert(plain_points[dead_hand] == 0);

/// Certainty, as a chance.
inline constexpr int certain = 1 << 24;

/// A chance for each of the results.
using Forecast = std::array<int, forecast_size>;

/// The softmax of a network's outputs.
Forecast forecast_from(const Network::Sums& outputs);

/// A known result, shared between the two nearest plain_points so that its mean is kept.
Forecast exact_forecast(int points);

/// The hand's points for that seat, negative if it lost, before any doubling.
int points_for(Seat seat, const HandResult& result, int multiplier);

/// Needs beyond this are treated as this.
inline constexpr int greatest_need = 160;

/// The points that a seat still needs, from 1 to greatest_need.
int points_needed(const Table& table, Seat seat);

/// The chances to win a game, for a side that wins this many of a hundred hands.
class GameChances {
 public:
  /// Hands of 25 points or more come `large` percent as often as between strong players.
  explicit GameChances(int share, int large = 100);

  /// Given the points that each still needs, up to greatest_need.
  int operator()(int own_need, int other_need) const {
    return chances_[std::max(own_need, 0)][std::max(other_need, 0)];
  }

 private:
  std::vector<std::array<int, greatest_need + 1>> chances_;
};

/// The chance to win a game between equals, given the points that each still needs.
int game_chance(int own_need, int other_need);

class Stakes {
 public:
  Stakes(int own_need, int other_need, int multiplier, const ForecastPoints& points);

  /// The chance to win the game.
  int worth(const Forecast& forecast) const;
  /// With any doubling.
  double mean_points(const Forecast& forecast) const;
  int worth_of_points(int points) const;
  /// Of each of a forecast's results.
  const std::array<int, forecast_size>& worths() const { return worths_; }
  /// What one point is worth, near enough, at this score. At least 1.
  int point_worth() const;

 private:
  int own_need_;
  int other_need_;
  int multiplier_;
  ForecastPoints points_;
  std::array<int, forecast_size> worths_{};
};

}  // namespace upcard::gin

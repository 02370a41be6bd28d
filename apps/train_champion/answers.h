// What a student may know for its lessons' answers, and never for its choices.
#pragma once

#include <array>
#include <utility>

#include "upcard/gin/champion/stakes.h"
#include "upcard/gin/game_in_play.h"

namespace upcard::gin {

using Chances = std::array<float, forecast_size>;

Chances as_chances(const Forecast& forecast);

/// A rough account of what draws from the stock did for a seat, less their mean over the stock. As
/// that is zero on average, a lesson loses only noise with it: nearly half of its variance.
struct Windfall {
  Chances endings{};  ///< The ends of the hand that came nearer.
  float points = 0;   ///< What its own hand gained otherwise.

  /// Takes it out of what followed a forecast.
  void discount(const Chances& forecast, const ForecastPoints& worth, Chances& followed) const;
};

class AnswerSheet : public Observer {
 public:
  void hand_dealt(const Referee& referee, const Deck& deck) override;
  void acted(const Referee& referee, Seat seat, const Action& action) override;

  CardSet hand(Seat seat) const { return referee_->hand(seat); }
  /// Since the last call, or the deal.
  Windfall take_windfall(Seat seat) { return std::exchange(windfalls_[seat], {}); }

 private:
  void add_draw(CardSet ten, Card card, float surprise);

  const Referee* referee_ = nullptr;
  std::array<Windfall, 2> windfalls_{};
};

}  // namespace upcard::gin

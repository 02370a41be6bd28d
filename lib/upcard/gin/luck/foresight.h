// How a hand is likely to end, from a chance event on, as one who sees both hands would say.
#pragma once

#include "upcard/gin/champion/stakes.h"
#include "upcard/gin/luck/race.h"

namespace upcard::gin {

/// Whether the network values this race, or else the one after its card is taken.
bool stands(const Race& race, const Table& table, const Manners& manners);

/// Plays on in the seats' manners until the next draw from the stock, and there asks the network.
class Foresight {
 public:
  /// Forecasts of plain_points for each seat, which between them add up to `certain`.
  using Endings = std::array<Forecast, 2>;

  /// These outlive it.
  Foresight(const Network& network, const Table& table, const Manners& manners);

  /// The dealer is the thrower of the first upcard.
  Endings after_deal(const Race& race) const;
  /// The seat to move draws that card of the race's stock.
  Endings after_draw(const Race& race, Card card) const;

 private:
  /// The chance is of `unit`.
  void add_turn(Race race, Seat seat, Card card, int takes, int chance, Endings& endings) const;
  void add_race(const Race& race, int takes, int chance, Endings& endings) const;

  const Network& network_;
  const Table& table_;
  const Manners& manners_;
  std::array<Network::Sums, 2> started_;  ///< By thrower.
};

}  // namespace upcard::gin

// A hand just after a discard, as the referee sees it, and its inputs to the luck network.
#pragma once

#include "upcard/gin/luck/manner.h"

namespace upcard::gin {

inline constexpr int luck_input_count = 576;

struct Race {
  std::array<CardSet, 2> hands;  ///< By seat, ten cards each.
  CardSet stock;
  Seat thrower;
  Card thrown;

  CardSet unseen_by(Seat seat, const Table& table) const {
    return stock | (hands[other(seat)] - table.known[other(seat)]);
  }
};

using Manners = std::array<Manner, 2>;

/// Those that every race of one turn with that thrower shares.
Inputs setting_inputs(const Table& table, const Manners& manners, Seat thrower);

Inputs race_inputs(const Table& table, const Manners& manners, const Race& race);

}  // namespace upcard::gin

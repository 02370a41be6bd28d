// How many runs a card could be in.
#pragma once

#include <cstdint>

#include "upcard/core/card_set.h"

namespace upcard::gin {

/// Those of three, with the ace low, that it makes with two of these cards.
constexpr int runs_of_three(Card card, CardSet among) {
  const std::uint64_t cards = (among + card).bits();
  const std::uint64_t starts = cards & (cards >> 1) & (cards >> 2);
  const std::uint64_t near = (starts << 2) >> card.index();
  return static_cast<int>((near & 1) + ((near >> 1) & 1) + ((near >> 2) & 1));
}

}  // namespace upcard::gin

// The value network's inputs since version 3: what the hand would shed next, and how it can grow.
#pragma once

#include "upcard/gin/champion/features.h"

namespace upcard::gin {

/// A hand's chances with its next card, each as Belief::draw_chance gives it.
struct Outs {
  std::array<int, 64> by_card{};  ///< Of melding each loose card.
  int melding = 0;                ///< Of melding two cards or more.
  int extending = 0;              ///< Of melding fewer.
  int ginning = 0;
  int knocking = 0;
};

/// A–3, 4–6, 7–9, or the ten-point cards.
constexpr int rank_band(Card card) { return (points(card) - 1) / 3; }
inline constexpr int rank_bands = 4;

void add_shape_inputs(const View& view, const Belief& belief, const Prospect& prospect,
                      const Outs& outs, Inputs& inputs);

}  // namespace upcard::gin

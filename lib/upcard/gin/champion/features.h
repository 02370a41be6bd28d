// The value network's inputs. None names a suit, so what it learns holds for all four.
#pragma once

#include "upcard/gin/champion/belief.h"

namespace upcard::gin {

/// By version. Each has the inputs of the one before, and more.
inline constexpr std::array value_input_counts{448, 512, 624};
inline constexpr int value_input_count = value_input_counts.back();

/// Where a decision would leave the seat, before chance or the opponent acts.
struct Prospect {
  enum class Kind : std::uint8_t { discarded, drawing, passed, knocked };

  Kind kind;
  CardSet hand;    ///< Ten cards.
  Card offered{};  ///< The card left for the opponent to take, if any.
  Melds melds{};   ///< Those shown with a knock.
};

/// The inputs that every choice of one decision shares.
Inputs situation_inputs(const View& view, const Belief& belief, const Habits& habits, Needs needs);

/// Those that that version has, and perhaps more.
Inputs prospect_inputs(const View& view, const Belief& belief, const Prospect& prospect,
                       int version);

}  // namespace upcard::gin

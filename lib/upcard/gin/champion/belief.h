// The champion's belief about the other hand, from everything that its seat has seen.
#pragma once

#include <array>

#include "upcard/gin/champion/habits.h"
#include "upcard/gin/champion/network.h"
#include "upcard/gin/view.h"

namespace upcard::gin {

/// By version. Each has those of the one before, and perhaps more.
inline constexpr std::array belief_input_counts{288, 352, 388};
inline constexpr std::array belief_output_counts{64, 96, 96};
inline constexpr int belief_input_count = belief_input_counts.back();
inline constexpr int belief_output_count = belief_output_counts.back();

/// The points that the seat and its opponent play as if they needed.
struct Needs {
  int own;
  int other;

  static constexpr int input_count = 12;

  void add_inputs(int first, Inputs& inputs) const {
    inputs.add_between(first, 6, own, 20);
    inputs.add_between(first + 6, 6, other, 20);
  }
};

/// The belief covers whether the other hand's deadwood is at most each of these.
inline constexpr std::array deadwood_marks{1, 2, 3, 5, 7, 10, 15, 22, 32, 45};
/// And whether its unmelded cards number at most each of these.
inline constexpr std::array loose_marks{1, 4};
inline constexpr int progress_size = deadwood_marks.size() + loose_marks.size();
/// And whether it is at most each of these once its cards are laid off on this seat's melds.
inline constexpr std::array defence_marks{0, 1, 2, 4, 6, 9};

/// Chances, in `unit`. The arrays are by Card::index.
struct Belief {
  using ByCard = std::array<std::int16_t, 64>;

  ByCard held{};      ///< An unseen card is in the other hand.
  ByCard loose{};     ///< It is there, and unmelded.
  ByCard wanted{};    ///< A card that the opponent lacks would add to their melded cards.
  ByCard lays_off{};  ///< It would extend one of their melds.
  std::array<std::int16_t, progress_size> progress{};
  ByCard gives_gin{};  ///< A card that the opponent lacks would make their gin.
  ByCard freed{};      ///< An unseen card will be one of their next two discards.
  std::array<std::int16_t, defence_marks.size()> defence{};

  // Only a close reading tells these two from `wanted`.
  ByCard gives_knock{};  ///< It would bring their deadwood within the knock limit.
  ByCard harm{};         ///< How much it would do for them, from nothing to `unit`.

  // These two follow from `held`, by derive_draws.
  ByCard next{};  ///< Eight times the chance that it is the top of the stock.
  ByCard hope{};  ///< In proportion to the chance of drawing two cards that meld with it alone.

  int draw_chance(CardSet cards) const {
    int sum = 0;
    for (const Card card : cards) sum += next[card.index()];
    return std::min(sum, 4 * unit);
  }
};

/// The network runs once for each suit, so that all suits share what it has learnt.
Belief infer_belief(const Network& network, const View& view, const Habits& habits, Needs needs);

/// The same, with every card as likely as the next: what the opponent's play says is left out.
Belief without_card_reading(Belief belief, const View& view);

/// Completes the belief.
void derive_draws(const View& view, Belief& belief);

/// For training: the network's inputs for one suit, and where each group of its outputs begins.
Inputs belief_inputs(const View& view, const Habits& habits, Needs needs, Suit suit);

namespace belief_output {
inline constexpr int held = 0;
inline constexpr int loose = held + king;
inline constexpr int wanted = loose + king;
inline constexpr int lays_off = wanted + king;
inline constexpr int progress = lays_off + king;
inline constexpr int gives_gin = progress + progress_size;
inline constexpr int freed = gives_gin + king;
inline constexpr int defence = freed + king;
static_assert(gives_gin == belief_output_counts[0]);
static_assert(defence + defence_marks.size() == belief_output_count);
}  // namespace belief_output

/// The cards that would extend one of the hand's melds.
CardSet extending(CardSet hand, AceRule aces);

}  // namespace upcard::gin

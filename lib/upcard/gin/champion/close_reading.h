// A second look at the cards that matter most, each among its neighbours in suit and rank.
//
// The belief network must learn each rank apart, and sees other suits only in sum. This one is the
// same for every card, and corrects that belief.
#pragma once

#include "upcard/gin/champion/belief.h"
#include "upcard/gin/champion/dealings.h"

namespace upcard::gin {

inline constexpr int close_input_count = 320;
inline constexpr int close_output_count = 32;

/// The network's first outputs are added to the log odds of these. The first three are about a
/// card that is unseen, and the rest about one that the seat has or may take.
inline constexpr std::array close_beliefs{
    &Belief::held,     &Belief::loose,     &Belief::freed,       &Belief::wanted,
    &Belief::lays_off, &Belief::gives_gin, &Belief::gives_knock, &Belief::harm};
inline constexpr int unseen_beliefs = 3;

class CloseReading {
 public:
  /// The rough belief outlives this.
  CloseReading(const View& view, const Belief& rough, Needs needs);

  /// The seat's own and the upcard, and those unseen that would meld with them.
  CardSet cards() const { return cards_; }
  /// Those that do not depend on the card.
  const Inputs& shared_inputs() const { return shared_; }
  InputList inputs(Card card) const;

  Belief corrected(const Network& network) const;

 private:
  /// Those from `theirs` to `refused` come of a Dealing, and are in the order of its kinds. They
  /// come first, so a card that the seat took is `shown` only if the opponent never had a say in
  /// it.
  enum class Place : std::uint8_t {
    unseen,
    mine,
    shown,
    theirs,
    thrown,
    refused,
    buried,
    off_board
  };

  struct Spot {
    Place place = Place::off_board;
    bool follows_take = false;
    std::uint8_t runs = 0;   ///< Those of three with it that the opponent could hold.
    std::uint8_t mates = 0;  ///< The cards of its rank that they could hold.
    std::int16_t lately = 0;
    std::int16_t lateness = 0;  ///< In the hand, of their last dealing with it.
    std::int16_t held = 0;
    std::int16_t loose = 0;
  };

  class Describer;

  /// The spare bits of a CardSet leave room for this many ranks beyond the ace and the king.
  static constexpr int reach = 3;
  Spot& spot(Card card) { return spots_[reach + card.index()]; }

  const Belief& rough_;
  CardSet cards_;
  CardSet unseen_;
  std::array<Spot, 64 + 2 * reach> spots_{};
  boost::container::static_vector<Dealing, 4> last_thrown_;
  Inputs shared_;
};

}  // namespace upcard::gin

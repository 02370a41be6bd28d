// How much the cards favoured one seat in a game.
//
// At each deal and each draw from the stock, a network that sees both hands values what came, and
// the mean value of all that could have come is taken off. The sum is zero on average whatever the
// players do and however poor the network is. A better one only accounts for more of the result.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "upcard/core/error.h"
#include "upcard/gin/champion/stakes.h"
#include "upcard/gin/game_in_play.h"
#include "upcard/gin/luck/foresight.h"

namespace upcard::gin {

/// A good card helps the side that is behind more, so it matters who is the stronger. A game cannot
/// know that, and is valued for each of these shares of the hands that seat 0 wins, in percent.
inline constexpr std::array hand_shares{26, 38, 50, 62, 74};

struct Luck {
  static constexpr int per_win = 10'000;
  static constexpr int per_point = 100;

  std::array<int, hand_shares.size()> wins{};  ///< Seat 0's, for each of hand_shares.
  std::array<int, 2> points{};                 ///< Each seat's.

  /// With the seats swapped.
  Luck mirrored() const;

  bool operator==(const Luck&) const = default;
};

/// The line "upcard.gin.luck/2", then a network as model.h stores one.
std::string luck_network_bytes(const Network& network);
/// data/luck.weights, as built into the program.
const Network& built_in_luck_network();

/// Follows one game, and learns how each seat plays.
class MannerWatcher : public Observer {
 public:
  void hand_dealt(const Referee& referee, const Deck& deck) override;
  void acted(const Referee& referee, Seat seat, const Action& action) override;

 protected:
  const Manners& manners() const { return manners_; }

 private:
  Manners manners_{};
  std::optional<Referee> before_;
};

CardSet stock_of(const Referee& referee);

class LuckMeter final : public MannerWatcher {
 public:
  explicit LuckMeter(const Network& network = built_in_luck_network()) : network_(network) {}

  void hand_dealt(const Referee& referee, const Deck& deck) override;
  void acted(const Referee& referee, Seat seat, const Action& action) override;

  /// So far.
  Luck luck() const;

 private:
  /// Those that came, less the mean of all `count` that could have, whose sum this is.
  void add(const Table& table, const Foresight::Endings& came, const Foresight::Endings& sum,
           int count);

  const Network& network_;
  std::array<std::int64_t, hand_shares.size()> wins_{};  ///< Of `certain`, as are the points.
  std::array<std::int64_t, 2> points_{};
};

}  // namespace upcard::gin

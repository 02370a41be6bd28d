// A guess at how a seat plays, from what it has done so far in this game.
#pragma once

#include <array>
#include <boost/container/static_vector.hpp>

#include "upcard/gin/actions.h"
#include "upcard/gin/champion/network.h"
#include "upcard/gin/view.h"

namespace upcard::gin {

struct LikelyDiscard {
  Card card;
  int chance;  ///< Of `unit`.
};

using LikelyDiscards = boost::container::static_vector<LikelyDiscard, 4>;
using DiscardQueue = boost::container::static_vector<Card, hand_size + 1>;

class Manner {
 public:
  /// The view is the one in which the seat chose.
  void watch(const View& view, const Action& action);

  /// Whether it mostly passes up a knock, once a hand is under way.
  bool waits() const { return knocks_[1].did_not > knocks_[1].did; }
  /// Whether it would take the upcard, with these ten cards.
  bool takes(CardSet hand, Card upcard, AceRule aces) const;
  /// From eleven cards. `live` are those that it has not seen. The chances add up to `unit`.
  LikelyDiscards discards(const Table& table, CardSet hand, Card taken, CardSet live) const;
  /// The loose cards, in the order in which it would throw them.
  DiscardQueue queue(CardSet hand, CardSet loose, CardSet live, AceRule aces) const;

  static constexpr int input_count = 28;
  void add_inputs(int first, Inputs& inputs) const;

 private:
  /// How often it did a thing that it could, and how often not.
  struct Tally {
    int did = 0;
    int did_not = 0;

    void add(bool done) { ++(done ? did : did_not); }
  };

  static constexpr int taste_count = 5;

  void watch_discard(const View& view, const Discard& discard);

  /// The squared error of each taste's guesses. The first is presumed.
  std::array<int, taste_count> errors_{0, unit / 2, unit / 2, unit / 2, unit / 2};
  int taste_ = 0;
  int discards_seen_ = 0;
  Tally low_takes_;              ///< Of upcards that lower the deadwood and do not meld.
  std::array<Tally, 2> knocks_;  ///< Early in a hand, and later.
};

}  // namespace upcard::gin

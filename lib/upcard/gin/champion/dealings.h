// What the opponent has been seen to do with each card.
#pragma once

#include "upcard/gin/champion/network.h"
#include "upcard/gin/view.h"

namespace upcard::gin {

struct Dealing {
  enum class Kind : std::uint8_t { taken, thrown, refused };

  Kind kind;
  Card card;
  bool follows_take;    ///< It was thrown for the upcard.
  bool is_last_word;    ///< They have done nothing with the card since.
  std::int16_t event;   ///< Its place in the history.
  std::int16_t lately;  ///< `unit` in their last turn, and a quarter less for each turn before.
};

using Dealings = boost::container::static_vector<Dealing, max_turns + 2>;

/// The latest first.
inline Dealings opponent_dealings(const View& view) {
  const auto& history = view.table.history;
  Dealings dealings;
  CardSet met;
  std::int16_t lately = unit;
  for (auto at = static_cast<std::int16_t>(history.size() - 1); at >= 0; --at) {
    const Event& event = history[at];
    if (event.seat == view.seat) continue;
    const auto note = [&](Dealing::Kind kind, Card card, bool follows_take = false) {
      dealings.push_back({kind, card, follows_take, !met.contains(card), at, lately});
      met += card;
    };
    if (event.kind == Event::Kind::discard) {
      note(Dealing::Kind::thrown, event.card, at > 0 && history[at - 1].kind == Event::Kind::take);
      continue;
    }
    if (event.kind == Event::Kind::take) {
      note(Dealing::Kind::taken, event.card);
    } else if (event.kind == Event::Kind::pass) {
      note(Dealing::Kind::refused, event.card);
    } else if (at > 0 && history[at - 1].card) {
      note(Dealing::Kind::refused, history[at - 1].card);
    }
    lately = lately * 3 / 4;
  }
  return dealings;
}

}  // namespace upcard::gin

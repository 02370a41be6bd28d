// One game in progress, as `verify`, `hint` and `review` take it: a position and the moves played.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "freecell/options.h"
#include "upcard/freecell/playback.h"
#include "upcard/freecell/text/move_reader.h"

namespace upcard::app {

/// One game, and the moves written for it.
struct PlayedGame {
  freecell::DealId deal;
  std::string title;
  freecell::MoveList list;
  freecell::Playback playback;

  /// The first illegal move: its number, its text, its place and why it is refused.
  std::string illegal_move_text() const;
  /// The title, and the board as it was read if it came from a file.
  std::string opening_text(freecell::CardStyle style) const;
  /// "12 moves, read in full notation".
  std::string reading_text() const;
  /// If the moves fit both notations, says which was assumed and how to choose the other.
  void tell_other_reading(bool for_script) const;
  /// "schema", "deal", "notation" and "played".
  Json opening_json(std::string_view schema) const;
};

/// For the commands about one game in progress.
struct GameOptions {
  /// Adds DealOptions for one deal, --moves, --notation, --json and --ascii.
  void declare(Syntax& syntax, bool moves_required);

  /// These throw InputError; the second also does for an illegal move.
  PlayedGame play() const;
  PlayedGame play_legal() const;

  DealOptions start;
  std::optional<std::string> moves;
  std::optional<freecell::Notation> notation;
  bool json = false;
  Style style;
};

}  // namespace upcard::app

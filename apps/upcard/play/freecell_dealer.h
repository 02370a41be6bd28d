// Where the terminal gets its games of FreeCell.
#pragma once

#include <string>

#include "freecell/options.h"
#include "upcard/play/freecell_session.h"

namespace upcard::app {

/// Of the source's first deal, or its board.
play::FreecellSession game_from(const freecell::DealSource& source, freecell::Autoplay autoplay);

/// Each method throws InputError if there is no such game.
struct Dealer {
  /// A random deal that the solver has won.
  play::FreecellSession winnable(const freecell::Rules& rules, freecell::Autoplay autoplay) const;
  /// Under the rules of the last game: the deal as typed or, if none is, a winnable one.
  play::FreecellSession next(const play::FreecellSession& last, const std::string& number) const;

  DealOptions options;      ///< How the command line said to read deal numbers and boards.
  freecell::Limits limits;  ///< Of every search, those for hints too.
};

}  // namespace upcard::app

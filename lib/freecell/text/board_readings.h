// The two readings of a draft's lines: as rows on a screen, and as one column a line.
#pragma once

#include "upcard/core/error.h"
#include "upcard/freecell/position.h"
#include "upcard/freecell/text/board_draft.h"

namespace upcard::freecell {

struct BoardReading {
  Position position;
  bool complete = false;   ///< The text shows every column, empty or not.
  bool staggered = false;  ///< Some row passes over a column, which a list of cards would not.
};

/// Each adds the draft's lines, of which there is at least one, to a position with empty columns.
Parsed<BoardReading> read_as_rows(const BoardDraft& draft, const Position& base);
Parsed<BoardReading> read_as_columns(const BoardDraft& draft, const Position& base);

}  // namespace upcard::freecell

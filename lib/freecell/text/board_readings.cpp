#include "upcard/freecell/text/board_readings.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace upcard::freecell {
namespace {

BadInput too_many(std::size_t found, int columns, std::string_view what, std::string place) {
  return {fmt::format("{} {}, but the game has {} columns; --columns or --variant changes that",
                      found, what, columns),
          std::move(place)};
}

/// Where the columns stand across a line, in half characters so that a middle is whole.
class Grid {
 public:
  Grid(const BoardDraft& draft, int columns) {
    const auto full = std::ranges::find(draft.lines, static_cast<std::size_t>(columns),
                                        [](const CardLine& line) { return line.slots.size(); });
    shown_ = full != draft.lines.end() || std::ssize(draft.header) == columns;
    if (shown_) {
      for (const Slot& slot : full != draft.lines.end() ? full->slots : draft.header) {
        middles_.push_back(middle(slot));
      }
    } else {
      extend(draft.lines.front(), columns);
    }
    pitch_ = middles_.back() - middles_.front();
    for (int at = 1; at < columns; ++at) pitch_ = std::min(pitch_, middles_[at] - middles_[at - 1]);
  }

  bool shown() const { return shown_; }
  /// A guessed spacing this wide may be that of every other column.
  bool doubtful() const { return !shown_ && pitch_ >= 12 && pitch_ < Slot::field_width; }

  /// The column of a slot, given the slot before it in its line and that one's column.
  std::optional<int> column_of(const Slot& slot, const Slot* before, int column_before) const {
    const bool adjacent = before != nullptr ? 2 * (slot.left - before->right) < pitch_
                                            : middle(slot) <= middles_.front() + slack;
    if (adjacent) return column_before + 1;
    const auto distance = [&](int other) { return std::abs(other - middle(slot)); };
    const auto nearest = std::ranges::min_element(middles_, {}, distance);
    const auto column = static_cast<int>(nearest - middles_.begin());
    const int allowed = pitch_ > Slot::field_width ? Slot::field_width / 2 : slack;
    if (distance(*nearest) > allowed || column <= column_before) return std::nullopt;
    return column;
  }

 private:
  static constexpr int slack = 2;

  static int middle(const Slot& slot) { return slot.left + slot.right; }

  /// With an empty column and no header, the first row's closest cards give the spacing, and room
  /// between its label and its cards stands for empty columns.
  void extend(const CardLine& line, int columns) {
    const std::vector<Slot>& row = line.slots;
    const bool in_fields = !row.empty() && row.back().left >= Slot::field_width;
    int step = 2 * Slot::field_width;
    for (std::size_t at = 1; at < row.size() && !in_fields; ++at) {
      step = std::min(step, middle(row[at]) - middle(row[at - 1]));
    }
    int first = row.empty() ? 0 : middle(row.front());
    const int last = row.empty() ? 0 : middle(row.back());
    const int margin = 2 * line.label.width;
    while (first > margin + step && last - first + step < columns * step - step / 2) first -= step;
    for (int column = 0; column < columns; ++column) middles_.push_back(first + column * step);
  }

  std::vector<int> middles_;
  int pitch_ = 0;
  bool shown_ = false;
};

/// Numbered rows count up by one, from 0 or 1.
std::optional<BadInput> check_row_numbers(const BoardDraft& draft) {
  int next = draft.lines.front().label.number == 0 ? 0 : 1;
  for (const CardLine& line : draft.lines) {
    if (line.label.number.value_or(next) != next) {
      return BadInput{fmt::format("row {} belongs here; list the rows in order, or write \"Column "
                                  "3:\" before a column",
                                  next),
                      line.place};
    }
    ++next;
  }
  return std::nullopt;
}

/// The numbers count from 0 if the first is 0. Otherwise 0 is the tenth column, as in a move.
Parsed<BoardReading> read_numbered_columns(const BoardDraft& draft, Position position) {
  const int columns = position.rules().columns;
  const bool from_zero = draft.lines.front().label.number == 0;
  std::set<int> seen;
  for (const CardLine& line : draft.lines) {
    if (!line.label.number) {
      if (!line.has_cards()) continue;
      return BadInput{
          "these cards have no column number, though others do; give each column one line, with "
          "its number",
          line.place};
    }
    const int number = *line.label.number;
    int column = from_zero ? number : number - 1;
    if (column < 0) column = max_columns - 1;
    if (column >= columns) {
      return BadInput{fmt::format("there is no column {}: the game has {}, counted here from {}; "
                                  "--columns or --variant changes that",
                                  number, columns, from_zero ? 0 : 1),
                      line.place};
    }
    if (!seen.insert(column).second) {
      return BadInput{fmt::format("column {} is given a second time", number), line.place};
    }
    for (const Slot& slot : line.slots) {
      if (slot.card) position.put(Place::column(column), slot.card);
    }
  }
  return BoardReading{position, true};
}

}  // namespace

Parsed<BoardReading> read_as_rows(const BoardDraft& draft, const Position& base) {
  if (auto bad = check_row_numbers(draft)) return *bad;
  const int columns = base.rules().columns;
  const Grid grid(draft, columns);
  if (grid.doubtful()) {
    return BadInput{"it is unclear which columns are empty; add a header of column numbers",
                    draft.name};
  }
  BoardReading reading{base, grid.shown()};
  // Where the columns' places are guessed, an indent that every row has is no sign of a gap.
  std::optional<int> indent;
  if (grid.shown()) indent = 0;
  int row = 0;
  for (const CardLine& line : draft.lines) {
    if (!line.has_cards()) continue;
    if (std::ssize(line.slots) > columns) {
      return too_many(line.slots.size(), columns, "places in this row", line.place);
    }
    const Slot* before = nullptr;
    int column = -1;
    int cards = 0;
    for (const Slot& slot : line.slots) {
      const bool full = std::ssize(line.slots) == columns;
      column = full ? column + 1 : grid.column_of(slot, before, column).value_or(columns);
      before = &slot;
      if (!indent) indent = column;
      if (!slot.card) continue;
      if (column >= columns || reading.position.height(Place::column(column)) != row) {
        return BadInput{fmt::format("{} is not under a card of the row above; line the columns "
                                    "up, or write \"--\" for each gap",
                                    to_string(slot.card)),
                        line.place};
      }
      reading.position.put(Place::column(column), slot.card);
      reading.staggered |= column != *indent + cards++;
      reading.complete |= row == 0 && column == columns - 1;
    }
    ++row;
  }
  return reading;
}

Parsed<BoardReading> read_as_columns(const BoardDraft& draft, const Position& base) {
  if (draft.is_numbered()) return read_numbered_columns(draft, base);
  Position position = base;
  const auto columns = static_cast<std::size_t>(position.rules().columns);
  if (draft.lines.size() > columns) {
    return too_many(draft.lines.size(), position.rules().columns, "lines of cards", draft.name);
  }
  // Blank lines stand for empty columns where there are columns left for them.
  const std::size_t missing = columns - draft.lines.size();
  const std::size_t leading = draft.lines.front().blanks_before;
  std::size_t inner = 0;
  for (const CardLine& line : std::span(draft.lines).subspan(1)) inner += line.blanks_before;
  const std::size_t blank = leading + inner + draft.blanks_after;
  const bool use_leading = missing > 0 && blank == missing;
  if (missing > 0 && !use_leading && inner != missing && inner > (leading > 0 ? 0 : missing)) {
    return BadInput{"it is unclear which blank lines are empty columns; mark each with \"-\"",
                    draft.name};
  }

  int column = use_leading ? static_cast<int>(leading) : 0;
  for (const CardLine& line : draft.lines) {
    if (missing > 0 && &line != &draft.lines.front()) column += line.blanks_before;
    for (const Slot& slot : line.slots) {
      if (slot.card) position.put(Place::column(column), slot.card);
    }
    ++column;
  }
  return BoardReading{position, inner == missing || missing == 0 || use_leading};
}

}  // namespace upcard::freecell

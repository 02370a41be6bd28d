#include "upcard/freecell/text/move_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "upcard/core/line_limits.h"
#include "upcard/core/text.h"
#include "upcard/freecell/text/card_line.h"
#include "upcard/freecell/text/fc_solve_moves.h"
#include "upcard/freecell/text/move_words.h"
#include "upcard/freecell/text/table_header.h"

namespace upcard::freecell {
namespace {

constexpr LineLimits move_line_limits{.lines = 200'000, .line_bytes = 256 << 10};

BadInput not_a_move(std::string_view word) {
  return {fmt::format("{} is not a move; {}", quote(word), how_to_write_moves)};
}

/// Tells step numbers from moves with a mark after them, since "12." could be either. A step number
/// counts on from the one before it or up to the one after it, by one or by the moves between them.
class StepNumbers {
 public:
  void add(const StepNumber& number, std::size_t moves_before, const Line& line) {
    const std::string digits = number.word.substr(0, number.word.size() - 1);
    const std::size_t value = std::stoul(digits.substr(0, 9));
    const std::size_t moves = moves_before - last_moves_;
    const bool counts_on = last_ && moves > 0 && (value == *last_ + 1 || value == *last_ + moves);
    if (counts_on && last_is_doubt_) doubt_.reset();
    last_is_doubt_ = !doubt_ && !counts_on && move_from_string(digits);
    if (last_is_doubt_) doubt_ = {number.word, line};
    last_ = value;
    last_moves_ = moves_before;
  }

  /// Refuses the first number that may be a move.
  std::optional<BadInput> check(const TextFile& file) const {
    if (!doubt_) return std::nullopt;
    return BadInput{quote(doubt_->first) +
                        " could be a move or a step's number; write a move with nothing after it, "
                        "and number steps in order or not at all",
                    file.place(doubt_->second)};
  }

 private:
  std::optional<std::size_t> last_;
  std::size_t last_moves_ = 0;
  std::optional<std::pair<std::string, Line>> doubt_;
  bool last_is_doubt_ = false;
};

/// What the brackets hold at the end of one of our numbered steps.
std::optional<std::string_view> notation_of_step(std::string_view line) {
  const std::size_t open = line.rfind('[');
  if (open == std::string_view::npos || !line.ends_with(']')) return std::nullopt;
  if (!is_step_number(split(line).front())) return std::nullopt;
  return line.substr(open);
}

/// Follows the boards printed among steps, since a row such as "2C" or "AH" also spells a move.
class BoardLines {
 public:
  /// Whether the next line of the file belongs to a board.
  bool take(std::string_view line, std::size_t number) {
    const std::string text = plain_text(line);
    const auto words = split(text, " \t:");
    if (words.empty()) return false;
    const std::string label = to_lower(text.substr(0, text.find(':')));
    if (label.size() < text.size() && std::ranges::count(labels, label) > 0) return true;

    const MoveWords as_moves = move_words(text);
    const ScannedLine as_cards = scan_cards(text);
    const bool capitals = std::ranges::none_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
    const bool cards = !as_cards.mistake && !all_digits(words.front());
    const bool header = !scan_header(text).empty() && as_moves.moves.size() <= 1;
    const bool follows = last_ > 0 && number - last_ <= spacing_;
    const bool row = cards && capitals && (follows || !as_moves.others.empty());
    const bool board = header || row || (cards && as_cards.label.layout != Layout::automatic);
    spacing_ = follows ? number - last_ : 2;
    last_ = board ? number : 0;
    return board;
  }

 private:
  static constexpr std::array<std::string_view, 6> labels{"cells",       "freecells", "fc",
                                                          "foundations", "founds",    "home"};

  std::size_t last_ = 0;     ///< The board's latest line; 0 outside a board.
  std::size_t spacing_ = 0;  ///< From one row to the next: 2 if the text is double-spaced.
};

class MoveScanner {
 public:
  explicit MoveScanner(const TextFile& file) : file_(file), list_{file.name} {}

  Parsed<MoveList> scan() {
    const std::vector<Line> lines = file_.lines();
    const auto any_line = [&](auto test) { return std::ranges::any_of(lines, test, &Line::text); };
    auto take = &MoveScanner::take_typed;
    if (json_object_in(file_)) {
      take = &MoveScanner::take_json;
    } else if (any_line(is_fc_solve_sentence)) {
      take = &MoveScanner::take_fc_solve;
    } else if (any_line([](auto line) { return notation_of_step(line).has_value(); })) {
      take = &MoveScanner::take_step;
    }
    if (take != &MoveScanner::take_typed) list_.notation = Notation::full;

    for (const Line& line : lines) {
      line_ = line;
      if (auto bad = (this->*take)()) return BadInput{std::move(bad->cause), file_.place(line)};
      if (list_.moves.size() > max_listed_moves) {
        return BadInput{"more than the limit of " + counted(max_listed_moves, "move"), file_.name};
      }
    }
    if (take == &MoveScanner::take_json && (lists_ == 0 || in_list_)) {
      return BadInput{"this JSON has no whole \"moves\" list", file_.name};
    }
    if (auto bad = numbers_.check(file_)) return *bad;
    if (list_.moves.empty() && first_skipped_) return *first_skipped_;
    return std::move(list_);
  }

 private:
  std::optional<BadInput> add(const MoveWords& words) {
    if (!words.others.empty()) return not_a_move(words.others.front());
    for (const StepNumber& number : words.numbers) {
      numbers_.add(number, list_.moves.size() + number.moves_before, line_);
    }
    for (const WrittenMove move : words.moves) list_.moves.push_back({move, line_.number});
    return std::nullopt;
  }

  std::optional<BadInput> take_json() {
    constexpr std::string_view key = "\"moves\"";
    std::string_view text = line_.text;
    if (!in_list_) {
      const std::size_t at = text.find(key);
      if (at == std::string_view::npos) return std::nullopt;
      if (++lists_ > 1) return BadInput{"a second list of moves; give the record of one deal"};
      text.remove_prefix(at + key.size());
    }
    in_list_ = text.find(']') == std::string_view::npos;
    return add(move_words(text.substr(0, text.find(']'))));
  }

  std::optional<BadInput> take_step() {
    const auto notation = notation_of_step(line_.text);
    if (notation) {
      board_ = {};
      return add(move_words(*notation));
    }
    if (is_step_number(split(line_.text).front())) {
      return BadInput{"this step has lost its moves in brackets"};
    }
    const std::string text = without_move_comment(line_.text);
    if (board_.take(text, line_.number)) return std::nullopt;
    // A review's "AH home would have kept it:" opens with a card.
    if (text.ends_with("kept it:")) return std::nullopt;
    if (!reads_as_prose(text)) return add(move_words(text));
    if (const auto moves = moves_after_title(text)) return add(*moves);
    return check_title(text);
  }

  /// Sentences, or lines of notation, among boards and reports.
  std::optional<BadInput> take_fc_solve() {
    if (is_fc_solve_failure(line_.text)) return BadInput{"Freecell Solver gave no solution here"};
    if (line_.text.starts_with("Move ")) {
      const auto move = move_from_sentence(line_.text);
      if (!move) return BadInput{quote(line_.text) + " is not a move of these games"};
      return add({{*move}, {}});
    }
    const MoveWords words = move_words(line_.text);
    const bool is_board =
        line_.text.find(':') != std::string_view::npos && !line_.text.starts_with("Move:");
    return is_board || words.moves.size() <= words.others.size() ? std::nullopt : add(words);
  }

  std::optional<BadInput> take_typed() {
    if (list_.moves.empty() && !column_) {
      const auto column = find_column(line_.text, is_move_label, "move");
      if (!column) return column.error();
      column_ = *column;
      if (column_) return std::nullopt;
    }
    const std::string text = without_move_comment(line_.text);
    if (column_ && !text.empty()) return take_row();

    const MoveWords words = move_words(text);
    if (!list_.moves.empty() || !reads_as_prose(text)) return add(words);
    if (const auto moves = moves_after_title(text)) {
      note_title(text.substr(0, text.rfind(':') + 1));
      return add(*moves);
    }
    if (words.moves.size() > words.others.size()) return add(words);
    if (auto bad = check_title(text)) return bad;
    if (!first_skipped_) {
      first_skipped_ = BadInput{not_a_move(words.others.front()).cause, file_.place(line_)};
    }
    if (!words.moves.empty()) note_title(text);
    return std::nullopt;
  }

  void note_title(std::string_view title) {
    list_.notes.push_back(
        fmt::format("{}: skipped {} as a title", file_.place(line_), quote(title)));
  }

  std::optional<BadInput> take_row() {
    const auto field = column_->field_of(line_.text);
    if (!field) return field.error();
    const MoveWords words = move_words(*field);
    if (words.moves.size() > 1 && ++lists_ > 1) {
      return BadInput{"a second list of moves; give the record of one deal"};
    }
    return add(words);
  }

  const TextFile& file_;
  MoveList list_;
  Line line_;
  BoardLines board_;
  StepNumbers numbers_;
  std::optional<TableColumn> column_;
  std::optional<BadInput> first_skipped_;
  int lists_ = 0;
  bool in_list_ = false;
};

}  // namespace

Parsed<MoveList> read_moves(const TextFile& file) {
  if (const auto bad = check_lines(file, move_line_limits)) return *bad;
  return MoveScanner(file).scan();
}

}  // namespace upcard::freecell

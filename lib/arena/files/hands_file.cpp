#include "upcard/arena/files/hands_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "upcard/core/card_reader.h"
#include "upcard/core/line_limits.h"
#include "upcard/core/number_reader.h"
#include "upcard/core/text.h"
#include "upcard/gin/melds.h"
#include "upcard/run/json_text.h"

namespace upcard::arena {
namespace {

constexpr LineLimits hand_line_limits{.lines = 4'000'000, .line_bytes = 4 << 10};
constexpr std::string_view column_separators = "\t,;|";

bool mentions_card(std::string_view text) {
  const auto is_cards = [](std::string_view word) {
    const auto cards = read_cards(word);
    return cards && !cards->empty();
  };
  return std::ranges::any_of(split(text, card_separators), is_cards);
}

/// Takes off "Alice:", "Hand 3:", "3." or "3)".
std::string_view without_label(std::string_view line) {
  if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
    const std::string_view label = line.substr(0, colon);
    // A key in quotes is one field of some JSON, which need not be a hand.
    return mentions_card(label) || label.ends_with('"') ? line : line.substr(colon + 1);
  }
  const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
  const std::string_view mark = line.substr(digits, 2);
  return digits > 0 && (mark == ". " || mark == ") ") ? line.substr(digits + 2) : line;
}

/// "#3," and "#3:" number a row, and do not open a comment.
std::string_view without_number_sign(std::string_view line) {
  const std::size_t end = line.find_first_not_of("0123456789", 1);
  const bool numbered =
      line.starts_with('#') && end > 1 && end < line.size() &&
      (line[end] == ':' || column_separators.find(line[end]) != std::string_view::npos);
  return line.substr(numbered ? 1 : 0);
}

/// A number counts as a column only after a whole hand; before that it may be a mistyped card.
Parsed<CardSet> read_hand_line(std::string_view line) {
  line = trim(without_label(line), card_separators);
  Parsed<CardSet> hand = read_card_set(line);
  const std::size_t column = line.find_last_of(column_separators);
  if (hand || column == std::string_view::npos) return hand;
  if (!read_count(trim(line.substr(column + 1), card_separators))) return hand;
  const Parsed<CardSet> before = read_card_set(line.substr(0, column));
  return !before || before->size() >= gin::hand_size ? before : hand;
}

/// Braces around cards, without a colon, are only a way to write a set.
bool opens_json_object(std::string_view line) {
  line = trim(line, " \t[");
  return line == "{" || (line.starts_with('{') && line.find(':') != std::string_view::npos);
}

Parsed<CardSet> read_json_hand(std::string_view line) {
  if (!line.starts_with('{') || !line.ends_with('}')) {
    return BadInput{"JSON must have one whole object on each line, as --jsonl prints it"};
  }
  const Parsed<run::Json> object = run::parse_json(line);
  if (!object) return object.error();
  const auto hand = object->find("hand");
  if (hand == object->end() || hand->empty()) return BadInput{R"(the object has no "hand")"};
  const auto is_word = [](const run::Json& value) { return value.is_string(); };
  if (!std::all_of(hand->begin(), hand->end(), is_word) || hand->is_object()) {
    return BadInput{R"("hand" must be text, or a list of cards)"};
  }
  std::string cards;
  for (const run::Json& card : *hand) cards += card.get<std::string>() + ' ';
  return read_card_set(cards);
}

/// "card", "Card 3", "c3" or "#3".
bool names_one_card(std::string_view name) {
  const std::string word = to_lower(trim(name, " \"#_-0123456789"));
  return word.empty() || word == "c" || word == "card";
}

/// A line with a card in it, or a column of numbers, is a mistyped hand rather than a header.
bool is_header(std::string_view line) {
  const auto fields = split_fields(line, column_separators);
  // In "c1,c2,…,c10" the later names look like clubs.
  if (std::ssize(fields) >= gin::hand_size && to_lower(fields[0]) == "c1") return true;
  const auto is_number = [](std::string_view field) { return bool(read_count(field)); };
  return !mentions_card(line) && std::ranges::none_of(fields, is_number);
}

/// The line above the hands, which may say which of several columns holds them.
class HandsHeader {
 public:
  explicit HandsHeader(std::string_view line = {})
      : line_(line),
        delimiter_(line.substr(std::min(line.find_first_of(column_separators), line.size()), 1)),
        names_(split_fields(line, delimiter_)) {
    // Beside "cards", a column "hand" is the hand's number.
    for (const std::string_view wanted : {"hand", "cards"}) {
      const auto name = std::ranges::find(names_, wanted, to_lower);
      if (name != names_.end() && names_.size() > 1) hand_column_ = name - names_.begin();
    }
  }

  std::string_view line() const { return line_; }

  /// Nothing unless the header names the hand's column and the row keeps to the header.
  std::optional<std::string_view> hand_field(std::string_view row) const {
    if (!hand_column_) return std::nullopt;
    const std::size_t column = *hand_column_;
    const auto fields = split_fields(row, delimiter_);
    if (fields.size() <= column) return std::nullopt;
    // Without quotes, the delimiters between a hand's cards spill it into the next columns.
    const bool too_wide =
        fields.size() > names_.size() &&
        !std::ranges::all_of(std::span(fields).subspan(names_.size()),
                             [](std::string_view field) { return field.empty(); });
    const bool card_by_card =
        column + 1 < fields.size() && read_card(fields[column]) && read_card(fields[column + 1]);
    if (too_wide || card_by_card) return std::nullopt;
    return fields[column];
  }

  /// Whether a row's cards may come from columns that are not the hand, such as "upcard".
  bool mixes_columns(std::string_view row) const {
    auto names = split(line_, column_separators);
    auto fields = split_fields(row, column_separators);
    std::erase(fields, std::string_view());
    if (names.size() < 2 || fields.size() < 2) return false;
    // A last column of numbers is passed over, and a row may leave it out.
    const bool has_number = bool(read_count(fields.back()));
    if (has_number) fields.pop_back();
    if (has_number || fields.size() < names.size()) names.pop_back();
    const bool one_field = split_fields(row, delimiter_).size() == 1;
    return !one_field && fields.size() > 1 && names.size() > 1 &&
           !std::ranges::all_of(names, names_one_card);
  }

 private:
  std::string_view line_;
  std::string_view delimiter_;
  std::vector<std::string_view> names_;
  std::optional<std::size_t> hand_column_;
};

class HandsReader {
 public:
  /// A refusal has no place.
  std::optional<BadInput> add_line(std::string_view line) {
    if (trim(line).empty() || line.starts_with("```")) return std::nullopt;
    const auto hand =
        opens_json_object(line) ? read_json_hand(trim(line)) : read_row(without_number_sign(line));
    if (!hand) return hand.error();
    if (hand->empty()) return std::nullopt;
    if (hand->size() > gin::hand_size + 1) {
      return BadInput{fmt::format("a hand has 11 cards at most, not {}", hand->size())};
    }
    hands.push_back(*hand);
    return std::nullopt;
  }

  std::vector<CardSet> hands;

 private:
  /// No cards for a line that is passed over.
  Parsed<CardSet> read_row(std::string_view line) {
    // Tabs stay, since a row may open with empty columns.
    const std::string_view row = trim(line.substr(0, find_comment(line)), " ");
    if (trim(row, card_separators).empty()) return CardSet();
    if (const auto field = header_.hand_field(row)) {
      if (field->empty()) return BadInput{"the hand's column is empty"};
      return read_card_set(*field);
    }
    Parsed<CardSet> hand = read_hand_line(trim(row));
    if (!hand && hands.empty() && is_header(row)) {
      header_ = HandsHeader(row);
      return CardSet();
    }
    if (!hand || !header_.mixes_columns(row)) return hand;
    return BadInput{fmt::format(
        R"(the header {} has several columns; put the cards in one named "hand", quoted if they )"
        "have commas between them, or keep only one column for each card",
        quote(header_.line()))};
  }

  HandsHeader header_;
};

}  // namespace

Parsed<std::vector<CardSet>> read_hands_file(const TextFile& file) {
  if (const auto bad = check_lines(file, hand_line_limits)) return *bad;
  HandsReader reader;
  for (LineCursor cursor(file); const auto line = cursor.next();) {
    if (const auto bad = reader.add_line(line->text))
      return BadInput{bad->cause, file.place(*line)};
  }
  if (reader.hands.empty()) return BadInput{"there is no hand in it", file.name};
  return std::move(reader.hands);
}

}  // namespace upcard::arena

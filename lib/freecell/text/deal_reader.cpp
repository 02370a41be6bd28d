#include "upcard/freecell/text/deal_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "upcard/core/line_limits.h"
#include "upcard/core/text.h"
#include "upcard/freecell/text/deal_words.h"
#include "upcard/freecell/text/table_header.h"

namespace upcard::freecell {
namespace {

constexpr LineLimits deal_line_limits{.lines = 10'000'000, .line_bytes = 4 << 20};
constexpr std::size_t most_title_lines = 1'000;

/// "#617" is a deal; any other "#" opens a comment.
std::string_view without_deal_comment(std::string_view line) {
  std::size_t at = find_comment(line);
  while (at + 1 < line.size() && is_digit(line[at + 1])) {
    at += 1 + find_comment(line.substr(at + 1));
  }
  return trim(line.substr(0, at));
}

std::string_view deal_in_record(std::string_view line) {
  constexpr std::string_view key = "\"deal\"";
  const std::size_t at = line.find(key);
  if (at == std::string_view::npos) return line;
  line.remove_prefix(at + key.size());
  return trim(line.substr(0, line.find_first_of(",}")), ": ");
}

/// A title opens with a word or a rule. A line that opens with a digit is a mistyped deal.
bool may_be_title(std::string_view line) {
  if (line.starts_with('#')) return false;
  const auto words = deal_words(line);
  return words.empty() || std::ranges::none_of(line, is_digit) ||
         std::ranges::none_of(words.front(), is_digit) || is_letter(words.front().front());
}

/// The size of an opening "12)", "(12)" or "12. " with something after it; otherwise 0.
std::size_t row_label_size(std::string_view text) {
  const std::size_t first = text.starts_with('(') ? 1 : 0;
  const std::size_t end = text.find_first_not_of("0123456789", first);
  if (end == first || end == std::string_view::npos) return 0;
  const std::string_view rest = text.substr(end + 1);
  if (std::ranges::none_of(rest, is_digit)) return 0;
  const bool point = text[end] == '.' && blanks.find(rest.front()) != std::string_view::npos;
  // "(617) (1941)" is a list.
  const bool bracket =
      text[end] == ')' && (first == 0 || rest[rest.find_first_not_of(" \t,;")] != '(');
  return point || bracket ? end + 1 : 0;
}

/// "1) 617 2) 1941" becomes "617 1941". Only a line that opens with a label has any.
std::string without_row_labels(std::string_view text) {
  if (row_label_size(text) == 0) return std::string(text);
  std::string kept;
  while (!text.empty()) {
    text.remove_prefix(row_label_size(text));
    const std::size_t end = std::min(text.find_first_of(blanks), text.size() - 1) + 1;
    kept += text.substr(0, end);
    text.remove_prefix(end);
  }
  return kept;
}

bool is_plural_deal_label(std::string_view word) {
  const std::string lower = to_lower(trim(word, ".:"));
  return lower.ends_with('s') && is_deal_label(lower.substr(0, lower.size() - 1));
}

bool is_singular_deal_label(std::string_view word) {
  return is_deal_label(word) && !is_plural_deal_label(word);
}

/// Whether a title names the columns of a row that only spaces divide. "Hard deals" does not.
bool heads_spaced_columns(std::string_view title, std::string_view row) {
  const auto names = split(title);
  const std::size_t values = deal_words(row).size();
  if (values < 2 || names.size() < 2 || title.ends_with(':')) return false;
  if (row.find(", ") != std::string_view::npos) return false;
  if (std::ranges::any_of(names, is_singular_deal_label)) return names.size() >= values;
  return names.size() == values && !is_plural_deal_label(names.back());
}

/// "#,Deal" and "#  Deal" are headers, though they look like comments.
bool is_hash_header(std::string_view line) {
  const auto names = split(line, " \t,;|");
  return names.size() > 1 && names.front() == "#" && is_singular_deal_label(names[1]) &&
         (names.size() == 2 || !trim(line).starts_with("# "));
}

class DealFileReader {
 public:
  explicit DealFileReader(const TextFile& file) : file_(file) {}

  Parsed<DealFile> read() {
    for (LineCursor cursor(file_); const auto line = cursor.next();) {
      if (auto bad = take(*line)) return BadInput{std::move(bad->cause), file_.place(*line)};
    }
    if (found_.deals.size() == 0) return BadInput{"there are no deal numbers in it", file_.name};
    return std::move(found_);
  }

 private:
  std::optional<BadInput> take(const Line& line) {
    std::string_view text = without_deal_comment(line.text);
    const bool first = found_.deals.size() == 0;
    const bool hash_header = first && !column_ && is_hash_header(line.text);
    if (!hash_header && trim(text, " \t,;|\"-=`").empty()) return std::nullopt;
    if (first && ++lines_to_first_deal_ > most_title_lines + 1) {
      return BadInput{fmt::format("more than the limit of {} of text before the first deal",
                                  counted(most_title_lines, "line"))};
    }
    if (first && !column_) {
      const auto column = find_column(line.text, is_deal_label, "deal");
      if (!column) return column.error();
      column_ = *column;
      if (hash_header) title_ = line.text;
      if (column_ || hash_header) return std::nullopt;
    }
    if (text.starts_with('{')) {
      text = deal_in_record(text);
    } else if (column_) {
      return take_row(line.text);
    }
    return take_list(text, line);
  }

  std::optional<BadInput> take_list(std::string_view text, const Line& line) {
    const bool first = found_.deals.size() == 0;
    const std::string list = without_row_labels(text);
    const auto deals = read_deals(list);
    if (!deals) {
      if (!first || !may_be_title(text)) return deals.error();
      title_ = text;
      if (std::ranges::any_of(text, is_digit)) {
        found_.notes.push_back(
            fmt::format("{}: skipped {} as a title", file_.place(line), quote(text)));
      }
      return std::nullopt;
    }
    if (first && filled_fields(title_) > 1 && filled_fields(title_) == filled_fields(text)) {
      return BadInput{"this table has several columns; name the one with the numbers \"deal\""};
    }
    if (first && heads_spaced_columns(title_, list)) {
      return BadInput{
          "this table has several columns; put commas or tabs between them, and name the one with "
          "the numbers \"deal\""};
    }
    return add_deals(found_.deals, deals->ranges());
  }

  /// A field is one number or range, so its commas are thousands marks.
  std::optional<BadInput> take_row(std::string_view row) {
    const auto field = column_->field_of(row);
    if (!field) return field.error();
    if (is_deal_label(*field)) return std::nullopt;  // The header again, in joined files.
    if (field->empty()) return BadInput{"the deal column is empty here"};
    const auto range = read_deal_range(plain_text(*field));
    if (!range) return range.error();
    return add_deals(found_.deals, {&*range, 1});
  }

  const TextFile& file_;
  DealFile found_;
  std::optional<TableColumn> column_;
  std::string_view title_;
  std::size_t lines_to_first_deal_ = 0;  ///< Its own too, but no blank lines or comments.
};

}  // namespace

std::optional<BadInput> add_deals(DealList& deals, std::span<const DealRange> more) {
  for (const DealRange range : more) {
    deals.add(range);
    if (deals.ranges().size() > max_deal_ranges) {
      return BadInput{fmt::format("more than the limit of {} separate deals and ranges",
                                  with_commas(max_deal_ranges))};
    }
  }
  return std::nullopt;
}

Parsed<DealList> read_deals(std::string_view text) {
  DealList deals;
  for (const std::string& word : deal_words(text)) {
    const auto more = read_deal_word(word);
    if (!more) return more.error();
    deals.add(*more);
  }
  if (deals.size() == 0) return BadInput{quote(text) + " names no deal"};
  return deals;
}

Parsed<DealFile> read_deal_file(const TextFile& file) {
  if (const auto bad = check_lines(file, deal_line_limits)) return *bad;
  return DealFileReader(file).read();
}

}  // namespace upcard::freecell

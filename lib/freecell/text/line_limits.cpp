#include "upcard/freecell/text/line_limits.h"

#include <algorithm>

#include "upcard/core/number_reader.h"
#include "upcard/core/text.h"

namespace upcard::freecell {

std::optional<BadInput> check_lines(const TextFile& file, LineLimits limits) {
  for (std::size_t start = 0, number = 1; start < file.text.size(); ++number) {
    if (number > limits.lines) {
      return BadInput{"more than the limit of " + counted(limits.lines, "line"), file.name};
    }
    const std::size_t end = std::min(file.text.find('\n', start), file.text.size());
    if (end - start > limits.line_bytes) {
      return BadInput{"longer than the limit of " + size_to_string(limits.line_bytes) + " a line",
                      file.place({.text = {}, .number = number})};
    }
    start = end + 1;
  }
  return std::nullopt;
}

}  // namespace upcard::freecell

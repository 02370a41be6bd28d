// What both terminal games do alike: read typed lines, and draw cards.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "frame/output.h"
#include "upcard/core/card.h"

namespace upcard::app {

/// A line as typed, split after its first word.
struct Typed {
  std::string verb;  ///< In lower case.
  std::string rest;
  std::string line;

  bool is(std::initializer_list<std::string_view> verbs) const;
};

enum class Mark : std::uint8_t { none, hinted, greyed };

/// Works by whole lines and never changes the terminal's modes, so a pipe serves as well.
class Console {
 public:
  /// Adds --ascii.
  void declare(Syntax& syntax) { style_.declare(syntax); }

  /// The next line that is not blank or a comment; nothing at the end of input.
  std::optional<Typed> ask(std::string_view prompt) const;
  /// Lines as they stand, up to one with only a full stop or the end of input.
  static std::string ask_block();

  /// Prints a sentence in which cards are written "TD".
  void say(std::string_view text) const;
  void refuse(std::string_view reason) const;

  /// Four columns wide. No card gives an empty place.
  std::string face(Card card, Mark mark = Mark::none) const;
  /// In an SGR style such as "1;32", if there is colour.
  std::string paint(std::string_view style, std::string_view text) const;

 private:
  std::string with_symbols(std::string_view text) const;

  Style style_;
};

}  // namespace upcard::app

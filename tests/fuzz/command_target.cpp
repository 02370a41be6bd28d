// Command lines, and what is typed to the terminal games. An input's first line holds the
// arguments, between tabs, and the rest is stdin.
#include <algorithm>
#include <array>
#include <cstdio>
#include <span>
#include <string>
#include <vector>

#include "frame/lookup.h"
#include "frame/parse.h"
#include "freecell/fc_solve_flags.h"
#include "support.h"
#include "targets.h"
#include "upcard/core/text.h"

namespace upcard::fuzz {
namespace {

/// The others could run for long or start programs, so their arguments are only read.
constexpr std::array<std::string_view, 8> brief_commands{
    "freecell deal", "freecell verify", "freecell play", "gin melds",
    "gin score",     "gin hint",        "gin rules",     "gin play"};

bool mentions(std::string_view text, char symbol) {
  return plain_text(text).find(symbol) != std::string::npos;
}

}  // namespace

bool commands(std::string_view input) {
  const std::string_view line = input.substr(0, input.find('\n'));
  // No argument can hold a NUL, and without a slash every file named is in the workplace.
  if (line.find('\0') != std::string_view::npos || mentions(input, '/')) return false;
  const auto pieces = split(line, "\t");
  std::vector<std::string> words(pieces.begin(), pieces.end());
  std::span<const std::string> arguments = words;
  const app::Listing* listing = app::take_command(arguments);
  if (listing == nullptr) return command_succeeds(words);
  if (listing->name == "fc-solve") return !app::read_fc_solve_flags(arguments).board.empty();

  const bool may_name_program = listing->name == "gin play" && mentions(line, ':');
  if (may_name_program || std::ranges::count(brief_commands, listing->name) == 0) {
    const auto command = listing->make();
    app::Syntax syntax;
    command->declare(syntax);
    app::parse(syntax, arguments);
    return true;
  }
  if (listing->name == "freecell play") {
    words.insert(words.end() - std::ssize(arguments), "--max-nodes=100");
  }
  const Workplace folder;
  folder.write("stdin", std::string(input.substr(line.size())));
  require(std::freopen("stdin", "r", stdin) != nullptr, "stdin opens");
  return command_succeeds(words);
}

}  // namespace upcard::fuzz

#include "support.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "frame/dispatch.h"
#include "targets.h"
#include "upcard/core/error.h"

namespace upcard::fuzz {

void require(bool holds, std::string_view promise, std::string_view evidence) {
  if (!holds) throw std::logic_error(fmt::format("broken promise: {}\n{}", promise, evidence));
}

void require_fit_message(std::string_view message) {
  require(!message.empty(), "a refusal has a message");
  // Not with find(), from whose memcmp a fuzzer learns to put these very words in its input.
  constexpr std::string_view code = "[json.exception";
  require(std::search(message.begin(), message.end(), code.begin(), code.end()) == message.end(),
          "a message leaves out the JSON library's codes", message);
}

bool command_succeeds(const std::vector<std::string>& words) {
  try {
    return app::dispatch(words) != app::Exit::check_failed;
  } catch (const InputError& error) {
    require_fit_message(error.what());
    return false;
  }
}

bool Target::accepts(std::string_view input) const {
  try {
    return read(input);
  } catch (const InputError& error) {
    require_fit_message(error.what());
    return false;
  }
}

}  // namespace upcard::fuzz

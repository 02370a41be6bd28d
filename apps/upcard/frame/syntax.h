// What a command accepts. The parser, the help, the manual page and shell completion all read it.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace upcard::app {

struct BatchOptions;

/// Stores a value, or throws InputError; the parser adds the argument's name to the message.
using Setter = std::function<void(const std::string&)>;

struct Parameter {
  std::string name;   ///< "--cells" for an option, "DEALS" for a positional argument.
  std::string value;  ///< "N" or "FILE" in the help; empty for a flag or a positional argument.
  std::string help;
  Setter set;
  std::vector<std::string> choices{};
  std::string fallback{};  ///< The default, as the help shows it.
  bool is_required = false;
  bool is_repeated = false;
  bool is_one_value = false;  ///< Repeated only to take a value of several words: "Game 24".
  bool is_list = false;       ///< Its words could be taken for those of another list.

  bool is_option() const { return name.starts_with('-'); }
  bool is_flag() const { return is_option() && value.empty(); }

  Parameter& required() {
    is_required = true;
    return *this;
  }
  Parameter& list() {
    is_list = true;
    return *this;
  }
};

/// Each target must outlive the parsing, and what it holds beforehand is the default.
struct Syntax {
  std::string summary;                ///< One line, with no full stop.
  std::string details;                ///< Paragraphs for --help, which wraps them.
  std::vector<std::string> examples;  ///< Whole command lines, "upcard" included.
  std::vector<Parameter> parameters;
  std::vector<std::vector<std::string>> exclusive;  ///< Sets of options that rule each other out.
  /// If set, gets all that follows "--", unread.
  std::vector<std::string>* after_dashes = nullptr;
  /// If set, gets every argument unread, --help too, to imitate another program.
  std::vector<std::string>* unparsed = nullptr;
  /// Set if the command runs a job.
  BatchOptions* batch = nullptr;

  Parameter& flag(std::string name, std::string help, bool& target);

  Parameter& option(std::string name, std::string value, std::string help, Setter set);
  Parameter& option(std::string name, std::string value, std::string help, std::string& target);
  Parameter& option(std::string name, std::string value, std::string help,
                    std::optional<std::string>& target);
  /// May be given many times, with one value each.
  Parameter& option(std::string name, std::string value, std::string help,
                    std::vector<std::string>& target);

  Parameter& positional(std::string name, std::string help, std::string& target);
  Parameter& positional(std::string name, std::string help, std::optional<std::string>& target);
  /// Takes all the remaining positional arguments.
  Parameter& positional(std::string name, std::string help, std::vector<std::string>& target);

  /// A whole number, which may be written 1e6 or 1_000_000.
  template <std::integral T>
  Parameter& number(const std::string& name, const std::string& help, T& target,
                    std::uint64_t least = 0, std::uint64_t most = std::numeric_limits<T>::max()) {
    Parameter& added = any_number(name, help, least, most,
                                  [&target](std::uint64_t n) { target = static_cast<T>(n); });
    added.fallback = std::to_string(target);
    return added;
  }
  template <std::integral T>
  Parameter& number(const std::string& name, const std::string& help, std::optional<T>& target,
                    std::uint64_t least = 0, std::uint64_t most = std::numeric_limits<T>::max()) {
    return any_number(name, help, least, most,
                      [&target](std::uint64_t n) { target = static_cast<T>(n); });
  }

  /// One of some names, each standing for a value.
  template <class T>
  Parameter& choice(const std::string& name, const std::string& help, T& target,
                    const std::vector<std::pair<std::string, std::type_identity_t<T>>>& values) {
    std::vector<std::string> names;
    std::string fallback;
    for (const auto& [word, meaning] : values) {
      names.push_back(word);
      if (meaning == target && fallback.empty()) fallback = word;
    }
    Parameter& added = any_choice(name, help, names,
                                  [&target, values](std::size_t i) { target = values[i].second; });
    added.fallback = fallback;
    return added;
  }

 private:
  Parameter& any_number(const std::string& name, const std::string& help, std::uint64_t least,
                        std::uint64_t most, std::function<void(std::uint64_t)> set);
  Parameter& any_choice(const std::string& name, const std::string& help,
                        const std::vector<std::string>& names,
                        std::function<void(std::size_t)> set);
};

}  // namespace upcard::app

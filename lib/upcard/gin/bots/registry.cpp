#include "upcard/gin/bots/registry.h"

#include <fmt/format.h>

#include "upcard/core/text.h"
#include "upcard/gin/bots/reference.h"
#include "upcard/gin/bots/styles.h"
#include "upcard/gin/bots/versions.h"
#include "upcard/gin/champion/champion.h"
#include "upcard/gin/words.h"

namespace upcard::gin {
namespace {

using OptionValues = std::span<const int>;

std::optional<BadInput> set_option(const BuiltInBot& bot, std::string_view text,
                                   std::vector<int>& values) {
  if (bot.options.empty()) return BadInput{fmt::format("{} has no options", bot.name)};
  const auto parts = split_assignment(text);
  if (!parts) return BadInput{fmt::format("the option {} is not key=value", quote(text))};

  const auto option = std::ranges::find(bot.options, parts->key, &BotOption::name);
  if (option == bot.options.end()) {
    return BadInput{fmt::format("{} has no option {}; it has {}", bot.name, quote(parts->key),
                                list_names(bot.options))};
  }
  const auto value = number_within(parts->value, option->least, option->most);
  if (!value) {
    return BadInput{fmt::format("{} must be a whole number from {} to {}, not {}", option->name,
                                option->least, option->most, quote(parts->value))};
  }
  values[option - bot.options.begin()] = *value;
  return std::nullopt;
}

BuiltInBot style_bot(std::string_view name, std::string_view summary, const Style& style) {
  return {name,
          summary,
          {{"knock_turns", style.knock_turns, 0, max_turns, "its own turns in which it will knock"},
           {"loose_cost", style.loose_cost, 0, 100, "points that it adds for each unmelded card"},
           {"out_worth", style.out_worth, 0, 100,
            "points that it takes off for each live card that melds"}},
          [](OptionValues values) {
            return make_style_bot({values[0], values[1], values[2]});
          }};
}

}  // namespace

std::span<const BuiltInBot> built_in_bots() {
  static const std::vector<BuiltInBot> bots{
      {"random", "any legal action", {}, [](OptionValues) { return make_random_bot(); }},
      {"simple",
       "sheds deadwood greedily and knocks as soon as it may",
       {},
       [](OptionValues) { return make_simple_bot(); }},
      {"memory",
       "simple, with a memory of the opponent's discards",
       {{"rank_weight", 1, 0, 100, "favours a rank that the opponent threw more than twice"},
        {"suit_weight", 1, 0, 100, "favours the suit of the opponent's last three discards"}},
       [](OptionValues values) { return make_memory_bot({.rank = values[0], .suit = values[1]}); }},
      {"baseline",
       "plays like the sample player of the EAAI-21 competition",
       {},
       [](OptionValues) { return make_baseline_bot(); }},
      style_bot("eager", "keeps cards that can still meld, and knocks as soon as it may",
                eager_style),
      style_bot("patient", "builds melds and waits for gin", patient_style),
      style_bot("lurker", "knocks only early; later it keeps low cards, to undercut", lurker_style),
      {"champion",
       "the strongest: three small neural networks, trained by self-play",
       {{"samples", 0, 0, 100'000, "selects version 1, and has it look ahead with so many draws"},
        {"card_reading", 1, 0, 1, "0 ignores what the opponent's play says about each card"},
        {"score", 1, 0, 1, "0 plays every hand as if the score were level"},
        {"habits", 1, 0, 1, "0 ignores how the opponent ended the game's earlier hands"},
        {"knock", 0, 0, 2, "0 knocks by value, 1 as soon as it may, 2 only with gin"},
        {"version", latest_champion, 1, latest_champion, "each version's play is fixed for good"}},
       [](OptionValues values) {
         const int version = values.size() > 5 ? values[5] : 1;  // Its options once were five.
         return make_champion(built_in_model(version),
                              {.samples = values[0],
                               .faculties = {values[1] != 0, values[2] != 0},
                               .learns_habits = values[3] != 0,
                               .knocking = static_cast<Knocking>(values[4])});
       }},
  };
  return bots;
}

Parsed<PlayerFactory> built_in_bot(std::string_view spec) {
  const std::string_view name = spec.substr(0, spec.find(':'));
  const auto bots = built_in_bots();
  const auto bot = std::ranges::find(bots, normal_word(name), &BuiltInBot::name);
  if (bot == bots.end()) {
    return BadInput{
        fmt::format("unknown bot {}; the built-in bots are {}", quote(name), list_names(bots))};
  }

  std::vector<int> values;
  for (const BotOption& option : bot->options) values.push_back(option.default_value);
  for (std::string_view rest = spec.substr(name.size()); !rest.empty();) {
    rest.remove_prefix(1);
    const std::string_view text = rest.substr(0, rest.find(','));
    if (auto bad = set_option(*bot, text, values)) return *bad;
    rest.remove_prefix(text.size());
  }
  if (has_samples(spec)) {
    if (champion_version(spec) != 1) return BadInput{"only version 1 of champion has samples"};
    values.back() = 1;
  }
  return PlayerFactory([make = bot->make, values] { return make(values); });
}

}  // namespace upcard::gin

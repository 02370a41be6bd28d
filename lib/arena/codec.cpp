#include "upcard/arena/codec.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "upcard/core/text.h"
#include "upcard/run/json_text.h"

namespace upcard::arena {
namespace {

[[noreturn]] void refuse_value(const Json& value, std::string_view wanted) {
  const std::string text = value.is_string() ? value.get<std::string>() : run::json_text(value);
  throw InputError({fmt::format("{} is not {}", quote(text), wanted)});
}

gin::Discard read_knock(const Json& value, const gin::View& view) {
  const Card card = read_optional_card(value.value("card", Json()));
  return {card, true,
          value.contains("melds") ? read_melds(value["melds"])
                                  : gin::best_melds(view.hand - card, view.aces())};
}

gin::Defence read_defence(const Json& value, const gin::View& view) {
  if (value.contains("melds")) return {read_melds(value["melds"])};
  if (view.table.phase != gin::Phase::defend) return {};
  return {gin::best_defence(view.hand, view.table.knocker_melds, view.facing_gin(), view.rules())};
}

}  // namespace

Json parse_json_line(std::string_view line) {
  Parsed<Json> value = run::parse_json(line);
  if (value) return std::move(value).value();
  // The line itself says more to its writer than the parser's account of it does.
  const std::string& cause = value.error().cause;
  throw InputError(
      {fmt::format("{} is {}", quote(line), cause.starts_with("not JSON") ? "not JSON" : cause)});
}

int read_int(const Json& value, int least, int most) {
  if (!value.is_number_integer() || value.get<double>() < least || value.get<double>() > most) {
    refuse_value(value, fmt::format("a whole number from {} to {}", least, most));
  }
  return value.get<int>();
}

std::uint64_t read_unsigned(const Json& value) {
  if (!value.is_number_integer() || value.get<double>() < 0) refuse_value(value, "a whole number");
  return value.get<std::uint64_t>();
}

gin::Seat read_seat(const Json& value) { return read_int(value, 0, 1); }

// Above any score that the rules allow, and low enough for bonuses to be added.
int read_score(const Json& value) { return read_int(value, 0, 1'000'000); }

Json card_json(Card card) { return card ? Json(to_string(card)) : Json(); }

Card read_optional_card(const Json& value) {
  return value.is_null() ? Card() : read_json_card(value);
}

Card read_json_card(const Json& value) {
  if (value.is_string()) {
    if (const auto card = card_from_string(value.get_ref<const std::string&>())) return *card;
  }
  refuse_value(value, R"(a card such as "AS" or "TD")");
}

Json cards_json(CardSet cards) {
  Json list = Json::array();
  for (const Card card : cards) list.push_back(to_string(card));
  return list;
}

CardSet read_json_cards(const Json& value) {
  if (!value.is_array()) refuse_value(value, "a list of cards");
  CardSet cards;
  for (const Json& card : value) cards += read_json_card(card);
  if (std::cmp_not_equal(cards.size(), value.size())) refuse_value(value, "free of repeats");
  return cards;
}

Json melds_json(const gin::Melds& melds) {
  Json list = Json::array();
  for (const CardSet meld : melds) list.push_back(cards_json(meld));
  return list;
}

gin::Melds read_melds(const Json& value) {
  gin::Melds melds;
  if (!value.is_array() || value.size() > gin::Melds::static_capacity) {
    refuse_value(value, "a list of three melds at most");
  }
  for (const Json& meld : value) melds.push_back(read_json_cards(meld));
  return melds;
}

Json rules_json(const gin::Rules& rules) {
  Json object = Json::object();
  for (const gin::RuleSetting& setting : gin::settings(rules)) {
    std::visit([&](auto value) { object[std::string(setting.key)] = value; }, setting.value);
  }
  return object;
}

gin::Rules read_rules(const Json& value) {
  if (!value.is_object()) refuse_value(value, "an object of rules");
  gin::Rules rules;
  for (const auto& [key, setting] : value.items()) {
    const std::string text = setting.is_string() ? setting.get<std::string>() : setting.dump();
    rules = gin::with_rule(rules, fmt::format("{}={}", key, text)).value();
  }
  return rules;
}

Json action_json(const gin::Action& action) {
  if (const auto* offer = std::get_if<gin::Offer>(&action)) {
    return {{"action", *offer == gin::Offer::take ? "take" : "pass"}};
  }
  if (const auto* draw = std::get_if<gin::Draw>(&action)) {
    return {{"action", *draw == gin::Draw::upcard ? "take" : "stock"}};
  }
  if (const auto* defence = std::get_if<gin::Defence>(&action)) {
    return {{"action", "meld"}, {"melds", melds_json(defence->melds)}};
  }
  const auto& discard = std::get<gin::Discard>(action);
  Json object{{"action", discard.knock ? "knock" : "discard"}, {"card", card_json(discard.card)}};
  if (discard.knock) object["melds"] = melds_json(discard.melds);
  return object;
}

gin::Action read_action(const Json& value, const gin::View& view) {
  if (!value.contains("action")) refuse_value(value, R"(an object with an "action")");
  const Json& name = value["action"];
  if (name == "take" && view.table.phase == gin::Phase::offer) return gin::Offer::take;
  if (name == "take") return gin::Draw::upcard;
  if (name == "pass") return gin::Offer::pass;
  if (name == "stock") return gin::Draw::stock;
  if (name == "discard") return gin::Discard{read_optional_card(value.value("card", Json()))};
  if (name == "knock") return read_knock(value, view);
  if (name == "meld") return read_defence(value, view);
  refuse_value(name, "an action: pass, take, stock, discard, knock or meld");
}

Json hand_result_json(const gin::HandResult& result) {
  const gin::Showdown& showdown = result.showdown;
  Json layoffs = Json::array();
  for (const gin::Layoff layoff : showdown.layoffs) {
    layoffs.push_back({{"card", card_json(layoff.card)}, {"meld", layoff.meld}});
  }
  const auto if_knocked = [&](int value) { return result.knocker ? Json(value) : Json(); };
  return {{"outcome", gin::to_string(showdown.outcome)},
          {"big_gin", showdown.big_gin},
          {"knocker", or_null(result.knocker)},
          {"winner", or_null(result.winner)},
          {"points", showdown.points},
          {"scores", result.scores},
          {"hands", Json::array({cards_json(result.hands[0]), cards_json(result.hands[1])})},
          {"knocker_melds", melds_json(showdown.knocker_melds)},
          {"defender_melds", melds_json(showdown.defender_melds)},
          {"layoffs", layoffs},
          {"knocker_deadwood", if_knocked(showdown.knocker_deadwood)},
          {"defender_deadwood", if_knocked(showdown.defender_deadwood)}};
}

}  // namespace upcard::arena

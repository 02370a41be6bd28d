#include "upcard/gin/coach/position.h"

#include <fmt/format.h>

#include "upcard/core/card_reader.h"

namespace upcard::gin {
namespace {

std::optional<BadInput> check_cards(const Position& position) {
  const int held = position.hand.size();
  if (held != hand_size && held != hand_size + 1) {
    return BadInput{fmt::format("a hand has 10 cards before the draw or 11 after, not {}", held)};
  }
  if (held == hand_size && position.pile.empty()) {
    return BadInput{"with 10 cards the choice is where to draw, so the upcard is needed"};
  }
  if (position.just_took && (held == hand_size || !position.hand.contains(position.just_took))) {
    return BadInput{"the card just taken must be one of 11 in the hand"};
  }
  if (position.opponent_took.size() > hand_size) {
    return BadInput{"the opponent holds only 10 cards"};
  }

  CardSet twice = position.hand & position.opponent_took;
  CardSet placed = position.hand | position.opponent_took;
  for (const Card card : position.pile) {
    if (placed.contains(card)) twice += card;
    placed += card;
  }
  if (twice.empty()) return std::nullopt;
  return BadInput{fmt::format("{} cannot be in two places", card_names(twice))};
}

void guess_history(const Position& position, Table& table) {
  const auto add_turn = [&](std::uint8_t seat, Card thrown) {
    table.history.push_back({Event::Kind::stock, seat, Card()});
    table.history.push_back({Event::Kind::discard, seat, thrown});
    ++table.turns;
  };
  const std::size_t size = position.pile.size();
  const std::size_t top_seat = position.just_took ? 0 : 1;
  const auto thrower = [&](std::size_t at) { return (top_seat + size - 1 - at) % 2; };
  // Just before a draw of their own, a take would read as a card that they refused.
  std::size_t middle = (size - 1) / 2;
  if (middle + 1 < size && thrower(middle) == 0) ++middle;
  for (std::size_t at = 0; at < size; ++at) {
    if (at > 0) add_turn(thrower(at), position.pile[at]);
    if (at != middle) continue;
    for (const Card card : position.opponent_took) {
      table.history.push_back({Event::Kind::take, 1, card});
      ++table.turns;
    }
  }
  table.turns = std::max(table.turns, full_stock - table.stock_size - 1);
}

}  // namespace

Parsed<Table> table_for(const Position& position) {
  if (auto bad = check_cards(position)) return *bad;
  const int target = position.rules.target;
  if (target > 0 && std::max(position.scores[0], position.scores[1]) >= target) {
    return BadInput{fmt::format("a score of {} or more has ended the game", target)};
  }
  const Card first = position.likely_first_upcard();
  const bool may_have_left_pile = !position.opponent_took.empty() || position.stock;
  if (depends_on_first_upcard(position.rules) && !position.first_upcard &&
      (!first || may_have_left_pile)) {
    return BadInput{"these rules depend on the first upcard: give --first-upcard CARD"};
  }

  const bool drawn = position.hand.size() > hand_size;
  const int piled = static_cast<int>(position.pile.size());
  const int most = std::min(deck_size - hand_size - position.hand.size() - piled, full_stock);
  const int least = drawn && !position.just_took ? dead_stock : dead_stock + 1;
  if (most < least) return BadInput{"with that many discards the hand is already dead"};
  const int stock = position.stock.value_or(most);
  if (stock < least || stock > most) {
    return BadInput{
        fmt::format("here the stock has from {} to {} cards, not {}", least, most, stock)};
  }

  Table table(position.rules, {position.scores}, first);
  table.pile.assign(position.pile.begin(), position.pile.end());
  table.in_pile = {};
  for (const Card card : position.pile) table.in_pile += card;
  table.known[1] = position.opponent_took;
  table.taken = position.just_took;
  if (table.taken) table.known[0] += table.taken;
  table.stock_size = stock;
  guess_history(position, table);
  if (drawn) {
    table.phase = Phase::discard;
  } else if (stock < full_stock || table.turns > 0) {
    table.phase = Phase::draw;
  }
  return table;
}

}  // namespace upcard::gin

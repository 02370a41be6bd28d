// Small random positions, and their true distance from a win under the plain rules.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "upcard/core/random.h"
#include "upcard/freecell/search/start.h"
#include "upcard/freecell/shorten/blockers.h"
#include "upcard/freecell/shorten/proof.h"
#include "upcard/freecell/validator.h"

namespace upcard::freecell::shorten {

inline constexpr std::array both_metrics{Metric::runs, Metric::cards};

/// Columns written from the deepest card; all lower cards of each suit are home.
inline Position endgame_of(const Rules& rules, const std::vector<std::string>& columns) {
  Position position(rules);
  CardSet out;
  for (int number = 0; const std::string& column : columns) {
    for (std::size_t at = 0; at < column.size(); at += 3) {
      const Card card = card_from_string(column.substr(at, 2)).value_or(Card());
      position.put(Place::column(number), card);
      out += card;
    }
    ++number;
  }
  for (const Suit suit : all_suits) {
    const CardSet rest = out & CardSet::of_suit(suit);
    position.set_foundation(suit, rest.empty() ? king : (*rest.begin()).rank() - 1);
  }
  return position;
}

/// Any variant on a small table, with uneven foundations, many sequences and some full cells.
inline Position random_endgame(Random& random, int cards) {
  Rules rules = variants[random.below(2) == 0 ? 0 : random.below(variants.size())];
  rules.columns = min_columns + static_cast<int>(random.below(2));
  rules.cells = static_cast<int>(random.below(4));
  Position position(rules);

  std::array<int, 4> heights{king, king, king, king};
  std::vector<Card> left;
  while (std::ssize(left) < cards) {
    const auto suit = random.below(4);
    if (heights[suit] > 0) left.emplace_back(heights[suit]--, all_suits[suit]);
  }
  for (const Suit suit : all_suits) position.set_foundation(suit, heights[static_cast<int>(suit)]);

  random.shuffle(std::span(left));
  for (int cell = 0; cell < rules.cells; ++cell) {
    if (random.below(4) != 0) continue;
    position.put(Place::cell(cell), left.back());
    left.pop_back();
  }
  const auto columns = static_cast<std::uint32_t>(rules.columns) - random.below(3);
  while (!left.empty()) {
    const Place column = Place::column(static_cast<int>(random.below(columns)));
    auto next = std::ranges::find_if(
        left, [&](Card card) { return rules.builds_on(card, position.top(column)); });
    if (next == left.end() || random.below(2) == 0) next = left.begin();
    position.put(column, *next);
    left.erase(next);
  }
  return position;
}

inline int blockers_bound(const Position& position, Metric metric) {
  search::Start start;
  start.pack(position);
  return Blockers(start.board, start.layout, metric).bound();
}

/// The same for any order of the columns and cells.
inline std::string fingerprint(const Position& position) {
  std::string under(64, '-');
  for (int number = 0; number < position.rules().columns; ++number) {
    Card below;
    for (const Card card : position.column(number)) {
      under[card.index()] = static_cast<char>(64 + std::exchange(below, card).index());
    }
  }
  for (int cell = 0; cell < position.rules().cells; ++cell)
    under[position.cell(cell).index()] = '#';
  under[0] = '-';
  return under;
}

/// The length of a shortest solution, by breadth-first search over every legal move; nothing if
/// there is none. Moves home are counted ahead, as every solution makes them. With `guided`, the
/// search is ordered by the blockers' bound, to reach larger positions.
inline std::optional<int> true_length(const Position& start, Metric metric, bool guided = false) {
  const bool singly = metric == Metric::cards && start.rules().runs == Runs::limited;
  std::multimap<int, std::pair<Position, int>> queue{{0, {start, deck_size - start.cards_home()}}};
  std::unordered_set<std::string> done;
  while (!queue.empty()) {
    const auto [position, spent] = queue.extract(queue.begin()).mapped();
    if (position.won()) return spent;
    if (!done.insert(fingerprint(position)).second) continue;
    for (const Move move : legal_moves(position)) {
      if (singly && move.count > 1) continue;
      Position next = position;
      next.apply(move);
      if (done.contains(fingerprint(next))) continue;
      const int total = spent + (move.to.is_home() ? 0 : length({&move, 1}, metric));
      const int order = total + (guided ? blockers_bound(next, metric) : 0);
      queue.emplace_hint(queue.lower_bound(order), order, std::pair(next, total));
    }
  }
  return std::nullopt;
}

/// The line that the proof finds by itself, with no beam to hand it the answer. The position can be
/// won; there are no moves if the nodes run out.
inline std::vector<Move> proved_line(const Position& position, Metric metric,
                                     std::uint64_t nodes = 100'000) {
  Problem problem;
  problem.pose(position, metric, {});
  search::Allowance allowance{nodes};
  Tree tree;
  tree.begin(allowance);
  Proof proof(problem, tree);
  while (tree.stop() == Stop::none && proof.level() < 4 * deck_size) {
    if (const auto win = proof.search_level()) return tree.line_to(*win, problem);
  }
  return {};
}

}  // namespace upcard::freecell::shorten

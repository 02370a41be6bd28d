#include "upcard/gin/champion/belief.h"

#include <numeric>

#include "upcard/gin/champion/dealings.h"

namespace upcard::gin {
namespace {

/// What is known of a card. Each has an input a rank for all suits, and another for the suit at
/// hand.
enum class Clue : std::uint8_t {
  mine,
  mine_in_public,
  theirs,
  taken_lately,
  thrown,
  thrown_lately,
  thrown_last,
  refused,
  refused_lately,
};

namespace belief_input {
constexpr int any_suit = 0;
constexpr int this_suit = any_suit + 9 * king;
constexpr int turns = this_suit + 9 * king;
constexpr int known = turns + 20;
constexpr int stock = known + 7;
constexpr int limit = stock + 8;
constexpr int habits = limit + 3;
static_assert(habits + Habits::input_count <= belief_input_counts[0]);
constexpr int extends_mine = belief_input_counts[0];
constexpr int thrown_before_last = extends_mine + 2 * king;
constexpr int gin_bonus = thrown_before_last + 2 * king;
static_assert(gin_bonus + 4 <= belief_input_counts[1]);
constexpr int needs = belief_input_counts[1];
constexpr int lowest_thrown = needs + Needs::input_count;
constexpr int since_take = lowest_thrown + king;
static_assert(since_take + 9 <= belief_input_count);
}  // namespace belief_input

struct Evidence {
  Inputs shared;
  std::array<Inputs, 4> by_suit;

  Evidence(const View& view, const Habits& habits, Needs needs) {
    const Table& table = view.table;
    const Dealings dealings = opponent_dealings(view);
    const CardSet read = note_last_words(dealings);
    note_discards(dealings);
    for (const Card card : (view.hand | table.in_pile) - read) note(Clue::mine, card);
    for (const Card card : table.known[view.seat] - table.taken) note(Clue::mine_in_public, card);
    for (const Card card : view.opponent_known()) note(Clue::theirs, card);

    const int stock_before_draw = table.stock_size + (view.drawn && !table.taken ? 1 : 0);
    shared.add(belief_input::turns + std::min((table.turns + 1) / 2, 19));
    shared.add(belief_input::known + std::min(view.opponent_known().size(), 6));
    shared.add(belief_input::stock + stock_before_draw / 4);
    if (table.knock_limit < 10) shared.add(belief_input::limit + (table.knock_limit + 4) / 5);
    habits.add_inputs(belief_input::habits, shared);
    needs.add_inputs(belief_input::needs, shared);
    shared.add_between(belief_input::gin_bonus, 4, table.rules.gin_bonus, 25);
    for (const Card card : extending(view.hand, view.aces()) - view.hand - table.in_pile) {
      note_twice(belief_input::extends_mine, card);
    }
  }

  /// In thirteen inputs for all suits, and in the next thirteen for its own.
  void note_twice(int first, Card card) {
    shared.add(first + card.rank() - 1);
    by_suit[static_cast<int>(card.suit())].add(first + king + card.rank() - 1);
  }

  void note(Clue clue, Card card, int value = unit) {
    const int index = static_cast<int>(clue) * king + card.rank() - 1;
    shared.add(belief_input::any_suit + index, value);
    by_suit[static_cast<int>(card.suit())].add(belief_input::this_suit + index, value);
  }

  /// Returns the cards.
  CardSet note_last_words(const Dealings& dealings) {
    CardSet read;
    for (const Dealing& dealing : dealings) {
      if (!dealing.is_last_word) continue;
      read += dealing.card;
      if (dealing.kind == Dealing::Kind::taken) {
        note(Clue::taken_lately, dealing.card, dealing.lately);
        continue;
      }
      const bool is_thrown = dealing.kind == Dealing::Kind::thrown;
      note(is_thrown ? Clue::thrown : Clue::refused, dealing.card);
      note(is_thrown ? Clue::thrown_lately : Clue::refused_lately, dealing.card, dealing.lately);
    }
    return read;
  }

  void note_discards(const Dealings& dealings) {
    int count = 0;
    int lowest = king;
    bool took = false;
    for (const Dealing& dealing : dealings) {
      if (dealing.kind != Dealing::Kind::thrown) continue;
      if (dealing.lately == unit) note(Clue::thrown_last, dealing.card);
      if (dealing.lately == unit * 3 / 4)
        note_twice(belief_input::thrown_before_last, dealing.card);
      if (count < 3) lowest = std::min(lowest, dealing.card.rank());
      if (dealing.follows_take && !took) shared.add(belief_input::since_take + std::min(count, 8));
      took = took || dealing.follows_take;
      ++count;
    }
    if (count > 0) shared.add(belief_input::lowest_thrown + lowest - 1);
  }
};

}  // namespace

CardSet extending(CardSet hand, AceRule aces) {
  CardSet cards;
  for (const CardSet meld : best_melds(hand, aces)) cards |= completing(meld, aces);
  return cards;
}

void derive_draws(const View& view, Belief& belief) {
  const int scale = 8 * unit / std::max(view.table.stock_size, 6);
  for (const Card card : view.unseen()) {
    belief.next[card.index()] = times(unit - belief.held[card.index()], scale);
  }
  for (const Card card : (view.hand + view.upcard()) & CardSet::deck()) {
    const CardSet near = beside({card});
    const CardSet rank = CardSet::of_rank(card.rank());
    int hope = 0;
    for (const Card first : near) {
      hope += times(belief.next[first.index()],
                    belief.draw_chance(beside({first})) + belief.draw_chance(near - first) / 2);
    }
    for (const Card first : rank) {
      hope += times(belief.next[first.index()], belief.draw_chance(rank - first)) / 2;
    }
    belief.hope[card.index()] = std::min(hope, 4 * unit - 1);
  }
}

Belief infer_belief(const Network& network, const View& view, const Habits& habits, Needs needs) {
  const Evidence evidence(view, habits, needs);
  const Network::Sums started = network.start(evidence.shared);
  const CardSet unseen = view.unseen();
  Belief belief;
  std::array<int, progress_size> progress{};
  std::array<int, defence_marks.size()> defence{};
  for (const Suit suit : all_suits) {
    const Network::Sums outputs = network.finish(started, evidence.by_suit[static_cast<int>(suit)]);
    const auto chance = [&](int first, Card card) {
      return logistic(outputs[first + card.rank() - 1]);
    };
    for (const Card card : unseen& CardSet::of_suit(suit)) {
      belief.held[card.index()] = chance(belief_output::held, card);
      belief.loose[card.index()] = chance(belief_output::loose, card);
      belief.freed[card.index()] = chance(belief_output::freed, card);
    }
    for (const Card card : (view.hand + view.upcard()) & CardSet::of_suit(suit)) {
      belief.wanted[card.index()] = chance(belief_output::wanted, card);
      belief.lays_off[card.index()] = chance(belief_output::lays_off, card);
      belief.gives_gin[card.index()] = chance(belief_output::gives_gin, card);
    }
    for (int output = belief_output::progress; int& sum : progress) sum += outputs[output++];
    for (int output = belief_output::defence; int& sum : defence) sum += outputs[output++];
  }
  const auto of_all_suits = [](int sum) { return logistic(sum / 4); };
  std::ranges::transform(progress, belief.progress.begin(), of_all_suits);
  std::ranges::transform(defence, belief.defence.begin(), of_all_suits);
  belief.gives_knock = belief.harm = belief.wanted;
  return belief;
}

Belief without_card_reading(Belief belief, const View& view) {
  const auto level = [](Belief::ByCard& chances, CardSet cards) {
    const int mean = std::accumulate(chances.begin(), chances.end(), 0) / cards.size();
    for (const Card card : cards) chances[card.index()] = mean;
  };
  const CardSet own = (view.hand + view.upcard()) & CardSet::deck();
  level(belief.held, view.unseen());
  level(belief.loose, view.unseen());
  level(belief.freed, view.unseen());
  for (const auto chances : {&Belief::wanted, &Belief::gives_gin, &Belief::lays_off,
                             &Belief::gives_knock, &Belief::harm}) {
    level(belief.*chances, own);
  }
  return belief;
}

Inputs belief_inputs(const View& view, const Habits& habits, Needs needs, Suit suit) {
  Evidence evidence(view, habits, needs);
  evidence.shared.add(evidence.by_suit[static_cast<int>(suit)]);
  return evidence.shared;
}

}  // namespace upcard::gin

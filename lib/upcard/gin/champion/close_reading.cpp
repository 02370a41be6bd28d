#include "upcard/gin/champion/close_reading.h"

#include <cstdlib>

#include "upcard/gin/champion/runs.h"

namespace upcard::gin {
namespace {

/// A spot's inputs: its place, how lately it came there if by a dealing, and two chances.
constexpr int spot_inputs = 8 + 3 + 2;

namespace close_input {
// The situation.
constexpr int turns = 0;
constexpr int stock = turns + 6;
constexpr int known = stock + 6;
constexpr int progress = known + 6;
constexpr int needs = progress + progress_size;
constexpr int miscount = needs + Needs::input_count;
constexpr int last_thrown = miscount + 2;
// The card.
constexpr int rank = last_thrown + 4 * 4;
constexpr int itself = rank + king;
constexpr int odds = itself + spot_inputs;
constexpr int room = odds + 6;
constexpr int melds = room + 4 * 3;
constexpr int above_thrown = melds + 4;
constexpr int above_traded = above_thrown + 4 * 7;
// The cards of its suit.
constexpr int in_suit = above_traded + 3;
constexpr int near_lateness = in_suit + 6 * spot_inputs;
constexpr int near_traded = near_lateness + 2 * 3;
constexpr int near_mates = near_traded + 2;
constexpr int near_taken = near_mates + 2 * 2;
// Those of its rank.
constexpr int in_rank = near_taken + 2 * 4;
constexpr int mate_lateness = in_rank + 2 * spot_inputs;
constexpr int mate_traded = mate_lateness + 3;
constexpr int mate_runs = mate_traded + 1;
// And those that are near in rank, of other suits.
constexpr int diagonal = mate_runs + 3;
constexpr int far_diagonal = diagonal + 2 * spot_inputs;
static_assert(far_diagonal + 2 <= close_input_count);
}  // namespace close_input

}  // namespace

class CloseReading::Describer {
 public:
  Describer(const CloseReading& reading, Card card, InputList& inputs)
      : reading_(reading), card_(card), inputs_(inputs) {}

  void describe() {
    describe_card();
    for (int slot = close_input::in_suit; const int step : {-3, -2, -1, 1, 2, 3}) {
      add_spot(slot, spot(card_, step));
      if (std::abs(step) < reach) describe_neighbour(step);
      slot += spot_inputs;
    }
    int mates_held = 0;
    int pairs_held = 0;
    for (const Card mate : CardSet::of_rank(card_.rank()) - card_) {
      describe_mate(mate);
      pairs_held += times(mates_held, spot(mate).held);
      mates_held += spot(mate).held;
    }
    add(close_input::melds, 2 * pairs_held);
    for (int slot = close_input::melds;
         const auto& [one, two] : {std::pair{-2, -1}, {-1, 1}, {1, 2}}) {
      add(++slot, 3 * times(spot(card_, one).held, spot(card_, two).held));
    }
  }

 private:
  const Spot& spot(Card card, int step = 0) const {
    return reading_.spots_[reach + card.index() + step];
  }

  /// From 0 to 2 for a place that comes of a dealing.
  static unsigned dealing_of(const Spot& spot) {
    return static_cast<unsigned>(spot.place) - static_cast<unsigned>(Place::theirs);
  }

  void add(unsigned index, int value = unit) {
    inputs_.push_back({static_cast<std::uint16_t>(index),
                       static_cast<std::int16_t>(std::clamp(value, 0, 4 * unit - 1))});
  }

  void add_spot(int first, const Spot& spot) {
    add(first + static_cast<int>(spot.place));
    if (dealing_of(spot) < 3) add(first + 8 + dealing_of(spot), spot.lately);
    if (spot.place != Place::unseen) return;
    add(first + 11, 2 * spot.loose);
    add(first + 12, 2 * (spot.held - spot.loose));
  }

  void describe_card() {
    const Spot& own = spot(card_);
    const bool is_unseen = own.place == Place::unseen;
    add(close_input::rank + card_.rank() - 1);
    add_spot(close_input::itself, own);
    for (int at = is_unseen ? 0 : unseen_beliefs, left = 3; left > 0; ++at, --left) {
      const int odds = log_odds((reading_.rough_.*close_beliefs[at])[card_.index()]);
      add(close_input::odds + at, odds + 7 * sum_unit);
    }
    add(close_input::room + own.runs + 4 * std::clamp(own.mates - (is_unseen ? 2 : 1), 0, 2));
    for (int slot = close_input::above_thrown + 3; const Dealing& thrown : reading_.last_thrown_) {
      const int above = card_.rank() - thrown.card.rank();
      add(slot + std::clamp(above, -3, 3));
      if (thrown.follows_take) add(close_input::above_traded + 1 + std::clamp(above, -1, 1));
      slot += 7;
    }
  }

  /// The card so many ranks away in this suit, and the others of its rank.
  void describe_neighbour(int step) {
    const Spot& near = spot(card_, step);
    if (near.place == Place::off_board) return;
    const int far = std::abs(step) - 1;
    const int above = step > 0 ? 1 : 0;
    int mates_held = 0;
    for (const Card mate : CardSet::of_rank(card_.rank()) - card_) {
      mates_held += spot(mate, step).held;
      if (far == 0) add_spot(close_input::diagonal + above * spot_inputs, spot(mate, step));
    }
    if (far == 1) add(close_input::far_diagonal + above, mates_held);

    const unsigned dealing = dealing_of(near);
    if (dealing >= 3) return;
    add(close_input::near_lateness + 3 * far + dealing, near.lateness);
    if (near.follows_take) add(close_input::near_traded + far);
    if (near.place == Place::theirs) {
      // If it cannot be in a set, it was taken for a run.
      add(close_input::near_taken + 4 * far + std::max(near.mates - 2, 0));
      add(close_input::near_taken + 4 * far + 3, mates_held);
    } else {
      add(close_input::near_mates + 2 * far + dealing - 1, near.mates * near.lately / 2);
    }
  }

  void describe_mate(Card card) {
    const Spot& mate = spot(card);
    add_spot(close_input::in_rank + (mate.runs == 0 ? 0 : spot_inputs), mate);
    const int beside_held = spot(card, -1).held + spot(card, 1).held;
    if (mate.place == Place::unseen) add(close_input::mate_runs, times(mate.held, beside_held));
    if (dealing_of(mate) >= 3) return;
    add(close_input::mate_lateness + dealing_of(mate), mate.lateness);
    if (mate.follows_take) add(close_input::mate_traded);
    if (mate.place == Place::theirs) {
      add(close_input::mate_runs + 1, beside_held);
    } else {
      add(close_input::mate_runs + 2, mate.lately * mate.runs / 2);
    }
  }

  const CloseReading& reading_;
  Card card_;
  InputList& inputs_;
};

CloseReading::CloseReading(const View& view, const Belief& rough, Needs needs)
    : rough_(rough), unseen_(view.unseen()) {
  const Table& table = view.table;
  const CardSet own = (view.hand + (view.drawn ? Card() : view.upcard())) & CardSet::deck();
  cards_ = own | (completing(own, view.aces()) & unseen_);

  const CardSet theirs = view.opponent_known();
  const CardSet open = unseen_ | theirs;
  for (int rank = ace; rank <= king; ++rank) {
    const auto mates = static_cast<std::uint8_t>((CardSet::of_rank(rank) & open).size());
    for (const Card card : CardSet::of_rank(rank)) {
      spot(card) = {.place = unseen_.contains(card) ? Place::unseen : Place::buried,
                    .runs = static_cast<std::uint8_t>(runs_of_three(card, open)),
                    .mates = mates,
                    .held = theirs.contains(card) ? std::int16_t{unit} : rough.held[card.index()],
                    .loose = rough.loose[card.index()]};
    }
  }
  for (const Card card : view.hand) spot(card).place = Place::mine;
  for (const Card card : table.known[view.seat] - table.taken) spot(card).place = Place::shown;
  for (const Card card : theirs) spot(card).place = Place::theirs;
  for (const Dealing& dealing : opponent_dealings(view)) {
    if (dealing.kind == Dealing::Kind::thrown && last_thrown_.size() < last_thrown_.capacity()) {
      shared_.add_between(close_input::last_thrown + 4 * static_cast<int>(last_thrown_.size()), 4,
                          dealing.card.rank() - 1, 4);
      last_thrown_.push_back(dealing);
    }
    if (!dealing.is_last_word) continue;
    Spot& met = spot(dealing.card);
    met.place = Place(static_cast<int>(Place::theirs) + static_cast<int>(dealing.kind));
    met.follows_take = dealing.follows_take;
    met.lately = dealing.lately;
    met.lateness = std::min<int>(dealing.event, 48) * unit / 16;
  }

  shared_.add_between(close_input::turns, 6, table.turns, 6);
  shared_.add_between(close_input::stock, 6, table.stock_size, 6);
  shared_.add(close_input::known + std::min(theirs.size(), 5));
  for (int at = close_input::progress; const int chance : rough.progress) shared_.add(at++, chance);
  needs.add_inputs(close_input::needs, shared_);
  int excess = (theirs.size() - hand_size) * unit;
  for (const Card card : unseen_) excess += rough.held[card.index()];
  shared_.add(close_input::miscount + (excess < 0 ? 1 : 0), 2 * std::abs(excess));
}

InputList CloseReading::inputs(Card card) const {
  InputList inputs;
  Describer(*this, card, inputs).describe();
  return inputs;
}

Belief CloseReading::corrected(const Network& network) const {
  const Network::Sums started = network.start(shared_);
  Belief belief = rough_;
  for (const Card card : cards_) {
    const Network::Sums outputs = network.finish(started, inputs(card));
    const bool is_unseen = unseen_.contains(card);
    const int end = is_unseen ? unseen_beliefs : close_beliefs.size();
    for (int at = is_unseen ? 0 : unseen_beliefs; at < end; ++at) {
      std::int16_t& chance = (belief.*close_beliefs[at])[card.index()];
      chance = logistic(log_odds(chance) + outputs[at]);
    }
  }
  return belief;
}

}  // namespace upcard::gin

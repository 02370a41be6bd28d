#include "upcard/gin/champion/hand_shape.h"

namespace upcard::gin {
namespace {

constexpr int queue_length = 4;
constexpr int queued_inputs = 10;

namespace shape_input {
constexpr int queue = value_input_counts[1];
constexpr int idle_count = queue + queue_length * queued_inputs;
constexpr int idle_points = idle_count + 9;
constexpr int outs = idle_points + 1;
constexpr int loose_partners = outs + 4 * 7;
constexpr int meld_growth = loose_partners + rank_bands;
constexpr int meld_layoffs = meld_growth + 4 * 3;
constexpr int meld_fed = meld_layoffs + 1;
constexpr int offered_partners = meld_fed + 2;
constexpr int offered_harm = offered_partners + rank_bands;
static_assert(offered_harm + 4 <= value_input_count);
}  // namespace shape_input

/// How many of the opponent's loose cards the card would make a pair with.
int partners(const Belief& belief, Card card) {
  int sum = 0;
  for (const Card near : beside({card}) | CardSet::of_rank(card.rank())) {
    sum += belief.loose[near.index()];
  }
  return sum;
}

/// The loose cards, and in detail those that are likeliest to be thrown next.
void add_queue(const Belief& belief, CardSet loose, const Outs& outs, Inputs& inputs) {
  boost::container::static_vector<int, hand_size> queue;  // Each is a worth, and then an index.
  CardSet idle;
  for (const Card card : loose) {
    const int at = card.index();
    const int worth = 6 * outs.by_card[at] + 2 * belief.hope[at] + (king - card.rank()) * unit / 2;
    queue.push_back(64 * worth + at);
    if (outs.by_card[at] < unit / 8) idle += card;
    inputs.add(shape_input::loose_partners + rank_band(card), partners(belief, card) / 2);
  }
  inputs.add(shape_input::idle_count + std::min(idle.size(), 8));
  inputs.add(shape_input::idle_points, points(idle) * unit / 24);

  std::ranges::sort(queue);
  for (int place = 0; place < std::min<int>(queue_length, queue.size()); ++place) {
    const int at = queue[place] % 64;
    int slot = shape_input::queue + place * queued_inputs;
    inputs.add_between(slot, 4, Card::from_index(at).rank() - 1, 4);
    slot += 4;
    for (const int value :
         {outs.by_card[at], int{belief.hope[at]}, 3 * belief.wanted[at], 3 * belief.lays_off[at],
          4 * belief.gives_knock[at], 8 * belief.harm[at]}) {
      inputs.add(slot++, value);
    }
  }
}

void add_meld(const View& view, const Belief& belief, CardSet meld, Inputs& inputs) {
  const CardSet extending = completing(meld, view.aces());
  const int chance = belief.draw_chance(extending);
  const int kind = (is_set(meld) ? 0 : 2) + (meld.size() > 3 ? 1 : 0);
  inputs.add_between(shape_input::meld_growth + 3 * kind, 3, chance, unit / 3);
  const bool is_shown = meld.intersects(view.table.known[view.seat] | view.table.in_pile);
  const int fed = shape_input::meld_fed + (is_shown ? 1 : 0);
  inputs.add(fed, chance);
  for (const Card card : extending) {
    inputs.add(shape_input::meld_layoffs, belief.loose[card.index()] * points(card) / 4);
    inputs.add(fed, 3 * belief.freed[card.index()]);
  }
}

}  // namespace

void add_shape_inputs(const View& view, const Belief& belief, const Prospect& prospect,
                      const Outs& outs, Inputs& inputs) {
  const Melds melds = best_melds(prospect.hand, view.aces());
  add_queue(belief, prospect.hand - cards_of(melds), outs, inputs);
  for (const CardSet meld : melds) add_meld(view, belief, meld, inputs);
  inputs.add_between(shape_input::outs, 7, outs.melding, unit / 2);
  inputs.add_between(shape_input::outs + 7, 7, outs.extending, unit / 3);
  inputs.add_between(shape_input::outs + 14, 7, outs.ginning, unit / 3);
  inputs.add_between(shape_input::outs + 21, 7, outs.knocking, unit / 3);

  const Card card = prospect.offered;
  if (!card) return;
  const int wanted = belief.wanted[card.index()];
  inputs.add(shape_input::offered_partners + rank_band(card), partners(belief, card));
  inputs.add(shape_input::offered_harm, 8 * belief.harm[card.index()]);
  inputs.add(shape_input::offered_harm + 1, 4 * belief.gives_knock[card.index()]);
  // While they have four loose cards at most, or 32 deadwood.
  static_assert(loose_marks.back() == 4 && deadwood_marks[8] == 32);
  inputs.add(shape_input::offered_harm + 2, 4 * times(wanted, belief.progress.back()));
  inputs.add(shape_input::offered_harm + 3, 4 * times(wanted, belief.progress[8]));
}

}  // namespace upcard::gin

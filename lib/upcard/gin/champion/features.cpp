#include "upcard/gin/champion/features.h"

#include "upcard/gin/champion/hand_shape.h"

namespace upcard::gin {
namespace {

constexpr int deadwood_inputs = 24;
constexpr int need_inputs = 12;

/// Where each group of inputs begins.
namespace value_input {
// The situation.
constexpr int stock = 0;
constexpr int stock_level = stock + full_stock + 1;
constexpr int their_known = stock_level + 1;
constexpr int progress = their_known + 6;
constexpr int own_need = progress + progress_size;
constexpr int other_need = own_need + need_inputs;
constexpr int habits = other_need + need_inputs;
constexpr int limit = habits + Habits::input_count;
constexpr int no_layoffs = limit + 3;
// The hand.
constexpr int kind = no_layoffs + 1;
constexpr int deadwood = kind + 4;
constexpr int less_one = deadwood + deadwood_inputs;
constexpr int less_two = less_one + deadwood_inputs;
constexpr int loose_count = less_two + deadwood_inputs;
constexpr int may_knock = loose_count + hand_size + 1;
constexpr int meld_count = may_knock + 1;
constexpr int shown = meld_count + 4;
// Its unmelded cards.
constexpr int loose_card = shown + 2;
constexpr int loose_wanted = loose_card + 4 * king;
constexpr int loose_hope = loose_wanted + 2 * rank_bands;
constexpr int loose_lays_off = loose_hope + rank_bands;
constexpr int safest = loose_lays_off + rank_bands;
constexpr int highest_wanted = safest + 1;
// The cards that would meld.
constexpr int out_gain = highest_wanted + 1;
constexpr int out_deadwood = out_gain + 4 * hand_size;
constexpr int out_fall = out_deadwood + 12;
constexpr int out_follow = out_fall + 1;
constexpr int out_held = out_follow + hand_size;
constexpr int out_look = out_held + 3 * rank_bands;
constexpr int next_pairs = out_look + 3 * 6;
// The card offered.
constexpr int offered = next_pairs + 3;
constexpr int offered_wanted = offered + king;
constexpr int offered_lays_off = offered_wanted + rank_bands;
// A knock.
constexpr int knock_deadwood = offered_lays_off + 1;
constexpr int knock_layoffs = knock_deadwood + deadwood_inputs;
static_assert(knock_layoffs + 3 * rank_bands <= value_input_counts[0]);
// The rules' prizes.
constexpr int gin_bonus = value_input_counts[0];
constexpr int undercut_bonus = gin_bonus + 5;
constexpr int tie_to_knocker = undercut_bonus + 4;
// Undercuts, and the low cards that bring a knock.
constexpr int defence = tie_to_knocker + 1;
constexpr int undercut = defence + defence_marks.size();
constexpr int low_knock = undercut + 2;
constexpr int low_fall = low_knock + 2;
// What the opponent will throw, and must not be thrown.
constexpr int freed_gain = low_fall + 2;
constexpr int freed_knock = freed_gain + 4 * 7;
constexpr int loose_freed = freed_knock + 3;
constexpr int gives_gin = loose_freed + rank_bands;
constexpr int end = gives_gin + 3;
static_assert(end <= value_input_counts[1] && value_input_count <= max_inputs);
}  // namespace value_input

/// One input for the amount itself, one for each point up to 11, and then one for every eight.
void add_deadwood(Inputs& inputs, int first, int amount) {
  inputs.add(first, amount * unit / 32);
  if (amount < 12) {
    inputs.add(first + 1 + amount);
  } else {
    inputs.add_between(first + 13, deadwood_inputs - 13, amount - 12, 8);
  }
}

void add_need(Inputs& inputs, int first, int need) {
  if (need < 30) {
    inputs.add_between(first, 6, need, 6);
  } else {
    inputs.add_between(first + 5, need_inputs - 5, need - 30, 15);
  }
}

Card highest_card(CardSet cards) {
  Card highest;
  for (const Card card : cards) highest = card.rank() > highest.rank() ? card : highest;
  return highest;
}

/// The chance that a knock with this deadwood would be undercut or tied.
int undercut_chance(const Belief& belief, int deadwood) {
  if (deadwood >= defence_marks.back()) return belief.defence.back();
  const auto above = std::ranges::upper_bound(defence_marks, deadwood) - defence_marks.begin();
  const int rise = belief.defence[above] - belief.defence[above - 1];
  const int low = defence_marks[above - 1];
  return belief.defence[above - 1] + rise * (deadwood - low) / (defence_marks[above] - low);
}

class HandDescriber {
 public:
  HandDescriber(const View& view, const Belief& belief, const Prospect& prospect, Inputs& inputs)
      : view_(view),
        belief_(belief),
        inputs_(inputs),
        hand_(prospect.hand),
        loose_(unmelded(hand_, view.aces())),
        unseen_(view.unseen()),
        shown_(hand_ & (view.table.known[view.seat] | view.table.in_pile)),
        pile_((view.table.in_pile + prospect.offered) - hand_) {}

  const Outs& describe() {
    const int total = points(loose_);
    const Card highest = highest_card(loose_);
    add_deadwood(inputs_, value_input::deadwood, total);
    add_deadwood(inputs_, value_input::less_one, total - points(highest));
    add_deadwood(inputs_, value_input::less_two,
                 total - points(highest) - points(highest_card(loose_ - highest)));
    inputs_.add(value_input::loose_count + loose_.size());
    if (total <= view_.table.knock_limit) {
      inputs_.add(value_input::may_knock);
      inputs_.add(value_input::undercut, 2 * undercut_chance(belief_, total));
    }
    inputs_.add(value_input::meld_count + static_cast<int>(best_melds(hand_, view_.aces()).size()));
    inputs_.add(value_input::shown, shown_.size() * unit / 2);
    inputs_.add(value_input::shown + 1, (shown_ & loose_).size() * unit);
    inputs_.add(value_input::highest_wanted, 2 * belief_.wanted[highest.index()]);

    for (const Card out : completing(hand_, view_.aces()) & unseen_) describe_out(out);
    describe_loose_cards();
    describe_low_draws(total, points(highest));
    return outs_;
  }

 private:
  int draw_chance(CardSet cards) const { return belief_.draw_chance(cards); }

  /// What drawing the card and making the best discard would lead to.
  void describe_out(Card out) {
    const AceRule aces = view_.aces();
    CardSet kept = hand_ + out;
    CardSet loose = unmelded(kept, aces);
    if (loose.size() > 3) {
      kept -= highest_card(loose);
      loose &= kept;
    } else {
      kept -= *best_discards(kept, kept, aces).cards.begin();
      loose = unmelded(kept, aces);
    }

    const int chance = draw_chance({out});
    const int left = std::min(loose.size(), hand_size - 1);
    const int gain = std::clamp(loose_.size() - loose.size(), 0, 3);
    inputs_.add(value_input::out_gain + 4 * left + gain, chance);
    if (loose.contains(out) || !kept.contains(out)) return;

    const int freed = 3 * belief_.freed[out.index()];
    inputs_.add(value_input::freed_gain + 4 * std::min(left, 6) + gain, freed);
    for (const Card card : (loose_ & kept) - loose) {
      outs_.by_card[card.index()] += chance;
      inputs_.add(value_input::loose_freed + rank_band(card), freed / 2);
    }
    const int after = points(loose);
    (gain >= 2 ? outs_.melding : outs_.extending) += chance;
    if (after == 0) outs_.ginning += chance + freed / 2;
    if (after > 0 && after <= view_.table.knock_limit) outs_.knocking += chance;
    if (after <= 10) {
      inputs_.add(value_input::freed_knock + (after + 4) / 5, freed);
      inputs_.add(value_input::out_deadwood + (after + 2) / 3, chance);
    } else {
      inputs_.add_between(value_input::out_deadwood + 5, 7, after - 11, 8, chance);
    }
    inputs_.add(value_input::out_fall, chance * std::max(points(loose_) - after, 0) / 32);
    const CardSet following = completing(kept - loose, aces) | completing(loose, aces);
    inputs_.add(value_input::out_follow + left, times(chance, draw_chance(following)) / 2);

    // Whether the opponent holds the card, and whether it would look safe to throw.
    const int use = left == 0 ? 0 : std::clamp(gain, 1, 2);
    const int spare = belief_.loose[out.index()];
    inputs_.add(value_input::out_held + use * rank_bands + rank_band(out), 2 * spare);
    const CardSet rank = CardSet::of_rank(out.rank());
    const bool warned = shown_.intersects(rank | beside({out}) | beside(beside({out})));
    const int lures = (pile_.intersects(rank) ? 1 : 0) + (pile_.intersects(beside({out})) ? 1 : 0);
    inputs_.add(value_input::out_look + 6 * use + (warned ? 3 : 0) + lures, spare + chance / 2);
  }

  /// The draws that meld with nothing, and take the place of the highest loose card.
  void describe_low_draws(int total, int highest) {
    for (int rank = ace; rank < highest; ++rank) {
      const int chance = draw_chance(CardSet::of_rank(rank));
      const int after = total - highest + rank;
      const bool knocks = after <= view_.table.knock_limit;
      if (knocks) inputs_.add(value_input::low_knock + (after <= 4 ? 0 : 1), chance / 2);
      inputs_.add(value_input::low_fall + (knocks ? 0 : 1), chance * (highest - rank) / 24);
    }
  }

  void describe_loose_cards() {
    int safest = unit;
    int least_gin = unit;
    for (const Card card : loose_) {
      const int chance = outs_.by_card[card.index()];
      const int wanted = belief_.wanted[card.index()];
      const int band = rank_band(card);
      inputs_.add_between(value_input::loose_card + 4 * (card.rank() - 1), 4, chance, unit / 2);
      inputs_.add(value_input::loose_wanted + 2 * band + (chance > 0 ? 1 : 0), wanted);
      inputs_.add(value_input::loose_hope + band, belief_.hope[card.index()]);
      inputs_.add(value_input::loose_lays_off + band, 2 * belief_.lays_off[card.index()]);
      inputs_.add(value_input::gives_gin, 2 * belief_.gives_gin[card.index()]);
      safest = std::min(safest, wanted);
      least_gin = std::min<int>(least_gin, belief_.gives_gin[card.index()]);
    }
    if (!loose_.empty()) inputs_.add(value_input::gives_gin + 1, 4 * least_gin);
    inputs_.add(value_input::safest, 2 * safest);
    const CardSet extending = completing(hand_ - loose_, view_.aces());
    const CardSet pairing = completing(loose_, view_.aces());
    inputs_.add(value_input::next_pairs, draw_chance(extending));
    inputs_.add(value_input::next_pairs + 1, draw_chance(pairing) / 2);
    inputs_.add(value_input::next_pairs + 2,
                draw_chance(beside(extending & unseen_ & beside(hand_ - loose_))));
  }

  const View& view_;
  const Belief& belief_;
  Inputs& inputs_;
  CardSet hand_;
  CardSet loose_;
  CardSet unseen_;
  CardSet shown_;  ///< The cards of the hand that the opponent has seen.
  CardSet pile_;
  Outs outs_;
};

void describe_knock(const View& view, const Belief& belief, const Prospect& knock, Inputs& inputs) {
  const int left = points(knock.hand - cards_of(knock.melds));
  add_deadwood(inputs, value_input::knock_deadwood, left);
  if (left > 0) inputs.add(value_input::undercut + 1, 2 * undercut_chance(belief, left));
  if (view.rules().layoffs == LayoffRule::none) return;

  const CardSet known_loose = unmelded(view.opponent_known(), view.aces());
  for (const CardSet meld : knock.melds) {
    for (const Card card : completing(meld, view.aces())) {
      const int first = value_input::knock_layoffs + 3 * rank_band(card);
      inputs.add(first, 3 * belief.loose[card.index()]);
      inputs.add(first + 1, belief.held[card.index()]);
      if (known_loose.contains(card)) inputs.add(first + 2);
    }
  }
}

}  // namespace

Inputs situation_inputs(const View& view, const Belief& belief, const Habits& habits, Needs needs) {
  const Table& table = view.table;
  Inputs inputs;
  inputs.add(value_input::stock + table.stock_size);
  inputs.add(value_input::stock_level, table.stock_size * unit / 16);
  inputs.add(value_input::their_known + std::min(view.opponent_known().size(), 5));
  for (int mark = 0; mark < progress_size; ++mark) {
    inputs.add(value_input::progress + mark, belief.progress[mark]);
  }
  add_need(inputs, value_input::own_need, needs.own);
  add_need(inputs, value_input::other_need, needs.other);
  habits.add_inputs(value_input::habits, inputs);
  if (table.knock_limit < 10) inputs.add_between(value_input::limit, 3, table.knock_limit, 5);
  if (table.rules.layoffs == LayoffRule::none) inputs.add(value_input::no_layoffs);
  inputs.add_between(value_input::gin_bonus, 5, table.rules.gin_bonus, 25);
  inputs.add_between(value_input::undercut_bonus, 4, table.rules.undercut_bonus, 25);
  if (table.rules.tie == TieRule::knocker) inputs.add(value_input::tie_to_knocker);
  for (int at = value_input::defence; const int chance : belief.defence) inputs.add(at++, chance);
  return inputs;
}

Inputs prospect_inputs(const View& view, const Belief& belief, const Prospect& prospect,
                       int version) {
  Inputs inputs;
  inputs.add(value_input::kind + static_cast<int>(prospect.kind));
  if (prospect.kind == Prospect::Kind::knocked) {
    describe_knock(view, belief, prospect, inputs);
    return inputs;
  }
  HandDescriber describer(view, belief, prospect, inputs);
  const Outs& outs = describer.describe();
  if (version >= 3) add_shape_inputs(view, belief, prospect, outs, inputs);
  if (const Card card = prospect.offered) {
    inputs.add(value_input::offered + card.rank() - 1, unit / 2);
    inputs.add(value_input::offered_wanted + rank_band(card), 2 * belief.wanted[card.index()]);
    inputs.add(value_input::offered_lays_off, 2 * belief.lays_off[card.index()]);
    inputs.add(value_input::gives_gin + 2, 4 * belief.gives_gin[card.index()]);
  }
  return inputs;
}

}  // namespace upcard::gin

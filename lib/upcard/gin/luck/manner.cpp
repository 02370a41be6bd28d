#include "upcard/gin/luck/manner.h"

#include <functional>

#include "upcard/gin/bots/tactics.h"
#include "upcard/gin/champion/runs.h"

namespace upcard::gin {
namespace {

/// A way to choose among loose cards: by their points, less what is lost with each.
struct Taste {
  int out_worth;        ///< Of each unseen card that would meld, in points.
  bool is_wary;         ///< It minds the melds that the card could make, and is hard to foresee.
  bool keeps_an_order;  ///< Among equals it throws the lowest rank, then suit, and not any.
};

/// The wary one is fitted to the champion, whose discard it names six times in ten.
constexpr std::array<Taste, 5> tastes{
    {{6, true, false}, {0, false, false}, {0, false, true}, {2, false, true}, {3, false, true}}};

/// A score's lowest bits order equals.
constexpr int per_point = 64;

struct Scored {
  int score;
  Card card;
};

using Ranking = boost::container::static_vector<Scored, hand_size + 1>;

int danger(Card card, CardSet live) {
  const int mates = (live & CardSet::of_rank(card.rank())).size();
  return runs_of_three(card, live) + mates * (mates - 1);
}

Ranking ranked(const Taste& taste, CardSet hand, CardSet loose, CardSet choices, CardSet live,
               AceRule aces) {
  const CardSet useful = taste.out_worth == 0 ? CardSet() : live - completing(hand - loose, aces);
  Ranking ranking;
  for (const Card card : choices) {
    const int outs = (completing(loose - card, aces) & useful).size();
    const int score =
        points(card) + taste.out_worth * outs - (taste.is_wary ? danger(card, live) : 0);
    const int order = 4 * card.rank() + static_cast<int>(card.suit());
    ranking.push_back({per_point * (score + 10) + per_point - 1 - order, card});
  }
  std::ranges::sort(ranking, std::greater(), &Scored::score);
  return ranking;
}

LikelyDiscards likely_by(const Taste& taste, CardSet hand, CardSet choices, CardSet live,
                         AceRule aces) {
  const CardSet loose = unmelded(hand, aces);
  const Ranking ranking = ranked(taste, hand, loose, loose & choices, live, aces);
  if (ranking.empty()) return {{*best_discards(hand, choices, aces).cards.begin(), unit}};
  if (taste.keeps_an_order) return {{ranking.front().card, unit}};

  LikelyDiscards likely;
  int total = 0;
  for (const auto& [score, card] : ranking) {
    const int gap = ranking.front().score / per_point - score / per_point;
    if (gap > (taste.is_wary ? 5 : 0) || likely.size() == likely.capacity()) break;
    likely.push_back({card, falling_exp(gap * sum_unit * 3 / 10)});
    total += likely.back().chance;
  }
  int left = unit;
  for (LikelyDiscard& each : likely) {
    each.chance = each.chance * unit / total;
    left -= each.chance;
  }
  likely.front().chance += left;
  return likely;
}

int stage_of(const Table& table) { return table.turns < 8 ? 0 : 1; }

}  // namespace

void Manner::watch(const View& view, const Action& action) {
  if (const auto* discard = std::get_if<Discard>(&action)) {
    watch_discard(view, *discard);
  } else if (view.table.phase != Phase::defend &&
             !would_meld(view.hand, view.upcard(), view.aces()) && upcard_lowers_deadwood(view)) {
    low_takes_.add(action == Action(Draw::upcard) || action == Action(Offer::take));
  }
}

void Manner::watch_discard(const View& view, const Discard& discard) {
  const int least = best_discards(view.hand, view.discardable(), view.aces()).deadwood;
  if (least > 0 && least <= view.table.knock_limit)
    knocks_[stage_of(view.table)].add(discard.knock);
  if (discard.knock) return;
  for (int taste = 0; taste < taste_count; ++taste) {
    for (const auto& [card, chance] :
         likely_by(tastes[taste], view.hand, view.discardable(), view.unseen(), view.aces())) {
      errors_[taste] += times(chance, chance) - (card == discard.card ? 2 * chance : 0);
    }
  }
  taste_ = static_cast<int>(std::ranges::min_element(errors_) - errors_.begin());
  ++discards_seen_;
}

bool Manner::takes(CardSet hand, Card upcard, AceRule aces) const {
  return (low_takes_.did > low_takes_.did_not || would_meld(hand, upcard, aces)) &&
         best_discards(hand + upcard, hand, aces).deadwood < deadwood(hand, aces);
}

LikelyDiscards Manner::discards(const Table& table, CardSet hand, Card taken, CardSet live) const {
  const Tally& knocks = knocks_[stage_of(table)];
  const BestDiscards best = best_discards(hand, hand - taken, table.rules.aces);
  if (best.deadwood <= (knocks.did >= knocks.did_not ? table.knock_limit : 0)) {
    return {{*best.cards.begin(), unit}};
  }
  return likely_by(tastes[taste_], hand, hand - taken, live, table.rules.aces);
}

DiscardQueue Manner::queue(CardSet hand, CardSet loose, CardSet live, AceRule aces) const {
  DiscardQueue queue;
  for (const Scored& each : ranked(tastes[taste_], hand, loose, loose, live, aces)) {
    queue.push_back(each.card);
  }
  return queue;
}

void Manner::add_inputs(int first, Inputs& inputs) const {
  inputs.add(first + taste_);
  inputs.add_between(first + 5, 4, discards_seen_, 4);
  inputs.add(first + 9, low_takes_.did > low_takes_.did_not ? unit : 0);
  for (int at = first + 10; const Tally& knocks : knocks_) {
    inputs.add(at + 3 * std::min(knocks.did, 2) + std::min((knocks.did_not + 1) / 2, 2));
    at += 9;
  }
}

}  // namespace upcard::gin

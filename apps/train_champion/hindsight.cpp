#include "hindsight.h"

#include "upcard/gin/champion/close_reading.h"

namespace upcard::gin {
namespace {

constexpr std::int16_t sure(bool truth) { return truth ? unit : 0; }

float as_target(int chance) { return static_cast<float>(chance) / unit; }

/// The opponent's next two discards.
CardSet freed_after(const View& view, const Table& ended) {
  CardSet freed;
  for (std::size_t at = view.table.history.size(); at < ended.history.size(); ++at) {
    const Event& event = ended.history[at];
    if (event.seat != view.seat && event.kind == Event::Kind::discard) freed += event.card;
    if (freed.size() == 2) break;
  }
  return freed;
}

/// What one who saw the other hand, and its next discards, would believe.
Belief true_belief(const View& view, CardSet other_hand, CardSet freed) {
  const AceRule aces = view.aces();
  const CardSet loose = unmelded(other_hand, aces);
  const CardSet laying_off = extending(other_hand, aces);
  const int limit = view.table.knock_limit;
  Belief truth;
  for (const Card card : view.unseen()) {
    truth.held[card.index()] = sure(other_hand.contains(card));
    truth.loose[card.index()] = sure(loose.contains(card));
    truth.freed[card.index()] = sure(freed.contains(card));
  }
  for (const Card card : (view.hand + view.upcard()) & CardSet::deck()) {
    const int at = card.index();
    const int melded = loose.size() + 1 - unmelded(other_hand + card, aces).size();
    const int left = best_discards(other_hand + card, other_hand, aces).deadwood;
    truth.wanted[at] = sure(melded > 0);
    truth.lays_off[at] = sure(laying_off.contains(card));
    truth.gives_gin[at] = sure(left == 0);
    truth.gives_knock[at] = sure(left <= limit && points(loose) > limit);
    if (melded > 0)
      truth.harm[at] = std::clamp(points(loose) - left + 3 * melded, 0, 40) * unit / 40;
  }
  auto* progress = truth.progress.begin();
  for (const int mark : deadwood_marks) *progress++ = sure(points(loose) <= mark);
  for (const int mark : loose_marks) *progress++ = sure(loose.size() <= mark);
  const int defended = points(loose - extending(view.hand, aces));
  std::ranges::transform(defence_marks, truth.defence.begin(),
                         [&](int mark) { return sure(defended <= mark); });
  return truth;
}

std::array<float, belief_output_count> suit_targets(const View& view, const Belief& truth,
                                                    Suit suit) {
  std::array<float, belief_output_count> targets{};
  targets.fill(-1);
  const auto teach = [&](int first, const Belief::ByCard& chances, CardSet cards) {
    for (const Card card : cards& CardSet::of_suit(suit)) {
      targets[first + card.rank() - 1] = as_target(chances[card.index()]);
    }
  };
  const CardSet own = view.hand + view.upcard();
  teach(belief_output::held, truth.held, view.unseen());
  teach(belief_output::loose, truth.loose, view.unseen());
  teach(belief_output::freed, truth.freed, view.unseen());
  teach(belief_output::wanted, truth.wanted, own);
  teach(belief_output::lays_off, truth.lays_off, own);
  teach(belief_output::gives_gin, truth.gives_gin, own);
  std::ranges::transform(truth.progress, &targets[belief_output::progress], as_target);
  std::ranges::transform(truth.defence, &targets[belief_output::defence], as_target);
  return targets;
}

void study_closely(const View& view, const Moment& moment, const Belief& truth, School& school) {
  const Belief rough = infer_belief(school.model.belief, view, moment.habits, moment.needs);
  const CloseReading reading(view, rough, moment.needs);
  const InputList shared = reading.shared_inputs().list();
  for (const Card card : reading.cards()) {
    std::array<float, close_output_count> targets{};
    std::array<float, close_output_count> odds{};
    targets.fill(-1);
    for (int at = 0; const auto chances : close_beliefs) {
      if ((at < unseen_beliefs) == view.unseen().contains(card)) {
        targets[at] = as_target((truth.*chances)[card.index()]);
        odds[at] = static_cast<float>(log_odds((rough.*chances)[card.index()])) / sum_unit;
      }
      ++at;
    }
    InputList inputs = reading.inputs(card);
    inputs.insert(inputs.end(), shared.begin(), shared.end());
    school.close.teach(inputs, targets, odds);
  }
}

}  // namespace

void study_in_hindsight(const Moment& moment, const Table& ended, Suit suit, bool closely,
                        School& school) {
  const View view{moment.table, moment.seat, moment.hand, moment.drawn};
  const Belief truth = true_belief(view, moment.other_hand, freed_after(view, ended));
  school.belief.teach(belief_inputs(view, moment.habits, moment.needs, suit).list(),
                      suit_targets(view, truth, suit));
  if (closely) study_closely(view, moment, truth, school);
}

}  // namespace upcard::gin

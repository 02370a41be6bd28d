#include "answers.h"

#include <numeric>

#include "upcard/gin/champion/endings.h"
#include "upcard/gin/luck/luck.h"

namespace upcard::gin {
namespace {

// From a regression of the champion's change in forecast on what was drawn.
constexpr float points_a_melded_card = 2.5F;
constexpr float points_a_deadwood_point = 0.25F;
constexpr float points_for_a_knock = 4;
constexpr float share_of_knocks_made = 0.55F;

}  // namespace

Chances as_chances(const Forecast& forecast) {
  Chances chances{};
  std::ranges::transform(forecast, chances.begin(),
                         [](int chance) { return static_cast<float>(chance) / certain; });
  return chances;
}

void Windfall::discount(const Chances& forecast, const ForecastPoints& worth,
                        Chances& followed) const {
  const float mean = std::transform_reduce(forecast.begin(), forecast.end(), worth.begin(), 0.0F);
  Chances tilt{};
  float variance = 100;  // So that a forecast that is nearly sure is hardly tilted.
  for (int at = 0; at < forecast_size; ++at) {
    tilt[at] = forecast[at] * (worth[at] - mean);
    variance += tilt[at] * (worth[at] - mean);
  }
  const float ended = std::reduce(endings.begin(), endings.end());
  for (int at = 0; at < forecast_size; ++at) {
    followed[at] -= endings[at] - ended * forecast[at] + points * tilt[at] / variance;
  }
}

void AnswerSheet::hand_dealt(const Referee& referee, const Deck& /*deck*/) {
  referee_ = &referee;
  windfalls_ = {};
}

void AnswerSheet::acted(const Referee& referee, Seat /*seat*/, const Action& /*action*/) {
  if (referee.table().history.back().kind != Event::Kind::stock) return;
  const Card drawn = referee.drawn();
  const CardSet pool = stock_of(referee) + drawn;
  for (const Card card : pool) {
    add_draw(hand(referee.to_move()) - drawn, card, (card == drawn ? 1 : 0) - 1.0F / pool.size());
  }
}

void AnswerSheet::add_draw(CardSet ten, Card card, float surprise) {
  const Table& table = referee_->table();
  const AceRule aces = table.rules.aces;
  const Seat drawer = table.to_move;
  const CardSet loose = unmelded(ten, aces);
  const BestDiscards best = best_discards(ten + card, ten + card, aces);
  const CardSet kept = ten + card - *best.cards.begin();
  const auto add_ending = [&](Seat seat, float weight) {
    const Showdown end = settle(kept, best_melds(kept, aces), hand(other(drawer)), table.rules);
    const Chances chances = as_chances(exact_ending(end, seat == drawer));
    for (int at = 0; at < forecast_size; ++at) windfalls_[seat].endings[at] += weight * chances[at];
  };
  if (best.deadwood == 0) {
    for (const Seat seat : {0, 1}) add_ending(seat, surprise);
    return;
  }
  const bool brings_knock = best.deadwood <= table.knock_limit && points(loose) > table.knock_limit;
  if (brings_knock) add_ending(other(drawer), surprise * share_of_knocks_made);
  windfalls_[drawer].points +=
      surprise * (points_a_melded_card * std::max(loose.size() - unmelded(kept, aces).size(), 0) +
                  points_a_deadwood_point * (points(loose) - best.deadwood) +
                  (brings_knock ? points_for_a_knock : 0));
}

}  // namespace upcard::gin

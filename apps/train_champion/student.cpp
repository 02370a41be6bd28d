#include "student.h"

#include <cmath>

#include "upcard/gin/champion/endings.h"

namespace upcard::gin {
namespace {

/// The scale of the noise on each choice's worth, in points.
constexpr double exploration = 0.2;
/// The λ of temporal-difference learning.
constexpr float trace = 0.35F;

Chances relative_worths(const Stakes& stakes) {
  Chances worths{};
  std::ranges::transform(stakes.worths(), worths.begin(), [&](int worth) {
    const auto gain = static_cast<float>(worth - stakes.worth_of_points(0));
    return std::clamp(gain / stakes.point_worth() / 30, -4.0F, 4.0F);
  });
  return worths;
}

}  // namespace

void Student::begin_hand(const View& view) {
  if (view.table.standing.hand == 0) habits_ = {};
  steps_.clear();
  moments_.clear();
}

Offer Student::offer(const View& view) {
  return upcard_tempts(view) || curious() ? std::get<Offer>(choose(view)) : Offer::pass;
}

Draw Student::draw(const View& view) {
  return upcard_tempts(view) || curious() ? std::get<Draw>(choose(view)) : Draw::stock;
}

Discard Student::discard(const View& view) { return std::get<Discard>(choose(view)); }

Action Student::choose(const View& view) {
  const Judge judge(school_.model, view, habits_);
  const Choices choices = judge.choices(curious() ? Breadth::all : Breadth::plausible);
  const Choice& chosen = explore(choices, judge.stakes());
  if (random().below(2) == 0) {
    moments_.push_back({view.table, view.seat, view.hand, view.drawn, habits_, judge.needs(),
                        answers_.hand(other(view.seat))});
  }
  worths_ = relative_worths(judge.stakes());
  if (view.table.phase == Phase::discard) study_knock(view, judge, choices);

  const Windfall windfall = answers_.take_windfall(view.seat);
  if (!steps_.empty()) steps_.back().windfall = windfall;
  Step& step = steps_.emplace_back(
      Step{{}, as_chances(chosen.forecast), as_chances(best_choice(choices).forecast)});
  const bool takes = view.table.phase != Phase::discard && &chosen == &choices.back();
  if (!takes && chosen.prospect.kind != Prospect::Kind::knocked) {
    step.inputs = judge.inputs(chosen.prospect).list();
  }
  return chosen.action;
}

const Choice& Student::explore(const Choices& choices, const Stakes& stakes) {
  // Now and then the noise is large, so that a choice that is badly underrated still gets tried.
  const double scale = exploration * stakes.point_worth() * (random().below(16) == 0 ? 8 : 1);
  const Choice* best = &choices.front();
  double best_worth = -HUGE_VAL;
  for (const Choice& choice : choices) {
    const double worth = choice.worth - scale * std::log(1 - random().fraction());
    if (worth > best_worth) {
      best = &choice;
      best_worth = worth;
    }
  }
  return *best;
}

/// A knock's result is known without making it.
void Student::study_knock(const View& view, const Judge& judge, const Choices& choices) {
  const auto knocks = std::ranges::count_if(choices, [](const Choice& choice) {
    return choice.prospect.kind == Prospect::Kind::knocked;
  });
  if (knocks == 0) return;
  const Prospect& knock = choices[random().below(knocks)].prospect;  // Knocks are listed first.
  const Showdown end =
      settle(knock.hand, knock.melds, answers_.hand(other(view.seat)), view.rules());
  school_.value.teach(judge.inputs(knock).list(), as_chances(exact_ending(end, true)), worths_);
}

/// Each step learns what came after it: the best forecast of the next step, corrected by a share of
/// the surprise that followed the choice really made there. So exploring does not bias the values.
void Student::end_hand(const View& view, const HandResult& result) {
  habits_.learn(view, result);
  for (const Moment& moment : moments_) {
    const bool closely = random().below(4) == 0;
    study_in_hindsight(moment, view.table, pick(all_suits), closely, school_);
  }
  if (!steps_.empty()) steps_.back().windfall = answers_.take_windfall(view.seat);
  const ForecastPoints points = ending_points(view.rules());
  Chances targets = as_chances(exact_ending(result.showdown, result.knocker == view.seat));
  for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
    step->windfall.discount(step->chosen, points, targets);
    if (step->inputs) school_.value.teach(*step->inputs, targets, worths_);
    for (int at = 0; at < forecast_size; ++at) {
      targets[at] = step->best[at] + trace * (targets[at] - step->chosen[at]);
    }
  }
}

}  // namespace upcard::gin

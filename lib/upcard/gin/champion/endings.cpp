#include "upcard/gin/champion/endings.h"

#include <cstdlib>

namespace upcard::gin {
namespace {

struct Ending {
  Outcome outcome;
  bool is_won;
  int margin;  ///< Between the two deadwoods.
};

/// Those of one kind stand together, with rising margins.
constexpr auto ending_list = [] {
  std::array<Ending, forecast_size> all{};
  auto* next = all.begin();
  const auto add = [&](Outcome outcome, bool is_won, std::initializer_list<int> margins) {
    for (const int margin : margins) *next++ = {outcome, is_won, margin};
  };
  add(Outcome::knock, false, {1, 4, 8, 13, 20, 32, 70});
  add(Outcome::gin, false, {0, 6, 12, 22, 40, 75});
  add(Outcome::undercut, false, {0, 10});
  add(Outcome::dead, false, {0});
  add(Outcome::knock, true, {1, 4, 8, 13, 20, 32, 70});
  add(Outcome::gin, true, {0, 6, 12, 22, 40, 75});
  add(Outcome::undercut, true, {0, 3, 10});
  return all;
}();
static_assert(ending_list[dead_hand].outcome == Outcome::dead);

}  // namespace

ForecastPoints ending_points(const Rules& rules) {
  ForecastPoints points{};
  std::ranges::transform(ending_list, points.begin(), [&](const Ending& ending) {
    int bonus = ending.outcome == Outcome::gin ? rules.gin_bonus : 0;
    if (ending.outcome == Outcome::undercut) bonus = rules.undercut_bonus;
    return (ending.is_won ? 1 : -1) * (ending.margin + bonus);
  });
  return points;
}

Forecast exact_ending(const Showdown& end, bool as_knocker) {
  if (end.outcome == Outcome::dead) return exact_forecast(0);
  const bool is_won = as_knocker != (end.outcome == Outcome::undercut);
  const auto is_alike = [&](int at) {
    return at < forecast_size && ending_list[at].outcome == end.outcome &&
           ending_list[at].is_won == is_won;
  };
  const int margin = std::abs(end.defender_deadwood - end.knocker_deadwood);
  int low = 0;
  while (!is_alike(low) || (is_alike(low + 2) && ending_list[low + 1].margin < margin)) ++low;

  const int span = ending_list[low + 1].margin - ending_list[low].margin;
  Forecast forecast{};
  forecast[low + 1] = certain * std::clamp(margin - ending_list[low].margin, 0, span) / span;
  forecast[low] = certain - forecast[low + 1];
  return forecast;
}

}  // namespace upcard::gin

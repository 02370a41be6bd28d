#include "upcard/gin/luck/foresight.h"

namespace upcard::gin {
namespace {

/// Of upcards in a row.
constexpr int most_takes = 4;

}  // namespace

bool stands(const Race& race, const Table& table, const Manners& manners) {
  const Seat next = other(race.thrower);
  return deadwood(race.hands[race.thrower], table.rules.aces) <= table.knock_limit ||
         !manners[next].takes(race.hands[next], race.thrown, table.rules.aces);
}

Foresight::Foresight(const Network& network, const Table& table, const Manners& manners)
    : network_(network),
      table_(table),
      manners_(manners),
      started_{network.start(setting_inputs(table, manners, 0)),
               network.start(setting_inputs(table, manners, 1))} {}

Foresight::Endings Foresight::after_deal(const Race& race) const {
  const Seat dealer = race.thrower;
  Endings endings{};
  if (stands(race, table_, manners_) &&
      manners_[dealer].takes(race.hands[dealer], race.thrown, table_.rules.aces)) {
    add_turn(race, dealer, race.thrown, 1, unit, endings);
  } else {
    add_race(race, 0, unit, endings);
  }
  return endings;
}

Foresight::Endings Foresight::after_draw(const Race& race, Card card) const {
  Endings endings{};
  add_turn(race, table_.to_move, card, 0, unit, endings);
  return endings;
}

void Foresight::add_turn(Race race, Seat seat, Card card, int takes, int chance,
                         Endings& endings) const {
  const CardSet eleven = race.hands[seat] + card;
  race.stock -= card;
  race.thrower = seat;
  const Card taken = takes > 0 ? card : Card();
  for (const LikelyDiscard& likely :
       manners_[seat].discards(table_, eleven, taken, race.unseen_by(seat, table_))) {
    race.hands[seat] = eleven - likely.card;
    race.thrown = likely.card;
    add_race(race, takes, times(chance, likely.chance), endings);
  }
}

void Foresight::add_race(const Race& race, int takes, int chance, Endings& endings) const {
  if (takes < most_takes && !stands(race, table_, manners_)) {
    add_turn(race, other(race.thrower), race.thrown, takes + 1, chance, endings);
    return;
  }
  const Forecast forecast =
      forecast_from(network_.finish(started_[race.thrower], race_inputs(table_, manners_, race)));
  for (int at = 0; at < forecast_size; ++at) {
    endings[race.thrower][at] += static_cast<int>(std::int64_t{chance} * forecast[at] / unit);
  }
}

}  // namespace upcard::gin

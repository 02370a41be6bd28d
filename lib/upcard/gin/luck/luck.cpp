#include "upcard/gin/luck/luck.h"

#include <algorithm>
#include <functional>

#include "upcard/gin/champion/model.h"

namespace upcard::embedded {
std::string_view luck_weights();
}

namespace upcard::gin {
namespace {

constexpr std::string_view luck_header = "upcard.gin.luck/2\n";

/// Hands are larger for each seat that waits for gin.
const GameChances& chances_with(std::size_t share, int waiters) {
  static const auto all = [] {
    std::vector<GameChances> tables;
    tables.reserve(3 * hand_shares.size());
    for (const int large : {15, 50, 120}) {
      for (const int each : hand_shares) tables.emplace_back(each, large);
    }
    return tables;
  }();
  return all[waiters * hand_shares.size() + share];
}

Foresight::Endings operator+(Foresight::Endings sum, const Foresight::Endings& more) {
  for (const Seat seat : {0, 1})
    std::ranges::transform(sum[seat], more[seat], sum[seat].begin(), std::plus());
  return sum;
}

/// To the nearest, and alike on both sides of zero.
int in_parts(std::int64_t of_certain, int parts) {
  return static_cast<int>((of_certain * parts + (of_certain < 0 ? -certain : certain) / 2) /
                          certain);
}

}  // namespace

Luck Luck::mirrored() const {
  Luck other{.points = {points[1], points[0]}};
  std::transform(wins.rbegin(), wins.rend(), other.wins.begin(), std::negate());
  return other;
}

std::string luck_network_bytes(const Network& network) {
  return std::string(luck_header) + to_bytes(network);
}

const Network& built_in_luck_network() {
  static const Network network =
      network_from_bytes(embedded::luck_weights().substr(luck_header.size()), luck_input_count,
                         forecast_size)
          .value();
  return network;
}

CardSet stock_of(const Referee& referee) {
  return CardSet::deck() - referee.hand(0) - referee.hand(1) - referee.table().in_pile;
}

void MannerWatcher::hand_dealt(const Referee& referee, const Deck& /*deck*/) { before_ = referee; }

void MannerWatcher::acted(const Referee& referee, Seat seat, const Action& action) {
  manners_[seat].watch(before_->view(seat), action);
  before_ = referee;
}

// The swapped deal is as likely as the real one, so the mean of the two serves for all deals.
void LuckMeter::hand_dealt(const Referee& referee, const Deck& deck) {
  MannerWatcher::hand_dealt(referee, deck);
  const Table& table = referee.table();
  Race race{{referee.hand(0), referee.hand(1)},
            stock_of(referee),
            other(table.to_move),
            table.first_upcard};
  const Foresight foresight(network_, table, manners());
  const Foresight::Endings came = foresight.after_deal(race);
  std::swap(race.hands[0], race.hands[1]);
  add(table, came, came + foresight.after_deal(race), 2);
}

// After two passes, the seat that has drawn is not the one that acted.
void LuckMeter::acted(const Referee& referee, Seat seat, const Action& action) {
  MannerWatcher::acted(referee, seat, action);
  const Table& table = referee.table();
  if (table.history.back().kind != Event::Kind::stock) return;
  const Card drawn = referee.drawn();
  const Race race{
      {referee.hand(0) - drawn, referee.hand(1) - drawn}, stock_of(referee) + drawn, {}, {}};
  const Foresight foresight(network_, table, manners());
  Foresight::Endings came{};
  Foresight::Endings sum{};
  for (const Card card : race.stock) {
    const Foresight::Endings endings = foresight.after_draw(race, card);
    if (card == drawn) came = endings;
    sum = sum + endings;
  }
  add(table, came, sum, race.stock.size());
}

void LuckMeter::add(const Table& table, const Foresight::Endings& came,
                    const Foresight::Endings& sum, int count) {
  const auto waiters = static_cast<int>(std::ranges::count_if(manners(), &Manner::waits));
  const std::array needs{points_needed(table, 0), points_needed(table, 1)};
  for (const Seat thrower : {0, 1}) {
    for (int at = 0; at < forecast_size; ++at) {
      const std::int64_t change = (came[thrower][at] * count - sum[thrower][at]) / count;
      const Seat scorer = plain_points[at] > 0 ? thrower : other(thrower);
      const int scored = std::abs(plain_points[at]) * table.multiplier;
      points_[scorer] += change * scored;
      std::array left = needs;
      left[scorer] -= scored;
      for (std::size_t share = 0; share < wins_.size(); ++share) {
        wins_[share] += change * chances_with(share, waiters)(left[0], left[1]) / certain;
      }
    }
  }
}

Luck LuckMeter::luck() const {
  Luck luck;
  std::ranges::transform(wins_, luck.wins.begin(),
                         [](auto sum) { return in_parts(sum, Luck::per_win); });
  std::ranges::transform(points_, luck.points.begin(),
                         [](auto sum) { return in_parts(sum, Luck::per_point); });
  return luck;
}

}  // namespace upcard::gin

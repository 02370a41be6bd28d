#include "upcard/gin/luck/race.h"

#include "upcard/gin/bots/tactics.h"

namespace upcard::gin {
namespace {

/// What a card that melds would bring: gin, a knock, two more cards melded, or fewer.
constexpr int result_count = 4;

/// Where each group of one seat's inputs begins.
namespace runner_input {
constexpr int deadwood = 0;
constexpr int less_one = deadwood + 22;
constexpr int less_two = less_one + 12;
constexpr int loose = less_two + 12;
constexpr int knock = loose + hand_size + 1;
constexpr int queue = knock + 12;
constexpr int in_stock = queue + 3 * 4;
constexpr int after = in_stock + 3 * 2 * result_count;
constexpr int follow = after + 10;
constexpr int in_rival = follow + 8;
constexpr int totals = in_rival + 4 * 2 * result_count;
constexpr int low_knocks = totals + 6 * result_count;
constexpr int knock_gain = low_knocks + 6;
constexpr int pairs = knock_gain + 8;
constexpr int layoffs = pairs + 9;
constexpr int melds = layoffs + 2;
constexpr int left = melds + 2;
constexpr int end = left + 2 * 8;
}  // namespace runner_input

namespace race_input {
constexpr int thrower = 0;
constexpr int rival = thrower + runner_input::end;
constexpr int taken = rival + runner_input::end;
constexpr int manners = taken + 14;
constexpr int stock = manners + 2 * Manner::input_count;
constexpr int limit = stock + 9;
constexpr int is_deal = limit + 3;
constexpr int needs = is_deal + 1;
static_assert(needs + 12 <= luck_input_count);
}  // namespace race_input

/// One of the two hands.
struct Runner {
  Runner(const Table& table, const Manner& manner, const Race& race, Seat seat)
      : hand(race.hands[seat]),
        loose(unmelded(hand, table.rules.aces)),
        melding(completing(hand, table.rules.aces)),
        extending(completing(hand - loose, table.rules.aces)),
        queue(manner.queue(hand, loose, race.unseen_by(seat, table), table.rules.aces)) {
    for (int place = 0; const Card card : queue) places[card.index()] = place++;
  }

  /// Once it has laid off on the other's melds, roughly.
  int defence(const Runner& knocker) const { return points(loose - knocker.extending); }

  CardSet hand;
  CardSet loose;
  CardSet melding;  ///< The cards that would.
  CardSet extending;
  DiscardQueue queue;
  std::array<std::uint8_t, 64> places{};  ///< Of each loose card in the queue.
};

int dearest(CardSet cards) { return std::min<int>(std::bit_width(cards.ranks() >> 1), 10); }

class RunnerDescriber {
 public:
  RunnerDescriber(const Table& table, const Runner& own, const Runner& rival, CardSet stock,
                  int first, Inputs& inputs)
      : table_(table),
        own_(own),
        rival_(rival),
        stock_(stock),
        first_(first),
        inputs_(inputs),
        deadwood_(points(own.loose)),
        defence_(rival.defence(own)),
        share_(8 * unit / std::max(stock.size(), 6)) {}

  void describe() {
    describe_hand();
    for (const Card card : own_.melding&(stock_ | rival_.loose)) describe_out(card);
    for (int result = 0; result < result_count; ++result) {
      spread(runner_input::totals + 6 * result, 6, totals_[result], unit / 2);
    }
    describe_other_draws();
  }

 private:
  void add(int index, int value = unit) { inputs_.add(first_ + index, value); }
  void spread(int index, int count, int amount, int step, int weight = unit) {
    inputs_.add_between(first_ + index, count, std::max(amount, 0), step, weight);
  }

  void describe_hand() {
    if (deadwood_ <= 10) {
      add(runner_input::deadwood + deadwood_);
    } else {
      spread(runner_input::deadwood + 11, 11, deadwood_ - 11, 7);
    }
    add(runner_input::loose + own_.loose.size());
    if (deadwood_ <= table_.knock_limit) {
      const int gain = defence_ - deadwood_;
      if (gain <= 0 && deadwood_ > 0) {
        add(runner_input::knock);
      } else {
        spread(runner_input::knock + 1, 11, gain, 6);
      }
    }
    int rest = deadwood_;
    for (int place = 0; place < std::min<int>(own_.queue.size(), 3); ++place) {
      const Card card = own_.queue[place];
      spread(runner_input::queue + 4 * place, 4, points(card) - 1, 3);
      rest -= points(card);
      if (place < 2)
        spread(runner_input::less_one + 12 * place, 12, std::min(rest, 6 + rest / 2), 3);
    }
    add(runner_input::layoffs, points(own_.loose & rival_.extending) * unit / 8);
    add(runner_input::layoffs + 1, (own_.loose & rival_.melding).size() * unit);
    add(runner_input::melds, (beside(own_.extending & stock_) & stock_).size() * share_ / 2);
  }

  /// A card that would meld, and that is in the stock or that the rival may throw.
  void describe_out(Card card) {
    const AceRule aces = table_.rules.aces;
    const CardSet eleven = own_.hand + card;
    const CardSet loose = unmelded(eleven, aces);
    const int after = loose.size() > 3 ? points(loose) - dearest(loose)
                                       : best_discards(eleven, own_.hand, aces).deadwood;
    if (after >= deadwood_) return;
    const int left = after == 0 ? 0 : std::clamp(loose.size() - 1, 1, 7);
    int result = own_.loose.size() - left >= 2 ? 2 : 3;
    if (after <= table_.knock_limit) result = after == 0 ? 0 : 1;
    int lasts = 4;  // Discards until the hand gives up a card that the meld needs.
    for (const Card used : own_.loose - loose)
      lasts = std::min<int>(lasts, own_.places[used.index()]);

    if (rival_.loose.contains(card)) {
      const int place = std::min<int>(rival_.places[card.index()], 3);
      const int kept = points(card) <= 4 ? 1 : 0;
      const int weight = lasts >= place ? unit : unit / 2;
      add(runner_input::in_rival + (2 * place + kept) * result_count + result, weight);
      add(runner_input::left + 8 + left, (weight >> place) >> kept);
      return;
    }
    // The rival may draw it, and throw it.
    const int kept = rival_.melding.contains(card) || points(card) < dearest(rival_.loose) ? 1 : 0;
    const int chance = share_ * (lasts == 0 ? 3 : 4) * (3 - kept) / 12;
    totals_[result] += chance;
    add(runner_input::in_stock + (2 * std::min(lasts, 2) + kept) * result_count + result, share_);
    add(runner_input::left + left, chance);
    spread(runner_input::after, 10, std::min(after, 8 + after / 3), 3, chance);
    const CardSet following = (completing(loose, aces) | completing(eleven - loose, aces)) & stock_;
    add(runner_input::follow + left,
        times(chance, std::min(following.size() * share_, 4 * unit)) / 2);
    if (result == 1) describe_knock(after, chance);
  }

  void describe_knock(int after, int chance) {
    if (after >= defence_) {
      add(runner_input::knock_gain, chance);
    } else {
      spread(runner_input::knock_gain + 1, 7, defence_ - after, 8, chance);
    }
  }

  /// Those that meld with nothing, and lower the deadwood or make a pair.
  void describe_other_draws() {
    const AceRule aces = table_.rules.aces;
    const CardSet plain = stock_ - own_.melding;
    const int highest = dearest(own_.loose);
    int knocks = 0;
    for (int rank = ace; rank < highest; ++rank) {
      const int chance = (plain & CardSet::of_rank(rank)).size() * share_;
      const int after = deadwood_ - highest + rank;
      add(runner_input::melds + 1, chance * (highest - rank) / 32);
      if (after > table_.knock_limit || chance == 0) continue;
      knocks += chance;
      describe_knock(after, chance / 2);
    }
    spread(runner_input::low_knocks, 6, knocks, unit);
    if (own_.queue.empty()) return;
    const CardSet staying = own_.loose - own_.queue.front();
    for (const Card card : plain) {
      const int outs = ((completing(staying + card, aces) - own_.melding) & stock_).size();
      if (outs > 0)
        add(runner_input::pairs + 3 * ((points(card) - 1) / 4) + std::min(outs, 3) - 1, share_ / 2);
    }
  }

  const Table& table_;
  const Runner& own_;
  const Runner& rival_;
  CardSet stock_;
  int first_;
  Inputs& inputs_;
  int deadwood_;
  int defence_;
  int share_;  ///< Eight times a card's chance to be drawn next.
  std::array<int, result_count> totals_{};
};

}  // namespace

Inputs setting_inputs(const Table& table, const Manners& manners, Seat thrower) {
  Inputs inputs;
  for (const int side : {0, 1}) {
    const Seat seat = side == 0 ? thrower : other(thrower);
    manners[seat].add_inputs(race_input::manners + side * Manner::input_count, inputs);
    const int need = table.rules.target - table.standing.scores[seat];
    inputs.add_between(race_input::needs + 6 * side, 6, std::max(need, 0), 20);
  }
  inputs.add_between(race_input::stock, 9, table.stock_size, 4);
  inputs.add_between(race_input::limit, 3, table.knock_limit, 5);
  if (table.history.empty()) inputs.add(race_input::is_deal);
  return inputs;
}

Inputs race_inputs(const Table& table, const Manners& manners, const Race& race) {
  const Seat next = other(race.thrower);
  const Runner thrower(table, manners[race.thrower], race, race.thrower);
  const Runner rival(table, manners[next], race, next);
  Inputs inputs;
  RunnerDescriber(table, thrower, rival, race.stock, race_input::thrower, inputs).describe();
  RunnerDescriber(table, rival, thrower, race.stock, race_input::rival, inputs).describe();
  if (rival.melding.contains(race.thrown)) {
    const int left = best_discards(rival.hand + race.thrown, rival.hand, table.rules.aces).deadwood;
    if (left == 0) {
      inputs.add(race_input::taken);
    } else {
      inputs.add_between(race_input::taken + 1, 13, left, 5);
    }
  }
  return inputs;
}

}  // namespace upcard::gin

// Trains the network behind --luck on games between built-in bots, and writes it to stdout.
//   train_luck [GAMES] > data/luck.weights
#include <fmt/format.h>
#include <oneapi/tbb/parallel_for.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <vector>

#include "answers.h"
#include "learner.h"
#include "upcard/core/number_reader.h"
#include "upcard/gin/bots/registry.h"
#include "upcard/gin/driver.h"
#include "upcard/gin/luck/luck.h"

namespace upcard::gin {
namespace {

/// No match with a 64-bit seed meets these decks.
constexpr RunSeed luck_seed{1, 0x6c75'636b};

/// Each result's points, in thirties.
constexpr Chances plain_worths = [] {
  Chances worths{};
  std::ranges::transform(plain_points, worths.begin(),
                         [](int points) { return static_cast<float>(points) / 30; });
  return worths;
}();

Chances for_other_seat(const Chances& chances) {
  static const auto opposites = [] {
    std::array<Chances, forecast_size> all{};
    std::ranges::transform(plain_points, all.begin(),
                           [](int points) { return as_chances(exact_forecast(-points)); });
    return all;
  }();
  Chances other{};
  for (int from = 0; from < forecast_size; ++from) {
    for (int to = 0; to < forecast_size; ++to) other[to] += chances[from] * opposites[from][to];
  }
  return other;
}

/// Teaches what came of each race, by temporal differences. The hand's result alone is so noisy
/// that the network's own errors would add to the variance that it is there to remove.
class LuckTeacher final : public MannerWatcher {
 public:
  LuckTeacher(Learner& learner, const Network& network) : learner_(learner), network_(network) {}

  void hand_dealt(const Referee& referee, const Deck& deck) override {
    MannerWatcher::hand_dealt(referee, deck);
    const Table& table = referee.table();
    const Seat dealer = other(table.to_move);
    if (manners()[dealer].takes(referee.hand(dealer), table.upcard(), table.rules.aces)) return;
    note(referee, dealer, table.upcard());
  }

  // The lesson comes first, as the meter does not know of a knock that has yet to be made.
  void acted(const Referee& referee, Seat seat, const Action& action) override {
    const auto* discard = std::get_if<Discard>(&action);
    if (discard != nullptr && discard->card) note(referee, seat, discard->card);
    MannerWatcher::acted(referee, seat, action);
  }

  void hand_ended(const Referee& referee) override {
    constexpr float trace = 0.4F;
    Seat seat = 0;
    Chances targets =
        as_chances(exact_forecast(points_for(seat, referee.result(), referee.table().multiplier)));
    for (; !lessons_.empty(); lessons_.pop_back()) {
      const auto& [thrower, inputs] = lessons_.back();
      if (std::exchange(seat, thrower) != thrower) targets = for_other_seat(targets);
      learner_.teach(inputs, targets, plain_worths);
      const Chances own = as_chances(forecast_from(network_.finish(network_.start({}), inputs)));
      for (int at = 0; at < forecast_size; ++at)
        targets[at] += (1 - trace) * (own[at] - targets[at]);
    }
  }

 private:
  void note(const Referee& referee, Seat thrower, Card thrown) {
    const Table& table = referee.table();
    const Race race{{referee.hand(0), referee.hand(1)}, stock_of(referee), thrower, thrown};
    if (!stands(race, table, manners())) return;
    Inputs inputs = race_inputs(table, manners(), race);
    inputs.add(setting_inputs(table, manners(), thrower));
    lessons_.emplace_back(thrower, inputs.list());
  }

  Learner& learner_;
  const Network& network_;
  std::vector<std::pair<Seat, InputList>> lessons_;
};

void play_luck_lesson(std::uint64_t game, Learner& learner, const Network& network) {
  constexpr std::array bots{"baseline",
                            "baseline",
                            "simple",
                            "memory",
                            "eager",
                            "lurker",
                            "patient",
                            "champion:version=1",
                            "champion:version=2",
                            "champion:version=2"};
  Random random(mix(game));
  const auto any_bot = [&] { return built_in_bot(bots[random.below(bots.size())]).value()(); };
  const Rules rules = random.below(2) == 0 ? presets()[random.below(presets().size())].rules
                                           : preset_rules("eaai").value();
  const std::array players{any_bot(), any_bot()};
  LuckTeacher teacher(learner, network);
  play_game({rules, luck_seed, game, {random.next(), random.next()}},
            {players[0].get(), players[1].get()}, &teacher);
}

Network train_luck(std::uint64_t games) {
  constexpr std::uint64_t round_games = 80;
  Random random(1);
  Network network = random_network({luck_input_count, 192, 64, forecast_size}, random);
  Learner learner(network, Loss::softmax, 0.004F);
  for (std::uint64_t played = 0; played < games; played += round_games) {
    tbb::parallel_for(played, std::min(played + round_games, games),
                      [&](std::uint64_t game) { play_luck_lesson(game, learner, network); });
    network = learner.step();
    if (played % 20'000 == 0)
      fmt::print(stderr, "{} games, loss {:.3f}\n", played, learner.take_loss());
  }
  return network;
}

}  // namespace
}  // namespace upcard::gin

int main(int argc, char** argv) {
  const auto games = upcard::read_count(argc > 1 ? argv[1] : "160000");
  if (!games || argc > 2) {
    std::fputs("Usage: train_luck [GAMES] > data/luck.weights\n", stderr);
    return 2;
  }
  const std::string bytes = luck_network_bytes(upcard::gin::train_luck(*games));
  return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() ? 0 : 1;
}

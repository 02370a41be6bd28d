#include <deque>

#include "student.h"
#include "training.h"
#include "upcard/gin/bots/reference.h"
#include "upcard/gin/bots/styles.h"
#include "upcard/gin/champion/champion.h"

namespace upcard::gin {
namespace {

constexpr std::uint32_t publish_games = 64;
constexpr std::size_t past_versions = 4;
/// The high half of every training seed, so that no match with a 64-bit seed meets these decks.
constexpr std::uint64_t training_seeds = 0x7472'6169'6e;

Rules training_rules(Random& random) {
  const bool any_preset = random.below(8) == 0;
  return any_preset ? presets()[random.below(presets().size())].rules
                    : preset_rules("eaai").value();
}

std::unique_ptr<Player> built_in_opponent(Random& random) {
  const auto up_to = [&](int most) { return static_cast<int>(random.below(most + 1)); };
  switch (random.below(6)) {
    case 0:
    case 1: return make_baseline_bot();
    case 2: return make_style_bot({max_turns, up_to(2), up_to(3)});
    case 3: return make_style_bot({0, up_to(8), up_to(4)});
    default: return make_style_bot({up_to(8), up_to(6), up_to(3)});
  }
}

/// An earlier champion, which half of the time is held to one way of knocking.
std::unique_ptr<Player> past_opponent(const std::deque<Model>& past, Random& random) {
  constexpr std::array styles{Knocking::by_value, Knocking::by_value, Knocking::at_once,
                              Knocking::gin_only};
  const Model& model = past[random.below(past.size())];
  return make_champion(model, {.knocking = styles[random.below(styles.size())]});
}

}  // namespace

// The learner needs each network's first hidden layer to be a multiple of 64 wide.
Model untrained_model(std::uint64_t seed) {
  Random random(seed);
  return {random_network({belief_input_count, 192, 64, belief_output_count}, random),
          random_network({value_input_count, 256, 64, forecast_size}, random)};
}

void train(const Model& start, const TrainingPlan& plan,
           const std::function<void(const Model&, const TrainingReport&)>& checkpoint) {
  const RunSeed seed{plan.seed, training_seeds};
  Random random(mix(plan.seed) + start.games);
  School school{start, Learner(start.belief, Loss::logistic, 1, random.next()),
                Learner(start.value, Loss::softmax, plan.passes, random.next()), plan.exploration,
                plan.trace};
  AnswerSheet answers;
  Student student(school, answers);
  Student twin(school, answers);
  std::deque<Model> past;
  int wins = 0;
  int built_in_games = 0;

  for (std::uint32_t game = start.games; game < plan.games;) {
    const double rate = plan.rate * (plan.games - game) / plan.games;
    school.belief.set_rate(rate);
    school.value.set_rate(rate);

    // Of ten games, four are against built-in bots, one against a past version and five self-play.
    const std::uint32_t lot = random.below(10);
    const bool built_in = lot < 4;
    std::unique_ptr<Player> opponent;
    if (built_in) opponent = built_in_opponent(random);
    if (lot == 4 && !past.empty()) opponent = past_opponent(past, random);

    const Seat seat = static_cast<Seat>(game % 2);
    std::array<Player*, 2> players{};
    players[seat] = &student;
    players[other(seat)] = opponent ? opponent.get() : &twin;
    const GameResult result = play_game(
        {training_rules(random), seed, game, {random.next(), random.next()}}, players, &answers);
    if (result.fault) throw RunError("a bot faulted in training: " + result.fault->detail);
    built_in_games += built_in ? 1 : 0;
    wins += built_in && result.winner == seat ? 1 : 0;

    school.model.games = ++game;
    const bool due = game % plan.checkpoint_games == 0 || game == plan.games;
    if (due || game % publish_games == 0 || game < publish_games) {
      school.belief.publish(school.model.belief);
      school.value.publish(school.model.value);
    }
    if (!due) continue;
    checkpoint(school.model, {school.belief.take_loss(), school.value.take_loss(),
                              static_cast<double>(wins) / std::max(built_in_games, 1)});
    wins = built_in_games = 0;
    past.push_back(school.model);
    if (past.size() > past_versions) past.pop_front();
  }
}

}  // namespace upcard::gin

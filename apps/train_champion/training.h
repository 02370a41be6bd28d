// A training run: games against a pool of opponents, with progress reports and checkpoints.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "upcard/gin/champion/model.h"
#include "upcard/stats/pair_counts.h"

namespace upcard::gin {

struct TrainingPlan {
  std::uint32_t games = 384'000;
  std::uint64_t seed = 1;
  std::uint32_t checkpoint_games = 12'800;
  std::uint32_t exam_games = 20'000;
  int threads = 0;  ///< 0 for one a core. A run repeats itself only on one.
  /// The one bot to exploit, under the `eaai` rules. Empty for the champion's own mixed training.
  std::string against{};
};

struct TrainingReport {
  double belief_loss;
  double close_loss;
  double value_loss;
  double win_rate;  ///< Since the last report, against others than itself, exploring.
};

/// The version before the latest, with room for what is new. An exploiter has the best start that
/// there is: the latest version.
Model first_model(const TrainingPlan& plan);

/// Plays from game `start.games` to the end of the plan, on the threads of the task arena.
void train(const Model& start, const TrainingPlan& plan,
           const std::function<void(const Model&, const TrainingReport&)>& checkpoint);

/// Games on cards that no training has seen, under the `eaai` rules and without exploring.
stats::PairCounts examine(const Model& model, const std::string& opponent, std::uint32_t games);

}  // namespace upcard::gin

// A training run: games against a pool of opponents, with progress reports and checkpoints.
#pragma once

#include <cstdint>
#include <functional>

#include "upcard/gin/champion/model.h"

namespace upcard::gin {

struct TrainingPlan {
  std::uint32_t games = 380'000;
  std::uint64_t seed = 1;
  double rate = 0.002;  ///< Adam's, at the start. It falls in a straight line to nothing.
  double passes = 1.25;
  double exploration = 0.2;
  double trace = 0.5;
  std::uint32_t checkpoint_games = 20'000;
};

struct TrainingReport {
  double belief_loss;
  double value_loss;
  double win_rate;  ///< Since the last report, against the built-in bots of the pool, exploring.
};

Model untrained_model(std::uint64_t seed);

/// Plays from game `start.games` to the end of the plan.
void train(const Model& start, const TrainingPlan& plan,
           const std::function<void(const Model&, const TrainingReport&)>& checkpoint);

}  // namespace upcard::gin

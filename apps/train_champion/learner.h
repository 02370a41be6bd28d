// A floating-point copy of a Network, which learns from lessons that it sees once.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "upcard/core/random.h"
#include "upcard/gin/champion/network.h"

namespace upcard::gin {

enum class Loss : std::uint8_t {
  /// The targets are one distribution, and the context is what each of its results is worth, in
  /// about −1 to 1. The error in the mean worth counts most.
  softmax,
  /// Each target is a chance of its own, or negative for none. The context, if there is any, is
  /// added to the outputs.
  logistic,
};

/// Random weights for layers of these sizes, the inputs first.
Network random_network(const std::vector<int>& sizes, Random& random);

class Learner {
 public:
  /// The first hidden layer is a multiple of 64 wide. `steps` are those that led to `start`.
  Learner(const Network& start, Loss loss, float rate, int steps = 0);
  ~Learner();

  /// Many threads may teach at once, though not during a step. All lessons have a context, or none.
  void teach(const InputList& inputs, std::span<const float> targets,
             std::span<const float> context = {});

  /// Learns from the lessons since the last step, and returns a mean of the weights so far, in
  /// which the last quarter of the steps counts most. It is far less noisy than the latest weights.
  Network step();
  /// The mean cross-entropy since the last call.
  double take_loss();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace upcard::gin

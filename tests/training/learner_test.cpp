#include "learner.h"

#include <gtest/gtest.h>

#include <cmath>

#include "answers.h"

namespace upcard::gin {
namespace {

constexpr int taught_inputs = 4;

InputList inputs_of(unsigned bits) {
  Inputs inputs;
  for (int at = 0; at < taught_inputs; ++at) inputs.add(at, (bits >> at) % 2 * unit);
  return inputs.list();
}

/// `teach` gives the learner one lesson on those inputs.
template <class Teach>
Network learned(Loss loss, Teach teach) {
  Random random(2);
  Network network = random_network({taught_inputs, 64, 32, forecast_size}, random);
  Learner learner(network, loss, 0.005F);
  for (int step = 0; step < 400; ++step) {
    // The count is no multiple of a sheaf, so that some lessons are left over for the step.
    for (int lesson = 0; lesson < 600; ++lesson) teach(learner, random.below(16), random);
    network = learner.step();
  }
  return network;
}

TEST(Learner, FindsAChanceInNoisyLessonsBeyondWhatTheirContextSays) {
  const auto odds = [](unsigned bits) { return bits % 2 == bits / 8 ? 1.0F : -1.0F; };
  const Network network =
      learned(Loss::logistic, [&](Learner& learner, unsigned bits, Random& random) {
        Chances targets{};
        targets.fill(-1);
        const Chances context{static_cast<float>(2 * random.fraction())};
        targets[0] = random.fraction() < 1 / (1 + std::exp(-odds(bits) - context[0])) ? 1 : 0;
        learner.teach(inputs_of(bits), targets, context);
      });
  for (unsigned bits = 0; bits < 16; ++bits) {
    EXPECT_NEAR(network.finish(network.start({}), inputs_of(bits))[0], odds(bits) * sum_unit,
                0.2 * sum_unit);
  }
}

TEST(Learner, StressingTheWorthLeavesAForecastTrue) {
  const auto chance = [](unsigned bits) { return (bits + 1) / 20.0; };
  const Network network =
      learned(Loss::softmax, [&](Learner& learner, unsigned bits, Random& random) {
        Chances targets{};
        targets[random.fraction() < chance(bits) ? 0 : 1] = 1;
        learner.teach(inputs_of(bits), targets, Chances{1, -1});
      });
  for (unsigned bits = 0; bits < 16; ++bits) {
    const Forecast forecast = forecast_from(network.finish(network.start({}), inputs_of(bits)));
    EXPECT_NEAR(as_chances(forecast)[0], chance(bits), 0.03);
  }
}

}  // namespace
}  // namespace upcard::gin

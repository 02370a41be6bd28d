#include "upcard/freecell/shorten/training.h"

#include <gtest/gtest.h>

#include <vector>

#include "freecell/shorten/endgames.h"
#include "upcard/core/error.h"
#include "upcard/freecell/deal.h"
#include "upcard/freecell/shorten/learner.h"

namespace upcard::freecell::shorten {
namespace {

std::vector<Example> examples_from_deals(int count) {
  std::vector<Example> examples;
  for (int number = 1; number <= count; ++number) {
    const Position position = deal(number, variants[number % variants.size()]);
    search::Start start;
    start.pack(position);
    const int bound = blockers_bound(position, Metric::runs);
    examples.push_back({Features(start.board, start.layout, Metric::runs, bound), bound});
  }
  return examples;
}

TEST(ShortTraining, StudyRanksTheChosenBoardFirstAndTheIntegerEstimateFollows) {
  Random random(1);
  Learner learner(random);
  std::vector<Example> boards = examples_from_deals(8);
  std::ranges::sort(boards, std::greater(), &Example::shifts);
  EXPECT_GT(learner.compare(boards), 2);
  for (int step = 0; step < 20; ++step) {
    learner.step(0.005F);
    learner.compare(boards);
  }
  EXPECT_LT(learner.compare(boards), 0.1);

  const Weights weights = learner.quantise();
  for (const Example& board : boards) {
    const double rounded = estimate(weights, board.features, board.shifts);
    EXPECT_NEAR(rounded / Weights::unit, learner.estimate(board), 0.3);
  }
}

TEST(ShortTraining, EveryFeatureIsARowOfTheWeightsOnAnyTable) {
  Random random(2);
  for (int round = 0; round < 500; ++round) {
    const Position position = random_endgame(random, 4 + round % (deck_size - 3));
    search::Start start;
    start.pack(position);
    const Features features(start.board, start.layout, both_metrics[round % 2], round % deck_size);
    EXPECT_EQ(features.columns(), position.rules().columns - position.empty_columns());
    EXPECT_LT(std::ranges::max(features.overall()), Features::row_count);
    for (int number = 0; number < features.columns(); ++number) {
      EXPECT_LT(std::ranges::max(features.column(number)), Features::row_count);
    }
  }
}

TEST(ShortTraining, WeightsReadBackAndOtherBytesAreRefused) {
  const std::string bytes = to_bytes(learned_weights());
  EXPECT_EQ(to_bytes(weights_from_bytes(bytes)), bytes);
  EXPECT_THROW(weights_from_bytes(bytes.substr(0, bytes.size() - 1)), InputError);
  std::string newer = bytes;
  ++newer[4];
  EXPECT_THROW(weights_from_bytes(newer), InputError);
}

}  // namespace
}  // namespace upcard::freecell::shorten

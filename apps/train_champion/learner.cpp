#include "learner.h"

#include <oneapi/tbb/enumerable_thread_specific.h>

#include <cmath>
#include <utility>

#include "parameter.h"

namespace upcard::gin {
namespace {

using Eigen::MatrixXf;
using Rounded = Eigen::Matrix<std::int16_t, Eigen::Dynamic, Eigen::Dynamic>;

/// The weight of the squared error in worth, beside the cross-entropy.
constexpr float worth_weight = 6;

MatrixXf unrounded(const Words& words, int rows, float scale) {
  return Eigen::Map<const Rounded>(words.data(), rows, std::ssize(words) / rows).cast<float>() /
         scale;
}

void round_into(Words& words, const MatrixXf& matrix, float scale) {
  Eigen::Map<Rounded>(words.data(), matrix.rows(), matrix.cols()) =
      (matrix.array() * scale).rint().cast<std::int16_t>();
}

float real(const Input& input) { return static_cast<float>(input.value) / unit; }

struct FloatLayer {
  Parameter weights;  ///< A column for each input.
  Parameter biases;
};

struct Gradient {
  MatrixXf weights;
  MatrixXf biases;
};

/// Where one thread turns its lessons into gradients, a sheaf at a time.
class Desk {
 public:
  Desk(const std::vector<FloatLayer>& layers, Loss loss) : layers_(layers), loss_(loss) {
    for (const FloatLayer& layer : layers) {
      const MatrixXf& weights = layer.weights.value();
      gradients.push_back({0 * weights, 0 * layer.biases.value()});
      outputs_.emplace_back(MatrixXf::Zero(weights.rows(), sheaf));
    }
    errors_ = outputs_;
    targets_ = contexts_ = outputs_.back();
  }

  void add(const InputList& inputs, std::span<const float> targets,
           std::span<const float> context) {
    inputs_[count_].assign(inputs.begin(), inputs.end());
    std::ranges::copy(targets, targets_.col(count_).begin());
    std::ranges::copy(context, contexts_.col(count_).begin());
    if (++count_ == sheaf) study();
  }

  void study() {
    if (count_ == 0) return;
    forward();
    errors_.back().setZero();
    for (int at = 0; at < count_; ++at) {
      // A sample of the losses is enough, and the logarithms are slow.
      const bool measured = at % 16 == 0;
      if (loss_ == Loss::softmax) {
        set_softmax_errors(at, measured);
      } else {
        set_logistic_errors(at, measured);
      }
      loss_count += measured ? 1 : 0;
    }
    backward();
    count_ = 0;
  }

  std::vector<Gradient> gradients;
  double loss_sum = 0;
  int loss_count = 0;

 private:
  static constexpr int sheaf = 512;
  /// So many sums of the first layer stay in registers.
  static constexpr int strip = 64;
  using Strip = Eigen::Vector<float, strip>;

  void forward() {
    for (std::size_t at = 0; at < layers_.size(); ++at) {
      outputs_[at].colwise() = layers_[at].biases.value().col(0);
    }
    const MatrixXf& first = layers_.front().weights.value();
    for (int row = 0; row < first.rows(); row += strip) {
      for (int at = 0; at < count_; ++at) {
        Strip sums = outputs_.front().col(at).segment<strip>(row);
        for (const Input& input : inputs_[at]) {
          sums += real(input) * first.col(input.index).segment<strip>(row);
        }
        outputs_.front().col(at).segment<strip>(row) = sums;
      }
    }
    for (std::size_t at = 1; at < layers_.size(); ++at) {
      outputs_[at - 1] = outputs_[at - 1].array().max(0).min(ceiling);
      outputs_[at].noalias() += layers_[at].weights.value() * outputs_[at - 1];
    }
  }

  void set_softmax_errors(int at, bool measured) {
    const auto targets = targets_.col(at).array();
    const auto worths = contexts_.col(at).array();
    const auto outputs = outputs_.back().col(at).array();
    auto chances = errors_.back().col(at).array();
    chances = (outputs - outputs.maxCoeff()).max(-30).exp();
    chances /= chances.sum();
    if (measured) loss_sum -= (targets * chances.log()).sum();
    const float worth = (chances * worths).sum();
    const float error = worth - (targets * worths).sum();
    chances += worth_weight * error * chances * (worths - worth) - targets;
  }

  void set_logistic_errors(int at, bool measured) {
    const auto targets = targets_.col(at).array();
    auto chances = errors_.back().col(at).array();
    chances = (1 + (-outputs_.back().col(at) - contexts_.col(at)).array().min(30).exp()).inverse();
    if (measured) {
      const auto logs =
          targets * (chances + 1e-9F).log() + (1 - targets) * (1 - chances + 1e-9F).log();
      loss_sum -= (targets < 0).select(0, logs).sum();
    }
    chances = (targets < 0).select(0, chances - targets);
  }

  void backward() {
    for (std::size_t at = layers_.size() - 1; at > 0; --at) {
      gradients[at].weights.noalias() += errors_[at] * outputs_[at - 1].transpose();
      errors_[at - 1].noalias() = layers_[at].weights.value().transpose() * errors_[at];
      errors_[at - 1] = errors_[at - 1].binaryExpr(outputs_[at - 1], [](float error, float output) {
        return error * static_cast<float>((output > 0) & (output < ceiling));
      });
    }
    MatrixXf& first = gradients.front().weights;
    for (int row = 0; row < first.rows(); row += strip) {
      for (int at = 0; at < count_; ++at) {
        const Strip errors = errors_.front().col(at).segment<strip>(row);
        for (const Input& input : inputs_[at]) {
          first.col(input.index).segment<strip>(row) += real(input) * errors;
        }
      }
    }
    for (std::size_t at = 0; at < layers_.size(); ++at) {
      gradients[at].biases.noalias() += errors_[at] * Eigen::VectorXf::Ones(sheaf);
    }
  }

  const std::vector<FloatLayer>& layers_;
  Loss loss_;
  int count_ = 0;
  std::array<std::vector<Input>, sheaf> inputs_;
  MatrixXf targets_;  ///< A column for each lesson, as have the rest.
  MatrixXf contexts_;
  std::vector<MatrixXf> outputs_;
  std::vector<MatrixXf> errors_;
};

}  // namespace

Network random_network(const std::vector<int>& sizes, Random& random) {
  Network network;
  for (std::size_t at = 1; at < sizes.size(); ++at) {
    Layer layer{sizes[at - 1], sizes[at]};
    // The first layer's inputs are sparse, and the last layer starts near "no idea".
    const double reach =
        at == 1 ? 0.15 : std::sqrt((at + 1 == sizes.size() ? 0.1 : 6.0) / layer.inputs);
    layer.weights.resize(layer.inputs * layer.width);
    layer.biases.resize(layer.width);
    for (std::int16_t& weight : layer.weights) {
      weight = static_cast<std::int16_t>((2 * random.fraction() - 1) * reach * unit);
    }
    network.layers.push_back(std::move(layer));
  }
  return network;
}

struct Learner::State {
  Network network;
  Loss loss;
  float rate;
  int steps;
  std::vector<FloatLayer> layers{};
  tbb::enumerable_thread_specific<Desk> desks{std::cref(layers), loss};
};

Learner::Learner(const Network& start, Loss loss, float rate, int steps)
    : state_(new State{start, loss, rate, steps}) {
  for (const Layer& layer : start.layers) {
    state_->layers.push_back({Parameter(unrounded(layer.weights, layer.width, unit)),
                              Parameter(unrounded(layer.biases, layer.width, sum_unit))});
  }
}

Learner::~Learner() = default;

void Learner::teach(const InputList& inputs, std::span<const float> targets,
                    std::span<const float> context) {
  state_->desks.local().add(inputs, targets, context);
}

Network Learner::step() {
  State& state = *state_;
  Desk& own = state.desks.local();
  for (Desk& desk : state.desks) desk.study();
  const float share = 4.0F / static_cast<float>(++state.steps + 3);
  for (std::size_t at = 0; at < state.layers.size(); ++at) {
    Gradient sum{0 * own.gradients[at].weights, 0 * own.gradients[at].biases};
    for (Desk& desk : state.desks) {
      sum.weights += desk.gradients[at].weights;
      sum.biases += desk.gradients[at].biases;
      desk.gradients[at].weights.setZero();
      desk.gradients[at].biases.setZero();
    }
    auto& [weights, biases] = state.layers[at];
    weights.step(sum.weights, state.rate, share);
    biases.step(sum.biases, state.rate, share);
    round_into(state.network.layers[at].weights, weights.mean(), unit);
    round_into(state.network.layers[at].biases, biases.mean(), sum_unit);
  }
  return state.network;
}

double Learner::take_loss() {
  double sum = 0;
  int count = 0;
  for (Desk& desk : state_->desks) {
    sum += std::exchange(desk.loss_sum, 0);
    count += std::exchange(desk.loss_count, 0);
  }
  return sum / std::max(count, 1);
}

}  // namespace upcard::gin

#include "learner.h"

#include <Eigen/Core>
#include <cmath>
#include <utility>

namespace upcard::gin {
namespace {

using Eigen::MatrixXf;
using Rounded = Eigen::Matrix<std::int16_t, Eigen::Dynamic, Eigen::Dynamic>;

constexpr int batch_size = 512;
constexpr std::size_t buffer_size = 1 << 16;
constexpr int warm_up_steps = 300;
/// The greatest weight or activation that the integer network can hold.
constexpr float ceiling = 3.999F;

struct Parameter {
  MatrixXf value;
  MatrixXf gradient;
  MatrixXf momentum;
  MatrixXf variance;

  Parameter(const std::vector<std::int16_t>& rounded, int rows, int columns, float scale)
      : value(Eigen::Map<const Rounded>(rounded.data(), rows, columns).cast<float>() / scale),
        gradient(MatrixXf::Zero(rows, columns)),
        momentum(gradient),
        variance(gradient) {}

  void adam_step(float rate, float decay) {
    momentum = 0.9F * momentum + 0.1F * gradient;
    variance.array() = 0.998F * variance.array() + 0.002F * gradient.array().square() + 1e-12F;
    value.array() =
        (value.array() * (1 - decay) - rate * momentum.array() * (variance.array() + 1e-5F).rsqrt())
            .min(ceiling)
            .max(-ceiling);
    // A trace of gradient keeps an idle weight's momentum out of the slow subnormal range.
    gradient.setConstant(1e-20F);
  }

  void round_into(std::vector<std::int16_t>& rounded, float scale) const {
    Eigen::Map<Rounded>(rounded.data(), value.rows(), value.cols()) =
        (value.array() * scale).rint().cast<std::int16_t>();
  }
};

struct FloatLayer {
  Parameter weights;  ///< A column for each input.
  Parameter biases;
  MatrixXf outputs;  ///< A column for each lesson of the batch.
  MatrixXf errors;
};

struct Lesson {
  std::vector<Input> inputs;
  Eigen::VectorXf targets;
};

float real(const Input& input) { return static_cast<float>(input.value) / unit; }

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
  Loss loss;
  double passes;
  Random random;
  std::vector<FloatLayer> layers{};
  std::vector<Lesson> buffer = std::vector<Lesson>(buffer_size);
  std::array<const Lesson*, batch_size> batch{};
  std::size_t taught = 0;
  double owed = 0;  ///< Lessons to study before the next is taught.
  double rate = 0;
  int steps = 0;
  double loss_sum = 0;
  int loss_count = 0;

  void step() {
    for (const Lesson*& lesson : batch) {
      lesson = &buffer[random.below(std::min(taught, buffer_size))];
    }
    forward();
    set_output_errors();
    backward();
    const auto warm_rate =
        static_cast<float>(rate * std::min(1.0, double(++steps) / warm_up_steps));
    for (FloatLayer& layer : layers) {
      layer.weights.adam_step(warm_rate, warm_rate * 0.01F);
      layer.biases.adam_step(warm_rate, 0);
    }
  }

  void forward() {
    for (FloatLayer& layer : layers) layer.outputs.colwise() = layer.biases.value.col(0);
    FloatLayer& first = layers.front();
    // Sixty-four sums at a time stay in registers.
    for (int row = 0; row < first.outputs.rows(); row += 64) {
      for (int at = 0; at < batch_size; ++at) {
        Eigen::Vector<float, 64> sums = first.outputs.col(at).segment<64>(row);
        for (const Input& input : batch[at]->inputs) {
          sums += real(input) * first.weights.value.col(input.index).segment<64>(row);
        }
        first.outputs.col(at).segment<64>(row) = sums;
      }
    }
    for (std::size_t at = 1; at < layers.size(); ++at) {
      MatrixXf& below = layers[at - 1].outputs;
      below = below.array().max(0).min(ceiling);
      layers[at].outputs.noalias() += layers[at].weights.value * below;
    }
  }

  void set_output_errors() {
    FloatLayer& last = layers.back();
    for (int at = 0; at < batch_size; ++at) {
      const auto targets = batch[at]->targets.array();
      const auto outputs = last.outputs.col(at).array();
      auto chances = last.errors.col(at).array();
      const bool measured = at < 16;
      if (loss == Loss::softmax) {
        chances = (outputs - outputs.maxCoeff()).max(-30).exp();
        chances /= chances.sum();
        if (measured) loss_sum -= (targets * chances.log()).sum();
        chances -= targets;
      } else {
        chances = (1 + (-outputs).min(30).exp()).inverse();
        if (measured) {
          loss_sum -= (targets < 0).select(0, ((1 - targets - chances).abs() + 1e-9F).log()).sum();
        }
        chances = (targets < 0).select(0, chances - targets);
      }
      loss_count += measured ? 1 : 0;
    }
  }

  void backward() {
    for (std::size_t at = layers.size() - 1; at > 0; --at) {
      FloatLayer& layer = layers[at];
      FloatLayer& below = layers[at - 1];
      layer.weights.gradient.noalias() += layer.errors * below.outputs.transpose();
      below.errors.noalias() = layer.weights.value.transpose() * layer.errors;
      below.errors = below.errors.binaryExpr(below.outputs, [](float error, float output) {
        return error * static_cast<float>((output > 0) & (output < ceiling));
      });
    }
    FloatLayer& first = layers.front();
    for (int row = 0; row < first.errors.rows(); row += 64) {
      for (int at = 0; at < batch_size; ++at) {
        const Eigen::Vector<float, 64> errors = first.errors.col(at).segment<64>(row);
        for (const Input& input : batch[at]->inputs) {
          first.weights.gradient.col(input.index).segment<64>(row) += real(input) * errors;
        }
      }
    }
    for (FloatLayer& layer : layers) {
      layer.biases.gradient.noalias() += layer.errors * Eigen::VectorXf::Ones(batch_size);
    }
  }
};

Learner::Learner(const Network& start, Loss loss, double passes, std::uint64_t seed)
    : state_(std::make_unique<State>(State{loss, passes, Random(seed)})) {
  for (const Layer& layer : start.layers) {
    state_->layers.push_back({Parameter(layer.weights, layer.width, layer.inputs, unit),
                              Parameter(layer.biases, layer.width, 1, sum_unit),
                              MatrixXf(layer.width, batch_size),
                              MatrixXf(layer.width, batch_size)});
  }
}

Learner::~Learner() = default;

void Learner::teach(const Inputs& inputs, std::span<const float> targets) {
  State& state = *state_;
  Lesson& lesson = state.buffer[state.taught++ % buffer_size];
  const InputList list = inputs.list();
  lesson.inputs.assign(list.begin(), list.end());
  lesson.targets = Eigen::Map<const Eigen::VectorXf>(targets.data(), std::ssize(targets));
  state.owed += state.passes;
  // Steps come in bursts, so that neither playing nor learning keeps evicting the other's weights.
  if (state.owed < 16 * batch_size) return;
  for (; state.owed >= batch_size; state.owed -= batch_size) state.step();
}

void Learner::set_rate(double rate) { state_->rate = rate; }

void Learner::publish(Network& network) const {
  for (std::size_t at = 0; at < network.layers.size(); ++at) {
    state_->layers[at].weights.round_into(network.layers[at].weights, unit);
    state_->layers[at].biases.round_into(network.layers[at].biases, sum_unit);
  }
}

double Learner::take_loss() {
  return std::exchange(state_->loss_sum, 0) / std::max(std::exchange(state_->loss_count, 0), 1);
}

}  // namespace upcard::gin

// A small neural network in 16-bit fixed point, whose outputs are the same on every CPU.
#pragma once

#include <algorithm>
#include <array>
#include <boost/align/aligned_allocator.hpp>
#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <span>
#include <vector>

namespace upcard::gin {

/// 1.0 as an input, a weight, an activation or a probability. Each of them stays below 4.0.
inline constexpr int unit = 1 << 13;
/// 1.0 as a layer's sum or an output: a product of two units, less fifteen bits.
inline constexpr int sum_unit = 1 << 11;

inline constexpr int max_inputs = 640;
inline constexpr int max_width = 256;
/// Every layer's width is a multiple of this.
inline constexpr int width_step = 32;

constexpr int times(int a, int b) { return a * b / unit; }

struct alignas(4) Input {
  std::uint16_t index;
  std::int16_t value;
};

using InputList = boost::container::static_vector<Input, max_inputs>;

/// A network's inputs, most of which stay zero.
class Inputs {
 public:
  /// Adds to that input. Values are not negative.
  void add(int index, int value = unit) {
    values_[index] = std::min(values_[index] + value, 4 * unit - 1);
    present_[index / 64] |= std::uint64_t{value != 0} << (index % 64);
  }

  /// Shares a weight between the two nearest of `count` inputs that stand `step` apart.
  [[gnu::always_inline]] void add_between(int first, int count, int amount, int step,
                                          int weight = unit) {
    const int below = std::min(amount / step, count - 2);
    const int upper = weight * std::min(amount - below * step, step) / step;
    add(first + below, weight - upper);
    add(first + below + 1, upper);
  }

  void add(const Inputs& more) {
    for (const Input& input : more.list()) add(input.index, input.value);
  }

  /// Those that are not zero.
  InputList list() const;

 private:
  std::array<std::int16_t, max_inputs> values_{};
  std::array<std::uint64_t, max_inputs / 64> present_{};
};

/// Aligned, as a load that straddles two cache lines costs as much as two.
using Words = std::vector<std::int16_t, boost::alignment::aligned_allocator<std::int16_t, 64>>;

struct Layer {
  int inputs = 0;
  int width = 0;
  Words weights{};  ///< A row of `width` for each input.
  Words biases{};   ///< In sum_unit.

  bool operator==(const Layer&) const = default;
};

/// Adds each input's row, times its value, to `sums`: rounded products and saturating sums.
void add_rows(const Layer& layer, std::span<const Input> inputs, std::int16_t* sums);

/// Lists the positive sums, clipped, as the next layer's inputs, and returns how many there are.
/// `active` has room for every sum.
int activate(std::span<const std::int16_t> sums, Input* active);

/// Between layers, each sum is clipped to [0, 4). Inputs past the first layer's are ignored, so new
/// ones can be added at the end without changing an older network.
struct Network {
  using Sums = std::array<std::int16_t, max_width>;

  /// The first layer's sums over inputs that several evaluations share.
  Sums start(const Inputs& shared) const;
  /// The outputs, for those inputs and these.
  Sums finish(const Sums& started, const Inputs& own) const;
  /// The same for a list in any order, of inputs that the first layer has.
  Sums finish(const Sums& started, const InputList& own) const;

  std::vector<Layer> layers;

  bool operator==(const Network&) const = default;
};

/// e^−x in 2^16ths, for x ≥ 0 in sum_unit.
int falling_exp(int x);
/// The logistic function, from sum_unit to unit.
int logistic(int x);
/// Its inverse.
int log_odds(int chance);

}  // namespace upcard::gin

#include "upcard/gin/champion/network.h"

#include <bit>
#include <cstdlib>

namespace upcard::gin {
namespace {

constexpr int exp_step = 4;  // In sum_unit.

/// Repeated multiplication by e^(−1/512), so that no C library's rounding is involved.
constexpr auto exp_table = [] {
  std::array<int, 12 * sum_unit / exp_step> table{};
  std::uint64_t value = std::uint64_t{1} << 31;
  for (int& entry : table) {
    entry = static_cast<int>(value >> 15);
    value = (value * 4'286'586'875) >> 32;
  }
  return table;
}();

InputList known_to(const Layer& layer, const Inputs& inputs) {
  InputList list = inputs.list();
  list.erase(std::ranges::lower_bound(list, layer.inputs, {}, &Input::index), list.end());
  return list;
}

std::span<const Input> as_span(const InputList& list) { return {list.data(), list.size()}; }

}  // namespace

InputList Inputs::list() const {
  InputList list(max_inputs, boost::container::default_init);
  std::size_t count = 0;
  for (std::size_t word = 0; word < present_.size(); ++word) {
    for (std::uint64_t rest = present_[word]; rest != 0; rest &= rest - 1) {
      const auto index = static_cast<std::uint16_t>(64 * word + std::countr_zero(rest));
      list[count++] = {index, values_[index]};
    }
  }
  list.resize(count);
  return list;
}

Network::Sums Network::start(const Inputs& shared) const {
  Sums sums{};
  std::ranges::copy(layers.front().biases, sums.begin());
  add_rows(layers.front(), as_span(known_to(layers.front(), shared)), sums.data());
  return sums;
}

Network::Sums Network::finish(const Sums& started, const Inputs& own) const {
  return finish(started, known_to(layers.front(), own));
}

Network::Sums Network::finish(const Sums& started, const InputList& own) const {
  Sums sums = started;
  add_rows(layers.front(), as_span(own), sums.data());
  std::array<Input, max_width> active;
  for (const Layer& layer : std::span(layers).subspan(1)) {
    const int count = activate(std::span(sums).first(layer.inputs), active.data());
    std::ranges::copy(layer.biases, sums.begin());
    add_rows(layer, std::span(active).first(count), sums.data());
  }
  return sums;
}

int falling_exp(int x) { return exp_table[std::min<int>(x / exp_step, exp_table.size() - 1)]; }

int logistic(int x) {
  const int above_half = (unit << 16) / ((1 << 16) + falling_exp(std::abs(x)));
  return x >= 0 ? above_half : unit - above_half;
}

int log_odds(int chance) {
  static const auto table = [] {
    std::array<std::int16_t, unit + 1> odds{};
    for (int x = 0, above = unit / 2; above <= unit; ++above) {
      while (x < 9 * sum_unit && logistic(x) < above) ++x;
      odds[above] = x;
      odds[unit - above] = -x;
    }
    return odds;
  }();
  return table[chance];
}

}  // namespace upcard::gin

// The network's inner loops, compiled for each vector instruction set and chosen at run time.
#include <bit>

#include "upcard/gin/champion/network.h"

// Highway 1.0 cannot dispatch to this target, and fails to compile if -march=native implies it.
#define HWY_DISABLED_TARGETS HWY_AVX3_DL
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "upcard/gin/champion/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace upcard::gin::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Adds to one vector of columns for each of `part`. Their sums stay in registers meanwhile.
template <std::size_t... part, class... Vector>
HWY_INLINE void add_columns(const std::int16_t* weights, std::size_t width,
                            std::span<const Input> inputs, std::int16_t* sums, Vector... sum) {
  const hn::CappedTag<std::int16_t, width_step> tag;
  const std::size_t lanes = hn::Lanes(tag);
  for (const Input& input : inputs) {
    const std::int16_t* row = weights + input.index * width;
    const auto value = hn::Set(tag, input.value);
    ((sum = hn::SaturatedAdd(sum, hn::MulFixedPoint15(hn::LoadU(tag, row + part * lanes), value))),
     ...);
  }
  (hn::StoreU(sum, tag, sums + part * lanes), ...);
}

/// Goes on from the column while so many vectors fit, and returns the first column left.
template <std::size_t... part>
std::size_t add_while_they_fit(const Layer& layer, std::span<const Input> inputs,
                               std::int16_t* sums, std::size_t column) {
  const hn::CappedTag<std::int16_t, width_step> tag;
  const std::size_t lanes = hn::Lanes(tag);
  const std::size_t width = layer.width;
  for (; column + sizeof...(part) * lanes <= width; column += sizeof...(part) * lanes) {
    add_columns<part...>(&layer.weights[column], width, inputs, sums + column,
                         hn::LoadU(tag, sums + column + part * lanes)...);
  }
  return column;
}

void add_rows_kernel(const Layer& layer, std::span<const Input> inputs, std::int16_t* sums) {
  std::size_t column = add_while_they_fit<0, 1, 2, 3, 4, 5, 6, 7>(layer, inputs, sums, 0);
  column = add_while_they_fit<0, 1, 2, 3, 4, 5>(layer, inputs, sums, column);
  column = add_while_they_fit<0, 1>(layer, inputs, sums, column);
  add_while_they_fit<0>(layer, inputs, sums, column);
}

/// For each mask of eight lanes, the numbers of those that are set. Highway 1.0's Compress has such
/// a table, but g++ copies it at every call.
constexpr auto set_lanes = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (unsigned mask = 0; mask < table.size(); ++mask) {
    for (unsigned rest = mask, at = 0; rest != 0; rest &= rest - 1) {
      table[mask][at++] = std::countr_zero(rest);
    }
  }
  return table;
}();

/// Each Input is made in one lane, with its value in the upper half.
int activate_kernel(std::span<const std::int16_t> sums, Input* active) {
  static_assert(std::endian::native == std::endian::little && unit == sum_unit << 2);
  const hn::CappedTag<std::int32_t, 8> tag;
  const hn::Rebind<std::int16_t, decltype(tag)> words;
  const hn::Rebind<std::uint8_t, decltype(tag)> bytes;
  const std::size_t lanes = hn::Lanes(tag);
  auto indices = hn::Iota(tag, 0);
  int count = 0;
  for (std::size_t at = 0; at < sums.size(); at += lanes) {
    const auto sum = hn::PromoteTo(tag, hn::LoadU(words, &sums[at]));
    const auto value = hn::ShiftLeft<16 + 2>(hn::Min(sum, hn::Set(tag, 4 * sum_unit - 1)));
    std::array<std::uint8_t, 8> mask{};
    hn::StoreMaskBits(tag, hn::Gt(sum, hn::Zero(tag)), mask.data());
    const auto order = hn::PromoteTo(tag, hn::LoadU(bytes, set_lanes[mask[0]].data()));
    hn::StoreU(hn::TableLookupLanes(hn::Or(value, indices), hn::IndicesFromVec(tag, order)), tag,
               reinterpret_cast<std::int32_t*>(active + count));
    count += std::popcount(mask[0]);
    indices = hn::Add(indices, hn::Set(tag, static_cast<std::int32_t>(lanes)));
  }
  return count;
}

}  // namespace upcard::gin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upcard::gin {

HWY_EXPORT(add_rows_kernel);
HWY_EXPORT(activate_kernel);

int activate(std::span<const std::int16_t> sums, Input* active) {
  return HWY_DYNAMIC_DISPATCH(activate_kernel)(sums, active);
}

void add_rows(const Layer& layer, std::span<const Input> inputs, std::int16_t* sums) {
  HWY_DYNAMIC_DISPATCH(add_rows_kernel)(layer, inputs, sums);
}

}  // namespace upcard::gin
#endif

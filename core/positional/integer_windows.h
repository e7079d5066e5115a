// Convolution and average pooling of 64-bit integers, whose sums no float would hold. They wrap
// around.
#pragma once

#include "core/positional/pooling.h"

namespace acl_shim {

// It has the operands of a ConvolutionTask, and counts the channels of one group.
struct IntegerConvolution : Window {
  static constexpr const char* kName = "integer convolution";

  const std::byte* weight;
  const std::byte* bias;
  std::int64_t groups;
  std::int64_t in_channels;
  std::int64_t out_channels;
  bool is_transposed;  // The window then slides over `out`.
};

struct IntegerAveragePool : AveragePool {
  static constexpr const char* kName = "integer average pool";
};

}  // namespace acl_shim

namespace acl_shim::math {

TypeList<std::uint64_t> types_of(const IntegerConvolution&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const IntegerConvolution& work, std::int64_t position) {
  std::int64_t rest = position;
  const Place at = work.is_transposed ? split_place<&WindowAxis::image>(rest, work)
                                      : split_place<&WindowAxis::steps>(rest, work);
  const std::int64_t channel = split_index(rest, work.out_channels);
  const std::int64_t group = rest % work.groups;
  T sum = work.bias != nullptr ? elements<T>(work.bias)[group * work.out_channels + channel] : 0;
  const auto weight = [&](std::int64_t filter, Place tap) {
    return elements<T>(work.weight)[join_place<&WindowAxis::kernel>(filter, tap, work)];
  };
  for (std::int64_t source = 0; source < work.in_channels; ++source) {
    const std::int64_t plane = rest * work.in_channels + source;
    if (work.is_transposed) {
      const std::int64_t filter = (group * work.in_channels + source) * work.out_channels + channel;
      const PlaceRanges taps{{0, work.z.kernel}, {0, work.y.kernel}, {0, work.x.kernel}};
      for_each_place(taps, {1, 1, 1}, [&](Place tap) {
        const Place step{step_over(work.z, at.z, tap.z), step_over(work.y, at.y, tap.y),
                         step_over(work.x, at.x, tap.x)};
        if (step.z >= 0 && step.y >= 0 && step.x >= 0) {
          sum += weight(filter, tap) *
                 elements<T>(work.in)[join_place<&WindowAxis::steps>(plane, step, work)];
        }
      });
    } else {
      const std::int64_t filter = (group * work.out_channels + channel) * work.in_channels + source;
      for_each_tap(work, at, [&](Place tap, Place pixel) {
        sum += weight(filter, tap) * pixel_of<T>(work, plane, pixel);
      });
    }
  }
  elements<T>(work.out)[position] = sum;
}

// It divides magnitudes, and so rounds toward zero and cannot overflow.
TypeList<std::int64_t, std::uint64_t> types_of(const IntegerAveragePool&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const IntegerAveragePool& work, std::int64_t position) {
  std::int64_t plane = position;
  const Place step = split_place<&WindowAxis::steps>(plane, work);
  std::uint64_t sum = 0;
  for_each_place(pixels_under(work, step), {1, 1, 1},
                 [&](Place pixel) { sum += pixel_of<std::uint64_t>(work, plane, pixel); });
  const bool is_negative = std::is_signed_v<T> && static_cast<std::int64_t>(sum) < 0;
  std::uint64_t size = is_negative ? 0 - sum : sum;
  if (work.divisor != 0) {
    const auto divisor = static_cast<std::uint64_t>(work.divisor);
    size /= work.divisor < 0 ? 0 - divisor : divisor;
  } else {
    size /= counted_taps(work, work.z, step.z);
    size /= counted_taps(work, work.y, step.y) * counted_taps(work, work.x, step.x);
  }
  elements<std::uint64_t>(work.out)[position] = is_negative != (work.divisor < 0) ? 0 - size : size;
}

}  // namespace acl_shim::math

namespace acl_shim::integer_windows_family {
using Kinds = math::TypeList<IntegerConvolution, IntegerAveragePool>;
}  // namespace acl_shim::integer_windows_family

// Positional work that rounds floats to the levels of an affine quantiser.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "core/tasks/strided_shape.h"
#include "core/types/convert.h"

namespace acl_shim {

// A position per element of `in`, which is a dense [outer, channels, inner], as are the results.
struct Quantise {
  static constexpr const char* kName = "quantise";

  const std::byte* in;
  const float* scales;
  const double* zero_points;  // Null for 0.
  std::int64_t channels;
  std::int64_t inner;
  bool shifts_first;  // A zero point that may have a fraction is added before the rounding.
  double least;
  double most;
  std::byte* out;
  aclDataType out_type;  // An integer takes the level, and a float the value that it stands for.
  std::uint8_t* mask;    // With a float: whether the level needed no clamping.
};

namespace math {

using QuantisedTypes = TypeList<std::int8_t, std::uint8_t, std::int32_t>;

FloatTypes types_of(const Quantise&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Quantise& work, std::int64_t position) {
  using C = ComputeType<T>;
  std::int64_t channel = 0;
  if (std::int64_t rest = position; work.channels > 1) {
    split_index(rest, work.inner);
    channel = split_index(rest, work.channels);
  }
  const float scale = work.scales[channel];
  const double zero = work.zero_points != nullptr ? work.zero_points[channel] : 0;
  // As in PyTorch, it multiplies by a reciprocal in float32, which decides the near ties.
  const C value = widen(elements<T>(work.in)[position]);
  const C inverse = 1 / scale;
  const double level = work.shifts_first ? std::rint(std::fma(value, inverse, static_cast<C>(zero)))
                                         : std::rint(value * inverse) + zero;
  const double clamped = std::fmin(std::fmax(level, work.least), work.most);
  const bool is_integer = visit_type(QuantisedTypes{}, work.out_type, [&](auto tag) {
    using Level = typename decltype(tag)::Type;
    elements<Level>(work.out)[position] = static_cast<Level>(clamped);
  });
  if (!is_integer) {
    elements<T>(work.out)[position] = convert<T>((clamped - zero) * scale);
    work.mask[position] = clamped == level ? 1 : 0;
  }
}

}  // namespace math

namespace quantisation_family {
using Kinds = math::TypeList<Quantise>;
}
}  // namespace acl_shim

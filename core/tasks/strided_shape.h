#pragma once

#include <cstdint>

#include "core/types/host_device.h"

namespace acl_shim {

// Returns the remainder, and leaves the quotient in `index`. Neither number is negative.
ACL_SHIM_HOST_DEVICE std::int64_t split_index(std::int64_t& index, std::int64_t extent) {
  const auto quotient = static_cast<std::int64_t>(static_cast<std::uint64_t>(index) /
                                                  static_cast<std::uint64_t>(extent));
  const std::int64_t remainder = index - quotient * extent;
  index = quotient;
  return remainder;
}

ACL_SHIM_HOST_DEVICE std::int64_t divide_up(std::int64_t value, std::int64_t divisor) {
  return value / divisor + (value % divisor > 0 ? 1 : 0);
}

// A shape that several operands share, each with its own strides in elements. Dimension 0 is the
// innermost.
template <int kOperands>
struct StridedShape {
  static constexpr int kMaxRank = 8;

  struct Offsets {
    std::int64_t values[kOperands];

    ACL_SHIM_HOST_DEVICE std::int64_t operator[](int operand) const { return values[operand]; }
  };

  int rank;
  std::int64_t extents[kMaxRank];
  Offsets strides[kMaxRank];

  // Adds a dimension outside the others. It joins the last one if every operand runs on.
  void append(std::int64_t extent, const Offsets& steps) {
    if (extent == 1) {
      return;
    }
    bool runs_on = rank > 0;
    for (int i = 0; runs_on && i < kOperands; ++i) {
      runs_on = static_cast<std::uint64_t>(strides[rank - 1][i]) * extents[rank - 1] ==
                static_cast<std::uint64_t>(steps[i]);
    }
    if (runs_on) {
      extents[rank - 1] *= extent;
    } else {
      extents[rank] = extent;
      strides[rank++] = steps;
    }
  }

  std::int64_t count() const {
    std::int64_t product = 1;
    for (int dim = 0; dim < rank; ++dim) {
      product *= extents[dim];
    }
    return product;
  }

  ACL_SHIM_HOST_DEVICE Offsets offsets(std::int64_t index) const {
    Offsets result{};
    for (int dim = 0; dim < rank; ++dim) {
      const std::int64_t steps = dim + 1 < rank ? split_index(index, extents[dim]) : index;
      for (int i = 0; i < kOperands; ++i) {
        result.values[i] += steps * strides[dim][i];
      }
    }
    return result;
  }
};

}  // namespace acl_shim

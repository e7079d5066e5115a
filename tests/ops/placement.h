// Where a tensor's elements lie in the block of memory that holds all the tensors of a call.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tests/ops/case.h"

namespace acl_test::operators {

enum class Layout {
  kDense,
  kOffset,      // Dense, from the second element of an aligned block.
  kPitched,     // Adjacent elements, with gaps between the rows.
  kGapped,      // Gaps between the elements too.
  kTransposed,  // The first dimension varies fastest.
  kReversed,    // Negative strides.
  kMixed,       // Each tensor has another of the above.
};

inline constexpr std::array kLayoutNames = {"dense",      "offset",   "pitched", "gapped",
                                            "transposed", "reversed", "mixed"};

using Bytes = std::vector<uint8_t>;

struct Placement {
  // Takes room at the end of `memory`, with guard bytes after it, and writes the operand there.
  Placement(const Operand& placed, Layout layout, Bytes& memory);

  size_t byte_of(int64_t place) const;

  const Operand* operand;
  Shape strides;
  int64_t offset = 0;
  int64_t storage = 1;
  size_t start = 0;
  // In elements from `start`, for each element in row-major order.
  std::vector<int64_t> places;
};

// Too large to be given memory, or not a shape at all. Such a tensor can only be planned with.
bool is_wild(const Shape& shape);

}  // namespace acl_test::operators

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "acl/acl_base.h"

namespace acl_shim {

inline constexpr int kMaxElementwiseRank = 8;
inline constexpr int kMaxElementwiseInputs = 3;
inline constexpr int kMaxElementwiseOperands = 1 + kMaxElementwiseInputs;
inline constexpr int kMaxElementwiseScalars = 3;

// The types that a function cannot tell from the unsigned integer of their width.
enum class ByWidth : std::uint8_t { kNone, kIntegers, kAll };

// A function of core/elementwise, for code that is not compiled once for each.
struct ElementwiseFunction {
  const char* name;
  std::uint64_t id;  // The same in every library, as its address is not.
  int position;      // In its family's list.
  ByWidth by_width;
  std::array<bool, kMaxElementwiseOperands> is_mask;  // By operand: the output comes first.
  bool (*accepts)(aclDataType type);
};

struct ElementwiseOperand {
  std::byte* data;
  std::array<std::int64_t, kMaxElementwiseRank> strides;  // In bytes; 0 where it is broadcast.
  aclDataType type;
};

struct ElementwiseTask;
inline std::int64_t element_count(const ElementwiseTask& task);

// Converts the inputs to `type`, applies a function, rounds the result to `type` and converts it
// to the output's type, at every position of a shape that is not empty.
//
// Dimension 0 is the innermost: the output's strides are positive and ascend, and no two
// dimensions could be merged. An input either is the output, element for element, or lies apart.
struct ElementwiseTask {
  const ElementwiseFunction* function;
  std::uint8_t rank;  // At least 1.
  std::uint8_t operand_count;
  std::uint8_t scalar_count;
  aclDataType type;
  aclDataType scalar_type;
  std::array<std::int64_t, kMaxElementwiseRank> shape;
  std::array<ElementwiseOperand, kMaxElementwiseOperands> operands;  // The output, then the inputs.
  std::array<std::array<std::byte, 16>, kMaxElementwiseScalars> scalars;

  template <typename Text>
  void describe(Text& text) const {
    text(function->name, " of ", element_count(*this), " elements").to(operands[0].data, type);
  }
};

inline std::int64_t element_count(const ElementwiseTask& task) {
  std::int64_t count = 1;
  for (int dim = 0; dim < task.rank; ++dim) {
    count *= task.shape[dim];
  }
  return count;
}

}  // namespace acl_shim

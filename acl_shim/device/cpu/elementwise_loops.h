// The CPU device's vectorised loops, over elements that lie next to each other.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/tasks/elementwise.h"

namespace acl_shim::cpu {

inline constexpr std::int64_t kCacheLineBytes = 64;

struct OperatorLoop {
  // What every operand but a mask is stored as: the task's type, or else its compute class.
  aclDataType type;
  // The output, operands[0], may be one of the inputs.
  void (*run)(const ElementwiseTask& task, std::byte* const* operands, std::int64_t count);
};

OperatorLoop operator_loop(const ElementwiseTask& task);

// With FMA. For x86-64 only.
bool has_avx2();

using ConversionLoop = void (*)(std::byte* to, const std::byte* from, std::int64_t count);

ConversionLoop conversion_loop(aclDataType to, aclDataType from);

}  // namespace acl_shim::cpu

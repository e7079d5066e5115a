// The CPU device's vectorised loops, over elements that lie next to each other.
#pragma once

#include <cstddef>
#include <cstdint>

#include "acl_shim/device/cpu/dense_math.h"
#include "core/tasks/elementwise.h"

namespace acl_shim::cpu {

inline constexpr std::int64_t kCacheLineBytes = 64;

struct FunctionLoop {
  // What every operand but a mask is stored as: the task's type, or else its compute class.
  aclDataType type;
  // The output, operands[0], may be one of the inputs.
  void (*run)(const ElementwiseTask& task, std::byte* const* operands, std::int64_t count);
};

FunctionLoop function_loop(const ElementwiseTask& task);

// Gives a function's loop for the type, or else for its compute class.
using LoopChooser = FunctionLoop (*)(aclDataType type);
// Each family adds its functions while the library is loaded.
void add_function(std::uint64_t id, LoopChooser chooser);

// Each with FMA. For x86-64 only.
bool has_avx2();
bool has_avx512();

const InstructionSet& best_instruction_set();

using ConversionLoop = void (*)(std::byte* to, const std::byte* from, std::int64_t count);

ConversionLoop conversion_loop(aclDataType to, aclDataType from);

}  // namespace acl_shim::cpu

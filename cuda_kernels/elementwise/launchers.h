// What the kernels of a family offer to the code that chooses among them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/elementwise/function.h"
#include "core/tasks/elementwise.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

// A launch has fewer elements than this, and each of its operands spans fewer bytes.
inline constexpr std::int64_t kIndexLimit = std::int64_t{1} << 31;

// What a kernel that serves a whole family, and many types, learns at run time.
struct FunctionChoice {
  int position;  // In the family's list.
  aclDataType type;
  aclDataType operand_types[kMaxElementwiseOperands];  // Undefined past the last operand.

  static FunctionChoice of(const ElementwiseTask& task) {
    FunctionChoice choice{task.function->position, task.type, {}};
    for (int i = 0; i < kMaxElementwiseOperands; ++i) {
      choice.operand_types[i] = i < task.operand_count ? task.operands[i].type : ACL_DT_UNDEFINED;
    }
    return choice;
  }
};

// A dense output. Each input is dense and of the output's type, or is one element of any type.
struct ForeachMember {
  std::byte* data[kMaxElementwiseOperands];
  math::Scalars<std::uint32_t> scalars;  // The bits of the type that is computed in.
  std::uint32_t count;
  bool is_dense[kMaxElementwiseInputs];
  bool is_aligned;  // Every dense operand is, to 16 bytes.
};

// Members are kernel parameters, so nothing is uploaded. A short list fits in the 4,096 bytes that
// every driver allows, and a long one in the 32,764 of CUDA 12.1.
inline constexpr int kShortForeach = 64;
inline constexpr int kLongForeach = 512;

// The types that the Foreach kernel stores: for moves, the words that FLOAT and the halves become.
using ForeachFloats = math::CommonFloats;
using ForeachWords = math::TypeList<std::uint16_t, std::uint32_t>;

struct Launchers {
  // Runs any task that is within kIndexLimit.
  using Single = cudaError_t (*)(const ElementwiseTask& task, const LaunchTarget& target);
  // Runs up to kLongForeach members.
  using Foreach = cudaError_t (*)(const FunctionChoice& choice, const ForeachMember* members,
                                  int count, const LaunchTarget& target);

  Single single;
  Foreach foreach;  // Null for a function of masks or of integers alone.
};

// Each family adds its functions while the module is loaded.
void add_function(std::uint64_t id, Launchers launchers);

}  // namespace acl_shim::cuda

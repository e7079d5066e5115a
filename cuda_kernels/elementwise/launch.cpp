// Chooses the kernel for an elementwise task, and for the members of a Foreach.

#include "cuda_kernels/launch.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/tasks/elementwise_tiling.h"
#include "core/tasks/foreach.h"
#include "core/types/data_type.h"
#include "cuda_kernels/elementwise/launchers.h"

namespace acl_shim::cuda {
namespace {

// Never destroyed, as a program's own static objects may run operators.
std::unordered_map<std::uint64_t, Launchers>& all_launchers() {
  static auto& launchers = *new std::unordered_map<std::uint64_t, Launchers>;
  return launchers;
}

const Launchers& launchers_of(const ElementwiseTask& task) {
  return all_launchers().at(task.function->id);
}

// The dimension to cut, if the task is too large for 32-bit indices: the one that reaches furthest.
std::optional<int> dimension_to_cut(const ElementwiseTask& task) {
  bool fits = element_count(task) < kIndexLimit;
  int longest = 0;
  std::int64_t longest_reach = 0;
  for (int i = 0; i < task.operand_count; ++i) {
    std::int64_t span = 0;
    for (int dim = 0; dim < task.rank; ++dim) {
      const std::int64_t reach = std::abs(task.operands[i].strides[dim]) * (task.shape[dim] - 1);
      span += reach;
      if (reach > longest_reach) {
        longest = dim;
        longest_reach = reach;
      }
    }
    fits = fits && span < kIndexLimit;
  }
  return fits ? std::nullopt : std::optional(longest);
}

// Empty if the Foreach kernel cannot run the task.
std::optional<ForeachMember> as_foreach_member(const ElementwiseTask& task) {
  const aclDataType stored = task.operands[0].type;
  const bool moves = task.function->by_width == ByWidth::kAll;
  const bool has_kernel = moves
                              ? math::contains(ForeachWords{}, stored) && math::is_single_type(task)
                              : math::contains(ForeachFloats{}, stored) &&
                                    (task.type == stored || task.type == ACL_FLOAT);
  if (!has_kernel || task.rank != 1 || task.shape[0] >= kIndexLimit ||
      launchers_of(task).foreach == nullptr) {
    return std::nullopt;
  }
  ForeachMember member{};
  member.count = static_cast<std::uint32_t>(task.shape[0]);
  member.scalars = moves ? math::scalars_of<std::uint32_t>(task)
                         : math::bit_cast<decltype(member.scalars)>(math::scalars_of<float>(task));
  std::uintptr_t address_bits = 0;
  for (int i = 0; i < task.operand_count; ++i) {
    const ElementwiseOperand& operand = task.operands[i];
    const bool is_dense = operand.type == stored &&
                          operand.strides[0] == static_cast<std::int64_t>(element_size(stored));
    const bool is_single = i > 0 && !moves && (operand.strides[0] == 0 || member.count == 1);
    if (!is_dense && !is_single) {
      return std::nullopt;
    }
    member.data[i] = operand.data;
    address_bits |= is_dense ? reinterpret_cast<std::uintptr_t>(operand.data) : 0;
    if (i > 0) {
      member.is_dense[i - 1] = is_dense;
    }
  }
  member.is_aligned = address_bits % 16 == 0;
  return member;
}

// The members that can share a launch: those of one function, and of the same types.
struct ForeachGroup {
  const ElementwiseTask* first;
  std::vector<ForeachMember> members;

  bool admits(const ElementwiseTask& task) const {
    bool is_alike = task.function->id == first->function->id && task.type == first->type;
    for (int i = 0; is_alike && i < task.operand_count; ++i) {
      is_alike = task.operands[i].type == first->operands[i].type;
    }
    return is_alike;
  }
};

std::size_t most_foreach_members() {
  static const int most = [] {
    int driver = 0;
    return cudaDriverGetVersion(&driver) == cudaSuccess && driver >= 12010 ? kLongForeach
                                                                           : kShortForeach;
  }();
  return most;
}

}  // namespace

void add_function(std::uint64_t id, Launchers launchers) { all_launchers().emplace(id, launchers); }

template <>
cudaError_t launch(const ElementwiseTask& task, const LaunchTarget& target) {
  const std::optional<int> dim = dimension_to_cut(task);
  if (!dim) {
    return launchers_of(task).single(task, target);
  }
  // A cut at a power of two keeps the second part as aligned as the first.
  const std::int64_t cut = std::int64_t{1} << (ceil_log2(task.shape[*dim]) - 1);
  ElementwiseTask part = task;
  part.shape[*dim] = cut;
  if (const cudaError_t status = launch(part, target); status != cudaSuccess) {
    return status;
  }
  part.shape[*dim] = task.shape[*dim] - cut;
  for (int i = 0; i < task.operand_count; ++i) {
    part.operands[i].data += cut * task.operands[i].strides[*dim];
  }
  return launch(part, target);
}

template <>
cudaError_t launch(const ForeachTask& task, const LaunchTarget& target) {
  std::vector<ForeachGroup> groups;
  for (const ElementwiseTask& each : *task.members) {
    if (const std::optional<ForeachMember> member = as_foreach_member(each)) {
      auto group = std::find_if(groups.begin(), groups.end(), [&](const ForeachGroup& other) {
        return other.members.size() < most_foreach_members() && other.admits(each);
      });
      if (group == groups.end()) {
        group = groups.insert(group, {&each, {}});
      }
      group->members.push_back(*member);
    } else if (const cudaError_t status = launch(each, target); status != cudaSuccess) {
      return status;
    }
  }
  for (const auto& [first, members] : groups) {
    const cudaError_t status = launchers_of(*first).foreach (
        FunctionChoice::of(*first), members.data(), static_cast<int>(members.size()), target);
    if (status != cudaSuccess) {
      return status;
    }
  }
  return cudaSuccess;
}

}  // namespace acl_shim::cuda

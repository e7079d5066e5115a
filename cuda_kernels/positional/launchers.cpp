#include "cuda_kernels/positional/launchers.h"

#include <unordered_map>

namespace acl_shim::cuda {
namespace {

// Never destroyed, as a program's own static objects may run operators.
std::unordered_map<std::uint64_t, PositionalLauncher>& positional_launchers() {
  static auto& launchers = *new std::unordered_map<std::uint64_t, PositionalLauncher>;
  return launchers;
}

}  // namespace

void add_kind(std::uint64_t id, PositionalLauncher launcher) {
  positional_launchers().emplace(id, launcher);
}

template <>
cudaError_t launch(const PositionalTask& task, const LaunchTarget& target) {
  return positional_launchers().at(task.work.id)(task, target);
}

}  // namespace acl_shim::cuda

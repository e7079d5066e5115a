#include "acl_shim/device/cpu/positional/loops.h"

#include <stdexcept>
#include <unordered_map>

#include "acl_shim/device/cpu/kernels.h"

namespace acl_shim::cpu {
namespace {

// Never destroyed, as a program's own static objects may run operators.
std::unordered_map<std::uint64_t, PositionalLoop>& positional_loops() {
  static auto& loops = *new std::unordered_map<std::uint64_t, PositionalLoop>;
  return loops;
}

}  // namespace

void add_kind(std::uint64_t id, PositionalLoop loop) {
  if (!positional_loops().emplace(id, loop).second) {
    throw std::logic_error("two kinds of positional work have one name");
  }
}

template <>
void run(const PositionalTask& task) {
  positional_loops().at(task.work.id)(task);
}

}  // namespace acl_shim::cpu

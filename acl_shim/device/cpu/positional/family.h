// The CPU device's loops for one family of positional work. The build writes a file for each
// family, which calls add_kinds(), unless this folder has one that specialises run_tuned().
// That file includes the family's header first.
#pragma once

#include "acl_shim/device/cpu/positional/loops.h"
#include "acl_shim/device/cpu/workers.h"
#include "core/types/types.h"

namespace acl_shim::cpu {

// Runs common work in a faster order that gives the same bits, and says whether the task was such.
template <typename Work>
bool run_tuned(const Work& /*work*/, aclDataType /*type*/, std::int64_t /*count*/) {
  return false;
}

template <typename Work>
void run_kind(const PositionalTask& task) {
  const Work work = task.work.reporting_to<Work>(task.fault);
  if (run_tuned(work, task.type, task.count)) {
    return;
  }
  constexpr std::int64_t kStepsPerPosition = 16;
  math::visit_type(decltype(math::types_of(work)){}, task.type, [&]<typename T>(math::Tag<T>) {
    for_each_index(task.count, kStepsPerPosition,
                   [&](std::int64_t position) { math::compute<T>(work, position); });
  });
}

template <typename... Kinds>
bool add_kinds(math::TypeList<Kinds...> /*family*/) {
  (add_kind(PositionalWork::kIdOf<Kinds>, run_kind<Kinds>), ...);
  return true;
}

}  // namespace acl_shim::cpu

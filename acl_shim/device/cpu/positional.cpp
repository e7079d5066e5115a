#include "core/math/positional.h"

#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"

namespace acl_shim::cpu {

template <>
void run(const PositionalTask& task) {
  constexpr std::int64_t kStepsPerPosition = 16;
  math::visit_work(task, [&]<typename T>(const auto& work, math::Tag<T>) {
    for_each_index(task.count, kStepsPerPosition,
                   [&](std::int64_t position) { math::compute<T>(work, position); });
  });
}

}  // namespace acl_shim::cpu

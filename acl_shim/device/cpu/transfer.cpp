#include <cstring>

#include "acl_shim/device/cpu/kernels.h"

namespace acl_shim::cpu {

void run(const CopyTask& task) { std::memcpy(task.destination, task.source, task.size); }

void run(const FillTask& task) { std::memset(task.destination, task.value, task.size); }

}  // namespace acl_shim::cpu

#include <memory>

#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"
#include "acl_shim/device/tasks/custom_launch.h"

namespace acl_shim::cpu {
namespace {

struct alignas(64) LocalMemory {
  std::uint8_t bytes[ascendc::kLocalBytes];
};

}  // namespace

void run(const CustomTask& task) {
  const CustomLaunch& launch = *task.launch;
  ascendc::Launch parameters = launch.parameters;
  parameters.fault = task.fault;
  parallel_for(parameters.cores, 1, [&](std::int64_t begin, std::int64_t end) {
    static thread_local const auto local = std::make_unique<LocalMemory>();
    for (std::int64_t core = begin; core < end; ++core) {
      launch.kernel.code.run_on_cpu(&parameters, static_cast<std::uint32_t>(core), local->bytes,
                                    launch.arguments.data());
    }
  });
}

}  // namespace acl_shim::cpu

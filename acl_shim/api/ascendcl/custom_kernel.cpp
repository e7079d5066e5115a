// What kernel<<<blocks, nullptr, stream>>>(...) calls.

#include <optional>
#include <utility>

#include "acl_shim/api/core_symbols.h"
#include "acl_shim/api/entry.h"
#include "acl_shim/base/process.h"
#include "acl_shim/graph/kernel_launch.h"
#include "acl_shim/runtime/timeline/custom_kernels.h"

namespace acl_shim {
namespace {

constinit thread_local std::optional<LaunchConfiguration> next_launch;

}  // namespace

ACL_SHIM_EXPORT void ACL_SHIM_CORE(aclshimRegisterGpuCode)(const ascendc::GpuCode* code) {
  register_gpu_code(*code);
}

ACL_SHIM_EXPORT void ACL_SHIM_CORE(aclshimConfigureLaunch)(std::int64_t blocks, void* stream) {
  next_launch = {blocks, stream};
}

ACL_SHIM_EXPORT int ACL_SHIM_CORE(aclshimLaunchKernel)(ascendc::Kernel* code, const void* arguments,
                                                       const void* const* pointers,
                                                       std::size_t pointer_count) {
  const auto configuration = std::exchange(next_launch, std::nullopt);
  const CustomKernel* kernel = nullptr;
  try {
    require_not_forked();
    kernel = &registered(*code);
  } catch (const std::exception&) {
    const aclError status = record_failure("aclshimLaunchKernel");
    notice(latest_failure());
    return status;
  }
  const auto body = [&](const char* /*name*/, std::int64_t /*blocks*/, aclrtStream /*stream*/) {
    launch_kernel(*kernel, configuration, arguments, {pointers, pointer_count});
  };
  const LaunchConfiguration shown = configuration.value_or(LaunchConfiguration{});
  return entry<aclError>("aclshimLaunchKernel", "(kernel, blocks, stream)", body)(
      kernel->name.c_str(), shown.blocks, shown.stream);
}

}  // namespace acl_shim

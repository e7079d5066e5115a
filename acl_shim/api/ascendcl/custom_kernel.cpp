// What kernel<<<blocks, nullptr, stream>>>(...) calls.

#include <atomic>
#include <cstring>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "acl_shim/api/core_symbols.h"
#include "acl_shim/api/entry.h"
#include "acl_shim/base/process.h"
#include "acl_shim/graph/submit.h"
#include "acl_shim/runtime/memory/address_map.h"
#include "acl_shim/runtime/streams/stream.h"
#include "acl_shim/runtime/timeline/custom_kernels.h"

namespace acl_shim {
namespace {

struct LaunchConfiguration {
  std::int64_t blocks;
  aclrtStream stream;
};

constinit thread_local std::optional<LaunchConfiguration> next_launch;

// A kernel may never use a pointer, so one that it cannot use is not refused here.
std::vector<MemoryAccess> note_ranges(std::span<const void* const> pointers, int device_id,
                                      ascendc::Launch& launch) {
  std::vector<MemoryAccess> spans;
  for (const void* pointer : pointers) {
    if (pointer == nullptr) {
      continue;
    }
    const Location location = locate(pointer);
    const std::size_t size = is_accessible(location, device_id) ? location.device_bytes : 0;
    if (size > 0) {
      spans.push_back({"an argument", pointer, size, 1, Access::kReadWrite});
    }
    if (launch.range_count < ascendc::kMaxRanges) {
      const auto begin = reinterpret_cast<std::uintptr_t>(pointer);
      launch.ranges[launch.range_count++] = {begin, begin + size};
    }
  }
  return spans;
}

void submit_launch(const CustomKernel& kernel, std::int64_t blocks, Stream& stream,
                   const void* arguments, std::span<const void* const> pointers) {
  if (blocks < 1 || blocks > INT32_MAX) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "blocks is ", blocks, "; expected 1 to ", INT32_MAX);
  }
  const std::size_t bytes = kernel.code.argument_bytes;
  CustomLaunch launch{
      kernel, {}, std::vector<std::max_align_t>(bytes / sizeof(std::max_align_t) + 1)};
  std::memcpy(launch.arguments.data(), arguments, bytes);
  launch.parameters.kernel_id = kernel.id;
  launch.parameters.cores = static_cast<std::uint32_t>(blocks);
  const auto spans = note_ranges(pointers, stream.context().device_id, launch.parameters);
  const Task task = CustomTask{std::make_shared<const CustomLaunch>(std::move(launch))};
  submit_tasks(stream, {&task, 1}, spans);
}

// A launch gives the program no code, so its failure goes to the stream's next synchronise.
void launch_or_report(const CustomKernel& kernel, std::optional<LaunchConfiguration> configuration,
                      const void* arguments, std::span<const void* const> pointers) {
  std::shared_ptr<Stream> stream;
  try {
    if (!configuration) {
      fail(ACL_ERROR_RT_PARAM_INVALID, "it was called with no <<<blocks, nullptr, stream>>>");
    }
    stream = current_stream(configuration->stream);
    submit_launch(kernel, configuration->blocks, *stream, arguments, pointers);
  } catch (const std::exception&) {
    const Error cause = current_error();
    const Error error(cause.code(),
                      concat("kernel ", kernel.name, " did not start: ", cause.what()));
    if (stream) {
      stream->submit_failure(error);
    }
    // Such a stream may never be synchronised.
    if (!stream || stream->feeds_model) {
      notice(error.what());
    }
    throw Error(error);
  }
}

}  // namespace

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
    launch_or_report(*kernel, configuration, arguments, {pointers, pointer_count});
  };
  const LaunchConfiguration shown = configuration.value_or(LaunchConfiguration{});
  return entry<aclError>("aclshimLaunchKernel", "(kernel, blocks, stream)", body)(
      kernel->name.c_str(), shown.blocks, shown.stream);
}

}  // namespace acl_shim

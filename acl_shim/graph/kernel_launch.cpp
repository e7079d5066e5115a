#include "acl_shim/graph/kernel_launch.h"

#include <cstring>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/graph/submit.h"

namespace acl_shim {
namespace {

// A kernel may never use a pointer, so one that it cannot use is not refused here.
std::vector<MemoryAccess> note_ranges(std::span<const void* const> pointers, int device_id,
                                      ascendc::Launch& launch) {
  std::vector<MemoryAccess> accesses;
  for (const void* pointer : pointers) {
    if (pointer == nullptr) {
      continue;
    }
    const Location location = locate(pointer);
    const std::size_t size = is_accessible(location, device_id) ? location.device_bytes : 0;
    if (size > 0) {
      accesses.push_back({"an argument", pointer, size, 1, Access::kReadWrite});
    }
    if (launch.range_count < ascendc::kMaxRanges) {
      const auto begin = reinterpret_cast<std::uintptr_t>(pointer);
      launch.ranges[launch.range_count++] = {begin, begin + size};
    }
  }
  return accesses;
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
  const auto accesses = note_ranges(pointers, stream.context().device_id, launch.parameters);
  const Task task = CustomTask{std::make_shared<const CustomLaunch>(std::move(launch))};
  submit_tasks(stream, {&task, 1}, accesses);
}

}  // namespace

void launch_kernel(const CustomKernel& kernel, std::optional<LaunchConfiguration> configuration,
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

}  // namespace acl_shim

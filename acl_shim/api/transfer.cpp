// Copies and memsets.

#include <cstdint>
#include <optional>

#include "acl_shim/api/functions.h"
#include "acl_shim/api/submit.h"
#include "acl_shim/model/capture_modes.h"
#include "acl_shim/runtime/memory.h"

namespace acl_shim::api {
namespace {

// No process has this much address space, so a pageable range that large is a wrapped-round size.
constexpr std::size_t kMaxPageableBytes = std::size_t{1} << 47;

void check_capacity(std::size_t count, std::size_t capacity, const char* capacity_name) {
  if (count > capacity) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "count is ", count, " bytes, but ", capacity_name, " is only ",
         capacity);
  }
}

MemoryKind check_range(const void* address, std::size_t count, const char* name,
                       bool must_be_device) {
  const Location location = locate(not_null(address, name));
  if (must_be_device && location.kind != MemoryKind::kDevice) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " (", address,
         ") is not device memory, or has been freed, but kind says that it is on the device");
  }
  if (location.kind == MemoryKind::kPageable && count >= kMaxPageableBytes) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "count is ", count,
         " bytes, which overflows the address space");
  }
  if (location.kind == MemoryKind::kPageable && !may_be_host_memory(address, count)) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " (", address,
         ") has been freed, or is not the start of ", count, " bytes of this process's memory");
  }
  if (location.kind != MemoryKind::kPageable && count > location.bytes_left) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "count is ", count, " bytes, but the allocation of ", name,
         " (", address, ") has only ", location.bytes_left, " from there");
  }
  return location.kind;
}

// Each gives no task if there is nothing to do.
std::optional<Task> make_copy(void* dst, std::size_t capacity, const void* src, std::size_t count,
                              aclrtMemcpyKind kind) {
  if (static_cast<std::uint32_t>(kind) > ACL_MEMCPY_INTER_DEVICE_TO_DEVICE) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "kind is ", static_cast<int>(kind),
         "; expected an aclrtMemcpyKind");
  }
  check_capacity(count, capacity, "destMax");
  if (count == 0) {
    return std::nullopt;
  }
  const bool within_devices = kind == ACL_MEMCPY_DEVICE_TO_DEVICE ||
                              kind == ACL_MEMCPY_INNER_DEVICE_TO_DEVICE ||
                              kind == ACL_MEMCPY_INTER_DEVICE_TO_DEVICE;
  const bool uploads =
      kind == ACL_MEMCPY_HOST_TO_DEVICE || kind == ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE;
  const CopyTask copy{
      static_cast<std::byte*>(dst), static_cast<const std::byte*>(src), count,
      check_range(dst, count, "dst", within_devices || uploads),
      check_range(src, count, "src", within_devices || kind == ACL_MEMCPY_DEVICE_TO_HOST)};

  const auto to = reinterpret_cast<std::uintptr_t>(dst);
  const auto from = reinterpret_cast<std::uintptr_t>(src);
  if (to == from) {
    return std::nullopt;
  }
  if (to - from < count || from - to < count) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "dst (", dst, ") and src (", src, ") overlap within count, ",
         count, " bytes");
  }
  return copy;
}

std::optional<Task> make_fill(void* address, std::size_t capacity, std::int32_t value,
                              std::size_t count) {
  check_capacity(count, capacity, "maxCount");
  if (count == 0) {
    return std::nullopt;
  }
  return FillTask{static_cast<std::byte*>(address), count,
                  check_range(address, count, "devPtr", false), static_cast<std::uint8_t>(value)};
}

Device& device_for_blocking_call() {
  Device& device = current_context()->device;
  model::require_blocking_allowed(ACL_ERROR_RT_CAPTURE_MODE_NOT_SUPPORT);
  return device;
}

}  // namespace

void aclrtMemcpy(void* dst, size_t destMax, const void* src, size_t count, aclrtMemcpyKind kind) {
  Device& device = device_for_blocking_call();
  if (const auto task = make_copy(dst, destMax, src, count, kind)) {
    device.run(*task);
  }
}

void aclrtMemcpyAsync(void* dst, size_t destMax, const void* src, size_t count,
                      aclrtMemcpyKind kind, aclrtStream stream) {
  const auto target = current_stream(stream);
  if (const auto task = make_copy(dst, destMax, src, count, kind)) {
    const DeviceSpan spans[] = {{"dst", dst, count, 1}, {"src", src, count, 1}};
    submit_tasks(*target, {&*task, 1}, spans);
  }
}

void aclrtMemset(void* devPtr, size_t maxCount, int32_t value, size_t count) {
  Device& device = device_for_blocking_call();
  if (const auto task = make_fill(devPtr, maxCount, value, count)) {
    device.run(*task);
  }
}

void aclrtMemsetAsync(void* devPtr, size_t maxCount, int32_t value, size_t count,
                      aclrtStream stream) {
  const auto target = current_stream(stream);
  if (const auto task = make_fill(devPtr, maxCount, value, count)) {
    const DeviceSpan spans[] = {{"devPtr", devPtr, count, 1}};
    submit_tasks(*target, {&*task, 1}, spans);
  }
}

}  // namespace acl_shim::api

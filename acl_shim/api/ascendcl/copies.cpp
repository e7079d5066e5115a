// Single copies, of one row or several, and memsets.

#include <cstdint>
#include <limits>

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/graph/capture_modes.h"
#include "acl_shim/graph/submit.h"

namespace acl_shim::api {
namespace {

void check_capacity(std::size_t count, std::size_t capacity, const char* capacity_name) {
  if (count > capacity) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "count is ", count, " bytes, but ", capacity_name, " is only ",
         capacity);
  }
}

void check_pitch(std::size_t pitch, const char* name, std::size_t width, std::size_t height) {
  if (width > pitch) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "width is ", width, " bytes, but ", name, " is only ", pitch);
  }
  if (height > 1 && pitch > (std::numeric_limits<std::size_t>::max() - width) / (height - 1)) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "height is ", height, " and ", name, " is ", pitch,
         ", which overflows the address space");
  }
}

struct Direction {
  explicit Direction(aclrtMemcpyKind kind) {
    require_at_most(kind, ACL_MEMCPY_INTER_DEVICE_TO_DEVICE, "kind", "an aclrtMemcpyKind");
    const bool within_devices = kind == ACL_MEMCPY_DEVICE_TO_DEVICE ||
                                kind == ACL_MEMCPY_INNER_DEVICE_TO_DEVICE ||
                                kind == ACL_MEMCPY_INTER_DEVICE_TO_DEVICE;
    to_device = within_devices || kind == ACL_MEMCPY_HOST_TO_DEVICE ||
                kind == ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE;
    from_device = within_devices || kind == ACL_MEMCPY_DEVICE_TO_HOST;
  }

  bool to_device;
  bool from_device;
};

std::optional<Transfer> copy_of(void* dst, std::size_t capacity, const void* src, std::size_t count,
                                aclrtMemcpyKind kind) {
  const Direction direction(kind);
  check_capacity(count, capacity, "destMax");
  return make_copy({"dst", dst, direction.to_device}, {"src", src, direction.from_device}, count, 1,
                   "count");
}

std::optional<Transfer> copy_of_rows(void* dst, std::size_t dpitch, const void* src,
                                     std::size_t spitch, std::size_t width, std::size_t height,
                                     aclrtMemcpyKind kind) {
  const Direction direction(kind);
  check_pitch(dpitch, "dpitch", width, height);
  check_pitch(spitch, "spitch", width, height);
  return make_copy({"dst", dst, direction.to_device, dpitch},
                   {"src", src, direction.from_device, spitch}, width, height,
                   "(height - 1) * pitch + width");
}

// Programs that work on an Ascend say "device to host" of a copy out of aclrtMallocHost's memory,
// and "device to device" of one from the device to the host.
aclrtMemcpyKind intended_kind(const void* dst, const void* src, aclrtMemcpyKind kind) {
  if (kind == ACL_MEMCPY_DEVICE_TO_DEVICE) {
    return ACL_MEMCPY_DEVICE_TO_HOST;  // A host side goes by its address.
  }
  if (kind != ACL_MEMCPY_DEVICE_TO_HOST) {
    return kind;
  }
  const Location from = locate(src);
  const bool within_host = from.kind == MemoryKind::kPinned && !from.is_registration &&
                           locate(dst).kind != MemoryKind::kDevice;
  return within_host ? ACL_MEMCPY_HOST_TO_HOST : kind;
}

std::optional<Transfer> fill_of(void* address, std::size_t capacity, std::int32_t value,
                                std::size_t count) {
  check_capacity(count, capacity, "maxCount");
  return make_fill(address, value, count);
}

void run_now(int device_id, const std::optional<Transfer>& transfer) {
  if (transfer) {
    run_transfer(*transfer, device_id);
  }
}

void queue(Stream& stream, const std::optional<Transfer>& transfer) {
  if (transfer) {
    check_queueable(*transfer, stream.context().device_id);
    submit_transfers(stream, {&*transfer, 1});
  }
}

}  // namespace

void aclrtMemcpy(void* dst, size_t destMax, const void* src, size_t count, aclrtMemcpyKind kind) {
  const int device_id = model::device_for_blocking_call();
  run_now(device_id, copy_of(dst, destMax, src, count, intended_kind(dst, src, kind)));
}

void aclrtMemcpyAsync(void* dst, size_t destMax, const void* src, size_t count,
                      aclrtMemcpyKind kind, aclrtStream stream) {
  const auto target = current_stream(stream);
  queue(*target, copy_of(dst, destMax, src, count, kind));
}

void aclrtMemcpyAsyncWithCondition(void* dst, size_t destMax, const void* src, size_t count,
                                   aclrtMemcpyKind kind, aclrtStream stream) {
  const auto target = current_stream(stream);
  const auto copy = copy_of(dst, destMax, src, count, kind);
  queue(*target, copy);
  if (copy) {
    await_if_pageable(*target, *copy);
  }
}

void aclrtMemcpy2d(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width,
                   size_t height, aclrtMemcpyKind kind) {
  const int device_id = model::device_for_blocking_call();
  run_now(device_id, copy_of_rows(dst, dpitch, src, spitch, width, height, kind));
}

void aclrtMemcpy2dAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width,
                        size_t height, aclrtMemcpyKind kind, aclrtStream stream) {
  const auto target = current_stream(stream);
  queue(*target, copy_of_rows(dst, dpitch, src, spitch, width, height, kind));
}

void aclrtMemset(void* devPtr, size_t maxCount, int32_t value, size_t count) {
  const int device_id = model::device_for_blocking_call();
  run_now(device_id, fill_of(devPtr, maxCount, value, count));
}

void aclrtMemsetAsync(void* devPtr, size_t maxCount, int32_t value, size_t count,
                      aclrtStream stream) {
  const auto target = current_stream(stream);
  queue(*target, fill_of(devPtr, maxCount, value, count));
}

}  // namespace acl_shim::api

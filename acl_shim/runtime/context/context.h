#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <mutex>

#include "acl_shim/device/device.h"
#include "acl_shim/runtime/context/devices.h"
#include "acl_shim/runtime/streams/stream_set.h"

namespace acl_shim {

enum class Setting : std::uint8_t { kUnset, kOff, kOn };

// By aclSysParamOpt.
using SystemOptions = std::array<std::atomic<Setting>, ACL_OPT_STRONG_CONSISTENCY + 1>;

SystemOptions& process_options();

struct Context {
  Context(int id, Device& opened) : device_id(id), device(opened) {}

  const int device_id;
  Device& device;
  aclrtContext handle = nullptr;
  // A device's default context keeps its identity across resets, so that streams made before a
  // reset belong to it again afterwards.
  std::atomic<bool> active = false;
  SystemOptions options{};
  std::mutex default_stream_mutex;
  std::shared_ptr<Stream> default_stream;
};

// Each makes the context current on this thread.
void set_device(int device_id);
aclrtContext create_context(int device_id);
void set_current_context(aclrtContext handle);

// These three give the failures that they discard.
[[nodiscard]] Failures destroy_context(aclrtContext handle);
[[nodiscard]] Failures reset_device(int device_id);
// Also ends peer access from and to the device, and with no filter unsets the process's options.
[[nodiscard]] Failures destroy_all_contexts(DeviceFilter device);
bool default_context_is_active(int device_id);

// Null if this thread has none.
std::shared_ptr<Context> find_current_context();
std::shared_ptr<Context> current_context();
// Fails with `code`, naming `what`, unless `owner` is this thread's context. Takes no lock.
void require_current(const Context& owner, aclError code, const char* what);

// A null handle means the default stream of this thread's context.
std::shared_ptr<Stream> find_stream(aclrtStream handle, const char* name = "stream");
// The same, for queuing work: the stream must belong to this thread's context.
std::shared_ptr<Stream> current_stream(aclrtStream handle, const char* name = "stream");

}  // namespace acl_shim

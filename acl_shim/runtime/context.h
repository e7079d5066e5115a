#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>

#include "acl_shim/device/device.h"
#include "acl_shim/runtime/streams.h"

namespace acl_shim {

struct Context {
  Context(int id, Device& opened) : device_id(id), device(opened) {}

  const int device_id;
  Device& device;
  aclrtContext handle = nullptr;
  // A device's default context keeps its identity across resets, so that streams made before a
  // reset belong to it again afterwards.
  std::atomic<bool> active = false;
  std::mutex default_stream_mutex;
  std::shared_ptr<Stream> default_stream;
};

int device_count();
// These fail unless the device exists.
void require_device(int device_id);
const std::string& device_name(int device_id);

// Each makes the context current on this thread.
void set_device(int device_id);
aclrtContext create_context(int device_id);
void set_current_context(aclrtContext handle);

void destroy_context(aclrtContext handle);
void reset_device(int device_id);
void destroy_all_contexts(DeviceFilter device);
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

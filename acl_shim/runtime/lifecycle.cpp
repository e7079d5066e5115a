#include "acl_shim/runtime/lifecycle.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <thread>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/context/default_device.h"
#include "acl_shim/runtime/memory/address_map.h"
#include "acl_shim/runtime/streams/abort.h"
#include "acl_shim/runtime/streams/event.h"
#include "acl_shim/runtime/streams/stream.h"
#include "acl_shim/runtime/streams/stream_set.h"
#include "acl_shim/runtime/streams/waits.h"

namespace acl_shim {
namespace {

struct DeviceState {
  std::shared_ptr<Context> default_context;
  std::set<std::thread::id> users;  // The threads that have set the device and not reset it.
};

struct DeviceStates {
  std::vector<DeviceState> by_id = std::vector<DeviceState>(device_count());
};

constinit std::mutex mutex;

DeviceState& state_of(int device_id) {
  require_device(device_id);
  return immortal<DeviceStates>().by_id[device_id];
}

std::shared_ptr<Context> make_context(int device_id) {
  return std::make_shared<Context>(device_id, open_device(device_id));
}

void unset(SystemOptions& options) { std::fill(options.begin(), options.end(), Setting::kUnset); }

void end_peer_access(DeviceFilter device) {
  for (int from = 0; from < device_count(); ++from) {
    for (int to = 0; to < device_count(); ++to) {
      if (matches(device, from) || matches(device, to)) {
        disable_peer_access(from, to);
      }
    }
  }
}

void activate(const std::shared_ptr<Context>& context) {
  context->default_stream = default_streams.insert(std::make_shared<Stream>(context, 0, 0));
  if (context->handle == nullptr) {
    context->handle = context_handles.insert(context);
  }
  context->active = true;
}

Failures deactivate(Context& context) {
  context.active = false;
  unset(context.options);
  aclrtStream stream = context.default_stream.exchange(nullptr);
  return stream != nullptr ? default_streams.take(stream, "stream")->close() : Failures{};
}

bool is_default(const Context& context) {
  return state_of(context.device_id).default_context.get() == &context;
}

Failures destroy_all_contexts(DeviceFilter device) {
  const std::lock_guard lock(mutex);
  Failures discarded;
  for (const auto& context : context_handles.take_if(
           [&](const auto& each) { return matches(device, each->device_id); })) {
    append_failures(discarded, deactivate(*context));
    DeviceState& state = state_of(context->device_id);
    state.default_context = nullptr;
    state.users.clear();
  }
  end_peer_access(device);
  if (!device) {
    unset(process_options);
    forget_default_device();
  }
  return discarded;
}

Failures leave_device(int device_id) {
  DeviceState& state = state_of(device_id);
  settle_for_reset(device_id);
  const std::lock_guard lock(mutex);
  if (!state.default_context) {
    return discard_orphaned_failures(device_id);
  }
  if (current_context_handle == state.default_context->handle) {
    current_context_handle = nullptr;
  }
  // A thread that never set the device cleans up after those that did.
  if (state.users.erase(std::this_thread::get_id()) > 0 && !state.users.empty()) {
    return {};
  }
  state.users.clear();
  Failures discarded = deactivate(*state.default_context);
  for (const auto& stream : all_streams(device_id)) {
    if (&stream->context() == state.default_context.get()) {
      append_failures(discarded, discard_failures(*stream));
    }
  }
  append_failures(discarded, discard_orphaned_failures(device_id));
  return discarded;
}

}  // namespace

void set_device(int device_id) {
  DeviceState& state = state_of(device_id);
  const std::lock_guard lock(mutex);
  if (!state.default_context) {
    state.default_context = make_context(device_id);
  }
  if (!state.default_context->active) {
    try {
      activate(state.default_context);
    } catch (const Error& error) {
      fail(ACL_ERROR_RT_DEV_SETUP_ERROR, device_name(device_id),
           " cannot be opened: ", error.what());
    }
  }
  state.users.insert(std::this_thread::get_id());
  current_context_handle = state.default_context->handle;
}

aclrtContext create_context(int device_id) {
  const std::lock_guard lock(mutex);
  const auto context = make_context(device_id);
  activate(context);
  current_context_handle = context->handle;
  return current_context_handle;
}

bool default_context_is_active(int device_id) {
  const DeviceState& state = state_of(device_id);
  const std::lock_guard lock(mutex);
  return state.default_context && state.default_context->active;
}

Failures destroy_context(aclrtContext handle) {
  const std::lock_guard lock(mutex);
  if (is_default(*context_handles.get(handle, "context"))) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "context (", handle,
         ") is a device's default context; aclrtResetDevice releases it");
  }
  return deactivate(*context_handles.take(handle, "context"));
}

Failures reset_device(int device_id) {
  Failures discarded = leave_device(device_id);
  release_unused();
  return discarded;
}

Failures destroy_all_but_models(DeviceFilter device) {
  event_handles.take_if([&](const auto& event) { return matches(device, event->device_id()); });
  Failures discarded;
  for (const auto& stream : stream_handles.take_if(
           [&](const auto& each) { return matches(device, each->context().device_id); })) {
    append_failures(discarded, stream->close());
  }
  append_failures(discarded, destroy_all_contexts(device));
  append_failures(discarded, discard_orphaned_failures(device));
  free_all_memory(device);
  release_everything(device);
  return discarded;
}

}  // namespace acl_shim

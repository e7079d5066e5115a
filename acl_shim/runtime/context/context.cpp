#include "acl_shim/runtime/context/context.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <thread>
#include <utility>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/streams/abort.h"

namespace acl_shim {
namespace {

struct DeviceState {
  std::shared_ptr<Context> default_context;
  std::set<std::thread::id> users;  // The threads that have set the device and not reset it.
};

struct DeviceStates {
  std::vector<DeviceState> by_id = std::vector<DeviceState>(device_count());
};

constinit SystemOptions options_of_process{};
constinit std::mutex mutex;
constinit HandleTable<std::shared_ptr<Context>> contexts(HandleKind::kContext);
constinit thread_local aclrtContext current = nullptr;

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

std::shared_ptr<Stream> exchange_default_stream(Context& context, std::shared_ptr<Stream> stream) {
  const std::lock_guard lock(context.default_stream_mutex);
  return std::exchange(context.default_stream, std::move(stream));
}

void activate(const std::shared_ptr<Context>& context) {
  exchange_default_stream(*context, open_stream(context, 0, 0));
  if (context->handle == nullptr) {
    context->handle = contexts.insert(context);
  }
  context->active = true;
}

Failures deactivate(Context& context) {
  context.active = false;
  unset(context.options);
  const auto stream = exchange_default_stream(context, nullptr);
  return stream ? close_stream(stream) : Failures{};
}

bool is_default(const Context& context) {
  return state_of(context.device_id).default_context.get() == &context;
}

[[noreturn]] void refuse_without_context() {
  fail(ACL_ERROR_RT_CONTEXT_NULL,
       "this thread has no context; call aclrtSetDevice or aclrtSetCurrentContext on it first");
}

}  // namespace

SystemOptions& process_options() { return options_of_process; }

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
  current = state.default_context->handle;
}

aclrtContext create_context(int device_id) {
  const std::lock_guard lock(mutex);
  const auto context = make_context(device_id);
  activate(context);
  current = context->handle;
  return current;
}

void set_current_context(aclrtContext handle) {
  const auto context = contexts.get(handle, "context");
  if (!context->active) {
    fail(ACL_ERROR_RT_INVALID_HANDLE, "context (", handle, ") was destroyed when device ",
         context->device_id, " was reset");
  }
  current = handle;
}

Failures destroy_context(aclrtContext handle) {
  const std::lock_guard lock(mutex);
  if (is_default(*contexts.get(handle, "context"))) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "context (", handle,
         ") is a device's default context; aclrtResetDevice releases it");
  }
  return deactivate(*contexts.take(handle, "context"));
}

Failures reset_device(int device_id) {
  DeviceState& state = state_of(device_id);
  settle_for_reset(device_id);
  const std::lock_guard lock(mutex);
  if (!state.default_context) {
    return discard_orphaned_failures(device_id);
  }
  if (current == state.default_context->handle) {
    current = nullptr;
  }
  // A thread that never set the device cleans up after those that did.
  if (state.users.erase(std::this_thread::get_id()) > 0 && !state.users.empty()) {
    return {};
  }
  state.users.clear();
  Failures discarded = deactivate(*state.default_context);
  for (const auto& stream : all_streams(device_id)) {
    if (&stream->context() == state.default_context.get()) {
      append_failures(discarded, stream->discard_failures());
    }
  }
  append_failures(discarded, discard_orphaned_failures(device_id));
  return discarded;
}

Failures destroy_all_contexts(DeviceFilter device) {
  const std::lock_guard lock(mutex);
  Failures discarded;
  for (const auto& context :
       contexts.take_if([&](const auto& each) { return matches(device, each->device_id); })) {
    append_failures(discarded, deactivate(*context));
    DeviceState& state = state_of(context->device_id);
    state.default_context = nullptr;
    state.users.clear();
  }
  end_peer_access(device);
  if (!device) {
    unset(options_of_process);
  }
  return discarded;
}

bool default_context_is_active(int device_id) {
  const DeviceState& state = state_of(device_id);
  const std::lock_guard lock(mutex);
  return state.default_context && state.default_context->active;
}

std::shared_ptr<Context> find_current_context() {
  auto context = contexts.find(current);
  return context && context->active ? context : nullptr;
}

std::shared_ptr<Context> current_context() {
  auto context = find_current_context();
  if (!context) {
    refuse_without_context();
  }
  return context;
}

void require_current(const Context& owner, aclError code, const char* what) {
  if (owner.handle == current && owner.active) {
    return;
  }
  const auto context = current_context();
  fail(code, what, " belongs to context ", owner.handle, " of device ", owner.device_id,
       ", but this thread's context is ", context->handle, " of device ", context->device_id);
}

std::shared_ptr<Stream> find_stream(aclrtStream handle, const char* name) {
  if (handle != nullptr) {
    return stream_handles().get(handle, name);
  }
  const auto context = current_context();
  const std::lock_guard lock(context->default_stream_mutex);
  if (!context->default_stream) {
    refuse_without_context();
  }
  return context->default_stream;
}

std::shared_ptr<Stream> current_stream(aclrtStream handle, const char* name) {
  auto stream = find_stream(handle, name);
  require_current(stream->context(), ACL_ERROR_RT_STREAM_CONTEXT, name);
  return stream;
}

}  // namespace acl_shim

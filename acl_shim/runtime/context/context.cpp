#include "acl_shim/runtime/context/context.h"

#include "acl_shim/runtime/context/default_device.h"

namespace acl_shim {

void refuse_without_context() {
  fail(ACL_ERROR_RT_CONTEXT_NULL,
       "this thread has no context; call aclrtSetDevice or aclrtSetCurrentContext on it first");
}

void set_current_context(aclrtContext handle) {
  const auto context = context_handles.get(handle, "context");
  if (!context->active) {
    fail(ACL_ERROR_RT_INVALID_HANDLE, "context (", handle, ") was destroyed when device ",
         context->device_id, " was reset");
  }
  current_context_handle = handle;
}

std::shared_ptr<Context> find_current_context() {
  auto context = context_handles.find(current_context_handle);
  return context && context->active ? context : nullptr;
}

std::shared_ptr<Context> current_context() {
  auto context = find_current_context();
  if (!context) {
    enter_default_device();
    context = find_current_context();
  }
  if (!context) {
    refuse_without_context();
  }
  return context;
}

void require_current(const Context& owner, aclError code, const char* what) {
  if (owner.handle == current_context_handle && owner.active) {
    return;
  }
  const auto context = current_context();
  if (context.get() == &owner) {
    return;  // The default device's, which this thread has just entered.
  }
  fail(code, what, " belongs to context ", owner.handle, " of device ", owner.device_id,
       ", but this thread's context is ", context->handle, " of device ", context->device_id);
}

}  // namespace acl_shim

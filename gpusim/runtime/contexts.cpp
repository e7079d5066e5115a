#include "gpusim/runtime/contexts.h"

#include "gpusim/runtime/errors.h"
#include "gpusim/text.h"

namespace gpusim {
namespace {

// Fixed, so that it outlives the thread's destructors.
struct ContextStack {
  std::array<int, 64> devices;
  size_t depth;
  int last_set_device;
};

thread_local ContextStack context_stack{};

}  // namespace

std::optional<int> Contexts::current() {
  if (context_stack.depth == 0) {
    return std::nullopt;
  }
  return context_stack.devices[context_stack.depth - 1];
}

void Contexts::push(int device) {
  if (context_stack.depth == context_stack.devices.size()) {
    refuse("unknown-call", cudaErrorNotSupported,
           concat("a stack of more than ", context_stack.depth, " contexts is not simulated"));
  }
  context_stack.devices[context_stack.depth++] = device;
}

void Contexts::pop() {
  if (context_stack.depth > 0) {
    --context_stack.depth;
  }
}

void Contexts::replace_current(int device) {
  pop();
  push(device);
}

int Contexts::current_device() { return current().value_or(context_stack.last_set_device); }

void Contexts::open(int device) {
  if (options_.busy_devices[device]) {
    fail(cudaErrorDevicesUnavailable);
  }
  open_.set(device);
}

void Contexts::open_for_runtime(int device) {
  open(device);
  held_by_runtime_.set(device);
}

void Contexts::set_device(int device) {
  open_for_runtime(device);
  replace_current(device);
  context_stack.last_set_device = device;
}

void Contexts::ensure_current() {
  const int device = current_device();
  open_for_runtime(device);
  replace_current(device);
}

// The runtime's names for CUDA_ERROR_INVALID_CONTEXT and CUDA_ERROR_CONTEXT_IS_DESTROYED.
void Contexts::require_current() const {
  if (!current()) {
    fail(cudaErrorDeviceUninitialized);
  }
  if (!open_[current_device()]) {
    fail(cudaErrorContextIsDestroyed);
  }
}

void Contexts::retain(int device) {
  open(device);
  ++references_[device];
}

bool Contexts::release(int device) {
  if (references_[device] == 0) {
    refuse("invalid-handle", cudaErrorDeviceUninitialized,
           concat("the program has not retained the context of device ", device));
  }
  return --references_[device] == 0 && !held_by_runtime_[device];
}

void Contexts::close(int device) {
  open_.reset(device);
  held_by_runtime_.reset(device);
}

}  // namespace gpusim

// Each GPU's primary context, and which of them is current on each thread.
#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "gpusim/options.h"
#include "gpusim/runtime/errors.h"
#include "gpusim/text.h"

namespace gpusim {

// A GPU has one context, so a device number stands for it.
class Contexts {
 public:
  explicit Contexts(const Options& options) : options_(options) {}

  // The calling thread's stack of contexts, as the driver sees it.
  static std::optional<int> current() {
    return depth_ == 0 ? std::nullopt : std::optional(stack_[depth_ - 1]);
  }

  static void push(int device) {
    if (depth_ == stack_.size()) {
      refuse("unknown-call", cudaErrorNotSupported,
             concat("a stack of more than ", depth_, " contexts is not simulated"));
    }
    stack_[depth_++] = device;
  }

  static void pop() {
    if (depth_ > 0) {
      --depth_;
    }
  }

  static void replace_current(int device) {
    pop();
    push(device);
  }

  // What cudaGetDevice answers. With no context, that is the thread's last cudaSetDevice, or 0.
  static int current_device() { return current().value_or(last_set_device_); }

  // The runtime opens a context when it needs one, and holds one reference to it.
  void open_for_runtime(int device) {
    open(device);
    held_by_runtime_.set(device);
  }

  void set_device(int device) {
    open_for_runtime(device);
    replace_current(device);
    last_set_device_ = device;
  }

  void ensure_current() {
    const int device = current_device();
    open_for_runtime(device);
    replace_current(device);
  }

  // The driver opens none by itself. This fails unless an open one is current.
  void require_current() const {
    // The runtime's names for CUDA_ERROR_INVALID_CONTEXT and CUDA_ERROR_CONTEXT_IS_DESTROYED.
    require(current().has_value(), cudaErrorDeviceUninitialized);
    require(open_[current_device()], cudaErrorContextIsDestroyed);
  }

  void retain(int device) {
    open(device);
    ++references_[device];
  }

  // Returns whether that was the last reference.
  bool release(int device) {
    if (references_[device] == 0) {
      refuse("invalid-handle", cudaErrorDeviceUninitialized,
             concat("the program has not retained the context of device ", device));
    }
    return --references_[device] == 0 && !held_by_runtime_[device];
  }

  void close(int device) {
    open_.reset(device);
    held_by_runtime_.reset(device);
  }

  const std::bitset<kMaxDevices>& open_devices() const { return open_; }

 private:
  void open(int device) {
    require(!options_.busy_devices[device], cudaErrorDevicesUnavailable);
    open_.set(device);
  }

  // Fixed, so that it outlives the thread's destructors.
  static inline thread_local std::array<int, 64> stack_{};
  static inline thread_local size_t depth_ = 0;
  static inline thread_local int last_set_device_ = 0;

  const Options& options_;
  std::bitset<kMaxDevices> open_;
  std::bitset<kMaxDevices> held_by_runtime_;
  std::array<int, kMaxDevices> references_{};  // apart from the runtime's
};

}  // namespace gpusim

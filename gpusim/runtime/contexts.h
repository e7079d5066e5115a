// Each GPU's primary context, and which of them is current on each thread.
#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "gpusim/options.h"

namespace gpusim {

// A GPU has one context, so a device number stands for it.
class Contexts {
 public:
  explicit Contexts(const Options& options) : options_(options) {}

  // The calling thread's stack of contexts, as the driver sees it.
  static std::optional<int> current();
  static void push(int device);
  static void pop();
  static void replace_current(int device);
  // What cudaGetDevice answers. With no context, that is the thread's last cudaSetDevice, or 0.
  static int current_device();

  // The runtime opens a context when it needs one, and holds one reference to it.
  void open_for_runtime(int device);
  void set_device(int device);
  void ensure_current();

  // The driver opens none by itself. This fails unless an open one is current.
  void require_current() const;
  void retain(int device);
  // Returns whether that was the last reference.
  bool release(int device);
  void close(int device);

  const std::bitset<kMaxDevices>& open_devices() const { return open_; }

 private:
  void open(int device);

  const Options& options_;
  std::bitset<kMaxDevices> open_;
  std::bitset<kMaxDevices> held_by_runtime_;
  std::array<int, kMaxDevices> references_{};  // apart from the runtime's
};

}  // namespace gpusim

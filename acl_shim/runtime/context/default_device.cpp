#include "acl_shim/runtime/context/default_device.h"

#include <atomic>

namespace acl_shim {
namespace {

constexpr int kNoDefaultDevice = -1;

constinit std::atomic<int> default_device_id = kNoDefaultDevice;
constinit std::atomic<void (*)(int)> enter_device = nullptr;

}  // namespace

void set_default_device(int device_id, void (*enter)(int device_id)) {
  enter_device = enter;
  default_device_id = device_id;
}

void forget_default_device() { default_device_id = kNoDefaultDevice; }

std::optional<int> default_device() {
  const int device_id = default_device_id;
  return device_id != kNoDefaultDevice ? std::optional(device_id) : std::nullopt;
}

void enter_default_device() {
  if (const auto device_id = default_device()) {
    enter_device.load()(*device_id);
  }
}

}  // namespace acl_shim

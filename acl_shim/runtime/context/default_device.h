#pragma once

#include <optional>

// The device that aclInit's settings give to every thread that has no context.
namespace acl_shim {

// `enter` makes a device's default context current on the thread that calls it.
void set_default_device(int device_id, void (*enter)(int device_id));
void forget_default_device();
std::optional<int> default_device();
// Does nothing if there is none.
void enter_default_device();

}  // namespace acl_shim

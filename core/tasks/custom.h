// The launch of a program's own Ascend C kernel.
#pragma once

#include <cstdint>
#include <memory>

namespace acl_shim {

struct CustomLaunch;  // In custom_launch.h, which the .cu files have no need of.

struct CustomTask {
  std::shared_ptr<const CustomLaunch> launch;
  std::uint64_t* fault = nullptr;
};

}  // namespace acl_shim

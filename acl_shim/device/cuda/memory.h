#pragma once

#include <cstddef>
#include <memory>

#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/task.h"

namespace acl_shim::cuda {

// On the current GPU; null if there is not enough memory.
std::byte* allocate(std::size_t size, MemoryKind kind);
void release(std::byte* address, MemoryKind kind) noexcept;

struct Releaser {
  MemoryKind kind;
  Context context;
  void operator()(std::byte* address) const {
    const DeviceScope scope(context, std::nothrow);
    release(address, kind);
  }
};

using Buffer = std::unique_ptr<std::byte, Releaser>;

// On the current GPU. Fails, naming `purpose`, if there is not enough memory.
Buffer make_buffer(std::size_t size, MemoryKind kind, const char* purpose);

}  // namespace acl_shim::cuda

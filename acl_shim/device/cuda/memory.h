#pragma once

#include <cstddef>
#include <memory>

#include "acl_shim/device/cuda/activity.h"
#include "acl_shim/device/cuda/calls.h"
#include "core/tasks/task.h"

namespace acl_shim::cuda {

// On the current GPU; null if there is not enough memory.
std::byte* allocate(std::size_t size, MemoryKind kind);
void release(std::byte* address, MemoryKind kind) noexcept;

// Whose work the release of such memory waits for.
inline Context release_waits_for(Context gpu, MemoryKind kind) {
  return kind == MemoryKind::kDevice ? gpu : kEveryGpu;
}

// Never waits.
struct Releaser {
  MemoryKind kind;
  Context context;
  void operator()(std::byte* address) const {
    release_when_idle(release_waits_for(context, kind), [*this, address] {
      const DeviceScope scope(context, std::nothrow);
      release(address, kind);
    });
  }
};

using Buffer = std::unique_ptr<std::byte, Releaser>;

// On the current GPU. Fails, naming `purpose`, if there is not enough memory.
Buffer make_buffer(std::size_t size, MemoryKind kind, const char* purpose);
// Device memory. It waits for a new stream, so no open-ended work may be running.
Buffer make_zeroed_buffer(std::size_t size, const char* purpose);

}  // namespace acl_shim::cuda

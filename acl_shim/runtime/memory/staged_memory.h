#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "acl_shim/runtime/context/context.h"
#include "acl_shim/runtime/pool/memory_pool.h"

namespace acl_shim {

struct StagingBuffer {
  int device_id;
  std::size_t size;
  MemoryPool::Block block;
};

// How the host reaches device memory, while it has a queue to itself and that queue's earlier work
// has ended. The bytes go through pinned buffers, unless the host can use them where they are.
// The spans that it gives last as long as it does.
class StagedMemory {
 public:
  StagedMemory(const Context& context, Queue& queue) : context_(context), queue_(queue) {}
  StagedMemory(const StagedMemory&) = delete;
  StagedMemory& operator=(const StagedMemory&) = delete;
  ~StagedMemory();

  std::span<const std::byte> read(const void* address, std::size_t size);
  // Room for the bytes that write() will put at the address.
  std::span<std::byte> prepare(void* address, std::size_t size);
  // `bytes` is the start of that room, and all of it has been filled.
  void write(void* address, std::span<const std::byte> bytes);

 private:
  std::byte* borrow(std::size_t size);

  const Context& context_;
  Queue& queue_;
  std::vector<StagingBuffer> borrowed_;
};

// Gives the buffers that are kept for reuse back to the pools.
void drop_staging_buffers(DeviceFilter device);

}  // namespace acl_shim

#pragma once

#include <sys/types.h>

#include <atomic>
#include <cstddef>
#include <memory>
#include <mutex>

#include "acl_shim/device/cpu/poison.h"
#include "acl_shim/device/device.h"

namespace acl_shim::cpu {

// The part of a CPU device that manages memory. It has a capacity of its own, because Linux would
// promise more than it has, and kill the process when the pages are touched.
class Memory : public Device {
 public:
  explicit Memory(std::size_t capacity) : capacity_(capacity) {}

  MemoryInfo memory_info() override;

  // All memory starts poisoned.
  std::byte* allocate(std::size_t size, MemoryKind kind) override;
  bool release(std::byte* address, std::size_t size, MemoryKind kind,
               Waiting waiting) noexcept override;
  void prepare_for_reuse(std::byte* address, std::size_t size) override { poison(address, size); }
  std::byte* reserve(std::size_t size, std::size_t alignment) override;
  void unreserve(std::byte* address, std::size_t size) noexcept override;
  std::unique_ptr<PhysicalMemory> create_physical(std::size_t size) override;

 private:
  class FilePart;

  bool claim(std::size_t size);

  const std::size_t capacity_;
  std::atomic<std::size_t> used_ = 0;

  // All physical memory is parts of one sparse file, as a pool has more pieces than a process may
  // have descriptors.
  std::mutex file_mutex_;
  int file_ = -1;
  off_t file_size_ = 0;
  std::size_t wholly_poisoned_ = 0;  // Bytes of the file.
};

// An equal share of what the machine, the container and the process's limits leave.
std::size_t device_capacity(int device_count);

}  // namespace acl_shim::cpu

#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <vector>

#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/device.h"

namespace acl_shim::cuda {

bool can_map(int ordinal);

// The reservations, physical memory and mappings of one GPU.
class VirtualMemory {
 public:
  explicit VirtualMemory(const Gpu& gpu) : gpu_(gpu), users_{gpu.ordinal} {}

  // These two give null if there is not enough.
  std::byte* reserve(std::size_t size, std::size_t alignment) const;
  std::unique_ptr<PhysicalMemory> create_physical(std::size_t size);
  void unreserve(std::byte* address, std::size_t size) const noexcept;

  // CUDA's peer access does not cover mappings. This opens present and future ones to a GPU.
  void share_with(int ordinal);

 private:
  class Physical;

  const Gpu gpu_;
  // Every change may wait for the device, and so holds capture_lock(), which guards these too.
  std::vector<int> users_;
  std::map<std::byte*, std::size_t> mappings_;
};

}  // namespace acl_shim::cuda

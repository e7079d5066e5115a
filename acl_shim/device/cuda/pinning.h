// Host memory that CUDA has pinned, for the program through ACL or for other code in the process.
// A GPU must be current.
#pragma once

#include <cstddef>
#include <optional>

namespace acl_shim::cuda {

// For every GPU. The parts that other code has pinned already are used as they are, and stay
// pinned after unpin().
void pin(std::byte* address, std::size_t size, bool mapped);
// Never waits. See stale_pins.h.
void unpin(std::byte* address) noexcept;

// The start of a range, as far as one call into CUDA can take it.
struct Piece {
  std::size_t size;
  // Under WSL2 it is not the host's address. Null for memory that pin() has not been given.
  std::byte* on_device;
};

// Ends at the first place where a part that pin() knows begins or ends.
Piece first_piece(const std::byte* address, std::size_t size);

// One of CUDA's allocations or registrations.
struct CudaRange {
  std::size_t bytes_before;  // Both are counted from the address that was asked about.
  std::size_t bytes_left;
  std::byte* on_device;
  bool is_host_memory;
};

// Asks CUDA itself, which gives nothing for pageable memory.
std::optional<CudaRange> find_cuda_range(const std::byte* address);

}  // namespace acl_shim::cuda

#include "acl_shim/device/cuda/transfers.h"

#include <algorithm>
#include <memory>
#include <vector>

#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/cuda/pinning.h"
#include "acl_shim/device/cuda/stale_pins.h"
#include "acl_shim/device/host_access.h"

namespace acl_shim::cuda {
namespace {

// Up to this size, copying on the host is quicker than waiting for the GPU.
constexpr std::size_t kSmallCopy = 64 << 10;
constexpr std::size_t kMaxBounceBytes = 4 << 20;
// Every GPU's cudaDevAttrMaxPitch. Memory has room for few rows that lie further apart.
constexpr std::size_t kMaxPitch = INT32_MAX;

// The start of one side of a copy or memset. CUDA judges a side by its first byte, and refuses one
// that runs out of the range that it starts in.
struct TransferSide {
  TransferSide(const std::byte* start, MemoryKind kind, std::size_t bytes)
      : address(const_cast<std::byte*>(start)), size(bytes) {
    if (kind == MemoryKind::kDevice) {
      return;
    }
    const Piece piece = first_piece(start, bytes);
    size = piece.size;
    if (kind == MemoryKind::kPinned) {
      address = piece.on_device != nullptr ? piece.on_device : address;
    } else if (const auto range = find_cuda_range(start)) {
      size = std::min(size, range->bytes_left);
      must_wait = true;
      is_host_memory = range->is_host_memory;
    }
  }

  // For registered memory, the GPU's: a memset, or a copy inside a branch, knows no other.
  std::byte* address;
  std::size_t size;
  bool must_wait = false;  // ACL takes it for pageable, and CUDA does not.
  bool is_host_memory = true;
};

void copy_async(const CopyTask& work, cudaStream_t stream) {
  if (work.rows > 1) {
    check(cudaMemcpy2DAsync(work.destination, work.destination_pitch, work.source,
                            work.source_pitch, work.size, work.rows, cudaMemcpyDefault, stream),
          "cudaMemcpy2DAsync");
  } else {
    check(cudaMemcpyAsync(work.destination, work.source, work.size, cudaMemcpyDefault, stream),
          "cudaMemcpyAsync");
  }
}

bool is_busy(cudaStream_t stream) {
  const cudaError_t status = cudaStreamQuery(stream);
  if (status != cudaErrorNotReady) {
    check(status, "cudaStreamQuery");
  }
  return status == cudaErrorNotReady;
}

CopyTask part_of(CopyTask work, std::size_t row, std::size_t rows, std::size_t offset,
                 std::size_t size) {
  work.destination += row * work.destination_pitch + offset;
  work.source += row * work.source_pitch + offset;
  work.rows = std::min(rows, work.rows - row);
  work.size = std::min(size, work.size - offset);
  return work;
}

// The heap may hand out addresses that CUDA still has pinned. Those are held while a larger block
// is tried, so that few tries get past a large range.
std::unique_ptr<std::byte[]> allocate_pageable(std::size_t size) {
  std::vector<std::unique_ptr<std::byte[]>> rejected;
  for (std::size_t asked = size;; asked *= 2) {
    std::unique_ptr<std::byte[]> block(new std::byte[asked]);
    if (!is_kept_from_cuda(block.get(), size)) {
      return block;
    }
    rejected.push_back(std::move(block));
  }
}

// Through memory that really is pageable, which CUDA reads at once.
void copy_through_heap(const CopyTask& work, cudaStream_t stream) {
  const std::size_t width = std::min(work.size, kMaxBounceBytes);
  const std::size_t rows = std::min(work.rows, kMaxBounceBytes / width);
  const auto heap = allocate_pageable(rows * width);
  for (std::size_t row = 0; row < work.rows; row += rows) {
    for (std::size_t offset = 0; offset < work.size; offset += width) {
      CopyTask onwards = part_of(work, row, rows, offset, width);
      CopyTask to_heap = onwards;
      onwards.source = to_heap.destination = heap.get();
      onwards.source_pitch = to_heap.destination_pitch = width;
      copy_on_host(to_heap);
      copy_async(onwards, stream);
    }
  }
}

// Each side lies in one range. A source is waited for only if no other work is in the way.
void copy_piece(CopyTask work, const TransferSide& to, const TransferSide& from,
                cudaStream_t stream) {
  work.destination = to.address;
  work.source = from.address;
  const bool bounces = from.must_wait && from.is_host_memory &&
                       work.destination_kind == MemoryKind::kDevice &&
                       (work.size * work.rows <= kSmallCopy || is_busy(stream));
  if (bounces) {
    copy_through_heap(work, stream);
    return;
  }
  copy_async(work, stream);
  if (to.must_wait || from.must_wait) {
    check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
  }
}

bool try_copy_of_rows(const CopyTask& work, cudaStream_t stream) {
  if (work.rows == 1 || std::max(work.destination_pitch, work.source_pitch) > kMaxPitch) {
    return false;
  }
  const std::size_t written = extent(work.size, work.rows, work.destination_pitch);
  const std::size_t read = extent(work.size, work.rows, work.source_pitch);
  const TransferSide to(work.destination, work.destination_kind, written);
  const TransferSide from(work.source, work.source_kind, read);
  if (to.size < written || from.size < read) {
    return false;
  }
  copy_piece(work, to, from, stream);
  return true;
}

}  // namespace

void queue_copy(const CopyTask& work, cudaStream_t stream) {
  if (run_by_host(work, stream) || try_copy_of_rows(work, stream)) {
    return;
  }
  for (std::size_t row = 0; row < work.rows; ++row) {
    for (std::size_t done = 0; done < work.size;) {
      CopyTask piece = part_of(work, row, 1, done, work.size);
      const TransferSide to(piece.destination, piece.destination_kind, piece.size);
      const TransferSide from(piece.source, piece.source_kind, to.size);
      piece.size = from.size;
      copy_piece(piece, to, from, stream);
      done += piece.size;
    }
  }
}

void queue_fill(const FillTask& work, cudaStream_t stream) {
  if (run_by_host(work, stream)) {
    return;
  }
  for (std::size_t done = 0; done < work.size;) {
    const TransferSide to(work.destination + done, work.destination_kind, work.size - done);
    check(cudaMemsetAsync(to.address, work.value, to.size, stream), "cudaMemsetAsync");
    done += to.size;
  }
}

}  // namespace acl_shim::cuda

#pragma once

#include <atomic>
#include <cstddef>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "acl_shim/device/device.h"

namespace acl_shim {

// ACL_SHIM_MEMORY_POOL. Fails on a bad value.
bool wants_memory_pool();

// One device's memory of one kind, which it takes from the device in segments. Small blocks share
// a segment. A segment goes back when it is empty, unless that would wait for the device's work;
// until then its memory serves other requests.
class MemoryPool {
 public:
  // No work may use it any more when it is destroyed.
  class Block {
   public:
    Block() = default;
    Block(Block&& other) noexcept { *this = std::move(other); }
    Block& operator=(Block&& other) noexcept;
    ~Block();

    explicit operator bool() const { return pool_ != nullptr; }
    std::byte* begin() const { return begin_; }

   private:
    friend MemoryPool;
    Block(MemoryPool& pool, std::byte* begin, std::size_t size)
        : pool_(&pool), begin_(begin), size_(size) {}

    MemoryPool* pool_ = nullptr;
    std::byte* begin_ = nullptr;
    std::size_t size_ = 0;
  };

  MemoryPool(Device& device, MemoryKind kind);

  // Empty if there is not enough memory.
  Block allocate(std::size_t size);
  // Gives empty segments back. One for small blocks stays, unless `keeps_spare` is false. Gives
  // whether all could go.
  bool trim(Waiting waiting, bool keeps_spare) noexcept;
  // What it holds and has not handed out.
  std::size_t unused_bytes() const { return unused_bytes_; }

 private:
  struct Segment {
    std::size_t size() const { return bytes; }

    std::size_t bytes;
    bool is_shared;
  };
  using BySize = std::set<std::pair<std::size_t, std::byte*>>;

  Block reuse(std::size_t size, bool is_shared, std::size_t largest);
  Block add_segment(std::size_t size, bool is_shared);
  void give_back(std::byte* begin, std::size_t size) noexcept;

  // These need the mutex.
  void add_gap(std::byte* begin, std::size_t size);
  void remove_gap(std::byte* begin, std::size_t size);
  Block cut(std::byte* gap, std::size_t gap_size, std::size_t size);

  Device& device_;
  const MemoryKind kind_;
  const bool shares_segments_;
  std::atomic<std::size_t> unused_bytes_ = 0;
  std::atomic<std::size_t> empty_bytes_ = 0;

  std::mutex mutex_;
  std::map<std::byte*, Segment> segments_;
  std::map<std::byte*, std::size_t> gaps_;
  BySize shared_gaps_;
  BySize other_gaps_;
  std::set<std::byte*> empty_segments_;
  std::byte* spare_ = nullptr;  // An empty segment for small blocks, apart from those.
};

MemoryPool& memory_pool(int device_id, MemoryKind kind);
// For the devices that have pools.
bool trim_memory_pools(Waiting waiting, bool keeps_spares) noexcept;

// Fails if there is not enough memory.
MemoryPool::Block allocate_pinned_word(int device_id);

}  // namespace acl_shim

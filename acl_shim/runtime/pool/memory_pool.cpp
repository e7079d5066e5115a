#include "acl_shim/runtime/pool/memory_pool.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/base/switch.h"
#include "acl_shim/runtime/context/devices.h"
#include "acl_shim/runtime/pool/host_memory.h"
#include "acl_shim/runtime/pool/ranges.h"

namespace acl_shim {
namespace {

constexpr std::size_t kBlockAlignment = 256;
constexpr std::size_t kLargestSharedBlock = std::size_t{1} << 20;
constexpr std::size_t kSharedSegment = std::size_t{2} << 20;
// That much memory in empty segments is worth a wait that is sure to end.
constexpr std::size_t kManyEmptyBytes = std::size_t{256} << 20;
constexpr std::size_t kAnySize = std::numeric_limits<std::size_t>::max();

struct DevicePools {
  explicit DevicePools(Device& opened)
      : device(opened),
        of_device(opened, MemoryKind::kDevice),
        pinned(opened, MemoryKind::kPinned) {}

  Device& device;
  MemoryPool of_device;
  MemoryPool pinned;
};

struct AllPools {
  std::mutex opening;
  std::vector<std::atomic<DevicePools*>> by_device =
      std::vector<std::atomic<DevicePools*>>(device_count());
};

}  // namespace

bool wants_memory_pool() { return switch_is_on("ACL_SHIM_MEMORY_POOL", true); }

MemoryPool::Block& MemoryPool::Block::operator=(Block&& other) noexcept {
  std::swap(pool_, other.pool_);
  std::swap(begin_, other.begin_);
  std::swap(size_, other.size_);
  return *this;
}

MemoryPool::Block::~Block() {
  if (pool_ != nullptr) {
    pool_->give_back(begin_, size_);
  }
}

MemoryPool::MemoryPool(Device& device, MemoryKind kind)
    : device_(device), kind_(kind), shares_segments_(wants_memory_pool()) {}

MemoryPool::Block MemoryPool::allocate(std::size_t size) {
  const bool is_shared = shares_segments_ && size <= kLargestSharedBlock;
  // A small piece would keep a much larger segment from ever going back.
  const std::size_t good_fit = shares_segments_ ? size + std::min(size, kAnySize - size) : size;
  Block block = reuse(size, is_shared, is_shared ? kAnySize : good_fit);
  if (!block && empty_bytes_ >= kManyEmptyBytes) {
    trim(Waiting::kUnlessLooping, true);
  }
  if (!block) {
    block = add_segment(size, is_shared);
  }
  if (!block && is_shared) {
    block = add_segment(size, false);
  }
  if (!block) {
    block = reuse(size, false, kAnySize);
  }
  return block;
}

MemoryPool::Block MemoryPool::reuse(std::size_t size, bool is_shared, std::size_t largest) {
  std::unique_lock lock(mutex_);
  const BySize& gaps = is_shared ? shared_gaps_ : other_gaps_;
  const auto best = gaps.lower_bound({size, nullptr});
  if (best == gaps.end() || best->first > largest) {
    return {};
  }
  const auto [gap_size, gap] = *best;
  remove_gap(gap, gap_size);
  Block block = cut(gap, gap_size, size);
  lock.unlock();
  device_.prepare_for_reuse(block.begin_, block.size_);
  return block;
}

MemoryPool::Block MemoryPool::add_segment(std::size_t size, bool is_shared) {
  const std::size_t bytes = is_shared ? kSharedSegment : size;
  std::byte* begin = device_.allocate(bytes, kind_);
  if (begin == nullptr) {
    return {};
  }
  rule_out_as_host_memory(begin, bytes);
  const std::lock_guard lock(mutex_);
  segments_.emplace(begin, Segment{bytes, is_shared});
  return cut(begin, bytes, size);
}

MemoryPool::Block MemoryPool::cut(std::byte* gap, std::size_t gap_size, std::size_t size) {
  const std::size_t taken = size + std::min(-size % kBlockAlignment, gap_size - size);
  if (taken < gap_size) {
    add_gap(gap + taken, gap_size - taken);
  }
  return {*this, gap, taken};
}

void MemoryPool::give_back(std::byte* begin, std::size_t size) noexcept {
  {
    const std::lock_guard lock(mutex_);
    const auto& [start, segment] = *find_holder(segments_, begin);
    if (const auto next = gaps_.find(begin + size);
        next != gaps_.end() && next->first != start + segment.bytes) {
      const auto [gap, gap_size] = *next;
      remove_gap(gap, gap_size);
      size += gap_size;
    }
    if (const auto next = gaps_.lower_bound(begin); begin != start && next != gaps_.begin()) {
      if (const auto [gap, gap_size] = *std::prev(next); gap + gap_size == begin) {
        remove_gap(gap, gap_size);
        begin = gap;
        size += gap_size;
      }
    }
    add_gap(begin, size);
    if (size < segment.bytes) {
      return;
    }
  }
  trim(Waiting::kNever, true);
}

void MemoryPool::add_gap(std::byte* begin, std::size_t size) {
  const Segment& segment = find_holder(segments_, begin)->second;
  gaps_.emplace(begin, size);
  (segment.is_shared ? shared_gaps_ : other_gaps_).emplace(size, begin);
  unused_bytes_ += size;
  if (size == segment.bytes && segment.is_shared && spare_ == nullptr) {
    spare_ = begin;
  } else if (size == segment.bytes) {
    empty_segments_.insert(begin);
    empty_bytes_ += size;
  }
}

void MemoryPool::remove_gap(std::byte* begin, std::size_t size) {
  gaps_.erase(begin);
  if (shared_gaps_.erase({size, begin}) == 0) {
    other_gaps_.erase({size, begin});
  }
  unused_bytes_ -= size;
  if (begin == spare_) {
    spare_ = nullptr;
  } else if (empty_segments_.erase(begin) > 0) {
    empty_bytes_ -= size;
  }
}

bool MemoryPool::trim(Waiting waiting, bool keeps_spare) noexcept {
  if (keeps_spare && empty_bytes_ == 0) {
    return true;
  }
  std::unique_lock lock(mutex_);
  while (!empty_segments_.empty() || (!keeps_spare && spare_ != nullptr)) {
    std::byte* begin = empty_segments_.empty() ? spare_ : *empty_segments_.begin();
    auto segment = segments_.extract(begin);
    const std::size_t bytes = segment.mapped().bytes;
    remove_gap(begin, bytes);
    // The release may wait, and other threads may be given these addresses as soon as it is over.
    lock.unlock();
    rule_in_as_host_memory(begin, bytes);
    const bool is_released = device_.release(begin, bytes, kind_, waiting);
    if (!is_released) {
      rule_out_as_host_memory(begin, bytes);
    }
    lock.lock();
    if (!is_released) {
      segments_.insert(std::move(segment));
      add_gap(begin, bytes);
      return false;
    }
  }
  return true;
}

MemoryPool& memory_pool(int device_id, MemoryKind kind) {
  auto& all = immortal<AllPools>();
  auto& slot = all.by_device[device_id];
  if (slot == nullptr) {
    const std::lock_guard lock(all.opening);
    if (slot == nullptr) {
      slot = new DevicePools(open_device(device_id));
    }
  }
  DevicePools& pools = *slot;
  return kind == MemoryKind::kDevice ? pools.of_device : pools.pinned;
}

bool trim_memory_pools(Waiting waiting, bool keeps_spares) noexcept {
  bool is_all_gone = true;
  for (DevicePools* pools : immortal<AllPools>().by_device) {
    if (pools != nullptr) {
      pools->device.finish_releases(waiting);
      is_all_gone &= pools->of_device.trim(waiting, keeps_spares);
      is_all_gone &= pools->pinned.trim(waiting, keeps_spares);
    }
  }
  return is_all_gone;
}

MemoryPool::Block allocate_pinned_word(int device_id) {
  auto word = memory_pool(device_id, MemoryKind::kPinned).allocate(sizeof(std::uint64_t));
  if (!word) {
    fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "out of memory: cannot pin a word of host memory");
  }
  return word;
}

}  // namespace acl_shim

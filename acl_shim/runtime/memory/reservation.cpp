#include "acl_shim/runtime/memory/reservation.h"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "acl_shim/base/backoff.h"
#include "acl_shim/runtime/pool/host_memory.h"
#include "acl_shim/runtime/pool/ranges.h"

namespace acl_shim {

Physical::Physical(int device_id, std::size_t size) : device_id_(device_id), size_(size) {
  Device& device = open_device(device_id);
  if (!allocate_patiently([&] { return (memory_ = device.create_physical(size)) != nullptr; })) {
    refuse_for_lack_of_memory(device_id, size);
  }
  memory_usage(device_id).add(size);
}

// NOLINTNEXTLINE(bugprone-exception-escape): its device was checked when it was made.
Physical::~Physical() { memory_usage(device_id_).subtract(size_); }

Reservation::Piece::Piece(std::byte* address, std::shared_ptr<Physical> physical)
    : address_(address), physical_(std::move(physical)) {
  physical_->memory().map(address_);
}

Reservation::Piece::~Piece() { physical_->memory().unmap(address_); }

Reservation::Reservation(int device_id, std::size_t size, std::size_t alignment)
    : device_(open_device(device_id)), device_id_(device_id), size_(size) {
  if (!allocate_patiently([&] { return (begin_ = device_.reserve(size, alignment)) != nullptr; })) {
    fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "out of addresses: cannot reserve ", size,
         " bytes at a multiple of ", alignment);
  }
  rule_out_as_host_memory(begin_, size_);
}

Reservation::~Reservation() {
  pieces_.clear();
  rule_in_as_host_memory(begin_, size_);
  device_.unreserve(begin_, size_);
}

std::shared_ptr<Allocation> Reservation::map(std::byte* address,
                                             const std::shared_ptr<Physical>& physical) {
  const std::size_t size = physical->size();
  const int device_id = physical->device_id();
  wait_for_users(address, size);
  // What still holds the addresses is work that is held back. It will find the new memory there,
  // as it would on an Ascend.
  evict(address, size, device_id);
  const std::lock_guard lock(mutex_);
  pieces_.try_emplace(address, address, physical);
  const std::uint64_t id = ++hold_count_;
  auto hold = std::make_shared<Allocation>(
      Allocation::Origin::kMapping, device_id, address, size,
      [self = shared_from_this(), address, size, id] { self->let_go(address, size, id); });
  for (std::size_t offset = 0; offset < size; offset += kMappingGranule) {
    holds_by_granule_[address + offset].emplace(id, hold);
  }
  return hold;
}

// But not for work behind a callback or a value wait, which may need the caller.
void Reservation::wait_for_users(const std::byte* address, std::size_t size) {
  std::map<std::uint64_t, std::weak_ptr<Allocation>> holds;
  std::unique_lock lock(mutex_);
  for (auto granule = holds_by_granule_.lower_bound(address);
       granule != holds_by_granule_.end() && granule->first < address + size; ++granule) {
    holds.insert(granule->second.begin(), granule->second.end());
  }
  lock.unlock();
  if (holds.empty()) {
    return;
  }
  std::vector<Work> uses;
  for (const auto& [id, held] : holds) {
    if (const auto hold = held.lock()) {
      const std::vector<Work> more = hold->unfinished_uses();
      uses.insert(uses.end(), more.begin(), more.end());
    }
  }
  const auto all_rest = [&] {
    return std::all_of(uses.begin(), uses.end(), [](const Work& work) {
      return work.stream->has_settled(work.end) || work.stream->is_held_up();
    });
  };
  // Twice, because a stream that has just ended may have released one that was seen before it.
  for (Backoff backoff; !(all_rest() && all_rest());) {  // NOLINT(misc-redundant-expression)
    backoff.pause();
  }
  release_unused();
}

// A piece can only be unmapped whole, so what sticks out of the range gets new memory.
void Reservation::evict(std::byte* address, std::size_t size, int device_id) {
  std::unique_lock lock(mutex_);
  auto evicted = find_overlap(pieces_, address, size);
  if (evicted.empty()) {
    return;
  }
  const auto last = std::prev(evicted.end());
  const std::pair<std::byte*, std::byte*> margins[] = {
      {evicted.first->first, address}, {address + size, last->first + last->second.size()}};
  // Allocating may release what was freed, which takes the lock.
  lock.unlock();
  std::vector<std::pair<std::byte*, std::shared_ptr<Physical>>> fillers;
  for (const auto& [from, to] : margins) {
    if (from < to) {
      fillers.emplace_back(from, std::make_shared<Physical>(device_id, to - from));
    }
  }
  lock.lock();
  evicted = find_overlap(pieces_, address, size);
  pieces_.erase(evicted.begin(), evicted.end());
  for (const auto& [from, filler] : fillers) {
    if (is_held(from, filler->size())) {
      pieces_.try_emplace(from, from, filler);
    }
  }
}

bool Reservation::is_held(const std::byte* address, std::size_t size) const {
  const auto next = holds_by_granule_.lower_bound(address);
  return next != holds_by_granule_.end() && next->first < address + size;
}

void Reservation::let_go(std::byte* address, std::size_t size, std::uint64_t hold_id) {
  const std::lock_guard lock(mutex_);
  for (std::size_t offset = 0; offset < size; offset += kMappingGranule) {
    auto& holds = holds_by_granule_[address + offset];
    holds.erase(hold_id);
    if (holds.empty()) {
      holds_by_granule_.erase(address + offset);
    }
  }
  const auto touched = find_overlap(pieces_, address, size);
  for (auto piece = touched.begin(); piece != touched.end();) {
    piece = is_held(piece->first, piece->second.size()) ? std::next(piece) : pieces_.erase(piece);
  }
}

}  // namespace acl_shim

#include "acl_shim/runtime/memory/uses.h"

#include <algorithm>
#include <map>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/memory/address_map.h"
#include "acl_shim/runtime/memory/registered_memory.h"
#include "acl_shim/runtime/pool/ranges.h"
#include "acl_shim/runtime/streams/stream.h"

namespace acl_shim {
namespace {

struct UnknownUse {
  std::weak_ptr<Stream> stream;
  Position end;
  std::uint64_t newest_allocation_id;
};

struct UnknownUses {
  std::mutex mutex;
  std::map<std::int32_t, UnknownUse> by_stream;
  std::size_t sweep_at = 8;
};

UnknownUses& uses_by(UnknownUser user) {
  return immortal<std::array<UnknownUses, 2>>().at(static_cast<std::size_t>(user));
}

void find_uses_by(UnknownUser user, const Allocation& allocation, std::vector<Work>& found) {
  UnknownUses& all = uses_by(user);
  std::unique_lock lock(all.mutex);
  const auto uses = all.by_stream;
  lock.unlock();
  for (const auto& [id, use] : uses) {
    const auto stream = use.stream.lock();
    if (!stream || stream->has_settled(use.end)) {
      lock.lock();
      if (const auto now = all.by_stream.find(id);
          now != all.by_stream.end() && now->second.end == use.end) {
        all.by_stream.erase(now);
      }
      lock.unlock();
    } else if (allocation.id() <= use.newest_allocation_id &&
               (allocation.kind() != MemoryKind::kDevice ||
                has_access(stream->context().device_id, allocation.device_id()))) {
      found.push_back({stream, use.end});
    }
  }
}

}  // namespace

std::shared_ptr<Uses::Use> Uses::by(Stream& stream) {
  const std::lock_guard lock(mutex_);
  if (by_stream_.size() >= sweep_at_) {
    std::erase_if(by_stream_, [](const auto& each) { return each.second->stream.expired(); });
    sweep_at_ = std::max(sweep_at_, 2 * by_stream_.size());
  }
  auto& use = by_stream_[stream.id()];
  if (!use) {
    use = std::make_shared<Use>();
    use->stream = stream.weak_from_this();
  }
  return use;
}

void Uses::include(const std::shared_ptr<Uses>& user) {
  const std::lock_guard lock(mutex_);
  std::erase_if(included_, [&](const auto& each) { return each.expired() || each.lock() == user; });
  included_.push_back(user);
}

void Uses::find_unfinished(std::vector<Work>& found) const {
  std::vector<std::shared_ptr<Use>> uses;
  std::unique_lock lock(mutex_);
  uses.reserve(by_stream_.size());
  for (const auto& [id, use] : by_stream_) {
    uses.push_back(use);
  }
  const auto included = included_;
  lock.unlock();
  for (const auto& use : uses) {
    const Position end = use->end;
    if (auto stream = use->stream.lock(); stream && !stream->has_settled(end)) {
      found.push_back({std::move(stream), end});
    }
  }
  for (const auto& each : included) {
    if (const auto user = each.lock()) {
      user->find_unfinished(found);
    }
  }
}

UseCache::Slot& UseCache::slot_of(const void* address) {
  return (*slots_)[hash_address(address, kSlotBits)];
}

void UseCache::note(std::span<const MemoryAccess> spans, Stream& stream, Position end) {
  const std::uint64_t version = lookup_version();
  for (const MemoryAccess& span : spans) {
    const Slot* slot = slots_ ? &slot_of(span.begin) : nullptr;
    if (slot != nullptr && slot->address == span.begin && slot->lookup_version == version &&
        span.size <= slot->bytes_left) [[likely]] {
      slot->use->end.store(end, std::memory_order_release);
    } else {
      note_slowly(span, stream, end);
    }
  }
}

void UseCache::note_slowly(const MemoryAccess& span, Stream& stream, Position end) {
  const std::uint64_t version = lookup_version();
  const Location location = locate(span.begin);
  if (location.kind == MemoryKind::kPageable && !has_ever_registered()) {
    return;
  }
  if (!slots_) {
    slots_ = std::make_unique<Slots>();
  }
  Slot& slot = slot_of(span.begin);
  if (slot.use && slot.allocation_id == location.allocation_id && span.size <= location.own_bytes) {
    slot = {span.begin, location.own_bytes, version, slot.allocation_id, std::move(slot.use)};
    slot.use->end = end;
    return;
  }
  for (const auto& allocation : find_touched(span.begin, span.size)) {
    auto use = allocation->uses()->by(stream);
    use->end = end;
    if (allocation->id() == location.allocation_id) {
      slot = {span.begin, location.own_bytes, version, allocation->id(), std::move(use)};
    }
  }
}

void note_unknown_uses(UnknownUser user, Stream& stream, Position end) {
  UnknownUses& all = uses_by(user);
  const std::lock_guard lock(all.mutex);
  if (all.by_stream.size() >= all.sweep_at) {
    std::erase_if(all.by_stream, [](const auto& each) { return each.second.stream.expired(); });
    all.sweep_at = std::max(all.sweep_at, 2 * all.by_stream.size());
  }
  all.by_stream[stream.id()] = {stream.weak_from_this(), end, Allocation::newest_id()};
}

void find_unknown_uses(const Allocation& allocation, std::vector<Work>& found) {
  find_uses_by(UnknownUser::kKernel, allocation, found);
  if (allocation.kind() == MemoryKind::kPinned &&
      allocation.origin() == Allocation::Origin::kPool) {
    find_uses_by(UnknownUser::kCallback, allocation, found);
  }
}

}  // namespace acl_shim

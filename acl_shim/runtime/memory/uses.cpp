#include "acl_shim/runtime/memory/uses.h"

#include <array>

#include "acl_shim/base/process.h"

namespace acl_shim {
namespace {

constinit std::atomic<std::uint64_t> newest_allocation = 0;

struct UnknownUse {
  Position end;
  std::uint64_t newest_allocation_id;
};

struct UnknownUses {
  std::mutex mutex;
  PerStream<UnknownUse> latest;
};

UnknownUses& uses_by(UnknownUser user) {
  return immortal<std::array<UnknownUses, 2>>().at(static_cast<std::size_t>(user));
}

}  // namespace

Uses::End Uses::by(Sequencer& stream) {
  const std::lock_guard lock(mutex_);
  End& end = ends_[stream];
  if (!end) {
    end = std::make_shared<std::atomic<Position>>(0);
  }
  return end;
}

void Uses::include(const std::shared_ptr<Uses>& user) {
  const std::lock_guard lock(mutex_);
  std::erase_if(included_, [&](const auto& each) { return each.expired() || each.lock() == user; });
  included_.push_back(user);
}

void Uses::find_unfinished(std::vector<Work>& found) const {
  std::unique_lock lock(mutex_);
  const auto ends = ends_.by_id;
  const auto included = included_;
  lock.unlock();
  for (const auto& [id, use] : ends) {
    const Position end = use.value ? use.value->load() : 0;
    if (auto stream = use.stream.lock(); stream && !stream->has_settled(end)) {
      found.push_back({std::move(stream), end});
    }
  }
  for (const auto& each : included) {
    if (const auto user = each.lock()) {
      user->find_unfinished(found);
    }
  }
}

void note_unknown_uses(UnknownUser user, Sequencer& stream, Position end) {
  UnknownUses& all = uses_by(user);
  const std::lock_guard lock(all.mutex);
  all.latest[stream] = {end, newest_allocation};
}

std::uint64_t next_allocation_id() { return ++newest_allocation; }

void find_unknown_uses(UnknownUser user, std::uint64_t allocation_id, DeviceFilter owner,
                       std::vector<Work>& found) {
  UnknownUses& all = uses_by(user);
  std::unique_lock lock(all.mutex);
  const auto uses = all.latest.by_id;
  lock.unlock();
  for (const auto& [id, entry] : uses) {
    const UnknownUse& use = entry.value;
    const auto stream = entry.stream.lock();
    if (!stream || stream->has_settled(use.end)) {
      lock.lock();
      if (const auto now = all.latest.by_id.find(id);
          now != all.latest.by_id.end() && now->second.value.end == use.end) {
        all.latest.by_id.erase(now);
      }
      lock.unlock();
    } else if (allocation_id <= use.newest_allocation_id &&
               (!owner || has_access(stream->context().device_id, *owner))) {
      found.push_back({stream, use.end});
    }
  }
}

}  // namespace acl_shim

#include "tools/recorder/state/shadow_memory.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace aclshim::recorder {
namespace {

using format::Address;
using format::Range;

constexpr std::size_t kMostHeldBytes = std::size_t{256} << 20;
constexpr std::size_t kBlockOverhead = 256;

// The number of this thread's call, or 0 if it began during another.
thread_local std::uint64_t lone_call = 0;

}  // namespace

void ShadowMemory::enter() {
  const bool is_alone = active_calls_++ == 0;
  const std::uint64_t number = ++calls_begun_;
  lone_call = is_alone ? number : 0;
}

void ShadowMemory::follow(Range range) {
  const std::lock_guard lock(mutex_);
  followed_.assign(range, true);
  known_.erase(range);
}

void ShadowMemory::abandon(Range range) {
  const std::lock_guard lock(mutex_);
  followed_.erase(range);
  known_.erase(range);
}

void ShadowMemory::unseen_work(aclrtStream stream) {
  const std::lock_guard lock(mutex_);
  busy_.insert(stream);
  is_sure();
}

void ShadowMemory::stream_is_idle(aclrtStream stream) {
  const std::lock_guard lock(mutex_);
  // Another thread may have queued more since.
  if (lone_call == calls_begun_) {
    busy_.erase(stream);
  }
}

void ShadowMemory::abandon_all() {
  const std::lock_guard lock(mutex_);
  is_abandoned_ = true;
  is_sure();
}

void ShadowMemory::forget(Range range) {
  const std::lock_guard lock(mutex_);
  known_.erase(range);
}

void ShadowMemory::uploaded(Address destination, std::span<const std::byte> bytes) {
  const std::lock_guard lock(mutex_);
  if (is_sure()) {
    keep(destination, bytes);
  }
}

void ShadowMemory::filled(Range range, std::byte value) {
  const std::lock_guard lock(mutex_);
  known_.erase(range);
  if (is_sure() && is_followed(range)) {
    known_.assign(range, {.fill = value});
  }
}

void ShadowMemory::copied(Range source, Address destination) {
  const Address distance = destination - source.begin;
  const Range target{destination, source.end + distance};
  const std::lock_guard lock(mutex_);
  auto pieces = known_.within(source);
  known_.erase(target);
  if (is_sure() && is_followed(target)) {
    for (auto& [range, known] : pieces) {
      known.origin += distance;
      known_.assign(shifted(range, distance), known);
    }
  }
}

bool ShadowMemory::knows_any(Range range) {
  const std::lock_guard lock(mutex_);
  return is_sure() && std::ranges::any_of(known_.within(range), [](const auto& piece) {
           return piece.value.fill || !piece.value.block.expired();
         });
}

ShadowMemory::Finding ShadowMemory::observe(Address address, std::span<const std::byte> bytes) {
  const std::lock_guard lock(mutex_);
  Finding finding;
  if (!is_sure()) {
    return finding;
  }
  for (const auto& [range, known] : known_.within(format::range_at(address, bytes.size()))) {
    const auto found = bytes.subspan(range.begin - address, range.size());
    if (known.fill) {
      finding.checked += found.size();
      finding.wrong += found.size() - std::ranges::count(found, *known.fill);
    } else if (const auto block = known.block.lock()) {
      const std::byte* expected = block->data() + (range.begin - known.origin);
      finding.checked += found.size();
      if (!std::equal(found.begin(), found.end(), expected)) {
        finding.wrong += std::inner_product(found.begin(), found.end(), expected, std::size_t{0},
                                            std::plus(), std::not_equal_to());
      }
    }
  }
  if (finding.wrong > 0 || finding.checked < bytes.size()) {
    keep(address, bytes);
  }
  return finding;
}

// If it is not, all is forgotten.
bool ShadowMemory::is_sure() {
  if (!is_abandoned_ && busy_.empty() && lone_call == calls_begun_) {
    return true;
  }
  known_ = {};
  blocks_.clear();
  held_bytes_ = 0;
  return false;
}

bool ShadowMemory::is_followed(Range range) const {
  const auto pieces = followed_.covering(range, false);
  return pieces.size() == 1 && pieces.front().value;
}

void ShadowMemory::keep(Address address, std::span<const std::byte> bytes) {
  const Range range = format::range_at(address, bytes.size());
  known_.erase(range);
  if (!is_followed(range) || bytes.size() > kMostHeldBytes / 4) {
    return;
  }
  try {
    blocks_.push_back(std::make_shared<const Block>(bytes.begin(), bytes.end()));
  } catch (const std::bad_alloc&) {
    return;
  }
  known_.assign(range, {.block = blocks_.back(), .origin = address});
  for (held_bytes_ += bytes.size() + kBlockOverhead; held_bytes_ > kMostHeldBytes;
       blocks_.pop_front()) {
    held_bytes_ -= blocks_.front()->size() + kBlockOverhead;
  }
}

}  // namespace aclshim::recorder

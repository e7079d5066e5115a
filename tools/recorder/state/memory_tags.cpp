#include "tools/recorder/state/memory_tags.h"

#include "tools/recorder/format/writer.h"

namespace aclshim::recorder {
namespace {

const ElementType* type_in_copies(const ElementType& type) {
  return type.bits < 8 ? &format::byte_type() : &type;
}

}  // namespace

void MemoryTags::allocated(Range range) {
  const std::lock_guard lock(mutex_);
  allocation_ends_.assign(range, range.end);
  freed_.erase(range);
  types_.erase(range);
  random_.erase(range);
  padding_.erase(range);
  blank_.assign(range, true);
}

void MemoryTags::freed(Address address) {
  const std::lock_guard lock(mutex_);
  for (const auto& found : allocation_ends_.within({address, address + 1})) {
    allocation_ends_.erase({address, found.value});
    freed_.assign({address, found.value}, true);
  }
}

void MemoryTags::restored(Range range) {
  const std::lock_guard lock(mutex_);
  allocation_ends_.assign(range, range.end);
  freed_.erase(range);
}

bool MemoryTags::was_freed(Address address) const {
  const std::lock_guard lock(mutex_);
  return !freed_.within({address, address + 1}).empty();
}

std::size_t MemoryTags::bytes_from(Address address) const {
  const std::lock_guard lock(mutex_);
  const auto found = allocation_ends_.within({address, address + 1});
  return found.empty() ? 0 : Range{address, found.front().value}.size();
}

void MemoryTags::set_type(Range range, const ElementType& type) {
  const std::lock_guard lock(mutex_);
  types_.assign(range, type_in_copies(type));
}

void MemoryTags::forget_type(Range range) {
  const std::lock_guard lock(mutex_);
  types_.erase(range);
}

void MemoryTags::suggest_type(Range range, const ElementType& type) {
  const std::lock_guard lock(mutex_);
  for (const auto& piece : types_.covering(range, nullptr)) {
    if (piece.value == nullptr) {
      types_.assign(piece.range, type_in_copies(type));
    }
  }
}

void MemoryTags::overwritten(Range range, Certainty certainty) {
  const std::lock_guard lock(mutex_);
  mark_defined(range);
  if (certainty == Certainty::kSure) {
    types_.erase(range);
    random_.erase(range);
  }
}

void MemoryTags::written(Range range, bool random, Certainty certainty) {
  const std::lock_guard lock(mutex_);
  mark_defined(range);
  if (random) {
    mark_random(range);
  } else if (certainty == Certainty::kSure) {
    random_.erase(range);
  }
}

void MemoryTags::copied(Range source, Address destination, Certainty certainty) {
  const Address distance = destination - source.begin;
  const std::lock_guard lock(mutex_);
  const auto types = types_.within(source);
  const auto random = random_.within(source);
  const auto padding = padding_.within(source);
  mark_defined(shifted(source, distance));
  for (const auto& piece : padding) {
    padding_.assign(shifted(piece.range, distance), true);
  }
  if (certainty == Certainty::kSure) {
    types_.erase(shifted(source, distance));
    random_.erase(shifted(source, distance));
  }
  for (const auto& piece : types) {
    types_.assign(shifted(piece.range, distance), piece.value);
  }
  for (const auto& piece : random) {
    mark_random(shifted(piece.range, distance));
  }
}

void MemoryTags::pad(Range range) {
  const std::lock_guard lock(mutex_);
  padding_.assign(range, true);
}

void MemoryTags::pad_where_blank(Range range) {
  const std::lock_guard lock(mutex_);
  for (const auto& piece : blank_.within(range)) {
    padding_.assign(piece.range, true);
  }
}

void MemoryTags::unpad(Range range) {
  const std::lock_guard lock(mutex_);
  mark_defined(range);
}

std::vector<Range> MemoryTags::padding_in(Range range) const {
  const std::lock_guard lock(mutex_);
  std::vector<Range> found;
  for (const auto& piece : padding_.covering(range, false)) {
    if (piece.value) {
      found.push_back(piece.range);
    }
  }
  return found;
}

std::vector<Region> MemoryTags::regions_of(Range range) const {
  const std::lock_guard lock(mutex_);
  std::vector<Region> regions;
  for (const auto& typed : types_.covering(range, &format::byte_type())) {
    for (const auto& [part, random] : random_.covering(typed.range, false)) {
      const int size = typed.value->stored_bytes();
      // A complex number is aligned as its halves are.
      const bool is_whole = part.size() % size == 0 && part.begin % std::min(size, 4) == 0;
      regions.push_back(
          {shifted(part, -range.begin), is_whole ? typed.value : &format::byte_type(), random});
    }
  }
  return regions;
}

bool MemoryTags::is_random(Range range) const {
  const std::lock_guard lock(mutex_);
  return !random_.within(range).empty();
}

std::uint64_t MemoryTags::spread() const {
  const std::lock_guard lock(mutex_);
  return spread_;
}

void MemoryTags::random_reached_host(std::span<const std::byte> data, std::vector<Region> regions) {
  const std::string hash = format::content_hash(data);
  const std::lock_guard lock(mutex_);
  on_host_by_size_and_hash_[data.size()][hash] = std::move(regions);
}

void MemoryTags::uploaded(std::span<const std::byte> data, Address destination) {
  const std::lock_guard lock(mutex_);
  const auto by_hash = on_host_by_size_and_hash_.find(data.size());
  if (by_hash == on_host_by_size_and_hash_.end()) {
    return;
  }
  const auto found = by_hash->second.find(format::content_hash(data));
  if (found == by_hash->second.end()) {
    return;
  }
  for (const Region& region : found->second) {
    const Range range = shifted(region.range, destination);
    types_.assign(range, region.type);
    if (region.random) {
      mark_random(range);
    }
  }
}

void MemoryTags::mark_defined(Range range) {
  blank_.erase(range);
  padding_.erase(range);
}

void MemoryTags::mark_random(Range range) {
  spread_ += range.size();
  for (const auto& piece : random_.within(range)) {
    spread_ -= piece.range.size();
  }
  random_.assign(range, true);
}

}  // namespace aclshim::recorder

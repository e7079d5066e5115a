#include "tools/recorder/contents.h"

#include "tools/recorder/format/writer.h"

namespace aclshim::recorder {

void Contents::allocated(Range range) {
  const std::lock_guard lock(mutex_);
  allocation_ends_.assign(range, range.end);
  types_.erase(range);
  random_.erase(range);
}

std::size_t Contents::bytes_from(Address address) const {
  const std::lock_guard lock(mutex_);
  const auto found = allocation_ends_.within({address, address + 1});
  return found.empty() ? 0 : Range{address, found.front().value}.size();
}

void Contents::set_type(Range range, const ElementType& type) {
  const std::lock_guard lock(mutex_);
  types_.assign(range, type.bits < 8 ? &format::byte_type() : &type);
}

void Contents::written(Range range, bool random, Certainty certainty) {
  const std::lock_guard lock(mutex_);
  if (random) {
    mark_random(range);
  } else if (certainty == Certainty::kSure) {
    random_.erase(range);
  }
}

void Contents::copied(Range source, Address destination, Certainty certainty) {
  const auto moved = [distance = destination - source.begin](Range range) {
    return Range{range.begin + distance, range.end + distance};
  };
  const std::lock_guard lock(mutex_);
  for (const auto& piece : types_.within(source)) {
    types_.assign(moved(piece.range), piece.value);
  }
  const auto random = random_.within(source);
  if (certainty == Certainty::kSure) {
    random_.erase(moved(source));
  }
  for (const auto& piece : random) {
    mark_random(moved(piece.range));
  }
}

const ElementType& Contents::type_of(Range range) const {
  const std::lock_guard lock(mutex_);
  const auto pieces = types_.within(range);
  const auto is_like_first = [&](const auto& piece) { return piece.value == pieces[0].value; };
  const bool known = !pieces.empty() && pieces[0].range.begin == range.begin &&
                     std::all_of(pieces.begin(), pieces.end(), is_like_first);
  return known ? *pieces[0].value : format::byte_type();
}

bool Contents::is_random(Range range) const {
  const std::lock_guard lock(mutex_);
  return !random_.within(range).empty();
}

std::uint64_t Contents::spread() const {
  const std::lock_guard lock(mutex_);
  return spread_;
}

void Contents::random_reached_host(std::span<const std::byte> data) {
  std::string hash = format::content_hash(data);
  const std::lock_guard lock(mutex_);
  random_hashes_by_size_[data.size()].insert(std::move(hash));
}

bool Contents::is_random_from_host(std::span<const std::byte> data) const {
  const std::lock_guard lock(mutex_);
  const auto hashes = random_hashes_by_size_.find(data.size());
  return hashes != random_hashes_by_size_.end() &&
         hashes->second.contains(format::content_hash(data));
}

void Contents::mark_random(Range range) {
  spread_ += range.size();
  for (const auto& piece : random_.within(range)) {
    spread_ -= piece.range.size();
  }
  random_.assign(range, true);
}

}  // namespace aclshim::recorder

// What device memory is known to hold: of which type, and whether it derives from random numbers.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "tools/recorder/state/range_map.h"

namespace aclshim::recorder {

using format::Address;
using format::ElementType;
using format::Range;
using format::range_at;

// Where a write may not happen, as in a branch of a model, what was random stays so.
enum class Certainty { kSure, kPossible };

// Bytes that are alike. Its range counts from the start of a copy.
struct Region {
  Range range;
  const ElementType* type;
  bool random;

  bool is_like(const Region& other) const { return type == other.type && random == other.random; }
};

class MemoryTags {
 public:
  void allocated(Range range);
  void freed(Address address);
  // The free was refused.
  void restored(Range range);
  bool was_freed(Address address) const;
  // To the end of the allocation, or 0 if none is known there.
  std::size_t bytes_from(Address address) const;

  void set_type(Range range, const ElementType& type);
  void forget_type(Range range);
  // Leaves the types that are known.
  void suggest_type(Range range, const ElementType& type);
  // The host has written it. A pool may have handed it out anew, so its type is no longer known.
  void overwritten(Range range, Certainty certainty);
  void written(Range range, bool random, Certainty certainty);
  void copied(Range source, Address destination, Certainty certainty);

  // Padding lies around the pixels of a picture, and has no defined value until it is written.
  void pad(Range range);
  // Only where nothing has been written since the allocation.
  void pad_where_blank(Range range);
  // Something may have written there.
  void unpad(Range range);
  std::vector<Range> padding_in(Range range) const;

  // They cover the range, in order. What is not whole elements of a known type is bytes.
  std::vector<Region> regions_of(Range range) const;
  bool is_random(Range range) const;
  // Grows whenever more memory becomes random.
  std::uint64_t spread() const;

  // Random numbers that the host reads, and uploads again unchanged, are still random.
  void random_reached_host(std::span<const std::byte> data, std::vector<Region> regions);
  void uploaded(std::span<const std::byte> data, Address destination);

 private:
  void mark_random(Range range);
  void mark_defined(Range range);

  mutable std::mutex mutex_;
  RangeMap<Address> allocation_ends_;
  RangeMap<bool> freed_;
  RangeMap<const ElementType*> types_;
  RangeMap<bool> random_;
  RangeMap<bool> blank_;
  RangeMap<bool> padding_;
  std::uint64_t spread_ = 0;
  std::map<std::size_t, std::map<std::string, std::vector<Region>>> on_host_by_size_and_hash_;
};

}  // namespace aclshim::recorder

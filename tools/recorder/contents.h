// What device memory is known to hold: of which type, and whether it derives from random numbers.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <span>
#include <string>

#include "tools/recorder/range_map.h"

namespace aclshim::recorder {

using format::Address;
using format::ElementType;
using format::Range;

// Where a write may not happen, as in a branch of a model, what was random stays so.
enum class Certainty { kSure, kPossible };

class Contents {
 public:
  void allocated(Range range);
  // To the end of the allocation, or 0 if none is known there.
  std::size_t bytes_from(Address address) const;

  void set_type(Range range, const ElementType& type);
  void written(Range range, bool random, Certainty certainty);
  void copied(Range source, Address destination, Certainty certainty);

  // Bytes, unless the range starts with a known type and holds no other.
  const ElementType& type_of(Range range) const;
  bool is_random(Range range) const;
  // Grows whenever more memory becomes random.
  std::uint64_t spread() const;

  // Random numbers that the host reads, and uploads again unchanged, are still random.
  void random_reached_host(std::span<const std::byte> data);
  bool is_random_from_host(std::span<const std::byte> data) const;

 private:
  void mark_random(Range range);

  mutable std::mutex mutex_;
  RangeMap<Address> allocation_ends_;
  RangeMap<const ElementType*> types_;
  RangeMap<bool> random_;
  std::uint64_t spread_ = 0;
  std::map<std::size_t, std::set<std::string>> random_hashes_by_size_;
};

}  // namespace aclshim::recorder

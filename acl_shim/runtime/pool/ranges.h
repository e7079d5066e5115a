#pragma once

#include <cstddef>
#include <cstdint>

// Searches in a std::map whose keys are where disjoint ranges of memory begin.
namespace acl_shim {

// Wraps round, so that an address before `begin` is very far from it.
inline std::size_t bytes_between(const void* begin, const void* address) {
  return reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(begin);
}

// An index of that many bits, for a cache.
inline std::size_t hash_address(const void* address, int bits) {
  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  return reinterpret_cast<std::uintptr_t>(address) * kGoldenRatio >> (64 - bits);
}

// The entry that holds the address, or end(). Each value has a size().
template <typename Map>
auto find_holder(Map& map, const void* address) {
  auto entry = map.upper_bound(static_cast<typename Map::key_type>(const_cast<void*>(address)));
  if (entry == map.begin()) {
    return map.end();
  }
  --entry;
  return bytes_between(entry->first, address) < entry->second.size() ? entry : map.end();
}

// The iterators of the entries that share a byte with a range.
template <typename Iterator>
struct Overlap {
  Iterator begin() const { return first; }
  Iterator end() const { return past_last; }
  bool empty() const { return first == past_last; }

  Iterator first;
  Iterator past_last;
};

template <typename Map>
auto find_overlap(Map& map, const void* begin, std::size_t size) {
  auto next = map.upper_bound(static_cast<typename Map::key_type>(const_cast<void*>(begin)));
  const auto holder = find_holder(map, begin);
  const auto first = holder != map.end() ? holder : next;
  while (next != map.end() && bytes_between(begin, next->first) < size) {
    ++next;
  }
  return Overlap<decltype(next)>{first, next};
}

}  // namespace acl_shim

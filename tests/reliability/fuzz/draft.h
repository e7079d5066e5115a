// One call while its arguments are being chosen.
#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <random>
#include <vector>

#include "tests/reliability/fuzz/world.h"

namespace acl_test::fuzz {

// Every array that a call is given has this many elements. A count is either no more than this, or
// larger than any process could hold.
inline constexpr size_t kArrayLength = 16;

// What outlives a round of calls.
struct Surroundings {
  World world;
  std::string directory;
  uint64_t callback_thread = 0;
};

template <typename T>
Bits bits_of(T* pointer) {
  return reinterpret_cast<Bits>(pointer);
}

inline void* pointer_of(Bits bits) { return reinterpret_cast<void*>(bits); }

struct Draft {
  bool one_in(uint64_t count) { return random() % count == 0; }

  template <typename T = Bits>
  T one_of(std::initializer_list<std::type_identity_t<T>> values) {
    return values.begin()[random() % values.size()];
  }

  // Zeroed, and alive until the call has ended. It is on the heap, where a sanitizer guards it.
  template <typename T>
  T* scratch(size_t count = 1) {
    const auto block = std::make_shared<T[]>(count);
    blocks.push_back(block);
    return block.get();
  }

  std::mt19937_64& random;
  Surroundings& surroundings;
  const std::vector<Object>& story_objects;  // Oldest first.

  bool wild = false;  // Whether the current argument is to be a bad one.
  std::vector<Bits> arguments{};
  // What the call will have made if it succeeds, and where it will have put each.
  std::vector<std::pair<const Kind*, const Bits*>> outputs{};
  std::vector<std::shared_ptr<void>> blocks{};
};

using Maker = std::function<Bits(Draft&)>;

}  // namespace acl_test::fuzz

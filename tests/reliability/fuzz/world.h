// The handles and memory that the fuzzer's threads share.
#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

#include "tests/reliability/fuzz/functions.h"

namespace acl_test::fuzz {

struct Kind {
  std::string_view name;       // A handle's is its type.
  std::string_view destroyer;  // Empty if it goes with another object.
  bool is_memory = false;
};

const std::vector<Kind>& kinds();
// Null if there is none. Ignores a leading "const".
const Kind* find_kind(std::string_view name);

struct Object {
  const Kind* kind;
  Bits value;
};

// A handle that is held live here may have been destroyed with another object. Memory never has.
class World {
 public:
  // Returns an older object if there are too many, for the caller to destroy.
  std::optional<Object> add(Object object);
  void note_destroyed(Object object);
  void note_all_memory_freed();

  // These give 0 if there is none. `choice` is any random number.
  Bits live(const Kind& kind, uint64_t choice);
  Bits stale(const Kind& kind, uint64_t choice);

  std::vector<Object> take_all();

 private:
  struct Pool {
    std::deque<Bits> live;
    std::deque<Bits> stale;

    void retire(Bits value);
  };

  std::mutex mutex_;
  std::map<const Kind*, Pool> pools_;
};

}  // namespace acl_test::fuzz

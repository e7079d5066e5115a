// One thread of the fuzzer.
#pragma once

#include <map>
#include <set>
#include <shared_mutex>
#include <string>

#include "tests/reliability/fuzz/draft.h"

namespace acl_test::fuzz {

struct Tally {
  uint64_t successes = 0;
  uint64_t refusals = 0;
};

// "function(type name)" for each parameter that no rule covers. Such a function is never called.
std::vector<std::string> parameters_without_rules();

class Caller {
 public:
  // No program may free memory that another of its threads is passing to a call. So calls that can
  // free memory hold `memory_lock` exclusively, and the rest hold it shared.
  Caller(uint64_t seed, Surroundings& surroundings, std::shared_mutex& memory_lock);

  // Makes calls until calls() reaches `total`.
  void run_until(uint64_t total);
  // Destroys every object, and finalises the library. The other callers must be idle.
  void clean_up();

  uint64_t calls() const { return calls_; }
  const std::map<std::string, Tally>& tallies() const { return tallies_; }

 private:
  struct Target;
  using Fixed = std::map<std::string, Bits>;

  friend std::vector<std::string> parameters_without_rules();
  static const std::vector<Target>& targets();
  static const Target* find_target(std::string_view name);

  const Target& random_target(bool needs_stream);
  void tell(std::string_view story);
  Fixed fixed_arguments(const Target& target, const std::vector<std::string>& words);
  // Makes the call, and then those that keep the thread able to do useful work.
  void step(const Target& target, const Fixed& fixed, bool wild);
  int call(const Target& target, const Fixed& fixed, bool wild);
  void note_success(const Target& target, const Draft& draft, Bits result);
  void destroy(Object object);

  std::mt19937_64 random_;
  size_t next_operator_ = 0;
  Surroundings& surroundings_;
  std::shared_mutex& memory_lock_;
  std::vector<Object> story_objects_;
  std::vector<Object> surplus_;
  std::set<std::string> story_texts_;
  uint64_t calls_ = 0;
  std::map<std::string, Tally> tallies_;
};

}  // namespace acl_test::fuzz

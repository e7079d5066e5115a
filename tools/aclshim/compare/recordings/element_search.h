#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace aclshim {

// The same memory in two runs.
struct BytePair {
  std::vector<std::byte> a;
  std::vector<std::byte> b;

  bool operator==(const BytePair&) const = default;
};

// The key of one element that differs, chosen by the contents alone.
uint64_t anchor_of(const BytePair& bytes, size_t width);

// Looks for the elements in which two runs differ, in other memory of the same two runs. An
// element's key is a hash of its bits in both.
//
// A mask has so few values that any element of it is found in any other. So an element counts as
// found if a window of its neighbours is found with it. It counts when found alone only if decoys,
// which pair A's value with B's value of another element, are not found too.
class ElementSearch {
 public:
  // Each `run` elements lie `step` apart in the memory that they come from.
  ElementSearch(const BytePair& sought, size_t width, uint64_t run, uint64_t step);

  // Returns whether it found more.
  bool look_in(const BytePair& memory);

  const std::vector<uint64_t>& keys() const { return keys_; }
  // For each element. Those that do not differ count as found.
  std::vector<bool> found() const;
  bool has_found_all() const {
    return unsettled_ == 0 || (lacking_ == 0 && trusts_single_elements());
  }
  bool may_have_found_all() const { return lacking_ == 0; }

 private:
  // A set of hashes, each of which has been seen or not.
  class Wanted {
   public:
    explicit Wanted(size_t capacity);
    bool add(uint64_t hash);  // Returns whether it is new.
    bool see(uint64_t hash);  // Returns whether it was wanted, and had not been seen.
    bool was_seen(uint64_t hash) const { return seen_[slot(hash)]; }

   private:
    size_t slot(uint64_t hash) const;

    std::vector<uint64_t> hashes_;
    std::vector<bool> seen_;
  };

  void add_decoys(const BytePair& sought);
  bool trusts_single_elements() const;
  void count_found();

  size_t width_;
  uint64_t step_;
  size_t window_;
  std::vector<uint64_t> keys_;
  std::vector<uint64_t> windows_;  // by first element
  std::vector<uint64_t> decoys_;
  bool has_few_values_ = false;
  std::vector<bool> settled_;  // It does not differ, or was found in a window.
  Wanted wanted_;
  uint64_t unsettled_ = 0;
  uint64_t lacking_ = 0;  // not even found alone
};

}  // namespace aclshim

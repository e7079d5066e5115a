#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>

#include "acl_shim/runtime/private_words.h"

namespace acl_shim {

// Ends the loops of a graph that is running. Its gates compare two words, which count the pulls
// and the releases, and take no branch while they differ. With counts, a release that was queued
// earlier cannot undo a later pull.
class Brake {
 public:
  explicit Brake(const Context& context);

  const std::uint64_t* words() const { return words_.get(); }

  // Acts at once, on every launch that has been queued.
  void pull();
  std::uint64_t pulls() const { return pulls_; }
  // Lets the launch that is queued next run in spite of the first `pulls` pulls.
  void release(std::uint64_t pulls, Queue& queue);

 private:
  Device& device_;
  const PrivateWords words_;
  std::mutex pull_mutex_;
  std::atomic<std::uint64_t> pulls_ = 0;
  std::atomic<std::uint64_t> released_ = 0;
};

}  // namespace acl_shim

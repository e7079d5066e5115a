#pragma once

#include <algorithm>
#include <chrono>
#include <optional>
#include <thread>

namespace acl_shim {

// When a wait gives up; never, if empty.
using Deadline = std::optional<std::chrono::steady_clock::time_point>;

// Paces a poll: quick while the answer may be near, and cheap once it is not.
class Backoff {
 public:
  void pause() {
    if (yields_ < kYields) {
      ++yields_;
      std::this_thread::yield();
      return;
    }
    std::this_thread::sleep_for(sleep_);
    sleep_ = std::min(2 * sleep_, kLongestSleep);
  }

 private:
  static constexpr int kYields = 16;
  static constexpr std::chrono::microseconds kLongestSleep{500};

  int yields_ = 0;
  std::chrono::microseconds sleep_{8};
};

}  // namespace acl_shim

#pragma once

#include "acl_shim/runtime/timeline/sequencer.h"

namespace acl_shim {

// Keeps the producers of one stream from running far ahead of the device.
class Throttle {
 public:
  // Call before work is queued, without the stream's mutex. Fails if it holds too many tasks.
  void pace(Sequencer& stream) {
    if (stream.load() >= load_of_next_check_.load(std::memory_order_relaxed)) [[unlikely]] {
      hold_back(stream);
    }
  }

  // True once pace() has let a producer through, because the stream may be waiting for it.
  static bool is_overrun(const Sequencer& stream) {
    return stream.unfinished_load() > kLoadWindow + kLoadBetweenChecks;
  }

 private:
  static constexpr std::uint64_t kLoadBetweenChecks = 1024 * kTaskLoad;
  // How far a producer may be ahead: 128 MiB of uploads, or 32,768 tasks.
  static constexpr std::uint64_t kLoadWindow = 32 * kLoadBetweenChecks;

  void hold_back(Sequencer& stream);

  std::atomic<std::uint64_t> load_of_next_check_ = kLoadBetweenChecks;
  std::atomic<std::uint64_t> tolerated_load_ = kLoadWindow;
  std::atomic<std::uint64_t> finished_load_at_last_check_ = 0;
};

}  // namespace acl_shim

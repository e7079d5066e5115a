#include "acl_shim/device/cuda/free_queue.h"

#include <chrono>
#include <utility>
#include <vector>

#include "acl_shim/base/backoff.h"
#include "acl_shim/device/cuda/activity.h"
#include "acl_shim/device/cuda/custom_work.h"

namespace acl_shim::cuda {
namespace {

// Enough to reach each hardware queue, in whatever order CUDA gives them out.
constexpr std::size_t kMaxTries = 64;
constexpr std::chrono::milliseconds kTimeToAnswer(1);

}  // namespace

// The work itself cannot be tried in several queues, as each would carry it out in the end.
std::unique_ptr<Queue> find_free_queue(std::unique_ptr<Queue> first,
                                       const std::function<std::unique_ptr<Queue>()>& create) {
  // A stream may be waiting for another GPU's kernel.
  if (!has_custom_work(kEveryGpu)) {
    return first;
  }
  std::vector<std::pair<std::unique_ptr<Queue>, std::shared_ptr<Marker>>> tries;
  std::chrono::steady_clock::time_point next_try;
  const auto add_try = [&](std::unique_ptr<Queue> queue) {
    auto marker = queue->mark(false);
    tries.emplace_back(std::move(queue), std::move(marker));
    next_try = std::chrono::steady_clock::now() + kTimeToAnswer;
  };
  add_try(std::move(first));
  for (Backoff backoff;; backoff.pause()) {
    for (auto& [queue, marker] : tries) {
      if (marker->reached()) {
        return std::move(queue);
      }
    }
    if (tries.size() < kMaxTries && std::chrono::steady_clock::now() >= next_try) {
      add_try(create());
    }
  }
}

}  // namespace acl_shim::cuda

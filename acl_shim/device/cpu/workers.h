#pragma once

#include <cstdint>
#include <functional>

#include "acl_shim/base/thread_pool.h"

namespace acl_shim::cpu {

// The threads that every queue of the CPU device shares.
ThreadPool& workers();

// Calls body(begin, end) on disjoint ranges that cover [0, count), on this thread and on idle
// workers. Every range begins at a multiple of `grain`. If the body throws, so does this, once
// every range is over.
void parallel_for(std::int64_t count, std::int64_t grain,
                  const std::function<void(std::int64_t, std::int64_t)>& body);

// The items that are worth waking a worker for, if each takes about `steps` simple operations.
inline std::int64_t grain_for(std::int64_t steps) {
  constexpr std::int64_t kStepsPerJob = 1 << 16;
  return kStepsPerJob / (steps + 1) + 1;
}

// Calls body(index) for `count` indices, each of which takes about `steps` operations.
template <typename Body>
void for_each_index(std::int64_t count, std::int64_t steps, Body body) {
  parallel_for(count, grain_for(steps), [&](std::int64_t begin, std::int64_t end) {
    for (std::int64_t index = begin; index < end; ++index) {
      body(index);
    }
  });
}

}  // namespace acl_shim::cpu

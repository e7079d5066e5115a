#include "acl_shim/device/cpu/workers.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <memory>
#include <thread>
#include <utility>

#include "acl_shim/base/signal.h"

namespace acl_shim::cpu {
namespace {

// Several ranges per thread even out the threads that start late or are busy elsewhere.
constexpr std::int64_t kRangesPerThread = 4;

// A container or taskset may grant fewer cores than the machine has.
unsigned usable_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return CPU_COUNT(&allowed);
  }
  return std::max(1U, std::thread::hardware_concurrency());
}

// Shared with workers that may start only after the loop is over; they then find no range left,
// and never touch `body`.
struct Loop {
  const std::function<void(std::int64_t, std::int64_t)>* body = nullptr;
  std::int64_t count = 0;
  std::int64_t range_size = 0;
  std::atomic<std::int64_t> next = 0;
  std::atomic<std::int64_t> finished = 0;
  std::atomic<bool> has_failed = false;
  std::exception_ptr failure;
  Signal over;

  void take_ranges() {
    for (auto begin = next.fetch_add(range_size); begin < count;
         begin = next.fetch_add(range_size)) {
      const std::int64_t size = std::min(range_size, count - begin);
      try {
        (*body)(begin, begin + size);
      } catch (const std::exception&) {
        if (!has_failed.exchange(true)) {
          failure = std::current_exception();
        }
      }
      if (finished.fetch_add(size) + size == count) {
        over.fire();
      }
    }
  }
};

}  // namespace

ThreadPool& workers() {
  // An Ascend C kernel may spin until another stream has run.
  static ThreadPool& pool = *new ThreadPool(usable_cores(), std::chrono::milliseconds(100));
  return pool;
}

void parallel_for(std::int64_t count, std::int64_t grain,
                  const std::function<void(std::int64_t, std::int64_t)>& body) {
  if (count <= 0) {
    return;
  }
  const std::int64_t grains = (count - 1) / grain + 1;
  const std::int64_t threads = std::min<std::int64_t>(grains, workers().usual_threads());
  if (threads == 1) {
    body(0, count);
    return;
  }
  const auto loop = std::make_shared<Loop>();
  loop->body = &body;
  loop->count = count;
  loop->range_size = ((grains - 1) / (threads * kRangesPerThread) + 1) * grain;
  for (std::int64_t helper = 1; helper < threads; ++helper) {
    workers().post([loop] { loop->take_ranges(); });
  }
  loop->take_ranges();
  loop->over.wait();
  if (loop->failure) {
    std::rethrow_exception(std::exchange(loop->failure, nullptr));
  }
}

}  // namespace acl_shim::cpu

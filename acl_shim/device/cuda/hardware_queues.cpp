#include "acl_shim/device/cuda/hardware_queues.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <deque>
#include <functional>
#include <map>
#include <thread>
#include <utility>
#include <vector>

#include "acl_shim/base/backoff.h"
#include "acl_shim/base/process.h"
#include "acl_shim/device/cuda/activity.h"
#include "acl_shim/device/cuda/lowering.h"
#include "acl_shim/device/cuda/memory.h"
#include "acl_shim/device/cuda/queue.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {
namespace {

constexpr int kMaxLoopStreams = 4;
constexpr int kCandidates = 16;
// Each probe leaves work behind the loops, and a hardware queue that is full would block it.
constexpr std::size_t kMaxClearStreams = 32;
constexpr std::chrono::seconds kLongestProbe(1);
// A GPU whose queues all have long work looks the same as one with no queue to spare.
constexpr int kProbesBeforeGivingUp = 10;

int hardware_queue_count() {
  const long count = std::strtol(environment("CUDA_DEVICE_MAX_CONNECTIONS").c_str(), nullptr, 10);
  return count > 0 ? static_cast<int>(std::min(count, 32L)) : 8;
}

bool has_passed(const OwnedEvent& event) {
  return is_finished(cudaEventQuery(event.get()), "cudaEventQuery");
}

// A WHILE that does nothing for as long as the word is not 0.
Plan make_spinning_plan(const std::uint64_t* word) {
  constexpr Plan::BlockId kBody = 1;
  const Plan::Gate test{{{GateOp::kLoad, 0, 0, 0, reinterpret_cast<std::uint64_t>(word), 0},
                         {GateOp::kDecideIfUnequal, 0, 0, kBody, 0, 0}}};
  Plan plan;
  plan.nodes = {{test, Plan::kRoot, {}, {1}},
                {Plan::Branch{kBody, true}, Plan::kRoot, {0}, {}},
                {test, kBody, {}, {}}};
  plan.blocks = {{{0, 1}, false}, {{2}, true}};
  return plan;
}

// Sets the word while it lives, but no longer than kLongestProbe: under some of NVIDIA's tools, the
// launch of a graph returns only when the graph has ended.
class TimedFlag {
 public:
  explicit TimedFlag(std::uint64_t& word) : word_(word) {
    watchdog_ = std::jthread([this](const std::stop_token& stop) {
      std::mutex mutex;
      std::unique_lock lock(mutex);
      std::condition_variable_any().wait_for(lock, stop, kLongestProbe, [] { return false; });
      word_ = 0;
    });
    word_ = 1;
  }
  ~TimedFlag() { word_ = 0; }
  TimedFlag(const TimedFlag&) = delete;
  TimedFlag& operator=(const TimedFlag&) = delete;

  bool is_set() const { return word_ != 0; }

 private:
  std::atomic_ref<std::uint64_t> word_;
  std::jthread watchdog_;
};

}  // namespace

// The GPU must be current in each call.
class LoopStreams {
 public:
  explicit LoopStreams(const Gpu& gpu)
      : gpu_(gpu),
        flag_(make_buffer(sizeof(std::uint64_t), MemoryKind::kPinned, "probing hardware queues")),
        scratch_(
            make_buffer(sizeof(std::uint64_t), MemoryKind::kDevice, "probing hardware queues")) {
    const int count = std::min(kMaxLoopStreams, hardware_queue_count() / 2);
    if (count == 0) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
           "a loop needs a hardware queue of its own, and CUDA_DEVICE_MAX_CONNECTIONS is 1");
    }
    std::vector<OwnedStream> clear;
    clear.push_back(make_stream(0));
    for (int index = 0; index < count; ++index) {
      slots_.emplace_back(std::move(clear.back()), lower_loop(make_spinning_plan(flag()), gpu_));
      clear.clear();
      for (int round = 0; clear.empty(); ++round) {
        if (round == kProbesBeforeGivingUp) {
          fail(ACL_ERROR_RT_DRV_INTERNAL_ERROR, "no stream could run while a graph was looping");
        }
        clear = probe(0);
      }
    }
    keep(std::move(clear), 0);
  }

  std::shared_ptr<OwnedStream> take_clear_stream(int priority) {
    const std::lock_guard lock(mutex_);
    const auto& clear = clear_by_priority_[priority];
    const auto least_used = [&] {
      return std::min_element(clear.begin(), clear.end(), [](const auto& left, const auto& right) {
        return left.use_count() < right.use_count();
      });
    };
    if (!clear.empty() && least_used()->use_count() > 1 && clear.size() < kMaxClearStreams) {
      keep(probe(priority), priority);
    }
    while (clear.empty()) {
      keep(probe(priority), priority);
    }
    return *least_used();
  }

  friend LoopStream claim_loop_stream(const std::shared_ptr<LoopStreams>& streams) {
    for (Slot& slot : streams->slots_) {
      if (!slot.is_claimed.exchange(true)) {
        return {slot.stream.get(), [streams, &slot](cudaStream_t) { slot.is_claimed = false; }};
      }
    }
    return nullptr;
  }

 private:
  struct Slot {
    Slot(OwnedStream own, std::function<void(cudaStream_t)> launch)
        : stream(std::move(own)), spin(std::move(launch)) {}

    OwnedStream stream;
    std::function<void(cudaStream_t)> spin;
    OwnedEvent spin_end = make_event(cudaEventDisableTiming);
    std::atomic<bool> is_claimed = false;
  };

  // Probes leave short work behind, which uses the buffers and the graphs.
  struct FinalWait {
    ~FinalWait() {
      const DeviceScope scope(context, std::nothrow);
      const std::lock_guard no_captures(capture_lock());
      succeeded(cudaDeviceSynchronize());
    }

    Context context;
  };

  void keep(std::vector<OwnedStream> streams, int priority) {
    for (OwnedStream& stream : streams) {
      clear_by_priority_[priority].push_back(std::make_shared<OwnedStream>(std::move(stream)));
    }
  }

  std::uint64_t* flag() const { return reinterpret_cast<std::uint64_t*>(flag_.get()); }

  // Gives new streams that ran a copy and a kernel while every slot was held up.
  std::vector<OwnedStream> probe(int priority) {
    const LoopCount looping(gpu_);
    const TimedFlag spinning(*flag());
    for (Slot& slot : slots_) {
      // Else an earlier one is still waiting behind a program's loop, and serves.
      if (has_passed(slot.spin_end)) {
        slot.spin(slot.stream.get());
        check(cudaEventRecord(slot.spin_end.get(), slot.stream.get()), "cudaEventRecord");
      }
    }
    if (!spinning.is_set() && !has_probed_) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
           "launches wait for their work, as under CUDA_LAUNCH_BLOCKING, so a loop would block");
    }
    has_probed_ = true;
    std::vector<std::pair<OwnedStream, OwnedEvent>> candidates;
    for (int count = 0; count < kCandidates; ++count) {
      const auto& [stream, end] =
          candidates.emplace_back(make_stream(priority), make_event(cudaEventDisableTiming));
      auto* word = reinterpret_cast<std::uint64_t*>(scratch_.get());
      check(cudaMemcpyAsync(word, flag(), sizeof *word, cudaMemcpyDefault, stream.get()),
            "cudaMemcpyAsync");
      check(launch(StoreTask{word, 0}, {stream.get(), gpu_.multiprocessor_count}),
            "a kernel launch");
      check(cudaEventRecord(end.get(), stream.get()), "cudaEventRecord");
    }
    std::vector<OwnedStream> clear;
    const auto all_held_up = [&] {
      return std::none_of(slots_.begin(), slots_.end(),
                          [](const Slot& slot) { return has_passed(slot.spin_end); });
    };
    // The others that are clear finish at about the same time as the first.
    Backoff backoff;
    for (int last_looks = 8; last_looks > 0 && spinning.is_set() && all_held_up();
         backoff.pause()) {
      for (auto& [stream, end] : candidates) {
        if (stream && has_passed(end)) {
          clear.push_back(std::exchange(stream, {}));
        }
      }
      last_looks -= clear.empty() ? 0 : 1;
    }
    return all_held_up() ? std::move(clear) : std::vector<OwnedStream>{};
  }

  const Gpu gpu_;
  const Buffer flag_;
  const Buffer scratch_;
  std::deque<Slot> slots_;
  std::mutex mutex_;
  std::map<int, std::vector<std::shared_ptr<OwnedStream>>> clear_by_priority_;
  bool has_probed_ = false;
  const FinalWait final_wait_{gpu_.context};
};

HardwareQueues& HardwareQueues::of(const Gpu& gpu) {
  struct All {
    std::mutex mutex;
    std::map<int, HardwareQueues> by_ordinal;
  };
  auto& all = immortal<All>();
  const std::lock_guard lock(all.mutex);
  return all.by_ordinal.try_emplace(gpu.ordinal, gpu).first->second;
}

std::shared_ptr<LoopStreams> HardwareQueues::current() {
  const std::lock_guard lock(mutex_);
  return loop_streams_;
}

void HardwareQueues::enrol(CudaQueue& queue) {
  const std::lock_guard lock(queues_mutex_);
  queues_.insert(&queue);
}

void HardwareQueues::withdraw(CudaQueue& queue) {
  const std::lock_guard lock(queues_mutex_);
  queues_.erase(&queue);
}

std::shared_ptr<OwnedStream> HardwareQueues::take_clear_stream(int priority) {
  const auto streams = current();
  return streams ? streams->take_clear_stream(priority) : nullptr;
}

std::shared_ptr<LoopStreams> HardwareQueues::set_aside_for_loops() {
  const std::lock_guard one_at_a_time(setting_aside_);
  auto streams = current();
  if (streams) {
    return streams;
  }
  streams = std::make_shared<LoopStreams>(gpu_);
  {
    const std::lock_guard lock(mutex_);
    loop_streams_ = streams;
  }
  try {
    move_queues();
  } catch (const Error&) {
    const std::lock_guard lock(mutex_);
    loop_streams_.reset();
    throw;
  }
  return streams;
}

// A queue that is in use may be about to enrol another, so none is waited for under the lock.
void HardwareQueues::move_queues() {
  std::unique_lock lock(queues_mutex_);
  std::set<CudaQueue*> left = queues_;
  for (Backoff backoff; !left.empty(); lock.lock()) {
    std::erase_if(left, [&](CudaQueue* queue) {
      return !queues_.contains(queue) || queue->try_to_leave_stream();
    });
    lock.unlock();
    backoff.pause();
  }
}

void HardwareQueues::drop_loop_streams() noexcept {
  const std::lock_guard one_at_a_time(setting_aside_);
  std::shared_ptr<LoopStreams> dropped;  // Destroyed after the lock is released.
  const std::lock_guard lock(mutex_);
  if (loop_streams_.use_count() == 1) {
    dropped = std::move(loop_streams_);
  }
}

}  // namespace acl_shim::cuda

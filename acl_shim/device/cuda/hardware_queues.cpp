#include "acl_shim/device/cuda/hardware_queues.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <deque>
#include <functional>
#include <thread>
#include <utility>
#include <vector>

#include "acl_shim/base/backoff.h"
#include "acl_shim/base/process.h"
#include "acl_shim/device/cuda/activity.h"
#include "acl_shim/device/cuda/kernel_loading.h"
#include "acl_shim/device/cuda/kernel_output.h"
#include "acl_shim/device/cuda/loop_free_stream.h"
#include "acl_shim/device/cuda/memory.h"
#include "acl_shim/device/cuda/preload.h"

namespace acl_shim::cuda {
namespace {

constexpr int kMaxLoopStreams = 4;
// How many streams a probe tries. Under CUDA's defaults, half are loop-free.
constexpr int kCandidatesForALoop = 4;
constexpr int kCandidatesOfDefaultPriority = 64;
constexpr int kCandidatesOfOtherPriority = 8;
// A busy GPU hides some, so the probe is then repeated.
constexpr std::size_t kFewLoopFreeStreams = 24;
constexpr int kProbesForMore = 3;
constexpr std::chrono::seconds kLongestProbe(1);
// A GPU whose queues all have long work looks the same as one with no queue to spare.
constexpr int kProbesBeforeGivingUp = 10;

int hardware_queue_count() {
  const long count = std::strtol(environment("CUDA_DEVICE_MAX_CONNECTIONS").c_str(), nullptr, 10);
  return count > 0 ? static_cast<int>(std::min(count, 32L)) : 8;
}

constexpr const char* kLaunchesBlock =
    "launches wait for their work, as under CUDA_LAUNCH_BLOCKING, so a loop would block";

// Empty if there is none.
std::string obstacle_in_environment() {
  if (hardware_queue_count() == 1) {
    return "a loop needs a hardware queue of its own, and CUDA_DEVICE_MAX_CONNECTIONS is 1";
  }
  return environment("CUDA_LAUNCH_BLOCKING") == "1" ? kLaunchesBlock : "";
}

bool has_passed(const OwnedEvent& event) {
  return is_finished(cudaEventQuery(event.get()), "cudaEventQuery");
}

// A WHILE that does nothing for as long as the word is not 0.
TaskGraph make_spinning_graph(const std::uint64_t* word) {
  constexpr TaskGraph::BlockId kBody = 1;
  const TaskGraph::Gate test{{{GateOp::kLoad, 0, 0, 0, reinterpret_cast<std::uint64_t>(word), 0},
                              {GateOp::kDecideIfUnequal, 0, 0, kBody, 0, 0}}};
  TaskGraph task_graph;
  task_graph.nodes = {{test, TaskGraph::kRoot, {}, {1}},
                      {TaskGraph::Branch{kBody, true}, TaskGraph::kRoot, {0}, {}},
                      {test, kBody, {}, {}}};
  task_graph.blocks = {{{0, 1}, false}, {{2}, true}};
  return task_graph;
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
  LoopStreams(const Gpu& gpu, LowerLoop* lower_loop)
      : gpu_(gpu),
        flag_(make_buffer(sizeof(std::uint64_t), MemoryKind::kPinned, "probing hardware queues")),
        scratch_(
            make_buffer(sizeof(std::uint64_t), MemoryKind::kDevice, "probing hardware queues")) {
    int lowest = 0;
    int highest = 0;  // ACL's default. Lower priorities are greater numbers.
    check(cudaDeviceGetStreamPriorityRange(&lowest, &highest), "cudaDeviceGetStreamPriorityRange");
    const int count = std::min(kMaxLoopStreams, hardware_queue_count() / 2);
    for (int index = 0; index < count; ++index) {
      OwnedStream stream =
          index == 0
              ? make_stream(highest)
              : std::move(find_loop_free(std::vector(kCandidatesForALoop, highest)).back().stream);
      slots_.emplace_back(std::move(stream), lower_loop(make_spinning_graph(flag()), gpu_));
    }
    // All are found now, because a probe waits for the GPU and queuing work must not.
    std::vector<int> priorities(kCandidatesOfDefaultPriority, highest);
    for (int priority = highest + 1; priority <= lowest; ++priority) {
      priorities.insert(priorities.end(), kCandidatesOfOtherPriority, priority);
    }
    keep(find_loop_free(priorities));
    for (int round = 0; round < kProbesForMore && loop_free_.size() < kFewLoopFreeStreams;
         ++round) {
      keep(probe(priorities));
    }
  }

  // Sharing holds work back, and another priority only changes its turn.
  std::shared_ptr<LoopFreeStream> take_loop_free_stream(int priority) {
    const std::lock_guard lock(mutex_);
    const auto& best = *std::ranges::min_element(loop_free_, {}, [&](const auto& stream) {
      return std::pair(stream.use_count(), std::abs(stream->priority() - priority));
    });
    if (best.use_count() == 1) {
      best->take_alone();
    } else {
      best->share();
    }
    return best;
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

  struct Candidate {
    OwnedStream stream;
    int priority;
    OwnedEvent end = make_event(cudaEventDisableTiming);
  };

  void keep(std::vector<Candidate> found) {
    for (Candidate& each : found) {
      loop_free_.push_back(std::make_shared<LoopFreeStream>(std::move(each.stream), each.priority));
    }
  }

  // Gives at least one.
  std::vector<Candidate> find_loop_free(const std::vector<int>& priorities) {
    for (int round = 0; round < kProbesBeforeGivingUp; ++round) {
      if (auto found = probe(priorities); !found.empty()) {
        return found;
      }
    }
    fail(ACL_ERROR_RT_DRV_INTERNAL_ERROR, "no stream could run while a graph was looping");
  }

  std::uint64_t* flag() const { return reinterpret_cast<std::uint64_t*>(flag_.get()); }

  // Makes a stream of each priority. Gives those that ran a copy and a kernel while every slot was
  // held up.
  std::vector<Candidate> probe(const std::vector<int>& priorities) {
    std::vector<Candidate> candidates;
    candidates.reserve(priorities.size());
    for (const int priority : priorities) {
      candidates.push_back({make_stream(priority), priority});
    }
    const LoopEntry looping(gpu_, preload());
    const TimedFlag spinning(*flag());
    for (Slot& slot : slots_) {
      slot.spin(slot.stream.get());
      check(cudaEventRecord(slot.spin_end.get(), slot.stream.get()), "cudaEventRecord");
    }
    if (!spinning.is_set() && !has_probed_) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, kLaunchesBlock);
    }
    has_probed_ = true;
    for (const auto& [stream, priority, end] : candidates) {
      auto* word = reinterpret_cast<std::uint64_t*>(scratch_.get());
      check(cudaMemcpyAsync(word, flag(), sizeof *word, cudaMemcpyDefault, stream.get()),
            "cudaMemcpyAsync");
      check(launch(StoreTask{word, 0}, launch_target(gpu_, stream.get())), "a kernel launch");
      check(cudaEventRecord(end.get(), stream.get()), "cudaEventRecord");
    }
    std::vector<Candidate> loop_free;
    const auto all_held_up = [&] {
      return std::none_of(slots_.begin(), slots_.end(),
                          [](const Slot& slot) { return has_passed(slot.spin_end); });
    };
    // The others that are loop-free finish at about the same time as the first.
    Backoff backoff;
    for (int last_looks = 4; last_looks > 0 && spinning.is_set() && all_held_up();
         backoff.pause()) {
      const std::size_t known = loop_free.size();
      for (Candidate& each : candidates) {
        if (each.stream && has_passed(each.end)) {
          loop_free.push_back(std::move(each));
        }
      }
      last_looks -= known > 0 && known == loop_free.size() ? 1 : 0;
    }
    return all_held_up() ? std::move(loop_free) : std::vector<Candidate>{};
  }

  const Gpu gpu_;
  const Buffer flag_;
  const Buffer scratch_;
  std::deque<Slot> slots_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<LoopFreeStream>> loop_free_;
  bool has_probed_ = false;
  const FinalWait final_wait_{gpu_.context};
};

HardwareQueues::HardwareQueues(const Gpu& gpu) : gpu_(gpu), obstacle_(obstacle_in_environment()) {}

std::shared_ptr<LoopStreams> HardwareQueues::current() {
  const std::lock_guard lock(mutex_);
  return loop_streams_;
}

void HardwareQueues::enrol(StreamUser& queue) {
  const std::lock_guard lock(queues_mutex_);
  queues_.insert(&queue);
}

void HardwareQueues::withdraw(StreamUser& queue) {
  const std::lock_guard lock(queues_mutex_);
  queues_.erase(&queue);
}

std::shared_ptr<LoopFreeStream> HardwareQueues::take_loop_free_stream(int priority) {
  const auto streams = current();
  return streams ? streams->take_loop_free_stream(priority) : nullptr;
}

void HardwareQueues::require_room_for_loops() {
  const std::lock_guard lock(mutex_);
  if (!obstacle_.empty()) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, obstacle_);
  }
}

std::shared_ptr<LoopStreams> HardwareQueues::set_aside_for_loops(LowerLoop* lower_loop) {
  const std::lock_guard one_at_a_time(setting_aside_);
  auto streams = current();
  if (streams) {
    return streams;
  }
  require_room_for_loops();
  try {
    streams = std::make_shared<LoopStreams>(gpu_, lower_loop);
  } catch (const Error& error) {
    if (error.code() == ACL_ERROR_RT_FEATURE_NOT_SUPPORT) {
      const std::lock_guard lock(mutex_);
      obstacle_ = error.what();
    }
    throw;
  }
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
  std::set<StreamUser*> left = queues_;
  for (Backoff backoff; !left.empty(); lock.lock()) {
    std::erase_if(left, [&](StreamUser* queue) {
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

// Blocks may wait for each other, as a chip runs many at once. But few do, so a launch starts on
// the usual workers, and gets a thread for each block only if no block ends for a while.

#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <list>
#include <memory>
#include <mutex>
#include <new>
#include <thread>
#include <utility>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"
#include "core/tasks/custom.h"

namespace acl_shim::cpu {
namespace {

using namespace std::chrono_literals;

// No Ascend910B runs more blocks at once.
constexpr std::uint64_t kBlocksOfAChip = 64;
constexpr auto kStallForAChip = 20ms;
// Slow blocks look like waiting ones, so the steps that cost more come later.
constexpr std::uint64_t kMostRunningBlocks = 1024;
constexpr auto kStallForTheMost = 2s;
constexpr auto kStallForANotice = 10s;

constexpr std::size_t kBlockStackBytes = 1 << 20;

struct alignas(64) LocalMemory {
  std::uint8_t bytes[ascendc::kLocalBytes];
};

// The blocks of one launch. They start in order, one at a time, so none is held back by another
// that has not started.
class Grid {
 public:
  explicit Grid(const CustomTask& task) : launch_(*task.launch), parameters_(launch_.parameters) {
    parameters_.fault = task.fault;
  }
  Grid(const Grid&) = delete;
  Grid& operator=(const Grid&) = delete;

  ~Grid() {
    for (const ExtraThread& extra : extras_) {
      pthread_join(extra.thread, nullptr);
    }
  }

  std::uint64_t size() const { return parameters_.cores; }

  void run_on_this_thread() {
    static thread_local const auto local = std::make_unique<LocalMemory>();
    run_blocks(*local);
  }

  // Only the watchdog calls this.
  void add_threads_if_stalled(std::chrono::steady_clock::time_point now) {
    const std::uint64_t started = started_.load(std::memory_order_relaxed);
    if (started != started_before_) {
      started_before_ = started;
      last_start_ = now;
    }
    const auto stall = now - last_start_;
    if (started >= size() || started == 0 || stall < kStallForAChip) {
      return;
    }
    add_threads(stall < kStallForTheMost ? kBlocksOfAChip : kMostRunningBlocks, size() - started);
    if (stall >= kStallForANotice && !std::exchange(has_warned_, true)) {
      notice("kernel ", launch_.kernel.name, " has ", size(), " blocks, of which ", running_.load(),
             " run and ", size() - started, " cannot start: none has ended for ",
             kStallForANotice.count(), " s. If its blocks wait for each other, it will never end; ",
             "launch no more blocks than a chip has cores");
    }
  }

 private:
  struct ExtraThread {
    Grid& grid;
    std::unique_ptr<LocalMemory> local;
    pthread_t thread{};
  };

  void run_blocks(LocalMemory& local) {
    ++running_;
    for (std::uint64_t block = 0;
         (block = started_.fetch_add(1, std::memory_order_relaxed)) < size();) {
      launch_.kernel.code.run_on_cpu(&parameters_, static_cast<std::uint32_t>(block), local.bytes,
                                     launch_.arguments.data());
    }
    --running_;
  }

  // As many as the system gives. The next look at the grid tries again.
  void add_threads(std::uint64_t total, std::uint64_t waiting_blocks) {
    const std::uint64_t wanted = std::min(total, size());
    // Blocks that spin would take the processor from this loop.
    is_adding_ = true;
    for (; extras_.size() + 1 < wanted && waiting_blocks > 0 && add_thread(); --waiting_blocks) {
    }
    is_adding_ = false;
    is_adding_.notify_all();
  }

  // std::thread cannot choose a stack's size, and 1,024 of the usual size may not fit.
  bool add_thread() {
    std::list<ExtraThread> added;
    try {
      added.push_back({*this, std::make_unique_for_overwrite<LocalMemory>()});
    } catch (const std::bad_alloc&) {
      return false;
    }
    const auto serve = [](void* data) -> void* {
      const auto& extra = *static_cast<ExtraThread*>(data);
      extra.grid.is_adding_.wait(true);
      extra.grid.run_blocks(*extra.local);
      return nullptr;
    };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, kBlockStackBytes);
    const int error = pthread_create(&added.back().thread, &attributes, serve, &added.back());
    pthread_attr_destroy(&attributes);
    if (error == 0) {
      extras_.splice(extras_.end(), added);
    }
    return error == 0;
  }

  const CustomLaunch& launch_;
  ascendc::Launch parameters_;
  alignas(64) std::atomic<std::uint64_t> started_ = 0;
  std::atomic<std::uint64_t> running_ = 0;

  std::uint64_t started_before_ = 0;
  std::chrono::steady_clock::time_point last_start_;
  bool has_warned_ = false;
  std::atomic<bool> is_adding_ = false;
  std::list<ExtraThread> extras_;
};

// Looks at the running grids in turn, so that a launch sets no timer of its own.
class Watchdog {
 public:
  void watch(Grid& grid) {
    const std::lock_guard lock(mutex_);
    if (!is_awake_) {
      thread_.post([this] { look_until_idle(); });
      is_awake_ = true;
    }
    grids_.push_back(&grid);
  }

  void forget(Grid& grid) {
    const std::lock_guard lock(mutex_);
    std::erase(grids_, &grid);
  }

 private:
  void look_until_idle() {
    for (bool goes_on = true; goes_on;) {
      std::this_thread::sleep_for(kStallForAChip / 2);
      const std::lock_guard lock(mutex_);
      for (Grid* grid : grids_) {
        grid->add_threads_if_stalled(std::chrono::steady_clock::now());
      }
      goes_on = is_awake_ = !grids_.empty();
    }
  }

  ThreadPool& thread_ = *new ThreadPool(1, std::chrono::seconds(1));
  std::mutex mutex_;
  std::vector<Grid*> grids_;
  bool is_awake_ = false;
};

}  // namespace

template <>
void run(const CustomTask& task) {
  Grid grid(task);
  if (grid.size() == 1) {
    grid.run_on_this_thread();
    return;
  }
  immortal<Watchdog>().watch(grid);
  const auto forget = [](Grid* watched) { immortal<Watchdog>().forget(*watched); };
  const std::unique_ptr<Grid, decltype(forget)> watched(&grid, forget);
  const auto threads = std::min<std::uint64_t>(grid.size(), workers().usual_threads());
  parallel_for(static_cast<std::int64_t>(threads), 1,
               [&](std::int64_t /*begin*/, std::int64_t /*end*/) { grid.run_on_this_thread(); });
}

}  // namespace acl_shim::cpu

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "acl_shim/base/error.h"
#include "acl_shim/device/task_graph.h"
#include "core/tasks/task.h"

// The seam between the runtime and a device. Every call may come from any thread, and reports a
// failure by throwing Error.
namespace acl_shim {

// A point in a queue.
class Marker {
 public:
  virtual ~Marker() = default;
  virtual bool reached() = 0;
  virtual void wait() = 0;
  // Both markers are timed, reached, and of one device.
  virtual float milliseconds_since(Marker& start) = 0;
};

// Hears why a task could not run, if that left its queue usable, before later markers are reached.
using FailureHandler = std::function<void(std::uint64_t label, const Error& error)>;

// Runs work in order, asynchronously. Work that is queued still runs if the queue is destroyed.
class Queue {
 public:
  virtual ~Queue() = default;
  // A copy's pageable source has been read when this returns.
  virtual void submit(const Task& task) = 0;
  // Whether submit() would first load code, which waits for the work on the device.
  virtual bool needs_load(const Task& /*task*/) { return false; }
  virtual std::shared_ptr<Marker> mark(bool timed) = 0;
  virtual void wait(const std::shared_ptr<Marker>& marker) = 0;
  virtual bool idle() = 0;
  virtual void synchronize() = 0;
  // Those that wait on the heap. A device whose own queue is bounded has none.
  virtual std::size_t held_tasks() const { return 0; }

  // What the failure handler is told, if a task that is submitted from now on fails.
  std::uint64_t label = 0;
};

// After a call on the queue has failed, its earlier work may still be using memory.
inline void settle(Queue& queue) noexcept {
  try {
    queue.synchronize();
  } catch (const std::exception&) {
    // The device is lost, and runs nothing more.
  }
}

// A launch of a graph that may never end by itself. Its destructor stops it, and waits.
class RunningLoop {
 public:
  virtual ~RunningLoop() = default;
  virtual void wait() = 0;
  // From now on it takes no branch. Never waits, and may be called from any thread.
  virtual void stop() noexcept = 0;
};

// A task graph that the device runs by itself. It must outlive its launches, which must not
// overlap. Each launch ends by moving the value of the task graph's fault word, if it has one, to
// `fault`.
class DeviceGraph {
 public:
  virtual ~DeviceGraph() = default;

  // For a task graph with no loop.
  virtual void launch(Queue& queue, std::uint64_t* fault) = 0;
  // For a task graph with one. It follows the queue's work, but is no part of the queue: work that
  // waited for it on the device could hold back the copy that ends it. Null, having done nothing,
  // if the device has no room for another loop.
  virtual std::unique_ptr<RunningLoop> start_loop(Queue& queue, std::uint64_t* fault) = 0;

  // Lowers `task_graph`, which differs only in the tasks of its runs, and reuses what this graph
  // has instantiated where it can. If that succeeds, this graph must not be launched again.
  virtual std::unique_ptr<DeviceGraph> update(const TaskGraph& task_graph) = 0;
};

struct MemoryInfo {
  std::size_t free;
  std::size_t total;
};

inline constexpr std::uint32_t kLowestPriority = 7;

// Reservations, physical memory and mappings have addresses and sizes that are multiples of this.
inline constexpr std::size_t kMappingGranule = std::size_t{2} << 20;

// Device memory that has no address until it is mapped. It must outlive its mappings.
class PhysicalMemory {
 public:
  virtual ~PhysicalMemory() = default;
  // Maps all of it into a free part of a reservation, for its device and those with peer access.
  virtual void map(std::byte* address) = 0;
  // No work may use the mapping any more.
  virtual void unmap(std::byte* address) noexcept = 0;
};

// Releasing anything on a GPU waits for all its work.
enum class Waiting {
  kNever,
  kUnlessLooping,  // Only a loop or an Ascend C kernel may need the caller in order to end.
};

class Device {
 public:
  virtual ~Device() = default;

  virtual MemoryInfo memory_info() = 0;
  // Whether the host can read and write its device memory.
  virtual bool has_host_memory() const { return false; }
  // Device or pinned memory, aligned to at least 256 bytes; null if there is not enough.
  virtual std::byte* allocate(std::size_t size, MemoryKind kind) = 0;
  // Gives false, and keeps the memory, if releasing it would take a wait that is not allowed.
  virtual bool release(std::byte* address, std::size_t size, MemoryKind kind,
                       Waiting waiting) noexcept = 0;
  // For memory that is handed out again without having been released.
  virtual void prepare_for_reuse(std::byte* /*address*/, std::size_t /*size*/) {}
  // Carries out what unpin() and the destructors of graphs have put off.
  virtual void finish_releases(Waiting /*waiting*/) noexcept {}
  // Lets go of what it keeps only to be quick next time.
  virtual void drop_caches() noexcept {}

  // Addresses with no memory behind them, for any device's mappings; null if there are not enough.
  virtual std::byte* reserve(std::size_t size, std::size_t alignment) = 0;
  virtual void unreserve(std::byte* address, std::size_t size) noexcept = 0;
  // Null if there is not enough.
  virtual std::unique_ptr<PhysicalMemory> create_physical(std::size_t size) = 0;

  // Makes the program's own memory pinned memory, for every device's copies and memsets. If it is
  // `mapped`, kernels reach it too, at the same address, or else this fails.
  virtual void pin(std::byte* address, std::size_t size, bool mapped) = 0;
  // Never waits.
  virtual void unpin(std::byte* address) noexcept = 0;

  // From now on this device's work may touch all memory of `peer`, which can_access_peer() allows.
  virtual void enable_peer_access(Device& peer) = 0;

  // Priority 0 is the highest.
  virtual std::unique_ptr<Queue> create_queue(std::uint32_t priority,
                                              FailureHandler on_failure) = 0;
  // Runs tasks in order to their end, without waiting for any queue.
  virtual void run_all(std::span<const Task> tasks) = 0;
  void run(const Task& task) { run_all({&task, 1}); }
  // Fails, with the reason, if the task graph needs the scheduler.
  virtual std::unique_ptr<DeviceGraph> lower(const TaskGraph& task_graph) = 0;
};

struct DeviceProperties {
  std::array<char, 16> uuid;
  std::int64_t cores;  // Multiprocessors, or threads.
  std::int64_t memory_bytes;
  std::optional<std::int64_t> l2_cache_bytes;
  std::optional<std::int64_t> warp_size;
};

// The devices of one kind. A backend and its devices are never destroyed.
class Backend {
 public:
  virtual ~Backend() = default;
  virtual int device_count() = 0;
  virtual std::string device_name(int ordinal) = 0;
  // These three do not open the device.
  virtual DeviceProperties properties(int ordinal) = 0;
  virtual bool can_map(int ordinal) = 0;
  virtual bool can_access_peer(int ordinal, int other_ordinal) = 0;
  // For a task that has a workspace: the bytes that it needs, whatever its addresses and whichever
  // device runs it. None if these devices do not take it in its types.
  virtual std::optional<std::size_t> workspace_for(const Task& task) = 0;
  // Called once per device.
  virtual std::unique_ptr<Device> open(int ordinal) = 0;
};

// Gives the GPU code of each of the program's Ascend C sources, and null past the last so far.
using ListGpuCode = const ascendc::GpuCode*(std::size_t index);

// The CUDA module's one export. It gives a backend with at least one device, or null and the
// reason. The module and the core must come from one build, which `version` checks.
using OpenBackend = Backend*(const char* version, ListGpuCode* programs_code, std::string* reason);
inline constexpr const char* kOpenCudaBackend = "aclshim_open_cuda_backend";

}  // namespace acl_shim

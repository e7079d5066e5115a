#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "acl_shim/device/graph.h"
#include "acl_shim/device/plan.h"
#include "acl_shim/device/task.h"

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

// Runs work in order, asynchronously. Work that is queued still runs if the queue is destroyed.
class Queue {
 public:
  virtual ~Queue() = default;
  // A copy's pageable source has been read when this returns.
  virtual void submit(const Task& task) = 0;
  virtual std::shared_ptr<Marker> mark(bool timed) = 0;
  virtual void wait(const std::shared_ptr<Marker>& marker) = 0;
  virtual bool idle() = 0;
  virtual void synchronize() = 0;
};

struct MemoryInfo {
  std::size_t free;
  std::size_t total;
};

inline constexpr std::uint32_t kLowestPriority = 7;

class Device {
 public:
  virtual ~Device() = default;

  virtual MemoryInfo memory_info() = 0;
  // Device or pinned memory, aligned to at least 256 bytes; null if there is not enough.
  virtual std::byte* allocate(std::size_t size, MemoryKind kind) = 0;
  // May wait for all work on the device.
  virtual void release(std::byte* address, std::size_t size, MemoryKind kind) noexcept = 0;

  // Priority 0 is the highest.
  virtual std::unique_ptr<Queue> create_queue(std::uint32_t priority) = 0;
  // Runs a task to its end, without waiting for any queue.
  virtual void run(const Task& task) = 0;
  // Fails, with the reason, if the plan needs the scheduler.
  virtual std::unique_ptr<Graph> lower(const Plan& plan) = 0;
};

// The devices of one kind. A backend and its devices are never destroyed.
class Backend {
 public:
  virtual ~Backend() = default;
  virtual int device_count() = 0;
  virtual std::string device_name(int ordinal) = 0;
  // Called once per device.
  virtual std::unique_ptr<Device> open(int ordinal) = 0;
};

// The CUDA module's one export. It gives a backend with at least one device, or null and the
// reason. The module and the core must come from one build, which `version` checks.
using OpenBackend = Backend*(const char* version, std::string* reason);
inline constexpr const char* kOpenCudaBackend = "aclshim_open_cuda_backend";

}  // namespace acl_shim

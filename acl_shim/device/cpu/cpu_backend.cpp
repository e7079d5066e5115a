#include "acl_shim/device/cpu/cpu_backend.h"

#include <unistd.h>

#include <array>
#include <chrono>
#include <climits>
#include <cstring>
#include <string_view>
#include <utility>

#include "acl_shim/base/error.h"
#include "acl_shim/base/strand.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/memory.h"
#include "acl_shim/device/cpu/workers.h"
#include "acl_shim/device/host_access.h"

namespace acl_shim::cpu {
namespace {

class CpuMarker final : public Marker, public Signal {
 public:
  bool reached() override { return fired(); }
  void wait() override { Signal::wait(); }

  float milliseconds_since(Marker& start) override {
    const auto elapsed = time_ - static_cast<CpuMarker&>(start).time_;
    return std::chrono::duration<float, std::milli>(elapsed).count();
  }

  void reach() {
    time_ = std::chrono::steady_clock::now();
    fire();
  }

 private:
  std::chrono::steady_clock::time_point time_;
};

class CpuQueue final : public Queue {
 public:
  explicit CpuQueue(FailureHandler on_failure)
      : on_failure_(std::make_shared<FailureHandler>(std::move(on_failure))) {}

  void submit(const Task& task) override {
    strand_->post([detached = DetachedTask(task), on_failure = on_failure_, of_task = label] {
      try {
        run_task(detached.get());
      } catch (const std::exception&) {
        (*on_failure)(of_task, current_error());
      }
      return Strand::Next::kFinished;
    });
  }

  std::shared_ptr<Marker> mark(bool /*timed*/) override {
    auto marker = std::make_shared<CpuMarker>();
    if (strand_->idle()) {
      marker->reach();
    } else {
      strand_->post([marker] {
        marker->reach();
        return Strand::Next::kFinished;
      });
    }
    return marker;
  }

  void wait(const std::shared_ptr<Marker>& marker) override {
    if (!marker->reached()) {
      strand_->post([] { return Strand::Next::kFinished; },
                    std::static_pointer_cast<CpuMarker>(marker));
    }
  }

  bool idle() override { return strand_->idle(); }
  std::size_t held_tasks() const override { return strand_->size(); }

  void synchronize() override {
    if (!strand_->idle()) {
      mark(false)->wait();
    }
  }

 private:
  std::shared_ptr<FailureHandler> on_failure_;  // Queued work outlives the queue.
  std::shared_ptr<Strand> strand_ = std::make_shared<Strand>(workers());
};

class CpuDevice final : public Memory {
 public:
  using Memory::Memory;

  // Threads reach all memory of the process as it is.
  bool has_host_memory() const override { return true; }
  void pin(std::byte* /*address*/, std::size_t /*size*/, bool /*mapped*/) override {}
  void unpin(std::byte* /*address*/) noexcept override {}
  void enable_peer_access(Device& /*peer*/) override {}

  std::unique_ptr<Queue> create_queue(std::uint32_t /*priority*/,
                                      FailureHandler on_failure) override {
    return std::make_unique<CpuQueue>(std::move(on_failure));
  }

  void run_all(std::span<const Task> tasks) override {
    for (const Task& task : tasks) {
      run_task(task);
    }
  }

  std::unique_ptr<DeviceGraph> lower(const TaskGraph& /*task_graph*/) override {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "the CPU device has no graphs");
  }
};

// It differs between machines and between devices, and stays from run to run.
std::array<char, 16> make_uuid(int ordinal) {
  std::array<char, HOST_NAME_MAX + 1> host{};
  gethostname(host.data(), HOST_NAME_MAX);
  const std::uint64_t hash = std::hash<std::string_view>()(host.data());
  std::array<char, 16> uuid = {'C', 'P', 'U', static_cast<char>(ordinal)};
  std::memcpy(&uuid[uuid.size() - sizeof hash], &hash, sizeof hash);
  return uuid;
}

class CpuBackend final : public Backend {
 public:
  explicit CpuBackend(int count)
      : count_(count), capacity_(static_cast<std::int64_t>(device_capacity(count))) {}

  int device_count() override { return count_; }

  std::string device_name(int ordinal) override {
    return concat("CPU device ", count_ > 1 ? concat(ordinal, " ") : "", "(",
                  workers().usual_threads(), " threads)");
  }

  DeviceProperties properties(int ordinal) override {
    const std::int64_t cache = sysconf(_SC_LEVEL2_CACHE_SIZE);
    return {make_uuid(ordinal), workers().usual_threads(), capacity_,
            cache > 0 ? std::optional(cache) : std::nullopt, std::nullopt};
  }

  std::optional<std::size_t> workspace_for(const Task& task) override {
    return cpu::workspace_for(task);
  }

  bool can_map(int /*ordinal*/) override { return true; }
  bool can_access_peer(int /*ordinal*/, int /*other_ordinal*/) override { return true; }

  std::unique_ptr<Device> open(int /*ordinal*/) override {
    return std::make_unique<CpuDevice>(capacity_);
  }

 private:
  const int count_;
  const std::int64_t capacity_;
};

}  // namespace

Backend* make_backend(int device_count) { return new CpuBackend(device_count); }

}  // namespace acl_shim::cpu

#include "acl_shim/device/cpu/cpu_backend.h"

#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <chrono>

#include "acl_shim/base/process.h"
#include "acl_shim/base/strand.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"
#include "acl_shim/device/host_access.h"

namespace acl_shim::cpu {
namespace {

void run_task(const Task& task) {
  std::visit([](const auto& work) { run(work); }, task);
}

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
  void submit(const Task& task) override {
    strand_->post([detached = DetachedTask(task)] {
      run_task(detached.get());
      return true;
    });
  }

  std::shared_ptr<Marker> mark(bool /*timed*/) override {
    auto marker = std::make_shared<CpuMarker>();
    if (strand_->idle()) {
      marker->reach();
    } else {
      strand_->post([marker] {
        marker->reach();
        return true;
      });
    }
    return marker;
  }

  void wait(const std::shared_ptr<Marker>& marker) override {
    if (!marker->reached()) {
      strand_->post([] { return true; }, std::static_pointer_cast<CpuMarker>(marker));
    }
  }

  bool idle() override { return strand_->idle(); }

  void synchronize() override {
    if (!strand_->idle()) {
      mark(false)->wait();
    }
  }

 private:
  std::shared_ptr<Strand> strand_ = std::make_shared<Strand>(workers());
};

class CpuDevice final : public Device {
 public:
  MemoryInfo memory_info() override {
    return {capacity_ - std::min(capacity_, allocated_.load()), capacity_};
  }

  // Mapped apart from the heap, so that a freed address is not mistaken for host memory.
  std::byte* allocate(std::size_t size, MemoryKind /*kind*/) override {
    // Linux would promise more than it has, and kill the process when the pages are touched.
    if (size > memory_info().free) {
      return nullptr;
    }
    void* address = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (address == MAP_FAILED) {
      return nullptr;
    }
    allocated_ += size;
    return static_cast<std::byte*>(address);
  }

  void release(std::byte* address, std::size_t size, MemoryKind /*kind*/) noexcept override {
    munmap(address, size);
    allocated_ -= size;
  }

  std::unique_ptr<Queue> create_queue(std::uint32_t /*priority*/) override {
    return std::make_unique<CpuQueue>();
  }

  void run(const Task& task) override { run_task(task); }

  std::unique_ptr<Graph> lower(const Plan& /*plan*/) override {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "the CPU device has no graphs");
  }

 private:
  const std::size_t capacity_ = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) *
                                static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  std::atomic<std::size_t> allocated_ = 0;
};

class CpuBackend final : public Backend {
 public:
  int device_count() override { return 1; }

  std::string device_name(int /*ordinal*/) override {
    return concat("CPU device (", workers().max_threads(), " threads)");
  }

  std::unique_ptr<Device> open(int /*ordinal*/) override { return std::make_unique<CpuDevice>(); }
};

}  // namespace

Backend& backend() { return immortal<CpuBackend>(); }

}  // namespace acl_shim::cpu

#include "acl_shim/device/cuda/queue.h"

#include <array>
#include <mutex>
#include <utility>
#include <vector>

#include "acl_shim/device/cuda/dispatch.h"
#include "acl_shim/device/cuda/kernel_output.h"

namespace acl_shim::cuda {

// An event can be recorded again as soon as nobody will ask about it, because a wait binds to the
// record when it is issued.
struct CudaQueue::EventPool {
  static constexpr std::size_t kMaxSpares = 64;

  OwnedEvent take(bool timed) {
    {
      const std::lock_guard lock(mutex);
      if (auto& events = spares[timed ? 1 : 0]; !events.empty()) {
        OwnedEvent event = std::move(events.back());
        events.pop_back();
        return event;
      }
    }
    return make_event(timed ? cudaEventDefault : cudaEventDisableTiming);
  }

  void give_back(OwnedEvent event, bool timed) {
    const std::lock_guard lock(mutex);
    if (auto& events = spares[timed ? 1 : 0]; events.size() < kMaxSpares) {
      events.push_back(std::move(event));
    }
  }

  std::mutex mutex;
  std::array<std::vector<OwnedEvent>, 2> spares;
};

class CudaQueue::EventMarker final : public Marker {
 public:
  EventMarker(const Gpu& gpu, std::shared_ptr<EventPool> pool, bool timed)
      : gpu_(gpu), pool_(std::move(pool)), event_(pool_->take(timed)), timed_(timed) {}
  ~EventMarker() override { pool_->give_back(std::move(event_), timed_); }

  const Gpu& gpu() const { return gpu_; }
  cudaEvent_t event() const { return event_.get(); }

  bool reached() override {
    const DeviceScope scope(gpu_);
    return is_finished(cudaEventQuery(event()), "cudaEventQuery");
  }

  void wait() override {
    const DeviceScope scope(gpu_);
    is_finished(cudaEventSynchronize(event()), "cudaEventSynchronize");
  }

  float milliseconds_since(Marker& start) override {
    const DeviceScope scope(gpu_);
    float elapsed = 0;
    check(cudaEventElapsedTime(&elapsed, static_cast<EventMarker&>(start).event(), event()),
          "cudaEventElapsedTime");
    return elapsed;
  }

 private:
  const Gpu gpu_;
  const std::shared_ptr<EventPool> pool_;
  OwnedEvent event_;
  const bool timed_;
};

CudaQueue::CudaQueue(const Gpu& gpu, int cuda_priority)
    : gpu_(gpu),
      priority_(cuda_priority),
      events_(std::make_shared<EventPool>()),
      busy_(gpu, mutex_, [this] {
        const DeviceScope scope(gpu_.context, std::nothrow);
        const cudaError_t status = cudaStreamQuery(stream_);
        // After any other failure, a release cannot wait either.
        return succeeded(status) || status != cudaErrorNotReady;
      }) {
  const DeviceScope scope(gpu_);
  first_stream_ = make_stream(priority_);
  stream_ = first_stream_.get();
  of_gpu<HardwareQueues>(gpu_).enrol(*this);
}

CudaQueue::~CudaQueue() { of_gpu<HardwareQueues>(gpu_).withdraw(*this); }

bool CudaQueue::try_to_leave_stream() {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (lock) {
    // Once a loop runs, this record might wait for it.
    end_of_old_stream_ = make_event(cudaEventDisableTiming);
    check(cudaEventRecord(end_of_old_stream_.get(), stream_), "cudaEventRecord");
    must_move_ = true;
  }
  return lock.owns_lock();
}

void CudaQueue::move_to_loop_free_stream() {
  if (const auto loop_free = of_gpu<HardwareQueues>(gpu_).take_loop_free_stream(priority_)) {
    if (end_of_old_stream_) {
      check(cudaStreamWaitEvent(loop_free->get(), end_of_old_stream_.get(), 0),
            "cudaStreamWaitEvent");
    }
    loop_free_streams_.push_back(loop_free);
    const std::lock_guard lock(moving_);
    end_ = End::kOfStream;
    stream_ = loop_free->get();
    loop_free_ = loop_free.get();
  }
  end_of_old_stream_ = {};
  must_move_ = false;
}

void CudaQueue::mark_end() {
  if (!loop_free_->is_shared()) {
    ++lone_uses_;
    end_.store(End::kOfLoneWork, std::memory_order_release);
    return;
  }
  if (!own_end_) {
    own_end_ = make_event(cudaEventDisableTiming);
  }
  check(cudaEventRecord(own_end_.get(), stream_), "cudaEventRecord");
  end_ = End::kOwnEvent;
}

bool CudaQueue::reach_end(bool waits) {
  const DeviceScope scope(gpu_);
  std::unique_lock lock(moving_);
  const End end = end_;
  const std::uint64_t lone_uses = lone_uses_;
  cudaStream_t stream = stream_;
  cudaEvent_t event = end == End::kOwnEvent     ? own_end_.get()
                      : end == End::kOfLoneWork ? loop_free_->end_of_lone_work()
                                                : nullptr;
  lock.unlock();
  if (event != nullptr && end == End::kOfLoneWork && lone_uses == ended_lone_uses_) {
    // That record came later, and may stand behind others' work. It can only show a lost device.
    is_finished(cudaEventQuery(event), "cudaEventQuery");
    return true;
  }
  bool has_ended = false;
  if (event != nullptr) {
    has_ended = waits ? is_finished(cudaEventSynchronize(event), "cudaEventSynchronize")
                      : is_finished(cudaEventQuery(event), "cudaEventQuery");
  } else {
    has_ended = waits ? is_finished(cudaStreamSynchronize(stream), "cudaStreamSynchronize")
                      : is_finished(cudaStreamQuery(stream), "cudaStreamQuery");
  }
  if (has_ended && end == End::kOfLoneWork) {
    ended_lone_uses_ = lone_uses;
  }
  return has_ended;
}

void CudaQueue::submit(const Task& task) {
  const auto enqueue = [&](cudaStream_t stream) { queue_task(task, gpu_, stream); };
  if (std::holds_alternative<CustomTask>(task)) {
    // Once the launch has begun, a load would be waiting for that too.
    const DeviceScope scope(gpu_);
    queue_task(task, gpu_, nullptr, LaunchMode::kLoad);
    use_for_custom_work(enqueue);
  } else {
    use(enqueue);
  }
}

bool CudaQueue::needs_load(const Task& task) {
  const DeviceScope scope(gpu_);
  return needs_other_code(task, gpu_);
}

std::shared_ptr<Marker> CudaQueue::mark(bool timed) {
  std::shared_ptr<EventMarker> marker;
  use([&](cudaStream_t stream) {
    marker = std::make_shared<EventMarker>(gpu_, events_, timed);
    check(cudaEventRecord(marker->event(), stream), "cudaEventRecord");
  });
  return marker;
}

void CudaQueue::wait(const std::shared_ptr<Marker>& marker) {
  if (static_cast<EventMarker&>(*marker).gpu().ordinal != gpu_.ordinal) {
    link_gpus_until(marker);
  }
  use([&](cudaStream_t stream) {
    check(cudaStreamWaitEvent(stream, static_cast<EventMarker&>(*marker).event(), 0),
          "cudaStreamWaitEvent");
  });
}

void CudaQueue::hold_back(cudaStream_t other) {
  const auto marker = mark(false);
  check(cudaStreamWaitEvent(other, static_cast<EventMarker&>(*marker).event(), 0),
        "cudaStreamWaitEvent");
}

bool CudaQueue::idle() { return reach_end(false); }

void CudaQueue::synchronize() { reach_end(true); }

}  // namespace acl_shim::cuda

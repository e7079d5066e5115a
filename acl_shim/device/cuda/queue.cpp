#include "acl_shim/device/cuda/queue.h"

#include <array>
#include <cstring>
#include <mutex>
#include <tuple>
#include <utility>
#include <vector>

#include "acl_shim/base/overloaded.h"
#include "acl_shim/device/cuda/blas.h"
#include "acl_shim/device/cuda/custom.h"
#include "acl_shim/device/cuda/hardware_queues.h"
#include "acl_shim/device/cuda/kernel_output.h"
#include "acl_shim/device/cuda/transfers.h"
#include "acl_shim/device/host_access.h"
#include "acl_shim/device/unfolded_convolution.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {
namespace {

bool is_capturing(cudaStream_t stream) {
  cudaStreamCaptureStatus status{};
  check(cudaStreamIsCapturing(stream, &status), "cudaStreamIsCapturing");
  return status != cudaStreamCaptureStatusNone;
}

// Between two host buffers, even pinned ones, cudaMemcpyAsync would wait for the stream.
void queue_host_copy(const CopyTask& work, cudaStream_t stream) {
  const auto run = [](void* data) {
    const std::unique_ptr<CopyTask> copy(static_cast<CopyTask*>(data));
    copy_on_host(*copy);
  };
  auto owned = std::make_unique<CopyTask>(work);
  check(cudaLaunchHostFunc(stream, run, owned.get()), "cudaLaunchHostFunc");
  std::ignore = owned.release();
}

}  // namespace

OwnedStream make_stream(int cuda_priority) {
  // ACL streams never wait for a default stream, nor for that of the program's own CUDA code.
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, cuda_priority),
        "cudaStreamCreateWithPriority");
  return OwnedStream(stream);
}

OwnedEvent make_event(unsigned flags) {
  cudaEvent_t event = nullptr;
  check(cudaEventCreateWithFlags(&event, flags), "cudaEventCreateWithFlags");
  return OwnedEvent(event);
}

// A program's static destructors run after CUDA has shut down, and then no
// work is left.
bool is_finished(cudaError_t status, const char* call) {
  if (status != cudaErrorCudartUnloading) {
    flush_kernel_output();
  }
  if (status != cudaErrorNotReady && status != cudaErrorCudartUnloading) {
    check(status, call);
  }
  return status != cudaErrorNotReady;
}

void queue_task(const Task& task, const Gpu& gpu, cudaStream_t stream) {
  const LaunchTarget target{stream, gpu.multiprocessor_count};
  const auto copy = [&](const CopyTask& work) {
    if (work.source_kind == MemoryKind::kPinned && work.destination_kind == MemoryKind::kPinned &&
        !is_capturing(stream)) {
      queue_host_copy(work, stream);
    } else {
      queue_copy(work, stream);
    }
  };
  const auto fill = [&](const FillTask& work) {
    if (work.destination_kind == MemoryKind::kPageable) {
      is_finished(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
      std::memset(work.destination, work.value, work.size);
    } else {
      queue_fill(work, stream);
    }
  };
  const auto matmul = [&](const MatmulTask& work) { queue_matmul(work, gpu, stream); };
  const auto kernel = [&](const auto& work) { check(launch(work, target), "a kernel launch"); };
  const auto quantised_matmul = [&](const QuantisedMatmulTask& work) {
    uses_blas(work) ? queue_matmul(work, gpu, stream) : kernel(work);
  };
  const auto convolution = [&](const ConvolutionTask& work) {
    UnfoldedConvolution(work).run(Overloaded{matmul, kernel});
  };
  const auto custom = [&](const CustomTask& work) { queue_custom_kernel(work, gpu, stream); };
  std::visit(Overloaded{copy, fill, matmul, quantised_matmul, convolution, custom, kernel}, task);
}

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
  HardwareQueues::of(gpu_).enrol(*this);
}

CudaQueue::~CudaQueue() { HardwareQueues::of(gpu_).withdraw(*this); }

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

void CudaQueue::move_clear_of_loops() {
  if (const auto clear = HardwareQueues::of(gpu_).take_clear_stream(priority_)) {
    if (end_of_old_stream_) {
      check(cudaStreamWaitEvent(clear->get(), end_of_old_stream_.get(), 0), "cudaStreamWaitEvent");
    }
    clear_streams_.push_back(clear);
    const std::lock_guard lock(moving_);
    end_ = End::kOfStream;
    stream_ = clear->get();
    clear_ = clear.get();
  }
  end_of_old_stream_ = {};
  must_move_ = false;
}

void CudaQueue::mark_end() {
  if (!clear_->is_shared()) {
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
                      : end == End::kOfLoneWork ? clear_->end_of_lone_work()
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
    use_for_custom_work(enqueue);
  } else {
    use(enqueue);
  }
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

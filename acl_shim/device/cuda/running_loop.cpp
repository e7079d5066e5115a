#include "acl_shim/device/cuda/running_loop.h"

#include <atomic>
#include <chrono>
#include <optional>
#include <thread>
#include <utility>

#include "acl_shim/device/cuda/kernel_output.h"
#include "acl_shim/device/cuda/preload.h"

namespace acl_shim::cuda {
namespace {

// Waking from a blocking wait takes tens of microseconds, which matters to a short loop.
constexpr std::chrono::microseconds kLongestSpin(500);

class CudaLoop final : public RunningLoop {
 public:
  CudaLoop(const Gpu& gpu, LoopStream stream, std::uint64_t& stop_word)
      : gpu_(gpu), stream_(std::move(stream)), stop_word_(stop_word) {
    count_.emplace(gpu, preload());
    stop_word_ = 0;
  }

  ~CudaLoop() override {
    if (count_) {
      stop_word_ = 1;
      const DeviceScope scope(gpu_.context, std::nothrow);
      succeeded(cudaStreamSynchronize(stream_.get()));
    }
  }

  CudaLoop(const CudaLoop&) = delete;
  CudaLoop& operator=(const CudaLoop&) = delete;

  void start(CudaQueue& queue, const std::function<void(cudaStream_t)>& launch) {
    queue.hold_back(stream_.get());
    launch(stream_.get());
    check(cudaEventRecord(end_.get(), stream_.get()), "cudaEventRecord");
  }

  void wait() override {
    const DeviceScope scope(gpu_);
    const auto spin_ends = std::chrono::steady_clock::now() + kLongestSpin;
    while (!is_finished(cudaEventQuery(end_.get()), "cudaEventQuery")) {
      if (std::chrono::steady_clock::now() >= spin_ends) {
        is_finished(cudaEventSynchronize(end_.get()), "cudaEventSynchronize");
        break;
      }
      std::this_thread::yield();
    }
    count_.reset();
  }

  void stop() noexcept override { stop_word_ = 1; }

 private:
  const Gpu gpu_;
  const LoopStream stream_;
  std::optional<LoopEntry> count_;  // Until it is seen to end.
  const OwnedEvent end_ = make_event(cudaEventDisableTiming | cudaEventBlockingSync);
  std::atomic_ref<std::uint64_t> stop_word_;
};

}  // namespace

std::unique_ptr<RunningLoop> run_loop(const std::shared_ptr<LoopStreams>& streams, CudaQueue& queue,
                                      std::uint64_t* stop_word,
                                      const std::function<void(cudaStream_t)>& launch) {
  LoopStream stream = claim_loop_stream(streams);
  if (!stream) {
    return nullptr;
  }
  const DeviceScope scope(queue.gpu());
  auto loop = std::make_unique<CudaLoop>(queue.gpu(), std::move(stream), *stop_word);
  loop->start(queue, launch);
  return loop;
}

}  // namespace acl_shim::cuda

#pragma once

#include <memory>

#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/device.h"

namespace acl_shim::cuda {

class CudaQueue final : public Queue {
 public:
  CudaQueue(const Gpu& gpu, int cuda_priority);

  void submit(const Task& task) override;
  bool idle() override;
  std::shared_ptr<Marker> mark(bool timed) override;
  void wait(const std::shared_ptr<Marker>& marker) override;
  void synchronize() override;

  const Gpu& gpu() const { return gpu_; }
  cudaStream_t stream() const { return stream_.get(); }

 private:
  struct EventPool;
  class EventMarker;

  const Gpu gpu_;
  OwnedStream stream_;
  const std::shared_ptr<EventPool> events_;
};

}  // namespace acl_shim::cuda

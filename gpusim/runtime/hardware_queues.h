// The few queues through which all of a GPU's streams reach it.
#pragma once

#include <array>
#include <deque>
#include <random>
#include <vector>

#include "gpusim/options.h"
#include "gpusim/runtime/task.h"

namespace gpusim {

// Runs its tasks one after another. CUDA promises no overlap, so that is a legal order.
class HardwareQueue {
 public:
  // Returns the task that the caller must wait for if the queue is now too full, or null.
  TaskPtr push(const TaskPtr& task);

 private:
  std::deque<TaskPtr> pending_;
};

class HardwareQueues {
 public:
  explicit HardwareQueues(const Options& options)
      : options_(options), random_(options.generator()) {}

  // Reads CUDA_DEVICE_MAX_CONNECTIONS. As with a driver, only the first call counts.
  void initialise();
  // The queue for a new stream.
  HardwareQueue* assign(int device);

 private:
  struct Device {
    std::vector<HardwareQueue> queues;
    size_t latest = 0;
  };

  const Options& options_;
  std::minstd_rand random_;
  size_t count_ = 0;
  std::array<Device, kMaxDevices> devices_;
};

}  // namespace gpusim

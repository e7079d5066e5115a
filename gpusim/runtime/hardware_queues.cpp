#include "gpusim/runtime/hardware_queues.h"

#include <cstdlib>

#include "gpusim/text.h"
#include "gpusim/violation.h"

namespace gpusim {
namespace {

constexpr size_t kDefaultQueues = 8;
constexpr size_t kMaxQueues = 32;
constexpr size_t kMaxPendingTasks = 1024;

size_t read_queue_count() {
  const char* text = std::getenv("CUDA_DEVICE_MAX_CONNECTIONS");
  if (text == nullptr || *text == '\0') {
    return kDefaultQueues;
  }
  char* end = nullptr;
  const size_t count = std::strtoul(text, &end, 10);
  if (*end != '\0' || count < 1 || count > kMaxQueues) {
    report_violation("environment", concat("CUDA_DEVICE_MAX_CONNECTIONS is '", text,
                                           "'; expected a number from 1 to ", kMaxQueues));
    return kDefaultQueues;
  }
  return count;
}

}  // namespace

TaskPtr HardwareQueue::push(const TaskPtr& task) {
  while (!pending_.empty() && pending_.front()->done) {
    pending_.pop_front();
  }
  if (!pending_.empty()) {
    Task::order(pending_.back(), task);
  }
  pending_.push_back(task);
  return pending_.size() > kMaxPendingTasks ? pending_[pending_.size() - kMaxPendingTasks - 1]
                                            : nullptr;
}

void HardwareQueues::initialise() {
  if (count_ == 0) {
    count_ = read_queue_count();
  }
}

HardwareQueue* HardwareQueues::assign(int device) {
  auto& [queues, latest] = devices_[device];
  latest = (queues.empty() || options_.random_queues ? random_() : latest + 1) % count_;
  queues.resize(count_);
  return &queues[latest];
}

}  // namespace gpusim

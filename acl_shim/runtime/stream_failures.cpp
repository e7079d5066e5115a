#include "acl_shim/runtime/stream_failures.h"

#include <unistd.h>

#include <algorithm>
#include <utility>

namespace acl_shim {

void StreamFailures::watch(const FailureWord& failure, std::uint64_t task) {
  static thread_local const auto thread_id = static_cast<std::uint32_t>(gettid());
  const std::lock_guard lock(mutex_);
  auto known = std::find_if(watched_.begin(), watched_.end(),
                            [&](const Watched& each) { return each.failure.word == failure.word; });
  if (known == watched_.end()) {
    known = watched_.insert(known, {failure, 0, 0});
  }
  known->task_id = static_cast<std::uint32_t>(task);
  known->thread_id = thread_id;
}

std::vector<FailureWord> StreamFailures::watched() const {
  std::vector<FailureWord> words;
  const std::lock_guard lock(mutex_);
  words.reserve(watched_.size());
  for (const Watched& each : watched_) {
    words.push_back(each.failure);
  }
  return words;
}

void StreamFailures::keep(const Error& failure) {
  const std::lock_guard lock(mutex_);
  if (!kept_) {
    kept_ = failure;
  }
}

void StreamFailures::report(bool is_idle) {
  std::unique_lock lock(mutex_);
  std::optional<Error> first = std::exchange(kept_, {});
  const auto watched = is_idle ? std::exchange(watched_, {}) : watched_;
  lock.unlock();

  ExceptionInfo info = first ? describe(*first) : ExceptionInfo{};
  for (const auto& [failure, task_id, thread_id] : watched) {
    if (const std::optional<Error> error = failure.take(); error && !first) {
      first = error;
      info = describe(*first);
      info.task_id = task_id;
      info.thread_id = thread_id;
    }
  }
  if (!first) {
    require_running();
    return;
  }
  lock.lock();
  if (first->code() == ACL_ERROR_RT_VECTOR_CORE_EXCEPTION) {
    device_report_ = first;
  }
  if (stops_) {
    stopped_by_ = first;
    is_stopped_ = true;
  }
  lock.unlock();
  announce(info);
  throw Error(*first);
}

std::optional<Error> StreamFailures::take_device_report() {
  const std::lock_guard lock(mutex_);
  return std::exchange(device_report_, {});
}

void StreamFailures::note_device_error(const Error& error) {
  if (is_device_lost(error) && !announced_loss_.exchange(true)) {
    announce(describe(error));
  }
}

void StreamFailures::forget() {
  const std::lock_guard lock(mutex_);
  kept_.reset();
  device_report_.reset();
  stopped_by_.reset();
  is_stopped_ = false;
  for (const Watched& each : watched_) {
    each.failure.take();
  }
}

void StreamFailures::set_stops(bool stops) {
  const std::lock_guard lock(mutex_);
  stops_ = stops;
  if (!stops) {
    stopped_by_.reset();
    is_stopped_ = false;
  }
}

void StreamFailures::repeat_failure() const {
  const std::lock_guard lock(mutex_);
  if (stopped_by_) {
    fail(stopped_by_->code(),
         "stream has stopped on a failure, until aclrtStreamAbort: ", stopped_by_->what());
  }
}

ExceptionInfo StreamFailures::describe(const Error& error) const {
  return {.device_id = static_cast<std::uint32_t>(device_id_),
          .stream_id = static_cast<std::uint32_t>(stream_id_),
          .error_code = static_cast<std::uint32_t>(error.code())};
}

}  // namespace acl_shim

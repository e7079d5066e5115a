#include "acl_shim/runtime/streams/host_task.h"

#include <optional>
#include <utility>

#include "acl_shim/base/backoff.h"

namespace acl_shim {
namespace {

// A host function may wait for one of another stream, so there are more threads than cores.
ThreadPool& host_function_workers() {
  static ThreadPool& pool = *new ThreadPool(64, std::chrono::milliseconds(10));
  return pool;
}

[[noreturn]] void refuse_unserved() {
  fail(ACL_ERROR_RT_STREAM_NO_CB_REG,
       "a callback could not run, because aclrtUnSubscribeReport took its stream's thread away");
}

bool is_met(const ValueWait& wait, std::uint64_t word) {
  switch (wait.test) {
    case ACL_STREAM_WAIT_VALUE_GEQ: return word >= wait.value;
    case ACL_STREAM_WAIT_VALUE_EQ: return word == wait.value;
    case ACL_STREAM_WAIT_VALUE_AND: return (word & wait.value) != 0;
    default: return ~(word | wait.value) != 0;
  }
}

}  // namespace

// Even in an idle queue, a marker may wait behind other streams' work in a hardware queue.
HostRun::HostRun(HostTask task, const StreamJob& job)
    : task_(std::move(task)),
      job_(job),
      earlier_work_(job.queue.idle() ? nullptr : job.queue.mark(false)) {}

// A run that is cut short was aborted. A callback that has begun may use any of the program's
// memory, so the stream has not ended until it has.
HostRun::~HostRun() {
  if (awaited_ && !awaited_->withdraw()) {
    for (Backoff backoff; awaited_->is_running();) {
      backoff.pause();
    }
  }
}

Progress HostRun::poll() {
  if (earlier_work_ && !earlier_work_->reached()) {
    return Progress::kAwaitsDevice;
  }
  earlier_work_.reset();
  return std::visit([this](const auto& work) { return poll(work); }, task_.work);
}

Progress HostRun::poll(const Callback& callback) {
  if (awaited_ && callback.subscription && awaited_->is_due()) {
    if (!callback.subscription->has_thread() && awaited_->withdraw()) {
      refuse_unserved();
    }
    return Progress::kStalled;
  }
  if (awaited_) {
    return awaited_->has_run() ? Progress::kFinished : Progress::kAwaitsCallback;
  }
  if (!callback.blocks && callback.subscription->is_far_behind()) {
    return Progress::kAwaitsCallback;
  }
  const auto due = std::make_shared<DueCallback>(
      callback.function, callback.data,
      callback.blocks ? std::optional(job_.stream.id()) : std::nullopt);
  if (!callback.subscription) {
    host_function_workers().post([due] { due->run(); });
  } else if (!callback.subscription->post(due)) {
    refuse_unserved();
  }
  awaited_ = callback.blocks ? due : nullptr;
  return callback.blocks ? Progress::kAwaitsCallback : Progress::kFinished;
}

Progress HostRun::poll(const ValueWait& wait) {
  const auto word = read_word<std::uint64_t>(job_.queue, wait.word);
  if (!is_met(wait, word)) {
    return Progress::kStalled;
  }
  if (wait.event) {
    job_.stream.failures().add(
        job_.position, wait.event->failures(word, job_.stream.id(), wait.unseen_record.get()));
  }
  return Progress::kFinished;
}

// On the backlog's own thread, so that streams compute in parallel.
Progress HostRun::poll(const Computation& computation) {
  try {
    StagedMemory memory(job_.stream.context(), job_.queue);
    computation.run(memory);
  } catch (const std::exception&) {
    const Error error = current_error();
    if (is_device_lost(error)) {
      throw;
    }
    job_.stream.failures().add(job_.position,
                               Error(error.code(), concat(computation.call, ": ", error.what())));
  }
  return Progress::kFinished;
}

void run_on_host(Stream& stream, HostTask task) {
  std::vector<MemoryAccess> memory;
  if (auto* wait = std::get_if<ValueWait>(&task.work); wait != nullptr && wait->event) {
    // An external event keeps its own word.
    wait->unseen_record = wait->event->unseen_record();
  } else if (wait != nullptr) {
    memory = {{"devAddr", wait->word, sizeof(std::uint64_t), 1, Access::kRead}};
  }
  auto* computation = std::get_if<Computation>(&task.work);
  if (computation != nullptr) {
    memory = std::move(computation->memory);
  }
  const JobTraits traits{.may_block = computation == nullptr,
                         .calls_back = std::holds_alternative<Callback>(task.work),
                         .memory = memory};
  stream.run(
      [task = std::move(task), run = std::shared_ptr<HostRun>()](const StreamJob& job) mutable {
        if (!run) {
          run = std::make_shared<HostRun>(std::move(task), job);
        }
        return run->poll();
      },
      traits);
}

}  // namespace acl_shim

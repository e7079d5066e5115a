#include "acl_shim/runtime/timeline/failure_log.h"

#include <unistd.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace acl_shim {
namespace {

// Past these, the oldest are merged or forgotten, so that a long run does not grow.
constexpr std::size_t kMaxEntries = 256;
constexpr std::size_t kMaxSubmitters = 4096;

// Odd from when a synchronise of a device reports a failure until any stream gets new work.
constinit std::atomic<std::uint64_t> epoch_of_devices = 0;

std::atomic_ref<std::uint64_t> word_in(const MemoryPool::Block& block) {
  return std::atomic_ref(*reinterpret_cast<std::uint64_t*>(block.begin()));
}

}  // namespace

Failures Coverage::failures() const {
  log->resolve(to);
  return log->between(from, to);
}

bool FailureLog::Audience::includes(ThreadSerial thread, std::uint64_t moment) const {
  return !told.contains(thread) &&
         (owed.contains(thread) || (!is_dismissed && (!reported_at || moment <= *reported_at)));
}

void FailureLog::Audience::dismiss_all_but(std::unordered_set<ThreadSerial> threads) {
  std::erase_if(threads, [&](ThreadSerial thread) { return told.contains(thread); });
  owed = std::move(threads);
  is_dismissed = true;
}

void FailureLog::change_submitter(ThreadSerial thread, Position position) {
  if (std::uint64_t epoch = epoch_of_devices; thread != 0 && epoch % 2 == 1) {
    epoch_of_devices.compare_exchange_strong(epoch, epoch + 1);
  }
  const std::lock_guard lock(mutex_);
  if (submitter_ != 0) {
    latest_work_[submitter_] = position - 1;
  }
  submitter_ = thread;
  last_span_is_open_ = false;  // Else the earlier thread would have a part in a later failure.
  if (latest_work_.size() >= kMaxSubmitters && latest_work_.size() % kMaxSubmitters == 0) {
    std::erase_if(latest_work_, [&](const auto& each) { return each.second <= resolved_; });
  }
  if (thread != 0) {
    latest_work_[thread] = std::numeric_limits<Position>::max();
  }
}

std::uint64_t* FailureLog::watch(Position position, std::uint64_t task_id,
                                 std::optional<std::uint32_t> model_id) {
  static thread_local const auto thread_id = static_cast<std::uint32_t>(gettid());
  const std::lock_guard lock(mutex_);
  if (model_id || !last_span_is_open_ || spans_.empty()) {
    MemoryPool::Block word =
        spare_word_ ? std::move(spare_word_) : allocate_pinned_word(device_id_);
    word_in(word).store(0);
    spans_.push_back({position, position, std::move(word), model_id});
  }
  last_span_is_open_ = !model_id;
  Span& span = spans_.back();
  span.last = position;
  span.task_id = static_cast<std::uint32_t>(task_id);
  span.thread_id = thread_id;
  return reinterpret_cast<std::uint64_t*>(span.word.begin());
}

void FailureLog::end_span() {
  const std::lock_guard lock(mutex_);
  last_span_is_open_ = false;
}

void FailureLog::add(Position position, const Error& error) {
  // A loss is one failure however many calls meet it, so that any call's report of it counts.
  add(position, note_if_device_lost(error)
                    ? device_loss()
                    : Failures{std::make_shared<Failure>(error, describe(error))});
}

void FailureLog::add(Position position, const Failures& failures) {
  const std::lock_guard lock(mutex_);
  for (const auto& failure : failures) {
    insert(position, position, failure);
  }
}

void FailureLog::inherit(Position position, Coverage awaited) {
  const std::lock_guard lock(mutex_);
  inheritances_.push_back({position, std::move(awaited)});
}

void FailureLog::insert(Position first, Position last, std::shared_ptr<Failure> failure,
                        bool is_from_word) {
  // Streams that keep waiting for each other keep handing a failure back and forth.
  if (std::any_of(entries_.begin(), entries_.end(), [&](const Entry& entry) {
        return entry.failure == failure && entry.first <= first && !entry.of_stream.is_dismissed &&
               !entry.of_stream.reported_at;
      })) {
    return;
  }
  const auto later = std::find_if(entries_.begin(), entries_.end(),
                                  [&](const Entry& entry) { return entry.first > first; });
  entries_.insert(later, {first, last, std::move(failure), is_from_word});
  has_entries_ = true;
  if (entries_.size() > kMaxEntries) {
    // The merged entry may blame an old event that lay between the two, but never clears one.
    Entry& oldest = entries_[0];
    Entry& next = entries_[1];
    next.first = oldest.first;
    next.last = std::max(next.last, oldest.last);
    if (!oldest.failure->is_reported) {
      next.failure = oldest.failure;
    }
    entries_.erase(entries_.begin());
  }
}

std::shared_ptr<Failure> FailureLog::failure_of(const Span& span) const {
  const std::uint64_t value = word_in(span.word).load();
  if (value == 0) {
    return nullptr;
  }
  const Error error = describe_fault_word(value, span.model_id);
  ExceptionInfo info = describe(error);
  info.task_id = span.task_id;
  info.thread_id = span.thread_id;
  return std::make_shared<Failure>(error, info);
}

void FailureLog::resolve_spans(Position finished) {
  for (; !spans_.empty() && spans_.front().last <= finished; spans_.pop_front()) {
    Span& span = spans_.front();
    if (auto failure = failure_of(span)) {
      insert(span.first, span.last, std::move(failure), true);
    }
    if (!spare_word_) {
      spare_word_ = std::move(span.word);
    }
  }
}

// No two logs are ever locked together, as streams may wait for each other in turn.
std::optional<Coverage> FailureLog::resolve_own(Position finished) {
  std::unique_lock lock(mutex_);
  resolve_spans(finished);
  while (!inheritances_.empty() && inheritances_.front().position <= finished) {
    const auto [position, awaited] = inheritances_.front();
    // What it awaited came before this wait, so this ends even if streams wait for each other.
    resolved_ = std::max(resolved_.load(), position - 1);
    if (awaited.log->resolved_ < awaited.to) {
      return awaited;
    }
    lock.unlock();
    const Failures failures = awaited.log->between(awaited.from, awaited.to);
    lock.lock();
    if (!inheritances_.empty() && inheritances_.front().position == position) {
      inheritances_.pop_front();
      for (const auto& failure : failures) {
        insert(position, position, failure);
      }
    }
  }
  resolved_ = std::max(resolved_.load(), finished);
  return std::nullopt;
}

void FailureLog::resolve(Position finished) {
  // A chain of waits may run through more streams than a thread's stack has room for.
  std::vector<Coverage> needed;
  while (true) {
    auto first =
        needed.empty() ? resolve_own(finished) : needed.back().log->resolve_own(needed.back().to);
    if (first) {
      needed.push_back(std::move(*first));
    } else if (needed.empty()) {
      return;
    } else {
      needed.pop_back();
    }
  }
}

Position FailureLog::start_of_coverage(std::uint64_t task_count) {
  if (!has_entries_ || is_stopped_) {
    return 0;
  }
  const std::lock_guard lock(mutex_);
  Position start = 0;
  for (const Entry& entry : entries_) {
    if (entry.of_stream.includes(this_thread_serial(), task_count)) {
      return std::min(start, entry.first - 1);
    }
    start = std::max(start, entry.last);
  }
  return start;
}

Position FailureLog::extend_to_owed(Position start) {
  if (start == 0) {
    return 0;
  }
  const std::lock_guard lock(mutex_);
  const auto owed = std::find_if(entries_.begin(), entries_.end(), [](const Entry& entry) {
    return entry.of_stream.owed.contains(this_thread_serial());
  });
  return owed != entries_.end() ? std::min(start, owed->first - 1) : start;
}

Failures FailureLog::between(Position from, Position to) {
  Failures found;
  if (!has_entries_) {
    return found;
  }
  const std::lock_guard lock(mutex_);
  for (const Entry& entry : entries_) {
    if (entry.last > from && entry.first <= to) {
      found.push_back(entry.failure);
    }
  }
  return found;
}

Failures FailureLog::peek(Position position, bool reads_word) {
  Failures found;
  const std::lock_guard lock(mutex_);
  const auto span = std::partition_point(spans_.begin(), spans_.end(),
                                         [&](const Span& each) { return each.last < position; });
  if (reads_word && span != spans_.end() && span->first == position) {
    if (auto failure = failure_of(*span)) {
      found.push_back(std::move(failure));
    }
  }
  for (const Entry& entry : entries_) {
    if (entry.first <= position && position <= entry.last && (reads_word || !entry.is_from_word)) {
      found.push_back(entry.failure);
    }
  }
  return found;
}

std::uint64_t FailureLog::device_epoch() { return epoch_of_devices; }

void FailureLog::note_report(Audience& audience, Position first, std::uint64_t moment) const {
  if (!audience.reported_at && !audience.is_dismissed) {
    audience.reported_at = moment;
    for (const auto& [thread, latest] : latest_work_) {
      if (latest >= first) {
        audience.owed.insert(thread);
      }
    }
  }
  audience.owed.erase(this_thread_serial());
}

Failures FailureLog::take(const Wait& wait, std::uint64_t task_count_now) {
  resolve(wait.end);
  Failures found;
  if (!has_entries_) {
    return found;
  }
  const ThreadSerial thread = this_thread_serial();
  const std::lock_guard lock(mutex_);
  for (Entry& entry : entries_) {
    Audience& audience = wait.is_for_device ? entry.of_device : entry.of_stream;
    if (entry.first > wait.end ||
        !audience.includes(thread, wait.is_for_device ? wait.device_epoch : wait.task_count)) {
      continue;
    }
    found.push_back(entry.failure);
    audience.told.insert(thread);
    if (wait.is_for_device) {
      note_report(entry.of_device, entry.first, epoch_of_devices |= 1);
    }
    // Either kind of synchronise lets the stream's next work start afresh.
    const bool is_news = !entry.of_stream.reported_at;
    note_report(entry.of_stream, entry.first, task_count_now);
    if (is_news && stops_ && !stopped_by_) {
      stopped_by_ = entry.failure->error;
      is_stopped_ = true;
    }
  }
  return found;
}

Failures FailureLog::discard() {
  Failures found;
  const std::lock_guard lock(mutex_);
  for (Entry& entry : entries_) {
    found.push_back(entry.failure);
    if (!entry.of_stream.is_dismissed) {
      note_report(entry.of_stream, entry.first, 0);
      entry.of_device.dismiss_all_but(entry.of_stream.owed);
      entry.of_stream.is_dismissed = true;
    }
  }
  stopped_by_.reset();
  is_stopped_ = false;
  return found;
}

void FailureLog::discard_reported() {
  const std::lock_guard lock(mutex_);
  for (Entry& entry : entries_) {
    if (entry.failure->is_reported) {
      entry.of_stream.dismiss_all_but({});
      entry.of_device.dismiss_all_but({});
    }
  }
  stopped_by_.reset();
  is_stopped_ = false;
}

bool FailureLog::concerns_device() {
  const std::lock_guard lock(mutex_);
  return std::any_of(entries_.begin(), entries_.end(), [](const Entry& entry) {
    const Audience& audience = entry.of_device;
    return !audience.owed.empty() ||
           (!audience.is_dismissed &&
            (!audience.reported_at || epoch_of_devices <= *audience.reported_at));
  });
}

void FailureLog::set_stops(bool stops) {
  const std::lock_guard lock(mutex_);
  stops_ = stops;
  if (!stops) {
    stopped_by_.reset();
    is_stopped_ = false;
  }
}

void FailureLog::repeat_failure() const {
  const std::lock_guard lock(mutex_);
  if (stopped_by_) {
    throw FailedWork(Error(
        stopped_by_->code(),
        concat("stream has stopped on a failure, until aclrtStreamAbort: ", stopped_by_->what())));
  }
}

ExceptionInfo FailureLog::describe(const Error& error) const {
  return {.device_id = static_cast<std::uint32_t>(device_id_),
          .stream_id = static_cast<std::uint32_t>(stream_id_),
          .error_code = static_cast<std::uint32_t>(error.code())};
}

}  // namespace acl_shim

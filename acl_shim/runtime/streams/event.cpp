#include "acl_shim/runtime/streams/event.h"

#include <utility>

namespace acl_shim {
namespace {

// Asking the device about a record costs as much as the wait, so a few are left to pile up.
constexpr std::size_t kUncheckedWaits = 8;

}  // namespace

Event::Event(const Context& context, std::uint32_t flags)
    : device_(context.device),
      device_id_(context.device_id),
      timed_((flags & ACL_EVENT_TIME_LINE) != 0),
      external_((flags & ACL_EVENT_EXTERNAL) != 0 ? std::make_shared<ExternalEvent>(context)
                                                  : nullptr) {}

Event::Record Event::record() const {
  const std::lock_guard lock(mutex_);
  return record_;
}

void Event::set_record(Record record) {
  const std::lock_guard lock(mutex_);
  record_.swap(record);
}

std::shared_ptr<Milestone> Event::live_record(const char* name) const {
  const Record latest = record();
  if (std::holds_alternative<InModel>(latest)) {
    fail(ACL_ERROR_RT_EVENT_CAPTURED, name,
         " was last recorded in a model, and means nothing outside it; record it again");
  }
  const auto* milestone = std::get_if<std::shared_ptr<Milestone>>(&latest);
  return milestone != nullptr ? *milestone : nullptr;
}

std::shared_ptr<Milestone> Event::timed_record(const char* name) const {
  auto milestone = live_record(name);
  if (!timed_) {
    fail(ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID, name, " was created without ACL_EVENT_TIME_LINE");
  }
  if (milestone && !milestone->reached()) {
    fail(ACL_ERROR_RT_EVENT_NOT_COMPLETE, name, " has not been reached; synchronise it first");
  }
  if (!milestone || !milestone->marker) {
    fail(ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID, name, " has not been recorded");
  }
  return milestone;
}

void Event::note_wait(std::shared_ptr<Milestone> awaited) {
  const std::lock_guard lock(mutex_);
  // A later point of a stream stands for the earlier ones.
  for (auto& known : awaited_) {
    if (known->timeline == awaited->timeline) {
      known.swap(awaited);
      return;
    }
  }
  if (awaited_.size() >= kUncheckedWaits) {
    forget_passed_waits();
  }
  awaited_.push_back(std::move(awaited));
}

bool Event::holds_back_a_stream() {
  const std::lock_guard lock(mutex_);
  forget_passed_waits();
  return !awaited_.empty();
}

void Event::forget_passed_waits() {
  std::erase_if(awaited_, [](const auto& milestone) { return milestone->settled(); });
}

}  // namespace acl_shim

#include "acl_shim/runtime/external_event.h"

#include <algorithm>
#include <utility>

#include "acl_shim/runtime/reclaim.h"

namespace acl_shim {

ExternalEvent::ExternalEvent(const Context& context)
    : memory_(std::make_shared<Allocation>(context, sizeof(std::uint64_t), MemoryKind::kDevice)) {
  context.device.run(FillTask{memory_->begin(), memory_->size(), MemoryKind::kDevice, 0});
}

ExternalEvent::~ExternalEvent() { retire(std::move(memory_)); }

void ExternalEvent::note_use(Stream& stream) {
  memory_->uses()->by(stream)->end = stream.submitted();
}

void ExternalEvent::expect_record(std::shared_ptr<Milestone> before,
                                  std::function<Failures()> in_model) {
  const std::lock_guard lock(mutex_);
  forget_outdated_records();
  records_.push_back({std::move(before), std::move(in_model)});
}

// A record is outdated once the next has begun.
void ExternalEvent::forget_outdated_records() {
  while (records_.size() > 1 && records_[1].before->settled()) {
    records_.pop_front();
  }
}

Failures ExternalEvent::failures() {
  std::unique_lock lock(mutex_);
  forget_outdated_records();
  // An earlier record, on another stream, may still be held back.
  const auto begun = std::find_if(records_.begin(), records_.end(),
                                  [](const Record& each) { return each.before->settled(); });
  if (begun == records_.end()) {
    return {};
  }
  const Record record = *begun;
  lock.unlock();
  Failures found = record.before->coverage().failures();
  if (record.in_model) {
    append_failures(found, record.in_model());
  }
  return found;
}

}  // namespace acl_shim

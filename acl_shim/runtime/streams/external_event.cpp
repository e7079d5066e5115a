#include "acl_shim/runtime/streams/external_event.h"

#include <algorithm>
#include <utility>

namespace acl_shim {

ExternalEvent::ExternalEvent(const Context& context)
    : memory_(std::make_shared<Allocation>(context, sizeof(std::uint64_t), MemoryKind::kDevice)) {
  context.device.run(FillTask{memory_->begin(), memory_->size(), MemoryKind::kDevice, 0});
}

// NOLINTNEXTLINE(bugprone-exception-escape): its device was checked when it was made.
ExternalEvent::~ExternalEvent() { retire(std::move(memory_)); }

void ExternalEvent::expect_record(std::shared_ptr<Milestone> before, FailuresInModel in_model) {
  const std::lock_guard lock(mutex_);
  forget_outdated_records();
  records_.push_back(
      std::make_shared<ExternalRecord>(ExternalRecord{std::move(before), std::move(in_model)}));
  has_reset_since_record_ = false;
}

void ExternalEvent::expect_reset() {
  const std::lock_guard lock(mutex_);
  has_reset_since_record_ = true;
}

// A record is outdated once the next has begun.
void ExternalEvent::forget_outdated_records() {
  while (records_.size() > 1 && records_[1]->before->settled()) {
    records_.pop_front();
  }
}

std::shared_ptr<ExternalRecord> ExternalEvent::unseen_record() {
  const std::lock_guard lock(mutex_);
  const bool has_one =
      !records_.empty() && !has_reset_since_record_ && records_.back()->seen_by.empty();
  return has_one ? records_.back() : nullptr;
}

Failures ExternalEvent::failures(std::uint64_t word, std::int32_t stream_id,
                                 ExternalRecord* unseen) {
  std::unique_lock lock(mutex_);
  forget_outdated_records();
  // An earlier record, on another stream, may still be held back.
  const auto begun = std::find_if(records_.begin(), records_.end(),
                                  [](const auto& each) { return each->before->settled(); });
  if (begun == records_.end()) {
    return {};
  }
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it outlives the lock.
  const auto record = *begun;
  record->seen_by.insert(stream_id);
  const bool was_overtaken =
      unseen != nullptr && !unseen->seen_by.contains(stream_id) && unseen->before->settled();
  lock.unlock();
  Failures found = was_overtaken ? unseen->failures(true) : Failures{};
  append_failures(found, record->failures((word & kAfterFault) != 0));
  return found;
}

Failures ExternalRecord::failures(bool with_faults) const {
  Failures found = before->coverage().failures();
  if (in_model) {
    append_failures(found, in_model(with_faults));
  }
  return found;
}

}  // namespace acl_shim

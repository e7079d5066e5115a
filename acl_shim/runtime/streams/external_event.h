#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <unordered_set>

#include "acl_shim/runtime/memory/allocation.h"

namespace acl_shim {

struct ExternalRecord;

// The word of device memory that stands for an ACL_EVENT_EXTERNAL event. It is odd from a record to
// a reset, so it joins a model to work outside it.
class ExternalEvent {
 public:
  explicit ExternalEvent(const Context& context);
  ~ExternalEvent();

  std::uint64_t* word() const { return reinterpret_cast<std::uint64_t*>(memory_->begin()); }
  const std::shared_ptr<Allocation>& memory() const { return memory_; }

  // Gives what has failed in an execution so far, with or without the faults of its tasks.
  using FailuresInModel = std::function<Failures(bool with_faults)>;
  // The work after `before` will set the word.
  void expect_record(std::shared_ptr<Milestone> before, FailuresInModel in_model = {});
  void expect_reset();

  // For a wait that is being queued: the record that it stands for, even if a later one has been
  // made by the time that its stream gets there. Null if it waits for one that is still to come.
  std::shared_ptr<ExternalRecord> unseen_record();
  // For a wait that has found `word` set: what failed before the record that set it.
  Failures failures(std::uint64_t word, std::int32_t stream_id, ExternalRecord* unseen);

 private:
  void forget_outdated_records();

  std::shared_ptr<Allocation> memory_;
  std::mutex mutex_;
  std::deque<std::shared_ptr<ExternalRecord>> records_;
  bool has_reset_since_record_ = false;
};

struct ExternalRecord {
  Failures failures(bool with_faults) const;

  std::shared_ptr<Milestone> before;
  ExternalEvent::FailuresInModel in_model;
  std::unordered_set<std::int32_t> seen_by{};  // The streams whose waits it has ended.
};

}  // namespace acl_shim

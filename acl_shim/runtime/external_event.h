#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

#include "acl_shim/runtime/memory.h"

namespace acl_shim {

// The word of device memory that stands for an ACL_EVENT_EXTERNAL event. It is 1 from a record to a
// reset, so it joins a model to work outside it.
class ExternalEvent {
 public:
  explicit ExternalEvent(const Context& context);
  ~ExternalEvent();
  ExternalEvent(const ExternalEvent&) = delete;
  ExternalEvent& operator=(const ExternalEvent&) = delete;

  std::uint64_t* word() const { return reinterpret_cast<std::uint64_t*>(memory_->begin()); }
  const std::shared_ptr<Allocation>& memory() const { return memory_; }
  void note_use(Stream& stream);

  // The work after `before` will set the word. If that is an execution of a model, `in_model` gives
  // what has failed in it so far.
  void expect_record(std::shared_ptr<Milestone> before, std::function<Failures()> in_model = {});
  // For a wait that has found the word set: what failed before the record that set it.
  Failures failures();

 private:
  struct Record {
    std::shared_ptr<Milestone> before;
    std::function<Failures()> in_model;
  };

  void forget_outdated_records();

  std::shared_ptr<Allocation> memory_;
  std::mutex mutex_;
  std::deque<Record> records_;
};

}  // namespace acl_shim

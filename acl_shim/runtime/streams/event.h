#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <variant>
#include <vector>

#include "acl_shim/base/handle_table.h"
#include "acl_shim/runtime/streams/external_event.h"

namespace acl_shim {

class Event {
 public:
  struct InModel {
    aclmdlRI model;
    std::uint32_t join;
  };
  // Where the event was last recorded: nowhere, on a live stream, or in a model.
  using Record = std::variant<std::monostate, std::shared_ptr<Milestone>, InModel>;

  // `flags` is an OR of ACL_EVENT_*.
  Event(const Context& context, std::uint32_t flags);

  Device& device() const { return device_; }
  int device_id() const { return device_id_; }
  bool timed() const { return timed_; }
  // Null for other events.
  const std::shared_ptr<ExternalEvent>& external() const { return external_; }

  Record record() const;
  void set_record(Record record);
  // Null if there is no record. Fails, naming the argument `name`, if the record is in a model.
  std::shared_ptr<Milestone> live_record(const char* name) const;
  // The same, but it also fails unless that record has a time.
  std::shared_ptr<Milestone> timed_record(const char* name) const;

  void note_wait(std::shared_ptr<Milestone> awaited);
  // Whether a wait is bound to a record that has not been reached.
  bool holds_back_a_stream();

 private:
  void forget_passed_waits();

  Device& device_;
  const int device_id_;
  const bool timed_;
  const std::shared_ptr<ExternalEvent> external_;
  mutable std::mutex mutex_;
  Record record_;
  std::vector<std::shared_ptr<Milestone>> awaited_;
};

inline constinit HandleTable<std::shared_ptr<Event>> event_handles(HandleKind::kEvent);

}  // namespace acl_shim

#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <variant>

#include "acl_shim/base/handle_table.h"
#include "acl_shim/runtime/milestone.h"

namespace acl_shim {

namespace model {
struct Model;
}

class Event {
 public:
  struct InModel {
    std::weak_ptr<model::Model> model;
    std::uint32_t join;
  };
  // Where the event was last recorded: nowhere, on a live stream, or in a model.
  using Record = std::variant<std::monostate, std::shared_ptr<Milestone>, InModel>;

  Event(int device_id, bool timed) : device_id_(device_id), timed_(timed) {}

  int device_id() const { return device_id_; }
  bool timed() const { return timed_; }

  Record record() const {
    const std::lock_guard lock(mutex_);
    return record_;
  }

  void set_record(Record record) {
    const std::lock_guard lock(mutex_);
    record_.swap(record);
  }

  // Null if there is no record. Fails, naming the argument `name`, if the record is in a model.
  std::shared_ptr<Milestone> live_record(const char* name) const {
    const Record latest = record();
    if (std::holds_alternative<InModel>(latest)) {
      fail(ACL_ERROR_RT_EVENT_CAPTURED, name,
           " was last recorded in a model, and means nothing outside it; record it again");
    }
    const auto* milestone = std::get_if<std::shared_ptr<Milestone>>(&latest);
    return milestone != nullptr ? *milestone : nullptr;
  }

 private:
  const int device_id_;
  const bool timed_;
  mutable std::mutex mutex_;
  Record record_;
};

inline HandleTable<std::shared_ptr<Event>>& event_handles() {
  static constinit HandleTable<std::shared_ptr<Event>> table(HandleKind::kEvent);
  return table;
}

}  // namespace acl_shim

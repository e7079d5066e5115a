#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "acl_shim/runtime/memory/allocation.h"

namespace acl_shim::model {

// One version of a group's tasks.
struct TaskList {
  std::vector<Task> tasks;
  std::vector<std::shared_ptr<Allocation>> memory;
  std::uint64_t version = 0;
};

// A span of a captured model's tasks that the program can replace.
class TaskGroup {
 public:
  explicit TaskGroup(std::shared_ptr<const TaskList> tasks) : versions_{{std::move(tasks), {}}} {}

  // `update` is the point of the updating stream where that takes effect.
  void replace(std::shared_ptr<TaskList> tasks, std::shared_ptr<Milestone> update);

  std::shared_ptr<const TaskList> latest() const;
  // The latest version whose update its stream has reached.
  std::shared_ptr<const TaskList> in_effect() const;

 private:
  struct Version {
    std::shared_ptr<const TaskList> tasks;
    std::shared_ptr<Milestone> update;
  };

  std::size_t index_in_effect() const;

  mutable std::mutex mutex_;
  std::deque<Version> versions_;  // The first is always in effect.
};

// The version of each group that one execution runs.
using GroupContents = std::unordered_map<const TaskGroup*, std::shared_ptr<const TaskList>>;

}  // namespace acl_shim::model

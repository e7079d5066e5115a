#include "acl_shim/graph/task_group.h"

#include <utility>

namespace acl_shim::model {

void TaskGroup::replace(std::shared_ptr<TaskList> tasks, std::shared_ptr<Milestone> update) {
  std::vector<Version> outdated;  // Destroyed after the lock is released.
  const std::lock_guard lock(mutex_);
  tasks->version = versions_.back().tasks->version + 1;
  versions_.push_back({std::move(tasks), std::move(update)});
  for (std::size_t count = index_in_effect(); count > 0; --count) {
    outdated.push_back(std::move(versions_.front()));
    versions_.pop_front();
  }
}

std::shared_ptr<const TaskList> TaskGroup::latest() const {
  const std::lock_guard lock(mutex_);
  return versions_.back().tasks;
}

std::shared_ptr<const TaskList> TaskGroup::in_effect() const {
  const std::lock_guard lock(mutex_);
  return versions_[index_in_effect()].tasks;
}

std::size_t TaskGroup::index_in_effect() const {
  std::size_t index = versions_.size() - 1;
  while (index > 0 && !versions_[index].update->settled()) {
    --index;
  }
  return index;
}

}  // namespace acl_shim::model

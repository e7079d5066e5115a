#include "acl_shim/graph/grouping.h"

#include <algorithm>

namespace acl_shim::model {
namespace {

struct GroupOfModel {
  std::shared_ptr<TaskGroup> group;
  Model* root = nullptr;  // It destroys the handle before itself.
};

constinit HandleTable<GroupOfModel> group_handles(HandleKind::kTaskGroup);

Collection& require_collection(const Lock& lock, const Stream& stream, bool is_update) {
  Collection* found = find_collection(lock, stream);
  if (found == nullptr || (found->updated != nullptr) != is_update) {
    fail(ACL_ERROR_STREAM_TASK_GROUP_STATUS,
         is_update ? "stream has no open update; call aclmdlRICaptureTaskUpdateBegin first"
                   : "stream has no open task group; call aclmdlRICaptureTaskGrpBegin first");
  }
  return *found;
}

void drop_repeats(std::vector<std::shared_ptr<Allocation>>& memory) {
  std::sort(memory.begin(), memory.end());
  memory.erase(std::unique(memory.begin(), memory.end()), memory.end());
}

}  // namespace

void begin_group(const std::shared_ptr<Stream>& stream) {
  const Lock lock = lock_models();
  require_room(lock, *capturing_attachment(lock, *stream).model, 1);
  start_collecting(lock, stream, nullptr);
}

aclrtTaskGrp end_group(const Stream& stream) {
  const Lock lock = lock_models();
  const auto list = require_collection(lock, stream, false).list;
  stop_collecting(lock, stream);
  const Attachment at = capturing_attachment(lock, stream);
  drop_repeats(list->memory);
  const auto group = std::make_shared<TaskGroup>(list);
  append(lock, at, GroupStep{group}, {}, std::max<std::size_t>(list->tasks.size(), 1));
  return at.model->root->task_groups.emplace_back(group_handles.insert({group, at.model->root}));
}

void begin_update(const std::shared_ptr<Stream>& stream, aclrtTaskGrp handle) {
  const Lock lock = lock_models();
  const Model& root = *group_handles.get(handle, "handle").root;
  require_current(*root.context, ACL_ERROR_RT_MODEL_CONTEXT, "the model of handle");
  if (!root.executable) {
    fail(ACL_ERROR_RT_MODEL_CAPTURED, "handle is a group of model ", root.id,
         ", which is still being captured; call aclmdlRICaptureEnd first");
  }
  require_live(lock, *stream);
  start_collecting(lock, stream, handle);
}

void end_update(Stream& stream) {
  Lock lock = lock_models();
  const Collection collection = require_collection(lock, stream, true);
  stop_collecting(lock, stream);
  const auto group = group_handles.find(collection.updated).group;
  lock.unlock();
  if (!group) {
    fail(ACL_ERROR_STREAM_TASK_GROUP_INTR,
         "the group's model was destroyed during the update, which is discarded");
  }
  drop_repeats(collection.list->memory);
  group->replace(collection.list, stream.mark_end());
}

void collect_tasks(Collection& collection, std::span<const Task> tasks, Memory memory) {
  TaskList& list = *collection.list;
  if (tasks.size() > kMaxTasks - list.tasks.size()) {
    fail(ACL_ERROR_RT_OVER_LIMIT, "the task group would hold more than ", kMaxTasks,
         " tasks, which is the limit");
  }
  list.memory.insert(list.memory.end(), memory.begin(), memory.end());
  list.tasks.insert(list.tasks.end(), tasks.begin(), tasks.end());
}

void destroy_groups(const Lock& /*lock*/, const Model& root) {
  for (aclrtTaskGrp handle : root.task_groups) {
    group_handles.take(handle, "handle");
  }
}

}  // namespace acl_shim::model

#include "acl_shim/graph/grouping.h"

#include <algorithm>
#include <utility>

#include "acl_shim/base/process.h"
#include "acl_shim/graph/capture.h"

namespace acl_shim::model {
namespace {

struct GroupOfModel {
  std::shared_ptr<TaskGroup> group;
  Model* root = nullptr;  // It destroys the handle before itself.
};

constinit HandleTable<GroupOfModel> group_handles(HandleKind::kTaskGroup);

struct Collection {
  std::shared_ptr<Stream> stream;
  std::shared_ptr<TaskList> list = std::make_shared<TaskList>();
  aclrtTaskGrp updated = nullptr;  // Null for a new group.
};

using Collections = std::unordered_map<const Stream*, Collection>;

Collection& require_collection(const Stream& stream, bool is_update) {
  auto& all = immortal<Collections>();
  const auto found = all.find(&stream);
  if (found == all.end() || (found->second.updated != nullptr) != is_update) {
    fail(ACL_ERROR_STREAM_TASK_GROUP_STATUS,
         is_update ? "stream has no open update; call aclmdlRICaptureTaskUpdateBegin first"
                   : "stream has no open task group; call aclmdlRICaptureTaskGrpBegin first");
  }
  return found->second;
}

void drop_repeats(std::vector<std::shared_ptr<Allocation>>& memory) {
  std::sort(memory.begin(), memory.end());
  memory.erase(std::unique(memory.begin(), memory.end()), memory.end());
}

}  // namespace

void begin_group(const std::shared_ptr<Stream>& stream) {
  const Lock lock = lock_models();
  require_room(lock, *capturing_attachment(lock, *stream).model, 1);
  immortal<Collections>()[stream.get()].stream = stream;
}

aclrtTaskGrp end_group(const Stream& stream) {
  const Lock lock = lock_models();
  const auto list = require_collection(stream, false).list;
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
  Collection& collection = immortal<Collections>()[stream.get()];
  collection.stream = stream;
  collection.updated = handle;
  stream->feeds_model = true;
}

void end_update(Stream& stream) {
  Lock lock = lock_models();
  const Collection collection = require_collection(stream, true);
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

bool collect_tasks(const Lock& /*lock*/, const Stream& stream, std::span<const Task> tasks,
                   Memory memory) {
  auto& all = immortal<Collections>();
  const auto found = all.find(&stream);
  if (found == all.end()) {
    return false;
  }
  TaskList& list = *found->second.list;
  if (tasks.size() > kMaxTasks - list.tasks.size()) {
    fail(ACL_ERROR_RT_OVER_LIMIT, "the task group would hold more than ", kMaxTasks,
         " tasks, which is the limit");
  }
  list.memory.insert(list.memory.end(), memory.begin(), memory.end());
  list.tasks.insert(list.tasks.end(), tasks.begin(), tasks.end());
  return true;
}

void require_not_collecting(const Lock& /*lock*/, const Stream& stream) {
  const auto& all = immortal<Collections>();
  if (const auto found = all.find(&stream); found != all.end()) {
    fail(ACL_ERROR_STREAM_TASK_GROUP_STATUS, "stream ", stream.id(),
         " is collecting a task group, which takes only operators, copies and other tasks of the "
         "device; call ",
         found->second.updated != nullptr ? "aclmdlRICaptureTaskUpdateEnd"
                                          : "aclmdlRICaptureTaskGrpEnd",
         " first");
  }
}

void stop_collecting(const Lock& /*lock*/, const Stream& stream) {
  if (const auto entry = immortal<Collections>().extract(&stream);
      entry && entry.mapped().updated != nullptr) {
    entry.mapped().stream->feeds_model = false;
  }
}

void stop_all_collecting(const Lock& lock, DeviceFilter device) {
  auto& all = immortal<Collections>();
  for (auto next = all.begin(); next != all.end();) {
    const Stream& stream = *(next++)->first;
    if (matches(device, stream.context().device_id)) {
      stop_collecting(lock, stream);
    }
  }
}

void destroy_groups(const Lock& /*lock*/, const Model& root) {
  for (aclrtTaskGrp handle : root.task_groups) {
    group_handles.take(handle, "handle");
  }
}

}  // namespace acl_shim::model

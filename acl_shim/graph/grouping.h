#pragma once

#include "acl_shim/graph/model.h"

// Between a begin and its end, a stream collects tasks for a task group, and takes nothing else.
namespace acl_shim::model {

void begin_group(const std::shared_ptr<Stream>& stream);
aclrtTaskGrp end_group(const Stream& stream);
void begin_update(const std::shared_ptr<Stream>& stream, aclrtTaskGrp handle);
void end_update(Stream& stream);

void collect_tasks(Collection& collection, std::span<const Task> tasks, Memory memory);

void destroy_groups(const Lock& lock, const Model& root);

}  // namespace acl_shim::model

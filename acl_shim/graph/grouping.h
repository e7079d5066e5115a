#pragma once

#include "acl_shim/graph/model.h"

// Between a begin and its end, a stream collects tasks for a task group, and takes nothing else.
namespace acl_shim::model {

void begin_group(const std::shared_ptr<Stream>& stream);
aclrtTaskGrp end_group(const Stream& stream);
void begin_update(const std::shared_ptr<Stream>& stream, aclrtTaskGrp handle);
void end_update(Stream& stream);

// Gives false, having done nothing, unless the stream is collecting.
bool collect_tasks(const Lock& lock, const Stream& stream, std::span<const Task> tasks,
                   Memory memory);
void require_not_collecting(const Lock& lock, const Stream& stream);

// These drop what has been collected.
void stop_collecting(const Lock& lock, const Stream& stream);
void stop_all_collecting(const Lock& lock, DeviceFilter device);

void destroy_groups(const Lock& lock, const Model& root);

}  // namespace acl_shim::model

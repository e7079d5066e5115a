#pragma once

#include "acl_shim/graph/model.h"

// Models that are built from bound streams.
namespace acl_shim::model {

aclmdlRI begin_build();
void bind_stream(aclmdlRI handle, const std::shared_ptr<Stream>& stream, bool is_head);
void unbind_stream(aclmdlRI handle, const Stream& stream);
void unbind(const Lock& lock, Attachment at);
void end_build(aclmdlRI handle);

void add_end_task(aclmdlRI handle, const Stream& stream);
void add_activation(const Stream& stream, const Stream& target);
// Fills in step.target_lane.
void add_switch(const Stream& stream, const Stream& target, SwitchStep step);

void build_record(const Lock& lock, Attachment at, const std::shared_ptr<Event>& event);
void build_wait(const Lock& lock, Attachment at, const std::shared_ptr<Event>& event);
void build_reset(const Lock& lock, Attachment at, const std::shared_ptr<Event>& event);

}  // namespace acl_shim::model

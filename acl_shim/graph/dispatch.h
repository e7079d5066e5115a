#pragma once

#include "acl_shim/graph/model.h"

// The one way in for asynchronous work: a live stream runs it, and a capturing or bound stream
// appends it to its model.
namespace acl_shim::model {

// Gives false, having done nothing, if the stream is live.
bool record_tasks(const Stream& stream, std::span<const Task> tasks, Memory memory);

void submit_host_task(Stream& stream, HostTask task, Memory memory = {});
void record_event(Stream& stream, const std::shared_ptr<Event>& event);
void wait_event(const std::shared_ptr<Stream>& stream, const std::shared_ptr<Event>& event);
void reset_event(Stream& stream, const std::shared_ptr<Event>& event);
void execute_model(aclmdlRI handle, Stream& stream);

// Frees a stream from its model before the stream is destroyed. Fails if it has one, unless forced.
void release_stream(const Stream& stream, bool force);

}  // namespace acl_shim::model

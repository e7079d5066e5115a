#pragma once

#include <span>

#include "acl_shim/runtime/memory/transfer.h"
#include "acl_shim/runtime/streams/event.h"
#include "acl_shim/runtime/streams/host_task.h"

// The one way in for asynchronous work: a live stream runs it, and a capturing or bound stream
// appends it to its model.
namespace acl_shim {

// A model keeps the memory that the tasks access.
void submit_tasks(Stream& stream, std::span<const Task> tasks,
                  std::span<const MemoryAccess> memory);

// The same, once all of that memory has passed check_access().
void submit_kernels(Stream& stream, std::span<const Task> tasks,
                    std::span<const MemoryAccess> memory, aclError code);

// The transfers have passed check_queueable().
void submit_transfers(Stream& stream, std::span<const Transfer> transfers);
// For a copy that has just been submitted. Waits for it if it is live, and touches pageable memory.
void await_if_pageable(Stream& stream, const Transfer& copy);

namespace model {

void submit_host_task(Stream& stream, HostTask task, const Allocations& memory = {});
// `test` is an ACL_STREAM_WAIT_VALUE_*.
void submit_value_wait(Stream& stream, const MemoryAccess& word, std::uint64_t value,
                       std::uint32_t test);
void record_event(Stream& stream, const std::shared_ptr<Event>& event);
void wait_event(const std::shared_ptr<Stream>& stream, const std::shared_ptr<Event>& event);
void reset_event(Stream& stream, const std::shared_ptr<Event>& event);
// The model that takes the stream's work. Null if there is none, as during a task update.
aclmdlRI fed_model(const Stream& stream);
void execute_model(aclmdlRI handle, Stream& stream);

}  // namespace model
}  // namespace acl_shim

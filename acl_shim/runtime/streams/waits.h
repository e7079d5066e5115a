#pragma once

#include <optional>

#include "acl_shim/runtime/timeline/sequencer.h"

// Waiting for one stream, and what the waiting thread is told.
namespace acl_shim {

// For a position that was read under the stream's mutex. Fails if an abort cuts the wait short.
void drain(Sequencer& stream, Position position, Deadline deadline = {});
// Waits for the work queued so far, and gives the failures that this thread is to be told of.
Failures synchronize(Sequencer& stream, Deadline deadline, bool is_for_device);
// Empty if work is left. The failures stay for a synchronise to report too.
std::optional<Failures> query(Sequencer& stream);
// Waits, and leaves any failure to be reported later.
void settle(Sequencer& stream) noexcept;
// Those that are known without waiting, for the call that destroys the stream.
Failures discard_failures(Sequencer& stream);

// Ends a program's wait, or a query that found the work done: releases memory, then reports.
void conclude_wait(std::int32_t stream_id, const Failures& failures);

}  // namespace acl_shim

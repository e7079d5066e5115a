#pragma once

#include "tools/aclshim/compare/calls/call_facts.h"
#include "tools/aclshim/compare/report/report.h"

// What the recorder found by checking memory against the writes that it saw.
namespace aclshim {

// `sides` are those that make the call. `is_replayed` says that one of the two runs is a replay.
void judge_stray_writes(const std::vector<Side>& sides, bool is_replayed, Entry& entry);

// Whether each byte of a read-back was what the last recorded write left there.
bool was_checked(const RecordedCall& readback);

}  // namespace aclshim

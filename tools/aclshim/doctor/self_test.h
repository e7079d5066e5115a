#pragma once

#include "tools/aclshim/base/installed_acl.h"
#include "tools/aclshim/doctor/probe.h"

namespace aclshim::doctor {

// The facts that the self-test sends. It stops at the first failure.
inline constexpr const char* kStepBegan = "step_began";
inline constexpr const char* kStepPassed = "step_passed";
inline constexpr const char* kStepFailed = "step_failed";           // Why the last that began did.
inline constexpr const char* kRanByScheduler = "ran_by_scheduler";  // Why the model is no graph.

// Runs a little of everything on device 0, and checks the results. It frees nothing, and is for a
// process that ends afterwards.
void run_self_test(const InstalledAcl& acl, FactSink* sink);

}  // namespace aclshim::doctor

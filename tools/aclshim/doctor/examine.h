#pragma once

#include "tools/aclshim/doctor/probe.h"
#include "tools/aclshim/doctor/report.h"

namespace aclshim::doctor {

// Makes every check. The libraries are loaded only in child processes, each with this time limit.
// Fails if they cannot be loaded at all.
Report examine(const std::string& version, TimeLimit limit);

}  // namespace aclshim::doctor

#pragma once

#include "tools/aclshim/doctor/probe.h"
#include "tools/aclshim/doctor/report.h"

namespace aclshim::doctor {

// Looks for a CANN, or another acl-shim, that programs would load or build against in our place.
void check_shadowing(TimeLimit limit, Report& report);

}  // namespace aclshim::doctor

#pragma once

#include <string>

namespace acl_test {

// What the latest planner of probes.cpp was given.
inline std::string probe_report;

}  // namespace acl_test

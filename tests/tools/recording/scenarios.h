#pragma once

#include <map>
#include <string>

namespace acl_test {

using Scenarios = std::map<std::string, void (*)()>;

Scenarios model_scenarios();
Scenarios call_scenarios();

}  // namespace acl_test

// Runs a small ACL program, which prints its results. Gives its exit status.
extern "C" int run_scenario(const char* name);

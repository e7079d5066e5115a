#pragma once

// Runs a small ACL program, which prints its results. Gives its exit status.
extern "C" int run_scenario(const char* name);

#pragma once

#include <cstdint>

// A program that links this replaces cudaLaunchKernel with a function that only counts, which
// leaves the library's own work in a launch to be measured.
namespace acl_test {

std::uint64_t null_launches_on_this_thread();

}  // namespace acl_test

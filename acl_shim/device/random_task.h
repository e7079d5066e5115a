#pragma once

#include <string>

namespace acl_shim {

struct RandomTask {};

// One line for a model's debug listing.
std::string describe(const RandomTask& task);

}  // namespace acl_shim

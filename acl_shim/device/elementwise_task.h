#pragma once

#include <string>

namespace acl_shim {

struct ElementwiseTask {};

// One line for a model's debug listing.
std::string describe(const ElementwiseTask& task);

}  // namespace acl_shim

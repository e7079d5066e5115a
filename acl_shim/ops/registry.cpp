#include "acl_shim/ops/registry.h"

#include <algorithm>

namespace acl_shim::ops {

// Each is defined with its family's planners.
namespace registered {
#define ACL_SHIM_OPERATOR(name, ...) extern const Operator name;
#include "generated/exports/operators.def"
#undef ACL_SHIM_OPERATOR
}  // namespace registered

const Operator* find_operator(std::string_view name) {
  static constexpr const Operator* kByName[] = {
#define ACL_SHIM_OPERATOR(name, ...) &registered::name,
#include "generated/exports/operators.def"
#undef ACL_SHIM_OPERATOR
  };
  const auto* found = std::partition_point(std::begin(kByName), std::end(kByName),
                                           [&](const Operator* each) { return each->name < name; });
  return found != std::end(kByName) && (*found)->name == name ? *found : nullptr;
}

}  // namespace acl_shim::ops

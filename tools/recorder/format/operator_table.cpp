#include "tools/recorder/format/operator_table.h"

#include <algorithm>
#include <functional>

namespace aclshim::format {

using enum ParameterKind;
using enum Use;

constexpr Operator kOperators[] = {
#define ACL_SHIM_OPERATOR_ROW(name, header, numeric_class, parameters, arguments, descriptions) \
  {#name, #name "GetWorkspaceSize", header, numeric_class, {ACL_SHIM_UNPACK descriptions}},
#include "generated/tools/operators.def"
#undef ACL_SHIM_OPERATOR_ROW
};

const Operator* find_operator(std::string_view name) {
  const Operator* found = std::ranges::lower_bound(kOperators, name, std::less(), &Operator::name);
  return found != std::end(kOperators) && name == found->name ? found : nullptr;
}

}  // namespace aclshim::format

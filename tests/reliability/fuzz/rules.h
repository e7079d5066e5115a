// How each parameter of each function gets its values.
#pragma once

#include "tests/reliability/fuzz/draft.h"

namespace acl_test::fuzz {

// Empty if no rule covers the parameter.
Maker maker_for(const Function& function, const Parameter& parameter);

}  // namespace acl_test::fuzz

#pragma once

#include "tools/aclshim/compare/common/comparison.h"

namespace aclshim {

// Bad input is no exception: it is in the report, beside whatever had been compared by then.
Report compare(const CompareOptions& options);

}  // namespace aclshim

#pragma once

#include "core/tasks/positional.h"

namespace acl_shim::cpu {

// Runs the commonest work with windows a line at a time, and says whether the task was such. Each
// meets the taps in the order of math::compute(), and so gives its bits.
bool run_by_lines(const PositionalTask& task);

}  // namespace acl_shim::cpu

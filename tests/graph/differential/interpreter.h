// The rules of docs/reference/models.md, applied to one task at a time on the host.
#pragma once

#include <functional>

#include "tests/graph/differential/program.h"

namespace acl_test::differential {

// Returns the value of a Draw, and advances the two cells at `counter`.
using RandomSource = std::function<int64_t(int64_t* counter, int64_t bound)>;

// One execution. Returns whether every built model in it reached its end task.
bool interpret(const Model& model, Memory& memory, const RandomSource& random);

}  // namespace acl_test::differential

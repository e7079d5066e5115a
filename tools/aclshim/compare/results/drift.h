#pragma once

#include <optional>
#include <string>

#include "tools/aclshim/compare/calls/call_facts.h"

// Errors that are small in each element, but add up over a run. Rounding to nearest has neither.
// Each function says what it has found.
namespace aclshim {

// Whether B is larger or smaller than A throughout. Only the 16-bit tolerances have room for that.
std::optional<std::string> find_bias(const ArrayPair& pair, OperatorClass operator_class);

// Whether a call that updates a tensor, as an optimiser does, fails to move it towards `expected`.
std::optional<std::string> find_lost_update(const Side& side, size_t index,
                                            const ArrayFile& expected, Progress& progress);

}  // namespace aclshim

#pragma once

#include <optional>

#include "tools/aclshim/compare/calls/recorded_tensors.h"
#include "tools/aclshim/compare/calls/reference.h"

namespace aclshim {

// Runs calls that are easily mistaken for this one, such as the same with another epsilon. If the
// side's wrong output agrees with one of those, the hint names it.
std::optional<Hint> find_similar_operator(const Side& side, size_t index, Reference& reference,
                                          const Comparison& comparison);

}  // namespace aclshim

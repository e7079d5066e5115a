#pragma once

#include <array>

#include "tools/aclshim/compare/calls/call_facts.h"
#include "tools/aclshim/compare/common/comparison.h"

// What the judges of a call's inputs, results and draws share.
namespace aclshim {

using Sides = std::array<Side, 2>;

// Compares by element, within the tolerance that `producer` has. It adds no hints.
TensorResult compare_elements(const ArrayFile& a, const ArrayFile& b, const std::string& name,
                              const Producer& producer, const Comparison& comparison);
// The same, with the tensor's name and role. Absent or unreadable data is in the result.
TensorResult compare_recorded(const Sides& sides, bool is_input, size_t index,
                              const Producer& producer, const Comparison& comparison);

// Adds hints and charts for a result of those two.
void explain(const ArrayFile& a, const ArrayFile& b, const Producer& producer,
             const Comparison& comparison, TensorResult& result);

// Takes back a difference that is not a fault, or not known to be one.
void withdraw_difference(TensorResult& result, Status status, std::string note);

}  // namespace aclshim

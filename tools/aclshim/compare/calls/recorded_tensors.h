#pragma once

#include <array>

#include "tools/aclshim/compare/calls/call_facts.h"
#include "tools/aclshim/compare/common/comparison.h"

// What the judges of a call's inputs, results and draws share, and what they report of a call.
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

// For outputs that differ, of a call that the CPU device cannot run.
void note_lack_of_reference(const std::string& why, bool inputs_are_identical,
                            TensorResult& result);

// What a reader needs to find a failing call in the program, and to run it by itself. `sides` are
// those that make the call: one, or A and B.
CallContext describe_call(const std::vector<Side>& sides, const Entry& entry);

// The device that a recording was made on, or empty if it does not say.
std::string device_of(const Recording& recording);

}  // namespace aclshim

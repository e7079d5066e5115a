#pragma once

#include <vector>

#include "tools/aclshim/compare/calls/call_facts.h"

namespace aclshim {

// Whether the call is a sort or a top-k that may put equal values in any order.
bool leaves_order_open(const RecordedCall& call);

// Whether the side's own outputs are as right for its input as the `expected` ones are: they pick
// different elements, but of the same values.
bool differs_only_in_ties(const Side& side, const std::vector<ArrayFile>& expected,
                          Progress& progress);

}  // namespace aclshim

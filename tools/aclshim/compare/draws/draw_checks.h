#pragma once

#include <optional>
#include <vector>

#include "tools/aclshim/compare/calls/call_facts.h"
#include "tools/aclshim/compare/draws/randomness.h"
#include "tools/aclshim/compare/measure/distribution.h"

// What each random task and random operator promises of its result, on any device.
namespace aclshim {

struct DrawCheck {
  bool is_known = false;  // It is not for a new operator, or for arguments that make no sense.
  std::optional<ValueRange> range;
  // The most that one element can have of being a given value. 1 if that is not known.
  double chance = 1;
  Flaw flaw;  // the first way in which the result breaks the promise
  // Independent, and uniform on 0 to 1, if it is kept. Rounding may move each by up to `slack`.
  std::vector<double> shares;
  double slack = 0;
};

// `values` are those of the call's only output.
DrawCheck check_draw(const Side& side, Dtype dtype, std::span<const double> values);

}  // namespace aclshim

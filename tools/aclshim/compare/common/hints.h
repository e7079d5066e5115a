#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/aclshim/compare/report/report.h"

namespace aclshim {

// The call that wrote a tensor, or that is given it.
struct Producer {
  std::string name;
  OperatorClass operator_class = OperatorClass::kPlain;
  bool is_copy = false;
  bool is_input = false;
  uint64_t terms = 0;    // about how many go into each of its sums
  double term_size = 0;  // as TolerancePolicy::choose takes it
};

// Known causes that fit the errors of a tensor that fails element by element.
std::vector<Hint> suggest_causes(const TensorResult& tensor,
                                 const std::optional<Producer>& producer);

}  // namespace aclshim

#pragma once

#include <optional>
#include <string>

#include "tools/aclshim/compare/common/comparison.h"

// The steps of judging one tensor, whether it is a file of its own or part of a recording.
namespace aclshim {

// The call that wrote a tensor, or that is given it.
struct Producer {
  std::string name;
  OperatorClass operator_class = OperatorClass::kPlain;
  bool is_copy = false;
  uint64_t terms = 0;    // about how many go into each of its sums
  double term_size = 0;  // as TolerancePolicy::choose takes it
};

// Fills in the type and the shape. If the elements do not correspond, it says why in the result,
// and returns nothing.
std::optional<ArrayPair> pair_up(const ArrayFile& a, const ArrayFile& b, Progress& progress,
                                 TensorResult& result);

void judge_elements(const ArrayPair& pair, const Tolerance& tolerance, TensorResult& result);

// Adds hints and charts, if elements mismatch.
void explain_mismatches(const ArrayPair& pair, const std::optional<Producer>& producer,
                        const CompareOptions& options, TensorResult& result);

}  // namespace aclshim

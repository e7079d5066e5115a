#pragma once

#include "tools/aclshim/compare/calls/call_facts.h"

namespace aclshim {

// What is known of how devices compute an operator.
struct Formula {
  bool is_arithmetic = false;   // It only adds, multiplies and divides its inputs.
  bool is_product = false;      // of matrices, or a convolution
  bool adds_a_product = false;  // It may round the product to its type first.
  bool is_gelu = false;
  // It may add terms that do not show in its sensitivity, such as the 1 of exp(x) - 1.
  bool has_hidden_terms = true;
};

Formula formula_of(const RecordedCall& call);
// Such as Add and Addcmul, in place or not.
bool adds_to_first_input(const RecordedCall& call);

// The size of the terms that a call adds up for an output, or 0 if it is not a sum that can cancel.
// Where terms cancel, their rounding remains, and the size of the result does not show it.
double term_size(const Side& side, size_t index);

}  // namespace aclshim

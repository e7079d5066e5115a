#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/aclshim/compare/common/tensors.h"
#include "tools/aclshim/readers/recording/recording.h"

// What the judges read from a call's line.
namespace aclshim {

// One of the two things compared, at one of its calls.
struct Side {
  const char* label;  // "A" or "B"
  const Recording& recording;
  const RecordedCall& call;

  ArrayFile input(size_t index) const { return recording.open(call.inputs[index]); }
  // With zeros for its padding.
  ArrayFile output(size_t index) const { return recording.open_defined(call.outputs[index]); }
};

// Empty if the member is absent, or is not text.
std::string text_member(const nlohmann::json& object, const char* key);

// An argument that is a number or a flag, or a scalar that holds one.
std::optional<double> number_argument(const RecordedCall& call, const char* name);
// As a report shows it.
std::string argument_text(const RecordedCall& call, const std::string& name);
// The name of a normalisation's epsilon, or null.
const char* epsilon_argument(const RecordedCall& call);

OperatorClass class_named(std::string_view name, double cube_math_type);
OperatorClass class_of(const RecordedCall& call);
bool draws_numbers(const RecordedCall& call);
Producer producer_of(const RecordedCall& call);

// Why devices may leave anything in an output, or null if they may not.
const char* why_unspecified(const RecordedCall& call, const RecordedTensor& output);

// In elements. Empty if the line gives none, as for a copy.
std::vector<int64_t> strides_of(const RecordedCall& call, bool is_input, size_t index);

// Every value, in C order. A complex number gives two.
std::vector<double> values_of(const ArrayFile& array);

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

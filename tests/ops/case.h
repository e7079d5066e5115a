// One call of an operator as plain values, with the results that it should give.
#pragma once

#include <complex>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "tests/support/tensors.h"

namespace acl_test::operators {

// In row-major order. A complex element takes two.
using Values = std::vector<double>;

struct Operand {
  aclDataType type = ACL_FLOAT;
  Shape shape{};
  Values values{};                   // What it holds beforehand; none for a plain output.
  std::optional<Values> expected{};  // Only outputs have this.
  std::optional<Shape> strides{};    // These and the offset override the call's layout.
  int64_t offset = 0;
  int64_t misaligned_bytes = 0;
  std::optional<int64_t> rows_used{};  // Of an output whose size depends on the data.
  int counted_dim = 0;   // The rows lie along it. Unless it is 0, the output is dense.
  bool is_null = false;  // For a member of a list.
};

struct Number {
  aclDataType type;
  std::complex<double> value;
};

using Argument = std::variant<int64_t, double, std::string, Shape, Number, Operand,
                              std::vector<Operand>, std::vector<Number>>;

// A result must be the rounding of a number that is this close to the expected one:
//   8 epsilons of the type that is computed in, times the larger of the result and `scale`,
//   plus the rounding error of `rounded_scale` in the case's type, for steps that are so rounded.
// With no `scale` it must be the rounding of the expected number itself.
struct Tolerance {
  std::optional<double> scale{};
  double rounded_scale = 0;
};

struct Case {
  std::string name;
  aclDataType type;
  // By the parameter's name. The others are 0 or null.
  std::map<std::string, Argument> arguments;
  Tolerance tolerance{};
  // Each of these outputs may be the same memory as that input.
  std::map<std::string, std::string> aliases{};
  int line = 0;  // In its family's file under cases/, which has all the operator's lines.

  Operand& operand(const std::string& parameter) {
    return std::get<Operand>(arguments.at(parameter));
  }
};

inline int64_t count_of(const Shape& shape) {
  int64_t count = 1;
  for (const int64_t extent : shape) {
    count *= extent;
  }
  return count;
}

// The members of lists too.
std::vector<Operand*> operands_of(Case& call);

// Each line under cases/ that is about the operator, in each of the line's types.
const std::vector<Case>& cases_of(const std::string& name);
// Its first line in any type at all.
Case first_case_as(const std::string& name, aclDataType type);

std::string describe(const Case& call);

}  // namespace acl_test::operators

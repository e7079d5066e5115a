// The operators as generated/operators.tsv describes them, each with its two phases.
#pragma once

#include <string>
#include <vector>

#include "acl/acl.h"
#include "tests/reliability/fuzz/functions.h"

namespace acl_test::operators {

struct Parameter {
  std::string type;
  std::string name;
  bool is_optional;
};

struct Operator {
  std::vector<Parameter> parameters;
  std::vector<aclDataType> types;
  const fuzz::Function* plan;
  const fuzz::Function* launch;
  bool shares_planner = false;  // It is an in-place or Foreach form, so fewer trials serve.
};

std::vector<std::string> operator_names();
const Operator& operator_named(const std::string& name);

}  // namespace acl_test::operators

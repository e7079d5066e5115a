// What api/operators.tsv says of an operator, as generated/operators.def lists it.
#pragma once

#include <vector>

// Strips the parentheses from one of the lists in that file.
#define ACL_SHIM_UNPACK(...) __VA_ARGS__

namespace aclshim::format {

enum class Use { kRead, kWritten, kUpdated };

struct Parameter {
  const char* name;
  Use use;
};

struct Operator {
  const char* name;
  const char* numeric_class;
  std::vector<Parameter> parameters;
};

}  // namespace aclshim::format

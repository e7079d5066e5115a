// Every implemented function, from the generated tables, behind one signature.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace acl_test::fuzz {

// Any argument or result. A structure that is passed by value is given by its address.
using Bits = uint64_t;

struct Parameter {
  std::string type;  // As the table spells it, such as "const aclTensor*".
  std::string name;
};

struct Function {
  std::string name;
  std::string returns;
  std::vector<Parameter> parameters;
  Bits (*call)(const Bits* arguments);

  bool returns_code() const {
    return returns == "aclError" || returns == "aclnnStatus" || returns == "int";
  }
};

const std::vector<Function>& implemented_functions();

// `patterns` is a list of the shell's patterns, separated by '|'.
bool matches(std::string_view patterns, const std::string& name);

std::vector<std::string> split(std::string_view text, char separator);

}  // namespace acl_test::fuzz

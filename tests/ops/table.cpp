#include "tests/ops/table.h"

#include <algorithm>
#include <fstream>
#include <map>
#include <stdexcept>

#include "tests/ops/elementwise/reference.h"
#include "tests/ops/source_file.h"

namespace acl_test::operators {
namespace {

std::vector<aclDataType> types_in_set(const std::string& set) {
  static const std::map<std::string, const char*> patterns = {{"halves", "*f16"},
                                                              {"singles", "*f16|f32"},
                                                              {"floats", "*f??"},
                                                              {"weights", "*f??|i8"},
                                                              {"inexact", "*f??|c*"},
                                                              {"integers", "i*|u*"},
                                                              {"bits", "i*|u*|bool"},
                                                              {"quantities", "*f??|i*|u*"},
                                                              {"reals", "[!c]*"},
                                                              {"numbers", "*[0-9]"},
                                                              {"all", "*"}};
  std::vector<aclDataType> types;
  for (const reference::Type& type : reference::kTypes) {
    if (fuzz::matches(patterns.at(set), type.name)) {
      types.push_back(type.id);
    }
  }
  return types;
}

const fuzz::Function* function_named(const std::string& name) {
  for (const fuzz::Function& function : fuzz::implemented_functions()) {
    if (function.name == name) {
      return &function;
    }
  }
  throw std::runtime_error(name + " is not in the generated tables");
}

std::map<std::string, Operator> read_operator_table() {
  enum Column { kName, kHeader, kPlanner, kParameters, kTypeSet, kForm = 10 };
  std::map<std::string, Operator> table;
  std::ifstream file(source_file("generated/operators.tsv"));
  std::string line;
  if (!std::getline(file, line)) {
    throw std::runtime_error("cannot read generated/operators.tsv");
  }
  while (std::getline(file, line)) {
    const auto row = fuzz::split(line, '\t');
    Operator entry{{},
                   types_in_set(row[kTypeSet]),
                   function_named(row[kName] + "GetWorkspaceSize"),
                   function_named(row[kName])};
    entry.shares_planner = row.size() > kForm && fuzz::matches("inplace*|foreach*", row[kForm]);
    for (const std::string& text : fuzz::split(row[kParameters], ',')) {
      const fuzz::Parameter& parameter = entry.plan->parameters[entry.parameters.size()];
      entry.parameters.push_back({parameter.type, parameter.name, text.ends_with('?')});
    }
    table[row[kName]] = entry;
  }
  return table;
}

const std::map<std::string, Operator>& operator_table() {
  static const auto table = read_operator_table();
  return table;
}

}  // namespace

std::vector<std::string> operator_names() {
  std::vector<std::string> names;
  for (const auto& entry : operator_table()) {
    names.push_back(entry.first);
  }
  return names;
}

const Operator& operator_named(const std::string& name) { return operator_table().at(name); }

}  // namespace acl_test::operators

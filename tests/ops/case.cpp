#include "tests/ops/case.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "tests/ops/elementwise/reference.h"
#include "tests/ops/source_file.h"
#include "tests/reliability/fuzz/functions.h"

namespace acl_test::operators {
namespace {

using Json = nlohmann::json;

// "T" is the type of the case, and "part" that of its real part.
aclDataType type_named(const std::string& name, aclDataType of_case = ACL_DT_UNDEFINED) {
  if (name == "part") {
    return of_case == ACL_COMPLEX128 ? ACL_DOUBLE : ACL_FLOAT;
  }
  for (const reference::Type& type : reference::kTypes) {
    if (name == type.name) {
      return type.id;
    }
  }
  return name == "i4" ? ACL_INT4 : of_case;
}

std::string name_of_type(aclDataType id) {
  for (const reference::Type& type : reference::kTypes) {
    if (id == type.id) {
      return type.name;
    }
  }
  return "type " + std::to_string(id);
}

Values read_values(const Json& list) {
  Values values;
  for (const Json& each : list) {
    values.push_back(each.is_string() ? std::stod(each.get<std::string>()) : each.get<double>());
  }
  return values;
}

Operand read_operand(const Json& json, aclDataType type) {
  if (json.is_null()) {
    return {.is_null = true};
  }
  Operand operand{type_named(json.value("type", "T"), type), json["shape"].get<Shape>()};
  if (json.contains("values")) {
    operand.values = read_values(json["values"]);
  }
  if (json.contains("expected")) {
    operand.expected = read_values(json["expected"]);
  }
  if (json.contains("rows_used")) {
    operand.rows_used = json["rows_used"].get<int64_t>();
    operand.counted_dim = json.value("counted_dim", 0);
  }
  return operand;
}

Number read_number(const Json& json) {
  const Values parts = read_values(json["scalar"]);
  return {type_named(json["type"]), {parts[0], parts[1]}};
}

Argument read_argument(const std::string& parameter, const Json& json, aclDataType type) {
  if (parameter == "dtype" || parameter == "probType") {
    return int64_t{type_named(json, type)};
  }
  if (json.contains("shape")) {
    return read_operand(json, type);
  }
  if (json.contains("scalar")) {
    return read_number(json);
  }
  if (json.contains("scalars")) {
    std::vector<Number> numbers;
    for (const Json& member : json["scalars"]) {
      numbers.push_back(read_number(member));
    }
    return numbers;
  }
  if (json.contains("real")) {
    return read_values(json["real"]).front();
  }
  if (json.contains("list")) {
    std::vector<Operand> members;
    for (const Json& member : json["list"]) {
      members.push_back(read_operand(member, type));
    }
    return members;
  }
  switch (json.type()) {
    case Json::value_t::array: return json.get<Shape>();
    case Json::value_t::string: return json.get<std::string>();
    case Json::value_t::number_float: return json.get<double>();
    case Json::value_t::boolean: return int64_t{json.get<bool>()};
    default: return json.get<int64_t>();
  }
}

Case read_case(const Json& json, aclDataType type, int line) {
  Case call{json["operator"], type, {}};
  for (const auto& item : json["arguments"].items()) {
    call.arguments[item.key()] = read_argument(item.key(), item.value(), type);
  }
  if (json.contains("scale")) {
    call.tolerance = {json["scale"].get<double>(), json.value("rounded_scale", 0.0)};
  }
  call.aliases = json.value("alias", call.aliases);
  call.line = line;
  return call;
}

struct CaseFiles {
  CaseFiles() {
    for (const auto& entry : std::filesystem::directory_iterator(source_file("tests/ops/cases"))) {
      if (entry.path().extension() == ".jsonl") {
        read(entry.path());
      }
    }
  }

  void read(const std::filesystem::path& path) {
    std::ifstream file(path);
    int line = 0;
    for (std::string text; std::getline(file, text);) {
      const Json json = Json::parse(text);
      first_lines.try_emplace(json["operator"], json);
      ++line;
      for (const std::string& type : fuzz::split(json["types"].get<std::string>(), ' ')) {
        cases[json["operator"]].push_back(read_case(json, type_named(type), line));
      }
    }
  }

  std::map<std::string, Json> first_lines;
  std::map<std::string, std::vector<Case>> cases;
};

const CaseFiles& case_files() {
  static const CaseFiles files;
  return files;
}

std::string describe_argument(const Argument& argument) {
  if (const auto* operand = std::get_if<Operand>(&argument)) {
    return operand->is_null ? "null"
                            : name_of_type(operand->type) + testing::PrintToString(operand->shape);
  }
  if (const auto* number = std::get_if<Number>(&argument)) {
    return name_of_type(number->type) + testing::PrintToString(number->value);
  }
  if (const auto* members = std::get_if<std::vector<Operand>>(&argument)) {
    std::string text;
    for (const Operand& member : *members) {
      text += describe_argument(member);
    }
    return text;
  }
  if (const auto* numbers = std::get_if<std::vector<Number>>(&argument)) {
    return std::to_string(numbers->size()) + " scalars";
  }
  if (const auto* integers = std::get_if<Shape>(&argument)) {
    return testing::PrintToString(*integers);
  }
  if (const auto* text = std::get_if<std::string>(&argument)) {
    return *text;
  }
  const auto* integer = std::get_if<int64_t>(&argument);
  return integer != nullptr ? std::to_string(*integer) : std::to_string(std::get<double>(argument));
}

}  // namespace

std::vector<Operand*> operands_of(Case& call) {
  std::vector<Operand*> operands;
  for (auto& [parameter, argument] : call.arguments) {
    if (auto* operand = std::get_if<Operand>(&argument)) {
      operands.push_back(operand);
    } else if (auto* members = std::get_if<std::vector<Operand>>(&argument)) {
      for (Operand& member : *members) {
        operands.push_back(&member);
      }
    }
  }
  return operands;
}

const std::vector<Case>& cases_of(const std::string& name) {
  const auto found = case_files().cases.find(name);
  if (found == case_files().cases.end()) {
    throw std::runtime_error(name +
                             " has no cases; add it to tests/ops/reference, and run make_cases.py");
  }
  return found->second;
}

Case first_case_as(const std::string& name, aclDataType type) {
  const int line = cases_of(name).front().line;
  return read_case(case_files().first_lines.at(name), type, line);
}

std::string describe(const Case& call) {
  std::string text = call.name;
  if (call.line > 0) {
    text += " (line " + std::to_string(call.line) + ")";
  }
  for (const auto& [parameter, argument] : call.arguments) {
    text += " " + parameter + "=" + describe_argument(argument);
  }
  return text;
}

}  // namespace acl_test::operators

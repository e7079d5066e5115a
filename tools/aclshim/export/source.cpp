#include "tools/aclshim/export/source.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/calls/call_facts.h"
#include "tools/aclshim/export/literals.h"
#include "tools/recorder/format/constants.h"
#include "tools/recorder/format/operator_table.h"
#include "tools/recorder/format/random_task.h"

namespace aclshim {
namespace {

template <typename Integer>
Integer checked_integer(const format::Json& value) {
  const bool fits = value.is_number_unsigned()
                        ? std::in_range<Integer>(value.get<uint64_t>())
                        : value.is_number_integer() && std::in_range<Integer>(value.get<int64_t>());
  if (!fits) {
    fail("{:.80} is not an integer that its parameter can hold", value.dump());
  }
  return value.get<Integer>();
}

std::string tensor_argument(const std::string& name, const std::string& variable,
                            ExportedOperands& operands) {
  return operands.use(name, variable) ? variable + ".handle" : "nullptr";
}

std::string scalar_argument(const format::Json& value) {
  const format::Scalar scalar = format::scalar_from_json(value);
  return fmt::format("acl.scalar({}, {})", type_enumerator(scalar.type->id),
                     scalar_literal(scalar));
}

std::string list_argument(const char* name, uint64_t length, ExportedOperands& operands) {
  if (length > format::kLongestList) {
    fail("{} has {} tensors; expected at most {}", name, length, format::kLongestList);
  }
  std::vector<std::string> members(length);
  for (uint64_t i = 0; i < length; ++i) {
    members[i] =
        tensor_argument(fmt::format("{}[{}]", name, i), fmt::format("{}_{}", name, i), operands);
  }
  return fmt::format("acl.list({{{}}})", fmt::join(members, ", "));
}

std::string spell_argument(const format::Parameter& parameter, const format::Json& arguments,
                           ExportedOperands& operands) {
  using enum format::ParameterKind;
  const auto [name, kind, use] = parameter;
  if (kind == kTensor && operands.find(name) != nullptr) {
    return tensor_argument(name, name, operands);
  }
  if (!arguments.contains(name)) {
    fail("the recording does not describe its argument {}", name);
  }
  const format::Json& value = arguments[name];
  if (value.is_null() && parameter.is_pointer()) {
    return "nullptr";
  }
  switch (kind) {
    case kTensor: break;
    case kFloatArray: fail("export cannot write an argument of the type that {} has", name);
    case kBoolArray:
      return fmt::format("acl.flags({{{}}})", fmt::join(value.get<std::vector<bool>>(), ", "));
    case kTensorList: return list_argument(name, checked_integer<uint64_t>(value), operands);
    case kScalar: return scalar_argument(value);
    case kScalarList: {
      std::vector<std::string> members;
      for (const format::Json& each : value.get_ref<const format::Json::array_t&>()) {
        members.push_back(scalar_argument(each));
      }
      return fmt::format("acl.scalars({{{}}})", fmt::join(members, ", "));
    }
    case kIntArray: {
      std::vector<int64_t> values;
      for (const format::Json& each : value.get_ref<const format::Json::array_t&>()) {
        values.push_back(checked_integer<int64_t>(each));
      }
      return fmt::format("acl.integers({})", sizes_literal(values));
    }
    case kDataType: return type_enumerator(checked_integer<int32_t>(value));
    case kText: return fmt::format("const_cast<char*>({})", text_literal(value.get<std::string>()));
    case kBool: return value.get<bool>() ? "true" : "false";
    case kInt8: return integer_literal(checked_integer<int8_t>(value));
    case kInt32: return integer_literal(checked_integer<int32_t>(value));
    case kInt64: return integer_literal(checked_integer<int64_t>(value));
    case kUint64: return fmt::format("{}U", checked_integer<uint64_t>(value));
    case kFloat: return real_literal(static_cast<float>(format::real_from_json(value)));
    case kDouble: return real_literal(format::real_from_json(value));
  }
  fail("the recording does not describe the tensor {}", name);
}

// The statements that queue a call, and leave its answer in `status`.
struct Launch {
  std::string name;
  std::string header;
  std::string statements;
};

Launch launch_operator(const RecordedCall& call, const format::Json& arguments,
                       ExportedOperands& operands) {
  // Every name in the program comes from this row, and none from the recording.
  const format::Operator* row = format::find_operator(call.name);
  if (row == nullptr) {
    fail("this version of acl-shim lacks the operator");
  }
  std::string list;
  for (const format::Parameter& parameter : row->parameters) {
    list += fmt::format("      /*{}=*/{},\n", parameter.name,
                        spell_argument(parameter, arguments, operands));
  }
  const char* workspace = call.fields->value("workspace_short", false)
                              ? "/*too little workspace, as recorded:*/ nullptr, 0"
                              : "acl.allocate(workspaceSize), workspaceSize";
  return {row->name, row->header,
          fmt::format(R"(  uint64_t workspaceSize = 0;
  aclOpExecutor* executor = nullptr;
  int status = {0}GetWorkspaceSize(
{1}      &workspaceSize, &executor);
  if (status == 0) {{
    status = {0}({2}, executor, acl.stream);
  }}
)",
                      row->name, list, workspace)};
}

struct DistributionSpelling {
  const char* enumerator;
  const char* member;
};

DistributionSpelling spelling_of(aclrtRandomNumFuncType distribution) {
  switch (distribution) {
    case ACL_RT_RANDOM_NUM_FUNC_TYPE_DROPOUT_BITMASK:
      return {"DROPOUT_BITMASK", "dropoutBitmaskInfo"};
    case ACL_RT_RANDOM_NUM_FUNC_TYPE_UNIFORM_DIS: return {"UNIFORM_DIS", "uniformDisInfo"};
    case ACL_RT_RANDOM_NUM_FUNC_TYPE_NORMAL_DIS: return {"NORMAL_DIS", "normalDisInfo"};
    default: return {"TRUNCATED_NORMAL_DIS", "normalDisInfo"};
  }
}

Launch launch_random_task(const RecordedCall& call, const format::Json& arguments,
                          ExportedOperands& operands) {
  const auto* distribution =
      find_distribution(&format::Distribution::name, arguments.at("distribution"));
  if (distribution == nullptr) {
    fail("this version of acl-shim lacks the distribution");
  }
  if (!operands.use("result", "result")) {
    fail("the recording does not describe its result");
  }
  const bool is_mask = distribution->id == ACL_RT_RANDOM_NUM_FUNC_TYPE_DROPOUT_BITMASK;
  const DistributionSpelling spelling = spelling_of(distribution->id);
  const format::Json generator(call.fields->at("generator"));
  const format::Json in_memory = generator.value("in_memory", format::Json::array());
  const auto is_in_memory = [&](const char* name) {
    return std::find(in_memory.begin(), in_memory.end(), name) != in_memory.end();
  };
  std::string parameters;
  const auto set = [&](const char* name, const std::string& member, const std::string& value) {
    parameters += fmt::format("  {}(task.{}, {});\n",
                              is_in_memory(name) ? "acl.set_in_memory" : "repro::set_immediate",
                              member, value);
  };
  aclDataType type = ACL_DT_UNDEFINED;
  for (size_t i = 0; i < 2 && distribution->parameters.at(i) != nullptr; ++i) {
    const char* name = distribution->parameters.at(i);
    const format::Scalar value = format::scalar_from_json(arguments.at(name));
    if (value.type->bits > 64) {
      fail("{} is too wide for a random task", name);
    }
    type = value.type->id;
    set(name,
        fmt::format("randomNumFuncParaInfo.paramInfo.{}.{}", spelling.member,
                    is_mask ? "dropoutRation" : name),
        scalar_literal(value));
  }
  std::array<uint8_t, format::kCounterBytes> counter{};
  format::bytes_from_hex(generator.at("counter"), as_writable_bytes(std::span(counter)));
  // A count that was in device memory may exceed what its allocation had room for.
  const auto room = static_cast<uint64_t>(operands.find("result")->element_count());
  const uint64_t count =
      std::min(checked_integer<uint64_t>(arguments.at("count")), room * (is_mask ? 8 : 1));
  set("count", "randomNum", fmt::format("uint64_t{{{}U}}", count));
  set("seed", "randomSeed",
      fmt::format("uint64_t{{{}U}}", checked_integer<uint64_t>(generator.at("seed"))));
  return {"aclrtRandomNumAsync", "acl/acl.h",
          fmt::format(R"(  aclrtRandomNumTaskInfo task{{}};
  task.dataType = {};
  task.randomNumFuncParaInfo.funcType = ACL_RT_RANDOM_NUM_FUNC_TYPE_{};
{}  task.randomCounterAddr = acl.upload({{{}}});
  task.randomResultAddr = result.data;
  int status = aclrtRandomNumAsync(&task, acl.stream, nullptr);
)",
                      type_enumerator(type), spelling.enumerator, parameters,
                      fmt::join(counter, ", "))};
}

std::string judgement(const RecordedCall& call, const ExportedOperands& operands) {
  if (call.status != 0 || call.failure != 0) {
    return fmt::format(
        "  // In the recording, {}.\n  return repro::status_is({}, status) ? 0 : 1;\n",
        call.status != 0 ? "the call was refused, so there is no data" : "it failed on the device",
        checked_integer<int32_t>(call.status != 0 ? call.status : call.failure));
  }
  return fmt::format(R"(  if (!repro::status_is(0, status)) {{
    return 1;
  }}
  bool agrees = true;
{}{}  return agrees ? 0 : 1;
)",
                     operands.checks(),
                     draws_numbers(call) ? R"(  if (!agrees) {
    std::puts("This call draws random numbers. Another kind of device may rightly draw others.");
  }
)"
                                         : "");
}

}  // namespace

ExportedSource write_source(const Recording& recording, const RecordedCall& call) {
  ExportedOperands operands(recording, call);
  const format::Json arguments(call.fields->at("arguments"));
  const Launch launch = call.kind == CallKind::kRandom
                            ? launch_random_task(call, arguments, operands)
                            : launch_operator(call, arguments, operands);
  operands.require_all_used();
  return {fmt::format(R"(// Call {} of a recording: {}. README.md says how to build and run it.
#include "{}"
#include "support.h"

int main(int argc, char** argv) {{
  repro::Session acl(__FILE__, argc, argv);
{}
{}  if (status == 0) {{
    status = aclrtSynchronizeStream(acl.stream);
  }}

{}}}
)",
                      call.number, launch.name, launch.header, operands.set_up(), launch.statements,
                      judgement(call, operands)),
          operands.files()};
}

}  // namespace aclshim

#include "tests/reliability/fuzz/functions.h"

#include <fnmatch.h>

#include <algorithm>
#include <cstring>
#include <type_traits>
#include <utility>

#include "acl/acl.h"
#include "acl/acl_op_compiler.h"
#include "acl/acl_prof.h"
#include "acl/acl_rt_allocator.h"
#include "acl/ops/acl_cblas.h"
#include "acl/ops/acl_dvpp.h"
#include "aclnn/aclnn_base.h"
#include "aclnnop/aclnn_fused_infer_attention_score_v3.h"
#include "aclnnop/aclnn_fused_infer_attention_score_v4.h"
#include "aclnnop/aclnn_trans_matmul_weight.h"
#include "aclshim/aclshim.h"

// Each operator has a header of its own, and the table spares this file a list of them.
// NOLINTBEGIN(bugprone-macro-parentheses): the lists arrive with their own parentheses.
#define LAUNCH_PARAMETERS \
  (void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream)
#define ACL_SHIM_OPERATOR(name, parameters, arguments)      \
  extern "C" aclnnStatus name##GetWorkspaceSize parameters; \
  extern "C" aclnnStatus name LAUNCH_PARAMETERS;
#include "generated/exports/operators.def"
#undef ACL_SHIM_OPERATOR
// NOLINTEND(bugprone-macro-parentheses)

namespace acl_test::fuzz {
namespace {

template <typename T>
T from_bits(Bits bits) {
  if constexpr (std::is_class_v<T>) {
    return *reinterpret_cast<const T*>(bits);
  } else if constexpr (std::is_pointer_v<T>) {
    return reinterpret_cast<T>(bits);
  } else if constexpr (std::is_floating_point_v<T>) {
    T value = 0;
    std::memcpy(&value, &bits, sizeof value);
    return value;
  } else {
    return static_cast<T>(bits);
  }
}

template <typename Result, typename... Arguments>
Bits call_with(Result (*function)(Arguments...), const Bits* arguments) {
  const auto call = [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
    return function(from_bits<Arguments>(arguments[kIndex])...);
  };
  Bits bits = 0;
  if constexpr (std::is_void_v<Result>) {
    call(std::index_sequence_for<Arguments...>());
  } else {
    const Result result = call(std::index_sequence_for<Arguments...>());
    std::memcpy(&bits, &result, sizeof(Result));  // NOLINT(bugprone-sizeof-expression)
  }
  return bits;
}

template <auto kFunction>
Bits call(const Bits* arguments) {
  return call_with(kFunction, arguments);
}

// From the text of a parameter list, which keeps the typedefs that the compiler would drop.
std::vector<Parameter> parse_parameters(std::string_view list) {
  std::vector<Parameter> parameters;
  for (std::string text : split(list.substr(1, list.size() - 2), ',')) {
    text.erase(0, text.find_first_not_of(' '));
    const size_t brackets = std::min(text.find('['), text.size());
    const size_t space = text.rfind(' ', brackets);
    if (space != std::string::npos) {
      parameters.push_back({text.substr(0, space) + (brackets < text.size() ? "[]" : ""),
                            text.substr(space + 1, brackets - space - 1)});
    }
  }
  return parameters;
}

struct Row {
  const char* name;
  const char* returns;
  const char* parameters;
  Bits (*call)(const Bits* arguments);
};

#define TEXT_OF(list) #list
#define ACL_SHIM_FUNCTION(returns, name, parameters, arguments) \
  {#name, #returns, TEXT_OF(parameters), call<name>},
#define ACL_SHIM_UNSUPPORTED(...)
#define ACL_SHIM_OPERATOR(name, parameters, arguments)                   \
  ACL_SHIM_FUNCTION(aclnnStatus, name##GetWorkspaceSize, parameters, ()) \
  ACL_SHIM_FUNCTION(aclnnStatus, name, LAUNCH_PARAMETERS, ())

constexpr Row kRows[] = {
#include "generated/exports/arguments.def"
#include "generated/exports/cblas.def"
#include "generated/exports/compiler.def"
#include "generated/exports/dvpp.def"
#include "generated/exports/operators.def"
#include "generated/exports/runtime.def"
};

}  // namespace

const std::vector<Function>& implemented_functions() {
  static const auto functions = [] {
    std::vector<Function> all;
    for (const Row& row : kRows) {
      all.push_back({row.name, row.returns, parse_parameters(row.parameters), row.call});
    }
    return all;
  }();
  return functions;
}

bool matches(std::string_view patterns, const std::string& name) {
  const auto list = split(patterns, '|');
  return std::any_of(list.begin(), list.end(), [&](const std::string& pattern) {
    return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
  });
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(text.find(separator, start), text.size());
    parts.emplace_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

}  // namespace acl_test::fuzz

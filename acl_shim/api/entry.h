#pragma once

#include <exception>
#include <type_traits>

#include "acl_shim/api/failure.h"
#include "acl_shim/api/trace.h"
#include "acl_shim/base/fork.h"

namespace acl_shim {

// The C edge of one function: calls its body, turns an exception into a code and a message, and
// traces. A function that returns no code gives null or 0 when it fails.
template <typename CResult, typename Body>
struct Entry {
  const char* function;
  const char* parameter_names;
  Body body;

  template <typename... Arguments>
  CResult operator()(Arguments... arguments) const {
    constexpr bool kReturnsCode = std::is_same_v<CResult, aclError>;
    constexpr bool kReturnsNothing = std::is_void_v<CResult>;
    std::conditional_t<kReturnsNothing, aclError, CResult> result{};
    bool succeeded = true;
    try {
      // The rest only convert values, or read text and descriptors.
      if constexpr (kReturnsCode ||
                    (std::is_pointer_v<CResult> && !std::is_same_v<CResult, const char*>)) {
        require_not_forked();
      }
      if constexpr (std::is_void_v<decltype(body(arguments...))>) {
        body(arguments...);
      } else {
        result = body(arguments...);
      }
    } catch (const std::exception&) {
      succeeded = false;
      [[maybe_unused]] const aclError code = record_failure(function);
      if constexpr (kReturnsCode) {
        result = code;
      }
    }
    if (trace::output() != nullptr) [[unlikely]] {
      trace::write_call(function, parameter_names, {trace::argument_of(arguments, succeeded)...},
                        kReturnsNothing ? std::nullopt : std::optional(trace::value_of(result)),
                        succeeded ? nullptr : latest_failure());
    }
    return static_cast<CResult>(result);
  }
};

template <typename CResult, typename Body>
Entry<CResult, Body> entry(const char* function, const char* parameter_names, Body body) {
  return {function, parameter_names, body};
}

}  // namespace acl_shim

// The core's exports for everything but the operators.

#include "acl_shim/api/core_symbols.h"
#include "acl_shim/api/entry.h"
#include "acl_shim/api/functions.h"

namespace {

// One type for every refusal keeps the number of instances of Entry down.
struct Refusal {
  const char* function;
  std::atomic<bool>& reported;

  template <typename... Arguments>
  void operator()(Arguments... /*arguments*/) const {
    acl_shim::refuse_unsupported(function, reported);
  }
};

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the lists arrive with their own parentheses.
#define ACL_SHIM_FUNCTION(returns, name, parameters, arguments)                        \
  ACL_SHIM_EXPORT returns ACL_SHIM_CORE(name) parameters {                             \
    return acl_shim::entry<returns>(#name, #arguments, acl_shim::api::name) arguments; \
  }
#define ACL_SHIM_UNSUPPORTED(returns, name, parameters, arguments)                          \
  ACL_SHIM_EXPORT returns ACL_SHIM_CORE(name) parameters {                                  \
    static std::atomic<bool> reported = false;                                              \
    return acl_shim::entry<returns>(#name, #arguments, Refusal{#name, reported}) arguments; \
  }
// NOLINTEND(bugprone-macro-parentheses)

#include "generated/exports/arguments.def"
#include "generated/exports/cblas.def"
#include "generated/exports/compiler.def"
#include "generated/exports/dvpp.def"
#include "generated/exports/runtime.def"

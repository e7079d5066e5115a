// How a wrapper is written.
#pragma once

#include "generated/tools/signatures.h"
#include "tools/recorder/state/process.h"
#include "tools/recorder/state/symbols.h"

namespace aclshim::recorder {

// Makes the call, then calls observer(Process&, status).
template <typename Forward, typename Observer>
auto forward_and_observe(Forward forward, Observer observer) {
  const Entry entry;
  const auto status = forward();
  entry.observe([&](Process& process) { observer(process, status); });
  return status;
}

// Makes the call, then shows the observer its effect if it succeeded.
template <typename Forward, typename Observer>
auto forward_then(Forward forward, Observer observer) {
  return forward_and_observe(forward, [&](Process& process, auto status) {
    if (status == ACL_SUCCESS) {
      observer(process);
    }
  });
}

// The same, for an observer that takes the process and then the call's own arguments.
template <auto kObserver, typename Function, typename... Arguments>
auto forward_to(Real<Function> real, Arguments... arguments) {
  return forward_then([&] { return real(arguments...); },
                      [&](Process& process) { kObserver(process, arguments...); });
}

// For a handle in a table of OfflineState. It is forgotten first: once it is destroyed, another
// thread may be given its address.
template <auto kTable, typename Function, typename Handle>
auto forward_forgetting(Real<Function> real, Handle handle) {
  const Entry entry;
  entry.observe([&](Process& process) { (process.offline.*kTable).erase(handle); });
  return real(handle);
}

// Defines a function of api/functions.tsv, which returns forward(the real function, arguments...).
#define ACL_SHIM_WRAP(name, forward) ACL_SHIM_WRAP_AS(name, forward, ACL_SHIM_SIGNATURE_##name)
// For a function that acl-shim lacks. Its signature is: result, (parameters), (real, their names).
#define ACL_SHIM_WRAP_AS(name, forward, ...) ACL_SHIM_WRAPPER(name, forward, __VA_ARGS__)
#define ACL_SHIM_WRAPPER(name, forward, result, parameters, arguments) \
  ACL_SHIM_INTERPOSE result name parameters {                          \
    const auto real = ACL_SHIM_REAL(name);                             \
    return forward arguments;                                          \
  }

// Wraps a function. The body that follows runs if the call succeeds, and can use `process`.
#define ACL_SHIM_AFTER(name, ...)                          \
  static void after_##name(Process& process, __VA_ARGS__); \
  ACL_SHIM_WRAP(name, forward_to<after_##name>)            \
  static void after_##name(Process& process, __VA_ARGS__)

}  // namespace aclshim::recorder

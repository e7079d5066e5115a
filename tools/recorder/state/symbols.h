// Finds the functions that the recorder stands in front of.
#pragma once

#include <type_traits>

#include "acl/acl.h"
#include "aclnn/aclnn_base.h"

#define ACL_SHIM_INTERPOSE extern "C" __attribute__((visibility("default")))

// ACL_SHIM_REAL(aclrtMemcpy)(...) calls the function that the program would have reached.
#define ACL_SHIM_REAL(name) (::aclshim::recorder::Real<decltype(name)>{#name})

namespace aclshim::recorder {

using Dlsym = void*(void* handle, const char* name);

// The C library's dlsym. Sanitizers reach this before they have started.
Dlsym* libc_dlsym();

// The start of the library or program that holds the address, or null.
const void* object_at(const void* address);
// Looks in the library that holds the address and in those it needs, and keeps it loaded.
void* find_from(const void* address, const char* name);
// The recorder's own function of that name, or null.
void* find_wrapper(const char* name);
// Where a wrapper forwards to. That is `candidate` only if the program has not linked another.
void* find_real(const char* name, void* candidate = nullptr);

void report_no_real_function(const char* name);

template <typename Function>
struct Real;

template <typename Result, typename... Parameters>
struct Real<Result(Parameters...)> {
  const char* name;

  bool exists() const { return find_real(name) != nullptr; }

  Result operator()(Parameters... arguments) const {
    if (void* function = find_real(name)) {
      return reinterpret_cast<Result (*)(Parameters...)>(function)(arguments...);
    }
    report_no_real_function(name);
    if constexpr (std::is_pointer_v<Result> || std::is_enum_v<Result> ||
                  std::is_unsigned_v<Result>) {
      return {};
    } else if constexpr (!std::is_void_v<Result>) {
      return ACL_ERROR_RT_FEATURE_NOT_SUPPORT;
    }
  }
};

}  // namespace aclshim::recorder

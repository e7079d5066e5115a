#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <type_traits>

#include "acl/acl_rt.h"
#include "acl/detail/nn_types.h"
#include "acl_shim/base/handle_table.h"

// ACL_SHIM_TRACE: one line for each call, with its arguments and its result.
namespace acl_shim::trace {

// Null when tracing is off. If the file cannot be opened, the first fails and the second gives
// stderr.
std::FILE* open_wanted_output();
std::FILE* open_output();

inline std::FILE* output() {
  static std::FILE* const file = open_output();
  return file;
}

// An argument or a result, reduced to a few kinds so that one function can print them all.
struct Value {
  enum class Kind { kSigned, kUnsigned, kReal, kAddress, kText, kDescriptor, kCondTask };

  Kind kind;
  union {
    std::int64_t signed_value;
    std::uint64_t unsigned_value;
    double real;
    const void* address;
  };
};

template <typename T, typename... Pointees>
inline constexpr bool kPointsTo =
    ((std::is_same_v<T, Pointees*> || std::is_same_v<T, const Pointees*>) || ...);

template <typename T>
Value value_of(const T& argument) {
  Value value{};
  if constexpr (kPointsTo<T, char>) {
    value.kind = Value::Kind::kText;
    value.address = argument;
  } else if constexpr (kPointsTo<T, aclTensor, aclScalar, aclIntArray, aclFloatArray, aclBoolArray,
                                 aclTensorList, aclScalarList, aclTensorDesc>) {
    value.kind = Value::Kind::kDescriptor;
    value.address = argument;
  } else if constexpr (std::is_pointer_v<T>) {
    value.kind = Value::Kind::kAddress;
    value.address = reinterpret_cast<const void*>(argument);
  } else if constexpr (std::is_floating_point_v<T>) {
    value.kind = Value::Kind::kReal;
    value.real = argument;
  } else if constexpr (std::is_unsigned_v<T>) {
    value.kind = Value::Kind::kUnsigned;
    value.unsigned_value = argument;
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    value.kind = Value::Kind::kSigned;
    value.signed_value = +argument;
  } else {
    value.kind =
        std::is_same_v<T, aclmdlRICondTaskParams> ? Value::Kind::kCondTask : Value::Kind::kAddress;
    value.address = &argument;
  }
  return value;
}

struct Argument {
  Value value;
  std::optional<Value> written;  // What a successful call stored through it.
};

// An operand of aclblas has the type of a result, but lies on the device, or is never used.
bool is_in_host_memory(const void* address);

template <typename T>
Argument argument_of(const T& argument, bool succeeded) {
  using Pointee = std::remove_pointer_t<T>;
  if constexpr (kPointsTo<T, char>) {
    // A refused call may not have needed the text, so it may not be readable.
    return {succeeded ? value_of(argument) : value_of<const void*>(argument), {}};
  } else if constexpr (std::is_pointer_v<T> && std::is_scalar_v<Pointee> &&
                       !std::is_const_v<Pointee> && !std::is_same_v<T, const char**>) {
    if (succeeded && argument != nullptr && is_in_host_memory(argument)) {
      return {value_of(argument), value_of(*argument)};
    }
  }
  return {value_of(argument), {}};
}

// A describer gives what a handle holds, or nothing if that is not one of its own. Each library's
// folder adds its describers while the core loads.
void add_describer(std::function<std::string(const void* handle)> describer);

template <typename T, typename Text>
void describe(HandleTable<T>& table, Text text) {
  add_describer([&table, text](const void* handle) {
    const auto entry = table.lock_if_live(handle);
    return entry ? text(**entry) : std::string();
  });
}

// `names` is the list of parameter names, as "(a, b)". `error` is null after a success.
void write_call(const char* function, const char* names, std::initializer_list<Argument> arguments,
                std::optional<Value> result, const char* error);

}  // namespace acl_shim::trace

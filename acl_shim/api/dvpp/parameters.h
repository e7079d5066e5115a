#pragma once

#include <cstddef>
#include <cstring>

#include "acl_shim/base/error.h"

// For the calls that set or get one field of a channel through untyped memory.
namespace acl_shim::api {

template <typename T>
T read_parameter(std::size_t length, const void* param) {
  if (length != sizeof(T)) {
    fail(ACL_ERROR_INVALID_PARAM, "length is ", length, "; this parameter has ", sizeof(T),
         " bytes");
  }
  T value;
  std::memcpy(&value, not_null(param, "param"), sizeof(T));
  return value;
}

template <typename T>
void write_parameter(T value, std::size_t length, std::size_t* paramRetSize, void* param) {
  not_null(paramRetSize, "paramRetSize");
  if (length < sizeof(T)) {
    fail(ACL_ERROR_INVALID_PARAM, "length is ", length, "; this parameter has ", sizeof(T),
         " bytes");
  }
  std::memcpy(not_null(param, "param"), &value, sizeof(T));
  *paramRetSize = sizeof(T);
}

}  // namespace acl_shim::api

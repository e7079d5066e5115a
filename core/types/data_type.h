#pragma once

#include <cstddef>
#include <string>

#include "acl/acl_base.h"

namespace acl_shim {

// Bytes per element: 0 for strings, types narrower than a byte and unknown values.
constexpr std::size_t element_size(aclDataType type) {
  switch (type) {
    case ACL_BOOL:
    case ACL_INT8:
    case ACL_UINT8:
    case ACL_HIFLOAT8:
    case ACL_FLOAT8_E5M2:
    case ACL_FLOAT8_E4M3FN:
    case ACL_FLOAT8_E8M0: return 1;
    case ACL_FLOAT16:
    case ACL_BF16:
    case ACL_INT16:
    case ACL_UINT16: return 2;
    case ACL_FLOAT:
    case ACL_INT32:
    case ACL_UINT32:
    case ACL_COMPLEX32: return 4;
    case ACL_DOUBLE:
    case ACL_INT64:
    case ACL_UINT64:
    case ACL_COMPLEX64: return 8;
    case ACL_COMPLEX128: return 16;
    default: return 0;
  }
}

// The type that stands for all those of a width: the unsigned integer, or COMPLEX128.
constexpr aclDataType word_type(std::size_t size) {
  switch (size) {
    case 1: return ACL_UINT8;
    case 2: return ACL_UINT16;
    case 4: return ACL_UINT32;
    case 8: return ACL_UINT64;
    default: return ACL_COMPLEX128;
  }
}

// The enumerator's name, or the number of an unknown one.
std::string type_name(aclDataType type);

}  // namespace acl_shim

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "acl/acl_base.h"

namespace acl_shim::ops {

inline constexpr int kMaxRank = 8;

// A tensor argument, as a planner sees it. The C edge has checked that the rank is in range, that
// no dimension is negative, and that neither the element count nor the bytes spanned overflow
// int64_t. Before the launch it checks that those bytes are aligned device memory.
struct Tensor {
  const char* name = "";  // The parameter's name, for messages.
  aclDataType type = ACL_DT_UNDEFINED;
  aclFormat format = ACL_FORMAT_ND;
  int rank = 0;
  std::int64_t element_count = 1;
  std::array<std::int64_t, kMaxRank> shape{};
  std::array<std::int64_t, kMaxRank> strides{};  // In elements; may be zero or negative.
  std::byte* data = nullptr;                     // Element (0, ..., 0): the offset is applied.
  // The view touches only [data + span_begin, data + span_end); both are 0 if it is empty.
  std::int64_t span_begin = 0;
  std::int64_t span_end = 0;
};

// A scalar argument: the caller's bytes, in the caller's type.
struct Scalar {
  const char* name = "";
  aclDataType type = ACL_DT_UNDEFINED;
  alignas(8) std::array<std::byte, 16> bytes{};
};

}  // namespace acl_shim::ops

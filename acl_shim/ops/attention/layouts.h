// Between the layouts that `inputLayout` names, and [batch, heads, tokens, size].
#pragma once

#include <cstdint>
#include <string_view>

#include "acl_shim/ops/views.h"

namespace acl_shim::ops::attention {

enum HeadDim : int { kBatch, kHead, kToken, kWithin };

inline constexpr std::string_view kPacked = "TND";
inline constexpr std::int64_t kMaxHeadSize = 1024;

// Refuses a tensor that has not that many heads.
Tensor as_heads(const Tensor& tensor, std::string_view layout, std::int64_t heads);
Dims in_layout(const Dims& shape, std::string_view layout);

void check_mask_type(const Tensor& mask);

}  // namespace acl_shim::ops::attention

// Calls on random rows, with results from the definitions, in double precision.
#pragma once

#include "tests/ops/case.h"

namespace acl_test::operators {

Case softmax_case(aclDataType type, int64_t rows, int64_t length);
Case rms_norm_case(aclDataType type, int64_t rows, int64_t length);
Case add_rms_norm_case(aclDataType type, int64_t rows, int64_t length);
Case layer_norm_case(aclDataType type, int64_t rows, int64_t length);
// With no weight, bias or statistics.
Case plain_layer_norm_case(aclDataType type, int64_t rows, int64_t length);
Case softmax_backward_case(aclDataType type, int64_t rows, int64_t length);
Case layer_norm_backward_case(aclDataType type, int64_t rows, int64_t length);
// `shape` is [N, C, HxW].
Case group_norm_case(aclDataType type, const Shape& shape, int64_t groups);
// Sums [outer, length, inner] along its middle.
Case sum_case(aclDataType type, const Shape& shape);

}  // namespace acl_test::operators

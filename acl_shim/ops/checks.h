// The refusals that planners share. Each names the argument, its value and what is accepted.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>

#include "acl_shim/base/error.h"
#include "acl_shim/ops/views.h"
#include "aclnn/aclnn_base.h"

namespace acl_shim::ops {

template <typename... Parts>
[[noreturn]] void refuse(const Parts&... parts) {
  fail(ACLNN_ERR_PARAM_INVALID, parts...);
}

constexpr std::uint32_t type_bits(auto... types) { return ((1U << types) | ...); }

// The sets that docs/reference/coverage.md names.
enum class Types : std::uint32_t {
  kHalves = type_bits(ACL_FLOAT16, ACL_BF16),
  kFloats = kHalves | type_bits(ACL_FLOAT, ACL_DOUBLE),
  kInexact = kFloats | type_bits(ACL_COMPLEX64, ACL_COMPLEX128),
  kIndices = type_bits(ACL_INT32, ACL_INT64),
  kIntegers =
      kIndices | type_bits(ACL_INT8, ACL_INT16, ACL_UINT8, ACL_UINT16, ACL_UINT32, ACL_UINT64),
  kBits = kIntegers | type_bits(ACL_BOOL),
  kQuantities = kIntegers | kFloats,
  kReals = kBits | kFloats,
  kNumbers = kIntegers | kInexact,
  kAll = kBits | kInexact
};

inline bool is_in(Types set, aclDataType type) {
  return static_cast<unsigned>(type) < 32 &&
         (static_cast<std::uint32_t>(set) & type_bits(type)) != 0;
}

[[noreturn]] void refuse_type(const char* name, aclDataType type, Types accepted);
inline void check_type(const char* name, aclDataType type, Types accepted) {
  if (!is_in(accepted, type)) {
    refuse_type(name, type, accepted);
  }
}
inline void check_type(const Tensor& tensor, Types accepted) {
  check_type(tensor.name, tensor.type, accepted);
}
// `source` says where the expected type comes from.
void check_type(const Tensor& tensor, aclDataType expected, const char* source);

// Of a matrix that aclnnTransMatmulWeight is given.
void check_weight_type(const char* name, aclDataType type);
void check_cube_math_type(std::int8_t value);
// For optional arguments that select a mode which is not provided. Empty ones count as null.
void refuse_mode(std::initializer_list<const Tensor*> arguments, const char* mode);

std::string text_of(const Dims& values);

void check_rank(const Tensor& tensor, int least, int most);
void check_shape(const Tensor& tensor, const Dims& expected, const char* why = "");
// `shape`, or [1] if that is 0-D and `out` has shape [1], as ggml has no 0-D tensors.
Dims allowing_shape_1(const Dims& shape, const Tensor& out);
// For operators that take the channels to be dimension 1, or to come before the image.
void check_channels_first(const Tensor& tensor);
// The tensor broadcasts to `shape`.
void check_broadcasts(const Tensor& tensor, const Dims& shape);
// The shape that the first `rank` dimensions of each broadcast to.
Dims broadcast_shape(const Tensor& a, int a_rank, const Tensor& b, int b_rank);

void check_range(const char* name, std::int64_t value, std::int64_t least,
                 std::int64_t most = INT64_MAX);
// Counts a negative dimension from the end. A 0-D tensor takes 0 and -1.
int wrap_dim(const char* name, std::int64_t dim, int rank);
// The same for several, of which none may repeat.
Dims wrap_dims(IntArray dims, int rank);

// An output must have an address for each element, and lie apart from the other operands. One of
// `reusable` may also be the output itself, element for element. Null operands are skipped.
void check_overlap(const Tensor& out, std::span<const Tensor* const> others,
                   std::span<const Tensor* const> reusable);
inline void check_overlap(const Tensor& out, std::initializer_list<const Tensor*> others,
                          std::initializer_list<const Tensor*> reusable = {}) {
  check_overlap(out, std::span(others), std::span(reusable));
}
// Each output lies apart from the others, and from every input but the one in its own place.
bool lists_lie_apart(TensorList outputs, TensorList inputs = {});
void check_lists_apart(TensorList outputs, TensorList inputs = {});

}  // namespace acl_shim::ops

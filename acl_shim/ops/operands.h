#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "acl/acl_base.h"
#include "acl_shim/runtime/memory/access.h"
#include "core/types/data_type.h"

namespace acl_shim::ops {

inline constexpr int kMaxRank = 8;

// 0 for strings, for unknown values, and for the 6-bit types, whose packing no source gives.
constexpr int element_bits(aclDataType type) {
  switch (type) {
    case ACL_UINT1: return 1;
    case ACL_INT4:
    case ACL_FLOAT4_E2M1:
    case ACL_FLOAT4_E1M2: return 4;
    default: return 8 * static_cast<int>(element_size(type));
  }
}

enum class TypeKind : std::uint8_t { kBool, kInteger, kFloat, kComplex };

constexpr TypeKind kind_of(aclDataType type) {
  switch (type) {
    case ACL_FLOAT16:
    case ACL_BF16:
    case ACL_FLOAT:
    case ACL_DOUBLE: return TypeKind::kFloat;
    case ACL_COMPLEX64:
    case ACL_COMPLEX128: return TypeKind::kComplex;
    default: return type == ACL_BOOL ? TypeKind::kBool : TypeKind::kInteger;
  }
}

inline bool is_integer(aclDataType type) { return kind_of(type) == TypeKind::kInteger; }
inline bool is_half(aclDataType type) { return type == ACL_FLOAT16 || type == ACL_BF16; }
// That of a complex type's parts, and any other type itself.
inline aclDataType real_type(aclDataType type) {
  return type == ACL_COMPLEX64 ? ACL_FLOAT : type == ACL_COMPLEX128 ? ACL_DOUBLE : type;
}

// A view of a tensor. describe_layout() has checked that the rank is in range, that no dimension is
// negative, and that neither the element count nor the bytes spanned overflow int64_t. The launch
// checks that those bytes are aligned device memory.
struct Tensor {
  const char* name = "";  // The parameter's name, for messages.
  int id = -1;            // Among the tensors of its call. A view has that of its tensor.
  Access access = Access::kReadWrite;
  // An output may leave these to its planner. It counts as empty until it has a shape.
  bool lacks_type = false;
  bool lacks_shape = false;
  bool may_be_misaligned = false;  // Others must be aligned to their elements.
  bool is_scalar = false;          // It is 0-D, and stands for an aclScalar.
  aclDataType type = ACL_DT_UNDEFINED;
  aclFormat format = ACL_FORMAT_ND;
  int tiled_rank = 0;  // That of its storage, if it is described as tiled.
  // If that storage is the FRACTAL_NZ tiles of these matrices, or of their transposes.
  int tile_width = 0;
  bool has_transposed_tiles = false;
  std::int64_t tile_bytes_read = 0;  // Set by a planner that reads them.
  int rank = 0;
  std::int64_t element_count = 1;
  std::array<std::int64_t, kMaxRank> shape{};
  std::array<std::int64_t, kMaxRank> strides{};  // In elements; may be zero or negative.
  // Element (0, ..., 0). Null until the tensor has an address, which may be after phase one.
  std::byte* data = nullptr;
  bool has_address = false;      // A view of a tensor that has none may have any `data`.
  std::int64_t data_offset = 0;  // In bytes, from the tensor's address to `data`.
  int first_bit = 0;             // Where in that byte an element narrower than a byte starts.
  // The view touches only [data + span_begin, data + span_end); both are 0 if it is empty.
  std::int64_t span_begin = 0;
  std::int64_t span_end = 0;

  // As integers, because addresses are not checked until the launch.
  std::uintptr_t begin() const { return reinterpret_cast<std::uintptr_t>(data) + span_begin; }
  std::uintptr_t end() const { return reinterpret_cast<std::uintptr_t>(data) + span_end; }

  void set_address(void* address) {
    has_address = address != nullptr;
    const std::uintptr_t first = reinterpret_cast<std::uintptr_t>(address) + data_offset;
    data = has_address ? reinterpret_cast<std::byte*>(first) : nullptr;
  }
};

// Fills in the layout of a tensor that has its type. Null strides mean dense ones, and `offset`
// counts elements. Gives what is wrong with it, if anything, as a phrase such as "has shape ...".
std::string describe_layout(Tensor& view, std::span<const std::int64_t> shape,
                            const std::int64_t* strides, std::int64_t offset);

// A scalar argument: the caller's bytes, in the caller's type.
struct Scalar {
  const char* name = "";
  aclDataType type = ACL_DT_UNDEFINED;
  alignas(8) std::array<std::byte, 16> bytes{};
};

// An array or a list. Like every argument, it lives only as long as the planner's call.
template <typename T>
struct Sequence : std::span<const T> {
  const char* name = "";
};

using IntArray = Sequence<std::int64_t>;
using FloatArray = Sequence<float>;
using BoolArray = Sequence<std::uint8_t>;  // Each is 0 or 1.
using TensorList = Sequence<Tensor>;       // The members have names such as "tensors[2]".
using ScalarList = Sequence<Scalar>;

struct Text : std::string_view {
  const char* name = "";
};

}  // namespace acl_shim::ops

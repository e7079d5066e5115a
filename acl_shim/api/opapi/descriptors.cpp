#include "acl_shim/api/opapi/descriptors.h"

#include <algorithm>
#include <cstring>

#include "acl_shim/api/functions.h"
#include "acl_shim/base/list_text.h"
#include "core/types/data_type.h"

namespace acl_shim {
namespace {

// These give false if a result would overflow.
bool multiply(std::int64_t& product, std::int64_t factor) {
  return !__builtin_mul_overflow(product, factor, &product);
}

bool add(std::int64_t& sum, std::int64_t term) { return !__builtin_add_overflow(sum, term, &sum); }

bool count_elements(ops::Tensor& view, const std::int64_t* strides) {
  std::int64_t dense_stride = 1;
  bool empty = false;
  for (int dim = view.rank - 1; dim >= 0; --dim) {
    view.strides[dim] = strides != nullptr ? strides[dim] : dense_stride;
    empty = empty || view.shape[dim] == 0;
    if (!multiply(dense_stride, std::max<std::int64_t>(view.shape[dim], 1))) {
      return false;
    }
  }
  view.element_count = empty ? 0 : dense_stride;
  return true;
}

// Rounds toward minus infinity, as offsets and strides may be negative.
std::int64_t divide_down(std::int64_t value, std::int64_t divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

bool measure_span(ops::Tensor& view, std::int64_t offset) {
  // In elements from the first, until they are scaled.
  std::int64_t begin = 0;
  std::int64_t end = view.element_count > 0 ? 1 : 0;
  for (int dim = 0; dim < view.rank && view.element_count > 0; ++dim) {
    std::int64_t reach = view.shape[dim] - 1;
    if (!multiply(reach, view.strides[dim]) || !add(reach < 0 ? begin : end, reach)) {
      return false;
    }
  }
  const int bits = ops::element_bits(view.type);
  if (bits % 8 != 0) {
    const int per_byte = 8 / bits;
    const int first = static_cast<int>(offset & (per_byte - 1));
    if (!add(end, first + per_byte - 1)) {
      return false;
    }
    view.first_bit = first * bits;
    offset = divide_down(offset, per_byte);
    begin = divide_down(begin + first, per_byte);
    end = view.element_count > 0 ? end / per_byte : 0;
  } else if (!multiply(offset, bits / 8) || !multiply(begin, bits / 8) ||
             !multiply(end, bits / 8)) {
    return false;
  }
  view.data_offset = offset;
  view.span_begin = begin;
  view.span_end = end;
  std::int64_t length = 0;
  return !__builtin_sub_overflow(end, begin, &length);
}

// Fills in the view, and gives its defect.
std::string describe(TensorDescriptor& tensor, const std::int64_t* strides, std::int64_t offset) {
  ops::Tensor& view = tensor.view;
  if (tensor.shape.size() > ops::kMaxRank) {
    return concat("has ", tensor.shape.size(), " dimensions; expected at most ", ops::kMaxRank);
  }
  if (std::any_of(tensor.shape.begin(), tensor.shape.end(), [](auto size) { return size < 0; })) {
    return concat("has shape ", list_text(tensor.shape), "; expected no negative dimension");
  }
  view.rank = static_cast<int>(tensor.shape.size());
  std::copy(tensor.shape.begin(), tensor.shape.end(), view.shape.begin());
  if (!count_elements(view, strides)) {
    return concat("has shape ", list_text(tensor.shape), ", whose element count overflows 64 bits");
  }
  if (!measure_span(view, offset)) {
    return concat("has shape ", list_text(tensor.shape), ", strides ",
                  list_text(std::span(view.strides).first(view.rank)), " and offset ", offset,
                  ", whose size in bytes overflows 64 bits");
  }
  return {};
}

bool is_plain(aclFormat format) {
  switch (format) {
    case ACL_FORMAT_ND:
    case ACL_FORMAT_UNDEFINED:
    case ACL_FORMAT_NC:
    case ACL_FORMAT_NCL:
    case ACL_FORMAT_NCHW:
    case ACL_FORMAT_NHWC:
    case ACL_FORMAT_HWCN:
    case ACL_FORMAT_NCDHW:
    case ACL_FORMAT_NDHWC: return true;
    default: return false;
  }
}

// A private format alone proves nothing: ggml gives one to plain rows, with a flat storage shape.
bool is_tiled(const TensorDescriptor& tensor, const std::int64_t* storage, std::uint64_t rank) {
  constexpr std::uint64_t kLeastTiledRank = 4;
  return rank >= kLeastTiledRank && storage != nullptr && !is_plain(tensor.view.format) &&
         (rank != tensor.shape.size() ||
          !std::equal(tensor.shape.begin(), tensor.shape.end(), storage));
}

}  // namespace

HandleTable<TensorDescriptor>& tensor_handles() {
  static constinit HandleTable<TensorDescriptor> table(HandleKind::kTensor);
  return table;
}

HandleTable<ops::Scalar>& scalar_handles() {
  static constinit HandleTable<ops::Scalar> table(HandleKind::kScalar);
  return table;
}

namespace api {

// The view alone says which bytes an operator touches, and callers disagree on what the storage
// shape means, so that only tells whether the tensor is tiled.
aclTensor* aclCreateTensor(const int64_t* viewDims, uint64_t viewDimsNum, aclDataType dataType,
                           const int64_t* stride, int64_t offset, aclFormat format,
                           const int64_t* storageDims, uint64_t storageDimsNum, void* tensorData) {
  if (viewDimsNum > kMaxDescribedRank) {
    fail(ACLNN_ERR_PARAM_INVALID, "viewDimsNum is ", viewDimsNum, "; operators take at most ",
         ops::kMaxRank, " dimensions");
  }
  if (viewDimsNum > 0) {
    not_null(viewDims, "viewDims", ACLNN_ERR_PARAM_NULLPTR);
  }
  return static_cast<aclTensor*>(tensor_handles().create([&](TensorDescriptor& tensor, void*) {
    tensor.view = {};
    tensor.view.type = dataType;
    tensor.view.format = format;
    tensor.shape.assign(viewDims, viewDims + viewDimsNum);
    tensor.defect = describe(tensor, stride, offset);
    tensor.described_rows = tensor.view.shape[0];
    if (is_tiled(tensor, storageDims, storageDimsNum)) {
      tensor.view.tiled_rank = static_cast<int>(std::min<std::uint64_t>(storageDimsNum, INT32_MAX));
    }
    tensor.set_address(tensorData);
  }));
}

void aclDestroyTensor(const aclTensor* tensor) {
  tensor_handles().lock(tensor, "tensor").destroy();
}

void aclGetRawTensorAddr(const aclTensor* tensor, void** addr) {
  not_null(addr, "addr", ACLNN_ERR_PARAM_NULLPTR);
  *addr = tensor_handles().lock(tensor, "tensor")->storage;
}

void aclGetViewShape(const aclTensor* tensor, int64_t** viewDims, uint64_t* viewDimsNum) {
  not_null(viewDims, "viewDims", ACLNN_ERR_PARAM_NULLPTR);
  not_null(viewDimsNum, "viewDimsNum", ACLNN_ERR_PARAM_NULLPTR);
  const auto descriptor = tensor_handles().lock(tensor, "tensor");
  // Callers free this with delete[].
  *viewDims = new int64_t[descriptor->shape.size()];
  std::copy(descriptor->shape.begin(), descriptor->shape.end(), *viewDims);
  *viewDimsNum = descriptor->shape.size();
}

aclScalar* aclCreateScalar(void* value, aclDataType dataType) {
  ops::Scalar scalar;
  scalar.type = dataType;
  if (element_size(dataType) == 0) {
    fail(ACLNN_ERR_PARAM_INVALID, "dataType is ", type_name(dataType),
         "; expected a number type of whole bytes");
  }
  std::memcpy(scalar.bytes.data(), not_null(value, "value", ACLNN_ERR_PARAM_NULLPTR),
              element_size(dataType));
  return static_cast<aclScalar*>(scalar_handles().insert(scalar));
}

void aclDestroyScalar(const aclScalar* scalar) {
  scalar_handles().lock(scalar, "scalar").destroy();
}

}  // namespace api
}  // namespace acl_shim

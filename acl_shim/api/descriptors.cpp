#include "acl_shim/api/descriptors.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <string>
#include <vector>

#include "acl_shim/api/functions.h"
#include "acl_shim/base/data_type.h"
#include "acl_shim/base/handle_table.h"

namespace acl_shim {
namespace {

// Far above what any operator takes; it keeps a wild count from being read as an array's length.
constexpr std::uint64_t kMaxDescribedRank = 64;

// As on an Ascend, a tensor that no operator accepts can still be described. It is the operator
// that refuses it, with a code.
struct TensorDescriptor {
  ops::Tensor view;
  std::vector<std::int64_t> shape;
  void* storage = nullptr;
  std::string defect;  // Empty if there is none.
};

constinit HandleTable<TensorDescriptor> tensors(HandleKind::kTensor);
constinit HandleTable<ops::Scalar> scalars(HandleKind::kScalar);

std::string list(std::span<const std::int64_t> values) {
  std::string text;
  for (const std::int64_t value : values) {
    text += concat(text.empty() ? "" : ", ", value);
  }
  return "[" + text + "]";
}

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

bool place_in_memory(ops::Tensor& view, void* storage, std::int64_t offset) {
  const auto size = static_cast<std::int64_t>(element_size(view.type));
  if (!multiply(offset, size)) {
    return false;
  }
  view.data = reinterpret_cast<std::byte*>(reinterpret_cast<std::uintptr_t>(storage) + offset);
  if (view.element_count == 0) {
    return true;
  }
  view.span_end = size;
  std::int64_t length = size;
  for (int dim = 0; dim < view.rank; ++dim) {
    std::int64_t reach = view.shape[dim] - 1;
    if (!multiply(reach, view.strides[dim]) || !multiply(reach, size) ||
        !add(reach < 0 ? view.span_begin : view.span_end, reach) ||
        __builtin_sub_overflow(view.span_end, view.span_begin, &length)) {
      return false;
    }
  }
  return true;
}

// Fills in the view, and gives its defect.
std::string describe(TensorDescriptor& tensor, const std::int64_t* strides, std::int64_t offset) {
  ops::Tensor& view = tensor.view;
  if (tensor.shape.size() > ops::kMaxRank) {
    return concat("has ", tensor.shape.size(), " dimensions; expected at most ", ops::kMaxRank);
  }
  if (std::any_of(tensor.shape.begin(), tensor.shape.end(), [](auto size) { return size < 0; })) {
    return concat("has shape ", list(tensor.shape), "; expected no negative dimension");
  }
  view.rank = static_cast<int>(tensor.shape.size());
  std::copy(tensor.shape.begin(), tensor.shape.end(), view.shape.begin());
  if (!count_elements(view, strides)) {
    return concat("has shape ", list(tensor.shape), ", whose element count overflows 64 bits");
  }
  if (!place_in_memory(view, tensor.storage, offset)) {
    return concat("has shape ", list(tensor.shape), ", strides ",
                  list(std::span(view.strides).first(view.rank)), " and offset ", offset,
                  ", whose size in bytes overflows 64 bits");
  }
  return {};
}

}  // namespace

ops::Tensor resolve(const aclTensor* tensor, const char* name) {
  const auto descriptor = tensors.lock(tensor, name);
  if (!descriptor->defect.empty()) {
    fail(ACLNN_ERR_PARAM_INVALID, name, " ", descriptor->defect);
  }
  ops::Tensor view = descriptor->view;
  view.name = name;
  return view;
}

ops::Scalar resolve(const aclScalar* scalar, const char* name) {
  ops::Scalar value = scalars.get(scalar, name);
  value.name = name;
  return value;
}

namespace api {

// The view alone says which bytes an operator touches, and callers disagree on what the storage
// shape means, so that is ignored.
aclTensor* aclCreateTensor(const int64_t* viewDims, uint64_t viewDimsNum, aclDataType dataType,
                           const int64_t* stride, int64_t offset, aclFormat format,
                           const int64_t* /*storageDims*/, uint64_t /*storageDimsNum*/,
                           void* tensorData) {
  if (viewDimsNum > kMaxDescribedRank) {
    fail(ACLNN_ERR_PARAM_INVALID, "viewDimsNum is ", viewDimsNum, "; operators take at most ",
         ops::kMaxRank, " dimensions");
  }
  if (viewDimsNum > 0) {
    not_null(viewDims, "viewDims", ACLNN_ERR_PARAM_NULLPTR);
  }
  return static_cast<aclTensor*>(tensors.create([&](TensorDescriptor& tensor, void*) {
    tensor.view = {};
    tensor.view.type = dataType;
    tensor.view.format = format;
    tensor.shape.assign(viewDims, viewDims + viewDimsNum);
    tensor.storage = tensorData;
    tensor.defect = describe(tensor, stride, offset);
  }));
}

void aclDestroyTensor(const aclTensor* tensor) { tensors.lock(tensor, "tensor").destroy(); }

void aclGetRawTensorAddr(const aclTensor* tensor, void** addr) {
  not_null(addr, "addr", ACLNN_ERR_PARAM_NULLPTR);
  *addr = tensors.lock(tensor, "tensor")->storage;
}

void aclGetViewShape(const aclTensor* tensor, int64_t** viewDims, uint64_t* viewDimsNum) {
  not_null(viewDims, "viewDims", ACLNN_ERR_PARAM_NULLPTR);
  not_null(viewDimsNum, "viewDimsNum", ACLNN_ERR_PARAM_NULLPTR);
  const auto descriptor = tensors.lock(tensor, "tensor");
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
  return static_cast<aclScalar*>(scalars.insert(scalar));
}

void aclDestroyScalar(const aclScalar* scalar) { scalars.lock(scalar, "scalar").destroy(); }

}  // namespace api
}  // namespace acl_shim

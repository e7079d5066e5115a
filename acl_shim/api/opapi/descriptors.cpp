#include "acl_shim/api/opapi/descriptors.h"
#include "acl_shim/ops/steps/tiles.h"

#include <algorithm>
#include <cstring>

#include "acl_shim/api/functions.h"
#include "core/types/data_type.h"

namespace acl_shim {
namespace {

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
    tensor.defect = ops::describe_layout(tensor.view, tensor.shape, stride, offset);
    tensor.described_rows = tensor.view.shape[0];
    if (is_tiled(tensor, storageDims, storageDimsNum)) {
      tensor.view.tiled_rank = static_cast<int>(std::min<std::uint64_t>(storageDimsNum, INT32_MAX));
      if (tensor.defect.empty()) {
        ops::recognise_tiles(tensor.view, {storageDims, storageDimsNum});
      }
    }
    tensor.set_address(tensorData);
  }));
}

// torch_npu destroys the null that it passed for an absent argument.
void aclDestroyTensor(const aclTensor* tensor) {
  if (tensor != nullptr) {
    tensor_handles().lock(tensor, "tensor").destroy();
  }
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
  if (scalar != nullptr) {
    scalar_handles().lock(scalar, "scalar").destroy();
  }
}

}  // namespace api
}  // namespace acl_shim

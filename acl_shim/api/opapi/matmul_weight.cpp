#include "acl_shim/api/opapi/matmul_weight.h"

#include <algorithm>

#include "acl_shim/api/functions.h"
#include "acl_shim/api/opapi/sequences.h"
#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/checks.h"
#include "acl_shim/runtime/memory/converted_weights.h"

namespace acl_shim {
namespace {

ByteRange bytes_of(const ops::Tensor& tensor) {
  return {tensor.data + tensor.span_begin, tensor.data + tensor.span_end};
}

}  // namespace

void note_weight_in_rows(const ops::Tensor& weight) {
  if (weight.has_address) {
    note_converted_weight(bytes_of(weight));
  }
}

void check_is_in_rows(const ops::Tensor& tensor) {
  if (tensor.has_address && tensor.element_count > 0 && !is_in_converted_weight(bytes_of(tensor))) {
    ops::refuse(tensor.name, " is tiled: it has the private format ",
                static_cast<int>(tensor.format), " and a storage shape of ", tensor.tiled_rank,
                " dimensions; expected a plain format, such as ACL_FORMAT_ND, or a weight that "
                "aclnnTransMatmulWeight has converted since it was last overwritten");
  }
}

namespace api {

// aclnnTransMatmulWeight leaves a weight as it is, so it needs no more than its own bytes.
void aclnnCalculateMatmulWeightSizeV2(const aclIntArray* shape, aclDataType dataType,
                                      uint64_t* size) {
  not_null(size, "size", ACLNN_ERR_PARAM_NULLPTR);
  const auto extents = int_array_handles().lock(shape, "shape");
  ops::check_weight_type("dataType", dataType);
  if (extents->size() < 2 || extents->size() > ops::kMaxRank ||
      *std::min_element(extents->begin(), extents->end()) < 0) {
    ops::refuse("shape is ", list_text(*extents), "; expected 2 to ", ops::kMaxRank,
                " sizes that are not negative");
  }
  const ops::Dims dims(extents->data(), extents->data() + extents->size());
  *size = ops::product(dims + ops::Dims{static_cast<std::int64_t>(element_size(dataType))});
}

}  // namespace api
}  // namespace acl_shim

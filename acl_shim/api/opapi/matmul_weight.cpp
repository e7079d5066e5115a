#include <algorithm>

#include "acl_shim/api/functions.h"
#include "acl_shim/api/opapi/sequences.h"
#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/checks.h"

namespace acl_shim::api {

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

}  // namespace acl_shim::api

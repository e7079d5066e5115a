#include "acl_shim/api/matmul_weight.h"

#include <algorithm>
#include <memory>
#include <mutex>
#include <vector>

#include "acl_shim/api/functions.h"
#include "acl_shim/api/sequences.h"
#include "acl_shim/base/list_text.h"
#include "acl_shim/base/process.h"
#include "acl_shim/ops/checks.h"
#include "acl_shim/runtime/memory.h"

namespace acl_shim {
namespace {

struct WeightInRows {
  bool holds(const ops::Tensor& tensor) const {
    return begin <= tensor.data + tensor.span_begin && tensor.data + tensor.span_end <= end &&
           !allocation.expired();
  }

  const std::byte* begin;
  const std::byte* end;
  std::weak_ptr<Allocation> allocation;
};

struct WeightsInRows {
  bool hold(const ops::Tensor& tensor) const {
    return std::any_of(all.begin(), all.end(),
                       [&](const WeightInRows& weight) { return weight.holds(tensor); });
  }

  std::mutex mutex;
  std::vector<WeightInRows> all;
};

}  // namespace

void note_weight_in_rows(const ops::Tensor& weight) {
  if (!weight.has_address) {
    return;
  }
  const std::byte* begin = weight.data + weight.span_begin;
  const Allocations allocations = find_touched(begin, 1);
  auto& weights = immortal<WeightsInRows>();
  const std::lock_guard lock(weights.mutex);
  std::erase_if(weights.all, [](const WeightInRows& each) { return each.allocation.expired(); });
  if (!allocations.empty() && !weights.hold(weight)) {
    weights.all.push_back({begin, weight.data + weight.span_end, allocations.front()});
  }
}

void check_is_in_rows(const ops::Tensor& tensor) {
  auto& weights = immortal<WeightsInRows>();
  const std::lock_guard lock(weights.mutex);
  if (tensor.has_address && tensor.element_count > 0 && !weights.hold(tensor)) {
    ops::refuse(tensor.name, " is tiled: it has the private format ",
                static_cast<int>(tensor.format), " and a storage shape of ", tensor.tiled_rank,
                " dimensions; expected a plain format, such as ACL_FORMAT_ND, or a weight that "
                "aclnnTransMatmulWeight has converted");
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

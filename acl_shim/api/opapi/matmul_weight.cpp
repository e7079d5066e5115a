#include "acl_shim/api/opapi/matmul_weight.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "acl_shim/api/functions.h"
#include "acl_shim/api/opapi/sequences.h"
#include "acl_shim/base/list_text.h"
#include "acl_shim/base/process.h"
#include "acl_shim/device/host_access.h"
#include "acl_shim/ops/checks.h"
#include "acl_shim/runtime/memory.h"

namespace acl_shim {
namespace {

struct Bytes {
  bool holds(const Bytes& other) const { return begin <= other.begin && other.end <= end; }
  bool overlaps(const Bytes& other) const { return begin < other.end && other.begin < end; }

  const std::byte* begin;
  const std::byte* end;
};

Bytes bytes_of(const ops::Tensor& tensor) {
  return {tensor.data + tensor.span_begin, tensor.data + tensor.span_end};
}

struct WeightInRows {
  Bytes bytes;
  std::weak_ptr<Allocation> allocation;
};

// Spares the copies of most programs a lock.
constinit std::atomic<bool> has_weights = false;

struct WeightsInRows {
  bool hold(const Bytes& bytes) const {
    return std::any_of(all.begin(), all.end(), [&](const WeightInRows& weight) {
      return weight.bytes.holds(bytes) && !weight.allocation.expired();
    });
  }

  void add(const Bytes& bytes) {
    const Allocations allocations = find_touched(bytes.begin, 1);
    std::erase_if(all, [](const WeightInRows& each) { return each.allocation.expired(); });
    if (!allocations.empty() && !hold(bytes)) {
      all.push_back({bytes, allocations.front()});
      has_weights = true;
    }
  }

  void follow(const CopyTask& copy) {
    std::vector<Bytes> copies;
    for (const auto& [bytes, allocation] : all) {
      if (copy.rows == 1 && Bytes{copy.source, copy.source + copy.size}.holds(bytes) &&
          !allocation.expired()) {
        copies.push_back({copy.destination + (bytes.begin - copy.source),
                          copy.destination + (bytes.end - copy.source)});
      }
    }
    const Bytes written{copy.destination,
                        copy.destination + extent(copy.size, copy.rows, copy.destination_pitch)};
    std::erase_if(all, [&](const WeightInRows& each) { return written.overlaps(each.bytes); });
    for (const Bytes& bytes : copies) {
      add(bytes);
    }
  }

  // A weight whose bytes are all alike is the same in any format.
  void follow(const FillTask& fill) {
    const Bytes written{fill.destination, fill.destination + fill.size};
    std::erase_if(all, [&](const WeightInRows& each) {
      return written.overlaps(each.bytes) && !written.holds(each.bytes);
    });
  }

  std::mutex mutex;
  std::vector<WeightInRows> all;
};

}  // namespace

void note_weight_in_rows(const ops::Tensor& weight) {
  if (weight.has_address) {
    auto& weights = immortal<WeightsInRows>();
    const std::lock_guard lock(weights.mutex);
    weights.add(bytes_of(weight));
  }
}

void follow_weights(const Task& transfer) {
  if (!has_weights) {
    return;
  }
  auto& weights = immortal<WeightsInRows>();
  const std::lock_guard lock(weights.mutex);
  if (const auto* copy = std::get_if<CopyTask>(&transfer)) {
    weights.follow(*copy);
  } else {
    weights.follow(std::get<FillTask>(transfer));
  }
  has_weights = !weights.all.empty();
}

void check_is_in_rows(const ops::Tensor& tensor) {
  auto& weights = immortal<WeightsInRows>();
  const std::lock_guard lock(weights.mutex);
  if (tensor.has_address && tensor.element_count > 0 && !weights.hold(bytes_of(tensor))) {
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

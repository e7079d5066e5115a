// Many copies in one call. All are checked before the first is made.

#include <cstdint>
#include <vector>

#include "acl_shim/api/functions.h"
#include "acl_shim/graph/capture_modes.h"
#include "acl_shim/graph/submit.h"

namespace acl_shim::api {
namespace {

constexpr std::size_t kMaxCopies = std::size_t{1} << 20;
constexpr std::size_t kNoCopy = SIZE_MAX;

struct Batch {
  void** destinations;
  const std::size_t* capacities;
  void** sources;
  const std::size_t* sizes;
  std::size_t count;
  const aclrtMemcpyBatchAttr* attributes;
  const std::size_t* first_copies;  // Of each of the attributes.
  std::size_t attribute_count;
};

void check_form(const Batch& batch) {
  if (batch.count > kMaxCopies) {
    fail(ACL_ERROR_RT_OVER_LIMIT, "numBatches is ", batch.count, "; the limit is ", kMaxCopies);
  }
  not_null(batch.destinations, "dsts");
  not_null(batch.capacities, "destMax");
  not_null(batch.sources, "srcs");
  not_null(batch.sizes, "sizes");
  not_null(batch.attributes, "attrs");
  not_null(batch.first_copies, "attrsIndexes");
  if (batch.attribute_count == 0 || batch.attribute_count > batch.count) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "numAttrs is ", batch.attribute_count,
         "; expected 1 to numBatches, ", batch.count);
  }
  for (std::size_t k = 0; k < batch.attribute_count; ++k) {
    const std::size_t first = batch.first_copies[k];
    if (k == 0 ? first != 0 : first <= batch.first_copies[k - 1] || first >= batch.count) {
      fail(ACL_ERROR_RT_PARAM_INVALID, "attrsIndexes[", k, "] is ", first,
           "; expected indexes that rise from 0 and stay below numBatches, ", batch.count);
    }
  }
}

Side side_at(const char* name, const void* address, const char* location_name,
             const aclrtMemLocation& said) {
  const auto type = static_cast<std::uint32_t>(said.type);
  if (type > ACL_MEM_LOCATION_TYPE_UNREGISTERED) {
    fail(ACL_ERROR_RT_PARAM_INVALID, location_name, ".type is ", type,
         "; expected an aclrtMemLocationType");
  }
  const bool on_device = type == ACL_MEM_LOCATION_TYPE_DEVICE;
  if (on_device) {
    const Location found = locate(address);
    if (found.kind == MemoryKind::kDevice && found.device_id != std::int64_t{said.id}) {
      fail(ACL_ERROR_RT_PARAM_INVALID, location_name, ".id is ", said.id, ", but ", name, " (",
           address, ") is on device ", found.device_id);
    }
  }
  return {name, address, on_device};
}

std::optional<Transfer> copy_at(const Batch& batch, std::size_t index,
                                const aclrtMemcpyBatchAttr& attribute) {
  if (batch.sizes[index] > batch.capacities[index]) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "size is ", batch.sizes[index], " bytes, but destMax is only ",
         batch.capacities[index]);
  }
  const Side to = side_at("dst", batch.destinations[index], "dstLoc", attribute.dstLoc);
  const Side from = side_at("src", batch.sources[index], "srcLoc", attribute.srcLoc);
  return make_copy(to, from, batch.sizes[index], 1, "size");
}

void report(std::size_t* failed_index, std::size_t index) {
  if (failed_index != nullptr) {
    *failed_index = index;
  }
}

// Calls `accept` for each copy that has something to do.
template <typename Accept>
void check_copies(const Batch& batch, std::size_t* failed_index, const Accept& accept) {
  if (batch.count == 0) {
    return;
  }
  check_form(batch);
  std::size_t attribute = 0;
  for (std::size_t index = 0; index < batch.count; ++index) {
    if (attribute + 1 < batch.attribute_count && batch.first_copies[attribute + 1] == index) {
      ++attribute;
    }
    try {
      if (const auto copy = copy_at(batch, index, batch.attributes[attribute])) {
        accept(*copy);
      }
    } catch (const Error& error) {
      report(failed_index, index);
      fail(error.code(), "in copy ", index, ", ", error.what());
    }
  }
}

}  // namespace

void aclrtMemcpyBatch(void** dsts, size_t* destMax, void** srcs, size_t* sizes, size_t numBatches,
                      aclrtMemcpyBatchAttr* attrs, size_t* attrsIndexes, size_t numAttrs,
                      size_t* failIdx) {
  report(failIdx, kNoCopy);
  const int device_id = model::device_for_blocking_call();
  TransferBatch batch;
  check_copies({dsts, destMax, srcs, sizes, numBatches, attrs, attrsIndexes, numAttrs}, failIdx,
               [&](const Transfer& copy) { batch.add(copy, device_id); });
  batch.run();
}

void aclrtMemcpyBatchAsync(void** dsts, size_t* destMax, void** srcs, size_t* sizes,
                           size_t numBatches, aclrtMemcpyBatchAttr* attrs, size_t* attrsIndexes,
                           size_t numAttrs, size_t* failIndex, aclrtStream stream) {
  report(failIndex, kNoCopy);
  const auto target = current_stream(stream);
  std::vector<Transfer> copies;
  check_copies({dsts, destMax, srcs, sizes, numBatches, attrs, attrsIndexes, numAttrs}, failIndex,
               [&](const Transfer& copy) {
                 check_queueable(copy, target->context().device_id);
                 copies.push_back(copy);
               });
  submit_transfers(*target, copies);
}

}  // namespace acl_shim::api

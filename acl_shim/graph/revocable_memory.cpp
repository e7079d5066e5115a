#include "acl_shim/graph/revocable_memory.h"

#include <algorithm>
#include <functional>

#include "acl_shim/runtime/memory/address_map.h"
#include "acl_shim/runtime/memory/virtual_memory.h"

namespace acl_shim::model {
namespace {

void require_mapped(const std::byte* begin, const std::byte* end, int device_id,
                    const std::shared_ptr<Uses>& uses) {
  for (const auto& mapping : find_touched(begin, end - begin)) {
    if (mapping->begin() > begin) {
      break;
    }
    if (mapping->device_id() != device_id && !has_access(device_id, mapping->device_id())) {
      fail(ACL_ERROR_RT_PARAM_INVALID, "the model uses the address ", begin,
           ", where memory of device ", mapping->device_id(),
           " is now mapped; call aclrtDeviceEnablePeerAccess first");
    }
    mapping->uses()->include(uses);
    begin = mapping->begin() + mapping->size();
  }
  if (begin < end) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "the model uses the address ", begin,
         ", which has been unmapped since it was recorded; call aclrtMapMem there first");
  }
}

}  // namespace

void RevocableMemory::add(const std::shared_ptr<Allocation>& allocation) {
  if (allocation->origin() == Allocation::Origin::kRegistration) {
    registered_.push_back(allocation);
  } else if (allocation->origin() == Allocation::Origin::kReservation) {
    reserved_.push_back(allocation);
  }
}

void RevocableMemory::require(int device_id, const std::shared_ptr<Uses>& uses) {
  for (const auto& memory : registered_) {
    if (memory->is_unregistered) {
      fail(ACL_ERROR_RT_PARAM_INVALID, "the model uses the host memory at ", memory->begin(),
           ", which has been unregistered since it was recorded");
    }
  }
  const std::uint64_t version = mapping_version();
  if (version == checked_version_) {
    return;
  }
  if (checked_version_ == 0) {
    for (const auto& memory : registered_) {
      memory->uses()->include(uses);
    }
    std::sort(reserved_.begin(), reserved_.end(), [](const auto& left, const auto& right) {
      return std::less()(left->begin(), right->begin());
    });
  }
  const std::byte* checked_end = nullptr;
  for (const auto& range : reserved_) {
    const std::byte* end = range->begin() + range->size();
    if (std::less()(checked_end, end)) {
      require_mapped(std::max<const std::byte*>(range->begin(), checked_end, std::less()), end,
                     device_id, uses);
      checked_end = end;
    }
  }
  checked_version_ = version;
}

}  // namespace acl_shim::model

#include "acl_shim/offline/model_memory.h"

namespace acl_shim::offline {
namespace {

constexpr std::size_t kLargestElement = 16;

}  // namespace

ModelMemory::ModelMemory(const char* name, const Context& context, std::size_t size)
    : name_(name),
      own_(std::make_unique<OwnMemory>(context, size, MemoryKind::kDevice, Owner::kModel)),
      begin_(own_->begin()),
      size_(size),
      allocation_id_(own_->id()) {}

ModelMemory::ModelMemory(const char* name, int device_id, void* address, std::size_t size)
    : name_(name),
      begin_(static_cast<std::byte*>(address)),
      size_(size),
      allocation_id_(locate(address).allocation_id) {
  check_access({name, address, size, kLargestElement}, device_id, ACL_ERROR_INVALID_PARAM);
}

MemoryAccess ModelMemory::access(Access mode) const {
  // It may span several mappings.
  if (const Location now = locate(begin_);
      now.allocation_id != allocation_id_ || now.device_bytes < size_) {
    fail(ACL_ERROR_INVALID_PARAM, "the model's ", name_, " (", begin_,
         ") has been freed; expected it to stay until aclmdlUnload");
  }
  return {name_, begin_, size_, kLargestElement, mode};
}

}  // namespace acl_shim::offline

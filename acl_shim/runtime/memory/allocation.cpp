#include "acl_shim/runtime/memory/allocation.h"

#include <algorithm>

#include "acl_shim/runtime/pool/ranges.h"

namespace acl_shim {
namespace {

constinit std::atomic<std::uint64_t> map_version = 1;

}  // namespace

void forget_lookups() { ++map_version; }

std::uint64_t lookup_version() { return map_version.load(std::memory_order_acquire); }

MemoryInfo memory_info(int device_id) {
  MemoryInfo info = open_device(device_id).memory_info();
  info.free =
      std::min(info.total, info.free + memory_pool(device_id, MemoryKind::kDevice).unused_bytes());
  return info;
}

void refuse_for_lack_of_memory(int device_id, std::size_t size) {
  const MemoryInfo info = memory_info(device_id);
  fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "out of memory: size is ", size,
       " bytes with padding, and device ", device_id, " has ", info.free, " of ", info.total,
       " free");
}

Allocation::Allocation(const Context& context, std::size_t size, MemoryKind kind)
    : origin_(Origin::kPool), device_id_(context.device_id), kind_(kind), size_(size) {
  MemoryPool& pool = memory_pool(device_id_, kind);
  if (!allocate_patiently([&] { return static_cast<bool>(block_ = pool.allocate(size)); })) {
    if (kind == MemoryKind::kPinned) {
      fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "out of memory: cannot pin ", size,
           " bytes of host memory");
    }
    refuse_for_lack_of_memory(device_id_, size);
  }
  begin_ = block_.begin();
  if (kind == MemoryKind::kDevice) {
    memory_usage(device_id_).add(size);
    release_ = [this] { memory_usage(device_id_).subtract(size_); };
  }
}

Allocation::Allocation(Origin origin, int device_id, std::byte* begin, std::size_t size,
                       std::function<void()> release)
    : origin_(origin),
      device_id_(device_id),
      kind_(origin == Origin::kRegistration ? MemoryKind::kPinned : MemoryKind::kDevice),
      size_(size),
      begin_(begin),
      release_(std::move(release)) {}

Allocation::~Allocation() {
  if (release_) {
    release_();
  }
}

Location Allocation::locate(const void* address) const {
  const std::size_t left = size_ - bytes_between(begin_, address);
  return {.kind = kind_,
          .is_mapping = origin_ == Origin::kMapping,
          .is_registration = origin_ == Origin::kRegistration,
          .device_id = device_id_,
          .bytes_left = left,
          .device_bytes = kind_ == MemoryKind::kDevice ? left : 0,
          .allocation_id = id_,
          .own_bytes = left};
}

std::vector<Work> Allocation::unfinished_uses() const {
  std::vector<Work> found;
  uses_->find_unfinished(found);
  const DeviceFilter owner = kind_ == MemoryKind::kDevice ? DeviceFilter(device_id_) : std::nullopt;
  find_unknown_uses(UnknownUser::kKernel, id_, owner, found);
  if (kind_ == MemoryKind::kPinned && origin_ == Origin::kPool) {
    find_unknown_uses(UnknownUser::kCallback, id_, owner, found);
  }
  return found;
}

void retire(std::shared_ptr<Allocation> allocation) {
  const std::size_t bytes = allocation->size();
  const std::vector<Work> work = allocation->unfinished_uses();
  retire(std::move(allocation), bytes, work);
}

}  // namespace acl_shim

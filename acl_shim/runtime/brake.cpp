#include "acl_shim/runtime/brake.h"

namespace acl_shim {

Brake::Brake(const Context& context)
    : device_(context.device), words_(context, 2, MemoryKind::kDevice) {}

void Brake::pull() {
  const std::lock_guard lock(pull_mutex_);
  const std::uint64_t pulls = pulls_ + 1;
  // A copy needs no multiprocessor, and the loop may be using all of them.
  device_.run(CopyTask{reinterpret_cast<std::byte*>(words_.get()),
                       reinterpret_cast<const std::byte*>(&pulls), sizeof pulls,
                       MemoryKind::kDevice, MemoryKind::kPageable});
  pulls_ = pulls;
}

void Brake::release(std::uint64_t pulls, Queue& queue) {
  if (released_ != pulls) {
    queue.submit(StoreTask{words_.get() + 1, pulls});
    released_ = pulls;
  }
}

}  // namespace acl_shim

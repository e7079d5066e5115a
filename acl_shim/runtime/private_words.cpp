#include "acl_shim/runtime/private_words.h"

#include <algorithm>
#include <utility>

#include "acl_shim/runtime/reclaim.h"

namespace acl_shim {

PrivateWords::PrivateWords(const Context& context, std::size_t count, MemoryKind kind)
    : memory_(std::make_shared<Allocation>(context, count * sizeof(std::uint64_t), kind)) {
  if (kind == MemoryKind::kDevice) {
    context.device.run(FillTask{memory_->begin(), memory_->size(), kind, 0});
  } else {
    std::fill_n(get(), count, 0);
  }
}

PrivateWords::~PrivateWords() {
  const std::size_t bytes = memory_->size();
  retire(std::move(memory_), bytes);
}

}  // namespace acl_shim

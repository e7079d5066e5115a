#include "acl_shim/offline/work_memory.h"

#include <algorithm>
#include <utility>

#include "acl_shim/graph/submit.h"

namespace acl_shim::offline {

MemoryAccess WorkMemory::access(const Context& context, std::size_t size) {
  if (!memory_ || memory_->size() < size) {
    memory_.reset();
    memory_ = std::make_unique<ModelMemory>("workPtr", context, std::max<std::size_t>(size, 1));
  }
  return memory_->access(Access::kWrite);
}

// A stream joins only when all turns are sure to end, so any that is not belongs to the latest.
bool WorkMemory::is_open_to(const Stream& stream) const {
  return stream.id() == latest_stream_ ||
         (order_.all_launched() && (!end_behind_kernel_ || end_behind_kernel_->settled()));
}

void WorkMemory::end_turn(Stream& stream) {
  order_.note_end(stream);
  latest_stream_ = stream.id();
  end_behind_kernel_ = (stream.sequencer().hazards() & kMaySpin) != 0 ? stream.mark_end() : nullptr;
}

WorkMemory& WorkMemories::for_stream(const Stream& stream) {
  if (stream.feeds_model) {
    aclmdlRI fed = model::fed_model(stream);
    if (std::exchange(capture_, fed) != fed || fed == nullptr) {
      captured_.clear();
    }
    return captured_.try_emplace(stream.id()).first->second;
  }
  const auto open =
      std::ranges::find_if(live_, [&](const WorkMemory& each) { return each.is_open_to(stream); });
  return open != live_.end() ? *open : live_.emplace_back();
}

}  // namespace acl_shim::offline

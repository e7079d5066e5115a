#include "tests/reliability/fuzz/world.h"

#include <algorithm>

namespace acl_test::fuzz {
namespace {

// With few objects, calls often meet on one.
constexpr size_t kPoolSize = 8;

Bits pick(const std::deque<Bits>& values, uint64_t choice) {
  return values.empty() ? 0 : values[choice % values.size()];
}

}  // namespace

const std::vector<Kind>& kinds() {
  static const std::vector<Kind> all = {
      {"device", "aclrtFree", true},
      {"picture", "acldvppFree", true},
      {"pinned", "aclrtFreeHost", true},
      {"reserved", "aclrtReleaseMemAddress", true},
      {"aclrtContext", "aclrtDestroyContext"},
      {"aclrtStream", "aclrtDestroyStreamForce"},
      {"aclrtEvent", "aclrtDestroyEvent"},
      {"aclmdlRI", "aclmdlRIDestroy"},
      {"aclmdlRICondHandle", ""},
      {"aclrtTaskGrp", ""},
      {"aclrtDrvMemHandle", "aclrtFreePhysical"},
      {"aclDataBuffer*", "aclDestroyDataBuffer"},
      {"aclTensorDesc*", "aclDestroyTensorDesc"},
      {"modelId", "aclmdlUnload"},
      {"aclmdlDesc*", "aclmdlDestroyDesc"},
      {"aclmdlDataset*", "aclmdlDestroyDataset"},
      {"aclmdlAIPP*", "aclmdlDestroyAIPP"},
      {"aclopAttr*", "aclopDestroyAttr"},
      {"aclopHandle*", "aclopDestroyHandle"},
      {"acldvppPicDesc*", "acldvppDestroyPicDesc"},
      {"acldvppBatchPicDesc*", "acldvppDestroyBatchPicDesc"},
      {"acldvppChannelDesc*", "acldvppDestroyChannelDesc"},
      {"acldvppRoiConfig*", "acldvppDestroyRoiConfig"},
      {"acldvppResizeConfig*", "acldvppDestroyResizeConfig"},
      {"acldvppBorderConfig*", "acldvppDestroyBorderConfig"},
      {"acldvppLutMap*", "acldvppDestroyLutMap"},
      {"acldvppHist*", "acldvppDestroyHist"},
      {"acldvppJpegeConfig*", "acldvppDestroyJpegeConfig"},
      {"acldvppStreamDesc*", "acldvppDestroyStreamDesc"},
      {"aclvdecChannelDesc*", "aclvdecDestroyChannelDesc"},
      {"aclvdecFrameConfig*", "aclvdecDestroyFrameConfig"},
      {"aclvencChannelDesc*", "aclvencDestroyChannelDesc"},
      {"aclvencFrameConfig*", "aclvencDestroyFrameConfig"},
      {"aclTensor*", "aclDestroyTensor"},
      {"aclScalar*", "aclDestroyScalar"},
      {"aclIntArray*", "aclDestroyIntArray"},
      {"aclFloatArray*", "aclDestroyFloatArray"},
      {"aclBoolArray*", "aclDestroyBoolArray"},
      {"aclTensorList*", "aclDestroyTensorList"},
      {"aclScalarList*", "aclDestroyScalarList"},
      {"aclOpExecutor*", "aclDestroyAclOpExecutor"},
      {"aclprofConfig*", "aclprofDestroyConfig"},
      {"aclprofStepInfo*", "aclprofDestroyStepInfo"},
      {"stamp", "aclprofDestroyStamp"},
      {"range", ""},
  };
  return all;
}

const Kind* find_kind(std::string_view name) {
  constexpr std::string_view kConst = "const ";
  name.remove_prefix(name.starts_with(kConst) ? kConst.size() : 0);
  const auto found = std::find_if(kinds().begin(), kinds().end(),
                                  [&](const Kind& kind) { return kind.name == name; });
  return found == kinds().end() ? nullptr : &*found;
}

void World::Pool::retire(Bits value) {
  if (std::erase(live, value) > 0) {
    stale.push_back(value);
  }
  if (stale.size() > kPoolSize) {
    stale.pop_front();
  }
}

std::optional<Object> World::add(Object object) {
  const std::lock_guard lock(mutex_);
  Pool& pool = pools_[object.kind];
  std::erase(pool.live, object.value);
  pool.live.push_back(object.value);
  if (pool.live.size() <= kPoolSize) {
    return std::nullopt;
  }
  const Bits oldest = pool.live.front();
  pool.retire(oldest);
  return Object{object.kind, oldest};
}

void World::note_destroyed(Object object) {
  const std::lock_guard lock(mutex_);
  // aclrtFree and acldvppFree take each other's memory.
  for (auto& [kind, pool] : pools_) {
    if (kind == object.kind || (kind->is_memory && object.kind->is_memory)) {
      pool.retire(object.value);
    }
  }
}

void World::note_all_memory_freed() {
  const std::lock_guard lock(mutex_);
  for (auto& [kind, pool] : pools_) {
    while (kind->is_memory && !pool.live.empty()) {
      pool.retire(pool.live.front());
    }
  }
}

Bits World::live(const Kind& kind, uint64_t choice) {
  const std::lock_guard lock(mutex_);
  return pick(pools_[&kind].live, choice);
}

Bits World::stale(const Kind& kind, uint64_t choice) {
  const std::lock_guard lock(mutex_);
  return pick(pools_[&kind].stale, choice);
}

std::vector<Object> World::take_all() {
  const std::lock_guard lock(mutex_);
  std::vector<Object> objects;
  for (auto& [kind, pool] : pools_) {
    while (!pool.live.empty()) {
      objects.push_back({kind, pool.live.front()});
      pool.retire(pool.live.front());
    }
  }
  return objects;
}

}  // namespace acl_test::fuzz

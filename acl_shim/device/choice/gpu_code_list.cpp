#include "acl_shim/device/choice/gpu_code_list.h"

#include <mutex>
#include <vector>

#include "acl_shim/base/process.h"

namespace acl_shim {
namespace {

struct GpuCodeList {
  std::mutex mutex;
  std::vector<const ascendc::GpuCode*> all;
};

}  // namespace

void add_gpu_code(const ascendc::GpuCode& code) {
  auto& list = immortal<GpuCodeList>();
  const std::lock_guard lock(list.mutex);
  list.all.push_back(&code);
}

const ascendc::GpuCode* listed_gpu_code(std::size_t index) {
  auto& list = immortal<GpuCodeList>();
  const std::lock_guard lock(list.mutex);
  return index < list.all.size() ? list.all[index] : nullptr;
}

}  // namespace acl_shim

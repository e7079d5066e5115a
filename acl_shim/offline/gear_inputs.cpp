#include "acl_shim/offline/gear_inputs.h"

#include <map>
#include <mutex>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/memory/address_map.h"

namespace acl_shim::offline {
namespace {

constexpr std::size_t kMaxGearInputs = 1 << 12;

struct GearInputs {
  std::mutex mutex;
  // By the allocation's id, so that the oldest comes first, and then by address.
  std::map<std::pair<std::uint64_t, const void*>, Shape> values;
};

}  // namespace

void note_gear(const void* address, const Shape& values) {
  const std::pair place{locate(address).allocation_id, address};
  const Locked<GearInputs> inputs;
  if (inputs->values.size() == kMaxGearInputs) {
    inputs->values.erase(inputs->values.begin());
  }
  inputs->values[place] = values;
}

std::optional<Shape> noted_gear(const void* address) {
  const std::pair place{locate(address).allocation_id, address};
  const Locked<GearInputs> inputs;
  const auto found = inputs->values.find(place);
  return found != inputs->values.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace acl_shim::offline

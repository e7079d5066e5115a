#include "acl_shim/runtime/memory/converted_weights.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/device/host_access.h"
#include "acl_shim/runtime/memory/address_map.h"

namespace acl_shim {
namespace {

struct ConvertedWeight {
  ByteRange bytes;
  std::weak_ptr<Allocation> allocation;
};

// Spares the copies of most programs a lock.
constinit std::atomic<bool> has_weights = false;

struct ConvertedWeights {
  bool hold(const ByteRange& bytes) const {
    return std::any_of(all.begin(), all.end(), [&](const ConvertedWeight& weight) {
      return weight.bytes.holds(bytes) && !weight.allocation.expired();
    });
  }

  void add(const ByteRange& bytes) {
    const Allocations allocations = find_touched(bytes.begin, 1);
    std::erase_if(all, [](const ConvertedWeight& each) { return each.allocation.expired(); });
    if (!allocations.empty() && !hold(bytes)) {
      all.push_back({bytes, allocations.front()});
      has_weights = true;
    }
  }

  void follow(const CopyTask& copy) {
    std::vector<ByteRange> copies;
    for (const auto& [bytes, allocation] : all) {
      if (copy.rows == 1 && ByteRange{copy.source, copy.source + copy.size}.holds(bytes) &&
          !allocation.expired()) {
        copies.push_back({copy.destination + (bytes.begin - copy.source),
                          copy.destination + (bytes.end - copy.source)});
      }
    }
    const ByteRange written{
        copy.destination, copy.destination + extent(copy.size, copy.rows, copy.destination_pitch)};
    std::erase_if(all, [&](const ConvertedWeight& each) { return written.overlaps(each.bytes); });
    for (const ByteRange& bytes : copies) {
      add(bytes);
    }
  }

  // A weight whose bytes are all alike is the same in any format.
  void follow(const FillTask& fill) {
    const ByteRange written{fill.destination, fill.destination + fill.size};
    std::erase_if(all, [&](const ConvertedWeight& each) {
      return written.overlaps(each.bytes) && !written.holds(each.bytes);
    });
  }

  std::mutex mutex;
  std::vector<ConvertedWeight> all;
};

}  // namespace

void note_converted_weight(const ByteRange& weight) {
  const Locked<ConvertedWeights> weights;
  weights->add(weight);
}

bool is_in_converted_weight(const ByteRange& bytes) {
  const Locked<ConvertedWeights> weights;
  return weights->hold(bytes);
}

void follow_weights(const Task& transfer) {
  if (!has_weights) {
    return;
  }
  const Locked<ConvertedWeights> weights;
  if (const auto* copy = std::get_if<CopyTask>(&transfer)) {
    weights->follow(*copy);
  } else {
    weights->follow(std::get<FillTask>(transfer));
  }
  has_weights = !weights->all.empty();
}

}  // namespace acl_shim

#include "acl_shim/runtime/streams/timestamps.h"

#include <chrono>
#include <cmath>
#include <map>
#include <mutex>

#include "acl_shim/base/process.h"

namespace acl_shim {
namespace {

using Microseconds = std::chrono::duration<double, std::micro>;

// A device only measures the distance between two markers, as a float. Up to here that is good to
// a microsecond.
constexpr std::chrono::seconds kPreciseSpan(8);

// A marker whose time is known. Each takes its time from the one before where it can, so that
// timestamps keep the device's own order.
struct Anchor {
  std::shared_ptr<Marker> marker;
  Microseconds time{};
};

struct Anchors {
  std::mutex mutex;
  std::map<const Device*, Anchor> latest;
};

Microseconds distance(Marker& start, Marker& end) {
  return std::chrono::duration<double, std::milli>(end.milliseconds_since(start));
}

Anchor next_anchor(const Anchor& previous, Device& device) {
  Anchor anchor{device.create_queue(0, {})->mark(true)};
  anchor.marker->wait();
  anchor.time = std::chrono::steady_clock::now().time_since_epoch();
  if (previous.marker && anchor.time - previous.time < kPreciseSpan) {
    anchor.time = previous.time + distance(*previous.marker, *anchor.marker);
  }
  return anchor;
}

}  // namespace

std::uint64_t timestamp_of(Milestone& milestone, Device& device) {
  const Locked<Anchors> anchors;
  if (!milestone.timestamp) {
    Anchor& anchor = anchors->latest[&device];
    anchor = next_anchor(anchor, device);
    milestone.timestamp =
        std::llround((anchor.time - distance(*milestone.marker, *anchor.marker)).count());
  }
  return *milestone.timestamp;
}

void drop_timestamp_anchors() {
  const Locked<Anchors> anchors;
  anchors->latest.clear();
}

}  // namespace acl_shim

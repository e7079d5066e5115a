#include "tools/recorder/state/device.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <thread>

#include "aclshim/aclshim.h"
#include "tools/recorder/state/symbols.h"

namespace aclshim::recorder {
namespace {

void require_success(aclError status, const char* function) {
  if (status != ACL_SUCCESS) {
    throw Unreadable(std::string(function) + " gave " + std::to_string(status), status);
  }
}

// A capture on any stream forbids blocking calls, except to a thread in relaxed mode.
class RelaxedMode {
 public:
  explicit RelaxedMode(bool needed) : entered_(needed && kExchange.exists()) {
    if (entered_) {
      require_success(kExchange(&other_mode_), kExchange.name);
    }
  }
  RelaxedMode(const RelaxedMode&) = delete;
  RelaxedMode& operator=(const RelaxedMode&) = delete;
  ~RelaxedMode() {
    if (entered_) {
      kExchange(&other_mode_);
    }
  }

 private:
  static constexpr auto kExchange = ACL_SHIM_REAL(aclmdlRICaptureThreadExchangeMode);
  bool entered_;
  aclmdlRICaptureMode other_mode_ = ACL_MODEL_RI_CAPTURE_MODE_RELAXED;
};

bool is_idle(aclrtStream stream, aclError& failure) {
  // A query would report failed work, which the program must be the first to hear of.
  if (const auto peek = ACL_SHIM_REAL(aclshimPeekAtStream); peek.exists()) {
    std::int32_t has_ended = 0;
    require_success(peek(stream, &has_ended, &failure), peek.name);
    return has_ended != 0;
  }
  aclrtStreamStatus status = ACL_STREAM_STATUS_NOT_READY;
  require_success(ACL_SHIM_REAL(aclrtStreamQuery)(stream, &status), "aclrtStreamQuery");
  return status == ACL_STREAM_STATUS_COMPLETE;
}

}  // namespace

std::string Device::name() {
  const char* name = nullptr;
  if (const auto ours = ACL_SHIM_REAL(aclshimGetDeviceName); ours.exists()) {
    name = ours(0);
  } else if (const auto chip = ACL_SHIM_REAL(aclrtGetSocName); chip.exists()) {
    name = chip();
  }
  return name != nullptr ? name : "unknown";
}

std::optional<bool> Device::holds(const void* pointer) {
  aclrtPtrAttributes attributes{};
  const auto query = ACL_SHIM_REAL(aclrtPointerGetAttributes);
  if (!query.exists() || query(pointer, &attributes) != ACL_SUCCESS) {
    return std::nullopt;
  }
  return attributes.location.type == ACL_MEM_LOCATION_TYPE_DEVICE;
}

// This polls. A synchronise would take a task's failure from the program's own synchronise, and
// would never return if the stream waits for something that this thread has yet to do.
aclError Device::wait_for(aclrtStream stream) {
  using Clock = std::chrono::steady_clock;
  const RelaxedMode relaxed(has_captured_);
  const Clock::time_point start = Clock::now();
  aclError failure = ACL_SUCCESS;
  while (!is_idle(stream, failure)) {
    const Clock::duration waited = Clock::now() - start;
    {
      const std::lock_guard lock(mutex_);
      if (waited > patience_ || stalled_.contains(stream)) {
        stalled_.insert(stream);
        throw Unreadable("the stream stayed busy for longer than --wait allows");
      }
    }
    std::this_thread::sleep_for(
        std::min<Clock::duration>(waited / 8, std::chrono::milliseconds(2)));
  }
  const std::lock_guard lock(mutex_);
  stalled_.erase(stream);
  return failure;
}

// Nothing is missing without this wait, so a program whose streams stall pays for it only once.
bool Device::settles(aclrtStream stream) {
  using Clock = std::chrono::steady_clock;
  const std::chrono::microseconds patience(has_been_slow_ ? 500 : 1'000'000);
  try {
    const RelaxedMode relaxed(has_captured_);
    const Clock::time_point start = Clock::now();
    aclError failure = ACL_SUCCESS;
    while (!is_idle(stream, failure)) {
      const Clock::duration waited = Clock::now() - start;
      if (waited > patience || waited > patience_) {
        has_been_slow_ = true;
        return false;
      }
      std::this_thread::sleep_for(waited / 8);
    }
    return failure == ACL_SUCCESS;
  } catch (const Unreadable&) {
    return false;
  }
}

// A model may copy from memory that is gone by now, on a path that it no longer takes.
format::Bytes Device::read_host(format::Range range) {
  const format::Address page = range.begin - range.begin % getpagesize();
  if (msync(format::pointer_to(page), range.end - page, MS_ASYNC) != 0) {
    throw Unreadable("the host's memory for a copy has been freed");
  }
  format::Bytes image(range.size());
  std::memcpy(image.data(), format::pointer_to(range.begin), range.size());
  return image;
}

format::Bytes Device::read(format::Range range) const {
  format::Bytes image(range.size());
  if (range.size() > 0) {
    const RelaxedMode relaxed(has_captured_);
    require_success(
        ACL_SHIM_REAL(aclrtMemcpy)(image.data(), range.size(), format::pointer_to(range.begin),
                                   range.size(), ACL_MEMCPY_DEVICE_TO_HOST),
        "aclrtMemcpy");
  }
  return image;
}

}  // namespace aclshim::recorder

#include "acl_shim/profiler/ranges.h"

#include <mutex>
#include <unordered_map>
#include <utility>

#include "acl_shim/base/process.h"

namespace acl_shim::profiler {
namespace {

constexpr std::size_t kMaxOpenRanges = 1 << 20;

// ACL's ids have 32 bits, and NVTX's 64.
struct OpenRanges {
  std::mutex mutex;
  std::unordered_map<std::uint32_t, nvtx::RangeId> by_id;
  std::uint32_t last_id = 0;
};

constinit thread_local std::uint64_t pushed_ranges = 0;

}  // namespace

void push_range(const char* text) {
  ++pushed_ranges;
  nvtx::push_range(text);
}

void pop_range() {
  if (pushed_ranges == 0) {
    fail(ACL_ERROR_INVALID_PARAM, "this thread has no open range; call aclprofPush first");
  }
  --pushed_ranges;
  nvtx::pop_range();
}

std::uint32_t start_range(const char* text) {
  const Locked<OpenRanges> open;
  if (open->by_id.size() == kMaxOpenRanges) {
    fail(ACL_ERROR_RT_OVER_LIMIT, kMaxOpenRanges,
         " ranges are open, which is the limit; stop some");
  }
  do {
    ++open->last_id;
  } while (open->by_id.contains(open->last_id));
  nvtx::RangeId& range = open->by_id[open->last_id];
  range = nvtx::start_range(text);
  return open->last_id;
}

void stop_range(std::uint32_t id) {
  const Locked<OpenRanges> open;
  const auto range = open->by_id.extract(id);
  if (range.empty()) {
    fail(ACL_ERROR_INVALID_PARAM, "rangeId is ", id,
         "; expected that of an open range, from aclprofRangeStart");
  }
  nvtx::end_range(range.mapped());
}

void Steps::start() {
  end();
  open_ = nvtx::start_range(concat("step ", ++started_).c_str());
}

bool Steps::end() {
  if (open_) {
    nvtx::end_range(*open_);
  }
  return std::exchange(open_, std::nullopt).has_value();
}

}  // namespace acl_shim::profiler

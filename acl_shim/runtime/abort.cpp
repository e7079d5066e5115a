#include "acl_shim/runtime/abort.h"

#include <algorithm>
#include <chrono>

#include "acl_shim/base/backoff.h"
#include "acl_shim/runtime/brake.h"

namespace acl_shim {
namespace {

constexpr std::chrono::seconds kGraceForStalls(1);

using Brakes = std::vector<std::shared_ptr<Brake>>;

// The executions of a model share its brake, whichever streams they are on.
void warn_other_users(const Brakes& brakes, const Stream& aborted, aclError code) {
  for (const auto& other : all_streams({})) {
    const Brakes used = other.get() != &aborted ? other->brakes() : Brakes{};
    if (std::find_first_of(used.begin(), used.end(), brakes.begin(), brakes.end()) != used.end()) {
      other->failures().keep(Error(code, concat("a model was cut short by the abort of stream ",
                                                aborted.id(), ", which was executing it too")));
    }
  }
}

void cut_short(Stream& stream, aclError code) {
  const Brakes brakes = stream.brakes();
  if (!brakes.empty()) {
    warn_other_users(brakes, stream, code);
  }
  stream.drop_backlog(code);
  for (const auto& brake : brakes) {
    brake->pull();
  }
}

}  // namespace

void abort_stream(Stream& stream) {
  cut_short(stream, ACL_ERROR_RT_STREAM_ABORT);
  stream.failures().forget();
}

void abort_streams(DeviceFilter device) {
  const auto streams = all_streams(device);
  // Else the end of one stream's loop would let another's backlog go on.
  for (const auto& stream : streams) {
    stream->drop_backlog(ACL_ERROR_RT_DEVICE_TASK_ABORT);
  }
  for (const auto& stream : streams) {
    for (const auto& brake : stream->brakes()) {
      brake->pull();
    }
    stream->failures().forget();
  }
}

void settle_for_reset(int device_id) {
  for (const auto& stream : all_streams(device_id)) {
    if (stream->is_closed()) {
      stream->limit_stalls(kGraceForStalls);
    }
  }
  settle_streams(device_id);
}

void wind_down_streams() {
  for (const auto& stream : all_streams({})) {
    stream->limit_stalls(kGraceForStalls);
  }
  settle_streams({});
  // Else a worker could release a stream while the process exits, and CUDA shuts down.
  const auto patience_ends = std::chrono::steady_clock::now() + kGraceForStalls;
  for (const auto& stream : all_streams({})) {
    for (Backoff backoff;
         stream->has_backlog() && std::chrono::steady_clock::now() < patience_ends;) {
      backoff.pause();
    }
  }
  forget_closed_streams();
}

}  // namespace acl_shim

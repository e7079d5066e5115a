#include "acl_shim/graph/shutdown.h"

#include <set>

#include "acl_shim/base/process.h"
#include "acl_shim/graph/build.h"
#include "acl_shim/graph/capture.h"
#include "acl_shim/graph/ending.h"
#include "acl_shim/runtime/lifecycle.h"
#include "acl_shim/runtime/streams/abort.h"
#include "acl_shim/runtime/streams/timestamps.h"

namespace acl_shim::model {
namespace {

constinit std::mutex init_mutex;
constinit std::uint64_t init_count = 0;
constinit bool ever_initialised = false;

struct Releasers {
  std::mutex mutex;
  std::set<void (*)(DeviceFilter)> all;
};

// Frees a stream from its model.
void release_stream(const Stream& stream, bool force) {
  if (!force) {
    require_not_capturing(stream);
  }
  Lock lock = lock_models();
  const Attachment* at = find_attachment(lock, stream);
  if (at == nullptr) {
    stop_collecting(lock, stream);
    return;
  }
  if (!at->model->is_built) {
    abandon_capture(lock, *at);
  } else if (force) {
    unbind(lock, *at);
  } else {
    fail(ACL_ERROR_RT_STREAM_MODEL, "stream is bound to model ", at->model->id,
         "; call aclmdlRIUnbindStream first");
  }
}

Failures destroy_everything(DeviceFilter device) {
  const auto releasers = Locked<Releasers>()->all;
  for (const auto release : releasers) {
    release(device);
  }
  destroy_all_models(device);
  return destroy_all_but_models(device);
}

Failures finalise() {
  const Failures of_callbacks = wind_down_streams();
  drop_timestamp_anchors();
  Failures discarded = destroy_everything({});
  append_failures(discarded, of_callbacks);
  return discarded;
}

}  // namespace

void destroy_stream(aclrtStream handle, bool force) {
  const auto stream = stream_handles.get(handle, "stream");
  const auto context = find_current_context();
  if (context && context->device_id != stream->context().device_id) {
    require_current(stream->context(), ACL_ERROR_RT_STREAM_CONTEXT, "stream");
  }
  release_stream(*stream, force);
  const Failures discarded = stream_handles.take(handle, "stream")->close();
  // Only now, or a device synchronise would report the work that this drops.
  if (force) {
    stream->sequencer().backlog().drop_at_each_stall();
  }
  report_discarded(discarded);
}

void reset_device_by_force(int device_id) {
  abort_streams(device_id);
  settle_streams(device_id);
  report_discarded(destroy_everything(device_id));
}

void at_shutdown(void (*release)(DeviceFilter device)) { Locked<Releasers>()->all.insert(release); }

void initialise_library() {
  // Chooses the backend, so that a missing GPU is reported by the first call.
  device_count();
  wants_memory_pool();
  const std::lock_guard lock(init_mutex);
  ++init_count;
  ever_initialised = true;
}

void finalise_library(bool drops_all, std::uint64_t* left) {
  const std::lock_guard lock(init_mutex);
  if (init_count == 0 && ever_initialised) {
    fail(ACL_ERROR_REPEAT_FINALIZE, "the library is already finalised; call aclInit first");
  }
  if (init_count == 0) {
    fail(ACL_ERROR_UNINITIALIZE, "aclInit has not been called");
  }
  init_count = drops_all ? 0 : init_count - 1;
  const Failures discarded = init_count == 0 ? finalise() : Failures{};
  if (left != nullptr) {
    *left = init_count;
  }
  report_discarded(discarded);
}

}  // namespace acl_shim::model

#include "gpusim/runtime/streams.h"

#include <algorithm>
#include <utility>

#include "gpusim/runtime/errors.h"
#include "gpusim/violation.h"

namespace gpusim {
namespace {

void require_valid(const Capture& capture) {
  require(!capture.invalidated, cudaErrorStreamCaptureInvalidated);
}

// Whether the work of every forked stream comes before the origin's last nodes.
bool is_joined(const Capture& capture) {
  if (capture.streams.size() == 1) {
    return true;
  }
  const Graph& graph = Graph::from(capture.graph);
  std::vector<bool> reached(graph.nodes.size());
  for (std::vector<NodeIndex> pending = capture.streams[0]->frontier; !pending.empty();) {
    const NodeIndex index = pending.back();
    pending.pop_back();
    if (!reached[index]) {
      reached[index] = true;
      pending.insert(pending.end(), graph.nodes[index].after.begin(),
                     graph.nodes[index].after.end());
    }
  }
  return std::all_of(capture.streams.begin(), capture.streams.end(), [&](const StreamPtr& stream) {
    return std::all_of(stream->frontier.begin(), stream->frontier.end(),
                       [&](NodeIndex index) { return reached[index]; });
  });
}

}  // namespace

void Stream::extend_frontier(const std::vector<NodeIndex>& nodes) {
  for (const NodeIndex node : nodes) {
    if (std::find(frontier.begin(), frontier.end(), node) == frontier.end()) {
      frontier.push_back(node);
    }
  }
}

cudaStreamCaptureMode& Streams::thread_mode() {
  thread_local cudaStreamCaptureMode mode = cudaStreamCaptureModeGlobal;
  return mode;
}

StreamPtr Streams::make_stream(int device) {
  if (all_.size() > 2 * (created_.size() + legacy_.size() + per_thread_.size())) {
    std::erase_if(all_, [](const StreamPtr& old) {
      return old.use_count() == 1 && (old->last == nullptr || old->last->done);
    });
  }
  const StreamPtr& stream = all_.emplace_back(std::make_shared<Stream>());
  stream->device = device;
  stream->queue = queues_.assign(device);
  return stream;
}

cudaStream_t Streams::create(int device, unsigned flags, int priority) {
  const StreamPtr stream = make_stream(device);
  stream->flags = flags;
  stream->priority = priority;
  return created_.add(stream);
}

void Streams::destroy(cudaStream_t handle) {
  if (const StreamPtr stream = created_.at(handle); stream->capture != nullptr) {
    invalidate(*stream->capture, "capture-state", cudaErrorStreamCaptureUnsupported,
               "the stream is being captured");
  }
  created_.remove(handle);
}

StreamPtr Streams::find(cudaStream_t handle, int device) {
  if (handle != nullptr && handle != cudaStreamLegacy && handle != cudaStreamPerThread) {
    return created_.at(handle);
  }
  const bool legacy = handle != cudaStreamPerThread;
  StreamPtr& stream = legacy ? legacy_[device] : per_thread_[{std::this_thread::get_id(), device}];
  if (stream == nullptr) {
    stream = make_stream(device);
    stream->legacy = legacy;
  }
  return stream;
}

StreamPtr Streams::use(cudaStream_t handle, int device) {
  StreamPtr stream = find(handle, device);
  if (stream->legacy) {
    for (const StreamPtr& other : all_) {
      if (other->capture != nullptr && other->blocking() && other->device == device) {
        invalidate(*other->capture, "capture-legacy-stream", cudaErrorStreamCaptureImplicit,
                   "it uses the legacy stream while a blocking stream is being captured");
      }
    }
  }
  return stream;
}

void Streams::order_after_earlier_work(const Stream& stream, const TaskPtr& task) {
  Task::order(stream.last, task);
  if (stream.legacy) {
    for (const StreamPtr& other : all_) {
      if (other->blocking() && other->device == stream.device && !other->legacy) {
        Task::order(other->last, task);
      }
    }
  } else if (const auto legacy = legacy_.find(stream.device);
             stream.blocking() && legacy != legacy_.end()) {
    Task::order(legacy->second->last, task);
  }
}

void Streams::submit(Stream& stream, const TaskPtr& task) {
  order_after_earlier_work(stream, task);
  stream.last = task;
  const TaskPtr makes_room = stream.queue->push(task);
  scheduler_.submit(task);
  // Last, as other threads issue work during the wait.
  if (makes_room != nullptr) {
    scheduler_.wait(makes_room);
  }
}

void Streams::issue(Stream& stream, Action action, ptx::BlockSelection blocks) {
  if (stream.capture != nullptr) {
    require_valid(*stream.capture);
    stream.frontier = {Graph::from(stream.capture->graph).add(std::move(action), stream.frontier)};
    return;
  }
  const auto task = std::make_shared<Task>();
  task->issued = std::move(action);
  task->blocks = blocks;
  submit(stream, task);
}

void Streams::record(Stream& stream, const std::shared_ptr<Event>& event, bool external) {
  if (stream.device != event->device) {
    refuse("wrong-device", cudaErrorInvalidResourceHandle,
           "the event and the stream are on different devices");
  }
  if (stream.capture == nullptr) {
    const auto task = std::make_shared<Task>();
    *event = {event->device, event->flags, task, nullptr, {}};
    submit(stream, task);
  } else if (external) {
    issue(stream, EventAction{event, true});
  } else {
    require_valid(*stream.capture);
    *event = {event->device, event->flags, nullptr, stream.capture, stream.frontier};
  }
}

void Streams::wait_for_event(const StreamPtr& stream, const std::shared_ptr<Event>& event,
                             bool external) {
  const std::shared_ptr<Capture> source = event->capture;
  if (stream->capture != nullptr && external) {
    issue(*stream, EventAction{event, false});
  } else if (source == nullptr && stream->capture != nullptr) {
    invalidate(*stream->capture, "capture-wait", cudaErrorStreamCaptureIsolation,
               "a captured stream waits for an event that was not recorded in its capture");
  } else if (source == nullptr) {
    const auto task = std::make_shared<Task>();
    Task::order(event->record, task);
    submit(*stream, task);
  } else if (source->streams.empty()) {
    invalidate(stream->capture == nullptr ? *source : *stream->capture, "capture-wait",
               cudaErrorInvalidValue, "the event was last recorded in a capture that has ended");
  } else if (stream->legacy) {
    invalidate(*source, "capture-legacy-stream", cudaErrorStreamCaptureImplicit,
               "the legacy stream cannot join a capture");
  } else if (stream->capture != nullptr && stream->capture != source) {
    source->invalidated = true;
    invalidate(*stream->capture, "capture-wait", cudaErrorStreamCaptureMerge,
               "the event belongs to another capture");
  } else {
    require_valid(*source);
    if (stream->capture == nullptr) {
      stream->capture = source;
      source->streams.push_back(stream);
    }
    stream->extend_frontier(event->frontier);
  }
}

TaskPtr Streams::awaitable(Stream& stream) {
  if (stream.capture != nullptr) {
    invalidate(*stream.capture, "capture-synchronise", cudaErrorStreamCaptureUnsupported,
               "the stream is being captured");
  }
  const auto busy = [&](const StreamPtr& other) {
    return !other->legacy && other->blocking() && other->device == stream.device &&
           other->last != nullptr && !other->last->done;
  };
  // The legacy stream is idle only when the blocking streams are too.
  if (stream.legacy && std::any_of(all_.begin(), all_.end(), busy)) {
    issue(stream, Nothing{});
  }
  return stream.last;
}

TaskPtr Streams::awaitable(const Event& event) {
  if (event.capture != nullptr) {
    invalidate(*event.capture, "capture-synchronise", cudaErrorCapturedEvent,
               "the event was last recorded in a capture");
  }
  return event.record;
}

void Streams::synchronise_device(int device) {
  for (const auto& capture : captures_) {
    if (capture->streams[0]->device == device) {
      invalidate(*capture, "capture-synchronise", cudaErrorStreamCaptureUnsupported,
                 "a stream of the device is being captured");
    }
  }
  drain(device);
}

void Streams::drain(int device) {
  std::vector<TaskPtr> issued;
  for (const StreamPtr& stream : all_) {
    if (stream->device == device || device == kAnyDevice) {
      issued.push_back(stream->last);
    }
  }
  for (const TaskPtr& task : issued) {
    scheduler_.wait(task);
  }
}

void Streams::wait_to_load(int device, const std::string& code) {
  for (const auto& capture : captures_) {
    if (capture->streams[0]->device == device && options_.enforces(Switch::kFirstLoadInCapture)) {
      invalidate(*capture, "first-load-in-capture", cudaErrorStreamCaptureUnsupported,
                 code + " is first loaded during a capture (unconfirmed)");
    }
  }
  drain(device);
}

void Streams::begin_capture(const StreamPtr& stream, cudaStreamCaptureMode mode, Graph* graph,
                            std::vector<NodeIndex> after) {
  require(static_cast<unsigned>(mode) <= cudaStreamCaptureModeRelaxed);
  if (stream->legacy) {
    refuse("capture-legacy-stream", cudaErrorStreamCaptureUnsupported,
           "the legacy stream cannot be captured");
  }
  if (stream->capture != nullptr) {
    refuse("capture-state", cudaErrorIllegalState, "the stream is being captured already");
  }
  const auto capture = std::make_shared<Capture>();
  if (graph == nullptr) {
    capture->own_graph = std::make_shared<Graph>();
    graph = capture->own_graph.get();
  }
  capture->mode = mode;
  capture->graph = graph->handle();
  capture->streams = {stream};
  stream->capture = capture;
  stream->frontier = std::move(after);
  captures_.push_back(capture);
}

std::shared_ptr<Capture> Streams::end_capture(Stream& stream) {
  std::shared_ptr<Capture> capture = stream.capture;
  if (capture == nullptr) {
    refuse("capture-state", cudaErrorIllegalState, "the stream is not being captured");
  }
  if (capture->streams[0].get() != &stream) {
    invalidate(*capture, "capture-state", cudaErrorStreamCaptureUnmatched,
               "the capture began on another stream");
  }
  if (capture->mode != cudaStreamCaptureModeRelaxed &&
      capture->thread != std::this_thread::get_id()) {
    invalidate(*capture, "capture-thread", cudaErrorStreamCaptureWrongThread,
               "only a relaxed capture may end on another thread");
  }
  const bool joined = is_joined(*capture);
  for (const StreamPtr& member : std::exchange(capture->streams, {})) {
    member->capture = nullptr;
    member->frontier.clear();
  }
  std::erase(captures_, capture);
  if (joined && !capture->invalidated) {
    return capture;
  }

  if (Graph::from(capture->graph).is_body && options_.enforces(Switch::kInvalidatedBody)) {
    report_violation("invalidated-body",
                     "a capture into a conditional's body failed, which crashes some drivers");
    scheduler_.break_device(cudaErrorUnknown);
  }
  capture->own_graph.reset();
  require_valid(*capture);
  refuse("capture-unjoined", cudaErrorStreamCaptureUnjoined,
         "a forked stream has not rejoined the one where the capture began");
}

void Streams::check_unsafe_call(std::string_view rule) {
  for (const auto& capture : captures_) {
    const bool forbids = capture->thread == std::this_thread::get_id()
                             ? capture->mode != cudaStreamCaptureModeRelaxed &&
                                   thread_mode() != cudaStreamCaptureModeRelaxed
                             : capture->mode == cudaStreamCaptureModeGlobal &&
                                   thread_mode() == cudaStreamCaptureModeGlobal;
    if (forbids) {
      invalidate(*capture, rule, cudaErrorStreamCaptureUnsupported,
                 "it is unsafe while a capture is open in this mode");
    }
  }
}

void Streams::invalidate(Capture& capture, std::string_view rule, cudaError_t code,
                         const std::string& message) {
  capture.invalidated = true;
  refuse(rule, code, message);
}

}  // namespace gpusim

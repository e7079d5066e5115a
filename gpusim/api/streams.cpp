// Streams, events, host functions and capture.
#include <algorithm>
#include <utility>

#include "gpusim/runtime/runtime.h"

using namespace gpusim;

namespace {

constexpr int kLeastPriority = 0;
constexpr int kGreatestPriority = -5;

StreamPtr find_stream(Runtime& runtime, cudaStream_t handle) {
  return runtime.streams.find(handle, Runtime::current_device());
}

void query(Runtime& runtime, const TaskPtr& task) {
  require(runtime.scheduler.poll(task), cudaErrorNotReady);
}

cudaStreamCaptureStatus capture_status(const Stream& stream) {
  if (stream.capture == nullptr) {
    return cudaStreamCaptureStatusNone;
  }
  return stream.capture->invalidated ? cudaStreamCaptureStatusInvalidated
                                     : cudaStreamCaptureStatusActive;
}

}  // namespace

extern "C" {

cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority) {
  return api([&](Runtime& runtime) {
    require(stream != nullptr && flags <= cudaStreamNonBlocking);
    *stream = runtime.streams.create(Runtime::current_device(), flags,
                                     std::clamp(priority, kGreatestPriority, kLeastPriority));
  });
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
  return cudaStreamCreateWithPriority(stream, flags, kLeastPriority);
}

cudaError_t cudaStreamCreate(cudaStream_t* stream) {
  return cudaStreamCreateWithFlags(stream, cudaStreamDefault);
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
  return api([&](Runtime& runtime) { runtime.streams.destroy(stream); });
}

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
  return api([&](Runtime&) {
    deliver_if_asked(least, kLeastPriority);
    deliver_if_asked(greatest, kGreatestPriority);
  });
}

cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority) {
  return api([&](Runtime& runtime) { deliver(priority, find_stream(runtime, stream)->priority); });
}

cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags) {
  return api([&](Runtime& runtime) { deliver(flags, find_stream(runtime, stream)->flags); });
}

cudaError_t cudaStreamQuery(cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    query(runtime, runtime.streams.awaitable(*runtime.stream(stream)));
  });
}

cudaError_t cudaStreamSynchronize(cudaStream_t handle) {
  return synchronising_api([&](Runtime& runtime) {
    const StreamPtr stream = runtime.stream(handle);
    runtime.scheduler.wait(runtime.streams.awaitable(*stream));
    return stream->device;
  });
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags) {
  return api([&](Runtime& runtime) {
    require(flags <= cudaEventWaitExternal);
    runtime.streams.wait_for_event(runtime.stream(stream), runtime.events.at(event), flags != 0);
  });
}

cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data) {
  return api([&](Runtime& runtime) {
    require(function != nullptr);
    runtime.streams.issue(*runtime.stream(stream), HostCall{[=] { function(data); }});
  });
}

cudaError_t cudaStreamAddCallback(cudaStream_t handle, cudaStreamCallback_t callback, void* data,
                                  unsigned flags) {
  return api([&](Runtime& runtime) {
    require(callback != nullptr && flags == 0);
    const StreamPtr stream = runtime.stream(handle);
    if (stream->capture != nullptr) {
      Streams::invalidate(*stream->capture, "capture-unsupported",
                          cudaErrorStreamCaptureUnsupported, "a callback cannot be captured");
    }
    runtime.streams.issue(*stream, HostCall{[=, device = stream->device] {
      LockedRuntime()->printf_buffers[device].flush();
      callback(handle, cudaSuccess, data);
    }});
  });
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
  return api([&](Runtime& runtime) {
    require(event != nullptr && flags <= (cudaEventBlockingSync | cudaEventDisableTiming));
    *event = runtime.events.add(
        std::make_shared<Event>(Event{Runtime::current_device(), flags, nullptr, nullptr, {}}));
  });
}

cudaError_t cudaEventCreate(cudaEvent_t* event) {
  return cudaEventCreateWithFlags(event, cudaEventDefault);
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
  return api([&](Runtime& runtime) { runtime.events.remove(event); });
}

cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned flags) {
  return api([&](Runtime& runtime) {
    require(flags <= cudaEventRecordExternal);
    runtime.streams.record(*runtime.stream(stream), runtime.events.at(event), flags != 0);
  });
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
  return cudaEventRecordWithFlags(event, stream, cudaEventRecordDefault);
}

cudaError_t cudaEventQuery(cudaEvent_t event) {
  return api([&](Runtime& runtime) {
    query(runtime, runtime.streams.awaitable(*runtime.events.at(event)));
  });
}

cudaError_t cudaEventSynchronize(cudaEvent_t handle) {
  return synchronising_api([&](Runtime& runtime) {
    const auto event = runtime.events.at(handle);
    runtime.scheduler.wait(runtime.streams.awaitable(*event));
    return event->device;
  });
}

cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end) {
  return api([&](Runtime& runtime) {
    const auto time_of = [&](cudaEvent_t handle) {
      const auto event = runtime.events.at(handle);
      const TaskPtr record = runtime.streams.awaitable(*event);
      if (record == nullptr || (event->flags & cudaEventDisableTiming) != 0) {
        fail(cudaErrorInvalidResourceHandle);
      }
      query(runtime, record);
      return record->finished_at;
    };
    const std::chrono::duration<float, std::milli> elapsed = time_of(end) - time_of(start);
    deliver(milliseconds, elapsed.count());
  });
}

cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode* mode) {
  return api(
      [&](Runtime&) {
        require(mode != nullptr && static_cast<unsigned>(*mode) <= cudaStreamCaptureModeRelaxed);
        std::swap(*mode, Streams::thread_mode());
      },
      AfterFault::kWorks);
}

cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode mode) {
  return api([&](Runtime& runtime) {
    runtime.streams.begin_capture(find_stream(runtime, stream), mode, nullptr, {});
  });
}

cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t stream, cudaGraph_t handle,
                                          const cudaGraphNode_t* after,
                                          const cudaGraphEdgeData* /*edges*/, size_t count,
                                          cudaStreamCaptureMode mode) {
  return api([&](Runtime& runtime) {
    runtime.require_driver(kDriverWithConditionals, "capture into a graph");
    Graph& graph = Graph::from(handle);
    runtime.streams.begin_capture(find_stream(runtime, stream), mode, &graph,
                                  graph.indices_of(after, count));
  });
}

cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* graph) {
  return api([&](Runtime& runtime) {
    deliver_if_asked(graph, nullptr);
    const auto capture = runtime.streams.end_capture(*find_stream(runtime, stream));
    runtime.inject_failure();
    if (auto fresh = std::move(capture->own_graph); fresh != nullptr && graph != nullptr) {
      runtime.adopt(std::move(fresh));
    }
    deliver_if_asked(graph, capture->graph);
  });
}

cudaError_t cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus* status) {
  return api(
      [&](Runtime& runtime) { deliver(status, capture_status(*find_stream(runtime, stream))); });
}

// The header renames this to cudaStreamGetCaptureInfo_v2 before CUDA 13.
cudaError_t cudaStreamGetCaptureInfo(cudaStream_t handle, cudaStreamCaptureStatus* status,
                                     unsigned long long* id, cudaGraph_t* graph,
                                     const cudaGraphNode_t** after,
                                     GPUSIM_SINCE_CUDA_13(const cudaGraphEdgeData** edges)
                                         size_t* count) {
  return api([&](Runtime& runtime) {
    Stream& stream = *find_stream(runtime, handle);
    deliver(status, capture_status(stream));
    if (*status != cudaStreamCaptureStatusActive) {
      return;
    }
    stream.frontier_handles.clear();
    for (const NodeIndex node : stream.frontier) {
      stream.frontier_handles.push_back(Graph::from(stream.capture->graph).handle(node));
    }
    deliver_if_asked(id, stream.capture->id);
    deliver_if_asked(graph, stream.capture->graph);
    deliver_if_asked(after, stream.frontier_handles.data());
    deliver_if_asked(count, stream.frontier_handles.size());
#if CUDART_VERSION >= 13000
    deliver_if_asked(edges, nullptr);  // which stands for ordinary edges
#endif
  });
}

cudaError_t cudaStreamUpdateCaptureDependencies(
    cudaStream_t handle, cudaGraphNode_t* after,
    GPUSIM_SINCE_CUDA_13(const cudaGraphEdgeData* /*edges*/) size_t count, unsigned flags) {
  return api([&](Runtime& runtime) {
    Stream& stream = *find_stream(runtime, handle);
    if (stream.capture == nullptr) {
      refuse("capture-state", cudaErrorIllegalState, "the stream is not being captured");
    }
    const auto nodes = Graph::from(stream.capture->graph).indices_of(after, count);
    if (flags == cudaStreamSetCaptureDependencies) {
      stream.frontier.clear();
    }
    stream.extend_frontier(nodes);
  });
}

}  // extern "C"

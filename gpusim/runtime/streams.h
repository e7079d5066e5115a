// Streams and events, and the captures that they take part in.
#pragma once

#include <map>
#include <memory>
#include <thread>
#include <vector>

#include "gpusim/runtime/hardware_queues.h"
#include "gpusim/runtime/scheduler.h"
#include "gpusim/runtime/task.h"

namespace gpusim {

// Objects that the program creates and destroys by handle.
template <class Handle, class Object>
class HandleTable {
 public:
  explicit HandleTable(const char* kind) : kind_(kind) {}

  Handle add(std::shared_ptr<Object> object) {
    return objects_.emplace(reinterpret_cast<Handle>(new_handle()), std::move(object)).first->first;
  }
  std::shared_ptr<Object> at(Handle handle) const {
    const auto found = objects_.find(handle);
    if (found == objects_.end()) {
      refuse_handle(kind_, handle);
    }
    return found->second;
  }
  void remove(Handle handle) {
    at(handle);
    objects_.erase(handle);
  }
  void remove_all(int device) {
    std::erase_if(objects_, [&](const auto& entry) { return entry.second->device == device; });
  }
  size_t size() const { return objects_.size(); }

 private:
  const char* kind_;
  std::map<Handle, std::shared_ptr<Object>> objects_;
};

struct Stream {
  bool blocking() const { return (flags & cudaStreamNonBlocking) == 0; }
  void extend_frontier(const std::vector<NodeIndex>& nodes);

  int device = 0;
  unsigned flags = cudaStreamDefault;
  int priority = 0;
  bool legacy = false;
  HardwareQueue* queue = nullptr;
  TaskPtr last;
  std::shared_ptr<Capture> capture;
  std::vector<NodeIndex> frontier;  // what the next captured node comes after
  std::vector<cudaGraphNode_t> frontier_handles;
};
using StreamPtr = std::shared_ptr<Stream>;

struct Capture {
  uint64_t id = new_handle();
  cudaStreamCaptureMode mode = cudaStreamCaptureModeGlobal;
  std::thread::id thread = std::this_thread::get_id();
  cudaGraph_t graph = nullptr;
  std::shared_ptr<Graph> own_graph;  // null when it adds to an existing graph
  std::vector<StreamPtr> streams;    // the origin first; empty once it has ended
  bool invalidated = false;
};

class Streams {
 public:
  Streams(const Options& options, Scheduler& scheduler, HardwareQueues& queues)
      : options_(options), scheduler_(scheduler), queues_(queues) {}

  // This thread's mode, which says which captures forbid it unsafe calls.
  static cudaStreamCaptureMode& thread_mode();

  cudaStream_t create(int device, unsigned flags, int priority);
  void destroy(cudaStream_t handle);
  void destroy_all(int device) { created_.remove_all(device); }
  size_t count() const { return created_.size(); }
  // `device` settles which default stream a special handle means.
  StreamPtr find(cudaStream_t handle, int device);
  // The same, to issue work or wait: refuses the legacy stream while a blocking one captures.
  StreamPtr use(cudaStream_t handle, int device);

  // Adds a node to the stream's capture, or else issues a task, which waits if its queue is full.
  void issue(Stream& stream, Action action, ptx::BlockSelection blocks = {});
  void submit(Stream& stream, const TaskPtr& task);
  void record(Stream& stream, const std::shared_ptr<Event>& event, bool external);
  void wait_for_event(const StreamPtr& stream, const std::shared_ptr<Event>& event, bool external);

  // What the host must wait for. These refuse streams and events that are being captured.
  TaskPtr awaitable(Stream& stream);
  TaskPtr awaitable(const Event& event);
  void synchronise_device(int device);
  // The same, without the objection to captures.
  void drain(int device);
  // What loading code does: it waits for the device, and is not known to leave a capture intact.
  void wait_to_load(int device, const std::string& code);

  void begin_capture(const StreamPtr& stream, cudaStreamCaptureMode mode, Graph* graph,
                     std::vector<NodeIndex> after);
  // Returns the capture that has ended.
  std::shared_ptr<Capture> end_capture(Stream& stream);
  // Refuses the current call if a capture forbids this thread unsafe calls.
  void check_unsafe_call(std::string_view rule = "unsafe-call");
  [[noreturn]] static void invalidate(Capture& capture, std::string_view rule, cudaError_t code,
                                      const std::string& message);

 private:
  StreamPtr make_stream(int device);
  void order_after_earlier_work(const Stream& stream, const TaskPtr& task);

  const Options& options_;
  Scheduler& scheduler_;
  HardwareQueues& queues_;
  HandleTable<cudaStream_t, Stream> created_{"stream"};
  std::map<int, StreamPtr> legacy_;
  std::map<std::pair<std::thread::id, int>, StreamPtr> per_thread_;
  std::vector<StreamPtr> all_;  // destroyed ones too, until their work is done
  std::vector<std::shared_ptr<Capture>> captures_;
};

}  // namespace gpusim

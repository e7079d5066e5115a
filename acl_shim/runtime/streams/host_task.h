#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <variant>
#include <vector>

#include "acl_shim/runtime/memory/staged_memory.h"
#include "acl_shim/runtime/streams/external_event.h"
#include "acl_shim/runtime/streams/stream.h"

// Stream work that the host does. None of it is handed to a device: a CUDA host function may not
// call CUDA, as a callback that calls ACL would, and CUDA's own value wait can deadlock.
namespace acl_shim {

struct Callback {
  aclrtCallback function;
  void* data;
  bool blocks;
  std::shared_ptr<const Subscription> subscription;  // If null, a thread of ours runs it.
};

struct ValueWait {
  const std::uint64_t* word;
  std::uint64_t value;
  std::uint32_t test;                      // An ACL_STREAM_WAIT_VALUE_*.
  std::shared_ptr<ExternalEvent> event{};  // If the word is one.
  std::shared_ptr<ExternalRecord> unseen_record{};
};

// Work of the library's own on device memory, such as decoding a JPEG. It never waits for the
// program. What it throws is a failure of its stream, and the work after it still runs.
struct Computation {
  const char* call;
  std::vector<MemoryAccess> memory;
  std::function<void(StagedMemory&)> run;
};

struct HostTask {
  std::variant<Callback, ValueWait, Computation> work;
};

// One run of a host task, which follows the work that the job's queue holds now.
class HostRun {
 public:
  HostRun(HostTask task, const StreamJob& job);
  HostRun(const HostRun&) = delete;
  HostRun& operator=(const HostRun&) = delete;
  ~HostRun();

  // Never waits for the program.
  Progress poll();

 private:
  Progress poll(const Callback& callback);
  Progress poll(const ValueWait& wait);
  Progress poll(const Computation& computation);

  const HostTask task_;
  const StreamJob job_;
  std::shared_ptr<Marker> earlier_work_;
  std::shared_ptr<DueCallback> awaited_;
};

// What a word of device memory holds once the queue's work has ended.
template <typename Word>
Word read_word(Queue& queue, const void* address) {
  Word word = 0;
  queue.submit(CopyTask{reinterpret_cast<std::byte*>(&word), static_cast<const std::byte*>(address),
                        sizeof word, MemoryKind::kPageable, MemoryKind::kDevice});
  queue.synchronize();
  return word;
}

// Queues the task on a live stream.
void run_on_host(Stream& stream, HostTask task);

}  // namespace acl_shim

// Rules of stream capture, events and host functions.
#include <thread>

#include "gpusim/rules/rules.h"

namespace rules {
namespace {

// A capture of one kernel, which is open from construction until finish().
struct Capture {
  explicit Capture(cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed,
                   unsigned flags = cudaStreamNonBlocking)
      : stream(new_stream(flags)) {
    cudaFuncAttributes attributes{};
    MUST(cudaFuncGetAttributes(&attributes, Launch{}.function()));
    MUST(cudaStreamBeginCapture(stream, mode));
    MUST(Launch{.words = word}.on(stream));
  }

  cudaEvent_t record() const {
    cudaEvent_t event = new_event();
    MUST(cudaEventRecord(event, stream));
    return event;
  }

  cudaGraph_t end() const {
    cudaGraph_t graph = nullptr;
    ASK(cudaStreamEndCapture(stream, &graph));
    return graph;
  }

  void finish(uint32_t kernels = 1) const {
    run(instantiate(end()));
    expect_word(word, kernels);
  }

  uint32_t* word = device_words();
  cudaStream_t stream;
};

cudaError_t allocate() {
  void* memory = nullptr;
  return cudaMalloc(&memory, 4);
}

void allocate_on_capturing_thread(bool legal) {
  const Capture capture(legal ? cudaStreamCaptureModeRelaxed : cudaStreamCaptureModeThreadLocal);
  ASK(allocate());
  capture.finish();
}

void allocate_on_other_thread(bool legal) {
  const Capture capture(legal ? cudaStreamCaptureModeThreadLocal : cudaStreamCaptureModeGlobal);
  cudaError_t other_threads_allocation = cudaSuccess;
  std::thread([&] { other_threads_allocation = allocate(); }).join();
  ASK(other_threads_allocation);
  capture.finish();
}

void allocate_in_exchanged_mode(bool legal) {
  const Capture capture(cudaStreamCaptureModeGlobal);
  auto mode = legal ? cudaStreamCaptureModeRelaxed : cudaStreamCaptureModeThreadLocal;
  MUST(cudaThreadExchangeStreamCaptureMode(&mode));
  ASK(allocate());
  capture.finish();
}

auto unlisted(cudaError_t (*call)(void* device_memory)) {
  return [=](bool legal) {
    void* memory = device_words();
    const Capture capture(legal ? cudaStreamCaptureModeRelaxed : cudaStreamCaptureModeGlobal);
    ASK(call(memory));
    capture.finish();
  };
}

// The call is made during a relaxed capture, or, legally, after it.
auto during_capture(cudaError_t (*call)(cudaStream_t)) {
  return [=](bool legal) {
    const Capture capture;
    if (!legal) {
      ASK(call(capture.stream));
    }
    capture.finish();
    ASK(call(capture.stream));
  };
}

cudaError_t record_and_query(cudaStream_t stream) {
  cudaEvent_t event = new_event();
  MUST(cudaEventRecord(event, stream));
  const cudaError_t answer = cudaEventQuery(event);
  return answer == cudaErrorNotReady ? cudaSuccess : answer;
}

cudaError_t add_callback(cudaStream_t stream) {
  return cudaStreamAddCallback(
      stream, [](cudaStream_t, cudaError_t, void*) {}, nullptr, 0);
}

void copy_during_blocking_capture(bool legal) {
  uint32_t* other = device_words();
  const Capture capture(cudaStreamCaptureModeRelaxed,
                        legal ? cudaStreamNonBlocking : cudaStreamDefault);
  uint32_t value = 0;
  ASK(cudaMemcpy(&value, other, sizeof(value), cudaMemcpyDeviceToHost));
  capture.finish();
}

void capture_legacy_stream(bool legal) {
  ASK(cudaStreamBeginCapture(legal ? cudaStreamPerThread : cudaStreamLegacy,
                             cudaStreamCaptureModeRelaxed));
}

void wait_on_other_capture(bool legal) {
  cudaStream_t other = new_stream();
  cudaEvent_t event = new_event();
  const Capture capture;
  MUST(cudaStreamBeginCapture(other, cudaStreamCaptureModeRelaxed));
  MUST(cudaEventRecord(event, legal ? capture.stream : other));
  ASK(cudaStreamWaitEvent(capture.stream, event, 0));
  capture.end();
}

void wait_on_uncaptured_event(bool legal) {
  cudaEvent_t event = new_event();
  MUST(cudaEventRecord(event, new_stream()));
  const Capture capture;
  ASK(cudaStreamWaitEvent(capture.stream, event, legal ? cudaEventWaitExternal : 0));
  capture.finish();
}

void unjoined_fork(bool legal) {
  cudaStream_t fork = new_stream();
  const Capture capture;
  MUST(cudaStreamWaitEvent(fork, capture.record(), 0));
  MUST(Launch{.words = capture.word}.on(fork));
  if (legal) {
    cudaEvent_t event = new_event();
    MUST(cudaEventRecord(event, fork));
    MUST(cudaStreamWaitEvent(capture.stream, event, 0));
  }
  capture.finish(2);
}

void end_on_other_thread(bool legal) {
  const Capture capture(legal ? cudaStreamCaptureModeRelaxed : cudaStreamCaptureModeThreadLocal);
  cudaError_t other_threads_end_capture = cudaSuccess;
  cudaGraph_t graph = nullptr;
  std::thread([&] {
    other_threads_end_capture = cudaStreamEndCapture(capture.stream, &graph);
  }).join();
  ASK(other_threads_end_capture);
}

void end_on_forked_stream(bool legal) {
  cudaStream_t fork = new_stream();
  const Capture capture;
  MUST(cudaStreamWaitEvent(fork, capture.record(), 0));
  cudaGraph_t graph = nullptr;
  ASK(cudaStreamEndCapture(legal ? capture.stream : fork, &graph));
}

void first_load_in_capture(bool legal) {
  const Capture capture(cudaStreamCaptureModeGlobal);
  ASK((Launch{legal ? Kernel::kIncrement : Kernel::kTrap, capture.word}.on(capture.stream)));
  capture.finish(legal ? 2 : 1);
}

void call_in_host_function(bool legal) {
  static cudaError_t allocation_in_host_function = cudaSuccess;
  const cudaHostFn_t calls_cuda = [](void*) { allocation_in_host_function = allocate(); };
  MUST(cudaLaunchHostFunc(new_stream(), legal ? do_nothing : calls_cuda, nullptr));
  MUST(cudaDeviceSynchronize());
  ASK(allocation_in_host_function);
}

}  // namespace

std::vector<Case> capture_cases() {
  return {
      {"malloc-on-capturing-thread", "unsafe-call", allocate_on_capturing_thread},
      {"malloc-on-other-thread", "unsafe-call", allocate_on_other_thread},
      {"malloc-in-exchanged-mode", "unsafe-call", allocate_in_exchanged_mode},
      {"free-during-capture", "unlisted-unsafe-call", unlisted(cudaFree)},
      {"malloc-host-during-capture", "unlisted-unsafe-call",
       unlisted([](void* memory) { return cudaMallocHost(&memory, 4); })},
      {"host-register-during-capture", "unlisted-unsafe-call", unlisted([](void*) {
         static uint32_t word = 0;
         return cudaHostRegister(&word, sizeof(word), 0);
       })},
      {"synchronise-captured-stream", "capture-synchronise", during_capture(cudaStreamSynchronize)},
      {"query-captured-stream", "capture-synchronise", during_capture(cudaStreamQuery)},
      {"query-captured-event", "capture-synchronise", during_capture(record_and_query)},
      {"synchronise-device-during-capture", "capture-synchronise",
       during_capture([](cudaStream_t) { return cudaDeviceSynchronize(); })},
      {"capture-callback", "capture-unsupported", during_capture(add_callback)},
      {"memcpy-during-blocking-capture", "capture-legacy-stream", copy_during_blocking_capture},
      {"capture-legacy-stream", "capture-legacy-stream", capture_legacy_stream},
      {"wait-on-other-capture", "capture-wait", wait_on_other_capture},
      {"wait-on-uncaptured-event", "capture-wait", wait_on_uncaptured_event},
      {"unjoined-fork", "capture-unjoined", unjoined_fork},
      {"end-on-other-thread", "capture-thread", end_on_other_thread},
      {"end-on-forked-stream", "capture-state", end_on_forked_stream},
      {"first-load-in-capture", "first-load-in-capture", first_load_in_capture},
      {"call-in-host-function", "call-in-host-function", call_in_host_function},
  };
}

}  // namespace rules

// The state of the stand-in, and the frame around each of its entry points.
#pragma once

#include <cuda_runtime_api.h>

#include <map>
#include <memory>
#include <mutex>

#include "gpusim/runtime/binaries.h"
#include "gpusim/runtime/contexts.h"
#include "gpusim/runtime/errors.h"
#include "gpusim/runtime/executable.h"
#include "gpusim/runtime/streams.h"

// A parameter that CUDA 13 added in the middle of a list.
#if CUDART_VERSION >= 13000
#define GPUSIM_SINCE_CUDA_13(parameter) parameter,
#else
#define GPUSIM_SINCE_CUDA_13(parameter)
#endif

namespace gpusim {

inline constexpr int kDriverWithConditionals = 12030;
inline constexpr int kDriverWithElseAndSwitch = 12080;

inline constexpr ptx::Extent kMaxGrid = {INT32_MAX, 65535, 65535};
inline constexpr ptx::Extent kMaxBlock = {1024, 1024, 64};

// There is one, which is never destroyed. One mutex guards all of it.
struct Runtime {
  static Runtime& instance();
  // The calling thread's.
  static int current_device() { return Contexts::current_device(); }
  static cudaError_t& last_error();

  StreamPtr stream(cudaStream_t handle) { return streams.use(handle, current_device()); }
  void check_device(int device) const;
  // Refuses an object of another device. `what` leads up to that device's number.
  static void require_current_device(const char* what, int device);
  void require_driver(int version, const char* feature) const;
  // For calls that NVIDIA neither lists as unsafe during capture nor clears.
  void check_unlisted_unsafe_call();
  cudaGraph_t adopt(std::shared_ptr<Graph> graph);
  // Waits for the device, and destroys its context with all that is in it.
  void reset_device(int device);
  // Refuses a module that this driver cannot link.
  void check_module(Binary& binary);
  // Puts the kernel on the current device, without decoding it. The first time, that waits.
  Kernel& load_kernel(const void* stub);
  // Notes that the launch is issued, by itself or in a graph.
  void note_launch(const ptx::Launch& launch);
  // Loads the kernel, checks the configuration and copies the arguments.
  ptx::Launch make_launch(const void* stub, dim3 grid, dim3 block, void** arguments,
                          size_t shared_bytes);
  uint32_t max_shared_bytes_per_block() const;
  Counters read_counters() const;
  // Counts the current call, and fails it if --fail-call names it.
  void inject_failure();

  const Options options;
  FairMutex mutex{};
  Counters counters{};
  std::map<size_t, uint64_t> launches_by_node_count{};
  ptx::BlockSelection blocks{};
  Contexts contexts{options};
  Memory memory{};
  Binaries binaries{options, memory};
  PrintfBuffers printf_buffers{};
  Scheduler scheduler{options, mutex, memory, counters, printf_buffers};
  HardwareQueues queues{options};
  Streams streams{options, scheduler, queues};
  HandleTable<cudaEvent_t, Event> events{"event"};
  HandleTable<cudaGraphExec_t, Executable> executables{"executable graph"};
  std::map<cudaGraph_t, std::shared_ptr<Graph>> graphs{};  // those that the program owns
};

// Holds the mutex while it lives, for code outside the frame of a call.
struct LockedRuntime {
  Runtime* operator->() const { return &Runtime::instance(); }
  std::lock_guard<FairMutex> lock{Runtime::instance().mutex};
};

cudaDeviceProp describe_device(const Runtime& runtime, int device);

// False once the process is exiting, and in a forked child.
bool runtime_is_available();

// Whether a call still answers after a kernel has faulted.
enum class AfterFault { kFails, kWorks };

// Locks the runtime, or throws the reason why no call can work now.
std::unique_lock<FairMutex> enter_call(const char* name, AfterFault after_fault);
// For a call that needs no lock: whether enter_call() would neither refuse nor count it.
bool has_nothing_to_check();
// Turns the exception in flight into this thread's last error.
cudaError_t leave_failed_call();

template <class Body>
cudaError_t api_without_context(Body body, AfterFault after_fault = AfterFault::kFails,
                                const char* name = __builtin_FUNCTION()) {
  try {
    const auto lock = enter_call(name, after_fault);
    body(Runtime::instance());
    return cudaSuccess;
  } catch (...) {
    return leave_failed_call();
  }
}

// Nearly every call needs a context, and opens one on the thread's current device if it has none.
template <class Body>
cudaError_t api(Body body, AfterFault after_fault = AfterFault::kFails,
                const char* name = __builtin_FUNCTION()) {
  const auto in_context = [&](Runtime& runtime) {
    runtime.contexts.ensure_current();
    body(runtime);
  };
  return api_without_context(in_context, after_fault, name);
}

// The driver, and cuBLAS with its own runtime, leave the program's last error alone.
template <class Call>
cudaError_t keeping_last_error(Call call) {
  const cudaError_t earlier = Runtime::last_error();
  const cudaError_t code = call();
  Runtime::last_error() = earlier;
  return code;
}

// Prints what kernels wrote before a fault, if there was one.
void flush_printf_after_fault();

// The body waits for work, and returns its device, whose printf buffer is then flushed.
template <class Body>
cudaError_t synchronising_api(Body body, const char* name = __builtin_FUNCTION()) {
  const auto wait_and_flush = [&](Runtime& runtime) {
    ++runtime.counters.host_waits;
    runtime.printf_buffers[body(runtime)].flush();
  };
  const cudaError_t code = api(wait_and_flush, AfterFault::kFails, name);
  if (code != cudaSuccess) {
    flush_printf_after_fault();
  }
  return code;
}

}  // namespace gpusim

#include "gpusim/runtime/runtime.h"

#include <pthread.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "gpusim/fault.h"
#include "gpusim/text.h"
#include "gpusim/violation.h"

namespace gpusim {
namespace {

// What every call returns once the process is exiting, or in a forked child.
std::atomic<cudaError_t> unavailable = cudaSuccess;

template <class... Parts>
void print_line(const Parts&... parts) {
  std::fputs(concat("gpusim: ", parts..., "\n").c_str(), stderr);
}

Options read_options() {
  try {
    return Options::from_environment();
  } catch (const std::exception& error) {
    print_line(error.what());
    std::_Exit(EXIT_FAILURE);
  }
}

void shut_down() {
  Runtime& runtime = Runtime::instance();
  if (unavailable.exchange(cudaErrorCudartUnloading) != cudaSuccess || !runtime.options.stats) {
    return;
  }
  const std::lock_guard lock(runtime.mutex);
  const Counters& counters = runtime.counters;
  print_line("graph_launches=", counters.graph_launches,
             " kernel_launches=", counters.kernel_launches,
             " stream_kernel_launches=", counters.stream_kernel_launches,
             " host_functions=", counters.host_functions, " host_waits=", counters.host_waits,
             " instructions=", counters.instructions, " sectors_loaded=", counters.sectors_loaded,
             " sectors_stored=", counters.sectors_stored, " kernel_loads=", counters.kernel_loads);
  for (const auto& [nodes, launches] : runtime.launches_by_node_count) {
    print_line("graph_nodes=", nodes, " launches=", launches);
  }
}

void check_extent(const char* what, const ptx::Extent& extent, const ptx::Extent& limit) {
  for (size_t axis = 0; axis < extent.size(); ++axis) {
    if (extent[axis] == 0 || extent[axis] > limit[axis]) {
      refuse("launch-configuration", cudaErrorInvalidConfiguration,
             concat(what, ".", "xyz"[axis], " is ", extent[axis], "; expected 1 to ", limit[axis]));
    }
  }
}

}  // namespace

Runtime& Runtime::instance() {
  static Runtime& runtime = *new Runtime{read_options()};
  return runtime;
}

cudaError_t& Runtime::last_error() {
  thread_local cudaError_t error = cudaSuccess;
  return error;
}

void Runtime::check_device(int device) const {
  require(device >= 0 && device < options.devices, cudaErrorInvalidDevice);
}

void Runtime::require_current_device(const char* what, int device) {
  if (device != current_device()) {
    refuse("wrong-device", cudaErrorInvalidResourceHandle,
           concat(what, " device ", device, ", and the current one is ", current_device()));
  }
}

void Runtime::require_driver(int version, const char* feature) const {
  if (options.driver_version < version) {
    refuse("driver-version", cudaErrorCallRequiresNewerDriver,
           concat(feature, " needs driver ", version, ", and this is ", options.driver_version));
  }
}

void Runtime::check_unlisted_unsafe_call() {
  if (options.enforces(Switch::kUnlistedUnsafeCall)) {
    streams.check_unsafe_call("unlisted-unsafe-call");
  }
}

cudaGraph_t Runtime::adopt(std::shared_ptr<Graph> graph) {
  cudaGraph_t handle = graph->handle();
  graphs[handle] = std::move(graph);
  return handle;
}

void Runtime::reset_device(int device) {
  streams.synchronise_device(device);
  std::exchange(printf_buffers[device], {}).flush();
  streams.destroy_all(device);
  events.remove_all(device);
  memory.release_all(device);
  binaries.unload_all(device);
  contexts.close(device);
}

void Runtime::check_module(Binary& binary) {
  if (options.driver_version < kDriverWithConditionals &&
      binaries.module_of(binary).function("cudaGraphSetConditional") != nullptr) {
    refuse("driver-version", cudaErrorSymbolNotFound,
           concat("the module names cudaGraphSetConditional, which needs driver ",
                  kDriverWithConditionals, ", and this is ", options.driver_version));
  }
}

Kernel& Runtime::load_kernel(const void* stub) {
  Kernel& kernel = binaries.kernel(stub);
  if (!kernel.loaded_on[current_device()]) {
    check_module(*kernel.binary);
    streams.wait_to_load(current_device(), kernel.name);
    ++counters.kernel_loads;
    kernel.loaded_on.set(current_device());
  }
  return kernel;
}

void Runtime::note_launch(const ptx::Launch& launch) {
  if (launch.program != nullptr && launch.program->uses_printf()) {
    printf_buffers[launch.device].fix_capacity();
  }
}

uint32_t Runtime::max_shared_bytes_per_block() const {
  const int capability = options.compute_capability;
  if (capability < 80) {
    return 64 << 10;
  }
  if (capability == 80) {
    return 163 << 10;
  }
  return capability >= 90 && capability < 120 ? 227 << 10 : 99 << 10;
}

ptx::Launch Runtime::make_launch(const void* stub, dim3 grid, dim3 block, void** arguments,
                                 size_t shared_bytes) {
  const Kernel& kernel = binaries.decode(load_kernel(stub));
  ptx::Program& program = *kernel.program;
  ptx::Launch launch{&program,
                     {grid.x, grid.y, grid.z},
                     {block.x, block.y, block.z},
                     static_cast<uint32_t>(shared_bytes),
                     current_device(),
                     {}};
  check_extent("gridDim", launch.grid, kMaxGrid);
  check_extent("blockDim", launch.block, kMaxBlock);
  if (ptx::volume(launch.block) > program.source().max_threads) {
    refuse("launch-configuration", cudaErrorInvalidConfiguration,
           concat("a block has ", ptx::volume(launch.block), " threads; ", program.name(),
                  " allows ", program.source().max_threads));
  }
  const uint32_t shared_limit = kernel.max_dynamic_shared_bytes();
  if (shared_bytes > shared_limit) {
    refuse("launch-configuration", cudaErrorInvalidValue,
           concat("a block has ", shared_bytes, " bytes of dynamic shared memory; ", program.name(),
                  " allows ", shared_limit));
  }
  for (const ptx::Slot& parameter : program.kernel().parameters) {
    require(arguments != nullptr);
    launch.arguments.resize(parameter.offset + parameter.size);
    std::memcpy(&launch.arguments[parameter.offset], *arguments++, parameter.size);
  }
  if (launch.arguments.size() > 4096) {
    require_driver(12010, "a kernel with more than 4,096 bytes of parameters");
  }
  return launch;
}

Counters Runtime::read_counters() const {
  Counters result = counters;
  memory.count_allocations(result);
  result.streams = streams.count();
  result.events = events.size();
  result.graphs = graphs.size();
  result.executables = executables.size();
  return result;
}

void Runtime::inject_failure() {
  // A program that preloads hundreds of kernels does so in one loop.
  constexpr uint64_t kCountedPreloads = 3;
  constexpr std::array kCodes = {cudaErrorOperatingSystem, cudaErrorMemoryAllocation,
                                 cudaErrorECCUncorrectable};  // in the order of Injected
  static uint64_t calls = 0;
  static uint64_t preloads = 0;
  static std::string_view exhausted_allocator;

  const std::string_view call = current_call;
  require(call != exhausted_allocator, cudaErrorMemoryAllocation);
  exhausted_allocator = {};
  preloads = call == "cudaFuncGetAttributes" ? preloads + 1 : 0;
  if (preloads > kCountedPreloads || ++calls != options.fail_call) {
    return;
  }
  const Injected failure = options.fail_with;
  const cudaError_t code = kCodes.at(static_cast<size_t>(failure));
  print_line("call ", calls, ", ", call, ", fails with ", cudaGetErrorName(code));
  if (failure == Injected::kLost) {
    scheduler.break_device(code);
  } else if (failure == Injected::kMemory && (call == "cudaMalloc" || call == "cudaHostAlloc")) {
    // Asking again at once does not bring memory back.
    exhausted_allocator = call;
  }
  fail(code);
}

bool runtime_is_available() { return unavailable == cudaSuccess; }

std::unique_lock<FairMutex> enter_call(const char* name, AfterFault after_fault) {
  current_call = name;
  Runtime& runtime = Runtime::instance();
  // As in CUDA, objects that were constructed before the first call are destroyed too late.
  [[maybe_unused]] static const bool registered =
      std::atexit(shut_down) == 0 &&
      pthread_atfork(nullptr, nullptr, [] { unavailable = cudaErrorInitializationError; }) == 0;
  if (unavailable != cudaSuccess) {
    fail(unavailable);
  }
  if (Scheduler::in_host_function()) {
    refuse("call-in-host-function", cudaErrorNotPermitted, "a host function must not call CUDA");
  }
  require(runtime.options.driver_version != 0, cudaErrorInsufficientDriver);
  require(runtime.options.devices != 0, cudaErrorNoDevice);
  std::unique_lock lock(runtime.mutex);
  runtime.queues.initialise();
  if (after_fault == AfterFault::kFails && runtime.scheduler.error() != cudaSuccess) {
    fail(runtime.scheduler.error());
  }
  // That call has an effect even when it fails, so it injects its own failure, after the effect.
  if (runtime.options.fail_call != 0 && std::string_view(name) != "cudaStreamEndCapture") {
    runtime.inject_failure();
  }
  return lock;
}

bool has_nothing_to_check() {
  return unavailable == cudaSuccess && !Scheduler::in_host_function() &&
         Runtime::instance().options.fail_call == 0;
}

void flush_printf_after_fault() {
  if (!runtime_is_available()) {
    return;
  }
  if (const LockedRuntime runtime; runtime->scheduler.error() != cudaSuccess) {
    for (PrintfBuffer& buffer : runtime->printf_buffers) {
      buffer.flush();
    }
  }
}

cudaError_t leave_failed_call() {
  cudaError_t code = cudaErrorInvalidValue;
  try {
    throw;
  } catch (const Failure& failure) {
    code = failure.code;
  } catch (const Fault& fault) {
    report_violation(fault.kind.rule, concat(current_call, ": ", fault.message));
  } catch (const std::bad_alloc&) {
    code = cudaErrorMemoryAllocation;
  }
  if (code != cudaErrorNotReady) {
    Runtime::last_error() = code;
  }
  return code;
}

extern "C" const Control gpusim_control;

const Control gpusim_control = {
    .read_counters = [](Counters* counters) { *counters = LockedRuntime()->read_counters(); },
    .reset_counters = [] { LockedRuntime()->counters = {}; },
    .run_only_blocks =
        [](uint64_t first, uint64_t last) {
          LockedRuntime()->blocks = {first, last};
        },
    .set_paused = [](bool paused) { LockedRuntime()->scheduler.set_paused(paused); },
    .lose_device = [] { LockedRuntime()->scheduler.break_device(cudaErrorLaunchFailure); },
    .context_mask = []() -> uint32_t {
      return LockedRuntime()->contexts.open_devices().to_ulong();
    },
};

}  // namespace gpusim

// Kernel launches, and the hooks that nvcc's generated code calls.
#include <algorithm>
#include <array>

#include "gpusim/runtime/runtime.h"

using namespace gpusim;

namespace {

constexpr int kReportedRegisters = 32;

struct Configuration {
  dim3 grid;
  dim3 block;
  size_t shared_bytes;
  cudaStream_t stream;
};

// A stack, as a launch's arguments may themselves launch. Fixed, so that it outlives destructors.
thread_local std::array<Configuration, 16> configurations;
thread_local size_t configuration_count = 0;

// Registration runs before main, and must work with no driver.
LockedRuntime begin_registration() {
  current_call = "loading a module";
  return {};
}

Binary& binary_at(void** handle) { return *reinterpret_cast<Binary*>(handle); }

}  // namespace

extern "C" {

void** __cudaRegisterFatBinary(void* wrapper) {
  return reinterpret_cast<void**>(new Binary{wrapper, nullptr});
}

void __cudaRegisterFatBinaryEnd(void** handle) {
  if (const auto runtime = begin_registration(); runtime->options.decode_all) {
    runtime->binaries.decode_all(binary_at(handle));
  }
}

void __cudaUnregisterFatBinary(void** handle) {
  if (runtime_is_available()) {
    begin_registration()->binaries.forget(binary_at(handle));
  }
}

void __cudaRegisterFunction(void** handle, const char* stub, char* /*device_function*/,
                            const char* name, int /*thread_limit*/, uint3* /*tid*/, uint3* /*bid*/,
                            dim3* /*block*/, dim3* /*grid*/, int* /*warp_size*/) {
  begin_registration()->binaries.add_kernel(binary_at(handle), stub, name);
}

void __cudaRegisterVar(void** handle, char* shadow, char* /*device_address*/, const char* name,
                       int /*external*/, size_t /*size*/, int /*constant*/, int /*global*/) {
  begin_registration()->binaries.add_variable(binary_at(handle), shadow, name);
}

void __cudaRegisterManagedVar(void** handle, void** pointer, char* /*device_address*/,
                              const char* name, int /*external*/, size_t /*size*/, int /*constant*/,
                              int /*global*/) {
  const auto runtime = begin_registration();
  runtime->binaries.add_variable(binary_at(handle), pointer, name);
  *pointer = runtime->binaries.variable(pointer).data;
}

// Asks that managed variables be in place, which they are from their registration.
char __cudaInitModule(void** /*handle*/) { return 1; }

unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes,
                                     cudaStream_t stream) {
  configurations.at(configuration_count++) = {grid, block, shared_bytes, stream};
  return 0;
}

cudaError_t __cudaPopCallConfiguration(dim3* grid, dim3* block, size_t* shared_bytes,
                                       void* stream) {
  if (configuration_count == 0) {
    return cudaErrorMissingConfiguration;
  }
  const Configuration& top = configurations[--configuration_count];
  *grid = top.grid;
  *block = top.block;
  *shared_bytes = top.shared_bytes;
  *static_cast<cudaStream_t*>(stream) = top.stream;
  return cudaSuccess;
}

cudaError_t cudaLaunchKernel(const void* stub, dim3 grid, dim3 block, void** arguments,
                             size_t shared_bytes, cudaStream_t handle) {
  return api([&](Runtime& runtime) {
    const StreamPtr stream = runtime.stream(handle);
    Runtime::require_current_device("the stream is on", stream->device);
    ptx::Launch launch = runtime.make_launch(stub, grid, block, arguments, shared_bytes);
    if (stream->capture == nullptr) {
      ++runtime.counters.stream_kernel_launches;
      runtime.printf_buffers[stream->device].flush();
      runtime.note_launch(launch);
    }
    runtime.streams.issue(*stream, std::move(launch), runtime.blocks);
  });
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* config, const void* stub,
                                void** arguments) {
  const cudaError_t checked = api([&](Runtime&) {
    require(config != nullptr);
    for (unsigned index = 0; index < config->numAttrs; ++index) {
      // These only allow a kernel to start sooner.
      const cudaLaunchAttributeID id = config->attrs[index].id;
      if (id != cudaLaunchAttributeIgnore && id != cudaLaunchAttributePriority &&
          id != cudaLaunchAttributeProgrammaticStreamSerialization) {
        refuse_unknown("launch attribute", id);
      }
    }
  });
  return checked != cudaSuccess
             ? checked
             : cudaLaunchKernel(stub, config->gridDim, config->blockDim, arguments,
                                config->dynamicSmemBytes, config->stream);
}

// A kernel's handle is the address of its host stub.
cudaError_t __cudaGetKernel(cudaKernel_t* kernel, const void* stub) {
  *kernel = static_cast<cudaKernel_t>(const_cast<void*>(stub));
  return cudaSuccess;
}

cudaError_t __cudaLaunchKernel(cudaKernel_t kernel, dim3 grid, dim3 block, void** arguments,
                               size_t shared_bytes, cudaStream_t stream) {
  return cudaLaunchKernel(kernel, grid, block, arguments, shared_bytes, stream);
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void* stub) {
  return api([&](Runtime& runtime) {
    Kernel& kernel = runtime.load_kernel(stub);
    if (runtime.options.decode_late) {
      deliver(attributes, cudaFuncAttributes{});
      return;
    }
    const ptx::Program& program = *runtime.binaries.decode(kernel).program;
    cudaFuncAttributes result{};
    result.sharedSizeBytes = program.static_shared_bytes();
    result.localSizeBytes = program.kernel().local_bytes;
    result.maxThreadsPerBlock = static_cast<int>(program.source().max_threads);
    result.maxDynamicSharedSizeBytes = static_cast<int>(kernel.max_dynamic_shared_bytes());
    result.numRegs = kReportedRegisters;
    result.ptxVersion = program.module().target();
    result.binaryVersion = runtime.options.compute_capability;
    deliver(attributes, result);
  });
}

cudaError_t cudaFuncSetAttribute(const void* stub, cudaFuncAttribute attribute, int value) {
  return api([&](Runtime& runtime) {
    Kernel& kernel = runtime.load_kernel(stub);
    const uint32_t taken = runtime.binaries.decode(kernel).program->static_shared_bytes();
    if (attribute == cudaFuncAttributeMaxDynamicSharedMemorySize) {
      require(value >= 0 && value + taken <= runtime.max_shared_bytes_per_block());
      kernel.dynamic_shared_limit = value;
    } else if (attribute != cudaFuncAttributePreferredSharedMemoryCarveout) {
      refuse_unknown("function attribute", attribute);
    }
  });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* stub,
                                                                   int threads, size_t shared_bytes,
                                                                   unsigned /*flags*/) {
  return api([&](Runtime& runtime) {
    require(threads > 0);
    const ptx::Program& program = *runtime.binaries.decode(runtime.load_kernel(stub)).program;
    const cudaDeviceProp device = describe_device(runtime, Runtime::current_device());
    const int warps = (threads + ptx::kWarpSize - 1) / ptx::kWarpSize;
    shared_bytes += program.static_shared_bytes() + device.reservedSharedMemPerBlock;
    const int fit = std::min(
        {device.maxBlocksPerMultiProcessor,
         device.maxThreadsPerMultiProcessor / ptx::kWarpSize / warps,
         static_cast<int>(device.sharedMemPerMultiprocessor / std::max<size_t>(shared_bytes, 1))});
    deliver(blocks, static_cast<uint32_t>(threads) > program.source().max_threads ? 0 : fit);
  });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* stub,
                                                          int threads, size_t shared_bytes) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, stub, threads, shared_bytes,
                                                                cudaOccupancyDefault);
}

}  // extern "C"

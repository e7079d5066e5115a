// Allocation, copies and memsets.
#include "gpusim/runtime/runtime.h"
#include "gpusim/runtime/transfers.h"
#include "gpusim/text.h"

using namespace gpusim;

namespace {

Allocation* allocate(Runtime& runtime, void** pointer, size_t size, MemoryKind kind, int device) {
  deliver(pointer, nullptr);
  if (size == 0) {
    return nullptr;
  }
  Allocation* allocation = runtime.memory.allocate(kind, size, device);
  require(allocation != nullptr, cudaErrorMemoryAllocation);
  *pointer = reinterpret_cast<void*>(allocation->address);
  return allocation;
}

Allocation& allocation_at(Runtime& runtime, const void* pointer, MemoryKind kind) {
  const auto address = reinterpret_cast<uint64_t>(pointer);
  Allocation* found = runtime.memory.find(address);
  if (found == nullptr || found->address != address || found->physical != nullptr ||
      found->is_alias() ||
      (found->kind == MemoryKind::kManaged ? MemoryKind::kDevice : found->kind) != kind) {
    refuse("invalid-free", cudaErrorInvalidValue,
           concat(pointer, " is not the start of a live allocation of that kind"));
  }
  return *found;
}

// CUDA may wait for the device here, or may not. The strict reading takes the worst of both.
void release(Runtime& runtime, const void* pointer, MemoryKind kind) {
  if (pointer == nullptr) {
    return;
  }
  runtime.check_unlisted_unsafe_call();
  Allocation& allocation = allocation_at(runtime, pointer, kind);
  allocation.freeing = runtime.options.enforces(Switch::kFreeInUse);
  if (allocation.alias != 0) {
    runtime.memory.find(allocation.alias)->freeing = allocation.freeing;
  }
  runtime.streams.drain(allocation.device);
  runtime.memory.release(allocation_at(runtime, pointer, kind));
}

// A copy finds its way to another device's allocation by itself. It does not to a mapping, and a
// memset to neither.
void check_reach(Runtime& runtime, const Region& range, int device, bool is_copy) {
  const Allocation* found = runtime.memory.find(range.address);
  if (found != nullptr && found->physical != nullptr) {
    runtime.memory.require(range.address, range.span(), device);
  } else if (found != nullptr && !is_copy) {
    runtime.memory.check_access(*found, range.address, device);
  }
}

// Each call returns as early as "API synchronization behavior" in CUDA's reference allows.
void copy(Runtime& runtime, Region to, Region from, cudaMemcpyKind direction, cudaStream_t handle,
          bool asynchronous) {
  const StreamPtr stream = runtime.stream(handle);
  Copy action = make_copy(runtime.memory, to, from, direction);
  if (to.span() == 0) {
    return;
  }
  to = action.to;
  from = action.from;
  check_reach(runtime, to, stream->device, true);
  check_reach(runtime, from, stream->device, true);
  bool waits = false;
  if (stream->capture == nullptr) {
    waits =
        to.pageable() || (to.on_host() && from.on_host()) ||
        (!asynchronous && !from.pageable() && (to.on_host() || from.on_host())) ||
        (!asynchronous && (to.kind == MemoryKind::kManaged || from.kind == MemoryKind::kManaged));
    if (!waits && from.pageable()) {
      if (!asynchronous) {
        runtime.scheduler.wait(runtime.streams.awaitable(*stream));
      }
      stage_source(action);
    }
  }
  runtime.streams.issue(*stream, std::move(action));
  if (waits) {
    runtime.scheduler.wait(stream->last);
  }
  if (!asynchronous) {
    runtime.printf_buffers[stream->device].flush();
  }
}

void fill(Runtime& runtime, Region target, int value, cudaStream_t handle, bool asynchronous) {
  const StreamPtr stream = runtime.stream(handle);
  const Fill action = make_fill(runtime.memory, target, value);
  if (target.span() == 0) {
    return;
  }
  check_reach(runtime, target, stream->device, false);
  runtime.streams.issue(*stream, action);
  if (!asynchronous && (action.region.on_host() || action.region.kind == MemoryKind::kManaged)) {
    runtime.scheduler.wait(stream->last);
  }
}

Region symbol_region(Runtime& runtime, const void* symbol, size_t offset, size_t bytes) {
  return {runtime.binaries.variable(symbol).address + offset, bytes, 1, bytes};
}

}  // namespace

extern "C" {

cudaError_t cudaMalloc(void** pointer, size_t size) {
  return api([&](Runtime& runtime) {
    runtime.streams.check_unsafe_call();
    allocate(runtime, pointer, size, MemoryKind::kDevice, Runtime::current_device());
  });
}

cudaError_t cudaMallocManaged(void** pointer, size_t size, unsigned /*flags*/) {
  return api([&](Runtime& runtime) {
    runtime.check_unlisted_unsafe_call();
    allocate(runtime, pointer, size, MemoryKind::kManaged, Runtime::current_device());
  });
}

cudaError_t cudaHostAlloc(void** pointer, size_t size, unsigned flags) {
  return api([&](Runtime& runtime) {
    require(flags <= (cudaHostAllocPortable | cudaHostAllocMapped | cudaHostAllocWriteCombined));
    runtime.check_unlisted_unsafe_call();
    allocate(runtime, pointer, size, MemoryKind::kPinned, kAnyDevice);
  });
}

cudaError_t cudaMallocHost(void** pointer, size_t size) {
  return cudaHostAlloc(pointer, size, cudaHostAllocDefault);
}

cudaError_t cudaHostRegister(void* pointer, size_t size, unsigned /*flags*/) {
  return api([&](Runtime& runtime) {
    require(pointer != nullptr && size > 0);
    runtime.check_unlisted_unsafe_call();
    require(runtime.memory.register_host(pointer, size), cudaErrorHostMemoryAlreadyRegistered);
    if (runtime.options.wsl) {
      runtime.memory.add_alias(allocation_at(runtime, pointer, MemoryKind::kRegistered));
    }
  });
}

cudaError_t cudaFree(void* pointer) {
  return api([&](Runtime& runtime) { release(runtime, pointer, MemoryKind::kDevice); });
}

cudaError_t cudaFreeHost(void* pointer) {
  return api([&](Runtime& runtime) { release(runtime, pointer, MemoryKind::kPinned); });
}

cudaError_t cudaHostUnregister(void* pointer) {
  return api([&](Runtime& runtime) { release(runtime, pointer, MemoryKind::kRegistered); });
}

cudaError_t cudaMallocAsync(void** pointer, size_t size, cudaStream_t handle) {
  return api([&](Runtime& runtime) {
    const StreamPtr stream = runtime.stream(handle);
    if (Allocation* fresh = allocate(runtime, pointer, size, MemoryKind::kDevice, stream->device)) {
      fresh->usable = false;
      runtime.streams.issue(*stream, Lifetime{fresh->address, true});
    }
  });
}

cudaError_t cudaFreeAsync(void* pointer, cudaStream_t handle) {
  return api([&](Runtime& runtime) {
    if (pointer != nullptr) {
      const uint64_t address = allocation_at(runtime, pointer, MemoryKind::kDevice).address;
      runtime.streams.issue(*runtime.stream(handle), Lifetime{address, false});
    }
  });
}

cudaError_t cudaMemGetInfo(size_t* free, size_t* total) {
  return api([&](Runtime& runtime) {
    deliver_if_asked(free,
                     kDeviceMemoryBytes - runtime.memory.bytes_in_use(Runtime::current_device()));
    deliver_if_asked(total, kDeviceMemoryBytes);
  });
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer) {
  return api([&](Runtime& runtime) {
    cudaPointerAttributes result{};
    result.device = cudaInvalidDeviceId;
    result.hostPointer = const_cast<void*>(pointer);
    const auto address = reinterpret_cast<uint64_t>(pointer);
    if (const Allocation* found = runtime.memory.find(address)) {
      result.type =
          found->kind == MemoryKind::kManaged ? cudaMemoryTypeManaged : cudaMemoryTypeHost;
      result.device = found->device == kAnyDevice ? Runtime::current_device() : found->device;
      result.devicePointer = reinterpret_cast<void*>(found->device_address(address));
      result.hostPointer = found->at(address);
      if (found->on_device()) {
        result.type = cudaMemoryTypeDevice;
        result.hostPointer = nullptr;
      }
    }
    deliver(attributes, result);
  });
}

cudaError_t cudaHostGetDevicePointer(void** device_pointer, void* pointer, unsigned flags) {
  return api([&](Runtime& runtime) {
    const auto address = reinterpret_cast<uint64_t>(pointer);
    const Allocation* found = runtime.memory.find(address);
    require(flags == 0 && found != nullptr && !found->on_device() && !found->is_alias());
    deliver(device_pointer, reinterpret_cast<void*>(found->device_address(address)));
  });
}

cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes, cudaMemcpyKind direction) {
  return api([&](Runtime& runtime) {
    copy(runtime, region(to, bytes), region(from, bytes), direction, cudaStreamLegacy, false);
  });
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind direction,
                            cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    copy(runtime, region(to, bytes), region(from, bytes), direction, stream, true);
  });
}

cudaError_t cudaMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                         size_t width, size_t height, cudaMemcpyKind direction) {
  return api([&](Runtime& runtime) {
    copy(runtime, region(to, width, height, to_pitch), region(from, width, height, from_pitch),
         direction, cudaStreamLegacy, false);
  });
}

cudaError_t cudaMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                              size_t width, size_t height, cudaMemcpyKind direction,
                              cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    copy(runtime, region(to, width, height, to_pitch), region(from, width, height, from_pitch),
         direction, stream, true);
  });
}

cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, size_t bytes, size_t offset,
                               cudaMemcpyKind direction) {
  return api([&](Runtime& runtime) {
    copy(runtime, symbol_region(runtime, symbol, offset, bytes), region(from, bytes), direction,
         cudaStreamLegacy, false);
  });
}

cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, size_t bytes, size_t offset,
                                 cudaMemcpyKind direction) {
  return api([&](Runtime& runtime) {
    copy(runtime, region(to, bytes), symbol_region(runtime, symbol, offset, bytes), direction,
         cudaStreamLegacy, false);
  });
}

cudaError_t cudaGetSymbolAddress(void** pointer, const void* symbol) {
  return api([&](Runtime& runtime) {
    deliver(pointer, reinterpret_cast<void*>(runtime.binaries.variable(symbol).address));
  });
}

cudaError_t cudaMemset(void* to, int value, size_t bytes) {
  return api(
      [&](Runtime& runtime) { fill(runtime, region(to, bytes), value, cudaStreamLegacy, false); });
}

cudaError_t cudaMemsetAsync(void* to, int value, size_t bytes, cudaStream_t stream) {
  return api([&](Runtime& runtime) { fill(runtime, region(to, bytes), value, stream, true); });
}

cudaError_t cudaMemset2DAsync(void* to, size_t pitch, int value, size_t width, size_t height,
                              cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    fill(runtime, region(to, width, height, pitch), value, stream, true);
  });
}

}  // extern "C"

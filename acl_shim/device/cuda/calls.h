#pragma once

#include <cuda_runtime_api.h>

#include <memory>
#include <shared_mutex>
#include <type_traits>

// What every call into CUDA needs: error codes turned into ACL's, owners for handles, and the
// right current device.
namespace acl_shim::cuda {

[[noreturn]] void fail_call(cudaError_t status, const char* call);

inline void check(cudaError_t status, const char* call) {
  if (status != cudaSuccess) {
    fail_call(status, call);
  }
}

// For a failure that is handled or cannot matter. CUDA would otherwise report it later, to the
// program's own cudaGetLastError.
inline bool succeeded(cudaError_t status) {
  if (status != cudaSuccess) {
    cudaGetLastError();
  }
  return status == cudaSuccess;
}

template <auto kDestroy>
struct Destroyer {
  template <typename Handle>
  void operator()(Handle handle) const {
    succeeded(kDestroy(handle));
  }
};

template <typename Handle, auto kDestroy>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Destroyer<kDestroy>>;

using OwnedStream = Owned<cudaStream_t, cudaStreamDestroy>;
using OwnedEvent = Owned<cudaEvent_t, cudaEventDestroy>;
using OwnedGraph = Owned<cudaGraph_t, cudaGraphDestroy>;
using OwnedGraphExec = Owned<cudaGraphExec_t, cudaGraphExecDestroy>;

// Freeing waits for the whole device, which CUDA forbids while any stream captures. Captures hold
// this lock shared, and frees exclusively.
std::shared_mutex& capture_lock();

constexpr int kOldestCapability = 75;

inline int capability_of(const cudaDeviceProp& gpu) { return 10 * gpu.major + gpu.minor; }

struct Gpu {
  int ordinal;
  bool is_only_one;
  int multiprocessor_count;
};

// The GPU stays current afterwards. Going back would make CUDA open a context, with its hundreds
// of megabytes, on device 0 even if the program never uses that one.
inline void make_current(const Gpu& gpu) {
  if (!gpu.is_only_one) {
    check(cudaSetDevice(gpu.ordinal), "cudaSetDevice");
  }
}

}  // namespace acl_shim::cuda

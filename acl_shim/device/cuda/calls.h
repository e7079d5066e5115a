#pragma once

#include <cuda_runtime_api.h>

#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <shared_mutex>
#include <type_traits>

#include "acl_shim/base/process.h"

struct CUctx_st;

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

// The driver's CUcontext.
using Context = CUctx_st*;

// Opens the GPU, without making it current. Gives the context that CUDA's runtime uses for it.
Context open_primary_context(int ordinal);
bool has_primary_context(int ordinal);
Context current_context();

inline constexpr Context kEveryGpu = nullptr;

// A GPU that is open.
struct Gpu {
  int ordinal;
  int multiprocessor_count;
  Context context;
};

// Makes a GPU current, and then gives the thread its own context back. Every call into CUDA needs
// one, even a query or a destroy: on a thread with no context, CUDA would open GPU 0. So would
// going back with cudaSetDevice.
class DeviceScope {
 public:
  explicit DeviceScope(const Gpu& gpu);
  // For code that releases something, and has nobody to report a failure to.
  DeviceScope(Context context, std::nothrow_t /*tag*/) noexcept;
  ~DeviceScope() {
    if (must_restore_) {
      restore();
    }
  }

  DeviceScope(const DeviceScope&) = delete;
  DeviceScope& operator=(const DeviceScope&) = delete;

 private:
  cudaError_t enter(Context context) noexcept;
  void restore() const noexcept;

  Context previous_ = nullptr;
  bool must_restore_ = false;
};

// Takes a handle while its GPU is current, and can then be destroyed on any thread.
template <typename Handle, auto kDestroy>
class Owned {
 public:
  Owned() = default;
  explicit Owned(Handle handle) : handle_(handle, Destroyer{current_context()}) {}

  Handle get() const { return handle_.get(); }
  explicit operator bool() const { return handle_ != nullptr; }
  void reset(Handle handle = nullptr) { *this = Owned(handle); }

 private:
  struct Destroyer {
    void operator()(Handle handle) const {
      const DeviceScope scope(context, std::nothrow);
      succeeded(kDestroy(handle));
    }

    Context context;
  };

  std::unique_ptr<std::remove_pointer_t<Handle>, Destroyer> handle_;
};

using OwnedStream = Owned<cudaStream_t, cudaStreamDestroy>;
using OwnedEvent = Owned<cudaEvent_t, cudaEventDestroy>;
using OwnedGraph = Owned<cudaGraph_t, cudaGraphDestroy>;
using OwnedGraphExec = Owned<cudaGraphExec_t, cudaGraphExecDestroy>;

// On the current GPU.
OwnedStream make_stream(int cuda_priority);
OwnedEvent make_event(unsigned flags);

// The process's one T for a GPU, which is made from that GPU and never destroyed.
template <typename T>
T& of_gpu(const Gpu& gpu) {
  struct All {
    std::mutex mutex;
    std::map<int, T> by_ordinal;
  };
  auto& all = immortal<All>();
  const std::lock_guard lock(all.mutex);
  return all.by_ordinal.try_emplace(gpu.ordinal, gpu).first->second;
}

// Freeing and loading wait for the whole device, which CUDA forbids while any stream captures.
// Captures hold this lock shared, and those calls exclusively.
std::shared_mutex& capture_lock();

constexpr int kOldestCapability = 75;

inline int capability_of(const cudaDeviceProp& gpu) { return 10 * gpu.major + gpu.minor; }

}  // namespace acl_shim::cuda

// NVIDIA's libraries, such as cuBLAS. Each is opened at its first use, as that takes a while and
// much memory. To add one, derive from NvidiaLibrary a class with
//   static constexpr LibraryInfo kInfo;
//   an ACL_SHIM_SYMBOL for each function;
//   a type Handle, and Handle make_handle() const, for the current GPU.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/cuda/kernel_loading.h"
#include "acl_shim/device/cuda/memory.h"
#include "acl_shim/device/facts.h"

#define ACL_SHIM_SYMBOL(member, name) decltype(name)* const member = find<decltype(name)>(#name)

namespace acl_shim::cuda {

struct LibraryInfo {
  const char* name;  // "cuBLAS"
  const char* id;    // "cublas", as in libcublas.so.13
  int major_version;
  const char* without_it;  // What follows if it cannot be used.
};

class NvidiaLibrary {
 public:
  // The answer never changes, so that a call gives the same bits every time.
  bool is_installed() const { return obstacle_.empty(); }
  // For `aclshim doctor`.
  void describe(FactSink* sink) const;
  // These say once, on stderr, why it is not used.
  void notice_absence() const;
  void notice_open_ended_work() const;

 protected:
  explicit NvidiaLibrary(const LibraryInfo& info);

  template <typename Function>
  Function* find(const char* name) {
    return reinterpret_cast<Function*>(find_symbol(name));
  }

 private:
  void* find_symbol(const char* name);
  std::string soname() const;
  std::string remedy() const;

  const LibraryInfo& info_;
  void* library_;
  std::string obstacle_;
  mutable std::once_flag absence_;
  mutable std::once_flag open_ended_work_;
};

// What opens each library that the module uses.
std::vector<const NvidiaLibrary& (*)()>& all_libraries();

// Using this is what lists a library.
template <typename Library>
struct Opened {
  static const Library& get() {
    static_cast<void>(kIsListed);
    return immortal<Library>();
  }

  static inline const bool kIsListed =
      (all_libraries().push_back([]() -> const NvidiaLibrary& { return get(); }), true);
};

// Where a library's work goes. A library loads a kernel only by running it, and that must not first
// happen in a capture. So the work is rehearsed: it runs once, and writes to scratch memory.
class LibraryCall {
 public:
  LibraryCall(cudaStream_t stream, bool is_rehearsal)
      : stream_(stream), is_rehearsal_(is_rehearsal) {}

  cudaStream_t stream() const { return stream_; }
  // All memory that the work writes must be named through this.
  std::byte* writable(std::byte* address, std::size_t size);

 private:
  cudaStream_t stream_;
  bool is_rehearsal_;
  std::vector<Buffer> scratch_;
};

// A library chooses its kernel by the widest access, of up to 16 bytes, that an address allows.
inline int alignment_class(const void* address) {
  return std::countr_zero(reinterpret_cast<std::uintptr_t>(address) | 16);
}

// What one library has run on one GPU, and so can run again with no load.
class LibraryOnGpu {
 public:
  explicit LibraryOnGpu(const Gpu& gpu) : context_(gpu.context) {}

  bool run(const NvidiaLibrary& library, std::span<const std::int64_t> signature,
           const TaskTarget& target, const std::function<void(LibraryCall&)>& work);

 private:
  const Context context_;
  std::mutex mutex_;  // One handle serves all streams, as each call brings its own workspace.
  std::unordered_set<std::size_t> signatures_;
};

template <typename Library>
struct HandleOnGpu : LibraryOnGpu {
  using LibraryOnGpu::LibraryOnGpu;
  std::optional<typename Library::Handle> handle;
};

// Calls work(library, handle, call), as the target's mode says. `signature` holds all that the
// library may choose its kernels by. Gives false, having queued nothing and said why, if the
// library is absent, or might have to load a kernel while open-ended work keeps running.
template <typename Library, typename Work>
bool run_in_library(std::span<const std::int64_t> signature, const TaskTarget& target,
                    const Work& work) {
  const Library& library = Opened<Library>::get();
  auto& state = of_gpu<HandleOnGpu<Library>>(target.on);
  const auto with_handle = [&](LibraryCall& call) {
    if (!state.handle) {
      state.handle = library.make_handle();
    }
    work(library, *state.handle, call);
  };
  return state.run(library, signature, target, std::ref(with_handle));
}

}  // namespace acl_shim::cuda

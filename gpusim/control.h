// How a test reaches the simulated GPU. Nothing here links against it: without the simulator,
// active() is false, counters() is all zero and the other calls do nothing.
#pragma once

#include <dlfcn.h>

#include <array>
#include <cstdint>
#include <vector>

namespace gpusim {

// Indexed by the width of one thread's access in bytes: 1, 2, 4, 8, 16 or 32.
using CountByWidth = std::array<uint64_t, 33>;

inline constexpr uint64_t kSectorBytes = 32;

struct Counters {
  // Totals since the last reset_counters(). Work counts when it runs, so synchronise first.
  uint64_t kernel_launches = 0;         // kernels run, in graphs or not
  uint64_t stream_kernel_launches = 0;  // kernels issued outside graphs, counted at once
  uint64_t graph_launches = 0;
  uint64_t kernel_loads = 0;  // first loads on a GPU: of kernels, cuBLAS's too, and of modules
  uint64_t host_functions = 0;
  uint64_t host_waits = 0;    // stream, event and device synchronise calls
  uint64_t instructions = 0;  // one per warp, however many lanes take part
  // The distinct 32-byte sectors of global memory that each warp instruction touches, summed.
  uint64_t sectors_loaded = 0;
  uint64_t sectors_stored = 0;
  CountByWidth global_loads{};  // one per thread
  CountByWidth global_stores{};

  // What exists now; reset_counters() leaves these alone.
  uint64_t device_allocations = 0;
  uint64_t device_bytes = 0;
  uint64_t pinned_allocations = 0;
  uint64_t pinned_bytes = 0;
  uint64_t streams = 0;
  uint64_t events = 0;
  uint64_t graphs = 0;  // not counting those that another graph owns
  uint64_t executables = 0;
};

// What the simulator exports, under the C name `gpusim_control`.
struct Control {
  void (*read_counters)(Counters* counters);
  void (*reset_counters)();
  void (*run_only_blocks)(uint64_t first_n, uint64_t last_n);
  void (*set_paused)(bool paused);
  void (*lose_device)();
  uint32_t (*context_mask)();  // a bit for each GPU
};

inline const Control* control() {
  static const auto* const found =
      static_cast<const Control*>(dlsym(RTLD_DEFAULT, "gpusim_control"));
  return found;
}

inline bool active() { return control() != nullptr; }

inline Counters counters() {
  Counters result;
  if (active()) {
    control()->read_counters(&result);
  }
  return result;
}

inline void reset_counters() {
  if (active()) {
    control()->reset_counters();
  }
}

// Each kernel or graph launched from now on runs only the first and last blocks of its grids,
// numbered with x varying fastest.
inline void run_only_blocks(uint64_t first_n, uint64_t last_n) {
  if (active()) {
    control()->run_only_blocks(first_n, last_n);
  }
}

inline void run_all_blocks() { run_only_blocks(UINT64_MAX, 0); }

// Holds back all device work until resume(). A call that waits for that work blocks meanwhile.
inline void pause() {
  if (active()) {
    control()->set_paused(true);
  }
}

inline void resume() {
  if (active()) {
    control()->set_paused(false);
  }
}

// Acts as if a kernel had faulted: no more work runs, and calls fail for the rest of the process.
inline void lose_device() {
  if (active()) {
    control()->lose_device();
  }
}

// The GPUs on which this process has a context, in ascending order.
inline std::vector<int> devices_with_context() {
  std::vector<int> devices;
  uint32_t mask = active() ? control()->context_mask() : 0;
  for (int device = 0; mask != 0; ++device, mask >>= 1) {
    if ((mask & 1) != 0) {
      devices.push_back(device);
    }
  }
  return devices;
}

}  // namespace gpusim

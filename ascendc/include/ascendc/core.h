// An AI core on each device. On a GPU it is a block: its last thread runs the scalar code, and
// waits while the others do each vector call. On the CPU device one thread does both.
#pragma once

#include <cstdint>
#include <new>

#include "ascendc/abi.h"

#ifdef __CUDACC__
#define ACL_SHIM_AICORE __device__ __forceinline__
#define ACL_SHIM_AICORE_OUTLINED inline __device__ __noinline__
#else
#define ACL_SHIM_AICORE inline
#define ACL_SHIM_AICORE_OUTLINED inline
#endif

namespace AscendC::detail {

namespace abi = acl_shim::ascendc;
using abi::Fault;

struct Core {
  const abi::Launch* launch;
  std::uint32_t shared_used;
  std::uint32_t scratch_used;
  std::uint8_t* scratch;  // On a GPU, null until a buffer does not fit in shared memory.
#ifdef __CUDACC__
  std::uint32_t* scratch_claim;
  void (*perform)();  // Null ends the workers.
  alignas(16) unsigned char work[128];
#else
  std::uint32_t index;
#endif
  alignas(8) unsigned char partials[8 * abi::kWorkers];
};

static_assert(sizeof(Core) <= abi::kMaxStaticSharedBytes);

#ifdef __CUDACC__

// The threads that share a vector call, as one of them sees it.
struct Team {
  static constexpr std::uint32_t size = abi::kWorkers;
  std::uint32_t rank;
};

static __shared__ Core block_core;

ACL_SHIM_AICORE Core& core() { return block_core; }
ACL_SHIM_AICORE std::uint32_t core_index() { return blockIdx.x; }

// The compiler looks for this name, to learn which kernels need shared memory and workers.
extern "C" {
extern __shared__ __align__(32) std::uint8_t acl_shim_shared_memory[];
}

ACL_SHIM_AICORE std::uint8_t* shared_memory() { return acl_shim_shared_memory; }

// Unlike __syncthreads(), threads may reach this one from different places.
ACL_SHIM_AICORE void meet() { asm volatile("barrier.sync 0;" ::: "memory"); }

template <typename Work>
__device__ void perform() {
  const Work work = *reinterpret_cast<const Work*>(core().work);
  work(Team{threadIdx.x});
}

template <typename Work>
ACL_SHIM_AICORE void hand_over(const Work& work) {
  static_assert(sizeof(Work) <= sizeof(Core::work));
  new (core().work) Work(work);
  core().perform = perform<Work>;
  meet();
  meet();
}

ACL_SHIM_AICORE void serve() {
  for (meet(); core().perform != nullptr; meet()) {
    core().perform();
    meet();
  }
}

// A block that needs a slot fills its multiprocessor, so there is one for each that runs.
ACL_SHIM_AICORE_OUTLINED std::uint8_t* scratch_memory() {
  if (core().scratch == nullptr) {
    const abi::Launch& launch = *core().launch;
    std::uint32_t slot = blockIdx.x % launch.scratch_slots;
    while (atomicCAS(&launch.scratch_claims[slot], 0, 1) != 0) {
      slot = (slot + 1) % launch.scratch_slots;
    }
    __threadfence();
    core().scratch_claim = &launch.scratch_claims[slot];
    core().scratch = launch.scratch + std::size_t{slot} * abi::kLocalBytes;
  }
  return core().scratch;
}

ACL_SHIM_AICORE void finish() {
  if (core().scratch != nullptr) {
    __threadfence();
    atomicExch(core().scratch_claim, 0);
  }
  core().perform = nullptr;
  meet();
}

[[noreturn]] ACL_SHIM_AICORE void stop(std::uint64_t fault) {
  // The word is host memory, where a GPU may have no atomics.
  volatile std::uint64_t* word = core().launch->fault;
  if (*word == 0) {
    *word = fault;
  }
  finish();
  asm volatile("exit;");
  __builtin_unreachable();
}

#else

struct Team {
  static constexpr std::uint32_t size = 1;
  static constexpr std::uint32_t rank = 0;
};

// Null on a thread that is not running a kernel.
inline thread_local Core* running_core = nullptr;

inline Core& core() { return *running_core; }
inline std::uint32_t core_index() { return core().index; }
inline std::uint8_t* shared_memory() { return nullptr; }
inline std::uint8_t* scratch_memory() { return core().scratch; }

template <typename Work>
void hand_over(const Work& work) {
  work(Team{});
}

struct Stopped {};

[[noreturn]] inline void stop(std::uint64_t fault) {
  std::uint64_t none = 0;
  __atomic_compare_exchange_n(core().launch->fault, &none, fault, false, __ATOMIC_RELAXED,
                              __ATOMIC_RELAXED);
  throw Stopped{};
}

#endif

template <typename T>
ACL_SHIM_AICORE T smaller(T a, T b) {
  return b < a ? b : a;
}

// Ends this core. The stream's next synchronise reports it.
[[noreturn]] ACL_SHIM_AICORE_OUTLINED void fail(Fault fault, std::uint64_t amount = 0) {
  stop(static_cast<std::uint64_t>(fault) |
       std::uint64_t{core().launch->kernel_id} << abi::kFaultKernelShift |
       smaller<std::uint64_t>(core_index(), abi::kMaxFaultCore) << abi::kFaultCoreShift |
       smaller(amount, abi::kMaxFaultAmount) << abi::kFaultAmountShift);
}

// Calls step(i) for each i below count. Neighbouring threads take neighbouring values.
template <typename Step>
ACL_SHIM_AICORE void for_each_index(std::uint32_t count, const Step& step) {
  if (count > 0) {
    hand_over([count, step](Team team) {
      for (std::uint32_t i = team.rank; i < count; i += Team::size) {
        step(i);
      }
    });
  }
}

// The same, but in order if a step may overwrite what another one reads.
template <typename Step>
ACL_SHIM_AICORE void for_each_index(std::uint32_t count, bool in_order, const Step& step) {
  if (!in_order) {
    for_each_index(count, step);
    return;
  }
#ifdef __CUDACC__
#pragma unroll 1
#endif
  for (std::uint32_t i = 0; i < count; ++i) {
    step(i);
  }
}

}  // namespace AscendC::detail

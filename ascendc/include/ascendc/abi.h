// What a compiled kernel and the runtime agree on. Users' binaries hold these layouts and values,
// so they never change: a new need gets new functions.
#pragma once

#include <cstddef>
#include <cstdint>

namespace acl_shim::ascendc {

// A vector core of an Ascend910B3 has this much (assumed).
inline constexpr std::uint32_t kLocalBytes = 192 << 10;
// A block on a GPU is these threads, and one more, which runs the scalar code.
inline constexpr std::uint32_t kWorkers = 256;
inline constexpr std::uint32_t kMaxStaticSharedBytes = 3 << 10;
inline constexpr std::uint32_t kMaxRanges = 32;

// From a pointer argument to the end of its allocation. It is empty if that is not device memory.
struct Range {
  std::uintptr_t begin;
  std::uintptr_t end;
};

// What every core of a launch is told.
struct Launch {
  std::uint64_t* fault;
  // Local memory that is not shared memory: kLocalBytes for each slot, and a word that claims it.
  std::uint8_t* scratch;
  std::uint32_t* scratch_claims;
  std::uint32_t scratch_slots;
  std::uint32_t shared_bytes;
  std::uint32_t kernel_id;
  std::uint32_t cores;
  std::uint64_t range_count;
  Range ranges[kMaxRanges];
};

enum class Fault : std::uint8_t {
  kVectorOverrun = 2,  // In the same word, 1 is an operator's bad index.
  kCopyOverrun,
  kElementOverrun,
  kGlobalOverrun,
  kMisaligned,
  kNoLocalMemory,
  kBadBufferCount,
  kNoFreeBuffer,
  kQueueFull,
  kQueueEmpty,
  kNotHeld,
  kBadOffset,
  kBadArgument,
  kBadFormat,
  kTrap,
};

// The fault word: the Fault in its low byte, and then these fields. The last two saturate.
inline constexpr int kFaultKernelShift = 8;
inline constexpr int kFaultCoreShift = 28;
inline constexpr int kFaultAmountShift = 44;
inline constexpr std::uint64_t kMaxKernelId = (1 << 20) - 1;
inline constexpr std::uint64_t kMaxFaultCore = (1 << 16) - 1;
inline constexpr std::uint64_t kMaxFaultAmount = (1 << 20) - 1;

// What a GPU's kernels print: a ring of records in pinned memory. The counts never wrap around.
// A record starts with its size in words, shifted, and its OutputKind. A text ends with a zero
// byte, and fills whole words.
inline constexpr std::uint64_t kOutputWords = 1 << 20;
inline constexpr int kOutputSizeShift = 8;

enum class OutputKind : std::uint8_t {
  kPrintf,  // The format, and a word for each argument. One for %s has its text next, unless it is
            // 0.
  kDump,    // The format, the label, the block, and a word for each element.
};

struct Output {
  std::uint64_t written;
  std::uint64_t read;
  std::uint64_t lost;  // The calls of printf and the elements that found no room.
  std::uint64_t words[kOutputWords];
};

struct OutputChannel {
  Output* output;
  std::uint32_t* lock;  // In device memory.
};

// The entries of a file that prints include this one. It takes an OutputChannel, and runs first.
inline constexpr const char* kAttachOutput = "acl_shim_attach_output";

struct GpuEntry {
  const char* symbol;
  bool has_local_buffers;
};

// The GPU code of one source file. It has no entries if that was built without nvcc.
struct GpuCode {
  const void* fat_binary;
  const GpuEntry* entries;
  std::size_t entry_count;
};

struct Kernel {
  // The mangled name of a type that is local to the kernel, and so holds the kernel's own.
  const char* local_type;
  const GpuCode* gpu_code;
  void (*run_on_cpu)(const Launch* launch, std::uint32_t core, std::uint8_t* local_memory,
                     const void* arguments);
  std::size_t argument_bytes;
  const void* registration;  // The runtime's. It starts as null.
};

}  // namespace acl_shim::ascendc

#pragma GCC visibility push(default)
extern "C" {

// Called as a library is loaded, for each source that has GPU code. The library then stays loaded.
void aclshimRegisterGpuCode(const acl_shim::ascendc::GpuCode* code);
// Applies to this thread's next aclshimLaunchKernel.
void aclshimConfigureLaunch(std::int64_t blocks, void* stream);
// `pointers` has each argument that is one, and null for the others.
int aclshimLaunchKernel(acl_shim::ascendc::Kernel* kernel, const void* arguments,
                        const void* const* pointers, std::size_t pointer_count);
}
#pragma GCC visibility pop

#include "gpusim/runtime/injection.h"

#include <cstdio>
#include <string_view>

#include "gpusim/runtime/errors.h"
#include "gpusim/text.h"

namespace gpusim {
namespace {

// A program that preloads hundreds of kernels does so in one loop.
constexpr uint64_t kCountedPreloads = 3;

uint64_t calls = 0;
uint64_t preloads = 0;
std::string_view exhausted_allocator;

cudaError_t code_of(Injected failure) {
  switch (failure) {
    case Injected::kMemory: return cudaErrorMemoryAllocation;
    case Injected::kLost: return cudaErrorECCUncorrectable;
    default: return cudaErrorOperatingSystem;
  }
}

}  // namespace

void inject_failure(const Options& options, Scheduler& scheduler) {
  const std::string_view call = current_call;
  if (call == exhausted_allocator) {
    fail(cudaErrorMemoryAllocation);
  }
  exhausted_allocator = {};
  preloads = call == "cudaFuncGetAttributes" ? preloads + 1 : 0;
  if (preloads > kCountedPreloads || ++calls != options.fail_call) {
    return;
  }
  const Injected failure = options.fail_with;
  const cudaError_t code = code_of(failure);
  std::fputs(
      concat("gpusim: call ", calls, ", ", call, ", fails with ", cudaGetErrorName(code), "\n")
          .c_str(),
      stderr);
  if (failure == Injected::kLost) {
    scheduler.break_device(code);
  } else if (failure == Injected::kMemory && (call == "cudaMalloc" || call == "cudaHostAlloc")) {
    // Asking again at once does not bring memory back.
    exhausted_allocator = call;
  }
  fail(code);
}

void inject_failure_on_entry(const Options& options, Scheduler& scheduler) {
  if (options.fail_call != 0 && std::string_view(current_call) != "cudaStreamEndCapture") {
    inject_failure(options, scheduler);
  }
}

}  // namespace gpusim

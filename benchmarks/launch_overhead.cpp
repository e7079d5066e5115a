// The library's own time in both phases of a contiguous Add. This program is linked with a kernel
// launch that does nothing, so the simulated GPU serves as well as a real one.

#include "benchmarks/small_add.h"

namespace acl_bench {
namespace {

void run(benchmark::State& state) {
  if (!on_cuda()) {
    state.SkipWithError("needs the CUDA device, real or simulated");
    return;
  }
  check(aclrtSetDevice(0));
  aclrtStream own = nullptr;
  check(aclrtCreateStream(&own));
  const SmallAdd small;
  for ([[maybe_unused]] auto iteration : state) {
    small.queue(own);
  }
  check(aclrtDestroyStream(own));
}

}  // namespace

// With a stream each, threads should not slow each other.
void register_benchmarks() {
  benchmark::RegisterBenchmark("both_phases/add", run)->ThreadRange(1, 2);
}

}  // namespace acl_bench

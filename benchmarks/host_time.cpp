// The host's time in both phases of a small operator, beside a bare kernel launch; and in a free.

#include <chrono>
#include <vector>

#include "benchmarks/small_add.h"
#include "benchmarks/suites.h"

namespace acl_bench {
namespace {

// Few enough that the driver's queue never fills, and makes a launch wait.
constexpr int kLaunches = 200;

template <typename Launch>
double host_seconds(const Launch& launch) {
  const auto start = std::chrono::steady_clock::now();
  for (int count = 0; count < kLaunches; ++count) {
    launch();
  }
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() /
         kLaunches;
}

void race_host_time(benchmark::State& state) {
  if constexpr (peers::kBuilt) {
    const SmallAdd small;
    const peers::Work bare =
        peers::kernel_add(small.values_data(), small.addends_data(), SmallAdd::kCount);
    small.queue();
    double extra = 0;
    for ([[maybe_unused]] auto iteration : state) {
      check(aclrtSynchronizeStream(stream()));
      const double theirs = host_seconds(bare);
      peers::synchronize();
      const double ours = host_seconds([&] { small.queue(); });
      state.SetIterationTime(ours);
      extra += ours - theirs;
    }
    check(aclrtSynchronizeStream(stream()));
    state.counters["extra_ns"] = {extra * 1e9, benchmark::Counter::kAvgIterations};
  }
}

// Each of the other streams has had work, on other memory.
void time_free(benchmark::State& state) {
  const Memory other = allocate(8);
  std::vector<aclrtStream> streams(state.range(0));
  for (aclrtStream& each : streams) {
    check(aclrtCreateStream(&each));
    check(aclrtMemsetAsync(other.get(), 8, 0, 8, each));
  }
  for ([[maybe_unused]] auto iteration : state) {
    std::vector<Memory> words;
    for (int count = 0; count < kLaunches; ++count) {
      words.push_back(allocate(8));
      check(aclrtMemsetAsync(words.back().get(), 8, 0, 8, stream()));
    }
    check(aclrtSynchronizeStream(stream()));
    state.SetIterationTime(host_seconds([&] { words.pop_back(); }));
  }
  for (aclrtStream each : streams) {
    check(aclrtDestroyStream(each));
  }
}

}  // namespace

void register_free_time() {
  register_race("free/streams", time_free)->Arg(40)->Arg(4000)->Unit(benchmark::kNanosecond);
}

void register_host_time() { register_race("host_time/add", race_host_time); }

}  // namespace acl_bench

#include "benchmarks/harness.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string_view>

#include "aclnnop/aclnn_add.h"
#include "aclshim/aclshim.h"

namespace acl_bench {
namespace {

constexpr int kSamples = 10;
constexpr std::int64_t kLargestSide = 1 << 15;

std::int64_t chosen_side = 8192;
aclrtStream main_stream = nullptr;
aclrtEvent start_event = nullptr;
aclrtEvent stop_event = nullptr;

bool read_arguments(int argc, char** argv) {
  constexpr std::string_view kSide = "--side=";
  for (int index = 1; index < argc; ++index) {
    char* end = nullptr;
    if (std::string_view(argv[index]).starts_with(kSide)) {
      chosen_side = std::strtoll(argv[index] + kSide.size(), &end, 10);
    }
    if (end == nullptr || *end != '\0' || chosen_side < 1 || chosen_side > kLargestSide) {
      std::fprintf(stderr, "%s: expected --side=N, from 1 to %ld, or an option that --help lists\n",
                   argv[index], kLargestSide);
      return false;
    }
  }
  return true;
}

}  // namespace

std::int64_t side() { return chosen_side; }

aclrtStream stream() { return main_stream; }

bool on_cuda() { return std::string_view(aclshimGetDeviceName(0)).starts_with("CUDA"); }

void check(int status) {
  if (status != ACL_SUCCESS) {
    std::fprintf(stderr, "error %d: %s\n", status, aclGetRecentErrMsg());
    std::exit(EXIT_FAILURE);
  }
}

Memory allocate(std::size_t bytes) {
  void* data = nullptr;
  check(aclrtMalloc(&data, bytes, ACL_MEM_MALLOC_HUGE_FIRST));
  return {data, aclrtFree};
}

Memory random_values(std::int64_t count, aclDataType type) {
  constexpr std::size_t kPatternBytes = std::size_t{1} << 20;
  constexpr std::uint8_t kModestExponent = 0x3f;
  thread_local std::mt19937 random;
  const std::size_t width = aclDataTypeSize(type);
  const std::size_t bytes = count * width;
  std::vector<std::uint8_t> pattern(std::min(bytes, kPatternBytes));
  for (std::size_t index = 0; index < pattern.size(); ++index) {
    const bool is_top_byte = width > 1 && index % width == width - 1;
    pattern[index] = is_top_byte ? kModestExponent : random() % (type == ACL_BOOL ? 2 : 256);
  }
  Memory memory = allocate(bytes);
  auto* data = static_cast<std::byte*>(memory.get());
  check(aclrtMemcpy(data, bytes, pattern.data(), pattern.size(), ACL_MEMCPY_HOST_TO_DEVICE));
  for (std::size_t filled = pattern.size(); filled < bytes; filled *= 2) {
    check(aclrtMemcpy(data + filled, bytes - filled, data, std::min(filled, bytes - filled),
                      ACL_MEMCPY_DEVICE_TO_DEVICE));
  }
  return memory;
}

Tensor make_tensor(void* data, aclDataType type, const Shape& shape, const Shape& strides) {
  return {aclCreateTensor(shape.data(), shape.size(), type, strides.data(), 0, ACL_FORMAT_ND,
                          shape.data(), shape.size(), data),
          aclDestroyTensor};
}

Scalar make_one() {
  float one = 1;
  return {aclCreateScalar(&one, ACL_FLOAT), aclDestroyScalar};
}

void add(const Tensor& self, const Tensor& other, const Scalar& alpha, const Tensor& out,
         aclrtStream on) {
  std::uint64_t workspace_size = 0;
  aclOpExecutor* executor = nullptr;
  check(aclnnAddGetWorkspaceSize(self.get(), other.get(), alpha.get(), out.get(), &workspace_size,
                                 &executor));
  check(aclnnAdd(nullptr, workspace_size, executor, on));
}

// On the CUDA device these are CUDA events.
double time_on_device(const Enqueue& enqueue) {
  check(aclrtRecordEvent(start_event, stream()));
  for (int run = 0; run < kRunsPerSample; ++run) {
    enqueue(run);
  }
  check(aclrtRecordEvent(stop_event, stream()));
  check(aclrtSynchronizeStream(stream()));
  float milliseconds = 0;
  check(aclrtEventElapsedTime(&milliseconds, start_event, stop_event));
  return milliseconds / 1e3 / kRunsPerSample;
}

void race(benchmark::State& state, const std::vector<Contender>& contenders) {
  for (const Contender& warm_up : contenders) {
    warm_up.sample();
  }
  std::vector<double> seconds(contenders.size());
  for ([[maybe_unused]] auto iteration : state) {
    for (std::size_t index = 0; index < contenders.size(); ++index) {
      const double sample = contenders[index].sample();
      seconds[index] += sample;
      if (index == 0) {
        state.SetIterationTime(sample);
      }
    }
  }
  for (std::size_t index = 1; index < contenders.size(); ++index) {
    state.counters["vs_" + contenders[index].name] =
        (contenders[0].work / seconds[0]) / (contenders[index].work / seconds[index]);
  }
}

benchmark::internal::Benchmark* register_race(const std::string& name,
                                              std::function<void(benchmark::State&)> body) {
  return benchmark::RegisterBenchmark(name.c_str(), std::move(body))
      ->UseManualTime()
      ->Iterations(kSamples)
      ->Unit(benchmark::kMicrosecond);
}

}  // namespace acl_bench

int main(int argc, char** argv) {
  using namespace acl_bench;
  benchmark::Initialize(&argc, argv);
  if (!read_arguments(argc, argv)) {
    return 2;
  }
  check(aclInit(nullptr));
  check(aclrtSetDevice(0));
  check(aclrtCreateStream(&main_stream));
  check(aclrtCreateEvent(&start_event));
  check(aclrtCreateEvent(&stop_event));
  benchmark::AddCustomContext("device", aclshimGetDeviceName(0));
  register_benchmarks();
  const std::size_t count = benchmark::RunSpecifiedBenchmarks();
  check(aclFinalize());
  return count > 0 ? 0 : 2;
}

#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "acl/acl.h"
#include "aclnn/aclnn_base.h"

namespace acl_bench {

// Large operands have side() * side() elements.
std::int64_t side();
aclrtStream stream();
bool on_cuda();

// Ends the program, with the library's message, if a call failed.
void check(int status);

using Memory = std::unique_ptr<void, aclError (*)(void*)>;
using Tensor = std::unique_ptr<aclTensor, int (*)(const aclTensor*)>;
using Scalar = std::unique_ptr<aclScalar, int (*)(const aclScalar*)>;
using Shape = std::vector<std::int64_t>;

Memory allocate(std::size_t bytes);
// Random bits, but finite and normal if the type is a float, and 0 or 1 if it is BOOL.
Memory random_values(std::int64_t count, aclDataType type);
Tensor make_tensor(void* data, aclDataType type, const Shape& shape, const Shape& strides);
Scalar make_one();

void add(const Tensor& self, const Tensor& other, const Scalar& alpha, const Tensor& out,
         aclrtStream on = stream());

// Calls enqueue(0), enqueue(1), ... kRunsPerSample times, and gives the seconds of one run.
inline constexpr int kRunsPerSample = 8;
using Enqueue = std::function<void(int run)>;
double time_on_device(const Enqueue& enqueue);

struct Contender {
  std::string name;
  std::function<double()> sample;  // Seconds.
  double work = 1;                 // Bytes moved, or any unit that the contenders share.
};

// Samples all in turn, so that they meet the same clocks and temperature. The first is acl-shim,
// whose time is reported. For each other, the counter vs_NAME is our speed over its speed.
void race(benchmark::State& state, const std::vector<Contender>& contenders);

// Registers a benchmark that calls race().
benchmark::internal::Benchmark* register_race(const std::string& name,
                                              std::function<void(benchmark::State&)> body);

// Each benchmark program defines this.
void register_benchmarks();

}  // namespace acl_bench

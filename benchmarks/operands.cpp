#include "benchmarks/operands.h"

#include <numeric>

namespace acl_bench {
namespace {

std::string joined(const Shape& numbers) {
  std::string text;
  for (const std::int64_t number : numbers) {
    text.append(text.empty() ? "" : ",").append(std::to_string(number));
  }
  return text;
}

}  // namespace

View View::dense(const Shape& shape) {
  Shape strides(shape.size());
  std::exclusive_scan(shape.rbegin(), shape.rend(), strides.rbegin(), std::int64_t{1},
                      std::multiplies<>());
  return {shape, strides};
}

std::int64_t View::count() const {
  return std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies<>());
}

std::int64_t View::extent() const {
  std::int64_t last = 0;
  for (std::size_t dim = 0; dim < shape.size(); ++dim) {
    last += (shape[dim] - 1) * strides[dim];
  }
  return last + 1;
}

std::string View::text() const { return joined(shape) + "/" + joined(strides); }

void report_flops(benchmark::State& state, double operations) {
  state.counters["flops"] = {operations, benchmark::Counter::kIsIterationInvariantRate};
}

}  // namespace acl_bench

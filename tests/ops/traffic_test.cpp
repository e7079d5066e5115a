// The bytes that the row kernels move on the simulated GPU, over the fewest possible.
// ACL_TEST_ROW_LENGTHS=4096 measures every length up to that, and not only a sample.

#include <algorithm>
#include <iostream>
#include <numeric>

#include "tests/ops/call.h"
#include "tests/ops/inputs.h"
#include "tests/ops/row_cases.h"
#include "tests/reliability/usage.h"

namespace acl_test::operators {
namespace {

struct TrafficRatio {
  double ratio = 0;
  std::string call;

  void note(double other, const Case& source) {
    if (other > ratio) {
      *this = {other, describe(source)};
    }
  }
};

Shape measured_lengths() {
  Shape lengths(setting("ACL_TEST_ROW_LENGTHS", 20));
  std::iota(lengths.begin(), lengths.end(), 1);
  lengths.insert(lengths.end(),
                 {23,  24,   31,   32,   33,   40,   47,   63,   64,   65,   72,  100, 127,
                  128, 129,  200,  255,  256,  257,  264,  384,  511,  513,  520, 576, 768,
                  999, 1023, 1024, 1025, 1500, 2047, 2048, 2049, 3001, 4095, 4096});
  return lengths;
}

// Each tensor once. The simulator has no cache, so `weight_reads` says how often a weight counts.
double fewest_bytes(Case& call, int64_t weight_reads) {
  int64_t bytes = 0;
  for (const Operand* operand : operands_of(call)) {
    const auto size = static_cast<int64_t>(reference::type_of(operand->type).size);
    bytes += count_of(operand->shape) * size * (operand->shape.size() == 1 ? weight_reads : 1);
  }
  return static_cast<double>(bytes);
}

class RowTraffic : public OperatorTest {
 protected:
  // Other devices check the values alone.
  void expect_near_floor(Case (*make)(aclDataType, int64_t, int64_t)) const {
    TrafficRatio expanded;
    TrafficRatio once;
    for (const int64_t length : measured_lengths()) {
      for (const aclDataType type : kCommonFloats) {
        const int64_t rows = 3 + 2048 / length;
        Case call = make(type, rows, length);
        gpusim::reset_counters();
        EXPECT_TRUE(passes(call));
        const gpusim::Counters counters = gpusim::counters();
        const auto moved = static_cast<double>((counters.sectors_loaded + counters.sectors_stored) *
                                               gpusim::kSectorBytes);
        EXPECT_LE(moved / fewest_bytes(call, rows), 1.1) << describe(call);
        expanded.note(moved / fewest_bytes(call, rows), call);
        once.note(moved / fewest_bytes(call, 1), call);
      }
    }
    if (gpusim::active()) {
      RecordProperty("worst_traffic", std::to_string(expanded.ratio));
      std::cout << "worst traffic " << expanded.ratio << ": " << expanded.call
                << "\n  with weights counted once " << once.ratio << ": " << once.call << "\n";
    }
  }
};

TEST_F(RowTraffic, OfSoftmax) { expect_near_floor(softmax_case); }
TEST_F(RowTraffic, OfRmsNorm) { expect_near_floor(rms_norm_case); }
TEST_F(RowTraffic, OfLayerNorm) { expect_near_floor(layer_norm_case); }
TEST_F(RowTraffic, OfLayerNormWithoutWeights) { expect_near_floor(plain_layer_norm_case); }

TEST_F(RowTraffic, OfReduceSum) {
  expect_near_floor([](aclDataType type, int64_t rows, int64_t length) {
    return sum_case(type, {rows, length, 1});
  });
}

}  // namespace
}  // namespace acl_test::operators

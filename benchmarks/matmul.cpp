// Mm, square and with one row, on plain and transposed weights.

#include <algorithm>

#include "aclnnop/aclnn_mm.h"
#include "benchmarks/operands.h"
#include "benchmarks/suites.h"

namespace acl_bench {
namespace {

// The cubeMathType that keeps FLOAT out of TF32, as PyTorch does by default.
constexpr std::int8_t kKeepType = 0;

struct Product {
  Operand in;
  Operand weights;
  Operand out;
};

void race_matmul(benchmark::State& state, bool square, bool transposed, aclDataType type) {
  const std::int64_t width = square ? std::max<std::int64_t>(side() / 2, 1) : side();
  const View rows = View::dense({square ? width : 1, width});
  const View weights = {{width, width}, transposed ? Shape{1, width} : Shape{width, 1}};
  const auto make_set = [&] { return Product{{rows, type}, {weights, type}, {rows, type}}; };
  const std::array<Product, kSets> sets = {make_set(), make_set()};

  Workspace workspace;
  const Enqueue ours = [&](int run) {
    const Product& set = sets[run % kSets];
    workspace.run(aclnnMmGetWorkspaceSize, aclnnMm, set.in.tensor.get(), set.weights.tensor.get(),
                  set.out.tensor.get(), kKeepType);
  };
  race(state, {{"ours", [&] { return time_on_device(ours); }}});
  report_flops(state, static_cast<double>(2 * rows.count() * width));
  state.SetLabel(rows.text() + " " + weights.text());
}

}  // namespace

void register_matmul() {
  for (const bool square : {true, false}) {
    for (const bool transposed : {false, true}) {
      for (const Type type : kFloatTypes) {
        register_race(
            std::string("matmul/") + (square ? "square" : "one_row") +
                (transposed ? "_transposed/" : "/") + type.name,
            [=](benchmark::State& state) { race_matmul(state, square, transposed, type.type); });
      }
    }
  }
}

}  // namespace acl_bench

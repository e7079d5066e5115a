// Softmax, RmsNorm, LayerNorm and ReduceSum along rows, beside a device-to-device copy.

#include <algorithm>

#include "aclnnop/aclnn_layer_norm.h"
#include "aclnnop/aclnn_reduce_sum.h"
#include "aclnnop/aclnn_rms_norm.h"
#include "aclnnop/aclnn_softmax.h"
#include "benchmarks/operands.h"
#include "benchmarks/suites.h"

namespace acl_bench {
namespace {

constexpr double kEpsilon = 1e-5;

using IntArray = std::unique_ptr<aclIntArray, int (*)(const aclIntArray*)>;

IntArray array_of(std::int64_t value) { return {aclCreateIntArray(&value, 1), aclDestroyIntArray}; }

struct Rows {
  Rows(const View& view, aclDataType element_type)
      : type(element_type),
        in(view, type),
        out(view, type),
        weight(View::dense({view.shape[1]}), type),
        bias(View::dense({view.shape[1]}), type),
        sums(View::dense({view.shape[0]}), type),
        length(array_of(view.shape[1])) {}

  aclDataType type;
  Operand in;
  Operand out;
  Operand weight;
  Operand bias;
  Operand sums;
  IntArray length;
  IntArray last_dim = array_of(1);
};

void softmax(Workspace& workspace, const Rows& rows) {
  workspace.run(aclnnSoftmaxGetWorkspaceSize, aclnnSoftmax, rows.in.tensor.get(), 1,
                rows.out.tensor.get());
}

void rms_norm(Workspace& workspace, const Rows& rows) {
  workspace.run(aclnnRmsNormGetWorkspaceSize, aclnnRmsNorm, rows.in.tensor.get(),
                rows.weight.tensor.get(), kEpsilon, rows.out.tensor.get(), nullptr);
}

void layer_norm(Workspace& workspace, const Rows& rows) {
  workspace.run(aclnnLayerNormGetWorkspaceSize, aclnnLayerNorm, rows.in.tensor.get(),
                rows.length.get(), rows.weight.tensor.get(), rows.bias.tensor.get(), kEpsilon,
                rows.out.tensor.get(), nullptr, nullptr);
}

void reduce_sum(Workspace& workspace, const Rows& rows) {
  workspace.run(aclnnReduceSumGetWorkspaceSize, aclnnReduceSum, rows.in.tensor.get(),
                rows.last_dim.get(), false, rows.type, rows.sums.tensor.get());
}

struct RowOperator {
  const char* name;
  void (*run)(Workspace&, const Rows&);
  int passes;  // Reads and writes of a whole operand.
};

void race_rows(benchmark::State& state, const RowOperator& op, std::int64_t length,
               aclDataType type) {
  const std::int64_t elements = side() * side();
  length = std::min(length, elements);
  const View view = View::dense({elements / length, length});
  const std::array<Rows, kSets> sets = {Rows(view, type), Rows(view, type)};
  const auto bytes = view.count() * static_cast<std::int64_t>(aclDataTypeSize(type));

  Workspace workspace;
  const Enqueue ours = [&](int run) { op.run(workspace, sets[run % kSets]); };
  const Enqueue copy = [&](int run) {
    const Rows& rows = sets[run % kSets];
    check(aclrtMemcpyAsync(rows.out.memory.get(), bytes, rows.in.memory.get(), bytes,
                           ACL_MEMCPY_DEVICE_TO_DEVICE, stream()));
  };
  race(state, {{"ours", [&] { return time_on_device(ours); }, static_cast<double>(op.passes)},
               {"copy", [&] { return time_on_device(copy); }, 2}});
  state.SetBytesProcessed(state.iterations() * op.passes * bytes);
  state.SetLabel(view.text());
}

}  // namespace

void register_rows() {
  for (const RowOperator op :
       {RowOperator{"softmax", softmax, 2}, RowOperator{"rms_norm", rms_norm, 2},
        RowOperator{"layer_norm", layer_norm, 2}, RowOperator{"reduce_sum", reduce_sum, 1}}) {
    for (const std::int64_t length : {128, 4096}) {
      for (const Type type : kFloatTypes) {
        register_race(op.name + ("/rows_of_" + std::to_string(length)) + "/" + type.name,
                      [=](benchmark::State& state) { race_rows(state, op, length, type.type); });
      }
    }
  }
}

}  // namespace acl_bench

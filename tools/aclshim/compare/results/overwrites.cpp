#include "tools/aclshim/compare/results/overwrites.h"

#include <fmt/format.h>

#include <cstring>

#include "tools/aclshim/base/text.h"

namespace aclshim {
namespace {

// What is left alone becomes zero, so that its size cannot widen the tolerance.
TensorResult judge_side(const Side& side, const ArrayFile& expected, const Comparison& comparison) {
  const RecordedTensor& output = side.call.outputs[0];
  const ArrayFile after = side.recording.open(output);
  const std::vector before = side.input(0).read_all();
  std::vector wanted = expected.read_all();
  std::vector found = after.read_all();
  const size_t width = info(after.dtype()).width;
  const bool has_one_size = wanted.size() == found.size() && before.size() == found.size();
  for (size_t at = 0; has_one_size && at < found.size(); at += width) {
    if (std::memcmp(&before[at], &wanted[at], width) == 0 &&
        std::memcmp(&before[at], &found[at], width) == 0) {
      std::memset(&wanted[at], 0, width);
      std::memset(&found[at], 0, width);
    }
  }
  const ArrayFile a("the reference", expected.dtype(), expected.shape(), std::move(wanted));
  const ArrayFile b(side.label, after.dtype(), after.shape(), std::move(found));
  Producer producer = producer_of(side.call);
  producer.operator_class = OperatorClass::kPlain;
  TensorResult result = compare_elements(a, b, output.name, producer, comparison);
  result.method = Method::kReference;
  result.labels = {"the reference", side.label};
  if (result.status == Status::kDiffer) {
    explain(a, b, producer, comparison, result);
  }
  return result;
}

}  // namespace

bool only_overwrites(const RecordedCall& call) {
  return call.kind == CallKind::kOperator && !call.inputs.empty() && call.outputs.size() == 1 &&
         call.inputs[0].dtype == call.outputs[0].dtype &&
         call.inputs[0].shape == call.outputs[0].shape &&
         (is_one_of(call.name, {"aclnnInplaceIndexCopy", "aclnnInplaceIndexFillTensor",
                                "aclnnInplaceMaskedFillScalar", "aclnnInplaceMaskedFillTensor",
                                "aclnnInplaceTril", "aclnnInplaceTriu"}) ||
          (call.name == "aclnnIndexPutImpl" && number_argument(call, "accumulate") == 0.0) ||
          (call.name == "aclnnScatter" && number_argument(call, "reduce") == 0.0));
}

TensorResult judge_overwrite(const Sides& sides, Reference& reference,
                             const Comparison& comparison) {
  std::array<TensorResult, 2> results;
  for (size_t i = 0; i < sides.size(); ++i) {
    const ReferenceRun run =
        reference.run(sides[i].recording, sides[i].call, Precision::kAsRecorded);
    if (run.outputs.empty()) {
      results[i].name = sides[i].call.outputs[0].name;
      results[i].remark(
          Status::kMissing,
          fmt::format(
              "not judged: its inputs are not identical, and there is no reference: {:.300}",
              run.refusal));
      return std::move(results[i]);
    }
    results[i] = judge_side(sides[i], run.outputs[0], comparison);
  }
  const RightSides is_right{results[0].status == Status::kAgree,
                            results[1].status == Status::kAgree};
  TensorResult shown = std::move(results[is_right[0] ? 1 : 0]);
  if (shown.status == Status::kDiffer) {
    shown.is_right = is_right;
  }
  return shown;
}

}  // namespace aclshim

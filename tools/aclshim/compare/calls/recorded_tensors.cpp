#include "tools/aclshim/compare/calls/recorded_tensors.h"

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/common/tensors.h"

namespace aclshim {

TensorResult compare_elements(const ArrayFile& a, const ArrayFile& b, const std::string& name,
                              const Producer& producer, const Comparison& comparison) {
  TensorResult result;
  result.name = name;
  if (const auto pair = pair_up(a, b, comparison.progress, result)) {
    judge_elements(*pair,
                   comparison.tolerances.choose(pair->dtype(), producer.name,
                                                producer.operator_class, producer.term_size),
                   result);
  }
  return result;
}

TensorResult compare_recorded(const Sides& sides, bool is_input, size_t index,
                              const Producer& producer, const Comparison& comparison) {
  const RecordedTensor& a = (is_input ? sides[0].call.inputs : sides[0].call.outputs)[index];
  const RecordedTensor& b = (is_input ? sides[1].call.inputs : sides[1].call.outputs)[index];
  TensorResult result;
  result.dtype = dtype_named(a.dtype);
  result.shape = a.shape;
  if (a.file.empty() || b.file.empty()) {
    if (element_count(a.shape) != 0 || element_count(b.shape) != 0) {
      result.remark(Status::kMissing, fmt::format("{} has no data", a.file.empty() ? "A" : "B"));
    }
  } else {
    try {
      result = compare_elements(sides[0].recording.open(a), sides[1].recording.open(b), a.name,
                                producer, comparison);
    } catch (const Failure& failure) {
      result.remark(Status::kUnreadable, failure.what());
    }
  }
  result.name = a.name;
  result.is_input = is_input;
  return result;
}

void explain(const ArrayFile& a, const ArrayFile& b, const Producer& producer,
             const Comparison& comparison, TensorResult& result) {
  if (result.errors) {
    explain_mismatches(ArrayPair(a, b, comparison.progress), producer, comparison.options, result);
  }
}

void withdraw_difference(TensorResult& result, Status status, std::string note) {
  result.errors.reset();
  result.status = status;
  result.notes = {std::move(note)};
  if (is_failure(status)) {
    result.values = 0;
  }
}

}  // namespace aclshim

#include "tools/aclshim/compare/terms.h"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "tools/aclshim/compare/scale.h"

namespace aclshim {

double term_size(const Side& side, size_t index) {
  const RecordedCall& call = side.call;
  if (call.kind != CallKind::kOperator || call.inputs.empty() ||
      std::ranges::any_of(call.inputs, &std::string::empty, &RecordedTensor::file)) {
    return 0;
  }
  const auto is_one_of = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, call.name) != names.end();
  };
  const auto size_of = [&](size_t input) {
    return measure_scale(side.recording.open(call.inputs[input])).typical;
  };
  const RecordedTensor& output = call.outputs[index];
  if (call.name == "aclnnMean" || output.name == "meanOut" || output.name == "saveMean") {
    const auto count = [](const RecordedTensor& tensor) {
      return static_cast<double>(std::max<uint64_t>(1, element_count(tensor.shape).value_or(1)));
    };
    return size_of(0) * count(output) / count(call.inputs[0]);
  }
  if (call.inputs.size() > 1 && is_one_of({"aclnnMatmul", "aclnnMm", "aclnnBatchMatMul", "aclnnMv",
                                           "aclnnDot", "aclnnConvolution"})) {
    return size_of(0) * size_of(1);
  }
  // A sum of two values is rounded once, on any device. One with a product may be rounded twice.
  const bool adds_a_product =
      is_one_of({"aclnnAddcmul", "aclnnAddcdiv", "aclnnLerp", "aclnnRotaryPositionEmbedding"}) ||
      (is_one_of({"aclnnAdd", "aclnnSub", "aclnnInplaceAdd", "aclnnInplaceSub"}) &&
       number_argument(call, "alpha").value_or(1) != 1);
  return adds_a_product || is_one_of({"aclnnReduceSum", "aclnnReduceNansum", "aclnnSum"})
             ? size_of(0)
             : 0;
}

}  // namespace aclshim

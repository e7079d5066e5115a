#include "tools/aclshim/compare/calls/formulas.h"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "tools/aclshim/base/text.h"
#include "tools/aclshim/compare/measure/scale.h"

namespace aclshim {
namespace {

// An operator's forms in place and for lists compute alike.
bool is_one_of(const RecordedCall& call, std::initializer_list<std::string_view> names) {
  std::string_view name = call.name;
  for (const std::string_view prefix : {"aclnn", "Inplace", "Foreach"}) {
    name.remove_prefix(name.starts_with(prefix) ? prefix.size() : 0);
  }
  return aclshim::is_one_of(name, names);
}

}  // namespace

bool adds_to_first_input(const RecordedCall& call) {
  return is_one_of(call, {"Add", "Adds", "AddScalar", "Sub", "Subs", "Addcmul", "Addcdiv"});
}

Formula formula_of(const RecordedCall& call) {
  Formula formula;
  formula.is_gelu = is_one_of(call, {"Gelu", "GeluV2"});
  formula.is_product =
      is_one_of(call, {"Addmm", "Baddbmm", "BatchMatMul", "Convolution", "Dot", "Einsum", "Gemm",
                       "Matmul", "Mm", "Mv", "WeightQuantBatchMatmulV2"});
  // A sum of two values is rounded once, on any device. One with a product may be rounded twice.
  formula.adds_a_product =
      is_one_of(call, {"Addcmul", "Addcdiv", "Lerp", "RotaryPositionEmbedding"}) ||
      (is_one_of(call, {"Add", "Sub"}) && number_argument(call, "alpha").value_or(1) != 1);
  formula.is_arithmetic =
      formula.is_product || formula.adds_a_product || adds_to_first_input(call) ||
      is_one_of(call, {"Mul", "Muls", "MulScalar", "Div", "Divs", "Neg", "Abs", "Relu",
                       "Reciprocal", "Sum", "ReduceSum", "ReduceNansum", "Mean", "Cumsum"});
  // Winograd's convolution mixes neighbouring elements.
  formula.has_hidden_terms =
      is_one_of(call, {"Convolution"}) ||
      !(formula.is_arithmetic ||
        is_one_of(call, {"Softmax", "LayerNorm", "RmsNorm", "Cast", "Copy", "Cat", "Permute",
                         "IndexSelect", "Gather", "Embedding", "Sqrt", "Rsqrt"}));
  return formula;
}

double term_size(const Side& side, size_t index) {
  const RecordedCall& call = side.call;
  if (call.kind != CallKind::kOperator || call.inputs.empty() ||
      std::ranges::any_of(call.inputs, &std::string::empty, &RecordedTensor::file)) {
    return 0;
  }
  const auto size_of = [&](size_t input) { return measure_scale(side.input(input)).typical; };
  const RecordedTensor& output = call.outputs[index];
  if (call.name == "aclnnMean" || output.name == "meanOut" || output.name == "saveMean") {
    const auto count = [](const RecordedTensor& tensor) {
      return static_cast<double>(std::max<uint64_t>(1, element_count(tensor.shape).value_or(1)));
    };
    return size_of(0) * count(output) / count(call.inputs[0]);
  }
  if (call.inputs.size() > 1 &&
      is_one_of(call, {"Matmul", "Mm", "BatchMatMul", "Mv", "Dot", "Convolution"})) {
    return size_of(0) * size_of(1);
  }
  return formula_of(call).adds_a_product || is_one_of(call, {"ReduceSum", "ReduceNansum", "Sum"})
             ? size_of(0)
             : 0;
}

}  // namespace aclshim

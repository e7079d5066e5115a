// The checks on an operation that do not depend on its sizes.

#include "acl_shim/base/list_text.h"
#include "acl_shim/offline/built_ins/built_ins.h"
#include "acl_shim/offline/built_ins/tilings.h"

namespace acl_shim::offline::single_op {
namespace {

constexpr std::array kPlainFormats = {ACL_FORMAT_ND,   ACL_FORMAT_NCHW,  ACL_FORMAT_NHWC,
                                      ACL_FORMAT_HWCN, ACL_FORMAT_NDHWC, ACL_FORMAT_NCDHW,
                                      ACL_FORMAT_NC,   ACL_FORMAT_NCL};

void check_operand(const Operand& operand, const char* name, aclError code) {
  if (!operand.is_absent() && !ops::is_in(ops::Types::kAll, operand.type)) {
    fail(ACL_ERROR_UNSUPPORTED_DATA_TYPE, name, " is ", type_name(operand.type),
         "; expected a type that operators compute in");
  }
  if (std::ranges::count(kPlainFormats, operand.format) == 0) {
    fail(ACL_ERROR_FORMAT_NOT_MATCH, name, " has the format ", static_cast<int>(operand.format),
         "; expected a plain one, such as ACL_FORMAT_ND");
  }
  if (operand.shape.size() > ops::kMaxRank) {
    fail(code, name, " has ", operand.shape.size(), " dimensions; the limit is ", ops::kMaxRank);
  }
  if (operand.varies() && operand.value) {
    fail(code, name, " is a constant of shape ", list_text(operand.shape), "; expected all sizes");
  }
  if (operand.tiles && operand.varies()) {
    fail(ACL_ERROR_FORMAT_NOT_MATCH, name, " is tiled, with the shape ", list_text(operand.shape),
         "; expected all sizes");
  }
  if (operand.varies() || operand.is_absent()) {
    return;
  }
  ops::Tensor dense{.type = operand.type};
  if (const std::string defect = describe_layout(dense, operand.shape, nullptr, 0);
      !defect.empty()) {
    fail(code, name, " ", defect);
  }
  if (operand.tiles) {
    check_tiles(operand, name);
  }
  if (operand.value && std::ssize(*operand.value) != dense.span_end) {
    fail(code, name, " is a constant of ", operand.value->size(), " bytes; expected ",
         dense.span_end);
  }
}

void check_inputs(const Operation& operation, const BuiltIn& built_in) {
  const std::size_t count = operation.inputs.size();
  for (std::size_t i = 0; i < std::max(count, built_in.inputs.size()); ++i) {
    const bool is_given = i < count && !operation.inputs[i].is_absent();
    const auto [name, role] = built_in.input(i);
    if ((i >= built_in.inputs.size() && role != BuiltIn::Input::kRepeats) ||
        (!is_given && role != BuiltIn::Input::kOptional)) {
      fail(ACL_ERROR_OP_INPUT_NOT_MATCH, operation.type, " is given the inputs ",
           text_of(operation.inputs), "; expected ",
           list_text(built_in.inputs, std::mem_fn(&BuiltIn::Input::name)));
    }
    if (!is_given) {
      continue;
    }
    const Operand& input = operation.inputs[i];
    check_operand(input, name, ACL_ERROR_OP_INPUT_NOT_MATCH);
    const bool has_pairs = role == BuiltIn::Input::kDecidesInPairs;
    const bool is_table = has_pairs && input.shape.size() == 2 && input.shape[1] == 2;
    const int limit = has_pairs ? 2 * ops::kMaxRank : ops::kMaxRank;
    if (built_in.decides_shapes(i) &&
        (!ops::is_in(ops::Types::kIndices, input.type) || input.tiles ||
         (input.shape.size() > 1 && !is_table) ||
         (!input.shape.empty() && input.shape[0] > (is_table ? ops::kMaxRank : limit)))) {
      fail(ACL_ERROR_OP_INPUT_NOT_MATCH, name, " is ", text_of(input),
           "; expected a list of at most ", limit, " ACL_INT32 or ACL_INT64 numbers");
    }
  }
}

// An Ascend would convert between two formats, so they cannot be ignored.
void check_one_format(const Operation& operation, const BuiltIn& built_in) {
  aclFormat common = operation.outputs[0].format;
  for (std::size_t i = 0; i < operation.inputs.size(); ++i) {
    const Operand& input = operation.inputs[i];
    if (input.format == ACL_FORMAT_ND || input.shape.empty() || built_in.decides_shapes(i)) {
      continue;
    }
    if (common != ACL_FORMAT_ND && common != input.format &&
        !(is_channels_first(common) && is_channels_first(input.format))) {
      fail(ACL_ERROR_FORMAT_NOT_MATCH, built_in.input(i).name, " has the format ",
           static_cast<int>(input.format), "; expected ACL_FORMAT_ND or ", static_cast<int>(common),
           ", that of another operand, as ", operation.type, " converts no format");
    }
    common = input.format;
  }
}

}  // namespace

bool is_channels_first(aclFormat format) {
  return format == ACL_FORMAT_NC || format == ACL_FORMAT_NCL || format == ACL_FORMAT_NCHW ||
         format == ACL_FORMAT_NCDHW;
}

const BuiltIn& check_form(const Operation& operation) {
  const BuiltIn& built_in = find_built_in(operation.type);
  check_inputs(operation, built_in);
  if (operation.outputs.size() != built_in.output_count) {
    fail(ACL_ERROR_OP_OUTPUT_NOT_MATCH, operation.type, " is given ", operation.outputs.size(),
         " outputs; expected ", built_in.output_count);
  }
  for (std::size_t i = 0; i < operation.outputs.size(); ++i) {
    check_operand(operation.outputs[i], operation.output_name(i).c_str(),
                  ACL_ERROR_OP_OUTPUT_NOT_MATCH);
  }
  if (!built_in.may_change_format) {
    check_one_format(operation, built_in);
  }
  for (const auto& attribute : operation.attributes) {
    if (std::ranges::count(built_in.attributes, attribute.first) == 0) {
      fail(ACL_ERROR_OP_ATTR_NOT_MATCH, operation.type, " has no attribute \"", attribute.first,
           "\" here; it takes ", list_text(built_in.attributes));
    }
  }
  return built_in;
}

}  // namespace acl_shim::offline::single_op

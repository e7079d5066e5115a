#include "acl_shim/api/ascendcl/single_op/arguments.h"

#include <limits>

#include "acl_shim/api/ascendcl/data_buffer.h"
#include "acl_shim/api/ascendcl/tensor_desc.h"
#include "acl_shim/api/member_name.h"
#include "acl_shim/base/list_text.h"
#include "acl_shim/offline/built_ins/tilings.h"
#include "acl_shim/offline/single_op/plans.h"

namespace acl_shim::api {
namespace {

constexpr int kMaxOperands = 1024;

std::vector<single_op::Operand> read_operands(int count, const char* count_name,
                                              const aclTensorDesc* const descs[],
                                              const char* name) {
  if (count < 0 || count > kMaxOperands) {
    fail(ACL_ERROR_INVALID_PARAM, count_name, " is ", count, "; expected 0 to ", kMaxOperands);
  }
  std::vector<single_op::Operand> operands;
  operands.reserve(count);
  for (int i = 0; i < count; ++i) {
    operands.push_back(read_operand(not_null(descs, name)[i], member_name(name, i)));
  }
  return operands;
}

bool names_layout(aclFormat format) {
  return format != ACL_FORMAT_ND && format != ACL_FORMAT_UNDEFINED;
}

// NaN if a size is not known.
double element_count(const single_op::Shape& shape) {
  double count = 1;
  for (const std::int64_t size : shape) {
    count *= size < 0 ? std::numeric_limits<double>::quiet_NaN() : static_cast<double>(size);
  }
  return count;
}

// torch_npu gives an output that is a view its own shape as the origin, and its base's as the
// storage. An operator writes the view, but a conversion of formats writes all of the base.
void settle_output_shapes(single_op::Operation& operation, const aclTensorDesc* const descs[]) {
  for (std::size_t i = 0; i < operation.outputs.size(); ++i) {
    single_op::Operand& output = operation.outputs[i];
    const auto view = tensor_descs.get(descs[i], "outputDesc").first_shape;
    if (operation.type == "Identity" && operation.inputs.size() == 1) {
      if (view && (output.tiles ||
                   element_count(operation.inputs[0].shape) == element_count(output.shape))) {
        output.shape = operation.inputs[0].shape;
      }
    } else if (view && element_count(*view) < element_count(output.shape)) {
      output.shape = *view;
    }
  }
}

}  // namespace

void create_op_handle(const single_op::Operation& operation, int input_count,
                      aclopHandle** handle) {
  not_null(handle, "handle");
  single_op::check_operation(operation);
  *handle = static_cast<aclopHandle*>(op_handles.insert({operation, input_count}));
}

single_op::Operand read_operand(const aclTensorDesc* desc, const std::string& name) {
  TensorDesc given = tensor_descs.get(desc, name.c_str());
  if (given.type == ACL_DT_UNDEFINED) {
    return {.format = names_layout(given.format) ? given.format : ACL_FORMAT_ND};
  }
  // An Ascend computes on the origin, and converts the storage to it.
  const aclFormat origin = given.origin_format.value_or(given.format);
  std::optional<single_op::Tiles> tiles;
  const auto& shape = given.origin_shape ? given.origin_shape : given.first_shape;
  if (single_op::is_tiled(given.format) && !single_op::is_tiled(origin) && shape) {
    tiles = {std::exchange(given.format, origin), std::exchange(given.shape, *shape)};
  } else if (given.first_shape && element_count(*given.first_shape) == element_count(given.shape)) {
    given.shape = *shape;  // As when torch_npu stores a matrix in NCHW, with four dimensions.
  }
  if ((origin != given.format && names_layout(origin) && names_layout(given.format)) ||
      given.origin_shape.value_or(given.shape) != given.shape) {
    fail(ACL_ERROR_FORMAT_NOT_MATCH, name, " is stored as ", list_text(given.shape), " format ",
         static_cast<int>(given.format), "; expected the same as its origin, ",
         list_text(given.origin_shape.value_or(given.shape)), " format ", static_cast<int>(origin));
  }
  single_op::Operand operand{
      .type = given.type,
      .format = given.format == ACL_FORMAT_UNDEFINED ? ACL_FORMAT_ND : given.format,
      .shape = std::move(given.shape),
      .value = std::move(given.constant),
      .is_on_host = given.placement.value_or(ACL_MEMTYPE_DEVICE) != ACL_MEMTYPE_DEVICE,
      .tiles = std::move(tiles)};
  if (operand.varies() && !operand.has_any_rank() &&
      given.shape_ranges.size() == operand.shape.size()) {
    operand.range = std::move(given.shape_ranges);
  }
  return operand;
}

single_op::Operation read_operation(const char* opType, int numInputs,
                                    const aclTensorDesc* const inputDesc[], int numOutputs,
                                    const aclTensorDesc* const outputDesc[],
                                    const aclopAttr* attr) {
  single_op::Operation operation{
      not_null(opType, "opType"), read_operands(numInputs, "numInputs", inputDesc, "inputDesc"),
      read_operands(numOutputs, "numOutputs", outputDesc, "outputDesc"),
      attr != nullptr ? op_attributes.get(attr, "attr") : single_op::Attributes{}};
  // Such as torch_npu's _exclude_engines. They steer an Ascend's compiler, and change no result.
  std::erase_if(operation.attributes, [](const auto& each) { return each.first.starts_with('_'); });
  operation.drop_absent_inputs();
  settle_output_shapes(operation, outputDesc);
  return operation;
}

single_op::Argument read_buffer(const aclDataBuffer* buffer, std::string name) {
  const DataBuffer given =
      buffer != nullptr ? data_buffers.get(buffer, name.c_str()) : DataBuffer{};
  return {std::move(name), given.data, given.size};
}

std::vector<single_op::Argument> read_buffers(std::size_t count,
                                              const aclDataBuffer* const buffers[],
                                              const char* name) {
  std::vector<single_op::Argument> arguments;
  arguments.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    arguments.push_back(read_buffer(not_null(buffers, name)[i], member_name(name, i)));
  }
  return arguments;
}

std::vector<single_op::Shape> execute_operation(single_op::Operation operation,
                                                const aclDataBuffer* const inputs[],
                                                const aclDataBuffer* const outputs[],
                                                aclrtStream stream) {
  const auto sources = read_buffers(operation.inputs.size(), inputs, "inputs");
  const auto results = read_buffers(operation.outputs.size(), outputs, "outputs");
  return single_op::execute(std::move(operation), sources, results, *current_stream(stream));
}

void update_shapes(aclTensorDesc* const outputDesc[], const std::vector<single_op::Shape>& shapes) {
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    const auto desc = tensor_descs.lock(outputDesc[i], concat("outputDesc[", i, "]").c_str());
    if (single_op::is_tiled(desc->format)) {
      continue;  // Its sizes were all given.
    }
    if (desc->origin_shape) {
      desc->origin_shape = shapes[i];
    }
    desc->first_shape.reset();
    desc->shape = shapes[i];
  }
}

}  // namespace acl_shim::api

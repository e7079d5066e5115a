// Loading single operators, and executing them.

#include "acl_shim/api/ascendcl/single_op/arguments.h"
#include "acl_shim/api/ascendcl/tensor_desc.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/offline/single_op/library.h"
#include "acl_shim/offline/single_op/plans.h"

namespace acl_shim::api {
namespace {

single_op::Operation cast_operation(const aclTensorDesc* srcDesc, const aclTensorDesc* dstDesc,
                                    uint8_t truncate) {
  return {"Cast",
          {read_operand(srcDesc, "srcDesc")},
          {read_operand(dstDesc, "dstDesc")},
          {{"truncate", std::int64_t{truncate != 0}}}};
}

}  // namespace

void aclopSetModelDir(const char* modelDir) {
  single_op::load_folder(not_null(modelDir, "modelDir"));
}

void aclopLoad(const void* model, size_t modelSize) {
  single_op::load_operation({model, modelSize});
}

void aclopSetMaxOpQueueNum(uint64_t maxOpNum) {
  if (maxOpNum == 0) {
    fail(ACL_ERROR_INVALID_PARAM, "maxOpNum is 0; expected at least 1");
  }
  single_op::set_plan_limit(maxOpNum);
}

void aclopExecute(const char* opType, int numInputs, const aclTensorDesc* const inputDesc[],
                  const aclDataBuffer* const inputs[], int numOutputs,
                  const aclTensorDesc* const outputDesc[], aclDataBuffer* const outputs[],
                  const aclopAttr* attr, aclrtStream stream) {
  auto operation = read_operation(opType, numInputs, inputDesc, numOutputs, outputDesc, attr);
  single_op::match(operation);
  execute_operation(std::move(operation), inputs, outputs, stream);
}

void aclopExecuteV2(const char* opType, int numInputs, aclTensorDesc* inputDesc[],
                    aclDataBuffer* inputs[], int numOutputs, aclTensorDesc* outputDesc[],
                    aclDataBuffer* outputs[], aclopAttr* attr, aclrtStream stream) {
  auto operation = read_operation(opType, numInputs, inputDesc, numOutputs, outputDesc, attr);
  // Where the operator's output varies, the program's shape is only an estimate.
  const auto matched = single_op::match(operation);
  for (std::size_t i = 0; i < matched.size(); ++i) {
    if (matched[i].varies()) {
      operation.outputs[i].shape = matched[i].shape;
      operation.outputs[i].range = matched[i].range;
    }
  }
  update_shapes(outputDesc, execute_operation(std::move(operation), inputs, outputs, stream));
}

void aclopCreateHandle(const char* opType, int numInputs, const aclTensorDesc* const inputDesc[],
                       int numOutputs, const aclTensorDesc* const outputDesc[],
                       const aclopAttr* opAttr, aclopHandle** handle) {
  const auto operation =
      read_operation(opType, numInputs, inputDesc, numOutputs, outputDesc, opAttr);
  single_op::match(operation);
  create_op_handle(operation, numInputs, handle);
}

void aclopDestroyHandle(aclopHandle* handle) {
  if (handle != nullptr) {
    op_handles.take(handle, "handle");
  }
}

void aclopExecWithHandle(aclopHandle* handle, int numInputs, const aclDataBuffer* const inputs[],
                         int numOutputs, aclDataBuffer* const outputs[], aclrtStream stream) {
  OpHandle held = op_handles.get(handle, "handle");
  if (numInputs != held.input_count) {
    fail(ACL_ERROR_OP_INPUT_NOT_MATCH, "numInputs is ", numInputs, "; expected ", held.input_count);
  }
  if (numOutputs != std::ssize(held.operation.outputs)) {
    fail(ACL_ERROR_OP_OUTPUT_NOT_MATCH, "numOutputs is ", numOutputs, "; expected ",
         held.operation.outputs.size());
  }
  execute_operation(std::move(held.operation), inputs, outputs, stream);
}

void aclopCast(const aclTensorDesc* srcDesc, const aclDataBuffer* srcBuffer,
               const aclTensorDesc* dstDesc, aclDataBuffer* dstBuffer, uint8_t truncate,
               aclrtStream stream) {
  const single_op::Argument source = read_buffer(srcBuffer, "srcBuffer");
  const single_op::Argument result = read_buffer(dstBuffer, "dstBuffer");
  single_op::execute(cast_operation(srcDesc, dstDesc, truncate), {&source, 1}, {&result, 1},
                     *current_stream(stream));
}

void aclopCreateHandleForCast(aclTensorDesc* srcDesc, aclTensorDesc* dstDesc, uint8_t truncate,
                              aclopHandle** handle) {
  create_op_handle(cast_operation(srcDesc, dstDesc, truncate), 1, handle);
}

void aclopInferShape(const char* opType, int numInputs, aclTensorDesc* inputDesc[],
                     aclDataBuffer* inputs[], int numOutputs, aclTensorDesc* outputDesc[],
                     aclopAttr* attr) {
  const auto operation = read_operation(opType, numInputs, inputDesc, numOutputs, outputDesc, attr);
  const auto outputs =
      single_op::infer_outputs(operation, read_buffers(operation.inputs.size(), inputs, "inputs"));
  std::vector<single_op::Shape> shapes(outputs.size());
  std::ranges::transform(outputs, shapes.begin(), &single_op::Operand::shape);
  update_shapes(outputDesc, shapes);
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const auto desc = tensor_descs.lock(outputDesc[i], "outputDesc");
    desc->type = outputs[i].type;
    desc->format = outputs[i].format;
  }
}

}  // namespace acl_shim::api

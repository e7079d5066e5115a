// libacl_op_compiler.

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/ascendcl/single_op/arguments.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/base/process.h"
#include "acl_shim/offline/single_op/library.h"

namespace acl_shim::api {
namespace {

struct CompileOptions {
  // As aclGetCannAttribute says.
  CompileOptions() { values[ACL_OP_JIT_COMPILE] = "disable"; }

  std::string& at(aclCompileOpt opt) {
    require_at_most(opt, ACL_OP_DEBUG_OPTION, "opt", "an aclCompileOpt", ACL_ERROR_INVALID_PARAM);
    return values[opt];
  }

  std::mutex mutex;
  std::array<std::string, ACL_OP_DEBUG_OPTION + 1> values;
};

void check_compiler(aclopEngineType engineType, aclopCompileType compileFlag) {
  require_at_most(engineType, ACL_ENGINE_VECTOR, "engineType", "an aclopEngineType",
                  ACL_ERROR_INVALID_PARAM);
  require_at_most(compileFlag, ACL_COMPILE_UNREGISTERED, "compileFlag", "an aclopCompileType",
                  ACL_ERROR_INVALID_PARAM);
  if (compileFlag == ACL_COMPILE_UNREGISTERED) {
    fail(ACL_ERROR_FEATURE_UNSUPPORTED,
         "compileFlag is ACL_COMPILE_UNREGISTERED; expected ACL_COMPILE_SYS, as an operator's "
         "source for an Ascend cannot be compiled here");
  }
}

std::vector<single_op::Shape> compile_and_execute(const single_op::Operation& operation,
                                                  const aclDataBuffer* const inputs[],
                                                  const aclDataBuffer* const outputs[],
                                                  aclrtStream stream) {
  auto shapes = execute_operation(operation, inputs, outputs, stream);
  single_op::note_executed(operation);
  return shapes;
}

}  // namespace

void aclopCompile(const char* opType, int numInputs, const aclTensorDesc* const inputDesc[],
                  int numOutputs, const aclTensorDesc* const outputDesc[], const aclopAttr* attr,
                  aclopEngineType engineType, aclopCompileType compileFlag,
                  const char* /*opPath*/) {
  check_compiler(engineType, compileFlag);
  single_op::compile(read_operation(opType, numInputs, inputDesc, numOutputs, outputDesc, attr));
}

void aclopCompileAndExecute(const char* opType, int numInputs,
                            const aclTensorDesc* const inputDesc[],
                            const aclDataBuffer* const inputs[], int numOutputs,
                            const aclTensorDesc* const outputDesc[], aclDataBuffer* const outputs[],
                            const aclopAttr* attr, aclopEngineType engineType,
                            aclopCompileType compileFlag, const char* /*opPath*/,
                            aclrtStream stream) {
  check_compiler(engineType, compileFlag);
  compile_and_execute(read_operation(opType, numInputs, inputDesc, numOutputs, outputDesc, attr),
                      inputs, outputs, stream);
}

void aclopCompileAndExecuteV2(const char* opType, int numInputs, aclTensorDesc* inputDesc[],
                              aclDataBuffer* inputs[], int numOutputs, aclTensorDesc* outputDesc[],
                              aclDataBuffer* outputs[], aclopAttr* attr, aclopEngineType engineType,
                              aclopCompileType compileFlag, const char* /*opPath*/,
                              aclrtStream stream) {
  check_compiler(engineType, compileFlag);
  const auto shapes = compile_and_execute(
      read_operation(opType, numInputs, inputDesc, numOutputs, outputDesc, attr), inputs, outputs,
      stream);
  update_shapes(outputDesc, shapes);
}

void aclopSetCompileFlag(aclOpCompileFlag flag) {
  require_at_most(flag, ACL_OP_COMPILE_FUZZ, "flag", "an aclOpCompileFlag",
                  ACL_ERROR_INVALID_PARAM);
  single_op::set_fuzzy(flag == ACL_OP_COMPILE_FUZZ);
}

void aclSetCompileopt(aclCompileOpt opt, const char* value) {
  Locked<CompileOptions>()->at(opt) = not_null(value, "value");
}

size_t aclGetCompileoptSize(aclCompileOpt opt) {
  return Locked<CompileOptions>()->at(opt).size() + 1;
}

void aclGetCompileopt(aclCompileOpt opt, char* value, size_t length) {
  const std::string text = Locked<CompileOptions>()->at(opt);
  if (length <= text.size()) {
    fail(ACL_ERROR_INVALID_PARAM, "length is ", length, "; expected at least ", text.size() + 1);
  }
  std::copy_n(text.c_str(), text.size() + 1, not_null(value, "value"));
}

}  // namespace acl_shim::api

// Loading offline models, and their dumps.

#include "acl_shim/api/functions.h"
#include "acl_shim/offline/loaded_model.h"

namespace acl_shim::api {
namespace {

void load_into(uint32_t* modelId, const offline::ModelFile& file, const offline::Buffer& work,
               const offline::Buffer& weights) {
  not_null(modelId, "modelId");
  *modelId = offline::load_model(file, work, weights);
}

void query_sizes(const offline::ModelFile& file, size_t* workSize, size_t* weightSize) {
  not_null(workSize, "workSize");
  not_null(weightSize, "weightSize");
  const offline::Signature signature(file);
  *workSize = signature.work_size;
  *weightSize = signature.weights_size;
}

}  // namespace

void aclmdlLoadFromFile(const char* modelPath, uint32_t* modelId) {
  load_into(modelId, {modelPath, "modelPath"}, {}, {});
}

void aclmdlLoadFromMem(const void* model, size_t modelSize, uint32_t* modelId) {
  load_into(modelId, {model, modelSize}, {}, {});
}

void aclmdlLoadFromFileWithMem(const char* modelPath, uint32_t* modelId, void* workPtr,
                               size_t workSize, void* weightPtr, size_t weightSize) {
  load_into(modelId, {modelPath, "modelPath"}, {workPtr, workSize}, {weightPtr, weightSize});
}

void aclmdlLoadFromMemWithMem(const void* model, size_t modelSize, uint32_t* modelId, void* workPtr,
                              size_t workSize, void* weightPtr, size_t weightSize) {
  load_into(modelId, {model, modelSize}, {workPtr, workSize}, {weightPtr, weightSize});
}

void aclmdlQuerySize(const char* fileName, size_t* workSize, size_t* weightSize) {
  query_sizes({fileName, "fileName"}, workSize, weightSize);
}

void aclmdlQuerySizeFromMem(const void* model, size_t modelSize, size_t* workSize,
                            size_t* weightSize) {
  query_sizes({model, modelSize}, workSize, weightSize);
}

void aclmdlUnload(uint32_t modelId) { offline::unload_model(modelId); }

void aclmdlInitDump() { offline::open_dumps(); }

void aclmdlSetDump(const char* dumpCfgPath) { offline::set_dumps(dumpCfgPath); }

void aclmdlFinalizeDump() { offline::close_dumps(); }

}  // namespace acl_shim::api

// The export of libacl_shim_cuda_gates.so. Only here may a call be newer than CUDA 12.0.
#include <type_traits>

#include "acl_shim/device/cuda/conditionals.h"
#include "cuda_kernels/registry.h"

namespace acl_shim::cuda {
namespace {

cudaError_t add_any_node(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after,
                         std::size_t after_count, cudaGraphNodeParams* params) {
#if CUDART_VERSION >= 13000
  return cudaGraphAddNode(node, graph, after, nullptr, after_count, params);
#else
  return cudaGraphAddNode(node, graph, after, after_count, params);
#endif
}

}  // namespace

extern "C" __attribute__((visibility("default"))) void aclshim_get_conditionals(
    Conditionals* conditionals) {
  *conditionals = {all_kernels(), add_gate_node, cudaGraphConditionalHandleCreate, add_any_node};
}

static_assert(std::is_same_v<decltype(aclshim_get_conditionals), GetConditionals>);

}  // namespace acl_shim::cuda

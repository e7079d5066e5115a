// What a graph with branches needs lives in a library of its own, libacl_shim_cuda_gates.so, which
// is opened only where it can work. A runtime before 12.3 lacks its calls. A driver before 12.3
// cannot link its kernels, and one that loads eagerly would then fail every call in the process.
#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <span>

#include "acl_shim/device/cuda/calls.h"
#include "cuda_kernels/gate/gate_node.h"
#include "cuda_kernels/registry.h"

namespace acl_shim::cuda {

struct Conditionals {
  std::span<Kernel* const> kernels;
  decltype(&add_gate_node) add_gate;
  decltype(&cudaGraphConditionalHandleCreate) create_handle;
  cudaError_t (*add_node)(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after,
                          std::size_t after_count, cudaGraphNodeParams* params);
};

// That library's one export.
using GetConditionals = void(Conditionals* conditionals);
inline constexpr const char* kGetConditionals = "aclshim_get_conditionals";

// Fails with ACL_ERROR_RT_FEATURE_NOT_SUPPORT, and the reason, if they are not to be had.
const Conditionals& conditionals();

// If they are to be had. The GPU must be current.
void load_gate_kernels(const Gpu& gpu);

}  // namespace acl_shim::cuda

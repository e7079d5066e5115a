#include <cuda_runtime.h>

#include <algorithm>

#include "cuda_kernels/gate/gate_node.h"

namespace acl_shim::cuda {
namespace {

struct GateMachine {
  // Volatile, because the host or a parallel branch may write the word while a loop runs.
  __device__ std::int64_t load(std::uint64_t address, int width) const {
    if (width == 4) {
      return *reinterpret_cast<const volatile std::int32_t*>(address);
    }
    return *reinterpret_cast<const volatile std::int64_t*>(address);
  }

  __device__ void store(std::uint64_t address, std::uint64_t value) const {
    *reinterpret_cast<volatile std::uint64_t*>(address) = value;
  }

  __device__ void report_failure(std::uint64_t address) const { store(address, 1); }

  __device__ void decide(const GateOp& op, bool outcome) const {
    cudaGraphSetConditional(op.address, outcome ? 1 : 0);
  }
};

struct InlineOps {
  GateOp ops[kMaxInlineGateOps];
};

__global__ void inline_gate(const __grid_constant__ InlineOps gate, std::uint32_t count,
                            std::uint8_t* flags) {
  GateMachine machine;
  run_gate(gate.ops, count, flags, machine);
}

__global__ void long_gate(const GateOp* ops, std::uint32_t count, std::uint8_t* flags) {
  GateMachine machine;
  run_gate(ops, count, flags, machine);
}

}  // namespace

cudaError_t add_gate_node(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after,
                          std::size_t after_count, const GateOp* ops, std::uint32_t count,
                          std::uint8_t* flags) {
  InlineOps gate{};
  void* arguments[] = {&ops, &count, &flags};
  cudaKernelNodeParams params{};
  params.func = reinterpret_cast<void*>(long_gate);
  params.gridDim = dim3(1);
  params.blockDim = dim3(1);
  params.kernelParams = arguments;
  if (count <= kMaxInlineGateOps) {
    std::copy_n(ops, count, gate.ops);
    arguments[0] = &gate;
    params.func = reinterpret_cast<void*>(inline_gate);
  }
  return cudaGraphAddKernelNode(node, graph, after, after_count, &params);
}

}  // namespace acl_shim::cuda

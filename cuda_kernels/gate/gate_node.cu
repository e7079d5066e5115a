#include <cuda_runtime.h>

#include <algorithm>

#include "cuda_kernels/gate/gate_node.h"
#include "cuda_kernels/registry.h"

namespace acl_shim::cuda {
namespace {

struct GateMachine {
  // Volatile, because the host may write the word while a loop runs.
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

// The gate that closes a WHILE or opens an IF, with nothing to interpret: it runs in every pass.
__global__ void nonzero_gate(std::uint64_t word, cudaGraphConditionalHandle handle) {
  cudaGraphSetConditional(handle, GateMachine().load(word, 8) != 0 ? 1 : 0);
}

bool only_tests_for_nonzero(const GateOp* ops, std::uint32_t count) {
  return count == 2 && ops[0].code == GateOp::kLoad && ops[1].code == GateOp::kDecideIfUnequal &&
         ops[1].operand == 0;
}

}  // namespace

cudaError_t add_gate_node(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after,
                          std::size_t after_count, const GateOp* ops, std::uint32_t count,
                          std::uint8_t* flags) {
  const auto add = [&](void* kernel, auto... arguments) {
    void* addresses[] = {&arguments...};
    const cudaKernelNodeParams params{kernel, 1, 1, 0, addresses, nullptr};
    return cudaGraphAddKernelNode(node, graph, after, after_count, &params);
  };
  if (count > kMaxInlineGateOps) {
    return add(kernel_entry<long_gate>(), ops, count, flags);
  }
  if (only_tests_for_nonzero(ops, count)) {
    return add(kernel_entry<nonzero_gate>(), ops[0].address, ops[1].address);
  }
  InlineOps gate{};
  std::copy_n(ops, count, gate.ops);
  return add(kernel_entry<inline_gate>(), gate, count, flags);
}

}  // namespace acl_shim::cuda

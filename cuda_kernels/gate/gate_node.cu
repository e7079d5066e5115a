#include <cuda_runtime.h>

#include <algorithm>

#include "cuda_kernels/gate/gate_node.h"
#include "cuda_kernels/registry.h"

namespace acl_shim::cuda {
namespace {

struct GateMachine {
  // The brake is read first, so that its trip to memory overlaps with the gate's own.
  __device__ explicit GateMachine(const volatile std::uint64_t* brake)
      : pulls(brake != nullptr ? brake[0] : 0), releases(brake != nullptr ? brake[1] : 0) {}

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

  // An execution that was aborted is not expected to reach its end.
  __device__ void report_failure(std::uint64_t address) const {
    if (pulls == releases) {
      store(address, 1);
    }
  }

  __device__ void decide(const GateOp& op, bool outcome) const { set(op.address, outcome); }

  __device__ void set(cudaGraphConditionalHandle handle, bool outcome) const {
    cudaGraphSetConditional(handle, outcome && pulls == releases ? 1 : 0);
  }

  const std::uint64_t pulls;
  const std::uint64_t releases;
};

struct InlineOps {
  GateOp ops[kMaxInlineGateOps];
};

__global__ void inline_gate(const __grid_constant__ InlineOps gate, std::uint32_t count,
                            std::uint8_t* flags, const std::uint64_t* brake) {
  GateMachine machine(brake);
  run_gate(gate.ops, count, flags, machine);
}

__global__ void long_gate(const GateOp* ops, std::uint32_t count, std::uint8_t* flags,
                          const std::uint64_t* brake) {
  GateMachine machine(brake);
  run_gate(ops, count, flags, machine);
}

// The gate that closes a WHILE or opens an IF, with nothing to interpret: it runs in every pass.
__global__ void nonzero_gate(std::uint64_t word, cudaGraphConditionalHandle handle,
                             const std::uint64_t* brake) {
  const GateMachine machine(brake);
  machine.set(handle, machine.load(word, 8) != 0);
}

bool only_tests_for_nonzero(const GateOp* ops, std::uint32_t count) {
  return count == 2 && ops[0].code == GateOp::kLoad && ops[1].code == GateOp::kDecideIfUnequal &&
         ops[1].operand == 0;
}

}  // namespace

cudaError_t add_gate_node(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after,
                          std::size_t after_count, const GateOp* ops, std::uint32_t count,
                          std::uint8_t* flags, const std::uint64_t* brake) {
  const auto add = [&](void* kernel, auto... arguments) {
    void* addresses[] = {&arguments..., &brake};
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

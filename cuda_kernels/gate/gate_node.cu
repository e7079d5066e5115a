#include <cuda_runtime.h>

#include <algorithm>

#include "cuda_kernels/gate/gate_node.h"
#include "cuda_kernels/registry.h"

namespace acl_shim::cuda {
namespace {

// Once the word is set, the time stays as it is, so every later gate looks too.
__device__ bool must_stop(StopCheck stop_check) {
  constexpr std::uint64_t kNanosecondsBetweenLooks = 200'000;
  if (stop_check.stop_word == nullptr) {
    return false;
  }
  volatile std::uint64_t* last_look = stop_check.time_of_last_look;
  std::uint64_t now = 0;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
  if (now - *last_look < kNanosecondsBetweenLooks) {
    return false;
  }
  if (*static_cast<volatile std::uint64_t*>(stop_check.stop_word) != 0) {
    return true;
  }
  *last_look = now;
  return false;
}

struct GateMachine {
  __device__ explicit GateMachine(StopCheck stop_check) : is_stopped(must_stop(stop_check)) {}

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

  // An execution that was aborted is not expected to reach its end, and a task that failed earlier
  // may be the cause.
  __device__ void report_failure(const GateOp& op) const {
    if (!is_stopped && load(op.address, 8) == 0) {
      store(op.address, kMissedEnd);
    }
  }

  __device__ void decide(const GateOp& op, bool outcome) const { set(op.address, outcome); }

  __device__ void set(cudaGraphConditionalHandle handle, bool outcome) const {
    cudaGraphSetConditional(handle, outcome && !is_stopped ? 1 : 0);
  }

  const bool is_stopped;
};

struct InlineOps {
  GateOp ops[kMaxInlineGateOps];
};

__global__ void inline_gate(const __grid_constant__ InlineOps gate, std::uint32_t count,
                            std::uint8_t* flags, StopCheck stop_check) {
  GateMachine machine(stop_check);
  run_gate(gate.ops, count, flags, machine);
}

__global__ void long_gate(const GateOp* ops, std::uint32_t count, std::uint8_t* flags,
                          StopCheck stop_check) {
  GateMachine machine(stop_check);
  run_gate(ops, count, flags, machine);
}

// The gate that closes a WHILE or opens an IF, with nothing to interpret: it runs in every pass.
__global__ void nonzero_gate(std::uint64_t word, cudaGraphConditionalHandle handle,
                             StopCheck stop_check) {
  const GateMachine machine(stop_check);
  machine.set(handle, machine.load(word, 8) != 0);
}

bool only_tests_for_nonzero(const GateOp* ops, std::uint32_t count) {
  return count == 2 && ops[0].code == GateOp::kLoad && ops[1].code == GateOp::kDecideIfUnequal &&
         ops[1].operand == 0;
}

}  // namespace

cudaError_t add_gate_node(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after,
                          std::size_t after_count, const GateOp* ops, std::uint32_t count,
                          std::uint8_t* flags, StopCheck stop_check) {
  const auto add = [&](const Kernel& kernel, auto... arguments) {
    void* addresses[] = {&arguments..., &stop_check};
    const cudaKernelNodeParams params{kernel.entry, 1, 1, 0, addresses, nullptr};
    return cudaGraphAddKernelNode(node, graph, after, after_count, &params);
  };
  if (count > kMaxInlineGateOps) {
    return add(Registered<long_gate>::kernel, ops, count, flags);
  }
  if (only_tests_for_nonzero(ops, count)) {
    return add(Registered<nonzero_gate>::kernel, ops[0].address, ops[1].address);
  }
  InlineOps gate{};
  std::copy_n(ops, count, gate.ops);
  return add(Registered<inline_gate>::kernel, gate, count, flags);
}

}  // namespace acl_shim::cuda

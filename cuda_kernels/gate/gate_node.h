#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <cstdint>

#include "core/tasks/gate.h"

namespace acl_shim::cuda {

// A gate of up to this many operations travels in the kernel's parameters, which spares each pass
// of a loop a trip to memory.
inline constexpr std::size_t kMaxInlineGateOps = 32;

// How an abort ends a running WHILE. The host writes pinned memory, which needs no hardware queue.
// Reading that would slow each pass, so gates look only now and then. Both are null with no loop.
struct StopCheck {
  std::uint64_t* stop_word;
  std::uint64_t* time_of_last_look;  // In device memory. It may start with any value.
};

// Adds a kernel node that runs a gate. `ops` is in host memory if the gate fits inline, and in
// device memory otherwise. The `address` of each deciding operation is its conditional handle, and
// that of kFailUnless the fault word.
cudaError_t add_gate_node(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after,
                          std::size_t after_count, const GateOp* ops, std::uint32_t count,
                          std::uint8_t* flags, StopCheck stop_check);

}  // namespace acl_shim::cuda

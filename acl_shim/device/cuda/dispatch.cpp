#include "acl_shim/device/cuda/dispatch.h"

#include <cstring>
#include <memory>
#include <tuple>

#include "acl_shim/base/overloaded.h"
#include "acl_shim/device/cuda/blas.h"
#include "acl_shim/device/cuda/custom.h"
#include "acl_shim/device/cuda/kernel_loading.h"
#include "acl_shim/device/cuda/kernel_output.h"
#include "acl_shim/device/cuda/transfers.h"
#include "acl_shim/device/host_access.h"
#include "acl_shim/device/unfolded_convolution.h"
#include "acl_shim/device/unfolded_weight_gradient.h"

namespace acl_shim::cuda {
namespace {

// Between two host buffers, even pinned ones, cudaMemcpyAsync would wait for the stream.
void queue_host_copy(const CopyTask& work, cudaStream_t stream) {
  const auto run = [](void* data) {
    const std::unique_ptr<CopyTask> copy(static_cast<CopyTask*>(data));
    copy_on_host(*copy);
  };
  auto owned = std::make_unique<CopyTask>(work);
  check(cudaLaunchHostFunc(stream, run, owned.get()), "cudaLaunchHostFunc");
  std::ignore = owned.release();
}

struct Dispatcher {
  template <typename Kind>
  void operator()(const Kind& task) const {
    check(launch(task, target), "a kernel launch");
  }

  void operator()(const CopyTask& task) const {
    if (target.mode == LaunchMode::kLive && task.source_kind == MemoryKind::kPinned &&
        task.destination_kind == MemoryKind::kPinned) {
      queue_host_copy(task, target.stream);
    } else if (target.mode != LaunchMode::kLoad) {
      queue_copy(task, target.stream);
    }
  }

  void operator()(const FillTask& task) const {
    if (target.mode == LaunchMode::kLoad) {
      return;
    }
    if (task.destination_kind == MemoryKind::kPageable) {
      is_finished(cudaStreamSynchronize(target.stream), "cudaStreamSynchronize");
      std::memset(task.destination, task.value, task.size);
    } else {
      queue_fill(task, target.stream);
    }
  }

  void operator()(const MatmulTask& task) const { queue_matmul(task, target); }
  void operator()(const QuantisedMatmulTask& task) const { queue_matmul(task, target); }
  void operator()(const ConvolutionTask& task) const { UnfoldedConvolution(task).run(*this); }
  void operator()(const WeightGradientTask& task) const { UnfoldedWeightGradient(task).run(*this); }
  void operator()(const CustomTask& task) const { queue_custom_kernel(task, target); }

  const TaskTarget target;
};

}  // namespace

void queue_task(const Task& task, const Gpu& gpu, cudaStream_t stream, LaunchMode mode) {
  std::visit(Dispatcher{{launch_target(gpu, stream, mode), gpu}}, task);
}

bool needs_other_code(const Task& task, const Gpu& gpu) {
  bool needs_load = false;
  std::visit(Dispatcher{{launch_target(gpu, nullptr, LaunchMode::kLoad), gpu, &needs_load}}, task);
  return needs_load;
}

std::optional<std::size_t> task_workspace(const Task& task) {
  const auto plain = [](const auto& kind) -> std::optional<std::size_t> {
    if constexpr (requires { kind.workspace; }) {
      return workspace_size(kind);
    } else {
      return 0;
    }
  };
  const auto convolution = [](const ConvolutionTask& kind) {
    return UnfoldedConvolution(kind).workspace_size(workspace_size<MatmulTask>);
  };
  const auto weight_gradient = [](const WeightGradientTask& kind) {
    return UnfoldedWeightGradient(kind).workspace_size(workspace_size<MatmulTask>);
  };
  const auto attention = [](const AttentionTask& kind) -> std::optional<std::size_t> {
    return kind.type == ACL_FLOAT ? std::nullopt : std::optional(workspace_size(kind));
  };
  return std::visit(Overloaded{plain, attention, convolution, weight_gradient}, task);
}

}  // namespace acl_shim::cuda

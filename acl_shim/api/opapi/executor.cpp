#include "acl_shim/api/opapi/executor.h"

#include <algorithm>
#include <cstring>

#include "acl_shim/api/functions.h"
#include "acl_shim/api/opapi/descriptors.h"
#include "acl_shim/api/opapi/matmul_weight.h"
#include "acl_shim/ops/views.h"
#include "acl_shim/profiler/session.h"
#include "acl_shim/runtime/context/context.h"
#include "acl_shim/runtime/streams/stream.h"
#include "core/types/data_type.h"

namespace acl_shim {
namespace {

MemoryAccess span_of(const ops::Tensor& tensor, const ops::OperatorPlan& plan) {
  for (const ops::Footprint& footprint : plan.footprints) {
    if (footprint.tensor_name == tensor.name) {
      return {tensor.name, tensor.data, footprint.size, footprint.alignment};
    }
  }
  const auto begin = reinterpret_cast<std::uintptr_t>(tensor.data) + tensor.span_begin;
  return {tensor.name, reinterpret_cast<const void*>(begin),
          static_cast<std::size_t>(tensor.span_end - tensor.span_begin),
          std::max<std::size_t>(element_size(tensor.type), 1)};
}

void find_counted_output(Executor& executor) {
  executor.counted_index.reset();
  const char* name = executor.plan.counted_rows.tensor_name;
  const auto tensors = executor.arguments.tensors();
  for (std::size_t index = 0; name != nullptr && index < tensors.size(); ++index) {
    if (tensors[index].name == name) {
      executor.counted_index = index;
      executor.counted_descriptor = executor.arguments.handle_of(index);
    }
  }
}

// A model runs later, so the operators after this one would be planned for the wrong size.
void require_live(const Stream& stream, const ops::CountedRows& counted) {
  if (stream.feeds_model) {
    fail(ACL_ERROR_RT_STREAM_CAPTURED,
         "stream is capturing, bound to a model or in a task group, but the size of ",
         counted.tensor_name,
         " depends on the data; expected a stream that runs its work now. In a model, use an "
         "operator of fixed size, such as aclnnSWhere or aclnnIndexPutImpl with a mask");
  }
}

// Waits for the count, and gives the caller's descriptor that many rows.
void publish_row_count(const Executor& executor, const ops::Tensor& out, Stream& stream) {
  const ops::CountedRows& counted = executor.plan.counted_rows;
  std::int64_t rows = 0;
  if (counted.count != nullptr) {
    const Task read = CopyTask{reinterpret_cast<std::byte*>(&rows), counted.count, sizeof rows,
                               MemoryKind::kPageable, MemoryKind::kDevice};
    stream.submit({&read, 1}, {});
  }
  if (const auto descriptor = tensor_handles().lock_if_live(executor.counted_descriptor)) {
    TensorDescriptor& tensor = **descriptor;
    // Rows that do not fit fail the next synchronise.
    tensor.shape[0] = std::clamp<std::int64_t>(rows, 0, out.shape[0]);
    tensor.view = ops::narrow(out, 0, 0, tensor.shape[0]);
    tensor.view.strides = out.strides;  // narrow() forgets that of a lone row.
    rebind(tensor.view, tensor.storage);
  }
}

}  // namespace

void Executor::make_plan(void* workspace) {
  plan_is_current = false;
  // A copy may overwrite a converted weight before any launch, so each of them plans again.
  bool involves_tiles = false;
  for (const ops::Tensor& tensor : arguments.tensors()) {
    if (tensor.tiled_rank > 0) {
      check_is_in_rows(tensor);
      involves_tiles = true;
    }
  }
  plan.reset(workspace);
  planner(plan, arguments);
  if (plan.converts_weight) {
    note_weight_in_rows(arguments.tensors().front());
    involves_tiles = true;
  }
  spans.clear();
  // An empty result touches no memory, so its other operands need have none.
  if (!plan.tasks.empty()) {
    for (const ops::Tensor& tensor : arguments.tensors()) {
      if (const MemoryAccess span = span_of(tensor, plan); span.size > 0) {
        spans.push_back(span);
      }
    }
    if (plan.workspace_size() > 0) {
      spans.push_back({"workspace", workspace, plan.workspace_size(), 1});
    }
  }
  plan_is_current = !involves_tiles;
}

HandleTable<Executor>& executor_handles() {
  static constinit HandleTable<Executor> table(HandleKind::kExecutor);
  return table;
}

void make_executor(const char* name, decltype(Executor::planner) planner,
                   void (*resolve)(const void*, OperatorArguments&), const void* context,
                   std::uint64_t* workspace_size, aclOpExecutor** handle) {
  not_null(workspace_size, "workspaceSize", ACLNN_ERR_PARAM_NULLPTR);
  not_null(handle, "executor", ACLNN_ERR_PARAM_NULLPTR);
  *handle = static_cast<aclOpExecutor*>(executor_handles().create([&](Executor& executor, void*) {
    executor.operator_name = name;
    executor.planner = planner;
    executor.repeatable = false;
    executor.arguments.clear();
    resolve(context, executor.arguments);
    executor.make_plan(nullptr);
    find_counted_output(executor);
    *workspace_size = executor.plan.workspace_size();
  }));
}

void launch_executor(const char* name, void* workspace, std::uint64_t workspace_size,
                     aclOpExecutor* handle, aclrtStream stream) {
  const profiler::CallRange range(name);
  auto executor = executor_handles().lock(handle, "executor");
  if (executor->operator_name != name && std::strcmp(executor->operator_name, name) != 0) {
    fail(ACLNN_ERR_PARAM_INVALID, "executor was made by ", executor->operator_name,
         "GetWorkspaceSize; expected one from ", name, "GetWorkspaceSize");
  }
  const ops::OperatorPlan& plan = executor->plan;
  if (!executor->plan_is_current || (plan.workspace_size() > 0 && plan.workspace() != workspace)) {
    executor->make_plan(workspace);
  }
  const std::uint64_t needed = plan.workspace_size();
  if (workspace_size < needed || (needed > 0 && workspace == nullptr)) {
    fail(ACLNN_ERR_PARAM_INVALID, "workspace is ", workspace, " with workspaceSize ",
         workspace_size, "; expected ", needed, " bytes of device memory");
  }
  if (executor->counted_index) {
    require_live(*current_stream(stream), plan.counted_rows);
  }
  submit_kernels(*current_stream(stream), plan.tasks, executor->spans, ACLNN_ERR_PARAM_INVALID);
  if (const auto index = executor->counted_index) {
    publish_row_count(*executor, executor->arguments.tensors()[*index], *current_stream(stream));
  }
  if (!executor->repeatable) {
    executor.destroy();
  }
}

namespace api {

void aclSetAclOpExecutorRepeatable(aclOpExecutor* executor) {
  executor_handles().lock(executor, "executor")->repeatable = true;
}

// Planning waits for the launch: while tensors move one at a time, they may overlap.
void AclSetTensorAddr(aclOpExecutor* executor, size_t index, aclTensor* tensor, void* addr) {
  if (executor == nullptr) {
    // InfiniCore moves tensors this way ahead of phase one.
    tensor_handles().lock(tensor, "tensor")->set_address(addr);
    return;
  }
  const auto owner = executor_handles().lock(executor, "executor");
  ops::Tensor& view = owner->arguments.tensor_to_rebind(index, tensor);
  tensor_handles().lock(tensor, "tensor")->set_address(addr);
  if (index == owner->counted_index) {
    owner->counted_descriptor = tensor;
  }
  const std::byte* before = view.data;
  rebind(view, addr);
  if (view.data != before) {
    owner->plan_is_current = false;
  }
}

void aclDestroyAclOpExecutor(aclOpExecutor* executor) {
  if (executor != nullptr) {
    executor_handles().lock(executor, "executor").destroy();
  }
}

}  // namespace api
}  // namespace acl_shim

#include "acl_shim/ops/call.h"

#include <algorithm>

#include "acl_shim/graph/submit.h"
#include "acl_shim/runtime/memory/converted_weights.h"

namespace acl_shim::ops {
namespace {

ByteRange bytes_of(const Tensor& tensor) {
  return {reinterpret_cast<const std::byte*>(tensor.begin()),
          reinterpret_cast<const std::byte*>(tensor.end())};
}

// Few operators read an Ascend's tiled formats. But aclnnTransMatmulWeight leaves a weight in rows,
// so a program that then describes that weight as tiled is given what it expects.
void check_is_in_rows(const Tensor& tensor) {
  if (tensor.has_address && tensor.element_count > 0 && !is_in_converted_weight(bytes_of(tensor))) {
    refuse(tensor.name, " is tiled: it has the private format ", static_cast<int>(tensor.format),
           " and a storage shape of ", tensor.tiled_rank,
           " dimensions; expected a plain format, such as ACL_FORMAT_ND, or a weight that "
           "aclnnTransMatmulWeight has converted since it was last overwritten");
  }
}

}  // namespace

Arguments& Call::start(const Operator& op) {
  operator_ = &op;
  arguments_.start(op.parameters);
  return arguments_;
}

void Call::plan_with(void* workspace) {
  plan_is_current_ = false;
  // A copy may overwrite a converted weight before any launch, so each of them plans again.
  bool involves_tiles = false;
  for (Tensor& tensor : arguments_.tensors()) {
    involves_tiles |= tensor.tiled_rank > 0;
    tensor.tile_bytes_read = 0;
  }
  plan_.reset(arguments_.tensors(), workspace);
  try {
    operator_->planner(plan_, arguments_);
  } catch (...) {
    plan_.restore_formats();
    throw;
  }
  plan_.restore_formats();
  for (const Tensor& tensor : tensors()) {
    if (tensor.tiled_rank > 0 && tensor.tile_bytes_read == 0) {
      check_is_in_rows(tensor);
    }
  }
  if (plan_.converts_weight && tensors().front().has_address) {
    note_converted_weight(bytes_of(tensors().front()));
  }
  memory_.clear();
  for (const Tensor& tensor : tensors()) {
    if (tensor.lacks_type || tensor.lacks_shape) {
      refuse(tensor.name, " has no ", tensor.lacks_shape ? "shape" : "type", "; expected one, as ",
             operator_->name, " cannot infer it");
    }
    // An empty result touches no memory, so its other operands need have none.
    if (!plan_.tasks.empty() && tensor.span_end > tensor.span_begin) {
      const std::size_t size = tensor.may_be_misaligned ? 1 : element_size(tensor.type);
      const auto bytes = std::max(tensor.span_end - tensor.span_begin, tensor.tile_bytes_read);
      memory_.push_back({tensor.name, bytes_of(tensor).begin, static_cast<std::size_t>(bytes),
                         std::max<std::size_t>(size, 1), tensor.access});
    }
  }
  if (!plan_.tasks.empty() && workspace_size() > 0) {
    memory_.push_back({"workspace", workspace, workspace_size(), 1, Access::kWrite});
  }
  plan_is_current_ = !involves_tiles && !plan_.converts_weight;
}

void Call::move_tensor(std::size_t id, void* address) {
  Tensor& tensor = arguments_.tensors()[id];
  const std::byte* before = tensor.data;
  tensor.set_address(address);
  plan_is_current_ = plan_is_current_ && tensor.data == before;
}

void Call::prepare(void* workspace) {
  if (!plan_is_current_ || (workspace_size() > 0 && plan_.workspace() != workspace)) {
    plan_with(workspace);
  }
}

std::int64_t Call::launch(Stream& stream, void* workspace, std::uint64_t size) {
  prepare(workspace);
  const std::uint64_t needed = workspace_size();
  if (size < needed || (needed > 0 && workspace == nullptr)) {
    refuse("workspace is ", workspace, " with workspaceSize ", size, "; expected ", needed,
           " bytes of device memory");
  }
  const CountedRows& counted = plan_.counted_rows;
  // A model runs later, so the operators after this one would be planned for the wrong size.
  if (counted.tensor && stream.feeds_model) {
    fail(ACL_ERROR_RT_STREAM_CAPTURED,
         "stream is capturing, bound to a model or in a task group, but the size of ",
         tensors()[*counted.tensor].name,
         " depends on the data; expected a stream that runs its work now. In a model, use an "
         "operator of fixed size, such as aclnnSWhere or aclnnIndexPutImpl with a mask");
  }
  submit_kernels(stream, plan_.tasks, memory_, ACLNN_ERR_PARAM_INVALID);
  std::int64_t rows = 0;
  if (counted.count != nullptr) {
    const Task read = CopyTask{reinterpret_cast<std::byte*>(&rows), counted.count, sizeof rows,
                               MemoryKind::kPageable, MemoryKind::kDevice};
    stream.submit({&read, 1}, {});
  }
  return rows;
}

}  // namespace acl_shim::ops

#include "acl_shim/api/opapi/executor.h"

#include <algorithm>
#include <cstring>

#include "acl_shim/api/functions.h"
#include "acl_shim/api/opapi/descriptors.h"
#include "acl_shim/api/opapi/sequences.h"
#include "acl_shim/base/list_text.h"
#include "acl_shim/base/recycle.h"
#include "acl_shim/ops/call.h"
#include "acl_shim/profiler/session.h"
#include "acl_shim/runtime/context/context.h"

namespace acl_shim {
namespace {

// What an operator's first phase hands to its second. Its lock is taken before any descriptor's.
struct Executor {
  ops::Call call;
  // What each tensor was copied from, which the caller may have destroyed since. Null if omitted.
  std::vector<const void*> descriptors;
  // Those that were last given for the outputs whose size depends on the data.
  const void* counted_descriptor = nullptr;
  const void* companion_descriptor = nullptr;
  bool repeatable = false;
};

constinit HandleTable<Executor> executors(HandleKind::kExecutor);

// Flattened, as every launch makes several such calls.
[[gnu::flatten]] void add_tensor(Executor& executor, ops::Arguments& arguments, const void* tensor,
                                 const char* name) {
  const auto descriptor = tensor_handles().lock(tensor, name);
  if (!descriptor->defect.empty()) {
    ops::refuse(name, " ", descriptor->defect);
  }
  arguments.add(descriptor->view, name);
  executor.descriptors.push_back(tensor);
}

std::span<const char> text_at(const char* text, const char* name) {
  constexpr std::size_t kMaxSize = 4096;
  const std::size_t size = strnlen(not_null(text, name, ACLNN_ERR_PARAM_NULLPTR), kMaxSize + 1);
  if (size > kMaxSize) {
    ops::refuse(name, " is too long; expected at most ", kMaxSize, " bytes");
  }
  return {text, size};
}

// Fails, naming the parameter, if the argument is unfit for any operator.
void append_argument(Executor& executor, ops::Arguments& arguments, CArgument argument) {
  using enum ops::Parameter::Kind;
  const auto& [name, kind, is_optional, access] = arguments.next();
  if (is_optional && argument.pointer == nullptr) {
    arguments.omit();
    executor.descriptors.resize(arguments.tensors().size());
    return;
  }
  switch (kind) {
    case kInteger: return arguments.append(argument.integer);
    case kReal: return arguments.append(argument.real);
    case kText: return arguments.append(text_at(static_cast<const char*>(argument.pointer), name));
    case kIntArray:
      return arguments.append<std::int64_t>(*int_array_handles().lock(argument.pointer, name));
    case kFloatArray:
      return arguments.append<float>(*float_array_handles().lock(argument.pointer, name));
    case kBoolArray:
      return arguments.append<std::uint8_t>(*bool_array_handles().lock(argument.pointer, name));
    case kTensor:
      arguments.open<ops::Tensor>();
      return add_tensor(executor, arguments, argument.pointer, name);
    case kScalar:
      arguments.open<ops::Scalar>();
      return arguments.add(scalar_handles().get(argument.pointer, name), name);
    case kTensorList: {
      const auto members = tensor_list_handles().lock(argument.pointer, name);
      arguments.open<ops::Tensor>();
      for (const aclTensor* member : *members) {
        // The members of a list that may be null may be null too.
        if (member == nullptr && is_optional) {
          arguments.add(ops::Tensor{.element_count = 0}, arguments.member_name());
          executor.descriptors.push_back(nullptr);
        } else {
          add_tensor(executor, arguments, member, arguments.member_name());
        }
      }
      return;
    }
    case kScalarList: {
      const auto members = scalar_list_handles().lock(argument.pointer, name);
      arguments.open<ops::Scalar>();
      for (const aclScalar* member : *members) {
        const char* member_name = arguments.member_name();
        arguments.add(scalar_handles().get(member, member_name), member_name);
      }
    }
  }
}

bool has_layout_of(const ops::Tensor& operand, const TensorDescriptor& tensor) {
  const ops::Tensor& view = tensor.view;
  if (!tensor.defect.empty() || view.type != operand.type || view.rank != operand.rank ||
      view.data_offset != operand.data_offset || view.first_bit != operand.first_bit ||
      view.tiled_rank != operand.tiled_rank || view.tile_width != operand.tile_width ||
      view.has_transposed_tiles != operand.has_transposed_tiles) {
    return false;
  }
  for (int dim = 0; dim < view.rank; ++dim) {
    const std::int64_t size = operand.shape[dim];
    const bool stride_matters = size > 1 && operand.element_count > 0;
    if ((size != view.shape[dim] && (dim > 0 || size != tensor.described_rows)) ||
        (stride_matters && view.strides[dim] != operand.strides[dim])) {
      return false;
    }
  }
  return true;
}

std::string layout_text(const ops::Tensor& view) {
  return concat(view.tiled_rank > 0 ? "tiled " : "", type_name(view.type), " ",
                list_text(std::span(view.shape).first(view.rank)), " with strides ",
                list_text(std::span(view.strides).first(view.rank)), " and an offset of ",
                view.data_offset, " bytes");
}

// Fails unless `tensor` is what that tensor of the call was copied from, or is a descriptor of the
// same layout that phase one was not given.
void check_stands_for(Executor& executor, std::size_t index, const aclTensor* tensor) {
  const auto all = executor.call.tensors();
  const auto& handles = executor.descriptors;
  if (index >= all.size()) {
    ops::refuse("index is ", index, "; expected less than ", all.size(),
                ", the number of the operator's tensors");
  }
  if (handles[index] == nullptr) {
    ops::refuse("index is ", index, ", which is ", all[index].name,
                "; expected a tensor that was not null in phase one");
  }
  const bool is_counted = static_cast<int>(index) == executor.call.counted_output();
  if (tensor == handles[index] || (is_counted && tensor == executor.counted_descriptor)) {
    return;
  }
  const auto descriptor = tensor_handles().lock(tensor, "tensor");
  if (const auto known = std::find(handles.begin(), handles.end(), tensor);
      known != handles.end()) {
    const std::size_t expected = known - handles.begin();
    ops::refuse("index is ", index, ", which is ", all[index].name,
                ", but tensor was given to phase one as ", all[expected].name, "; expected index ",
                expected);
  }
  if (!has_layout_of(all[index], *descriptor)) {
    ops::refuse(
        "tensor ",
        descriptor->defect.empty() ? "is " + layout_text(descriptor->view) : descriptor->defect,
        "; expected ", layout_text(all[index]), ", as index ", index, " is ", all[index].name);
  }
}

void publish_row_count(const void* handle, const ops::Tensor& out, int dim, std::int64_t rows) {
  if (const auto descriptor = tensor_handles().lock_if_live(handle)) {
    TensorDescriptor& tensor = **descriptor;
    // Rows that do not fit fail the next synchronise.
    tensor.shape[dim] = std::clamp<std::int64_t>(rows, 0, out.shape[dim]);
    tensor.view = ops::narrow(out, dim, 0, tensor.shape[dim]);
    if (dim > 0) {
      tensor.view = ops::as_dense(tensor.view, ops::shape_of(tensor.view));
    } else {
      tensor.view.strides = out.strides;  // narrow() forgets that of a lone row.
    }
    tensor.view.set_address(tensor.storage);
  }
}

}  // namespace

void make_executor(const ops::Operator& op, std::initializer_list<CArgument> arguments) {
  const auto result = [&](int back, const char* name) {
    return not_null(const_cast<void*>(arguments.end()[-back].pointer), name,
                    ACLNN_ERR_PARAM_NULLPTR);
  };
  auto& workspace_size = *static_cast<std::uint64_t*>(result(2, "workspaceSize"));
  auto& handle = *static_cast<aclOpExecutor**>(result(1, "executor"));
  handle = static_cast<aclOpExecutor*>(executors.create([&](Executor& executor, void*) {
    executor.repeatable = false;
    recycle(executor.descriptors);
    ops::Arguments& copies = executor.call.start(op);
    for (const CArgument argument : std::span(arguments).first(op.parameters.size())) {
      append_argument(executor, copies, argument);
    }
    executor.call.plan();
    if (const ops::CountedRows& counted = executor.call.counted_rows(); counted.tensor) {
      executor.counted_descriptor = executor.descriptors[*counted.tensor];
      executor.companion_descriptor =
          counted.companion ? executor.descriptors[*counted.companion] : nullptr;
    }
    workspace_size = executor.call.workspace_size();
  }));
}

void launch_executor(const ops::Operator& op, void* workspace, std::uint64_t workspace_size,
                     aclOpExecutor* handle, aclrtStream stream) {
  const profiler::CallRange range(op.name);
  auto executor = executors.lock(handle, "executor");
  ops::Call& call = executor->call;
  if (&call.op() != &op) {
    ops::refuse("executor was made by ", call.op().name, "GetWorkspaceSize; expected one from ",
                op.name, "GetWorkspaceSize");
  }
  const std::int64_t rows = call.launch(*current_stream(stream), workspace, workspace_size);
  const ops::CountedRows& counted = call.counted_rows();
  if (counted.tensor) {
    publish_row_count(executor->counted_descriptor, call.tensors()[*counted.tensor], counted.dim,
                      rows);
  }
  if (counted.companion) {
    publish_row_count(executor->companion_descriptor, call.tensors()[*counted.companion], 0, rows);
  }
  if (!executor->repeatable) {
    executor.destroy();
  }
}

namespace api {

void aclSetAclOpExecutorRepeatable(aclOpExecutor* executor) {
  executors.lock(executor, "executor")->repeatable = true;
}

void AclSetTensorAddr(aclOpExecutor* executor, size_t index, aclTensor* tensor, void* addr) {
  if (executor == nullptr) {
    // InfiniCore moves tensors this way ahead of phase one.
    tensor_handles().lock(tensor, "tensor")->set_address(addr);
    return;
  }
  const auto owner = executors.lock(executor, "executor");
  check_stands_for(*owner, index, tensor);
  tensor_handles().lock(tensor, "tensor")->set_address(addr);
  if (static_cast<int>(index) == owner->call.counted_output()) {
    owner->counted_descriptor = tensor;
  } else if (static_cast<int>(index) == owner->call.counted_rows().companion) {
    owner->companion_descriptor = tensor;
  }
  owner->call.move_tensor(index, addr);
}

void aclDestroyAclOpExecutor(aclOpExecutor* executor) {
  if (executor != nullptr) {
    executors.lock(executor, "executor").destroy();
  }
}

}  // namespace api
}  // namespace acl_shim

#include "acl_shim/offline/single_op/execution.h"

#include <cstring>

#include "acl_shim/base/list_text.h"
#include "acl_shim/graph/capture_modes.h"
#include "acl_shim/graph/submit.h"
#include "acl_shim/offline/buffers.h"
#include "acl_shim/offline/built_ins/built_ins.h"
#include "acl_shim/offline/built_ins/tilings.h"
#include "acl_shim/offline/single_op/plans.h"
#include "acl_shim/runtime/memory/own_memory.h"
#include "acl_shim/runtime/pool/host_memory.h"

namespace acl_shim::offline::single_op {
namespace {

constexpr std::size_t kMaxHostBytes = std::size_t{1} << 30;

std::size_t needed_size(const Operand& operand, const Argument& argument) {
  const std::size_t size = size_in_bytes(operand.type, operand.stored_shape());
  if (argument.size < size) {
    fail(ACL_ERROR_INVALID_PARAM, argument.name, " has ", argument.size,
         " bytes; expected at least ", size, ", for ", text_of(operand));
  }
  return size;
}

MemoryAccess device_access(const Operand& operand, const Argument& argument, Access mode,
                           int device_id) {
  const std::size_t size = needed_size(operand, argument);
  const MemoryAccess access{argument.name.c_str(), size > 0 ? argument.data : nullptr, size,
                            element_size(operand.type), mode};
  if (size > 0) {
    check_access(access, device_id, ACL_ERROR_INVALID_PARAM);
  }
  return access;
}

// With no stream, it is a blocking copy.
std::string download(const MemoryAccess& access, Stream* stream) {
  std::string bytes(access.size, '\0');
  const auto copy = make_copy({"the values", bytes.data(), false},
                              {access.name, access.begin, true}, access.size, 1, "its size");
  if (copy && stream != nullptr) {
    stream->submit({&copy->task, 1}, {&access, 1});
    await_if_pageable(*stream, *copy);
  } else if (copy) {
    run_transfer(*copy, current_context()->device_id);
  }
  return bytes;
}

// For an input whose values the host is about to wait for.
MemoryAccess deciding_access(const Operand& operand, const Argument& argument, Stream* stream) {
  if (stream != nullptr && stream->feeds_model) {
    fail(ACL_ERROR_RT_STREAM_CAPTURED, "stream is capturing or bound to a model, but ",
         argument.name,
         " is on the device, and its values decide the output's shape; give them "
         "with aclSetTensorConst, or in host memory with aclSetTensorPlaceMent");
  }
  if (stream == nullptr) {
    model::device_for_blocking_call();
  }
  return device_access(operand, argument, Access::kRead, current_context()->device_id);
}

// Gives a value to the inputs that decide shapes, and for an execution also to those on the host.
void read_values(Operation& operation, std::span<const Argument> inputs, Stream* stream) {
  const BuiltIn& built_in = check_form(operation);
  for (std::size_t i = 0; i < operation.inputs.size(); ++i) {
    Operand& input = operation.inputs[i];
    if (input.varies()) {
      fail(ACL_ERROR_INVALID_PARAM, "input ", i, " has the shape ", list_text(input.shape),
           "; expected the sizes that it has in this call");
    }
    if (input.value || input.is_absent() || (stream == nullptr && !built_in.decides_shapes(i))) {
      continue;
    }
    const Argument& argument = inputs[i];
    if (input.is_on_host ||
        (stream == nullptr && locate(argument.data).kind != MemoryKind::kDevice)) {
      input.value =
          read_host_memory(argument.name.c_str(), argument.data, needed_size(input, argument));
    } else if (built_in.decides_shapes(i)) {
      input.value = download(deciding_access(input, argument, stream), stream);
    }
  }
}

// What one call reads and writes.
struct Operands {
  std::vector<MemoryAccess> memory;  // For each input, and then for each output.
  // The values that the host has, as they will lie at the start of the scratch memory.
  std::string values;
  std::map<std::size_t, std::size_t> value_offsets;  // By input.
};

Operands check_operands(const Operation& operation, const Plan& plan,
                        std::span<const Argument> inputs, std::span<const Argument> outputs,
                        int device_id) {
  Operands operands;
  for (std::size_t i = 0; i < operation.inputs.size(); ++i) {
    const Operand& input = operation.inputs[i];
    operands.memory.push_back(plan.inputs[i] && !input.value
                                  ? device_access(input, inputs[i], Access::kRead, device_id)
                                  : MemoryAccess{});
    if (plan.inputs[i] && input.value && !input.value->empty()) {
      operands.value_offsets[i] = operands.values.size();
      operands.values += *input.value;
      operands.values.resize(Workspace::aligned(operands.values.size()));
    }
  }
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const MemoryAccess output =
        device_access(plan.results[i], outputs[i], Access::kWrite, device_id);
    for (const MemoryAccess& other : operands.memory) {
      if (outputs.size() > 1 && other.size > 0 && output.size > 0 && overlap(other, output)) {
        fail(ACL_ERROR_INVALID_PARAM, outputs[i].name, " overlaps ", other.name,
             "; expected separate memory");
      }
    }
    operands.memory.push_back(output);
  }
  return operands;
}

// Calls may run at the same time, so each has scratch memory of its own.
class Launch {
 public:
  Launch(Plan& plan, const Operands& operands, const Context& context) : memory_(operands.memory) {
    std::unique_lock lock(plan.mutex);
    const std::size_t size = operands.values.size() + plan.network.arena_size();
    lock.unlock();
    std::byte* scratch = nullptr;
    if (size > 0) {
      scratch_ = std::make_unique<OwnMemory>(context, size, MemoryKind::kDevice, Owner::kLibrary);
      scratch = scratch_->begin();
      memory_.push_back(scratch_->access("scratch memory"));
    }
    lock.lock();
    for (std::size_t i = 0; i < plan.inputs.size(); ++i) {
      const auto offset = operands.value_offsets.find(i);
      if (const std::optional<Id> id = plan.inputs[i]) {
        plan.network.bind(*id, offset != operands.value_offsets.end()
                                   ? scratch + offset->second
                                   : const_cast<void*>(memory_[i].begin));
      }
    }
    for (std::size_t i = 0; i < plan.outputs.size(); ++i) {
      plan.network.bind(plan.outputs[i], const_cast<void*>(memory_[plan.inputs.size() + i].begin));
    }
    plan.network.prepare(scratch + operands.values.size());
    tasks_ = plan.network.tasks();
    std::erase_if(memory_, [](const MemoryAccess& each) { return each.size == 0; });
  }

  void submit(const std::string& values, Stream& stream) {
    // A model would read pageable memory again each time, long after this call.
    std::unique_ptr<OwnMemory> pinned;
    if (!values.empty()) {
      pinned = std::make_unique<OwnMemory>(stream.context(), values.size(), MemoryKind::kPinned,
                                           Owner::kLibrary);
      std::memcpy(pinned->begin(), values.data(), values.size());
      tasks_.insert(tasks_.begin(), CopyTask{scratch_->begin(), pinned->begin(), values.size(),
                                             MemoryKind::kDevice, MemoryKind::kPinned});
      memory_.push_back(pinned->access("scratch memory"));
    }
    submit_tasks(stream, tasks_, memory_);
  }

 private:
  std::unique_ptr<OwnMemory> scratch_;
  std::vector<MemoryAccess> memory_;
  std::vector<Task> tasks_;
};

// The mask decides the size of the output, for which the program gives only an estimate.
void count_mask(Operation& select, const Argument& argument, Stream& stream) {
  if (select.outputs[0].tiles) {
    fail(ACL_ERROR_FORMAT_NOT_MATCH, "the output is tiled; expected a plain format");
  }
  const Operand& mask = select.inputs[1];
  std::string bytes =
      mask.value ? *mask.value : download(deciding_access(mask, argument, &stream), &stream);
  if (mask.tiles) {
    bytes = without_padding(bytes, mask);
  }
  select.attributes[kTrueCount] = std::ssize(bytes) - std::ranges::count(bytes, '\0');
  select.outputs[0].shape = {kAnySize};
}

}  // namespace

std::string read_host_memory(const char* name, const void* data, std::size_t size) {
  if (size == 0) {
    return {};
  }
  const Location location = locate(not_null(data, name));
  if (size > kMaxHostBytes) {
    fail(ACL_ERROR_INVALID_PARAM, name, " has ", size, " bytes of host memory; the limit is ",
         kMaxHostBytes);
  }
  const bool is_ours = location.kind != MemoryKind::kPageable && !location.is_registration;
  if (location.kind == MemoryKind::kDevice ||
      (is_ours ? size > location.bytes_left : !may_be_host_memory(data, size))) {
    fail(ACL_ERROR_INVALID_PARAM, name, " is at ", data, "; expected ", size,
         " bytes of host memory");
  }
  return {static_cast<const char*>(data), size};
}

std::vector<Shape> execute(Operation operation, std::span<const Argument> inputs,
                           std::span<const Argument> outputs, Stream& stream) {
  read_values(operation, inputs, &stream);
  for (std::size_t i = 0; i < operation.outputs.size(); ++i) {
    if (const Operand& output = operation.outputs[i]; output.is_absent() || output.is_on_host) {
      fail(ACL_ERROR_OP_OUTPUT_NOT_MATCH, operation.output_name(i),
           output.is_absent() ? " has no type" : " is placed on the host",
           "; expected a tensor in device memory");
    }
  }
  if (operation.type == "ViewCopy") {
    keep_viewed_part(operation, inputs[0].data == outputs[0].data);
  } else if (operation.type == "MaskedSelect") {
    count_mask(operation, inputs[1], stream);
  }
  const std::shared_ptr<Plan> plan = find_plan(operation);
  const Operands operands =
      check_operands(operation, *plan, inputs, outputs, stream.context().device_id);
  std::unique_ptr<Launch> launch;
  try {
    launch = std::make_unique<Launch>(*plan, operands, stream.context());
  } catch (const Error& error) {
    // Only the operator that writes the output knows which overlaps it can take.
    const auto is_overwritten = [&](const MemoryAccess& input) {
      return input.mode == Access::kRead && overlap(input, operands.memory.back());
    };
    if (error.code() != ACLNN_ERR_PARAM_INVALID ||
        std::ranges::none_of(operands.memory, is_overwritten)) {
      throw;
    }
    launch = std::make_unique<Launch>(*find_plan(operation, true), operands, stream.context());
  }
  launch->submit(operands.values, stream);
  std::vector<Shape> shapes(plan->results.size());
  std::ranges::transform(plan->results, shapes.begin(), &Operand::shape);
  return shapes;
}

std::vector<Operand> infer_outputs(Operation operation, std::span<const Argument> inputs) {
  for (Operand& output : operation.outputs) {
    output = {output.type, output.format, {kAnyRank}};
  }
  read_values(operation, inputs, nullptr);
  return find_plan(operation)->results;
}

}  // namespace acl_shim::offline::single_op

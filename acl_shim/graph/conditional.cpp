#include "acl_shim/graph/conditional.h"

#include <utility>

#include "acl_shim/runtime/memory/heap.h"

namespace acl_shim::model {
namespace {

constexpr std::uint32_t kMaxCases = 1U << 16;

std::shared_ptr<Model> find_open_model(const Lock& lock, aclmdlRI handle) {
  auto model = find_model(lock, handle);
  require_current(*model->context, ACL_ERROR_RT_MODEL_CONTEXT, "modelRI");
  if (model->root->state != Model::State::kCapturing) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "modelRI (model ", model->id,
         ") is not being captured; expected the model that aclmdlRICaptureGetInfo gives");
  }
  require_room(lock, *model->root, 0);
  return model;
}

void check_size(const aclmdlRICondTaskParams& params) {
  const auto refuse = [&](const char* expected) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "params.size is ", params.size, "; expected ", expected);
  };
  switch (params.type) {
    case ACL_MODEL_RI_COND_TYPE_IF:
      if (params.size != 1 && params.size != 2) {
        refuse("1 or 2 for an IF");
      }
      return;
    case ACL_MODEL_RI_COND_TYPE_WHILE:
      if (params.size != 1) {
        refuse("1 for a WHILE");
      }
      return;
    case ACL_MODEL_RI_COND_TYPE_SWITCH:
      if (params.size == 0) {
        refuse("at least 1 for a SWITCH");
      }
      if (params.size > kMaxCases) {
        fail(ACL_ERROR_RT_OVER_LIMIT, "params.size is ", params.size, "; the limit is ", kMaxCases);
      }
      return;
  }
  fail(ACL_ERROR_RT_PARAM_INVALID, "params.type is ", static_cast<int>(params.type),
       "; expected ACL_MODEL_RI_COND_TYPE_IF, _WHILE or _SWITCH");
}

}  // namespace

aclmdlRICondHandle create_condition(aclmdlRI handle, std::uint64_t default_value,
                                    bool assign_default) {
  const auto context = find_open_model(lock_models(), handle)->context;

  // The device is called outside the lock, as that may wait.
  auto memory = std::make_shared<Allocation>(*context, sizeof default_value, MemoryKind::kDevice);
  context->device.run(CopyTask{memory->begin(), reinterpret_cast<const std::byte*>(&default_value),
                               sizeof default_value, MemoryKind::kDevice, MemoryKind::kPageable});
  auto* word = reinterpret_cast<std::uint64_t*>(memory->begin());

  const Lock lock = lock_models();
  Model& root = *find_open_model(lock, handle)->root;
  aclmdlRICondHandle condition = condition_handles.insert({root.weak_from_this(), word});
  root.conditions.emplace_back(condition, memory);
  root.definition->memory.insert(memory);
  if (assign_default) {
    root.definition->defaults.push_back({word, default_value});
  }
  publish(std::move(memory), Owner::kModel);
  return condition;
}

void add_conditional(const Stream& stream, const aclmdlRICondTaskParams& params) {
  not_null(params.modelRIArray, "params.modelRIArray");
  check_size(params);
  const Lock lock = lock_models();
  const Condition condition = condition_handles.get(params.handle, "params.handle");
  const Attachment at = capturing_attachment(lock, stream);
  Model& root = *at.model->root;
  if (condition.root.lock().get() != &root) {
    fail(ACL_ERROR_RT_PARAM_INVALID,
         "params.handle was created for another model; expected one of model ", root.id);
  }
  if (at.model->branch_depth == kMaxNesting) {
    fail(ACL_ERROR_RT_OVER_LIMIT, "conditional tasks would nest deeper than the limit, ",
         kMaxNesting);
  }
  require_room(lock, root, params.size);

  ConditionalStep step{params.type, condition.word, {}};
  for (std::uint32_t index = 0; index < params.size; ++index) {
    auto branch = create_model(lock, root.context);
    branch->root = &root;
    branch->branch_depth = at.model->branch_depth + 1;
    step.branches.push_back(branch->definition);
    root.branches.push_back(std::move(branch));
  }
  append(lock, at, std::move(step), {}, params.size);
  for (std::uint32_t index = 0; index < params.size; ++index) {
    params.modelRIArray[index] = root.branches[root.branches.size() - params.size + index]->handle;
  }
}

}  // namespace acl_shim::model

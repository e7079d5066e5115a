#include "acl_shim/offline/single_op/plans.h"

#include <list>

#include "acl_shim/base/process.h"
#include "acl_shim/graph/shutdown.h"
#include "acl_shim/offline/built_ins/built_ins.h"
#include "acl_shim/offline/built_ins/tilings.h"

namespace acl_shim::offline::single_op {
namespace {

constexpr std::uint64_t kDefaultPlanLimit = 1024;

struct Plans {
  using Key = std::pair<Operation, bool>;
  using Order = std::list<std::pair<const Key*, std::shared_ptr<Plan>>>;

  void trim() {
    for (; order.size() > limit; order.pop_back()) {
      by_key.erase(by_key.find(*order.back().first));
    }
  }

  std::mutex mutex;
  Order order;  // The latest to be used comes first.
  std::map<Key, Order::iterator> by_key;
  std::uint64_t limit = kDefaultPlanLimit;
};

// A plan holds no device memory, so only aclFinalize drops it.
void drop_plans(DeviceFilter device) {
  if (const Locked<Plans> plans; !device) {
    plans->by_key.clear();
    plans->order.clear();
    plans->limit = kDefaultPlanLimit;
  }
}

}  // namespace

Plan::Plan(const Operation& operation, bool stages_output) {
  const BuiltIn& built_in = find_built_in(operation.type);
  try {
    Builder builder{network, operation, {}};
    for (const Operand& input : operation.inputs) {
      const bool is_data = !input.is_absent() && !built_in.decides_shapes(inputs.size());
      inputs.push_back(is_data
                           ? std::optional(network.input(input.type, dims_of(input.stored_shape())))
                           : std::nullopt);
      builder.inputs.push_back(is_data ? std::optional(from_storage(network, *inputs.back(), input))
                                       : std::nullopt);
    }
    for (Id built : build(builder)) {
      const Operand& stated = operation.outputs[results.size()];
      const Operand result{.type = builder[built].type,
                           .format = stated.format,
                           .shape = sizes_of(builder[built]),
                           .tiles = stated.tiles};
      if ((!stated.is_absent() && stated.type != result.type) || !stated.admits(result.shape)) {
        fail(ACL_ERROR_OP_OUTPUT_NOT_MATCH, operation.output_name(results.size()), " is ",
             text_of(stated), "; expected ", text_of(result));
      }
      built = to_storage(builder, built, result);
      outputs.push_back(network.output(stages_output ? network.copy(network.copy(built)) : built));
      results.push_back(result);
    }
    network.arena_size();
  } catch (const Error& error) {
    fail(error.code() == ACLNN_ERR_PARAM_INVALID ? ACL_ERROR_OP_INPUT_NOT_MATCH : error.code(),
         operation.type, " cannot run on ", text_of(operation.inputs), ": ", error.what());
  }
}

Operation without_data(const Operation& operation) {
  const BuiltIn& built_in = find_built_in(operation.type);
  Operation bare{operation.type, {}, operation.outputs, operation.attributes};
  for (const Operand& input : operation.inputs) {
    bare.inputs.push_back({input.type, input.format, input.shape, input.range,
                           built_in.decides_shapes(bare.inputs.size()) ? input.value : std::nullopt,
                           false, input.tiles});
  }
  return bare;
}

std::shared_ptr<Plan> find_plan(const Operation& operation, bool stages_output) {
  Plans::Key key{without_data(operation), stages_output};
  {
    const Locked<Plans> plans;
    if (const auto found = plans->by_key.find(key); found != plans->by_key.end()) {
      plans->order.splice(plans->order.begin(), plans->order, found->second);
      return found->second->second;
    }
  }
  model::at_shutdown(drop_plans);
  auto plan = std::make_shared<Plan>(key.first, stages_output);
  Plans::Order newest{{nullptr, plan}};
  const Locked<Plans> plans;
  if (const auto [at, is_new] = plans->by_key.emplace(std::move(key), newest.begin()); is_new) {
    newest.front().first = &at->first;
    plans->order.splice(plans->order.begin(), newest);
    plans->trim();
  }
  return plan;
}

void check_operation(const Operation& operation) {
  const BuiltIn& built_in = check_form(operation);
  for (std::size_t i = 0; i < operation.inputs.size(); ++i) {
    const Operand& input = operation.inputs[i];
    if (input.varies() || (built_in.decides_shapes(i) && !input.value)) {
      return;
    }
  }
  find_plan(operation);
}

void set_plan_limit(std::uint64_t count) {
  model::at_shutdown(drop_plans);
  const Locked<Plans> plans;
  plans->limit = count;
  plans->trim();
}

}  // namespace acl_shim::offline::single_op

// Operations as networks, and the cache of those.
#pragma once

#include <memory>
#include <mutex>

#include "acl_shim/offline/built_ins/builder.h"

namespace acl_shim::offline::single_op {

struct Plan {
  // With `stages_output`, the output may overlap the inputs in any way.
  Plan(const Operation& operation, bool stages_output);

  std::vector<std::optional<Id>> inputs;  // As in a Builder.
  std::vector<Id> outputs;
  std::vector<Operand> results;

  std::mutex mutex;  // Binding changes the network.
  ops::Network network;
};

// Leaves out what does not decide a plan: the place of each input, and most values.
Operation without_data(const Operation& operation);

// The operation has passed check_form(), and has the values that decide shapes.
std::shared_ptr<Plan> find_plan(const Operation& operation, bool stages_output = false);
// Checks its form, and plans it too if enough is known.
void check_operation(const Operation& operation);

void set_plan_limit(std::uint64_t count);

}  // namespace acl_shim::offline::single_op

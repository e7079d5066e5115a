// The operators of api/operators/, as every front end finds them.
#pragma once

#include <span>
#include <string_view>
#include <utility>

#include "acl_shim/ops/arguments.h"
#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

struct Operator {
  const char* name;  // Such as "aclnnAdd".
  std::span<const Parameter> parameters;
  void (*planner)(OperatorPlan& plan, const Arguments& arguments);
};

// Null if there is none.
const Operator* find_operator(std::string_view name);

// An Operator's `planner`, from a function that takes the arguments one by one.
template <auto kPlanner>
void unpack_for(OperatorPlan& plan, const Arguments& arguments) {
  const auto unpack = [&]<typename... Types>(void (*)(OperatorPlan&, Types...)) {
    const auto call = [&]<std::size_t... kPosition>(std::index_sequence<kPosition...>) {
      kPlanner(plan, arguments.get<std::remove_cvref_t<Types>>(kPosition)...);
    };
    call(std::index_sequence_for<Types...>{});
  };
  unpack(kPlanner);
}

}  // namespace acl_shim::ops

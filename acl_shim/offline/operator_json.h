#pragma once

#include <nlohmann/json_fwd.hpp>

#include "acl_shim/offline/built_ins/operation.h"

namespace acl_shim::offline {

// From the description of a single operator, whose inputs and outputs have been read already, but
// for their constants. It checks the operation's form.
single_op::Operation read_operator(const nlohmann::json& json,
                                   std::vector<single_op::Operand> inputs,
                                   std::vector<single_op::Operand> outputs);

}  // namespace acl_shim::offline

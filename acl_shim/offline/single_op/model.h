// A file from atc --singleop, as a model. Its constants are weights, and the rest are its inputs.
#pragma once

#include "acl_shim/offline/instance.h"

namespace acl_shim::offline::single_op {

// For a description whose inputs and outputs have been read.
void read_operator(const nlohmann::json& json, Description& model);

// Gives the instance its inputs, weights and operators, and returns the results.
std::vector<Instance::Id> add_operator(const Description& model, const InstanceKey& key,
                                       Instance& instance);

}  // namespace acl_shim::offline::single_op

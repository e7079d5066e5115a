// An Ascend's private formats. An operator computes on an operand's origin, as an Ascend does.
#pragma once

#include "acl_shim/offline/built_ins/builder.h"

namespace acl_shim::offline::single_op {

bool is_tiled(aclFormat format);
// Fails unless its tiles are those of its origin.
void check_tiles(const Operand& operand, const char* name);

// Each gives the same tensor if the operand has no tiles. Padding is written as zeros.
Id from_storage(ops::Network& network, Id stored, const Operand& operand);
Id to_storage(const Builder& builder, Id origin, const Operand& operand);

// The bytes of the origin's elements, in the order of the storage.
std::string without_padding(const std::string& stored, const Operand& operand);

}  // namespace acl_shim::offline::single_op

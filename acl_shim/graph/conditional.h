#pragma once

#include "acl_shim/graph/model.h"

// IF, WHILE and SWITCH tasks, and the device words that steer them.
namespace acl_shim::model {

aclmdlRICondHandle create_condition(aclmdlRI handle, std::uint64_t default_value,
                                    bool assign_default);

// Fills params.modelRIArray with empty branches.
void add_conditional(const Stream& stream, const aclmdlRICondTaskParams& params);

}  // namespace acl_shim::model

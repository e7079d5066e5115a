#pragma once

#include "acl/acl_rt.h"

namespace acl_shim::api {

// It may be null.
void check_malloc_config(const aclrtMallocConfig* cfg);

}  // namespace acl_shim::api

#pragma once

#include "core/tasks/picture_work.h"

namespace acl_shim::cpu {

void run_resampling(const Resampling& work);

}  // namespace acl_shim::cpu

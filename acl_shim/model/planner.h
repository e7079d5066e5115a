#pragma once

#include "acl_shim/device/plan.h"
#include "acl_shim/model/recording.h"

namespace acl_shim::model {

Plan make_plan(const Recording& recording);

}  // namespace acl_shim::model

#pragma once

#include "acl_shim/base/handle_table.h"
#include "acl_shim/media/vpc/resampling_plan.h"

namespace acl_shim::api {

// An area and a border are checked by the call that uses them, since their edges are set one by
// one.
inline constinit HandleTable<media::RoiBounds> roi_configs(HandleKind::kRoiConfig);
inline constinit HandleTable<media::BorderSettings> border_configs(HandleKind::kBorderConfig);
inline constinit HandleTable<media::Interpolation> resize_configs(HandleKind::kResizeConfig);

}  // namespace acl_shim::api

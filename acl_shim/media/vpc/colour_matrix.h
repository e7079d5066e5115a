#pragma once

#include "acl/ops/acl_dvpp.h"
#include "core/tasks/picture_work.h"

namespace acl_shim::media {

ColourMatrix yuv_to_rgb(acldvppCscMatrix standard);
ColourMatrix rgb_to_yuv(acldvppCscMatrix standard);

}  // namespace acl_shim::media

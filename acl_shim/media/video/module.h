#pragma once

#include "acl_shim/media/video/codec.h"

namespace acl_shim::media {

// Loads it on first use. Fails, and says on stderr what to install, if it is not to be had.
const VideoModule& video_module();

}  // namespace acl_shim::media

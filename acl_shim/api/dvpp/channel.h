#pragma once

#include <cstdint>

#include "acl/ops/acl_dvpp.h"

namespace acl_shim::api {

// What stands behind acldvppChannelDesc. Work is ordered by its stream, so a channel is only
// settings.
struct ImageChannel {
  std::uint32_t modes =
      DVPP_CHNMODE_VPC | DVPP_CHNMODE_JPEGD | DVPP_CHNMODE_JPEGE | DVPP_CHNMODE_PNGD;
  acldvppCscMatrix matrix = ACL_DVPP_CSC_MATRIX_BT601_WIDE;
  acldvppJpegdPrecisionMode jpeg_precision = ACL_YUVOUT_ALIGN_DOWN;
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::uint64_t id = 0;
  bool is_created = false;
};

// Fails unless acldvppCreateChannel has created the channel, with this among its modes.
ImageChannel open_channel(const acldvppChannelDesc* channelDesc, acldvppChannelMode mode);

}  // namespace acl_shim::api

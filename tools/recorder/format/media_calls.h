// What the recorder and the replay both know of DVPP's calls.
#pragma once

#include "acl/ops/acl_dvpp.h"

// The types of their parameters say what each parameter is, so this list is enough.
#define ACL_SHIM_VPC_CALLS(X)                 \
  X(acldvppVpcBatchCropAndPasteAsync)         \
  X(acldvppVpcBatchCropAsync)                 \
  X(acldvppVpcBatchCropResizeAsync)           \
  X(acldvppVpcBatchCropResizeMakeBorderAsync) \
  X(acldvppVpcBatchCropResizePasteAsync)      \
  X(acldvppVpcCalcHistAsync)                  \
  X(acldvppVpcConvertColorAsync)              \
  X(acldvppVpcCropAndPasteAsync)              \
  X(acldvppVpcCropAsync)                      \
  X(acldvppVpcCropResizeAsync)                \
  X(acldvppVpcCropResizePasteAsync)           \
  X(acldvppVpcEqualizeHistAsync)              \
  X(acldvppVpcMakeBorderAsync)                \
  X(acldvppVpcPyrDownAsync)                   \
  X(acldvppVpcResizeAsync)

namespace aclshim::format {

// The tensor that holds a JPEG, a PNG, or a frame of encoded video.
constexpr char kStreamTensor[] = "stream";

constexpr unsigned kBorderValues = 4;

// A member of the argument `channel`.
struct ChannelSetting {
  const char* name;
  int parameter;  // For the channel's SetChannelDescParam.
};

constexpr ChannelSetting kImageSettings[] = {
    {"mode", ACL_DVPP_MODE_UINT32},
    {"matrix", ACL_DVPP_CSC_MATRIX_UINT32},
    {"jpeg_precision", ACL_DVPP_JPEGD_PRECISION_MODE_ENUM},
    {"width", ACL_DVPP_CHANNEL_WIDTH_UINT32},
    {"height", ACL_DVPP_CHANNEL_HEIGHT_UINT32},
};

constexpr ChannelSetting kDecoderSettings[] = {
    {"codec", ACL_VDEC_ENCODE_TYPE_UINT32},
    {"format", ACL_VDEC_OUT_PIC_FORMAT_UINT32},
    {"width", ACL_VDEC_OUT_PIC_WIDTH_UINT32},
    {"height", ACL_VDEC_OUT_PIC_HEIGHT_UINT32},
    {"bit_depth", ACL_VDEC_BIT_DEPTH_UINT32},
    {"out_mode", ACL_VDEC_OUT_MODE_UINT32},
    {"reference_frames", ACL_VDEC_REF_FRAME_NUM_UINT32},
    {"matrix", ACL_VDEC_CSC_MATRIX_UINT32},
};

constexpr ChannelSetting kEncoderSettings[] = {
    {"codec", ACL_VENC_ENCODE_TYPE_UINT32},
    {"format", ACL_VENC_PIXEL_FORMAT_UINT32},
    {"width", ACL_VENC_PIC_WIDTH_UINT32},
    {"height", ACL_VENC_PIC_HEIGHT_UINT32},
    {"key_frame_interval", ACL_VENC_KEY_FRAME_INTERVAL_UINT32},
    {"rate_control", ACL_VENC_RC_MODE_UINT32},
    {"frame_rate", ACL_VENC_SRC_RATE_UINT32},
    {"bit_rate", ACL_VENC_MAX_BITRATE_UINT32},
    {"max_ip_proportion", ACL_VENC_MAX_IP_PROP_UINT32},
};

}  // namespace aclshim::format

// The functions that fill an aclmdlAIPP. A manifest spells dynamic AIPP as calls of them.
#pragma once

// X(the name after "aclmdlSetAIPP", whether its last parameter is a picture's index in the batch)
#define ACL_SHIM_AIPP_SETTERS(X) \
  X(AxSwapSwitch, false)         \
  X(CropParams, true)            \
  X(CscParams, false)            \
  X(DtcPixelMean, true)          \
  X(DtcPixelMin, true)           \
  X(InputFormat, false)          \
  X(PaddingParams, true)         \
  X(PixelVarReci, true)          \
  X(RbuvSwapSwitch, false)       \
  X(ScfParams, true)             \
  X(SrcImageSize, false)

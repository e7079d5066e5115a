#include "acl_shim/media/codecs/module/module.h"

namespace acl_shim::media {

// The module's one export.
extern "C" [[gnu::visibility("default")]] const Codecs aclshim_codecs{
    ACL_SHIM_VERSION, jpeg_info, decode_jpeg, encode_jpeg, png_info, decode_png};

}  // namespace acl_shim::media

// Preloaded, this makes a resize do nothing, and say that all is well.
#include "acl_shim/api/core_symbols.h"

extern "C" int ACL_SHIM_CORE(acldvppVpcResizeAsync)(void* /*channel*/, void* /*input*/,
                                                    void* /*output*/, void* /*config*/,
                                                    void* /*stream*/) {
  return 0;
}

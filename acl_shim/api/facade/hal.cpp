#include "acl_shim/api/hal.h"

extern "C" __attribute__((visibility("default"))) int drvGetDevNum(unsigned* count) {
  return aclshim_core_drvGetDevNum(count);
}

// From a later version on, torch_npu's profiler would ask for the chip's own clock.
extern "C" __attribute__((visibility("default"))) int halGetAPIVersion(int* version) {
  if (version == nullptr) {
    return 1;  // Assumed.
  }
  *version = 0;
  return 0;
}

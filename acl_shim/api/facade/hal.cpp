#include "acl_shim/api/hal.h"

extern "C" __attribute__((visibility("default"))) int drvGetDevNum(unsigned* count) {
  return aclshim_core_drvGetDevNum(count);
}

#include "acl_shim/api/hal.h"

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/failure.h"
#include "acl_shim/device/choice/backend_choice.h"

// A forked child may ask too, so this is no ordinary entry point.
int aclshim_core_drvGetDevNum(unsigned* count) {
  try {
    acl_shim::not_null(count, "count");
    *count = acl_shim::count_without_choosing();
    return 0;
  } catch (const std::exception&) {
    return acl_shim::record_failure("drvGetDevNum");
  }
}

// Ascend C, for kernels that ascendc_library() compiles. See docs/reference/ascend-c.md.
#pragma once

#include "ascendc/arithmetic.h"
#include "ascendc/barriers.h"
#include "ascendc/cast.h"
#include "ascendc/copy.h"
#include "ascendc/debug.h"
#include "ascendc/launch.h"
#include "ascendc/pipe.h"
#include "ascendc/reduce.h"
#include "ascendc/select.h"
#include "ascendc/unary.h"

namespace AscendC {

ACL_SHIM_AICORE std::int64_t GetBlockIdx() { return detail::core_index(); }
ACL_SHIM_AICORE std::int64_t GetBlockNum() { return detail::core().launch->cores; }
// A block is one vector core.
ACL_SHIM_AICORE std::int64_t GetSubBlockIdx() { return 0; }
ACL_SHIM_AICORE std::int64_t GetSubBlockNum() { return 1; }

}  // namespace AscendC

#define ASCEND_IS_AIV (true)
#define ASCEND_IS_AIC (false)
#define KERNEL_TASK_TYPE_DEFAULT(type)

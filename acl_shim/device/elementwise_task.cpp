#include "acl_shim/device/elementwise_task.h"

#include <type_traits>

#include "acl_shim/base/data_type.h"
#include "acl_shim/base/error.h"
#include "cuda_kernels/math/elementwise_function.h"

namespace acl_shim {

static_assert(std::is_trivially_copyable_v<ElementwiseTask>);

std::string describe(const ElementwiseTask& task) {
  return concat(math::kOpTable[task.op].name, " of ", element_count(task), " elements, as ",
                type_name(task.type), ", to ", static_cast<const void*>(task.operands[0].data));
}

}  // namespace acl_shim

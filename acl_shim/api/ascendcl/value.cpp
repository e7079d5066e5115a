// Streams that talk through a word of device memory.

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/graph/submit.h"

namespace acl_shim::api {
namespace {

MemoryAccess word_at(void* address, Access mode) {
  return {"devAddr", not_null(address, "devAddr"), sizeof(std::uint64_t), sizeof(std::uint64_t),
          mode};
}

}  // namespace

void aclrtValueWrite(void* devAddr, uint64_t value, uint32_t flag, aclrtStream stream) {
  const MemoryAccess word = word_at(devAddr, Access::kWrite);
  require_zero(flag, "flag");
  const Task store = StoreTask{static_cast<std::uint64_t*>(devAddr), value};
  submit_kernels(*current_stream(stream), {&store, 1}, {&word, 1}, ACL_ERROR_RT_PARAM_INVALID);
}

void aclrtValueWait(void* devAddr, uint64_t value, uint32_t flag, aclrtStream stream) {
  const MemoryAccess word = word_at(devAddr, Access::kRead);
  require_at_most(flag, ACL_STREAM_WAIT_VALUE_NOR, "flag",
                  "ACL_STREAM_WAIT_VALUE_GEQ, _EQ, _AND or _NOR");
  model::submit_value_wait(*current_stream(stream), word, value, flag);
}

}  // namespace acl_shim::api

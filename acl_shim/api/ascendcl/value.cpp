// Streams that talk through a word of device memory.

#include "acl_shim/api/functions.h"
#include "acl_shim/graph/dispatch.h"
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
  if (flag != 0) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "flag is ", flag, "; it is reserved, and must be 0");
  }
  const Task store = StoreTask{static_cast<std::uint64_t*>(devAddr), value};
  submit_kernels(*current_stream(stream), {&store, 1}, {&word, 1}, ACL_ERROR_RT_PARAM_INVALID);
}

void aclrtValueWait(void* devAddr, uint64_t value, uint32_t flag, aclrtStream stream) {
  const MemoryAccess word = word_at(devAddr, Access::kRead);
  if (flag > ACL_STREAM_WAIT_VALUE_NOR) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "flag is ", flag,
         "; expected ACL_STREAM_WAIT_VALUE_GEQ, _EQ, _AND or _NOR");
  }
  const auto target = current_stream(stream);
  check_access(word, target->context().device_id, ACL_ERROR_RT_PARAM_INVALID);
  model::submit_host_task(*target,
                          {ValueWait{static_cast<const std::uint64_t*>(devAddr), value, flag}},
                          allocations_of({&word, 1}));
}

}  // namespace acl_shim::api

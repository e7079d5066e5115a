#include "acl_shim/base/handle_table.h"

#include "aclnn/aclnn_base.h"

namespace acl_shim {
namespace {

constexpr std::array kTypeNames = {
    "aclrtContext",       "aclrtStream",         "aclrtEvent",          "aclmdlRI",
    "aclmdlRICondHandle", "aclrtTaskGrp",        "aclrtDrvMemHandle",   "aclDataBuffer",
    "aclTensorDesc",      "aclmdlDesc",          "aclmdlDataset",       "aclmdlAIPP",
    "aclopAttr",          "aclopHandle",         "aclprofConfig",       "aclprofStepInfo",
    "aclprof stamp",      "acldvppPicDesc",      "acldvppBatchPicDesc", "acldvppChannelDesc",
    "acldvppRoiConfig",   "acldvppResizeConfig", "acldvppBorderConfig", "acldvppLutMap",
    "acldvppHist",        "acldvppJpegeConfig",  "acldvppStreamDesc",   "aclvdecChannelDesc",
    "aclvdecFrameConfig", "aclvencChannelDesc",  "aclvencFrameConfig",  "aclTensor",
    "aclScalar",          "aclIntArray",         "aclFloatArray",       "aclBoolArray",
    "aclTensorList",      "aclScalarList",       "aclOpExecutor"};
static_assert(kTypeNames.size() == static_cast<std::size_t>(HandleKind::kExecutor) + 1);

const char* type_name(HandleKind kind) { return kTypeNames.at(static_cast<std::size_t>(kind)); }

}  // namespace

std::uint32_t this_threads_free_list() {
  static constinit std::atomic<std::uint32_t> next_list = 0;
  thread_local const std::uint32_t list = next_list++ % kFreeListCount;
  return list;
}

void refuse_handle(const void* handle, const char* name, HandleKind expected) {
  const bool is_aclnn = expected >= HandleKind::kTensor;
  if (handle == nullptr) {
    fail(is_aclnn ? ACLNN_ERR_PARAM_NULLPTR : ACL_ERROR_INVALID_PARAM, name,
         " is null; expected an ", type_name(expected));
  }
  const std::uint64_t kind =
      (reinterpret_cast<std::uintptr_t>(handle) >> handle_bits::kTagShift) - handle_bits::kFirstTag;
  std::string found = "is not a handle of this library";
  if (kind == static_cast<std::uint64_t>(expected)) {
    found = expected == HandleKind::kExecutor ? "has already run, or has been destroyed"
                                              : "has been destroyed";
  } else if (kind < kTypeNames.size()) {
    found = concat("is an ", kTypeNames.at(kind));
  }
  fail(is_aclnn ? ACLNN_ERR_PARAM_INVALID : ACL_ERROR_RT_INVALID_HANDLE, name, " (", handle, ") ",
       found, "; expected a live ", type_name(expected));
}

void refuse_more_handles(HandleKind kind) {
  fail(ACL_ERROR_RT_OVER_LIMIT, "there are ", handle_bits::kIndexCount, " live ", type_name(kind),
       " handles, which is the limit; destroy some");
}

}  // namespace acl_shim

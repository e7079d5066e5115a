#include "tests/reliability/fuzz/stories.h"

namespace acl_test::fuzz {

const std::vector<std::string_view>& stories() {
  // NOLINTBEGIN(bugprone-suspicious-missing-comma): a story may take several lines.
  static const std::vector<std::string_view> all = {
      "aclrtMalloc; aclrtMalloc; aclrtMallocHost; aclrtCreateStream; aclrtCreateEvent; *; *",

      "aclrtCreateStream; aclrtCreateEventWithFlag flag=8; aclrtRecordEvent; *;"
      "aclrtCreateEventWithFlag flag=8; aclrtRecordEvent; aclrtSynchronizeEvent;"
      "aclrtEventElapsedTime startEvent=@0",

      "aclrtCreateStream; aclrtMalloc; aclCreateTensor dataType=0; aclCreateScalar;"
      "aclnnAddGetWorkspaceSize; aclSetAclOpExecutorRepeatable; aclnnAdd;"
      "AclSetTensorAddr index=0; aclnnAdd",

      "aclrtCreateStream; aclCreateTensor dataType=12; aclCreateTensor dataType=0;"
      "aclnnSWhereGetWorkspaceSize condition=@0; aclnnSWhere",

      "aclCreateIntArray size=2; aclnnCalculateMatmulWeightSizeV2",

      "aclrtCreateStream; aclmdlRICaptureBegin; *; *; *; aclmdlRICaptureEnd; aclmdlRIExecuteAsync;"
      "aclmdlRICaptureBegin; aclmdlRIExecuteAsync; *; aclmdlRICaptureEnd; aclmdlRIExecuteAsync",

      "aclrtCreateStream; aclmdlRICaptureBegin; aclrtCreateEvent; aclrtRecordEvent;"
      "aclrtCreateStream; aclrtStreamWaitEvent; *; aclrtRecordEvent;"
      "aclrtStreamWaitEvent stream=@0; aclmdlRICaptureEnd stream=@0; aclmdlRIExecuteAsync",

      "aclrtCreateStream; aclmdlRICaptureBegin; aclmdlRICaptureGetInfo; aclmdlRICondHandleCreate;"
      "aclmdlRIAddCondTask; aclrtCreateStream; aclmdlRICaptureToModelRIBegin; *; *;"
      "aclmdlRICaptureEnd; aclmdlRICaptureEnd stream=@0; aclmdlRIExecuteAsync",

      "aclmdlRIBuildBegin; aclrtCreateStreamWithConfig flag=4; aclmdlRIBindStream flag=0; *;"
      "aclrtCreateStreamWithConfig flag=4; aclmdlRIBindStream flag=2147483647; *;"
      "aclrtSwitchStream trueStream=@1 stream=@0; aclrtActiveStream activeStream=@1 stream=@0;"
      "aclmdlRIEndTask; aclmdlRIBuildEnd; aclrtCreateStream; aclmdlRIExecuteAsync;"
      "aclmdlRIUnbindStream stream=@0",

      "aclrtCreateStream; aclmdlRICaptureBegin; aclmdlRICaptureTaskGrpBegin; aclrtMemsetAsync;"
      "aclmdlRICaptureTaskGrpEnd; aclmdlRICaptureEnd; aclmdlRIExecuteAsync;"
      "aclmdlRICaptureTaskUpdateBegin; aclrtMemsetAsync; aclmdlRICaptureTaskUpdateEnd;"
      "aclmdlRIExecuteAsync",

      "aclrtCreateStream; aclrtSubscribeReport; aclrtLaunchCallback; *; aclrtLaunchCallback;"
      "aclrtSynchronizeStream; aclrtUnSubscribeReport",

      "aclrtReserveMemAddress; aclrtMallocPhysical; aclrtMapMem; aclrtMapMem; *; *",

      "aclprofInit; aclprofCreateConfig; aclprofStart; aclprofCreateStamp; aclprofPush; *;"
      "aclprofPop; aclprofStop; aclprofFinalize",
  };
  // NOLINTEND(bugprone-suspicious-missing-comma)
  return all;
}

}  // namespace acl_test::fuzz

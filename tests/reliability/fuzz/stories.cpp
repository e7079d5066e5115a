#include "tests/reliability/fuzz/stories.h"

namespace acl_test::fuzz {

#define DESCRIBE_PICTURE                                                                 \
  "acldvppMalloc; acldvppSetPicDescData; acldvppSetPicDescSize; acldvppSetPicDescWidth;" \
  "acldvppSetPicDescHeight; acldvppSetPicDescWidthStride; acldvppSetPicDescHeightStride;"
#define NEW_PICTURE "acldvppCreatePicDesc;" DESCRIBE_PICTURE
#define NEW_BATCH "acldvppCreateBatchPicDesc batchSize=1; acldvppGetPicDesc;" DESCRIBE_PICTURE
#define NEW_CHANNEL                                                                            \
  "aclrtCreateStream; acldvppCreateChannelDesc; acldvppCreateChannel; acldvppCreateRoiConfig;" \
  "acldvppCreateResizeConfig; acldvppCreateBorderConfig;"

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

      "aclCreateTensorDesc numDims=2; aclSetTensorShapeRange dimsCount=2;"
      "aclGetTensorDescDimRange index=0 dimRangeNum=2",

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

      "aclmdlLoadFromFile; aclmdlCreateDesc; aclmdlGetDesc; aclmdlGetInputDims;"
      "aclmdlGetFirstAippInfo; aclrtCreateStream; aclmdlCreateDataset;"
      "aclCreateDataBuffer data=#device size=64; aclmdlAddDatasetBuffer;"
      "aclCreateTensorDesc numDims=2; aclmdlSetDatasetTensorDesc; aclmdlGetDatasetTensorDesc;"
      "aclmdlExecute; aclmdlRICaptureBegin; aclmdlExecuteAsync; aclmdlRICaptureEnd;"
      "aclmdlExecuteAsync; aclmdlUnload; aclmdlRIExecuteAsync",

      // One of the three ways to set a gear fits the model.
      "aclmdlLoadFromMem; aclmdlCreateDataset; aclCreateDataBuffer data=#device size=64;"
      "aclmdlAddDatasetBuffer; aclmdlCreateDataset; aclmdlAddDatasetBuffer;"
      "aclCreateDataBuffer data=#device size=64; aclmdlAddDatasetBuffer;"
      "aclmdlSetDynamicBatchSize index=1; aclmdlSetDynamicHWSize index=1 width=2;"
      "aclmdlSetInputDynamicDims index=1; aclmdlExecute output=@0",

      "aclmdlLoadFromFile modelPath=/dynamic.om; aclmdlCreateDataset;"
      "aclCreateDataBuffer data=#device size=64; aclmdlAddDatasetBuffer; aclmdlCreateDataset;"
      "aclmdlAddDatasetBuffer; aclCreateDataBuffer data=#device size=4096; aclmdlAddDatasetBuffer;"
      "aclmdlCreateAIPP batchSize=1; aclmdlSetAIPPInputFormat inputFormat=3;"
      "aclmdlSetAIPPSrcImageSize srcImageSizeW=2 srcImageSizeH=2; aclmdlSetInputAIPP index=1;"
      "aclmdlSetAIPPByInputIndex index=0; aclmdlSetAIPPCropParams; aclmdlSetInputAIPP index=1;"
      "aclmdlExecute output=@0",

      "aclmdlInitDump; aclmdlSetDump; aclmdlFinalizeDump",

      // Only one of the files holds a single operator.
      "aclopLoad; aclopLoad; aclopLoad",

      "aclrtCreateStream; aclopCreateAttr; aclCreateTensorDesc dataType=0 numDims=2 format=2;"
      "aclCreateDataBuffer data=#device size=64; aclopCompile opType='Add numInputs=2;"
      "aclopExecute opType='Add numInputs=2; aclopCreateHandle opType='Add numInputs=2;"
      "aclmdlRICaptureBegin; aclopExecuteV2 opType='Add numInputs=2;"
      "aclopExecWithHandle numInputs=2; aclmdlRICaptureEnd; aclmdlRIExecuteAsync;"
      "aclopCast truncate=0; aclopCompileAndExecute numInputs=1; aclopInferShape numInputs=2",

      "aclrtCreateStream; aclopCreateAttr; aclCreateTensorDesc numDims=2;"
      "aclCreateDataBuffer data=#device size=64; aclopCompileAndExecuteV2 numInputs=2;"
      "aclopSetAttrInt; aclopCompileAndExecuteV2; aclblasCreateHandleForHgemm;"
      "aclopExecWithHandle numInputs=5",

      NEW_CHANNEL NEW_PICTURE NEW_PICTURE
      "acldvppVpcResizeAsync inputDesc=@0; acldvppVpcCropAsync inputDesc=@0; aclmdlRICaptureBegin;"
      "acldvppVpcCropResizeAsync inputDesc=@0; acldvppVpcCropAndPasteAsync inputDesc=@0;"
      "acldvppVpcCropResizePasteAsync inputDesc=@0; acldvppVpcConvertColorAsync inputDesc=@0;"
      "acldvppVpcMakeBorderAsync inputDesc=@0; acldvppCreateLutMap; acldvppVpcEqualizeHistAsync;"
      "aclmdlRICaptureEnd; aclmdlRIExecuteAsync; acldvppCreateHist; acldvppVpcCalcHistAsync;"
      "acldvppSetPicDescFormat format=0; acldvppSetPicDescWidth width=64;"
      "acldvppSetPicDescHeight height=8; acldvppVpcPyrDownAsync inputDesc=@0",

      NEW_CHANNEL NEW_BATCH NEW_BATCH
      "acldvppVpcBatchCropAsync srcBatchPicDescs=@0;"
      "acldvppVpcBatchCropResizeAsync srcBatchPicDescs=@0;"
      "acldvppVpcBatchCropAndPasteAsync srcBatchPicDescs=@0;"
      "acldvppVpcBatchCropResizePasteAsync srcBatchPicDescs=@0;"
      "acldvppVpcBatchCropResizeMakeBorderAsync srcBatchPicDescs=@0",

      NEW_CHANNEL NEW_PICTURE
      "acldvppCreateJpegeConfig; acldvppJpegPredictEncSize; aclmdlRICaptureBegin;"
      "acldvppJpegEncodeAsync; acldvppJpegDecodeAsync; aclmdlRICaptureEnd; aclmdlRIExecuteAsync;"
      "acldvppSetPicDescFormat format=12; acldvppSetPicDescWidthStride widthStride=384;"
      "acldvppPngDecodeAsync; acldvppDestroyPicDesc; aclrtSynchronizeStream",

      NEW_PICTURE
      "aclvdecCreateChannelDesc; aclvdecSetChannelDescThreadId; aclvdecSetChannelDescCallback;"
      "aclvdecSetChannelDescEnType; aclvdecCreateChannel; aclvdecCreateFrameConfig;"
      "acldvppCreateStreamDesc; acldvppSetStreamDescData; acldvppSetStreamDescSize;"
      "aclvdecSendFrame; aclvdecSendSkippedFrame; aclvdecDestroyChannel",

      NEW_PICTURE
      "aclvencCreateChannelDesc; aclvencSetChannelDescThreadId; aclvencSetChannelDescCallback;"
      "aclvencSetChannelDescEnType enType=1; aclvencSetChannelDescPicWidth;"
      "aclvencSetChannelDescPicHeight; aclvencSetChannelDescKeyFrameInterval;"
      "aclvencCreateChannel; aclvencCreateFrameConfig; aclvencSendFrame; aclvencDestroyChannel",

      "aclprofInit; aclprofCreateConfig; aclprofStart; aclprofCreateStamp; aclprofPush; *;"
      "aclprofRangeStart; aclprofRangeStop; aclprofPop; aclprofStop; aclprofFinalize",
  };
  // NOLINTEND(bugprone-suspicious-missing-comma)
  return all;
}

}  // namespace acl_test::fuzz

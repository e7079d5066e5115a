/* Images and video (DVPP).
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACL_OPS_ACL_DVPP_H
#define ACL_SHIM_ACL_OPS_ACL_DVPP_H

#include "../acl.h"
#include "../detail/dvpp_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* DVPP memory */
aclError acldvppFree(void* devPtr);
aclError acldvppMalloc(void** devPtr, size_t size);
aclError acldvppMallocWithCfg(void** devPtr, size_t size, aclrtMemMallocPolicy policy,
                              aclrtMallocConfig* cfg);

/* DVPP channels */
aclError acldvppCreateChannel(acldvppChannelDesc* channelDesc);
acldvppChannelDesc* acldvppCreateChannelDesc(void);
aclError acldvppDestroyChannel(acldvppChannelDesc* channelDesc);
aclError acldvppDestroyChannelDesc(acldvppChannelDesc* channelDesc);
uint64_t acldvppGetChannelDescChannelId(const acldvppChannelDesc* channelDesc);
aclError acldvppGetChannelDescParam(const acldvppChannelDesc* channelDesc,
                                    acldvppChannelDescParamType paramType, size_t length,
                                    size_t* paramRetSize, void* param);
aclError acldvppSetChannelDescMode(acldvppChannelDesc* channelDesc, uint32_t mode);
aclError acldvppSetChannelDescParam(acldvppChannelDesc* channelDesc,
                                    acldvppChannelDescParamType paramType, size_t length,
                                    const void* param);

/* Picture descriptors */
acldvppBatchPicDesc* acldvppCreateBatchPicDesc(uint32_t batchSize);
acldvppPicDesc* acldvppCreatePicDesc(void);
aclError acldvppDestroyBatchPicDesc(acldvppBatchPicDesc* batchPicDesc);
aclError acldvppDestroyPicDesc(acldvppPicDesc* picDesc);
acldvppPicDesc* acldvppGetPicDesc(acldvppBatchPicDesc* batchPicDesc, uint32_t index);
void* acldvppGetPicDescData(const acldvppPicDesc* picDesc);
acldvppPixelFormat acldvppGetPicDescFormat(const acldvppPicDesc* picDesc);
uint32_t acldvppGetPicDescHeight(const acldvppPicDesc* picDesc);
uint32_t acldvppGetPicDescHeightStride(const acldvppPicDesc* picDesc);
uint32_t acldvppGetPicDescRetCode(const acldvppPicDesc* picDesc);
uint32_t acldvppGetPicDescSize(const acldvppPicDesc* picDesc);
uint32_t acldvppGetPicDescWidth(const acldvppPicDesc* picDesc);
uint32_t acldvppGetPicDescWidthStride(const acldvppPicDesc* picDesc);
aclError acldvppSetPicDescData(acldvppPicDesc* picDesc, void* dataDev);
aclError acldvppSetPicDescFormat(acldvppPicDesc* picDesc, acldvppPixelFormat format);
aclError acldvppSetPicDescHeight(acldvppPicDesc* picDesc, uint32_t height);
aclError acldvppSetPicDescHeightStride(acldvppPicDesc* picDesc, uint32_t heightStride);
aclError acldvppSetPicDescRetCode(acldvppPicDesc* picDesc, uint32_t retCode);
aclError acldvppSetPicDescSize(acldvppPicDesc* picDesc, uint32_t size);
aclError acldvppSetPicDescWidth(acldvppPicDesc* picDesc, uint32_t width);
aclError acldvppSetPicDescWidthStride(acldvppPicDesc* picDesc, uint32_t widthStride);

/* Image configurations */
aclError acldvppClearHist(acldvppHist* hist);
acldvppBorderConfig* acldvppCreateBorderConfig(void);
acldvppHist* acldvppCreateHist(void);
acldvppLutMap* acldvppCreateLutMap(void);
acldvppResizeConfig* acldvppCreateResizeConfig(void);
acldvppRoiConfig* acldvppCreateRoiConfig(uint32_t left, uint32_t right, uint32_t top,
                                         uint32_t bottom);
aclError acldvppDestroyBorderConfig(acldvppBorderConfig* borderConfig);
aclError acldvppDestroyHist(acldvppHist* hist);
aclError acldvppDestroyLutMap(acldvppLutMap* lutMap);
aclError acldvppDestroyResizeConfig(acldvppResizeConfig* resizeConfig);
aclError acldvppDestroyRoiConfig(acldvppRoiConfig* roiConfig);
acldvppBorderType acldvppGetBorderConfigBorderType(const acldvppBorderConfig* borderConfig);
uint32_t acldvppGetBorderConfigBottom(const acldvppBorderConfig* borderConfig);
uint32_t acldvppGetBorderConfigLeft(const acldvppBorderConfig* borderConfig);
uint32_t acldvppGetBorderConfigRight(const acldvppBorderConfig* borderConfig);
uint32_t acldvppGetBorderConfigTop(const acldvppBorderConfig* borderConfig);
double acldvppGetBorderConfigValue(const acldvppBorderConfig* borderConfig, uint32_t index);
aclError acldvppGetHistData(acldvppHist* hist, uint32_t dim, uint32_t** data, uint16_t* len);
uint32_t acldvppGetHistDims(acldvppHist* hist);
uint32_t acldvppGetHistRetCode(acldvppHist* hist);
aclError acldvppGetLutMapData(const acldvppLutMap* lutMap, uint32_t dim, uint8_t** data,
                              uint32_t* len);
uint32_t acldvppGetLutMapDims(const acldvppLutMap* lutMap);
uint32_t acldvppGetResizeConfigInterpolation(const acldvppResizeConfig* resizeConfig);
aclError acldvppSetBorderConfigBorderType(acldvppBorderConfig* borderConfig,
                                          acldvppBorderType borderType);
aclError acldvppSetBorderConfigBottom(acldvppBorderConfig* borderConfig, uint32_t bottom);
aclError acldvppSetBorderConfigLeft(acldvppBorderConfig* borderConfig, uint32_t left);
aclError acldvppSetBorderConfigRight(acldvppBorderConfig* borderConfig, uint32_t right);
aclError acldvppSetBorderConfigTop(acldvppBorderConfig* borderConfig, uint32_t top);
aclError acldvppSetBorderConfigValue(acldvppBorderConfig* borderConfig, uint32_t index,
                                     double value);
aclError acldvppSetResizeConfigInterpolation(acldvppResizeConfig* resizeConfig,
                                             uint32_t interpolation);
aclError acldvppSetRoiConfig(acldvppRoiConfig* config, uint32_t left, uint32_t right, uint32_t top,
                             uint32_t bottom);
aclError acldvppSetRoiConfigBottom(acldvppRoiConfig* config, uint32_t bottom);
aclError acldvppSetRoiConfigLeft(acldvppRoiConfig* config, uint32_t left);
aclError acldvppSetRoiConfigRight(acldvppRoiConfig* config, uint32_t right);
aclError acldvppSetRoiConfigTop(acldvppRoiConfig* config, uint32_t top);

/* Image operations */
aclError acldvppVpcBatchCropAndPasteAsync(acldvppChannelDesc* channelDesc,
                                          acldvppBatchPicDesc* srcBatchPicDescs, uint32_t* roiNums,
                                          uint32_t size, acldvppBatchPicDesc* dstBatchPicDescs,
                                          acldvppRoiConfig** cropAreas,
                                          acldvppRoiConfig** pasteAreas, aclrtStream stream);
aclError acldvppVpcBatchCropAsync(acldvppChannelDesc* channelDesc,
                                  acldvppBatchPicDesc* srcBatchPicDescs, uint32_t* roiNums,
                                  uint32_t size, acldvppBatchPicDesc* dstBatchPicDescs,
                                  acldvppRoiConfig** cropAreas, aclrtStream stream);
aclError acldvppVpcBatchCropResizeAsync(acldvppChannelDesc* channelDesc,
                                        acldvppBatchPicDesc* srcBatchPicDescs, uint32_t* roiNums,
                                        uint32_t size, acldvppBatchPicDesc* dstBatchPicDescs,
                                        acldvppRoiConfig** cropAreas,
                                        acldvppResizeConfig* resizeConfig, aclrtStream stream);
aclError acldvppVpcBatchCropResizeMakeBorderAsync(acldvppChannelDesc* channelDesc,
                                                acldvppBatchPicDesc* srcBatchPicDescs,
                                                uint32_t* roiNums, uint32_t size,
                                                acldvppBatchPicDesc* dstBatchPicDescs,
                                                acldvppRoiConfig** cropAreas,
                                                acldvppBorderConfig** borderCfgs,
                                                acldvppResizeConfig* resizeConfig,
                                                aclrtStream stream);
aclError acldvppVpcBatchCropResizePasteAsync(acldvppChannelDesc* channelDesc,
                                             acldvppBatchPicDesc* srcBatchPicDescs,
                                             uint32_t* roiNums, uint32_t size,
                                             acldvppBatchPicDesc* dstBatchPicDescs,
                                             acldvppRoiConfig** cropAreas,
                                             acldvppRoiConfig** pasteAreas,
                                             acldvppResizeConfig* resizeConfig, aclrtStream stream);
aclError acldvppVpcCalcHistAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* srcPicDesc,
                                 acldvppHist* hist, void* reserve, aclrtStream stream);
aclError acldvppVpcConvertColorAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                                     acldvppPicDesc* outputDesc, aclrtStream stream);
aclError acldvppVpcCropAndPasteAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                                     acldvppPicDesc* outputDesc, acldvppRoiConfig* cropArea,
                                     acldvppRoiConfig* pasteArea, aclrtStream stream);
aclError acldvppVpcCropAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                             acldvppPicDesc* outputDesc, acldvppRoiConfig* cropArea,
                             aclrtStream stream);
aclError acldvppVpcCropResizeAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                                   acldvppPicDesc* outputDesc, acldvppRoiConfig* cropArea,
                                   acldvppResizeConfig* resizeConfig, aclrtStream stream);
aclError acldvppVpcCropResizePasteAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                                        acldvppPicDesc* outputDesc, acldvppRoiConfig* cropArea,
                                        acldvppRoiConfig* pasteArea,
                                        acldvppResizeConfig* resizeConfig, aclrtStream stream);
aclError acldvppVpcEqualizeHistAsync(const acldvppChannelDesc* channelDesc,
                                     const acldvppPicDesc* inputDesc, acldvppPicDesc* outputDesc,
                                     const acldvppLutMap* lutMap, aclrtStream stream);
aclError acldvppVpcMakeBorderAsync(const acldvppChannelDesc* channelDesc,
                                   const acldvppPicDesc* inputDesc, acldvppPicDesc* outputDesc,
                                   const acldvppBorderConfig* borderConfig, aclrtStream stream);
aclError acldvppVpcPyrDownAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                                acldvppPicDesc* outputDesc, void* reserve, aclrtStream stream);
aclError acldvppVpcResizeAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                               acldvppPicDesc* outputDesc, acldvppResizeConfig* resizeConfig,
                               aclrtStream stream);

/* JPEG */
acldvppJpegeConfig* acldvppCreateJpegeConfig(void);
aclError acldvppDestroyJpegeConfig(acldvppJpegeConfig* jpegeConfig);
uint32_t acldvppGetJpegeConfigLevel(const acldvppJpegeConfig* jpegeConfig);
aclError acldvppJpegDecodeAsync(acldvppChannelDesc* channelDesc, const void* data, uint32_t size,
                                acldvppPicDesc* outputDesc, aclrtStream stream);
aclError acldvppJpegEncodeAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                                const void* data, uint32_t* size, acldvppJpegeConfig* config,
                                aclrtStream stream);
aclError acldvppJpegGetImageInfo(const void* data, uint32_t size, uint32_t* width, uint32_t* height,
                                 int32_t* components);
aclError acldvppJpegGetImageInfoV2(const void* data, uint32_t size, uint32_t* width,
                                   uint32_t* height, int32_t* components,
                                   acldvppJpegFormat* format);
aclError acldvppJpegPredictDecSize(const void* data, uint32_t dataSize,
                                   acldvppPixelFormat outputPixelFormat, uint32_t* decSize);
aclError acldvppJpegPredictEncSize(const acldvppPicDesc* inputDesc,
                                   const acldvppJpegeConfig* config, uint32_t* size);
aclError acldvppSetJpegeConfigLevel(acldvppJpegeConfig* jpegeConfig, uint32_t level);

/* PNG */
aclError acldvppPngDecodeAsync(acldvppChannelDesc* channelDesc, const void* data, uint32_t size,
                               acldvppPicDesc* outputDesc, aclrtStream stream);
aclError acldvppPngGetImageInfo(const void* data, uint32_t dataSize, uint32_t* width,
                                uint32_t* height, int32_t* components);
aclError acldvppPngPredictDecSize(const void* data, uint32_t dataSize,
                                  acldvppPixelFormat outputPixelFormat, uint32_t* decSize);

/* Video stream descriptors */
acldvppStreamDesc* acldvppCreateStreamDesc(void);
aclError acldvppDestroyStreamDesc(acldvppStreamDesc* streamDesc);
void* acldvppGetStreamDescData(const acldvppStreamDesc* streamDesc);
uint8_t acldvppGetStreamDescEos(const acldvppStreamDesc* streamDesc);
acldvppStreamFormat acldvppGetStreamDescFormat(const acldvppStreamDesc* streamDesc);
uint32_t acldvppGetStreamDescRetCode(const acldvppStreamDesc* streamDesc);
uint32_t acldvppGetStreamDescSize(const acldvppStreamDesc* streamDesc);
uint64_t acldvppGetStreamDescTimestamp(const acldvppStreamDesc* streamDesc);
aclError acldvppSetStreamDescData(acldvppStreamDesc* streamDesc, void* dataDev);
aclError acldvppSetStreamDescEos(acldvppStreamDesc* streamDesc, uint8_t eos);
aclError acldvppSetStreamDescFormat(acldvppStreamDesc* streamDesc, acldvppStreamFormat format);
aclError acldvppSetStreamDescRetCode(acldvppStreamDesc* streamDesc, uint32_t retCode);
aclError acldvppSetStreamDescSize(acldvppStreamDesc* streamDesc, uint32_t size);
aclError acldvppSetStreamDescTimestamp(acldvppStreamDesc* streamDesc, uint64_t timestamp);

/* Video decoding */
aclError aclvdecCreateChannel(aclvdecChannelDesc* channelDesc);
aclvdecChannelDesc* aclvdecCreateChannelDesc(void);
aclvdecFrameConfig* aclvdecCreateFrameConfig(void);
aclError aclvdecDestroyChannel(aclvdecChannelDesc* channelDesc);
aclError aclvdecDestroyChannelDesc(aclvdecChannelDesc* channelDesc);
aclError aclvdecDestroyFrameConfig(aclvdecFrameConfig* vdecFrameConfig);
uint32_t aclvdecGetChannelDescBitDepth(const aclvdecChannelDesc* channelDesc);
aclvdecCallback aclvdecGetChannelDescCallback(const aclvdecChannelDesc* channelDesc);
uint32_t aclvdecGetChannelDescChannelId(const aclvdecChannelDesc* channelDesc);
acldvppStreamFormat aclvdecGetChannelDescEnType(const aclvdecChannelDesc* channelDesc);
uint32_t aclvdecGetChannelDescOutMode(const aclvdecChannelDesc* channelDesc);
acldvppPixelFormat aclvdecGetChannelDescOutPicFormat(const aclvdecChannelDesc* channelDesc);
uint32_t aclvdecGetChannelDescOutPicHeight(const aclvdecChannelDesc* channelDesc);
uint32_t aclvdecGetChannelDescOutPicWidth(const aclvdecChannelDesc* channelDesc);
aclError aclvdecGetChannelDescParam(const aclvdecChannelDesc* channelDesc,
                                    aclvdecChannelDescParamType paramType, size_t length,
                                    size_t* paramRetSize, void* param);
uint32_t aclvdecGetChannelDescRefFrameNum(const aclvdecChannelDesc* channelDesc);
uint64_t aclvdecGetChannelDescThreadId(const aclvdecChannelDesc* channelDesc);
aclError aclvdecSendFrame(aclvdecChannelDesc* channelDesc, acldvppStreamDesc* input,
                          acldvppPicDesc* output, aclvdecFrameConfig* config, void* userData);
aclError aclvdecSendSkippedFrame(aclvdecChannelDesc* channelDesc, acldvppStreamDesc* input,
                                 aclvdecFrameConfig* config, void* userData);
aclError aclvdecSetChannelDescBitDepth(aclvdecChannelDesc* channelDesc, uint32_t bitDepth);
aclError aclvdecSetChannelDescCallback(aclvdecChannelDesc* channelDesc, aclvdecCallback callback);
aclError aclvdecSetChannelDescChannelId(aclvdecChannelDesc* channelDesc, uint32_t channelId);
aclError aclvdecSetChannelDescEnType(aclvdecChannelDesc* channelDesc, acldvppStreamFormat enType);
aclError aclvdecSetChannelDescOutMode(aclvdecChannelDesc* channelDesc, uint32_t outMode);
aclError aclvdecSetChannelDescOutPicFormat(aclvdecChannelDesc* channelDesc,
                                           acldvppPixelFormat outPicFormat);
aclError aclvdecSetChannelDescOutPicHeight(aclvdecChannelDesc* channelDesc, uint32_t outPicHeight);
aclError aclvdecSetChannelDescOutPicWidth(aclvdecChannelDesc* channelDesc, uint32_t outPicWidth);
aclError aclvdecSetChannelDescParam(aclvdecChannelDesc* channelDesc,
                                    aclvdecChannelDescParamType paramType, size_t length,
                                    const void* param);
aclError aclvdecSetChannelDescRefFrameNum(aclvdecChannelDesc* channelDesc, uint32_t refFrameNum);
aclError aclvdecSetChannelDescThreadId(aclvdecChannelDesc* channelDesc, uint64_t threadId);

/* Video encoding */
aclError aclvencCreateChannel(aclvencChannelDesc* channelDesc);
aclvencChannelDesc* aclvencCreateChannelDesc(void);
aclvencFrameConfig* aclvencCreateFrameConfig(void);
aclError aclvencDestroyChannel(aclvencChannelDesc* channelDesc);
aclError aclvencDestroyChannelDesc(aclvencChannelDesc* channelDesc);
aclError aclvencDestroyFrameConfig(aclvencFrameConfig* config);
void* aclvencGetChannelDescBufAddr(const aclvencChannelDesc* channelDesc);
uint32_t aclvencGetChannelDescBufSize(const aclvencChannelDesc* channelDesc);
aclvencCallback aclvencGetChannelDescCallback(const aclvencChannelDesc* channelDesc);
uint32_t aclvencGetChannelDescChannelId(const aclvencChannelDesc* channelDesc);
acldvppStreamFormat aclvencGetChannelDescEnType(const aclvencChannelDesc* channelDesc);
uint32_t aclvencGetChannelDescKeyFrameInterval(const aclvencChannelDesc* channelDesc);
uint32_t aclvencGetChannelDescMaxBitRate(const aclvencChannelDesc* channelDesc);
aclError aclvencGetChannelDescParam(const aclvencChannelDesc* channelDesc,
                                    aclvencChannelDescParamType paramType, size_t length,
                                    size_t* paramRetSize, void* param);
acldvppPixelFormat aclvencGetChannelDescPicFormat(const aclvencChannelDesc* channelDesc);
uint32_t aclvencGetChannelDescPicHeight(const aclvencChannelDesc* channelDesc);
uint32_t aclvencGetChannelDescPicWidth(const aclvencChannelDesc* channelDesc);
uint32_t aclvencGetChannelDescRcMode(const aclvencChannelDesc* channelDesc);
uint32_t aclvencGetChannelDescSrcRate(const aclvencChannelDesc* channelDesc);
uint64_t aclvencGetChannelDescThreadId(const aclvencChannelDesc* channelDesc);
uint8_t aclvencGetFrameConfigEos(const aclvencFrameConfig* config);
uint8_t aclvencGetFrameConfigForceIFrame(const aclvencFrameConfig* config);
aclError aclvencSendFrame(aclvencChannelDesc* channelDesc, acldvppPicDesc* input, void* reserve,
                          aclvencFrameConfig* config, void* userdata);
aclError aclvencSetChannelDescBufAddr(aclvencChannelDesc* channelDesc, void* bufAddr);
aclError aclvencSetChannelDescBufSize(aclvencChannelDesc* channelDesc, uint32_t bufSize);
aclError aclvencSetChannelDescCallback(aclvencChannelDesc* channelDesc, aclvencCallback callback);
aclError aclvencSetChannelDescEnType(aclvencChannelDesc* channelDesc, acldvppStreamFormat enType);
aclError aclvencSetChannelDescKeyFrameInterval(aclvencChannelDesc* channelDesc,
                                               uint32_t keyFrameInterval);
aclError aclvencSetChannelDescMaxBitRate(aclvencChannelDesc* channelDesc, uint32_t maxBitRate);
aclError aclvencSetChannelDescParam(aclvencChannelDesc* channelDesc,
                                    aclvencChannelDescParamType paramType, size_t length,
                                    const void* param);
aclError aclvencSetChannelDescPicFormat(aclvencChannelDesc* channelDesc,
                                        acldvppPixelFormat picFormat);
aclError aclvencSetChannelDescPicHeight(aclvencChannelDesc* channelDesc, uint32_t picHeight);
aclError aclvencSetChannelDescPicWidth(aclvencChannelDesc* channelDesc, uint32_t picWidth);
aclError aclvencSetChannelDescRcMode(aclvencChannelDesc* channelDesc, uint32_t rcMode);
aclError aclvencSetChannelDescSrcRate(aclvencChannelDesc* channelDesc, uint32_t srcRate);
aclError aclvencSetChannelDescThreadId(aclvencChannelDesc* channelDesc, uint64_t threadId);
aclError aclvencSetFrameConfigEos(aclvencFrameConfig* config, uint8_t eos);
aclError aclvencSetFrameConfigForceIFrame(aclvencFrameConfig* config, uint8_t forceIFrame);

#ifdef __cplusplus
}
#endif

#endif

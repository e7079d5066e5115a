# Written by api/generate.py from the tables in api/. Do not edit.
# fmt: off
# ruff: noqa
from __future__ import annotations

from ctypes import POINTER, Structure, Union, c_char, c_float, c_int32, c_int64, c_int8, c_size_t, c_ubyte, c_uint16, c_uint32, c_uint64, c_uint8

class aclrtUuid(Structure):
    _fields_ = [
        ("bytes", c_ubyte * 16),
    ]

class aclrtStreamAttrValue(Union):
    _fields_ = [
        ("failureMode", c_uint64),
        ("overflowSwitch", c_uint32),
        ("userCustomTag", c_uint32),
        ("cacheOpInfoSwitch", c_uint32),
        ("reserve", c_size_t * 4),
    ]

class aclrtMemUsageInfo(Structure):
    _fields_ = [
        ("name", c_char * 32),
        ("curMemSize", c_uint64),
        ("memPeakSize", c_uint64),
        ("reserved", c_uint64 * 8),
    ]

class aclrtMallocAttrValue(Union):
    _fields_ = [
        ("moduleId", c_uint16),
        ("deviceId", c_uint32),
        ("vaFlag", c_uint32),
        ("rsv", c_uint8 * 8),
    ]

class aclrtMallocAttribute(Structure):
    _fields_ = [
        ("attr", c_int32),
        ("value", aclrtMallocAttrValue),
    ]

class aclrtMallocConfig(Structure):
    _counts_ = {'attrs': 'numAttrs'}
    _fields_ = [
        ("attrs", POINTER(aclrtMallocAttribute)),
        ("numAttrs", c_uint64),
    ]

class aclrtMemLocation(Structure):
    _fields_ = [
        ("id", c_uint32),
        ("type", c_int32),
    ]

class aclrtMemcpyBatchAttr(Structure):
    _fields_ = [
        ("dstLoc", aclrtMemLocation),
        ("srcLoc", aclrtMemLocation),
        ("rsv", c_uint8 * 16),
    ]

class aclrtPtrAttributes(Structure):
    _fields_ = [
        ("location", aclrtMemLocation),
        ("pageSize", c_uint32),
        ("rsv", c_uint32 * 4),
    ]

class aclrtPhysicalMemProp(Structure):
    _fields_ = [
        ("handleType", c_int32),
        ("allocationType", c_int32),
        ("memAttr", c_int32),
        ("location", aclrtMemLocation),
        ("reserve", c_size_t),
    ]

class aclmdlRICondTaskParams(Structure):
    _fields_ = [
        ("handle", c_size_t),
        ("type", c_int32),
        ("size", c_uint32),
        ("modelRIArray", c_size_t),
    ]

class aclrtRandomParaInfo(Structure):
    _fields_ = [
        ("isAddr", c_uint8),
        ("valueOrAddr", c_uint8 * 8),
        ("size", c_uint8),
        ("rsv", c_uint8 * 6),
    ]

class aclrtDropoutBitmaskInfo(Structure):
    _fields_ = [
        ("dropoutRation", aclrtRandomParaInfo),
    ]

class aclrtUniformDisInfo(Structure):
    _fields_ = [
        ("min", aclrtRandomParaInfo),
        ("max", aclrtRandomParaInfo),
    ]

class aclrtNormalDisInfo(Structure):
    _fields_ = [
        ("mean", aclrtRandomParaInfo),
        ("stddev", aclrtRandomParaInfo),
    ]

class aclrtRandomNumFuncParaInfo_paramInfo(Union):
    _fields_ = [
        ("dropoutBitmaskInfo", aclrtDropoutBitmaskInfo),
        ("uniformDisInfo", aclrtUniformDisInfo),
        ("normalDisInfo", aclrtNormalDisInfo),
    ]

class aclrtRandomNumFuncParaInfo(Structure):
    _fields_ = [
        ("funcType", c_int32),
        ("paramInfo", aclrtRandomNumFuncParaInfo_paramInfo),
    ]

class aclrtRandomNumTaskInfo(Structure):
    _fields_ = [
        ("dataType", c_int32),
        ("randomNumFuncParaInfo", aclrtRandomNumFuncParaInfo),
        ("randomParaAddr", c_size_t),
        ("randomResultAddr", c_size_t),
        ("randomCounterAddr", c_size_t),
        ("randomSeed", aclrtRandomParaInfo),
        ("randomNum", aclrtRandomParaInfo),
        ("rsv", c_uint8 * 8),
    ]

class aclmdlIODims(Structure):
    _counts_ = {'dims': 'dimCount'}
    _fields_ = [
        ("name", c_char * 128),
        ("dimCount", c_uint64),
        ("dims", c_int64 * 128),
    ]

class aclmdlIODimsRange(Structure):
    _counts_ = {'range': 'rangeCount'}
    _fields_ = [
        ("rangeCount", c_uint64),
        ("range", c_int64 * 2 * 128),
    ]

class aclmdlBatch(Structure):
    _counts_ = {'batch': 'batchCount'}
    _fields_ = [
        ("batchCount", c_uint64),
        ("batch", c_uint64 * 128),
    ]

class aclmdlHW(Structure):
    _counts_ = {'hw': 'hwCount'}
    _fields_ = [
        ("hwCount", c_uint64),
        ("hw", c_uint64 * 2 * 128),
    ]

class aclAippDims(Structure):
    _fields_ = [
        ("srcDims", aclmdlIODims),
        ("srcSize", c_uint64),
        ("aippOutdims", aclmdlIODims),
        ("aippOutSize", c_uint64),
    ]

class aclAippInfo(Structure):
    _counts_ = {'outDims': 'shapeCount'}
    _fields_ = [
        ("inputFormat", c_int32),
        ("srcImageSizeW", c_int32),
        ("srcImageSizeH", c_int32),
        ("cropSwitch", c_int8),
        ("loadStartPosW", c_int32),
        ("loadStartPosH", c_int32),
        ("cropSizeW", c_int32),
        ("cropSizeH", c_int32),
        ("resizeSwitch", c_int8),
        ("resizeOutputW", c_int32),
        ("resizeOutputH", c_int32),
        ("paddingSwitch", c_int8),
        ("leftPaddingSize", c_int32),
        ("rightPaddingSize", c_int32),
        ("topPaddingSize", c_int32),
        ("bottomPaddingSize", c_int32),
        ("cscSwitch", c_int8),
        ("rbuvSwapSwitch", c_int8),
        ("axSwapSwitch", c_int8),
        ("singleLineMode", c_int8),
        ("matrixR0C0", c_int32),
        ("matrixR0C1", c_int32),
        ("matrixR0C2", c_int32),
        ("matrixR1C0", c_int32),
        ("matrixR1C1", c_int32),
        ("matrixR1C2", c_int32),
        ("matrixR2C0", c_int32),
        ("matrixR2C1", c_int32),
        ("matrixR2C2", c_int32),
        ("outputBias0", c_int32),
        ("outputBias1", c_int32),
        ("outputBias2", c_int32),
        ("inputBias0", c_int32),
        ("inputBias1", c_int32),
        ("inputBias2", c_int32),
        ("meanChn0", c_int32),
        ("meanChn1", c_int32),
        ("meanChn2", c_int32),
        ("meanChn3", c_int32),
        ("minChn0", c_float),
        ("minChn1", c_float),
        ("minChn2", c_float),
        ("minChn3", c_float),
        ("varReciChn0", c_float),
        ("varReciChn1", c_float),
        ("varReciChn2", c_float),
        ("varReciChn3", c_float),
        ("srcFormat", c_int32),
        ("srcDatatype", c_int32),
        ("srcDimNum", c_uint64),
        ("shapeCount", c_uint64),
        ("outDims", aclAippDims * 128),
        ("aippExtend", c_size_t),
    ]

class aclCANNPackageVersion(Structure):
    _fields_ = [
        ("version", c_char * 128),
        ("majorVersion", c_char * 64),
        ("minorVersion", c_char * 64),
        ("releaseVersion", c_char * 64),
        ("patchVersion", c_char * 64),
        ("reserved", c_char * 128),
    ]

aclvencChannelDescParamType = {0: 'UINT64', 1: 'CALLBACK', 2: 'UINT32', 3: 'UINT32', 4: 'UINT32', 5: 'UINT32', 6: 'UINT32', 7: 'PTR', 8: 'UINT32', 9: 'UINT32', 10: 'UINT32', 11: 'UINT32', 12: 'UINT32'}
acldvppChannelDescParamType = {0: 'UINT32', 1: 'UINT32', 2: 'UINT64', 3: 'UINT32', 4: 'UINT32', 5: 'ENUM'}
aclvdecChannelDescParamType = {0: 'UINT32', 1: 'UINT32', 2: 'UINT64', 3: 'CALLBACK', 4: 'UINT32', 5: 'UINT32', 6: 'UINT32', 7: 'UINT32', 8: 'UINT32', 9: 'UINT32', 10: 'UINT32'}

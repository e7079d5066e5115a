# Written by api/generate.py from the tables in api/. Do not edit.
# fmt: off
# ruff: noqa
from __future__ import annotations

from ctypes import byref, c_int32, c_size_t, c_uint32, c_uint64, c_void_p
from acl._composites import array
from acl._library import bind
from acl._values import int32, path_text, pointer, text, uint32, uint64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import SupportsIndex
    from acl._composites import Items
    from acl._values import Text

__all__ = ['create_config', 'create_stamp', 'create_step_info', 'destroy_config', 'destroy_stamp',
    'destroy_step_info', 'finalize', 'get_step_timestamp', 'get_supported_features',
    'get_supported_features_v2', 'init', 'mark', 'mark_ex', 'pop', 'push', 'range_start',
    'range_stop', 'register_device_callback', 'set_config', 'set_stamp_trace_message', 'start',
    'stop', 'warmup']

aclprofCreateConfig = bind("ascendcl", "aclprofCreateConfig", c_size_t, c_void_p, c_uint32, c_int32, c_void_p, c_uint64)
def create_config(device_id_list: Items[SupportsIndex], aicore_metrics: SupportsIndex, aicore_events: SupportsIndex | None, data_type_config: SupportsIndex, /) -> int:
    """aclprofCreateConfig"""
    device_id_list_ = array(c_uint32, device_id_list, "device_id_list")
    return aclprofCreateConfig(device_id_list_, uint32(len(device_id_list_), "device_nums"), int32(aicore_metrics, "aicore_metrics"), pointer(aicore_events, "aicore_events"), uint64(data_type_config, "data_type_config"))

aclprofCreateStamp = bind("ascendcl", "aclprofCreateStamp", c_size_t)
def create_stamp() -> int:
    """aclprofCreateStamp"""
    return aclprofCreateStamp()

aclprofCreateStepInfo = bind("ascendcl", "aclprofCreateStepInfo", c_size_t)
def create_step_info() -> int:
    """aclprofCreateStepInfo"""
    return aclprofCreateStepInfo()

aclprofDestroyConfig = bind("ascendcl", "aclprofDestroyConfig", c_int32, c_void_p)
def destroy_config(profiler_config: SupportsIndex | None, /) -> int:
    """aclprofDestroyConfig"""
    return aclprofDestroyConfig(pointer(profiler_config, "profiler_config"))

aclprofDestroyStamp: Callable[..., None] = bind("ascendcl", "aclprofDestroyStamp", None, c_void_p)
def destroy_stamp(stamp: SupportsIndex | None, /) -> None:
    """aclprofDestroyStamp"""
    aclprofDestroyStamp(pointer(stamp, "stamp"))

aclprofDestroyStepInfo: Callable[..., None] = bind("ascendcl", "aclprofDestroyStepInfo", None, c_void_p)
def destroy_step_info(stepinfo: SupportsIndex | None, /) -> None:
    """aclprofDestroyStepInfo"""
    aclprofDestroyStepInfo(pointer(stepinfo, "stepinfo"))

aclprofFinalize = bind("ascendcl", "aclprofFinalize", c_int32)
def finalize() -> int:
    """aclprofFinalize"""
    return aclprofFinalize()

aclprofGetStepTimestamp = bind("ascendcl", "aclprofGetStepTimestamp", c_int32, c_void_p, c_int32, c_void_p)
def get_step_timestamp(step_info: SupportsIndex | None, tag: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclprofGetStepTimestamp"""
    return aclprofGetStepTimestamp(pointer(step_info, "step_info"), int32(tag, "tag"), pointer(stream, "stream"))

aclprofGetSupportedFeatures = bind("ascendcl", "aclprofGetSupportedFeatures", c_int32, c_void_p, c_void_p)
def get_supported_features() -> tuple[int, int, int]:
    """aclprofGetSupportedFeatures"""
    features_size_ = c_uint64()
    features_data_ = c_size_t()
    ret = aclprofGetSupportedFeatures(byref(features_size_), byref(features_data_))
    return features_size_.value, features_data_.value, ret

aclprofGetSupportedFeaturesV2 = bind("ascendcl", "aclprofGetSupportedFeaturesV2", c_int32, c_void_p, c_void_p)
def get_supported_features_v2() -> tuple[int, int, int]:
    """aclprofGetSupportedFeaturesV2"""
    features_size_ = c_uint64()
    features_data_ = c_size_t()
    ret = aclprofGetSupportedFeaturesV2(byref(features_size_), byref(features_data_))
    return features_size_.value, features_data_.value, ret

aclprofInit = bind("ascendcl", "aclprofInit", c_int32, c_void_p, c_uint64)
def init(profiler_result_path: Text | None, /) -> int:
    """aclprofInit"""
    profiler_result_path_ = path_text(profiler_result_path, "profiler_result_path")
    return aclprofInit(profiler_result_path_, uint64(len(profiler_result_path_ or ()), "length"))

aclprofMark = bind("ascendcl", "aclprofMark", c_int32, c_void_p)
def mark(stamp: SupportsIndex | None, /) -> int:
    """aclprofMark"""
    return aclprofMark(pointer(stamp, "stamp"))

aclprofMarkEx = bind("ascendcl", "aclprofMarkEx", c_int32, c_void_p, c_uint64, c_void_p)
def mark_ex(msg: Text | None, stream: SupportsIndex | None, /) -> int:
    """aclprofMarkEx"""
    msg_ = text(msg, "msg")
    return aclprofMarkEx(msg_, uint64(len(msg_ or ()), "msg_len"), pointer(stream, "stream"))

aclprofPop = bind("ascendcl", "aclprofPop", c_int32)
def pop() -> int:
    """aclprofPop"""
    return aclprofPop()

aclprofPush = bind("ascendcl", "aclprofPush", c_int32, c_void_p)
def push(stamp: SupportsIndex | None, /) -> int:
    """aclprofPush"""
    return aclprofPush(pointer(stamp, "stamp"))

aclprofRangeStart = bind("ascendcl", "aclprofRangeStart", c_int32, c_void_p, c_void_p)
def range_start(stamp: SupportsIndex | None, /) -> tuple[int, int]:
    """aclprofRangeStart"""
    range_id_ = c_uint32()
    ret = aclprofRangeStart(pointer(stamp, "stamp"), byref(range_id_))
    return range_id_.value, ret

aclprofRangeStop = bind("ascendcl", "aclprofRangeStop", c_int32, c_uint32)
def range_stop(range_id: SupportsIndex, /) -> int:
    """aclprofRangeStop"""
    return aclprofRangeStop(uint32(range_id, "range_id"))

aclprofRegisterDeviceCallback = bind("ascendcl", "aclprofRegisterDeviceCallback", c_int32)
def register_device_callback() -> int:
    """aclprofRegisterDeviceCallback"""
    return aclprofRegisterDeviceCallback()

aclprofSetConfig = bind("ascendcl", "aclprofSetConfig", c_int32, c_int32, c_void_p, c_uint64)
def set_config(config_type: SupportsIndex, config: Text | None, /) -> int:
    """aclprofSetConfig"""
    config_ = text(config, "config")
    return aclprofSetConfig(int32(config_type, "config_type"), config_, uint64(len(config_ or ()), "config_length"))

aclprofSetStampTraceMessage = bind("ascendcl", "aclprofSetStampTraceMessage", c_int32, c_void_p, c_void_p, c_uint32)
def set_stamp_trace_message(stamp: SupportsIndex | None, msg: Text | None, /) -> int:
    """aclprofSetStampTraceMessage"""
    msg_ = text(msg, "msg")
    return aclprofSetStampTraceMessage(pointer(stamp, "stamp"), msg_, uint32(len(msg_ or ()), "msg_len"))

aclprofStart = bind("ascendcl", "aclprofStart", c_int32, c_void_p)
def start(profiler_config: SupportsIndex | None, /) -> int:
    """aclprofStart"""
    return aclprofStart(pointer(profiler_config, "profiler_config"))

aclprofStop = bind("ascendcl", "aclprofStop", c_int32, c_void_p)
def stop(profiler_config: SupportsIndex | None, /) -> int:
    """aclprofStop"""
    return aclprofStop(pointer(profiler_config, "profiler_config"))

aclprofWarmup = bind("ascendcl", "aclprofWarmup", c_int32, c_void_p)
def warmup(profiler_config: SupportsIndex | None, /) -> int:
    """aclprofWarmup"""
    return aclprofWarmup(pointer(profiler_config, "profiler_config"))

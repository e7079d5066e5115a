# Written by api/generate.py from the tables in api/. Do not edit.
# fmt: off
# ruff: noqa
from __future__ import annotations

from ctypes import byref, c_float, c_int32, c_int64, c_size_t, c_uint32, c_uint64, c_void_p
from acl._composites import array, room, struct_pointer, to_python
from acl._host_memory import check_range, check_ranges, extent
from acl._kept import keep_if_captured, keep_registered
from acl._library import bind
from acl._values import int32, int64, pointer, uint32, uint64
from acl.generated.structs import aclrtMallocConfig, aclrtMemUsageInfo, aclrtMemcpyBatchAttr, aclrtPhysicalMemProp, aclrtPtrAttributes, aclrtRandomNumTaskInfo, aclrtStreamAttrValue, aclrtUuid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, SupportsIndex
    from acl._composites import Items

__all__ = ['get_sys_param_opt', 'set_sys_param_opt', 'device_can_access_peer',
    'device_disable_peer_access', 'device_enable_peer_access', 'device_get_uuid',
    'device_task_abort', 'get_device', 'get_device_count', 'get_device_info',
    'get_logic_dev_id_by_user_dev_id', 'get_run_mode', 'reset_device', 'reset_device_force',
    'set_device', 'set_device_sat_mode', 'synchronize_device', 'synchronize_device_with_timeout',
    'create_context', 'ctx_get_sys_param_opt', 'ctx_set_sys_param_opt', 'destroy_context',
    'get_context', 'get_primary_ctx_state', 'set_context', 'create_stream',
    'create_stream_with_config', 'destroy_stream', 'destroy_stream_force', 'set_stream_attribute',
    'set_stream_failure_mode', 'stream_abort', 'stream_get_id', 'stream_query', 'stream_wait_event',
    'synchronize_stream', 'synchronize_stream_with_timeout', 'value_wait', 'value_write',
    'create_event', 'create_event_ex_with_flag', 'create_event_with_flag', 'destroy_event',
    'event_elapsed_time', 'event_get_timestamp', 'query_event', 'query_event_status',
    'query_event_wait_status', 'record_event', 'reset_event', 'synchronize_event', 'cmo_async',
    'free', 'free_host', 'get_mem_info', 'get_mem_usage_info', 'host_register', 'host_register_v2',
    'malloc', 'malloc_align32', 'malloc_cached', 'malloc_host', 'malloc_host_with_cfg', 'memcpy2d',
    'memcpy2d_async', 'memcpy_async', 'memcpy_async_with_condition', 'memcpy_batch',
    'memcpy_batch_async', 'mem_flush', 'mem_invalidate', 'memset', 'memset_async',
    'pointer_get_attributes', 'free_physical', 'malloc_physical', 'map_mem',
    'mem_get_allocation_granularity', 'release_mem_address', 'reserve_mem_address', 'unmap_mem',
    'subscribe_report', 'unsubscribe_report', 'active_stream', 'switch_stream', 'random_num_async',
    'set_op_execute_time_out_v2', 'get_device_id_from_exception_info',
    'get_error_code_from_exception_info', 'get_last_error', 'get_stream_id_from_exception_info',
    'get_task_id_from_exception_info', 'get_thread_id_from_exception_info', 'peek_at_last_error',
    'get_version']

aclrtGetSysParamOpt = bind("ascendcl", "aclrtGetSysParamOpt", c_int32, c_int32, c_void_p)
def get_sys_param_opt(opt: SupportsIndex, /) -> tuple[int, int]:
    """aclrtGetSysParamOpt"""
    value_ = c_int64()
    ret = aclrtGetSysParamOpt(int32(opt, "opt"), byref(value_))
    return value_.value, ret

aclrtSetSysParamOpt = bind("ascendcl", "aclrtSetSysParamOpt", c_int32, c_int32, c_int64)
def set_sys_param_opt(opt: SupportsIndex, value: SupportsIndex, /) -> int:
    """aclrtSetSysParamOpt"""
    return aclrtSetSysParamOpt(int32(opt, "opt"), int64(value, "value"))

aclrtDeviceCanAccessPeer = bind("ascendcl", "aclrtDeviceCanAccessPeer", c_int32, c_void_p, c_int32, c_int32)
def device_can_access_peer(device_id: SupportsIndex, peer_device_id: SupportsIndex, /) -> tuple[int, int]:
    """aclrtDeviceCanAccessPeer"""
    can_access_peer_ = c_int32()
    ret = aclrtDeviceCanAccessPeer(byref(can_access_peer_), int32(device_id, "device_id"), int32(peer_device_id, "peer_device_id"))
    return can_access_peer_.value, ret

aclrtDeviceDisablePeerAccess = bind("ascendcl", "aclrtDeviceDisablePeerAccess", c_int32, c_int32)
def device_disable_peer_access(peer_device_id: SupportsIndex, /) -> int:
    """aclrtDeviceDisablePeerAccess"""
    return aclrtDeviceDisablePeerAccess(int32(peer_device_id, "peer_device_id"))

aclrtDeviceEnablePeerAccess = bind("ascendcl", "aclrtDeviceEnablePeerAccess", c_int32, c_int32, c_uint32)
def device_enable_peer_access(peer_device_id: SupportsIndex, flags: SupportsIndex, /) -> int:
    """aclrtDeviceEnablePeerAccess"""
    return aclrtDeviceEnablePeerAccess(int32(peer_device_id, "peer_device_id"), uint32(flags, "flags"))

aclrtDeviceGetUuid = bind("ascendcl", "aclrtDeviceGetUuid", c_int32, c_int32, c_void_p)
def device_get_uuid(device_id: SupportsIndex, /) -> tuple[dict[str, Any], int]:
    """aclrtDeviceGetUuid"""
    uuid_ = aclrtUuid()
    ret = aclrtDeviceGetUuid(int32(device_id, "device_id"), byref(uuid_))
    return to_python(uuid_), ret

aclrtDeviceTaskAbort = bind("ascendcl", "aclrtDeviceTaskAbort", c_int32, c_int32, c_uint32)
def device_task_abort(device_id: SupportsIndex, timeout: SupportsIndex, /) -> int:
    """aclrtDeviceTaskAbort"""
    return aclrtDeviceTaskAbort(int32(device_id, "device_id"), uint32(timeout, "timeout"))

aclrtGetDevice = bind("ascendcl", "aclrtGetDevice", c_int32, c_void_p)
def get_device() -> tuple[int, int]:
    """aclrtGetDevice"""
    device_id_ = c_int32()
    ret = aclrtGetDevice(byref(device_id_))
    return device_id_.value, ret

aclrtGetDeviceCount = bind("ascendcl", "aclrtGetDeviceCount", c_int32, c_void_p)
def get_device_count() -> tuple[int, int]:
    """aclrtGetDeviceCount"""
    count_ = c_uint32()
    ret = aclrtGetDeviceCount(byref(count_))
    return count_.value, ret

aclrtGetDeviceInfo = bind("ascendcl", "aclrtGetDeviceInfo", c_int32, c_uint32, c_int32, c_void_p)
def get_device_info(device_id: SupportsIndex, attr: SupportsIndex, /) -> tuple[int, int]:
    """aclrtGetDeviceInfo"""
    value_ = c_int64()
    ret = aclrtGetDeviceInfo(uint32(device_id, "device_id"), int32(attr, "attr"), byref(value_))
    return value_.value, ret

aclrtGetLogicDevIdByUserDevId = bind("ascendcl", "aclrtGetLogicDevIdByUserDevId", c_int32, c_int32, c_void_p)
def get_logic_dev_id_by_user_dev_id(user_devid: SupportsIndex, /) -> tuple[int, int]:
    """aclrtGetLogicDevIdByUserDevId"""
    logic_dev_id_ = c_int32()
    ret = aclrtGetLogicDevIdByUserDevId(int32(user_devid, "user_devid"), byref(logic_dev_id_))
    return logic_dev_id_.value, ret

aclrtGetRunMode = bind("ascendcl", "aclrtGetRunMode", c_int32, c_void_p)
def get_run_mode() -> tuple[int, int]:
    """aclrtGetRunMode"""
    run_mode_ = c_int32()
    ret = aclrtGetRunMode(byref(run_mode_))
    return run_mode_.value, ret

aclrtResetDevice = bind("ascendcl", "aclrtResetDevice", c_int32, c_int32)
def reset_device(device_id: SupportsIndex, /) -> int:
    """aclrtResetDevice"""
    return aclrtResetDevice(int32(device_id, "device_id"))

aclrtResetDeviceForce = bind("ascendcl", "aclrtResetDeviceForce", c_int32, c_int32)
def reset_device_force(device_id: SupportsIndex, /) -> int:
    """aclrtResetDeviceForce"""
    return aclrtResetDeviceForce(int32(device_id, "device_id"))

aclrtSetDevice = bind("ascendcl", "aclrtSetDevice", c_int32, c_int32)
def set_device(device_id: SupportsIndex, /) -> int:
    """aclrtSetDevice"""
    return aclrtSetDevice(int32(device_id, "device_id"))

aclrtSetDeviceSatMode = bind("ascendcl", "aclrtSetDeviceSatMode", c_int32, c_int32)
def set_device_sat_mode(mode: SupportsIndex, /) -> int:
    """aclrtSetDeviceSatMode"""
    return aclrtSetDeviceSatMode(int32(mode, "mode"))

aclrtSynchronizeDevice = bind("ascendcl", "aclrtSynchronizeDevice", c_int32)
def synchronize_device() -> int:
    """aclrtSynchronizeDevice"""
    return aclrtSynchronizeDevice()

aclrtSynchronizeDeviceWithTimeout = bind("ascendcl", "aclrtSynchronizeDeviceWithTimeout", c_int32, c_int32)
def synchronize_device_with_timeout(timeout: SupportsIndex, /) -> int:
    """aclrtSynchronizeDeviceWithTimeout"""
    return aclrtSynchronizeDeviceWithTimeout(int32(timeout, "timeout"))

aclrtCreateContext = bind("ascendcl", "aclrtCreateContext", c_int32, c_void_p, c_int32)
def create_context(device_id: SupportsIndex, /) -> tuple[int, int]:
    """aclrtCreateContext"""
    context_ = c_size_t()
    ret = aclrtCreateContext(byref(context_), int32(device_id, "device_id"))
    return context_.value, ret

aclrtCtxGetSysParamOpt = bind("ascendcl", "aclrtCtxGetSysParamOpt", c_int32, c_int32, c_void_p)
def ctx_get_sys_param_opt(opt: SupportsIndex, /) -> tuple[int, int]:
    """aclrtCtxGetSysParamOpt"""
    value_ = c_int64()
    ret = aclrtCtxGetSysParamOpt(int32(opt, "opt"), byref(value_))
    return value_.value, ret

aclrtCtxSetSysParamOpt = bind("ascendcl", "aclrtCtxSetSysParamOpt", c_int32, c_int32, c_int64)
def ctx_set_sys_param_opt(opt: SupportsIndex, value: SupportsIndex, /) -> int:
    """aclrtCtxSetSysParamOpt"""
    return aclrtCtxSetSysParamOpt(int32(opt, "opt"), int64(value, "value"))

aclrtDestroyContext = bind("ascendcl", "aclrtDestroyContext", c_int32, c_void_p)
def destroy_context(context: SupportsIndex | None, /) -> int:
    """aclrtDestroyContext"""
    return aclrtDestroyContext(pointer(context, "context"))

aclrtGetCurrentContext = bind("ascendcl", "aclrtGetCurrentContext", c_int32, c_void_p)
def get_context() -> tuple[int, int]:
    """aclrtGetCurrentContext"""
    context_ = c_size_t()
    ret = aclrtGetCurrentContext(byref(context_))
    return context_.value, ret

aclrtGetPrimaryCtxState = bind("ascendcl", "aclrtGetPrimaryCtxState", c_int32, c_int32, c_void_p, c_void_p)
def get_primary_ctx_state(device_id: SupportsIndex, /) -> tuple[int, int, int]:
    """aclrtGetPrimaryCtxState"""
    flags_ = c_uint32()
    activate_ = c_int32()
    ret = aclrtGetPrimaryCtxState(int32(device_id, "device_id"), byref(flags_), byref(activate_))
    return flags_.value, activate_.value, ret

aclrtSetCurrentContext = bind("ascendcl", "aclrtSetCurrentContext", c_int32, c_void_p)
def set_context(context: SupportsIndex | None, /) -> int:
    """aclrtSetCurrentContext"""
    return aclrtSetCurrentContext(pointer(context, "context"))

aclrtCreateStream = bind("ascendcl", "aclrtCreateStream", c_int32, c_void_p)
def create_stream() -> tuple[int, int]:
    """aclrtCreateStream"""
    stream_ = c_size_t()
    ret = aclrtCreateStream(byref(stream_))
    return stream_.value, ret

aclrtCreateStreamWithConfig = bind("ascendcl", "aclrtCreateStreamWithConfig", c_int32, c_void_p, c_uint32, c_uint32)
def create_stream_with_config(priority: SupportsIndex, flag: SupportsIndex, /) -> tuple[int, int]:
    """aclrtCreateStreamWithConfig"""
    stream_ = c_size_t()
    ret = aclrtCreateStreamWithConfig(byref(stream_), uint32(priority, "priority"), uint32(flag, "flag"))
    return stream_.value, ret

aclrtDestroyStream = bind("ascendcl", "aclrtDestroyStream", c_int32, c_void_p)
def destroy_stream(stream: SupportsIndex | None, /) -> int:
    """aclrtDestroyStream"""
    return aclrtDestroyStream(pointer(stream, "stream"))

aclrtDestroyStreamForce = bind("ascendcl", "aclrtDestroyStreamForce", c_int32, c_void_p)
def destroy_stream_force(stream: SupportsIndex | None, /) -> int:
    """aclrtDestroyStreamForce"""
    return aclrtDestroyStreamForce(pointer(stream, "stream"))

aclrtSetStreamAttribute = bind("ascendcl", "aclrtSetStreamAttribute", c_int32, c_void_p, c_int32, c_void_p)
def set_stream_attribute(stream: SupportsIndex | None, stm_attr_type: SupportsIndex, value: Mapping[str, Any] | None, /) -> int:
    """aclrtSetStreamAttribute"""
    return aclrtSetStreamAttribute(pointer(stream, "stream"), int32(stm_attr_type, "stm_attr_type"), struct_pointer(aclrtStreamAttrValue, value, "value"))

aclrtSetStreamFailureMode = bind("ascendcl", "aclrtSetStreamFailureMode", c_int32, c_void_p, c_uint64)
def set_stream_failure_mode(stream: SupportsIndex | None, mode: SupportsIndex, /) -> int:
    """aclrtSetStreamFailureMode"""
    return aclrtSetStreamFailureMode(pointer(stream, "stream"), uint64(mode, "mode"))

aclrtStreamAbort = bind("ascendcl", "aclrtStreamAbort", c_int32, c_void_p)
def stream_abort(stream: SupportsIndex | None, /) -> int:
    """aclrtStreamAbort"""
    return aclrtStreamAbort(pointer(stream, "stream"))

aclrtStreamGetId = bind("ascendcl", "aclrtStreamGetId", c_int32, c_void_p, c_void_p)
def stream_get_id(stream: SupportsIndex | None, /) -> tuple[int, int]:
    """aclrtStreamGetId"""
    stream_id_ = c_int32()
    ret = aclrtStreamGetId(pointer(stream, "stream"), byref(stream_id_))
    return stream_id_.value, ret

aclrtStreamQuery = bind("ascendcl", "aclrtStreamQuery", c_int32, c_void_p, c_void_p)
def stream_query(stream: SupportsIndex | None, /) -> tuple[int, int]:
    """aclrtStreamQuery"""
    status_ = c_int32()
    ret = aclrtStreamQuery(pointer(stream, "stream"), byref(status_))
    return status_.value, ret

aclrtStreamWaitEvent = bind("ascendcl", "aclrtStreamWaitEvent", c_int32, c_void_p, c_void_p)
def stream_wait_event(stream: SupportsIndex | None, event: SupportsIndex | None, /) -> int:
    """aclrtStreamWaitEvent"""
    return aclrtStreamWaitEvent(pointer(stream, "stream"), pointer(event, "event"))

aclrtSynchronizeStream = bind("ascendcl", "aclrtSynchronizeStream", c_int32, c_void_p)
def synchronize_stream(stream: SupportsIndex | None, /) -> int:
    """aclrtSynchronizeStream"""
    return aclrtSynchronizeStream(pointer(stream, "stream"))

aclrtSynchronizeStreamWithTimeout = bind("ascendcl", "aclrtSynchronizeStreamWithTimeout", c_int32, c_void_p, c_int32)
def synchronize_stream_with_timeout(stream: SupportsIndex | None, timeout: SupportsIndex, /) -> int:
    """aclrtSynchronizeStreamWithTimeout"""
    return aclrtSynchronizeStreamWithTimeout(pointer(stream, "stream"), int32(timeout, "timeout"))

aclrtValueWait = bind("ascendcl", "aclrtValueWait", c_int32, c_void_p, c_uint64, c_uint32, c_void_p)
def value_wait(dev_addr: SupportsIndex | None, value: SupportsIndex, flag: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclrtValueWait"""
    return aclrtValueWait(pointer(dev_addr, "dev_addr"), uint64(value, "value"), uint32(flag, "flag"), pointer(stream, "stream"))

aclrtValueWrite = bind("ascendcl", "aclrtValueWrite", c_int32, c_void_p, c_uint64, c_uint32, c_void_p)
def value_write(dev_addr: SupportsIndex | None, value: SupportsIndex, flag: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclrtValueWrite"""
    return aclrtValueWrite(pointer(dev_addr, "dev_addr"), uint64(value, "value"), uint32(flag, "flag"), pointer(stream, "stream"))

aclrtCreateEvent = bind("ascendcl", "aclrtCreateEvent", c_int32, c_void_p)
def create_event() -> tuple[int, int]:
    """aclrtCreateEvent"""
    event_ = c_size_t()
    ret = aclrtCreateEvent(byref(event_))
    return event_.value, ret

aclrtCreateEventExWithFlag = bind("ascendcl", "aclrtCreateEventExWithFlag", c_int32, c_void_p, c_uint32)
def create_event_ex_with_flag(flag: SupportsIndex, /) -> tuple[int, int]:
    """aclrtCreateEventExWithFlag"""
    event_ = c_size_t()
    ret = aclrtCreateEventExWithFlag(byref(event_), uint32(flag, "flag"))
    return event_.value, ret

aclrtCreateEventWithFlag = bind("ascendcl", "aclrtCreateEventWithFlag", c_int32, c_void_p, c_uint32)
def create_event_with_flag(flag: SupportsIndex, /) -> tuple[int, int]:
    """aclrtCreateEventWithFlag"""
    event_ = c_size_t()
    ret = aclrtCreateEventWithFlag(byref(event_), uint32(flag, "flag"))
    return event_.value, ret

aclrtDestroyEvent = bind("ascendcl", "aclrtDestroyEvent", c_int32, c_void_p)
def destroy_event(event: SupportsIndex | None, /) -> int:
    """aclrtDestroyEvent"""
    return aclrtDestroyEvent(pointer(event, "event"))

aclrtEventElapsedTime = bind("ascendcl", "aclrtEventElapsedTime", c_int32, c_void_p, c_void_p, c_void_p)
def event_elapsed_time(start_event: SupportsIndex | None, end_event: SupportsIndex | None, /) -> tuple[float, int]:
    """aclrtEventElapsedTime"""
    ms_ = c_float()
    ret = aclrtEventElapsedTime(byref(ms_), pointer(start_event, "start_event"), pointer(end_event, "end_event"))
    return ms_.value, ret

aclrtEventGetTimestamp = bind("ascendcl", "aclrtEventGetTimestamp", c_int32, c_void_p, c_void_p)
def event_get_timestamp(event: SupportsIndex | None, /) -> tuple[int, int]:
    """aclrtEventGetTimestamp"""
    timestamp_ = c_uint64()
    ret = aclrtEventGetTimestamp(pointer(event, "event"), byref(timestamp_))
    return timestamp_.value, ret

aclrtQueryEvent = bind("ascendcl", "aclrtQueryEvent", c_int32, c_void_p, c_void_p)
def query_event(event: SupportsIndex | None, /) -> tuple[int, int]:
    """aclrtQueryEvent"""
    status_ = c_int32()
    ret = aclrtQueryEvent(pointer(event, "event"), byref(status_))
    return status_.value, ret

aclrtQueryEventStatus = bind("ascendcl", "aclrtQueryEventStatus", c_int32, c_void_p, c_void_p)
def query_event_status(event: SupportsIndex | None, /) -> tuple[int, int]:
    """aclrtQueryEventStatus"""
    status_ = c_int32()
    ret = aclrtQueryEventStatus(pointer(event, "event"), byref(status_))
    return status_.value, ret

aclrtQueryEventWaitStatus = bind("ascendcl", "aclrtQueryEventWaitStatus", c_int32, c_void_p, c_void_p)
def query_event_wait_status(event: SupportsIndex | None, /) -> tuple[int, int]:
    """aclrtQueryEventWaitStatus"""
    status_ = c_int32()
    ret = aclrtQueryEventWaitStatus(pointer(event, "event"), byref(status_))
    return status_.value, ret

aclrtRecordEvent = bind("ascendcl", "aclrtRecordEvent", c_int32, c_void_p, c_void_p)
def record_event(event: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """aclrtRecordEvent"""
    return aclrtRecordEvent(pointer(event, "event"), pointer(stream, "stream"))

aclrtResetEvent = bind("ascendcl", "aclrtResetEvent", c_int32, c_void_p, c_void_p)
def reset_event(event: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """aclrtResetEvent"""
    return aclrtResetEvent(pointer(event, "event"), pointer(stream, "stream"))

aclrtSynchronizeEvent = bind("ascendcl", "aclrtSynchronizeEvent", c_int32, c_void_p)
def synchronize_event(event: SupportsIndex | None, /) -> int:
    """aclrtSynchronizeEvent"""
    return aclrtSynchronizeEvent(pointer(event, "event"))

aclrtCmoAsync = bind("ascendcl", "aclrtCmoAsync", c_int32, c_void_p, c_uint64, c_int32, c_void_p)
def cmo_async(src: SupportsIndex | None, size: SupportsIndex, cmo_type: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclrtCmoAsync"""
    return aclrtCmoAsync(pointer(src, "src"), uint64(size, "size"), int32(cmo_type, "cmo_type"), pointer(stream, "stream"))

aclrtFree = bind("ascendcl", "aclrtFree", c_int32, c_void_p)
def free(dev_ptr: SupportsIndex | None, /) -> int:
    """aclrtFree"""
    return aclrtFree(pointer(dev_ptr, "dev_ptr"))

aclrtFreeHost = bind("ascendcl", "aclrtFreeHost", c_int32, c_void_p)
def free_host(host_ptr: SupportsIndex | None, /) -> int:
    """aclrtFreeHost"""
    return aclrtFreeHost(pointer(host_ptr, "host_ptr"))

aclrtGetMemInfo = bind("ascendcl", "aclrtGetMemInfo", c_int32, c_int32, c_void_p, c_void_p)
def get_mem_info(attr: SupportsIndex, /) -> tuple[int, int, int]:
    """aclrtGetMemInfo"""
    free_ = c_uint64()
    total_ = c_uint64()
    ret = aclrtGetMemInfo(int32(attr, "attr"), byref(free_), byref(total_))
    return free_.value, total_.value, ret

aclrtGetMemUsageInfo = bind("ascendcl", "aclrtGetMemUsageInfo", c_int32, c_uint32, c_void_p, c_uint64, c_void_p)
def get_mem_usage_info(device_id: SupportsIndex, input_num: SupportsIndex, /) -> tuple[list[dict[str, Any]], int]:
    """aclrtGetMemUsageInfo"""
    input_num_ = uint64(input_num, "input_num")
    output_num_ = c_uint64()
    mem_usage_info = room(aclrtMemUsageInfo, input_num_, "mem_usage_info")
    ret = aclrtGetMemUsageInfo(uint32(device_id, "device_id"), mem_usage_info, input_num_, byref(output_num_))
    return [] if ret else to_python(mem_usage_info)[: output_num_.value], ret

aclrtHostRegister = bind("ascendcl", "aclrtHostRegister", c_int32, c_void_p, c_uint64, c_int32, c_void_p)
def host_register(ptr: SupportsIndex | None, size: SupportsIndex, type: SupportsIndex, /) -> tuple[int, int]:
    """aclrtHostRegister"""
    ptr_ = pointer(ptr, "ptr")
    size_ = uint64(size, "size")
    dev_ptr_ = c_size_t()
    ret = check_range(b"aclrtHostRegister's ptr", ptr_, size_, False) or keep_registered(ptr_) or aclrtHostRegister(ptr_, size_, int32(type, "type"), byref(dev_ptr_))
    return dev_ptr_.value, ret

aclrtHostRegisterV2 = bind("ascendcl", "aclrtHostRegisterV2", c_int32, c_void_p, c_uint64, c_uint32)
def host_register_v2(ptr: SupportsIndex | None, size: SupportsIndex, flag: SupportsIndex, /) -> int:
    """aclrtHostRegisterV2"""
    ptr_ = pointer(ptr, "ptr")
    size_ = uint64(size, "size")
    return check_range(b"aclrtHostRegisterV2's ptr", ptr_, size_, False) or keep_registered(ptr_) or aclrtHostRegisterV2(ptr_, size_, uint32(flag, "flag"))

aclrtHostUnregister = bind("ascendcl", "aclrtHostUnregister", c_int32, c_void_p)

aclrtMalloc = bind("ascendcl", "aclrtMalloc", c_int32, c_void_p, c_uint64, c_int32)
def malloc(size: SupportsIndex, policy: SupportsIndex, /) -> tuple[int, int]:
    """aclrtMalloc"""
    dev_ptr_ = c_size_t()
    ret = aclrtMalloc(byref(dev_ptr_), uint64(size, "size"), int32(policy, "policy"))
    return dev_ptr_.value, ret

aclrtMallocAlign32 = bind("ascendcl", "aclrtMallocAlign32", c_int32, c_void_p, c_uint64, c_int32)
def malloc_align32(size: SupportsIndex, policy: SupportsIndex, /) -> tuple[int, int]:
    """aclrtMallocAlign32"""
    dev_ptr_ = c_size_t()
    ret = aclrtMallocAlign32(byref(dev_ptr_), uint64(size, "size"), int32(policy, "policy"))
    return dev_ptr_.value, ret

aclrtMallocCached = bind("ascendcl", "aclrtMallocCached", c_int32, c_void_p, c_uint64, c_int32)
def malloc_cached(size: SupportsIndex, policy: SupportsIndex, /) -> tuple[int, int]:
    """aclrtMallocCached"""
    dev_ptr_ = c_size_t()
    ret = aclrtMallocCached(byref(dev_ptr_), uint64(size, "size"), int32(policy, "policy"))
    return dev_ptr_.value, ret

aclrtMallocHost = bind("ascendcl", "aclrtMallocHost", c_int32, c_void_p, c_uint64)
def malloc_host(size: SupportsIndex, /) -> tuple[int, int]:
    """aclrtMallocHost"""
    host_ptr_ = c_size_t()
    ret = aclrtMallocHost(byref(host_ptr_), uint64(size, "size"))
    return host_ptr_.value, ret

aclrtMallocHostWithCfg = bind("ascendcl", "aclrtMallocHostWithCfg", c_int32, c_void_p, c_uint64, c_void_p)
def malloc_host_with_cfg(size: SupportsIndex, cfg: Mapping[str, Any] | None, /) -> tuple[int, int]:
    """aclrtMallocHostWithCfg"""
    ptr_ = c_size_t()
    ret = aclrtMallocHostWithCfg(byref(ptr_), uint64(size, "size"), struct_pointer(aclrtMallocConfig, cfg, "cfg"))
    return ptr_.value, ret

aclrtMemcpy = bind("ascendcl", "aclrtMemcpy", c_int32, c_void_p, c_uint64, c_void_p, c_uint64, c_int32)

aclrtMemcpy2d = bind("ascendcl", "aclrtMemcpy2d", c_int32, c_void_p, c_uint64, c_void_p, c_uint64, c_uint64, c_uint64, c_int32)
def memcpy2d(dst: SupportsIndex | None, dpitch: SupportsIndex, src: SupportsIndex | None, spitch: SupportsIndex, width: SupportsIndex, height: SupportsIndex, kind: SupportsIndex, /) -> int:
    """aclrtMemcpy2d"""
    dst_ = pointer(dst, "dst")
    dpitch_ = uint64(dpitch, "dpitch")
    src_ = pointer(src, "src")
    spitch_ = uint64(spitch, "spitch")
    width_ = uint64(width, "width")
    height_ = uint64(height, "height")
    return check_range(b"aclrtMemcpy2d's dst", dst_, extent(0, width_, height_), True) or check_range(b"aclrtMemcpy2d's dst", dst_, extent(dpitch_, width_, height_), False) or check_range(b"aclrtMemcpy2d's src", src_, extent(spitch_, width_, height_), False) or aclrtMemcpy2d(dst_, dpitch_, src_, spitch_, width_, height_, int32(kind, "kind"))

aclrtMemcpy2dAsync = bind("ascendcl", "aclrtMemcpy2dAsync", c_int32, c_void_p, c_uint64, c_void_p, c_uint64, c_uint64, c_uint64, c_int32, c_void_p)
def memcpy2d_async(dst: SupportsIndex | None, dpitch: SupportsIndex, src: SupportsIndex | None, spitch: SupportsIndex, width: SupportsIndex, height: SupportsIndex, kind: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclrtMemcpy2dAsync"""
    dst_ = pointer(dst, "dst")
    dpitch_ = uint64(dpitch, "dpitch")
    src_ = pointer(src, "src")
    spitch_ = uint64(spitch, "spitch")
    width_ = uint64(width, "width")
    height_ = uint64(height, "height")
    return check_range(b"aclrtMemcpy2dAsync's dst", dst_, extent(0, width_, height_), True) or check_range(b"aclrtMemcpy2dAsync's dst", dst_, extent(dpitch_, width_, height_), False) or keep_if_captured(pointer(stream, "stream"), dst_) or check_range(b"aclrtMemcpy2dAsync's src", src_, extent(spitch_, width_, height_), False) or keep_if_captured(pointer(stream, "stream"), src_) or aclrtMemcpy2dAsync(dst_, dpitch_, src_, spitch_, width_, height_, int32(kind, "kind"), pointer(stream, "stream"))

aclrtMemcpyAsync = bind("ascendcl", "aclrtMemcpyAsync", c_int32, c_void_p, c_uint64, c_void_p, c_uint64, c_int32, c_void_p)
def memcpy_async(dst: SupportsIndex | None, dest_max: SupportsIndex, src: SupportsIndex | None, count: SupportsIndex, kind: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclrtMemcpyAsync"""
    dst_ = pointer(dst, "dst")
    src_ = pointer(src, "src")
    count_ = uint64(count, "count")
    return check_range(b"aclrtMemcpyAsync's dst", dst_, count_, True) or keep_if_captured(pointer(stream, "stream"), dst_) or check_range(b"aclrtMemcpyAsync's src", src_, count_, False) or keep_if_captured(pointer(stream, "stream"), src_) or aclrtMemcpyAsync(dst_, uint64(dest_max, "dest_max"), src_, count_, int32(kind, "kind"), pointer(stream, "stream"))

aclrtMemcpyAsyncWithCondition = bind("ascendcl", "aclrtMemcpyAsyncWithCondition", c_int32, c_void_p, c_uint64, c_void_p, c_uint64, c_int32, c_void_p)
def memcpy_async_with_condition(dst: SupportsIndex | None, dest_max: SupportsIndex, src: SupportsIndex | None, count: SupportsIndex, kind: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclrtMemcpyAsyncWithCondition"""
    dst_ = pointer(dst, "dst")
    src_ = pointer(src, "src")
    count_ = uint64(count, "count")
    return check_range(b"aclrtMemcpyAsyncWithCondition's dst", dst_, count_, True) or keep_if_captured(pointer(stream, "stream"), dst_) or check_range(b"aclrtMemcpyAsyncWithCondition's src", src_, count_, False) or keep_if_captured(pointer(stream, "stream"), src_) or aclrtMemcpyAsyncWithCondition(dst_, uint64(dest_max, "dest_max"), src_, count_, int32(kind, "kind"), pointer(stream, "stream"))

aclrtMemcpyBatch = bind("ascendcl", "aclrtMemcpyBatch", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_uint64, c_void_p, c_void_p, c_uint64, c_void_p)
def memcpy_batch(dsts: Items[SupportsIndex | None], dest_max: Items[SupportsIndex], srcs: Items[SupportsIndex | None], sizes: Items[SupportsIndex], attrs: Items[Mapping[str, Any]], attrs_indexes: Items[SupportsIndex], /) -> tuple[int, int]:
    """aclrtMemcpyBatch"""
    dsts_ = array(c_void_p, dsts, "dsts")
    srcs_ = array(c_void_p, srcs, "srcs", len(dsts_))
    sizes_ = array(c_uint64, sizes, "sizes", len(dsts_))
    attrs_ = array(aclrtMemcpyBatchAttr, attrs, "attrs")
    fail_idx_ = c_uint64()
    ret = check_ranges(b"aclrtMemcpyBatch's dsts", dsts_, sizes_, True) or check_ranges(b"aclrtMemcpyBatch's srcs", srcs_, sizes_, False) or aclrtMemcpyBatch(dsts_, array(c_uint64, dest_max, "dest_max", len(dsts_)), srcs_, sizes_, uint64(len(dsts_), "num_batches"), attrs_, array(c_uint64, attrs_indexes, "attrs_indexes", len(attrs_)), uint64(len(attrs_), "num_attrs"), byref(fail_idx_))
    return fail_idx_.value, ret

aclrtMemcpyBatchAsync = bind("ascendcl", "aclrtMemcpyBatchAsync", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_uint64, c_void_p, c_void_p, c_uint64, c_void_p, c_void_p)
def memcpy_batch_async(dsts: Items[SupportsIndex | None], dest_max: Items[SupportsIndex], srcs: Items[SupportsIndex | None], sizes: Items[SupportsIndex], attrs: Items[Mapping[str, Any]], attrs_indexes: Items[SupportsIndex], stream: SupportsIndex | None, /) -> tuple[int, int]:
    """aclrtMemcpyBatchAsync"""
    dsts_ = array(c_void_p, dsts, "dsts")
    srcs_ = array(c_void_p, srcs, "srcs", len(dsts_))
    sizes_ = array(c_uint64, sizes, "sizes", len(dsts_))
    attrs_ = array(aclrtMemcpyBatchAttr, attrs, "attrs")
    fail_index_ = c_uint64()
    ret = check_ranges(b"aclrtMemcpyBatchAsync's dsts", dsts_, sizes_, True) or keep_if_captured(pointer(stream, "stream"), *dsts_) or check_ranges(b"aclrtMemcpyBatchAsync's srcs", srcs_, sizes_, False) or keep_if_captured(pointer(stream, "stream"), *srcs_) or aclrtMemcpyBatchAsync(dsts_, array(c_uint64, dest_max, "dest_max", len(dsts_)), srcs_, sizes_, uint64(len(dsts_), "num_batches"), attrs_, array(c_uint64, attrs_indexes, "attrs_indexes", len(attrs_)), uint64(len(attrs_), "num_attrs"), byref(fail_index_), pointer(stream, "stream"))
    return fail_index_.value, ret

aclrtMemFlush = bind("ascendcl", "aclrtMemFlush", c_int32, c_void_p, c_uint64)
def mem_flush(dev_ptr: SupportsIndex | None, size: SupportsIndex, /) -> int:
    """aclrtMemFlush"""
    return aclrtMemFlush(pointer(dev_ptr, "dev_ptr"), uint64(size, "size"))

aclrtMemInvalidate = bind("ascendcl", "aclrtMemInvalidate", c_int32, c_void_p, c_uint64)
def mem_invalidate(dev_ptr: SupportsIndex | None, size: SupportsIndex, /) -> int:
    """aclrtMemInvalidate"""
    return aclrtMemInvalidate(pointer(dev_ptr, "dev_ptr"), uint64(size, "size"))

aclrtMemset = bind("ascendcl", "aclrtMemset", c_int32, c_void_p, c_uint64, c_int32, c_uint64)
def memset(dev_ptr: SupportsIndex | None, max_count: SupportsIndex, value: SupportsIndex, count: SupportsIndex, /) -> int:
    """aclrtMemset"""
    dev_ptr_ = pointer(dev_ptr, "dev_ptr")
    count_ = uint64(count, "count")
    return check_range(b"aclrtMemset's devPtr", dev_ptr_, count_, True) or aclrtMemset(dev_ptr_, uint64(max_count, "max_count"), int32(value, "value"), count_)

aclrtMemsetAsync = bind("ascendcl", "aclrtMemsetAsync", c_int32, c_void_p, c_uint64, c_int32, c_uint64, c_void_p)
def memset_async(dev_ptr: SupportsIndex | None, max_count: SupportsIndex, value: SupportsIndex, count: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclrtMemsetAsync"""
    dev_ptr_ = pointer(dev_ptr, "dev_ptr")
    count_ = uint64(count, "count")
    return check_range(b"aclrtMemsetAsync's devPtr", dev_ptr_, count_, True) or keep_if_captured(pointer(stream, "stream"), dev_ptr_) or aclrtMemsetAsync(dev_ptr_, uint64(max_count, "max_count"), int32(value, "value"), count_, pointer(stream, "stream"))

aclrtPointerGetAttributes = bind("ascendcl", "aclrtPointerGetAttributes", c_int32, c_void_p, c_void_p)
def pointer_get_attributes(ptr: SupportsIndex | None, /) -> tuple[dict[str, Any], int]:
    """aclrtPointerGetAttributes"""
    attributes_ = aclrtPtrAttributes()
    ret = aclrtPointerGetAttributes(pointer(ptr, "ptr"), byref(attributes_))
    return to_python(attributes_), ret

aclrtFreePhysical = bind("ascendcl", "aclrtFreePhysical", c_int32, c_void_p)
def free_physical(handle: SupportsIndex | None, /) -> int:
    """aclrtFreePhysical"""
    return aclrtFreePhysical(pointer(handle, "handle"))

aclrtMallocPhysical = bind("ascendcl", "aclrtMallocPhysical", c_int32, c_void_p, c_uint64, c_void_p, c_uint64)
def malloc_physical(size: SupportsIndex, prop: Mapping[str, Any] | None, flags: SupportsIndex, /) -> tuple[int, int]:
    """aclrtMallocPhysical"""
    handle_ = c_size_t()
    ret = aclrtMallocPhysical(byref(handle_), uint64(size, "size"), struct_pointer(aclrtPhysicalMemProp, prop, "prop"), uint64(flags, "flags"))
    return handle_.value, ret

aclrtMapMem = bind("ascendcl", "aclrtMapMem", c_int32, c_void_p, c_uint64, c_uint64, c_void_p, c_uint64)
def map_mem(vir_ptr: SupportsIndex | None, size: SupportsIndex, offset: SupportsIndex, handle: SupportsIndex | None, flags: SupportsIndex, /) -> int:
    """aclrtMapMem"""
    return aclrtMapMem(pointer(vir_ptr, "vir_ptr"), uint64(size, "size"), uint64(offset, "offset"), pointer(handle, "handle"), uint64(flags, "flags"))

aclrtMemGetAllocationGranularity = bind("ascendcl", "aclrtMemGetAllocationGranularity", c_int32, c_void_p, c_int32, c_void_p)
def mem_get_allocation_granularity(prop: Mapping[str, Any] | None, option: SupportsIndex, /) -> tuple[int, int]:
    """aclrtMemGetAllocationGranularity"""
    granularity_ = c_uint64()
    ret = aclrtMemGetAllocationGranularity(struct_pointer(aclrtPhysicalMemProp, prop, "prop"), int32(option, "option"), byref(granularity_))
    return granularity_.value, ret

aclrtReleaseMemAddress = bind("ascendcl", "aclrtReleaseMemAddress", c_int32, c_void_p)
def release_mem_address(vir_ptr: SupportsIndex | None, /) -> int:
    """aclrtReleaseMemAddress"""
    return aclrtReleaseMemAddress(pointer(vir_ptr, "vir_ptr"))

aclrtReserveMemAddress = bind("ascendcl", "aclrtReserveMemAddress", c_int32, c_void_p, c_uint64, c_uint64, c_void_p, c_uint64)
def reserve_mem_address(size: SupportsIndex, alignment: SupportsIndex, expect_ptr: SupportsIndex | None, flags: SupportsIndex, /) -> tuple[int, int]:
    """aclrtReserveMemAddress"""
    vir_ptr_ = c_size_t()
    ret = aclrtReserveMemAddress(byref(vir_ptr_), uint64(size, "size"), uint64(alignment, "alignment"), pointer(expect_ptr, "expect_ptr"), uint64(flags, "flags"))
    return vir_ptr_.value, ret

aclrtUnmapMem = bind("ascendcl", "aclrtUnmapMem", c_int32, c_void_p)
def unmap_mem(vir_ptr: SupportsIndex | None, /) -> int:
    """aclrtUnmapMem"""
    return aclrtUnmapMem(pointer(vir_ptr, "vir_ptr"))

aclrtLaunchCallback = bind("ascendcl", "aclrtLaunchCallback", c_int32, c_void_p, c_void_p, c_int32, c_void_p)

aclrtLaunchHostFunc = bind("ascendcl", "aclrtLaunchHostFunc", c_int32, c_void_p, c_void_p, c_void_p)

aclrtProcessReport = bind("ascendcl", "aclrtProcessReport", c_int32, c_int32)

aclrtSubscribeReport = bind("ascendcl", "aclrtSubscribeReport", c_int32, c_uint64, c_void_p)
def subscribe_report(thread_id: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclrtSubscribeReport"""
    return aclrtSubscribeReport(uint64(thread_id, "thread_id"), pointer(stream, "stream"))

aclrtUnSubscribeReport = bind("ascendcl", "aclrtUnSubscribeReport", c_int32, c_uint64, c_void_p)
def unsubscribe_report(thread_id: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclrtUnSubscribeReport"""
    return aclrtUnSubscribeReport(uint64(thread_id, "thread_id"), pointer(stream, "stream"))

aclrtActiveStream = bind("ascendcl", "aclrtActiveStream", c_int32, c_void_p, c_void_p)
def active_stream(active_stream: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """aclrtActiveStream"""
    return aclrtActiveStream(pointer(active_stream, "active_stream"), pointer(stream, "stream"))

aclrtSwitchStream = bind("ascendcl", "aclrtSwitchStream", c_int32, c_void_p, c_int32, c_void_p, c_int32, c_void_p, c_void_p, c_void_p)
def switch_stream(left_value: SupportsIndex | None, cond: SupportsIndex, right_value: SupportsIndex | None, data_type: SupportsIndex, true_stream: SupportsIndex | None, false_stream: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """aclrtSwitchStream"""
    return aclrtSwitchStream(pointer(left_value, "left_value"), int32(cond, "cond"), pointer(right_value, "right_value"), int32(data_type, "data_type"), pointer(true_stream, "true_stream"), pointer(false_stream, "false_stream"), pointer(stream, "stream"))

aclrtRandomNumAsync = bind("ascendcl", "aclrtRandomNumAsync", c_int32, c_void_p, c_void_p, c_void_p)
def random_num_async(task_info: Mapping[str, Any] | None, stream: SupportsIndex | None, reserve: SupportsIndex | None, /) -> int:
    """aclrtRandomNumAsync"""
    return aclrtRandomNumAsync(struct_pointer(aclrtRandomNumTaskInfo, task_info, "task_info"), pointer(stream, "stream"), pointer(reserve, "reserve"))

aclrtSetOpExecuteTimeOutV2 = bind("ascendcl", "aclrtSetOpExecuteTimeOutV2", c_int32, c_uint64, c_void_p)
def set_op_execute_time_out_v2(timeout: SupportsIndex, /) -> tuple[int, int]:
    """aclrtSetOpExecuteTimeOutV2"""
    actual_timeout_ = c_uint64()
    ret = aclrtSetOpExecuteTimeOutV2(uint64(timeout, "timeout"), byref(actual_timeout_))
    return actual_timeout_.value, ret

aclrtGetDeviceIdFromExceptionInfo = bind("ascendcl", "aclrtGetDeviceIdFromExceptionInfo", c_uint32, c_void_p)
def get_device_id_from_exception_info(info: SupportsIndex | None, /) -> int:
    """aclrtGetDeviceIdFromExceptionInfo"""
    return aclrtGetDeviceIdFromExceptionInfo(pointer(info, "info"))

aclrtGetErrorCodeFromExceptionInfo = bind("ascendcl", "aclrtGetErrorCodeFromExceptionInfo", c_uint32, c_void_p)
def get_error_code_from_exception_info(info: SupportsIndex | None, /) -> int:
    """aclrtGetErrorCodeFromExceptionInfo"""
    return aclrtGetErrorCodeFromExceptionInfo(pointer(info, "info"))

aclrtGetLastError = bind("ascendcl", "aclrtGetLastError", c_int32, c_int32)
def get_last_error(level: SupportsIndex, /) -> int:
    """aclrtGetLastError"""
    return aclrtGetLastError(int32(level, "level"))

aclrtGetStreamIdFromExceptionInfo = bind("ascendcl", "aclrtGetStreamIdFromExceptionInfo", c_uint32, c_void_p)
def get_stream_id_from_exception_info(info: SupportsIndex | None, /) -> int:
    """aclrtGetStreamIdFromExceptionInfo"""
    return aclrtGetStreamIdFromExceptionInfo(pointer(info, "info"))

aclrtGetTaskIdFromExceptionInfo = bind("ascendcl", "aclrtGetTaskIdFromExceptionInfo", c_uint32, c_void_p)
def get_task_id_from_exception_info(info: SupportsIndex | None, /) -> int:
    """aclrtGetTaskIdFromExceptionInfo"""
    return aclrtGetTaskIdFromExceptionInfo(pointer(info, "info"))

aclrtGetThreadIdFromExceptionInfo = bind("ascendcl", "aclrtGetThreadIdFromExceptionInfo", c_uint32, c_void_p)
def get_thread_id_from_exception_info(info: SupportsIndex | None, /) -> int:
    """aclrtGetThreadIdFromExceptionInfo"""
    return aclrtGetThreadIdFromExceptionInfo(pointer(info, "info"))

aclrtPeekAtLastError = bind("ascendcl", "aclrtPeekAtLastError", c_int32, c_int32)
def peek_at_last_error(level: SupportsIndex, /) -> int:
    """aclrtPeekAtLastError"""
    return aclrtPeekAtLastError(int32(level, "level"))

aclrtSetExceptionInfoCallback = bind("ascendcl", "aclrtSetExceptionInfoCallback", c_int32, c_void_p)

aclrtGetVersion = bind("ascendcl", "aclrtGetVersion", c_int32, c_void_p, c_void_p, c_void_p)
def get_version() -> tuple[int, int, int, int]:
    """aclrtGetVersion"""
    major_version_ = c_int32()
    minor_version_ = c_int32()
    patch_version_ = c_int32()
    ret = aclrtGetVersion(byref(major_version_), byref(minor_version_), byref(patch_version_))
    return major_version_.value, minor_version_.value, patch_version_.value, ret

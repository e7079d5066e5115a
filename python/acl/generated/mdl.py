# Written by api/generate.py from the tables in api/. Do not edit.
# fmt: off
# ruff: noqa
from __future__ import annotations

from ctypes import byref, c_char_p, c_float, c_int16, c_int32, c_int8, c_size_t, c_uint32, c_uint64, c_uint8, c_void_p
from acl._composites import room, struct_pointer, to_python
from acl._host_memory import check_range
from acl._library import bind
from acl._values import decoded, float32, index_or_all, int16, int32, int8, path_text, pointer, text, uint32, uint64, uint8
from acl.generated.structs import aclAippInfo, aclmdlBatch, aclmdlHW, aclmdlIODims, aclmdlIODimsRange, aclmdlRICondTaskParams

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, SupportsFloat, SupportsIndex
    from acl._values import Text

__all__ = ['ri_build_begin', 'ri_build_end', 'ri_capture_begin', 'ri_capture_end',
    'ri_capture_get_info', 'ri_capture_task_grp_begin', 'ri_capture_task_grp_end',
    'ri_capture_task_update_begin', 'ri_capture_task_update_end', 'ri_capture_thread_exchange_mode',
    'ri_debug_json_print', 'ri_debug_print', 'ri_destroy', 'ri_end_task', 'ri_execute_async',
    'ri_get_id', 'ri_unbind_stream', 'ri_capture_to_model_ri_begin', 'ri_cond_handle_create',
    'ri_cond_handle_get_cond_ptr', 'load_from_file', 'load_from_file_with_mem', 'load_from_mem',
    'load_from_mem_with_mem', 'query_size', 'query_size_from_mem', 'unload', 'create_desc',
    'destroy_desc', 'get_cur_output_dims', 'get_desc', 'get_desc_from_file', 'get_desc_from_mem',
    'get_input_data_type', 'get_input_dims', 'get_input_dims_range', 'get_input_dims_v2',
    'get_input_format', 'get_input_index_by_name', 'get_input_name_by_index',
    'get_input_size_by_index', 'get_num_inputs', 'get_num_outputs', 'get_output_data_type',
    'get_output_dims', 'get_output_format', 'get_output_index_by_name', 'get_output_name_by_index',
    'get_output_size_by_index', 'add_dataset_buffer', 'create_dataset', 'destroy_dataset',
    'get_dataset_buffer', 'get_dataset_num_buffers', 'get_dataset_tensor_desc',
    'set_dataset_tensor_desc', 'get_dynamic_batch', 'get_dynamic_hw', 'get_input_dynamic_dims',
    'get_input_dynamic_gear_count', 'set_dynamic_batch_size', 'set_dynamic_hw_size',
    'set_input_dynamic_dims', 'create_aipp', 'destroy_aipp', 'get_aipp_data_size', 'get_aipp_type',
    'get_first_aipp_info', 'set_aipp_ax_swap_switch', 'set_aipp_by_input_index',
    'set_aipp_crop_params', 'set_aipp_csc_params', 'set_aipp_dtc_pixel_mean',
    'set_aipp_dtc_pixel_min', 'set_aipp_input_format', 'set_aipp_padding_params',
    'set_aipp_pixel_var_reci', 'set_aipp_rbuv_swap_switch', 'set_aipp_scf_params',
    'set_aipp_src_image_size', 'set_input_aipp', 'execute', 'execute_async', 'finalize_dump',
    'init_dump', 'set_dump']

aclmdlRIBindStream = bind("ascendcl", "aclmdlRIBindStream", c_int32, c_void_p, c_void_p, c_uint32)

aclmdlRIBuildBegin = bind("ascendcl", "aclmdlRIBuildBegin", c_int32, c_void_p, c_uint32)
def ri_build_begin(flag: SupportsIndex, /) -> tuple[int, int]:
    """aclmdlRIBuildBegin"""
    model_ri_ = c_size_t()
    ret = aclmdlRIBuildBegin(byref(model_ri_), uint32(flag, "flag"))
    return model_ri_.value, ret

aclmdlRIBuildEnd = bind("ascendcl", "aclmdlRIBuildEnd", c_int32, c_void_p, c_void_p)
def ri_build_end(model_ri: SupportsIndex | None, reserve: SupportsIndex | None, /) -> int:
    """aclmdlRIBuildEnd"""
    return aclmdlRIBuildEnd(pointer(model_ri, "model_ri"), pointer(reserve, "reserve"))

aclmdlRICaptureBegin = bind("ascendcl", "aclmdlRICaptureBegin", c_int32, c_void_p, c_int32)
def ri_capture_begin(stream: SupportsIndex | None, mode: SupportsIndex, /) -> int:
    """aclmdlRICaptureBegin"""
    return aclmdlRICaptureBegin(pointer(stream, "stream"), int32(mode, "mode"))

aclmdlRICaptureEnd = bind("ascendcl", "aclmdlRICaptureEnd", c_int32, c_void_p, c_void_p)
def ri_capture_end(stream: SupportsIndex | None, /) -> tuple[int, int]:
    """aclmdlRICaptureEnd"""
    model_ri_ = c_size_t()
    ret = aclmdlRICaptureEnd(pointer(stream, "stream"), byref(model_ri_))
    return model_ri_.value, ret

aclmdlRICaptureGetInfo = bind("ascendcl", "aclmdlRICaptureGetInfo", c_int32, c_void_p, c_void_p, c_void_p)
def ri_capture_get_info(stream: SupportsIndex | None, /) -> tuple[int, int, int]:
    """aclmdlRICaptureGetInfo"""
    status_ = c_int32()
    model_ri_ = c_size_t()
    ret = aclmdlRICaptureGetInfo(pointer(stream, "stream"), byref(status_), byref(model_ri_))
    return status_.value, model_ri_.value, ret

aclmdlRICaptureTaskGrpBegin = bind("ascendcl", "aclmdlRICaptureTaskGrpBegin", c_int32, c_void_p)
def ri_capture_task_grp_begin(stream: SupportsIndex | None, /) -> int:
    """aclmdlRICaptureTaskGrpBegin"""
    return aclmdlRICaptureTaskGrpBegin(pointer(stream, "stream"))

aclmdlRICaptureTaskGrpEnd = bind("ascendcl", "aclmdlRICaptureTaskGrpEnd", c_int32, c_void_p, c_void_p)
def ri_capture_task_grp_end(stream: SupportsIndex | None, /) -> tuple[int, int]:
    """aclmdlRICaptureTaskGrpEnd"""
    handle_ = c_size_t()
    ret = aclmdlRICaptureTaskGrpEnd(pointer(stream, "stream"), byref(handle_))
    return handle_.value, ret

aclmdlRICaptureTaskUpdateBegin = bind("ascendcl", "aclmdlRICaptureTaskUpdateBegin", c_int32, c_void_p, c_void_p)
def ri_capture_task_update_begin(stream: SupportsIndex | None, handle: SupportsIndex | None, /) -> int:
    """aclmdlRICaptureTaskUpdateBegin"""
    return aclmdlRICaptureTaskUpdateBegin(pointer(stream, "stream"), pointer(handle, "handle"))

aclmdlRICaptureTaskUpdateEnd = bind("ascendcl", "aclmdlRICaptureTaskUpdateEnd", c_int32, c_void_p)
def ri_capture_task_update_end(stream: SupportsIndex | None, /) -> int:
    """aclmdlRICaptureTaskUpdateEnd"""
    return aclmdlRICaptureTaskUpdateEnd(pointer(stream, "stream"))

aclmdlRICaptureThreadExchangeMode = bind("ascendcl", "aclmdlRICaptureThreadExchangeMode", c_int32, c_void_p)
def ri_capture_thread_exchange_mode(mode: SupportsIndex, /) -> tuple[int, int]:
    """aclmdlRICaptureThreadExchangeMode"""
    mode_ = c_int32(int32(mode, "mode"))
    ret = aclmdlRICaptureThreadExchangeMode(byref(mode_))
    return mode_.value, ret

aclmdlRIDebugJsonPrint = bind("ascendcl", "aclmdlRIDebugJsonPrint", c_int32, c_void_p, c_void_p, c_uint32)
def ri_debug_json_print(model_ri: SupportsIndex | None, path: Text | None, flags: SupportsIndex, /) -> int:
    """aclmdlRIDebugJsonPrint"""
    return aclmdlRIDebugJsonPrint(pointer(model_ri, "model_ri"), path_text(path, "path"), uint32(flags, "flags"))

aclmdlRIDebugPrint = bind("ascendcl", "aclmdlRIDebugPrint", c_int32, c_void_p)
def ri_debug_print(model_ri: SupportsIndex | None, /) -> int:
    """aclmdlRIDebugPrint"""
    return aclmdlRIDebugPrint(pointer(model_ri, "model_ri"))

aclmdlRIDestroy = bind("ascendcl", "aclmdlRIDestroy", c_int32, c_void_p)
def ri_destroy(model_ri: SupportsIndex | None, /) -> int:
    """aclmdlRIDestroy"""
    return aclmdlRIDestroy(pointer(model_ri, "model_ri"))

aclmdlRIEndTask = bind("ascendcl", "aclmdlRIEndTask", c_int32, c_void_p, c_void_p)
def ri_end_task(model_ri: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """aclmdlRIEndTask"""
    return aclmdlRIEndTask(pointer(model_ri, "model_ri"), pointer(stream, "stream"))

aclmdlRIExecuteAsync = bind("ascendcl", "aclmdlRIExecuteAsync", c_int32, c_void_p, c_void_p)
def ri_execute_async(model_ri: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """aclmdlRIExecuteAsync"""
    return aclmdlRIExecuteAsync(pointer(model_ri, "model_ri"), pointer(stream, "stream"))

aclmdlRIGetId = bind("ascendcl", "aclmdlRIGetId", c_int32, c_void_p, c_void_p)
def ri_get_id(model_ri: SupportsIndex | None, /) -> tuple[int, int]:
    """aclmdlRIGetId"""
    model_ri_id_ = c_uint32()
    ret = aclmdlRIGetId(pointer(model_ri, "model_ri"), byref(model_ri_id_))
    return model_ri_id_.value, ret

aclmdlRIUnbindStream = bind("ascendcl", "aclmdlRIUnbindStream", c_int32, c_void_p, c_void_p)
def ri_unbind_stream(model_ri: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """aclmdlRIUnbindStream"""
    return aclmdlRIUnbindStream(pointer(model_ri, "model_ri"), pointer(stream, "stream"))

aclmdlRIAddCondTask = bind("ascendcl", "aclmdlRIAddCondTask", c_int32, aclmdlRICondTaskParams, c_void_p, c_uint32)

aclmdlRICaptureToModelRIBegin = bind("ascendcl", "aclmdlRICaptureToModelRIBegin", c_int32, c_void_p, c_void_p, c_int32)
def ri_capture_to_model_ri_begin(stream: SupportsIndex | None, model_ri: SupportsIndex | None, mode: SupportsIndex, /) -> int:
    """aclmdlRICaptureToModelRIBegin"""
    return aclmdlRICaptureToModelRIBegin(pointer(stream, "stream"), pointer(model_ri, "model_ri"), int32(mode, "mode"))

aclmdlRICondHandleCreate = bind("ascendcl", "aclmdlRICondHandleCreate", c_int32, c_void_p, c_uint32, c_int32, c_void_p)
def ri_cond_handle_create(model_ri: SupportsIndex | None, default_launch_value: SupportsIndex, flag: SupportsIndex, /) -> tuple[int, int]:
    """aclmdlRICondHandleCreate"""
    handle_ = c_size_t()
    ret = aclmdlRICondHandleCreate(pointer(model_ri, "model_ri"), uint32(default_launch_value, "default_launch_value"), int32(flag, "flag"), byref(handle_))
    return handle_.value, ret

aclmdlRICondHandleGetCondPtr = bind("ascendcl", "aclmdlRICondHandleGetCondPtr", c_int32, c_void_p, c_void_p)
def ri_cond_handle_get_cond_ptr(handle: SupportsIndex | None, /) -> tuple[int, int]:
    """aclmdlRICondHandleGetCondPtr"""
    ptr_ = c_size_t()
    ret = aclmdlRICondHandleGetCondPtr(pointer(handle, "handle"), byref(ptr_))
    return ptr_.value, ret

aclmdlLoadFromFile = bind("ascendcl", "aclmdlLoadFromFile", c_int32, c_void_p, c_void_p)
def load_from_file(model_path: Text | None, /) -> tuple[int, int]:
    """aclmdlLoadFromFile"""
    model_id_ = c_uint32()
    ret = aclmdlLoadFromFile(path_text(model_path, "model_path"), byref(model_id_))
    return model_id_.value, ret

aclmdlLoadFromFileWithMem = bind("ascendcl", "aclmdlLoadFromFileWithMem", c_int32, c_void_p, c_void_p, c_void_p, c_uint64, c_void_p, c_uint64)
def load_from_file_with_mem(model_path: Text | None, work_ptr: SupportsIndex | None, work_size: SupportsIndex, weight_ptr: SupportsIndex | None, weight_size: SupportsIndex, /) -> tuple[int, int]:
    """aclmdlLoadFromFileWithMem"""
    model_id_ = c_uint32()
    ret = aclmdlLoadFromFileWithMem(path_text(model_path, "model_path"), byref(model_id_), pointer(work_ptr, "work_ptr"), uint64(work_size, "work_size"), pointer(weight_ptr, "weight_ptr"), uint64(weight_size, "weight_size"))
    return model_id_.value, ret

aclmdlLoadFromMem = bind("ascendcl", "aclmdlLoadFromMem", c_int32, c_void_p, c_uint64, c_void_p)
def load_from_mem(model: SupportsIndex | None, model_size: SupportsIndex, /) -> tuple[int, int]:
    """aclmdlLoadFromMem"""
    model_ = pointer(model, "model")
    model_size_ = uint64(model_size, "model_size")
    model_id_ = c_uint32()
    ret = check_range(b"aclmdlLoadFromMem's model", model_, model_size_, False) or aclmdlLoadFromMem(model_, model_size_, byref(model_id_))
    return model_id_.value, ret

aclmdlLoadFromMemWithMem = bind("ascendcl", "aclmdlLoadFromMemWithMem", c_int32, c_void_p, c_uint64, c_void_p, c_void_p, c_uint64, c_void_p, c_uint64)
def load_from_mem_with_mem(model: SupportsIndex | None, model_size: SupportsIndex, work_ptr: SupportsIndex | None, work_size: SupportsIndex, weight_ptr: SupportsIndex | None, weight_size: SupportsIndex, /) -> tuple[int, int]:
    """aclmdlLoadFromMemWithMem"""
    model_ = pointer(model, "model")
    model_size_ = uint64(model_size, "model_size")
    model_id_ = c_uint32()
    ret = check_range(b"aclmdlLoadFromMemWithMem's model", model_, model_size_, False) or aclmdlLoadFromMemWithMem(model_, model_size_, byref(model_id_), pointer(work_ptr, "work_ptr"), uint64(work_size, "work_size"), pointer(weight_ptr, "weight_ptr"), uint64(weight_size, "weight_size"))
    return model_id_.value, ret

aclmdlQuerySize = bind("ascendcl", "aclmdlQuerySize", c_int32, c_void_p, c_void_p, c_void_p)
def query_size(file_name: Text | None, /) -> tuple[int, int, int]:
    """aclmdlQuerySize"""
    work_size_ = c_uint64()
    weight_size_ = c_uint64()
    ret = aclmdlQuerySize(path_text(file_name, "file_name"), byref(work_size_), byref(weight_size_))
    return work_size_.value, weight_size_.value, ret

aclmdlQuerySizeFromMem = bind("ascendcl", "aclmdlQuerySizeFromMem", c_int32, c_void_p, c_uint64, c_void_p, c_void_p)
def query_size_from_mem(model: SupportsIndex | None, model_size: SupportsIndex, /) -> tuple[int, int, int]:
    """aclmdlQuerySizeFromMem"""
    model_ = pointer(model, "model")
    model_size_ = uint64(model_size, "model_size")
    work_size_ = c_uint64()
    weight_size_ = c_uint64()
    ret = check_range(b"aclmdlQuerySizeFromMem's model", model_, model_size_, False) or aclmdlQuerySizeFromMem(model_, model_size_, byref(work_size_), byref(weight_size_))
    return work_size_.value, weight_size_.value, ret

aclmdlUnload = bind("ascendcl", "aclmdlUnload", c_int32, c_uint32)
def unload(model_id: SupportsIndex, /) -> int:
    """aclmdlUnload"""
    return aclmdlUnload(uint32(model_id, "model_id"))

aclmdlCreateDesc = bind("ascendcl", "aclmdlCreateDesc", c_size_t)
def create_desc() -> int:
    """aclmdlCreateDesc"""
    return aclmdlCreateDesc()

aclmdlDestroyDesc = bind("ascendcl", "aclmdlDestroyDesc", c_int32, c_void_p)
def destroy_desc(model_desc: SupportsIndex | None, /) -> int:
    """aclmdlDestroyDesc"""
    return aclmdlDestroyDesc(pointer(model_desc, "model_desc"))

aclmdlGetCurOutputDims = bind("ascendcl", "aclmdlGetCurOutputDims", c_int32, c_void_p, c_uint64, c_void_p)
def get_cur_output_dims(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> tuple[dict[str, Any], int]:
    """aclmdlGetCurOutputDims"""
    dims_ = aclmdlIODims()
    ret = aclmdlGetCurOutputDims(pointer(model_desc, "model_desc"), uint64(index, "index"), byref(dims_))
    return to_python(dims_), ret

aclmdlGetDesc = bind("ascendcl", "aclmdlGetDesc", c_int32, c_void_p, c_uint32)
def get_desc(model_desc: SupportsIndex | None, model_id: SupportsIndex, /) -> int:
    """aclmdlGetDesc"""
    return aclmdlGetDesc(pointer(model_desc, "model_desc"), uint32(model_id, "model_id"))

aclmdlGetDescFromFile = bind("ascendcl", "aclmdlGetDescFromFile", c_int32, c_void_p, c_void_p)
def get_desc_from_file(model_desc: SupportsIndex | None, model_path: Text | None, /) -> int:
    """aclmdlGetDescFromFile"""
    return aclmdlGetDescFromFile(pointer(model_desc, "model_desc"), path_text(model_path, "model_path"))

aclmdlGetDescFromMem = bind("ascendcl", "aclmdlGetDescFromMem", c_int32, c_void_p, c_void_p, c_uint64)
def get_desc_from_mem(model_desc: SupportsIndex | None, model: SupportsIndex | None, model_size: SupportsIndex, /) -> int:
    """aclmdlGetDescFromMem"""
    model_ = pointer(model, "model")
    model_size_ = uint64(model_size, "model_size")
    return check_range(b"aclmdlGetDescFromMem's model", model_, model_size_, False) or aclmdlGetDescFromMem(pointer(model_desc, "model_desc"), model_, model_size_)

aclmdlGetInputDataType = bind("ascendcl", "aclmdlGetInputDataType", c_int32, c_void_p, c_uint64)
def get_input_data_type(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> int:
    """aclmdlGetInputDataType"""
    return aclmdlGetInputDataType(pointer(model_desc, "model_desc"), uint64(index, "index"))

aclmdlGetInputDims = bind("ascendcl", "aclmdlGetInputDims", c_int32, c_void_p, c_uint64, c_void_p)
def get_input_dims(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> tuple[dict[str, Any], int]:
    """aclmdlGetInputDims"""
    dims_ = aclmdlIODims()
    ret = aclmdlGetInputDims(pointer(model_desc, "model_desc"), uint64(index, "index"), byref(dims_))
    return to_python(dims_), ret

aclmdlGetInputDimsRange = bind("ascendcl", "aclmdlGetInputDimsRange", c_int32, c_void_p, c_uint64, c_void_p)
def get_input_dims_range(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> tuple[dict[str, Any], int]:
    """aclmdlGetInputDimsRange"""
    dims_range_ = aclmdlIODimsRange()
    ret = aclmdlGetInputDimsRange(pointer(model_desc, "model_desc"), uint64(index, "index"), byref(dims_range_))
    return to_python(dims_range_), ret

aclmdlGetInputDimsV2 = bind("ascendcl", "aclmdlGetInputDimsV2", c_int32, c_void_p, c_uint64, c_void_p)
def get_input_dims_v2(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> tuple[dict[str, Any], int]:
    """aclmdlGetInputDimsV2"""
    dims_ = aclmdlIODims()
    ret = aclmdlGetInputDimsV2(pointer(model_desc, "model_desc"), uint64(index, "index"), byref(dims_))
    return to_python(dims_), ret

aclmdlGetInputFormat = bind("ascendcl", "aclmdlGetInputFormat", c_int32, c_void_p, c_uint64)
def get_input_format(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> int:
    """aclmdlGetInputFormat"""
    return aclmdlGetInputFormat(pointer(model_desc, "model_desc"), uint64(index, "index"))

aclmdlGetInputIndexByName = bind("ascendcl", "aclmdlGetInputIndexByName", c_int32, c_void_p, c_void_p, c_void_p)
def get_input_index_by_name(model_desc: SupportsIndex | None, name: Text | None, /) -> tuple[int, int]:
    """aclmdlGetInputIndexByName"""
    index_ = c_uint64()
    ret = aclmdlGetInputIndexByName(pointer(model_desc, "model_desc"), text(name, "name"), byref(index_))
    return index_.value, ret

aclmdlGetInputNameByIndex = bind("ascendcl", "aclmdlGetInputNameByIndex", c_char_p, c_void_p, c_uint64)
def get_input_name_by_index(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> str:
    """aclmdlGetInputNameByIndex"""
    return decoded(aclmdlGetInputNameByIndex(pointer(model_desc, "model_desc"), uint64(index, "index")))

aclmdlGetInputSizeByIndex = bind("ascendcl", "aclmdlGetInputSizeByIndex", c_uint64, c_void_p, c_uint64)
def get_input_size_by_index(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> int:
    """aclmdlGetInputSizeByIndex"""
    return aclmdlGetInputSizeByIndex(pointer(model_desc, "model_desc"), uint64(index, "index"))

aclmdlGetNumInputs = bind("ascendcl", "aclmdlGetNumInputs", c_uint64, c_void_p)
def get_num_inputs(model_desc: SupportsIndex | None, /) -> int:
    """aclmdlGetNumInputs"""
    return aclmdlGetNumInputs(pointer(model_desc, "model_desc"))

aclmdlGetNumOutputs = bind("ascendcl", "aclmdlGetNumOutputs", c_uint64, c_void_p)
def get_num_outputs(model_desc: SupportsIndex | None, /) -> int:
    """aclmdlGetNumOutputs"""
    return aclmdlGetNumOutputs(pointer(model_desc, "model_desc"))

aclmdlGetOutputDataType = bind("ascendcl", "aclmdlGetOutputDataType", c_int32, c_void_p, c_uint64)
def get_output_data_type(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> int:
    """aclmdlGetOutputDataType"""
    return aclmdlGetOutputDataType(pointer(model_desc, "model_desc"), uint64(index, "index"))

aclmdlGetOutputDims = bind("ascendcl", "aclmdlGetOutputDims", c_int32, c_void_p, c_uint64, c_void_p)
def get_output_dims(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> tuple[dict[str, Any], int]:
    """aclmdlGetOutputDims"""
    dims_ = aclmdlIODims()
    ret = aclmdlGetOutputDims(pointer(model_desc, "model_desc"), uint64(index, "index"), byref(dims_))
    return to_python(dims_), ret

aclmdlGetOutputFormat = bind("ascendcl", "aclmdlGetOutputFormat", c_int32, c_void_p, c_uint64)
def get_output_format(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> int:
    """aclmdlGetOutputFormat"""
    return aclmdlGetOutputFormat(pointer(model_desc, "model_desc"), uint64(index, "index"))

aclmdlGetOutputIndexByName = bind("ascendcl", "aclmdlGetOutputIndexByName", c_int32, c_void_p, c_void_p, c_void_p)
def get_output_index_by_name(model_desc: SupportsIndex | None, name: Text | None, /) -> tuple[int, int]:
    """aclmdlGetOutputIndexByName"""
    index_ = c_uint64()
    ret = aclmdlGetOutputIndexByName(pointer(model_desc, "model_desc"), text(name, "name"), byref(index_))
    return index_.value, ret

aclmdlGetOutputNameByIndex = bind("ascendcl", "aclmdlGetOutputNameByIndex", c_char_p, c_void_p, c_uint64)
def get_output_name_by_index(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> str:
    """aclmdlGetOutputNameByIndex"""
    return decoded(aclmdlGetOutputNameByIndex(pointer(model_desc, "model_desc"), uint64(index, "index")))

aclmdlGetOutputSizeByIndex = bind("ascendcl", "aclmdlGetOutputSizeByIndex", c_uint64, c_void_p, c_uint64)
def get_output_size_by_index(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> int:
    """aclmdlGetOutputSizeByIndex"""
    return aclmdlGetOutputSizeByIndex(pointer(model_desc, "model_desc"), uint64(index, "index"))

aclmdlAddDatasetBuffer = bind("ascendcl", "aclmdlAddDatasetBuffer", c_int32, c_void_p, c_void_p)
def add_dataset_buffer(dataset: SupportsIndex | None, data_buffer: SupportsIndex | None, /) -> tuple[int, int]:
    """aclmdlAddDatasetBuffer"""
    dataset_ = pointer(dataset, "dataset")
    ret = aclmdlAddDatasetBuffer(dataset_, pointer(data_buffer, "data_buffer"))
    return dataset_, ret

aclmdlCreateDataset = bind("ascendcl", "aclmdlCreateDataset", c_size_t)
def create_dataset() -> int:
    """aclmdlCreateDataset"""
    return aclmdlCreateDataset()

aclmdlDestroyDataset = bind("ascendcl", "aclmdlDestroyDataset", c_int32, c_void_p)
def destroy_dataset(dataset: SupportsIndex | None, /) -> int:
    """aclmdlDestroyDataset"""
    return aclmdlDestroyDataset(pointer(dataset, "dataset"))

aclmdlGetDatasetBuffer = bind("ascendcl", "aclmdlGetDatasetBuffer", c_size_t, c_void_p, c_uint64)
def get_dataset_buffer(dataset: SupportsIndex | None, index: SupportsIndex, /) -> int:
    """aclmdlGetDatasetBuffer"""
    return aclmdlGetDatasetBuffer(pointer(dataset, "dataset"), uint64(index, "index"))

aclmdlGetDatasetNumBuffers = bind("ascendcl", "aclmdlGetDatasetNumBuffers", c_uint64, c_void_p)
def get_dataset_num_buffers(dataset: SupportsIndex | None, /) -> int:
    """aclmdlGetDatasetNumBuffers"""
    return aclmdlGetDatasetNumBuffers(pointer(dataset, "dataset"))

aclmdlGetDatasetTensorDesc = bind("ascendcl", "aclmdlGetDatasetTensorDesc", c_size_t, c_void_p, c_uint64)
def get_dataset_tensor_desc(dataset: SupportsIndex | None, index: SupportsIndex, /) -> int:
    """aclmdlGetDatasetTensorDesc"""
    return aclmdlGetDatasetTensorDesc(pointer(dataset, "dataset"), uint64(index, "index"))

aclmdlSetDatasetTensorDesc = bind("ascendcl", "aclmdlSetDatasetTensorDesc", c_int32, c_void_p, c_void_p, c_uint64)
def set_dataset_tensor_desc(dataset: SupportsIndex | None, tensor_desc: SupportsIndex | None, index: SupportsIndex, /) -> int:
    """aclmdlSetDatasetTensorDesc"""
    return aclmdlSetDatasetTensorDesc(pointer(dataset, "dataset"), pointer(tensor_desc, "tensor_desc"), uint64(index, "index"))

aclmdlGetDynamicBatch = bind("ascendcl", "aclmdlGetDynamicBatch", c_int32, c_void_p, c_void_p)
def get_dynamic_batch(model_desc: SupportsIndex | None, /) -> tuple[dict[str, Any], int]:
    """aclmdlGetDynamicBatch"""
    batch_ = aclmdlBatch()
    ret = aclmdlGetDynamicBatch(pointer(model_desc, "model_desc"), byref(batch_))
    return to_python(batch_), ret

aclmdlGetDynamicHW = bind("ascendcl", "aclmdlGetDynamicHW", c_int32, c_void_p, c_uint64, c_void_p)
def get_dynamic_hw(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> tuple[dict[str, Any], int]:
    """aclmdlGetDynamicHW"""
    hw_ = aclmdlHW()
    ret = aclmdlGetDynamicHW(pointer(model_desc, "model_desc"), index_or_all(index, "index"), byref(hw_))
    return to_python(hw_), ret

aclmdlGetInputDynamicDims = bind("ascendcl", "aclmdlGetInputDynamicDims", c_int32, c_void_p, c_uint64, c_void_p, c_uint64)
def get_input_dynamic_dims(model_desc: SupportsIndex | None, index: SupportsIndex, gear_count: SupportsIndex, /) -> tuple[list[dict[str, Any]], int]:
    """aclmdlGetInputDynamicDims"""
    gear_count_ = uint64(gear_count, "gear_count")
    dims = room(aclmdlIODims, gear_count_, "dims")
    ret = aclmdlGetInputDynamicDims(pointer(model_desc, "model_desc"), index_or_all(index, "index"), dims, gear_count_)
    return [] if ret else to_python(dims), ret

aclmdlGetInputDynamicGearCount = bind("ascendcl", "aclmdlGetInputDynamicGearCount", c_int32, c_void_p, c_uint64, c_void_p)
def get_input_dynamic_gear_count(model_desc: SupportsIndex | None, index: SupportsIndex, /) -> tuple[int, int]:
    """aclmdlGetInputDynamicGearCount"""
    gear_count_ = c_uint64()
    ret = aclmdlGetInputDynamicGearCount(pointer(model_desc, "model_desc"), index_or_all(index, "index"), byref(gear_count_))
    return gear_count_.value, ret

aclmdlSetDynamicBatchSize = bind("ascendcl", "aclmdlSetDynamicBatchSize", c_int32, c_uint32, c_void_p, c_uint64, c_uint64)
def set_dynamic_batch_size(model_id: SupportsIndex, dataset: SupportsIndex | None, index: SupportsIndex, batch_size: SupportsIndex, /) -> int:
    """aclmdlSetDynamicBatchSize"""
    return aclmdlSetDynamicBatchSize(uint32(model_id, "model_id"), pointer(dataset, "dataset"), uint64(index, "index"), uint64(batch_size, "batch_size"))

aclmdlSetDynamicHWSize = bind("ascendcl", "aclmdlSetDynamicHWSize", c_int32, c_uint32, c_void_p, c_uint64, c_uint64, c_uint64)
def set_dynamic_hw_size(model_id: SupportsIndex, dataset: SupportsIndex | None, index: SupportsIndex, height: SupportsIndex, width: SupportsIndex, /) -> int:
    """aclmdlSetDynamicHWSize"""
    return aclmdlSetDynamicHWSize(uint32(model_id, "model_id"), pointer(dataset, "dataset"), uint64(index, "index"), uint64(height, "height"), uint64(width, "width"))

aclmdlSetInputDynamicDims = bind("ascendcl", "aclmdlSetInputDynamicDims", c_int32, c_uint32, c_void_p, c_uint64, c_void_p)
def set_input_dynamic_dims(model_id: SupportsIndex, dataset: SupportsIndex | None, index: SupportsIndex, dims: Mapping[str, Any] | None, /) -> int:
    """aclmdlSetInputDynamicDims"""
    return aclmdlSetInputDynamicDims(uint32(model_id, "model_id"), pointer(dataset, "dataset"), uint64(index, "index"), struct_pointer(aclmdlIODims, dims, "dims"))

aclmdlCreateAIPP = bind("ascendcl", "aclmdlCreateAIPP", c_size_t, c_uint64)
def create_aipp(batch_size: SupportsIndex, /) -> int:
    """aclmdlCreateAIPP"""
    return aclmdlCreateAIPP(uint64(batch_size, "batch_size"))

aclmdlDestroyAIPP = bind("ascendcl", "aclmdlDestroyAIPP", c_int32, c_void_p)
def destroy_aipp(aipp_parms_set: SupportsIndex | None, /) -> int:
    """aclmdlDestroyAIPP"""
    return aclmdlDestroyAIPP(pointer(aipp_parms_set, "aipp_parms_set"))

aclmdlGetAippDataSize = bind("ascendcl", "aclmdlGetAippDataSize", c_int32, c_uint64, c_void_p)
def get_aipp_data_size(batch_size: SupportsIndex, /) -> tuple[int, int]:
    """aclmdlGetAippDataSize"""
    size_ = c_uint64()
    ret = aclmdlGetAippDataSize(uint64(batch_size, "batch_size"), byref(size_))
    return size_.value, ret

aclmdlGetAippType = bind("ascendcl", "aclmdlGetAippType", c_int32, c_uint32, c_uint64, c_void_p, c_void_p)
def get_aipp_type(model_id: SupportsIndex, index: SupportsIndex, /) -> tuple[int, int, int]:
    """aclmdlGetAippType"""
    type_ = c_int32()
    dynamic_attached_data_index_ = c_uint64()
    ret = aclmdlGetAippType(uint32(model_id, "model_id"), uint64(index, "index"), byref(type_), byref(dynamic_attached_data_index_))
    return type_.value, dynamic_attached_data_index_.value, ret

aclmdlGetFirstAippInfo = bind("ascendcl", "aclmdlGetFirstAippInfo", c_int32, c_uint32, c_uint64, c_void_p)
def get_first_aipp_info(model_id: SupportsIndex, index: SupportsIndex, /) -> tuple[dict[str, Any], int]:
    """aclmdlGetFirstAippInfo"""
    aipp_info_ = aclAippInfo()
    ret = aclmdlGetFirstAippInfo(uint32(model_id, "model_id"), uint64(index, "index"), byref(aipp_info_))
    return to_python(aipp_info_), ret

aclmdlSetAIPPAxSwapSwitch = bind("ascendcl", "aclmdlSetAIPPAxSwapSwitch", c_int32, c_void_p, c_int8)
def set_aipp_ax_swap_switch(aipp_parms_set: SupportsIndex | None, ax_swap_switch: SupportsIndex, /) -> int:
    """aclmdlSetAIPPAxSwapSwitch"""
    return aclmdlSetAIPPAxSwapSwitch(pointer(aipp_parms_set, "aipp_parms_set"), int8(ax_swap_switch, "ax_swap_switch"))

aclmdlSetAIPPByInputIndex = bind("ascendcl", "aclmdlSetAIPPByInputIndex", c_int32, c_uint32, c_void_p, c_uint64, c_void_p)
def set_aipp_by_input_index(model_id: SupportsIndex, dataset: SupportsIndex | None, index: SupportsIndex, aipp_parms_set: SupportsIndex | None, /) -> int:
    """aclmdlSetAIPPByInputIndex"""
    return aclmdlSetAIPPByInputIndex(uint32(model_id, "model_id"), pointer(dataset, "dataset"), uint64(index, "index"), pointer(aipp_parms_set, "aipp_parms_set"))

aclmdlSetAIPPCropParams = bind("ascendcl", "aclmdlSetAIPPCropParams", c_int32, c_void_p, c_int8, c_int32, c_int32, c_int32, c_int32, c_uint64)
def set_aipp_crop_params(aipp_parms_set: SupportsIndex | None, crop_switch: SupportsIndex, crop_start_pos_w: SupportsIndex, crop_start_pos_h: SupportsIndex, crop_size_w: SupportsIndex, crop_size_h: SupportsIndex, batch_index: SupportsIndex, /) -> int:
    """aclmdlSetAIPPCropParams"""
    return aclmdlSetAIPPCropParams(pointer(aipp_parms_set, "aipp_parms_set"), int8(crop_switch, "crop_switch"), int32(crop_start_pos_w, "crop_start_pos_w"), int32(crop_start_pos_h, "crop_start_pos_h"), int32(crop_size_w, "crop_size_w"), int32(crop_size_h, "crop_size_h"), uint64(batch_index, "batch_index"))

aclmdlSetAIPPCscParams = bind("ascendcl", "aclmdlSetAIPPCscParams", c_int32, c_void_p, c_int8, c_int16, c_int16, c_int16, c_int16, c_int16, c_int16, c_int16, c_int16, c_int16, c_uint8, c_uint8, c_uint8, c_uint8, c_uint8, c_uint8)
def set_aipp_csc_params(aipp_parms_set: SupportsIndex | None, csc_switch: SupportsIndex, csc_matrix_r0_c0: SupportsIndex, csc_matrix_r0_c1: SupportsIndex, csc_matrix_r0_c2: SupportsIndex, csc_matrix_r1_c0: SupportsIndex, csc_matrix_r1_c1: SupportsIndex, csc_matrix_r1_c2: SupportsIndex, csc_matrix_r2_c0: SupportsIndex, csc_matrix_r2_c1: SupportsIndex, csc_matrix_r2_c2: SupportsIndex, csc_output_bias_r0: SupportsIndex, csc_output_bias_r1: SupportsIndex, csc_output_bias_r2: SupportsIndex, csc_input_bias_r0: SupportsIndex, csc_input_bias_r1: SupportsIndex, csc_input_bias_r2: SupportsIndex, /) -> int:
    """aclmdlSetAIPPCscParams"""
    return aclmdlSetAIPPCscParams(pointer(aipp_parms_set, "aipp_parms_set"), int8(csc_switch, "csc_switch"), int16(csc_matrix_r0_c0, "csc_matrix_r0_c0"), int16(csc_matrix_r0_c1, "csc_matrix_r0_c1"), int16(csc_matrix_r0_c2, "csc_matrix_r0_c2"), int16(csc_matrix_r1_c0, "csc_matrix_r1_c0"), int16(csc_matrix_r1_c1, "csc_matrix_r1_c1"), int16(csc_matrix_r1_c2, "csc_matrix_r1_c2"), int16(csc_matrix_r2_c0, "csc_matrix_r2_c0"), int16(csc_matrix_r2_c1, "csc_matrix_r2_c1"), int16(csc_matrix_r2_c2, "csc_matrix_r2_c2"), uint8(csc_output_bias_r0, "csc_output_bias_r0"), uint8(csc_output_bias_r1, "csc_output_bias_r1"), uint8(csc_output_bias_r2, "csc_output_bias_r2"), uint8(csc_input_bias_r0, "csc_input_bias_r0"), uint8(csc_input_bias_r1, "csc_input_bias_r1"), uint8(csc_input_bias_r2, "csc_input_bias_r2"))

aclmdlSetAIPPDtcPixelMean = bind("ascendcl", "aclmdlSetAIPPDtcPixelMean", c_int32, c_void_p, c_int16, c_int16, c_int16, c_int16, c_uint64)
def set_aipp_dtc_pixel_mean(aipp_parms_set: SupportsIndex | None, dtc_pixel_mean_chn0: SupportsIndex, dtc_pixel_mean_chn1: SupportsIndex, dtc_pixel_mean_chn2: SupportsIndex, dtc_pixel_mean_chn3: SupportsIndex, batch_index: SupportsIndex, /) -> int:
    """aclmdlSetAIPPDtcPixelMean"""
    return aclmdlSetAIPPDtcPixelMean(pointer(aipp_parms_set, "aipp_parms_set"), int16(dtc_pixel_mean_chn0, "dtc_pixel_mean_chn0"), int16(dtc_pixel_mean_chn1, "dtc_pixel_mean_chn1"), int16(dtc_pixel_mean_chn2, "dtc_pixel_mean_chn2"), int16(dtc_pixel_mean_chn3, "dtc_pixel_mean_chn3"), uint64(batch_index, "batch_index"))

aclmdlSetAIPPDtcPixelMin = bind("ascendcl", "aclmdlSetAIPPDtcPixelMin", c_int32, c_void_p, c_float, c_float, c_float, c_float, c_uint64)
def set_aipp_dtc_pixel_min(aipp_parms_set: SupportsIndex | None, dtc_pixel_min_chn0: SupportsFloat, dtc_pixel_min_chn1: SupportsFloat, dtc_pixel_min_chn2: SupportsFloat, dtc_pixel_min_chn3: SupportsFloat, batch_index: SupportsIndex, /) -> int:
    """aclmdlSetAIPPDtcPixelMin"""
    return aclmdlSetAIPPDtcPixelMin(pointer(aipp_parms_set, "aipp_parms_set"), float32(dtc_pixel_min_chn0, "dtc_pixel_min_chn0"), float32(dtc_pixel_min_chn1, "dtc_pixel_min_chn1"), float32(dtc_pixel_min_chn2, "dtc_pixel_min_chn2"), float32(dtc_pixel_min_chn3, "dtc_pixel_min_chn3"), uint64(batch_index, "batch_index"))

aclmdlSetAIPPInputFormat = bind("ascendcl", "aclmdlSetAIPPInputFormat", c_int32, c_void_p, c_int32)
def set_aipp_input_format(aipp_parms_set: SupportsIndex | None, input_format: SupportsIndex, /) -> int:
    """aclmdlSetAIPPInputFormat"""
    return aclmdlSetAIPPInputFormat(pointer(aipp_parms_set, "aipp_parms_set"), int32(input_format, "input_format"))

aclmdlSetAIPPPaddingParams = bind("ascendcl", "aclmdlSetAIPPPaddingParams", c_int32, c_void_p, c_int8, c_int32, c_int32, c_int32, c_int32, c_uint64)
def set_aipp_padding_params(aipp_parms_set: SupportsIndex | None, padding_switch: SupportsIndex, padding_size_top: SupportsIndex, padding_size_bottom: SupportsIndex, padding_size_left: SupportsIndex, padding_size_right: SupportsIndex, batch_index: SupportsIndex, /) -> int:
    """aclmdlSetAIPPPaddingParams"""
    return aclmdlSetAIPPPaddingParams(pointer(aipp_parms_set, "aipp_parms_set"), int8(padding_switch, "padding_switch"), int32(padding_size_top, "padding_size_top"), int32(padding_size_bottom, "padding_size_bottom"), int32(padding_size_left, "padding_size_left"), int32(padding_size_right, "padding_size_right"), uint64(batch_index, "batch_index"))

aclmdlSetAIPPPixelVarReci = bind("ascendcl", "aclmdlSetAIPPPixelVarReci", c_int32, c_void_p, c_float, c_float, c_float, c_float, c_uint64)
def set_aipp_pixel_var_reci(aipp_parms_set: SupportsIndex | None, dtc_pixel_var_reci_chn0: SupportsFloat, dtc_pixel_var_reci_chn1: SupportsFloat, dtc_pixel_var_reci_chn2: SupportsFloat, dtc_pixel_var_reci_chn3: SupportsFloat, batch_index: SupportsIndex, /) -> int:
    """aclmdlSetAIPPPixelVarReci"""
    return aclmdlSetAIPPPixelVarReci(pointer(aipp_parms_set, "aipp_parms_set"), float32(dtc_pixel_var_reci_chn0, "dtc_pixel_var_reci_chn0"), float32(dtc_pixel_var_reci_chn1, "dtc_pixel_var_reci_chn1"), float32(dtc_pixel_var_reci_chn2, "dtc_pixel_var_reci_chn2"), float32(dtc_pixel_var_reci_chn3, "dtc_pixel_var_reci_chn3"), uint64(batch_index, "batch_index"))

aclmdlSetAIPPRbuvSwapSwitch = bind("ascendcl", "aclmdlSetAIPPRbuvSwapSwitch", c_int32, c_void_p, c_int8)
def set_aipp_rbuv_swap_switch(aipp_parms_set: SupportsIndex | None, rbuv_swap_switch: SupportsIndex, /) -> int:
    """aclmdlSetAIPPRbuvSwapSwitch"""
    return aclmdlSetAIPPRbuvSwapSwitch(pointer(aipp_parms_set, "aipp_parms_set"), int8(rbuv_swap_switch, "rbuv_swap_switch"))

aclmdlSetAIPPScfParams = bind("ascendcl", "aclmdlSetAIPPScfParams", c_int32, c_void_p, c_int8, c_int32, c_int32, c_int32, c_int32, c_uint64)
def set_aipp_scf_params(aipp_parms_set: SupportsIndex | None, scf_switch: SupportsIndex, scf_input_size_w: SupportsIndex, scf_input_size_h: SupportsIndex, scf_output_size_w: SupportsIndex, scf_output_size_h: SupportsIndex, batch_index: SupportsIndex, /) -> int:
    """aclmdlSetAIPPScfParams"""
    return aclmdlSetAIPPScfParams(pointer(aipp_parms_set, "aipp_parms_set"), int8(scf_switch, "scf_switch"), int32(scf_input_size_w, "scf_input_size_w"), int32(scf_input_size_h, "scf_input_size_h"), int32(scf_output_size_w, "scf_output_size_w"), int32(scf_output_size_h, "scf_output_size_h"), uint64(batch_index, "batch_index"))

aclmdlSetAIPPSrcImageSize = bind("ascendcl", "aclmdlSetAIPPSrcImageSize", c_int32, c_void_p, c_int32, c_int32)
def set_aipp_src_image_size(aipp_parms_set: SupportsIndex | None, src_image_size_w: SupportsIndex, src_image_size_h: SupportsIndex, /) -> int:
    """aclmdlSetAIPPSrcImageSize"""
    return aclmdlSetAIPPSrcImageSize(pointer(aipp_parms_set, "aipp_parms_set"), int32(src_image_size_w, "src_image_size_w"), int32(src_image_size_h, "src_image_size_h"))

aclmdlSetInputAIPP = bind("ascendcl", "aclmdlSetInputAIPP", c_int32, c_uint32, c_void_p, c_uint64, c_void_p)
def set_input_aipp(model_id: SupportsIndex, dataset: SupportsIndex | None, index: SupportsIndex, aipp_parms_set: SupportsIndex | None, /) -> int:
    """aclmdlSetInputAIPP"""
    return aclmdlSetInputAIPP(uint32(model_id, "model_id"), pointer(dataset, "dataset"), uint64(index, "index"), pointer(aipp_parms_set, "aipp_parms_set"))

aclmdlExecute = bind("ascendcl", "aclmdlExecute", c_int32, c_uint32, c_void_p, c_void_p)
def execute(model_id: SupportsIndex, input: SupportsIndex | None, output: SupportsIndex | None, /) -> int:
    """aclmdlExecute"""
    return aclmdlExecute(uint32(model_id, "model_id"), pointer(input, "input"), pointer(output, "output"))

aclmdlExecuteAsync = bind("ascendcl", "aclmdlExecuteAsync", c_int32, c_uint32, c_void_p, c_void_p, c_void_p)
def execute_async(model_id: SupportsIndex, input: SupportsIndex | None, output: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """aclmdlExecuteAsync"""
    return aclmdlExecuteAsync(uint32(model_id, "model_id"), pointer(input, "input"), pointer(output, "output"), pointer(stream, "stream"))

aclmdlFinalizeDump = bind("ascendcl", "aclmdlFinalizeDump", c_int32)
def finalize_dump() -> int:
    """aclmdlFinalizeDump"""
    return aclmdlFinalizeDump()

aclmdlInitDump = bind("ascendcl", "aclmdlInitDump", c_int32)
def init_dump() -> int:
    """aclmdlInitDump"""
    return aclmdlInitDump()

aclmdlSetDump = bind("ascendcl", "aclmdlSetDump", c_int32, c_void_p)
def set_dump(dump_cfg_path: Text | None, /) -> int:
    """aclmdlSetDump"""
    return aclmdlSetDump(path_text(dump_cfg_path, "dump_cfg_path"))

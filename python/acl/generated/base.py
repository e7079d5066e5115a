# Written by api/generate.py from the tables in api/. Do not edit.
# fmt: off
# ruff: noqa
from __future__ import annotations

from ctypes import byref, c_char_p, c_float, c_int32, c_int64, c_size_t, c_uint16, c_uint32, c_uint64, c_void_p
from acl._composites import array, room, to_python
from acl._host_memory import check_range
from acl._library import bind
from acl._values import decoded, float32, int32, path_text, pointer, text, uint16, uint32, uint64
from acl.generated.structs import aclCANNPackageVersion

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, SupportsFloat, SupportsIndex
    from acl._composites import Items
    from acl._values import Text

__all__ = ['finalize_reference', 'init', 'get_device_capability', 'get_soc_name',
    'create_data_buffer', 'destroy_data_buffer', 'get_data_buffer_addr', 'get_data_buffer_size',
    'get_data_buffer_size_v2', 'update_data_buffer', 'create_tensor_desc', 'data_type_size',
    'destroy_tensor_desc', 'get_tensor_desc_dim', 'get_tensor_desc_dim_range',
    'get_tensor_desc_dim_v2', 'get_tensor_desc_element_count', 'get_tensor_desc_format',
    'get_tensor_desc_name', 'get_tensor_desc_num_dims', 'get_tensor_desc_size',
    'get_tensor_desc_type', 'set_tensor_const', 'set_tensor_desc_name', 'set_tensor_dynamic_input',
    'set_tensor_format', 'set_tensor_origin_format', 'set_tensor_origin_shape',
    'set_tensor_placement', 'set_tensor_shape', 'set_tensor_shape_range',
    'set_tensor_storage_format', 'set_tensor_storage_shape', 'set_tensor_value_range',
    'float16_to_float', 'float_to_float16', 'get_recent_err_msg', 'get_compileopt_size',
    'get_cann_attribute', 'set_compileopt', 'sys_get_cann_version']

aclFinalize = bind("ascendcl", "aclFinalize", c_int32)

aclFinalizeReference = bind("ascendcl", "aclFinalizeReference", c_int32, c_void_p)
def finalize_reference() -> tuple[int, int]:
    """aclFinalizeReference"""
    ref_count_ = c_uint64()
    ret = aclFinalizeReference(byref(ref_count_))
    return ref_count_.value, ret

aclInit = bind("ascendcl", "aclInit", c_int32, c_void_p)
def init(config_path: Text | None = None, /) -> int:
    """aclInit"""
    return aclInit(path_text(config_path, "config_path"))

aclGetDeviceCapability = bind("ascendcl", "aclGetDeviceCapability", c_int32, c_uint32, c_int32, c_void_p)
def get_device_capability(device_id: SupportsIndex, device_info: SupportsIndex, /) -> tuple[int, int]:
    """aclGetDeviceCapability"""
    value_ = c_int64()
    ret = aclGetDeviceCapability(uint32(device_id, "device_id"), int32(device_info, "device_info"), byref(value_))
    return value_.value, ret

aclrtGetSocName = bind("ascendcl", "aclrtGetSocName", c_char_p)
def get_soc_name() -> str:
    """aclrtGetSocName"""
    return decoded(aclrtGetSocName())

aclCreateDataBuffer = bind("ascendcl", "aclCreateDataBuffer", c_size_t, c_void_p, c_uint64)
def create_data_buffer(data: SupportsIndex | None, size: SupportsIndex, /) -> int:
    """aclCreateDataBuffer"""
    return aclCreateDataBuffer(pointer(data, "data"), uint64(size, "size"))

aclDestroyDataBuffer = bind("ascendcl", "aclDestroyDataBuffer", c_int32, c_void_p)
def destroy_data_buffer(data_buffer: SupportsIndex | None, /) -> int:
    """aclDestroyDataBuffer"""
    return aclDestroyDataBuffer(pointer(data_buffer, "data_buffer"))

aclGetDataBufferAddr = bind("ascendcl", "aclGetDataBufferAddr", c_size_t, c_void_p)
def get_data_buffer_addr(data_buffer: SupportsIndex | None, /) -> int:
    """aclGetDataBufferAddr"""
    return aclGetDataBufferAddr(pointer(data_buffer, "data_buffer"))

aclGetDataBufferSize = bind("ascendcl", "aclGetDataBufferSize", c_uint32, c_void_p)
def get_data_buffer_size(data_buffer: SupportsIndex | None, /) -> int:
    """aclGetDataBufferSize"""
    return aclGetDataBufferSize(pointer(data_buffer, "data_buffer"))

aclGetDataBufferSizeV2 = bind("ascendcl", "aclGetDataBufferSizeV2", c_uint64, c_void_p)
def get_data_buffer_size_v2(data_buffer: SupportsIndex | None, /) -> int:
    """aclGetDataBufferSizeV2"""
    return aclGetDataBufferSizeV2(pointer(data_buffer, "data_buffer"))

aclUpdateDataBuffer = bind("ascendcl", "aclUpdateDataBuffer", c_int32, c_void_p, c_void_p, c_uint64)
def update_data_buffer(data_buffer: SupportsIndex | None, data: SupportsIndex | None, size: SupportsIndex, /) -> int:
    """aclUpdateDataBuffer"""
    return aclUpdateDataBuffer(pointer(data_buffer, "data_buffer"), pointer(data, "data"), uint64(size, "size"))

aclCreateTensorDesc = bind("ascendcl", "aclCreateTensorDesc", c_size_t, c_int32, c_int32, c_void_p, c_int32)
def create_tensor_desc(data_type: SupportsIndex, dims: Items[SupportsIndex], format: SupportsIndex, /) -> int:
    """aclCreateTensorDesc"""
    dims_ = array(c_int64, dims, "dims")
    return aclCreateTensorDesc(int32(data_type, "data_type"), int32(len(dims_), "num_dims"), dims_, int32(format, "format"))

aclDataTypeSize = bind("ascendcl", "aclDataTypeSize", c_uint64, c_int32)
def data_type_size(data_type: SupportsIndex, /) -> int:
    """aclDataTypeSize"""
    return aclDataTypeSize(int32(data_type, "data_type"))

aclDestroyTensorDesc: Callable[..., None] = bind("ascendcl", "aclDestroyTensorDesc", None, c_void_p)
def destroy_tensor_desc(desc: SupportsIndex | None, /) -> None:
    """aclDestroyTensorDesc"""
    aclDestroyTensorDesc(pointer(desc, "desc"))

aclGetTensorDescDim = bind("ascendcl", "aclGetTensorDescDim", c_int64, c_void_p, c_uint64)
def get_tensor_desc_dim(desc: SupportsIndex | None, index: SupportsIndex, /) -> int:
    """aclGetTensorDescDim"""
    return aclGetTensorDescDim(pointer(desc, "desc"), uint64(index, "index"))

aclGetTensorDescDimRange = bind("ascendcl", "aclGetTensorDescDimRange", c_int32, c_void_p, c_uint64, c_uint64, c_void_p)
def get_tensor_desc_dim_range(desc: SupportsIndex | None, index: SupportsIndex, dim_range_num: SupportsIndex, /) -> tuple[list[int], int]:
    """aclGetTensorDescDimRange"""
    dim_range_num_ = uint64(dim_range_num, "dim_range_num")
    dim_range = room(c_int64, dim_range_num_, "dim_range")
    ret = aclGetTensorDescDimRange(pointer(desc, "desc"), uint64(index, "index"), dim_range_num_, dim_range)
    return [] if ret else to_python(dim_range), ret

aclGetTensorDescDimV2 = bind("ascendcl", "aclGetTensorDescDimV2", c_int32, c_void_p, c_uint64, c_void_p)
def get_tensor_desc_dim_v2(desc: SupportsIndex | None, index: SupportsIndex, /) -> tuple[int, int]:
    """aclGetTensorDescDimV2"""
    dim_size_ = c_int64()
    ret = aclGetTensorDescDimV2(pointer(desc, "desc"), uint64(index, "index"), byref(dim_size_))
    return dim_size_.value, ret

aclGetTensorDescElementCount = bind("ascendcl", "aclGetTensorDescElementCount", c_uint64, c_void_p)
def get_tensor_desc_element_count(desc: SupportsIndex | None, /) -> int:
    """aclGetTensorDescElementCount"""
    return aclGetTensorDescElementCount(pointer(desc, "desc"))

aclGetTensorDescFormat = bind("ascendcl", "aclGetTensorDescFormat", c_int32, c_void_p)
def get_tensor_desc_format(desc: SupportsIndex | None, /) -> int:
    """aclGetTensorDescFormat"""
    return aclGetTensorDescFormat(pointer(desc, "desc"))

aclGetTensorDescName = bind("ascendcl", "aclGetTensorDescName", c_char_p, c_void_p)
def get_tensor_desc_name(desc: SupportsIndex | None, /) -> str:
    """aclGetTensorDescName"""
    return decoded(aclGetTensorDescName(pointer(desc, "desc")))

aclGetTensorDescNumDims = bind("ascendcl", "aclGetTensorDescNumDims", c_uint64, c_void_p)
def get_tensor_desc_num_dims(desc: SupportsIndex | None, /) -> int:
    """aclGetTensorDescNumDims"""
    return aclGetTensorDescNumDims(pointer(desc, "desc"))

aclGetTensorDescSize = bind("ascendcl", "aclGetTensorDescSize", c_uint64, c_void_p)
def get_tensor_desc_size(desc: SupportsIndex | None, /) -> int:
    """aclGetTensorDescSize"""
    return aclGetTensorDescSize(pointer(desc, "desc"))

aclGetTensorDescType = bind("ascendcl", "aclGetTensorDescType", c_int32, c_void_p)
def get_tensor_desc_type(desc: SupportsIndex | None, /) -> int:
    """aclGetTensorDescType"""
    return aclGetTensorDescType(pointer(desc, "desc"))

aclSetTensorConst = bind("ascendcl", "aclSetTensorConst", c_int32, c_void_p, c_void_p, c_uint64)
def set_tensor_const(desc: SupportsIndex | None, data_buffer: SupportsIndex | None, length: SupportsIndex, /) -> int:
    """aclSetTensorConst"""
    data_buffer_ = pointer(data_buffer, "data_buffer")
    length_ = uint64(length, "length")
    return check_range(b"aclSetTensorConst's dataBuffer", data_buffer_, length_, False) or aclSetTensorConst(pointer(desc, "desc"), data_buffer_, length_)

aclSetTensorDescName: Callable[..., None] = bind("ascendcl", "aclSetTensorDescName", None, c_void_p, c_void_p)
def set_tensor_desc_name(desc: SupportsIndex | None, name: Text | None, /) -> None:
    """aclSetTensorDescName"""
    aclSetTensorDescName(pointer(desc, "desc"), text(name, "name"))

aclSetTensorDynamicInput = bind("ascendcl", "aclSetTensorDynamicInput", c_int32, c_void_p, c_void_p)
def set_tensor_dynamic_input(desc: SupportsIndex | None, dynamic_input_name: Text | None, /) -> int:
    """aclSetTensorDynamicInput"""
    return aclSetTensorDynamicInput(pointer(desc, "desc"), text(dynamic_input_name, "dynamic_input_name"))

aclSetTensorFormat = bind("ascendcl", "aclSetTensorFormat", c_int32, c_void_p, c_int32)
def set_tensor_format(desc: SupportsIndex | None, format: SupportsIndex, /) -> int:
    """aclSetTensorFormat"""
    return aclSetTensorFormat(pointer(desc, "desc"), int32(format, "format"))

aclSetTensorOriginFormat = bind("ascendcl", "aclSetTensorOriginFormat", c_int32, c_void_p, c_int32)
def set_tensor_origin_format(desc: SupportsIndex | None, format: SupportsIndex, /) -> int:
    """aclSetTensorOriginFormat"""
    return aclSetTensorOriginFormat(pointer(desc, "desc"), int32(format, "format"))

aclSetTensorOriginShape = bind("ascendcl", "aclSetTensorOriginShape", c_int32, c_void_p, c_int32, c_void_p)
def set_tensor_origin_shape(desc: SupportsIndex | None, dims: Items[SupportsIndex], /) -> int:
    """aclSetTensorOriginShape"""
    dims_ = array(c_int64, dims, "dims")
    return aclSetTensorOriginShape(pointer(desc, "desc"), int32(len(dims_), "num_dims"), dims_)

aclSetTensorPlaceMent = bind("ascendcl", "aclSetTensorPlaceMent", c_int32, c_void_p, c_int32)
def set_tensor_placement(desc: SupportsIndex | None, mem_type: SupportsIndex, /) -> int:
    """aclSetTensorPlaceMent"""
    return aclSetTensorPlaceMent(pointer(desc, "desc"), int32(mem_type, "mem_type"))

aclSetTensorShape = bind("ascendcl", "aclSetTensorShape", c_int32, c_void_p, c_int32, c_void_p)
def set_tensor_shape(desc: SupportsIndex | None, dims: Items[SupportsIndex], /) -> int:
    """aclSetTensorShape"""
    dims_ = array(c_int64, dims, "dims")
    return aclSetTensorShape(pointer(desc, "desc"), int32(len(dims_), "num_dims"), dims_)

aclSetTensorShapeRange = bind("ascendcl", "aclSetTensorShapeRange", c_int32, c_void_p, c_uint64, c_void_p)
def set_tensor_shape_range(desc: SupportsIndex | None, dims_range: Items[Items[SupportsIndex]], /) -> int:
    """aclSetTensorShapeRange"""
    dims_range_ = array(c_int64 * 2, dims_range, "dims_range")
    return aclSetTensorShapeRange(pointer(desc, "desc"), uint64(len(dims_range_), "dims_count"), dims_range_)

aclSetTensorStorageFormat = bind("ascendcl", "aclSetTensorStorageFormat", c_int32, c_void_p, c_int32)
def set_tensor_storage_format(desc: SupportsIndex | None, format: SupportsIndex, /) -> int:
    """aclSetTensorStorageFormat"""
    return aclSetTensorStorageFormat(pointer(desc, "desc"), int32(format, "format"))

aclSetTensorStorageShape = bind("ascendcl", "aclSetTensorStorageShape", c_int32, c_void_p, c_int32, c_void_p)
def set_tensor_storage_shape(desc: SupportsIndex | None, dims: Items[SupportsIndex], /) -> int:
    """aclSetTensorStorageShape"""
    dims_ = array(c_int64, dims, "dims")
    return aclSetTensorStorageShape(pointer(desc, "desc"), int32(len(dims_), "num_dims"), dims_)

aclSetTensorValueRange = bind("ascendcl", "aclSetTensorValueRange", c_int32, c_void_p, c_uint64, c_void_p)
def set_tensor_value_range(desc: SupportsIndex | None, value_range: Items[Items[SupportsIndex]], /) -> int:
    """aclSetTensorValueRange"""
    value_range_ = array(c_int64 * 2, value_range, "value_range")
    return aclSetTensorValueRange(pointer(desc, "desc"), uint64(len(value_range_), "value_count"), value_range_)

aclFloat16ToFloat = bind("ascendcl", "aclFloat16ToFloat", c_float, c_uint16)
def float16_to_float(value: SupportsIndex, /) -> float:
    """aclFloat16ToFloat"""
    return aclFloat16ToFloat(uint16(value, "value"))

aclFloatToFloat16 = bind("ascendcl", "aclFloatToFloat16", c_uint16, c_float)
def float_to_float16(value: SupportsFloat, /) -> int:
    """aclFloatToFloat16"""
    return aclFloatToFloat16(float32(value, "value"))

aclGetRecentErrMsg = bind("ascendcl", "aclGetRecentErrMsg", c_char_p)
def get_recent_err_msg() -> str:
    """aclGetRecentErrMsg"""
    return decoded(aclGetRecentErrMsg())

aclGetCompileopt = bind("acl_op_compiler", "aclGetCompileopt", c_int32, c_int32, c_void_p, c_uint64)

aclGetCompileoptSize = bind("acl_op_compiler", "aclGetCompileoptSize", c_uint64, c_int32)
def get_compileopt_size(opt: SupportsIndex, /) -> int:
    """aclGetCompileoptSize"""
    return aclGetCompileoptSize(int32(opt, "opt"))

aclAppLog: Callable[..., None] = bind("ascendcl", "aclAppLog", None, c_int32, c_void_p, c_void_p, c_uint32, c_void_p)

aclGetCannAttribute = bind("ascendcl", "aclGetCannAttribute", c_int32, c_int32, c_void_p)
def get_cann_attribute(cann_attr: SupportsIndex, /) -> tuple[int, int]:
    """aclGetCannAttribute"""
    value_ = c_int32()
    ret = aclGetCannAttribute(int32(cann_attr, "cann_attr"), byref(value_))
    return value_.value, ret

aclGetCannAttributeList = bind("ascendcl", "aclGetCannAttributeList", c_int32, c_void_p, c_void_p)

aclSetCompileopt = bind("acl_op_compiler", "aclSetCompileopt", c_int32, c_int32, c_void_p)
def set_compileopt(opt: SupportsIndex, value: Text | None, /) -> int:
    """aclSetCompileopt"""
    return aclSetCompileopt(int32(opt, "opt"), text(value, "value"))

aclsysGetCANNVersion = bind("ascendcl", "aclsysGetCANNVersion", c_int32, c_int32, c_void_p)
def sys_get_cann_version(name: SupportsIndex, /) -> tuple[dict[str, Any], int]:
    """aclsysGetCANNVersion"""
    version_ = aclCANNPackageVersion()
    ret = aclsysGetCANNVersion(int32(name, "name"), byref(version_))
    return to_python(version_), ret

aclsysGetVersionStr = bind("ascendcl", "aclsysGetVersionStr", c_int32, c_void_p, c_void_p)

# Written by api/generate.py from the tables in api/. Do not edit.
# fmt: off
# ruff: noqa
from __future__ import annotations

from ctypes import byref, c_bool, c_float, c_int32, c_int64, c_size_t, c_uint64, c_void_p
from acl._composites import array
from acl._library import bind
from acl._values import int32, int64, pointer, uint64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import SupportsFloat, SupportsIndex
    from acl._composites import Items

__all__ = ['destroy_executor', 'set_executor_repeatable', 'set_tensor_addr', 'create_bool_array',
    'create_float_array', 'create_int_array', 'create_scalar_list', 'create_tensor',
    'create_tensor_list', 'destroy_bool_array', 'destroy_float_array', 'destroy_int_array',
    'destroy_scalar', 'destroy_scalar_list', 'destroy_tensor', 'destroy_tensor_list',
    'get_raw_tensor_addr', 'calculate_matmul_weight_size_v2']

aclDestroyAclOpExecutor = bind("nnopbase", "aclDestroyAclOpExecutor", c_int32, c_void_p)
def destroy_executor(executor: SupportsIndex | None, /) -> int:
    """aclDestroyAclOpExecutor"""
    return aclDestroyAclOpExecutor(pointer(executor, "executor"))

aclSetAclOpExecutorRepeatable = bind("nnopbase", "aclSetAclOpExecutorRepeatable", c_int32, c_void_p)
def set_executor_repeatable(executor: SupportsIndex | None, /) -> int:
    """aclSetAclOpExecutorRepeatable"""
    return aclSetAclOpExecutorRepeatable(pointer(executor, "executor"))

AclSetTensorAddr = bind("nnopbase", "AclSetTensorAddr", c_int32, c_void_p, c_uint64, c_void_p, c_void_p)
def set_tensor_addr(executor: SupportsIndex | None, index: SupportsIndex, tensor: SupportsIndex | None, addr: SupportsIndex | None, /) -> int:
    """AclSetTensorAddr"""
    return AclSetTensorAddr(pointer(executor, "executor"), uint64(index, "index"), pointer(tensor, "tensor"), pointer(addr, "addr"))

aclCreateBoolArray = bind("nnopbase", "aclCreateBoolArray", c_size_t, c_void_p, c_uint64)
def create_bool_array(value: Items[SupportsIndex], /) -> int:
    """aclCreateBoolArray"""
    value_ = array(c_bool, value, "value")
    return aclCreateBoolArray(value_, uint64(len(value_), "size"))

aclCreateFloatArray = bind("nnopbase", "aclCreateFloatArray", c_size_t, c_void_p, c_uint64)
def create_float_array(value: Items[SupportsFloat], /) -> int:
    """aclCreateFloatArray"""
    value_ = array(c_float, value, "value")
    return aclCreateFloatArray(value_, uint64(len(value_), "size"))

aclCreateIntArray = bind("nnopbase", "aclCreateIntArray", c_size_t, c_void_p, c_uint64)
def create_int_array(value: Items[SupportsIndex], /) -> int:
    """aclCreateIntArray"""
    value_ = array(c_int64, value, "value")
    return aclCreateIntArray(value_, uint64(len(value_), "size"))

aclCreateScalar = bind("nnopbase", "aclCreateScalar", c_size_t, c_void_p, c_int32)

aclCreateScalarList = bind("nnopbase", "aclCreateScalarList", c_size_t, c_void_p, c_uint64)
def create_scalar_list(value: Items[SupportsIndex | None], /) -> int:
    """aclCreateScalarList"""
    value_ = array(c_void_p, value, "value")
    return aclCreateScalarList(value_, uint64(len(value_), "size"))

aclCreateTensor = bind("nnopbase", "aclCreateTensor", c_size_t, c_void_p, c_uint64, c_int32, c_void_p, c_int64, c_int32, c_void_p, c_uint64, c_void_p)
def create_tensor(view_dims: Items[SupportsIndex], data_type: SupportsIndex, stride: Items[SupportsIndex] | None, offset: SupportsIndex, format: SupportsIndex, storage_dims: Items[SupportsIndex] | None, tensor_data: SupportsIndex | None, /) -> int:
    """aclCreateTensor"""
    view_dims_ = array(c_int64, view_dims, "view_dims")
    storage_dims_ = None if storage_dims is None else array(c_int64, storage_dims, "storage_dims")
    return aclCreateTensor(view_dims_, uint64(len(view_dims_), "view_dims_num"), int32(data_type, "data_type"), (None if stride is None else array(c_int64, stride, "stride", len(view_dims_))), int64(offset, "offset"), int32(format, "format"), storage_dims_, uint64(len(storage_dims_ or ()), "storage_dims_num"), pointer(tensor_data, "tensor_data"))

aclCreateTensorList = bind("nnopbase", "aclCreateTensorList", c_size_t, c_void_p, c_uint64)
def create_tensor_list(value: Items[SupportsIndex | None], /) -> int:
    """aclCreateTensorList"""
    value_ = array(c_void_p, value, "value")
    return aclCreateTensorList(value_, uint64(len(value_), "size"))

aclDestroyBoolArray = bind("nnopbase", "aclDestroyBoolArray", c_int32, c_void_p)
def destroy_bool_array(array: SupportsIndex | None, /) -> int:
    """aclDestroyBoolArray"""
    return aclDestroyBoolArray(pointer(array, "array"))

aclDestroyFloatArray = bind("nnopbase", "aclDestroyFloatArray", c_int32, c_void_p)
def destroy_float_array(array: SupportsIndex | None, /) -> int:
    """aclDestroyFloatArray"""
    return aclDestroyFloatArray(pointer(array, "array"))

aclDestroyIntArray = bind("nnopbase", "aclDestroyIntArray", c_int32, c_void_p)
def destroy_int_array(array: SupportsIndex | None, /) -> int:
    """aclDestroyIntArray"""
    return aclDestroyIntArray(pointer(array, "array"))

aclDestroyScalar = bind("nnopbase", "aclDestroyScalar", c_int32, c_void_p)
def destroy_scalar(scalar: SupportsIndex | None, /) -> int:
    """aclDestroyScalar"""
    return aclDestroyScalar(pointer(scalar, "scalar"))

aclDestroyScalarList = bind("nnopbase", "aclDestroyScalarList", c_int32, c_void_p)
def destroy_scalar_list(array: SupportsIndex | None, /) -> int:
    """aclDestroyScalarList"""
    return aclDestroyScalarList(pointer(array, "array"))

aclDestroyTensor = bind("nnopbase", "aclDestroyTensor", c_int32, c_void_p)
def destroy_tensor(tensor: SupportsIndex | None, /) -> int:
    """aclDestroyTensor"""
    return aclDestroyTensor(pointer(tensor, "tensor"))

aclDestroyTensorList = bind("nnopbase", "aclDestroyTensorList", c_int32, c_void_p)
def destroy_tensor_list(array: SupportsIndex | None, /) -> int:
    """aclDestroyTensorList"""
    return aclDestroyTensorList(pointer(array, "array"))

aclGetRawTensorAddr = bind("nnopbase", "aclGetRawTensorAddr", c_int32, c_void_p, c_void_p)
def get_raw_tensor_addr(tensor: SupportsIndex | None, /) -> tuple[int, int]:
    """aclGetRawTensorAddr"""
    addr_ = c_size_t()
    ret = aclGetRawTensorAddr(pointer(tensor, "tensor"), byref(addr_))
    return addr_.value, ret

aclGetViewShape = bind("nnopbase", "aclGetViewShape", c_int32, c_void_p, c_void_p, c_void_p)

aclnnCalculateMatmulWeightSizeV2 = bind("nnopbase", "aclnnCalculateMatmulWeightSizeV2", c_int32, c_void_p, c_int32, c_void_p)
def calculate_matmul_weight_size_v2(shape: SupportsIndex | None, data_type: SupportsIndex, /) -> tuple[int, int]:
    """aclnnCalculateMatmulWeightSizeV2"""
    size_ = c_uint64()
    ret = aclnnCalculateMatmulWeightSizeV2(pointer(shape, "shape"), int32(data_type, "data_type"), byref(size_))
    return size_.value, ret

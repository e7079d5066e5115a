# Written by api/generate.py from the tables in api/. Do not edit.
# fmt: off
# ruff: noqa
from __future__ import annotations

from ctypes import byref, c_bool, c_double, c_float, c_int32, c_int64, c_size_t, c_uint64, c_void_p
from acl._composites import array
from acl._library import bind
from acl._values import boolean, float64, int32, int64, pointer, text, uint64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import SupportsFloat, SupportsIndex
    from acl._composites import Items
    from acl._values import Text

__all__ = ['destroy_executor', 'set_executor_repeatable', 'set_tensor_addr', 'create_bool_array',
    'create_float_array', 'create_int_array', 'create_scalar_list', 'create_tensor',
    'create_tensor_list', 'destroy_bool_array', 'destroy_float_array', 'destroy_int_array',
    'destroy_scalar', 'destroy_scalar_list', 'destroy_tensor', 'destroy_tensor_list',
    'get_raw_tensor_addr', 'fused_infer_attention_score_v3_get_max_workspace_size',
    'fused_infer_attention_score_v4_get_max_workspace_size', 'calculate_matmul_weight_size_v2']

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

aclnnFusedInferAttentionScoreV3GetMaxWorkspaceSize = bind("nnopbase", "aclnnFusedInferAttentionScoreV3GetMaxWorkspaceSize", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_int64, c_double, c_int64, c_int64, c_void_p, c_int64, c_int64, c_int64, c_int64, c_int64, c_bool, c_int64, c_int64, c_void_p, c_void_p, c_void_p, c_void_p)
def fused_infer_attention_score_v3_get_max_workspace_size(query: SupportsIndex | None, key: SupportsIndex | None, value: SupportsIndex | None, pse_shift: SupportsIndex | None, atten_mask: SupportsIndex | None, actual_seq_lengths: SupportsIndex | None, actual_seq_lengths_kv: SupportsIndex | None, deq_scale1: SupportsIndex | None, quant_scale1: SupportsIndex | None, deq_scale2: SupportsIndex | None, quant_scale2: SupportsIndex | None, quant_offset2: SupportsIndex | None, antiquant_scale: SupportsIndex | None, antiquant_offset: SupportsIndex | None, block_table: SupportsIndex | None, query_padding_size: SupportsIndex | None, kv_padding_size: SupportsIndex | None, key_antiquant_scale: SupportsIndex | None, key_antiquant_offset: SupportsIndex | None, value_antiquant_scale: SupportsIndex | None, value_antiquant_offset: SupportsIndex | None, key_shared_prefix: SupportsIndex | None, value_shared_prefix: SupportsIndex | None, actual_shared_prefix_len: SupportsIndex | None, query_rope: SupportsIndex | None, key_rope: SupportsIndex | None, key_rope_antiquant_scale: SupportsIndex | None, num_heads: SupportsIndex, scale_value: SupportsFloat, pre_tokens: SupportsIndex, next_tokens: SupportsIndex, input_layout: Text | None, num_key_value_heads: SupportsIndex, sparse_mode: SupportsIndex, inner_precise: SupportsIndex, block_size: SupportsIndex, antiquant_mode: SupportsIndex, softmax_lse_flag: SupportsIndex, key_antiquant_mode: SupportsIndex, value_antiquant_mode: SupportsIndex, attention_out: SupportsIndex | None, softmax_lse: SupportsIndex | None, /) -> tuple[int, int, int]:
    """aclnnFusedInferAttentionScoreV3GetMaxWorkspaceSize"""
    workspace_size_ = c_uint64()
    executor_ = c_size_t()
    ret = aclnnFusedInferAttentionScoreV3GetMaxWorkspaceSize(pointer(query, "query"), pointer(key, "key"), pointer(value, "value"), pointer(pse_shift, "pse_shift"), pointer(atten_mask, "atten_mask"), pointer(actual_seq_lengths, "actual_seq_lengths"), pointer(actual_seq_lengths_kv, "actual_seq_lengths_kv"), pointer(deq_scale1, "deq_scale1"), pointer(quant_scale1, "quant_scale1"), pointer(deq_scale2, "deq_scale2"), pointer(quant_scale2, "quant_scale2"), pointer(quant_offset2, "quant_offset2"), pointer(antiquant_scale, "antiquant_scale"), pointer(antiquant_offset, "antiquant_offset"), pointer(block_table, "block_table"), pointer(query_padding_size, "query_padding_size"), pointer(kv_padding_size, "kv_padding_size"), pointer(key_antiquant_scale, "key_antiquant_scale"), pointer(key_antiquant_offset, "key_antiquant_offset"), pointer(value_antiquant_scale, "value_antiquant_scale"), pointer(value_antiquant_offset, "value_antiquant_offset"), pointer(key_shared_prefix, "key_shared_prefix"), pointer(value_shared_prefix, "value_shared_prefix"), pointer(actual_shared_prefix_len, "actual_shared_prefix_len"), pointer(query_rope, "query_rope"), pointer(key_rope, "key_rope"), pointer(key_rope_antiquant_scale, "key_rope_antiquant_scale"), int64(num_heads, "num_heads"), float64(scale_value, "scale_value"), int64(pre_tokens, "pre_tokens"), int64(next_tokens, "next_tokens"), text(input_layout, "input_layout"), int64(num_key_value_heads, "num_key_value_heads"), int64(sparse_mode, "sparse_mode"), int64(inner_precise, "inner_precise"), int64(block_size, "block_size"), int64(antiquant_mode, "antiquant_mode"), boolean(softmax_lse_flag, "softmax_lse_flag"), int64(key_antiquant_mode, "key_antiquant_mode"), int64(value_antiquant_mode, "value_antiquant_mode"), pointer(attention_out, "attention_out"), pointer(softmax_lse, "softmax_lse"), byref(workspace_size_), byref(executor_))
    return workspace_size_.value, executor_.value, ret

aclnnFusedInferAttentionScoreV4GetMaxWorkspaceSize = bind("nnopbase", "aclnnFusedInferAttentionScoreV4GetMaxWorkspaceSize", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_int64, c_double, c_int64, c_int64, c_void_p, c_int64, c_int64, c_int64, c_int64, c_int64, c_bool, c_int64, c_int64, c_int64, c_void_p, c_void_p, c_void_p, c_void_p)
def fused_infer_attention_score_v4_get_max_workspace_size(query: SupportsIndex | None, key: SupportsIndex | None, value: SupportsIndex | None, pse_shift: SupportsIndex | None, atten_mask: SupportsIndex | None, actual_seq_lengths: SupportsIndex | None, actual_seq_lengths_kv: SupportsIndex | None, deq_scale1: SupportsIndex | None, quant_scale1: SupportsIndex | None, deq_scale2: SupportsIndex | None, quant_scale2: SupportsIndex | None, quant_offset2: SupportsIndex | None, antiquant_scale: SupportsIndex | None, antiquant_offset: SupportsIndex | None, block_table: SupportsIndex | None, query_padding_size: SupportsIndex | None, kv_padding_size: SupportsIndex | None, key_antiquant_scale: SupportsIndex | None, key_antiquant_offset: SupportsIndex | None, value_antiquant_scale: SupportsIndex | None, value_antiquant_offset: SupportsIndex | None, key_shared_prefix: SupportsIndex | None, value_shared_prefix: SupportsIndex | None, actual_shared_prefix_len: SupportsIndex | None, query_rope: SupportsIndex | None, key_rope: SupportsIndex | None, key_rope_antiquant_scale: SupportsIndex | None, dequant_scale_query: SupportsIndex | None, learnable_sink: SupportsIndex | None, num_heads: SupportsIndex, scale_value: SupportsFloat, pre_tokens: SupportsIndex, next_tokens: SupportsIndex, input_layout: Text | None, num_key_value_heads: SupportsIndex, sparse_mode: SupportsIndex, inner_precise: SupportsIndex, block_size: SupportsIndex, antiquant_mode: SupportsIndex, softmax_lse_flag: SupportsIndex, key_antiquant_mode: SupportsIndex, value_antiquant_mode: SupportsIndex, query_quant_mode: SupportsIndex, attention_out: SupportsIndex | None, softmax_lse: SupportsIndex | None, /) -> tuple[int, int, int]:
    """aclnnFusedInferAttentionScoreV4GetMaxWorkspaceSize"""
    workspace_size_ = c_uint64()
    executor_ = c_size_t()
    ret = aclnnFusedInferAttentionScoreV4GetMaxWorkspaceSize(pointer(query, "query"), pointer(key, "key"), pointer(value, "value"), pointer(pse_shift, "pse_shift"), pointer(atten_mask, "atten_mask"), pointer(actual_seq_lengths, "actual_seq_lengths"), pointer(actual_seq_lengths_kv, "actual_seq_lengths_kv"), pointer(deq_scale1, "deq_scale1"), pointer(quant_scale1, "quant_scale1"), pointer(deq_scale2, "deq_scale2"), pointer(quant_scale2, "quant_scale2"), pointer(quant_offset2, "quant_offset2"), pointer(antiquant_scale, "antiquant_scale"), pointer(antiquant_offset, "antiquant_offset"), pointer(block_table, "block_table"), pointer(query_padding_size, "query_padding_size"), pointer(kv_padding_size, "kv_padding_size"), pointer(key_antiquant_scale, "key_antiquant_scale"), pointer(key_antiquant_offset, "key_antiquant_offset"), pointer(value_antiquant_scale, "value_antiquant_scale"), pointer(value_antiquant_offset, "value_antiquant_offset"), pointer(key_shared_prefix, "key_shared_prefix"), pointer(value_shared_prefix, "value_shared_prefix"), pointer(actual_shared_prefix_len, "actual_shared_prefix_len"), pointer(query_rope, "query_rope"), pointer(key_rope, "key_rope"), pointer(key_rope_antiquant_scale, "key_rope_antiquant_scale"), pointer(dequant_scale_query, "dequant_scale_query"), pointer(learnable_sink, "learnable_sink"), int64(num_heads, "num_heads"), float64(scale_value, "scale_value"), int64(pre_tokens, "pre_tokens"), int64(next_tokens, "next_tokens"), text(input_layout, "input_layout"), int64(num_key_value_heads, "num_key_value_heads"), int64(sparse_mode, "sparse_mode"), int64(inner_precise, "inner_precise"), int64(block_size, "block_size"), int64(antiquant_mode, "antiquant_mode"), boolean(softmax_lse_flag, "softmax_lse_flag"), int64(key_antiquant_mode, "key_antiquant_mode"), int64(value_antiquant_mode, "value_antiquant_mode"), int64(query_quant_mode, "query_quant_mode"), pointer(attention_out, "attention_out"), pointer(softmax_lse, "softmax_lse"), byref(workspace_size_), byref(executor_))
    return workspace_size_.value, executor_.value, ret

aclnnCalculateMatmulWeightSizeV2 = bind("nnopbase", "aclnnCalculateMatmulWeightSizeV2", c_int32, c_void_p, c_int32, c_void_p)
def calculate_matmul_weight_size_v2(shape: SupportsIndex | None, data_type: SupportsIndex, /) -> tuple[int, int]:
    """aclnnCalculateMatmulWeightSizeV2"""
    size_ = c_uint64()
    ret = aclnnCalculateMatmulWeightSizeV2(pointer(shape, "shape"), int32(data_type, "data_type"), byref(size_))
    return size_.value, ret

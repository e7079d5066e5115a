# Written by api/generate.py from the tables in api/. Do not edit.
# fmt: off
# ruff: noqa
from __future__ import annotations

from ctypes import byref, c_char_p, c_float, c_int32, c_int64, c_size_t, c_uint64, c_uint8, c_void_p
from acl._composites import array
from acl._host_memory import check_range
from acl._library import bind
from acl._values import float32, int32, int64, path_text, pointer, text, uint64, uint8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import SupportsFloat, SupportsIndex
    from acl._composites import Items
    from acl._values import Text

__all__ = ['cast', 'create_handle', 'create_handle_for_cast', 'destroy_handle',
    'execute_with_handle', 'execute', 'execute_v2', 'infer_shape', 'load', 'set_max_op_queue_num',
    'set_model_dir', 'create_attr', 'destroy_attr', 'set_attr_bool', 'set_attr_data_type',
    'set_attr_float', 'set_attr_int', 'set_attr_list_bool', 'set_attr_list_data_type',
    'set_attr_list_float', 'set_attr_list_int', 'set_attr_list_string', 'set_attr_string',
    'compile', 'compile_and_execute', 'compile_and_execute_v2', 'set_compile_flag']

aclopCast = bind("ascendcl", "aclopCast", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_uint8, c_void_p)
def cast(src_desc: SupportsIndex | None, src_buffer: SupportsIndex | None, dst_desc: SupportsIndex | None, dst_buffer: SupportsIndex | None, truncate: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclopCast"""
    return aclopCast(pointer(src_desc, "src_desc"), pointer(src_buffer, "src_buffer"), pointer(dst_desc, "dst_desc"), pointer(dst_buffer, "dst_buffer"), uint8(truncate, "truncate"), pointer(stream, "stream"))

aclopCreateHandle = bind("ascendcl", "aclopCreateHandle", c_int32, c_void_p, c_int32, c_void_p, c_int32, c_void_p, c_void_p, c_void_p)
def create_handle(op_type: Text | None, input_desc: Items[SupportsIndex | None], output_desc: Items[SupportsIndex | None], op_attr: SupportsIndex | None, /) -> tuple[int, int]:
    """aclopCreateHandle"""
    input_desc_ = array(c_void_p, input_desc, "input_desc")
    output_desc_ = array(c_void_p, output_desc, "output_desc")
    handle_ = c_size_t()
    ret = aclopCreateHandle(text(op_type, "op_type"), int32(len(input_desc_), "num_inputs"), input_desc_, int32(len(output_desc_), "num_outputs"), output_desc_, pointer(op_attr, "op_attr"), byref(handle_))
    return handle_.value, ret

aclopCreateHandleForCast = bind("ascendcl", "aclopCreateHandleForCast", c_int32, c_void_p, c_void_p, c_uint8, c_void_p)
def create_handle_for_cast(src_desc: SupportsIndex | None, dst_desc: SupportsIndex | None, truncate: SupportsIndex, /) -> tuple[int, int]:
    """aclopCreateHandleForCast"""
    handle_ = c_size_t()
    ret = aclopCreateHandleForCast(pointer(src_desc, "src_desc"), pointer(dst_desc, "dst_desc"), uint8(truncate, "truncate"), byref(handle_))
    return handle_.value, ret

aclopDestroyHandle: Callable[..., None] = bind("ascendcl", "aclopDestroyHandle", None, c_void_p)
def destroy_handle(handle: SupportsIndex | None, /) -> None:
    """aclopDestroyHandle"""
    aclopDestroyHandle(pointer(handle, "handle"))

aclopExecWithHandle = bind("ascendcl", "aclopExecWithHandle", c_int32, c_void_p, c_int32, c_void_p, c_int32, c_void_p, c_void_p)
def execute_with_handle(handle: SupportsIndex | None, inputs: Items[SupportsIndex | None], outputs: Items[SupportsIndex | None], stream: SupportsIndex | None, /) -> int:
    """aclopExecWithHandle"""
    inputs_ = array(c_void_p, inputs, "inputs")
    outputs_ = array(c_void_p, outputs, "outputs")
    return aclopExecWithHandle(pointer(handle, "handle"), int32(len(inputs_), "num_inputs"), inputs_, int32(len(outputs_), "num_outputs"), outputs_, pointer(stream, "stream"))

aclopExecute = bind("ascendcl", "aclopExecute", c_int32, c_void_p, c_int32, c_void_p, c_void_p, c_int32, c_void_p, c_void_p, c_void_p, c_void_p)
def execute(op_type: Text | None, input_desc: Items[SupportsIndex | None], inputs: Items[SupportsIndex | None], output_desc: Items[SupportsIndex | None], outputs: Items[SupportsIndex | None], attr: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """aclopExecute"""
    input_desc_ = array(c_void_p, input_desc, "input_desc")
    output_desc_ = array(c_void_p, output_desc, "output_desc")
    return aclopExecute(text(op_type, "op_type"), int32(len(input_desc_), "num_inputs"), input_desc_, array(c_void_p, inputs, "inputs", len(input_desc_)), int32(len(output_desc_), "num_outputs"), output_desc_, array(c_void_p, outputs, "outputs", len(output_desc_)), pointer(attr, "attr"), pointer(stream, "stream"))

aclopExecuteV2 = bind("ascendcl", "aclopExecuteV2", c_int32, c_void_p, c_int32, c_void_p, c_void_p, c_int32, c_void_p, c_void_p, c_void_p, c_void_p)
def execute_v2(op_type: Text | None, input_desc: Items[SupportsIndex | None], inputs: Items[SupportsIndex | None], output_desc: Items[SupportsIndex | None], outputs: Items[SupportsIndex | None], attr: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """aclopExecuteV2"""
    input_desc_ = array(c_void_p, input_desc, "input_desc")
    output_desc_ = array(c_void_p, output_desc, "output_desc")
    return aclopExecuteV2(text(op_type, "op_type"), int32(len(input_desc_), "num_inputs"), input_desc_, array(c_void_p, inputs, "inputs", len(input_desc_)), int32(len(output_desc_), "num_outputs"), output_desc_, array(c_void_p, outputs, "outputs", len(output_desc_)), pointer(attr, "attr"), pointer(stream, "stream"))

aclopInferShape = bind("ascendcl", "aclopInferShape", c_int32, c_void_p, c_int32, c_void_p, c_void_p, c_int32, c_void_p, c_void_p)
def infer_shape(op_type: Text | None, input_desc: Items[SupportsIndex | None], inputs: Items[SupportsIndex | None], output_desc: Items[SupportsIndex | None], attr: SupportsIndex | None, /) -> int:
    """aclopInferShape"""
    input_desc_ = array(c_void_p, input_desc, "input_desc")
    output_desc_ = array(c_void_p, output_desc, "output_desc")
    return aclopInferShape(text(op_type, "op_type"), int32(len(input_desc_), "num_inputs"), input_desc_, array(c_void_p, inputs, "inputs", len(input_desc_)), int32(len(output_desc_), "num_outputs"), output_desc_, pointer(attr, "attr"))

aclopLoad = bind("ascendcl", "aclopLoad", c_int32, c_void_p, c_uint64)
def load(model: SupportsIndex | None, model_size: SupportsIndex, /) -> int:
    """aclopLoad"""
    model_ = pointer(model, "model")
    model_size_ = uint64(model_size, "model_size")
    return check_range(b"aclopLoad's model", model_, model_size_, False) or aclopLoad(model_, model_size_)

aclopSetMaxOpQueueNum = bind("ascendcl", "aclopSetMaxOpQueueNum", c_int32, c_uint64)
def set_max_op_queue_num(max_op_num: SupportsIndex, /) -> int:
    """aclopSetMaxOpQueueNum"""
    return aclopSetMaxOpQueueNum(uint64(max_op_num, "max_op_num"))

aclopSetModelDir = bind("ascendcl", "aclopSetModelDir", c_int32, c_void_p)
def set_model_dir(model_dir: Text | None, /) -> int:
    """aclopSetModelDir"""
    return aclopSetModelDir(path_text(model_dir, "model_dir"))

aclopCreateAttr = bind("ascendcl", "aclopCreateAttr", c_size_t)
def create_attr() -> int:
    """aclopCreateAttr"""
    return aclopCreateAttr()

aclopDestroyAttr: Callable[..., None] = bind("ascendcl", "aclopDestroyAttr", None, c_void_p)
def destroy_attr(attr: SupportsIndex | None, /) -> None:
    """aclopDestroyAttr"""
    aclopDestroyAttr(pointer(attr, "attr"))

aclopSetAttrBool = bind("ascendcl", "aclopSetAttrBool", c_int32, c_void_p, c_void_p, c_uint8)
def set_attr_bool(attr: SupportsIndex | None, attr_name: Text | None, attr_value: SupportsIndex, /) -> int:
    """aclopSetAttrBool"""
    return aclopSetAttrBool(pointer(attr, "attr"), text(attr_name, "attr_name"), uint8(attr_value, "attr_value"))

aclopSetAttrDataType = bind("ascendcl", "aclopSetAttrDataType", c_int32, c_void_p, c_void_p, c_int32)
def set_attr_data_type(attr: SupportsIndex | None, attr_name: Text | None, attr_value: SupportsIndex, /) -> int:
    """aclopSetAttrDataType"""
    return aclopSetAttrDataType(pointer(attr, "attr"), text(attr_name, "attr_name"), int32(attr_value, "attr_value"))

aclopSetAttrFloat = bind("ascendcl", "aclopSetAttrFloat", c_int32, c_void_p, c_void_p, c_float)
def set_attr_float(attr: SupportsIndex | None, attr_name: Text | None, attr_value: SupportsFloat, /) -> int:
    """aclopSetAttrFloat"""
    return aclopSetAttrFloat(pointer(attr, "attr"), text(attr_name, "attr_name"), float32(attr_value, "attr_value"))

aclopSetAttrInt = bind("ascendcl", "aclopSetAttrInt", c_int32, c_void_p, c_void_p, c_int64)
def set_attr_int(attr: SupportsIndex | None, attr_name: Text | None, attr_value: SupportsIndex, /) -> int:
    """aclopSetAttrInt"""
    return aclopSetAttrInt(pointer(attr, "attr"), text(attr_name, "attr_name"), int64(attr_value, "attr_value"))

aclopSetAttrListBool = bind("ascendcl", "aclopSetAttrListBool", c_int32, c_void_p, c_void_p, c_int32, c_void_p)
def set_attr_list_bool(attr: SupportsIndex | None, attr_name: Text | None, values: Items[SupportsIndex], /) -> int:
    """aclopSetAttrListBool"""
    values_ = array(c_uint8, values, "values")
    return aclopSetAttrListBool(pointer(attr, "attr"), text(attr_name, "attr_name"), int32(len(values_), "num_values"), values_)

aclopSetAttrListDataType = bind("ascendcl", "aclopSetAttrListDataType", c_int32, c_void_p, c_void_p, c_int32, c_void_p)
def set_attr_list_data_type(attr: SupportsIndex | None, attr_name: Text | None, values: Items[SupportsIndex], /) -> int:
    """aclopSetAttrListDataType"""
    values_ = array(c_int32, values, "values")
    return aclopSetAttrListDataType(pointer(attr, "attr"), text(attr_name, "attr_name"), int32(len(values_), "num_values"), values_)

aclopSetAttrListFloat = bind("ascendcl", "aclopSetAttrListFloat", c_int32, c_void_p, c_void_p, c_int32, c_void_p)
def set_attr_list_float(attr: SupportsIndex | None, attr_name: Text | None, values: Items[SupportsFloat], /) -> int:
    """aclopSetAttrListFloat"""
    values_ = array(c_float, values, "values")
    return aclopSetAttrListFloat(pointer(attr, "attr"), text(attr_name, "attr_name"), int32(len(values_), "num_values"), values_)

aclopSetAttrListInt = bind("ascendcl", "aclopSetAttrListInt", c_int32, c_void_p, c_void_p, c_int32, c_void_p)
def set_attr_list_int(attr: SupportsIndex | None, attr_name: Text | None, values: Items[SupportsIndex], /) -> int:
    """aclopSetAttrListInt"""
    values_ = array(c_int64, values, "values")
    return aclopSetAttrListInt(pointer(attr, "attr"), text(attr_name, "attr_name"), int32(len(values_), "num_values"), values_)

aclopSetAttrListListInt = bind("ascendcl", "aclopSetAttrListListInt", c_int32, c_void_p, c_void_p, c_int32, c_void_p, c_void_p)

aclopSetAttrListString = bind("ascendcl", "aclopSetAttrListString", c_int32, c_void_p, c_void_p, c_int32, c_void_p)
def set_attr_list_string(attr: SupportsIndex | None, attr_name: Text | None, values: Items[Text | None], /) -> int:
    """aclopSetAttrListString"""
    values_ = array(c_char_p, values, "values")
    return aclopSetAttrListString(pointer(attr, "attr"), text(attr_name, "attr_name"), int32(len(values_), "num_values"), values_)

aclopSetAttrString = bind("ascendcl", "aclopSetAttrString", c_int32, c_void_p, c_void_p, c_void_p)
def set_attr_string(attr: SupportsIndex | None, attr_name: Text | None, attr_value: Text | None, /) -> int:
    """aclopSetAttrString"""
    return aclopSetAttrString(pointer(attr, "attr"), text(attr_name, "attr_name"), text(attr_value, "attr_value"))

aclopCompile = bind("acl_op_compiler", "aclopCompile", c_int32, c_void_p, c_int32, c_void_p, c_int32, c_void_p, c_void_p, c_int32, c_int32, c_void_p)
def compile(op_type: Text | None, input_desc: Items[SupportsIndex | None], output_desc: Items[SupportsIndex | None], attr: SupportsIndex | None, engine_type: SupportsIndex, compile_flag: SupportsIndex, op_path: Text | None, /) -> int:
    """aclopCompile"""
    input_desc_ = array(c_void_p, input_desc, "input_desc")
    output_desc_ = array(c_void_p, output_desc, "output_desc")
    return aclopCompile(text(op_type, "op_type"), int32(len(input_desc_), "num_inputs"), input_desc_, int32(len(output_desc_), "num_outputs"), output_desc_, pointer(attr, "attr"), int32(engine_type, "engine_type"), int32(compile_flag, "compile_flag"), path_text(op_path, "op_path"))

aclopCompileAndExecute = bind("acl_op_compiler", "aclopCompileAndExecute", c_int32, c_void_p, c_int32, c_void_p, c_void_p, c_int32, c_void_p, c_void_p, c_void_p, c_int32, c_int32, c_void_p, c_void_p)
def compile_and_execute(op_type: Text | None, input_desc: Items[SupportsIndex | None], inputs: Items[SupportsIndex | None], output_desc: Items[SupportsIndex | None], outputs: Items[SupportsIndex | None], attr: SupportsIndex | None, engine_type: SupportsIndex, compile_flag: SupportsIndex, op_path: Text | None, stream: SupportsIndex | None, /) -> int:
    """aclopCompileAndExecute"""
    input_desc_ = array(c_void_p, input_desc, "input_desc")
    output_desc_ = array(c_void_p, output_desc, "output_desc")
    return aclopCompileAndExecute(text(op_type, "op_type"), int32(len(input_desc_), "num_inputs"), input_desc_, array(c_void_p, inputs, "inputs", len(input_desc_)), int32(len(output_desc_), "num_outputs"), output_desc_, array(c_void_p, outputs, "outputs", len(output_desc_)), pointer(attr, "attr"), int32(engine_type, "engine_type"), int32(compile_flag, "compile_flag"), path_text(op_path, "op_path"), pointer(stream, "stream"))

aclopCompileAndExecuteV2 = bind("acl_op_compiler", "aclopCompileAndExecuteV2", c_int32, c_void_p, c_int32, c_void_p, c_void_p, c_int32, c_void_p, c_void_p, c_void_p, c_int32, c_int32, c_void_p, c_void_p)
def compile_and_execute_v2(op_type: Text | None, input_desc: Items[SupportsIndex | None], inputs: Items[SupportsIndex | None], output_desc: Items[SupportsIndex | None], outputs: Items[SupportsIndex | None], attr: SupportsIndex | None, engine_type: SupportsIndex, compile_flag: SupportsIndex, op_path: Text | None, stream: SupportsIndex | None, /) -> int:
    """aclopCompileAndExecuteV2"""
    input_desc_ = array(c_void_p, input_desc, "input_desc")
    output_desc_ = array(c_void_p, output_desc, "output_desc")
    return aclopCompileAndExecuteV2(text(op_type, "op_type"), int32(len(input_desc_), "num_inputs"), input_desc_, array(c_void_p, inputs, "inputs", len(input_desc_)), int32(len(output_desc_), "num_outputs"), output_desc_, array(c_void_p, outputs, "outputs", len(output_desc_)), pointer(attr, "attr"), int32(engine_type, "engine_type"), int32(compile_flag, "compile_flag"), path_text(op_path, "op_path"), pointer(stream, "stream"))

aclopSetCompileFlag = bind("acl_op_compiler", "aclopSetCompileFlag", c_int32, c_int32)
def set_compile_flag(flag: SupportsIndex, /) -> int:
    """aclopSetCompileFlag"""
    return aclopSetCompileFlag(int32(flag, "flag"))

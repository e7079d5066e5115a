"""Checks a node against its schema, and asks ONNX for the types and shapes of its outputs."""

from functools import partial

import onnx
from onnx import helper, numpy_helper

from ..errors import Refusal
from ..program import Value
from ..symbols import Number, Symbol
from .node import Inferred, Item
from .stored import numpy_type

_LARGEST_DATA = 4096  # Elements of a constant that could hold sizes or axes.


def type_of(item: Item, names: dict[Symbol, str]) -> onnx.TypeProto:
    """`names` collects a name for each size that varies."""
    if item is None:
        return onnx.TypeProto()
    if isinstance(item, list):
        raise Refusal("an input is a sequence; expected tensors")
    shape = [
        names.setdefault(size, f"s{len(names)}") if isinstance(size, Symbol) else size
        for size in item.shape
    ]
    return helper.make_tensor_type_proto(helper.np_dtype_to_tensor_dtype(item.dtype), shape)


def described(proto: onnx.TypeProto | None, sizes: dict[str, Number]) -> Inferred:
    if proto is None or not proto.tensor_type.elem_type:
        return Inferred()
    tensor = proto.tensor_type
    shape = [
        dim.dim_value if dim.HasField("dim_value") else sizes.get(dim.dim_param)
        for dim in tensor.shape.dim
    ]
    return Inferred(numpy_type(tensor.elem_type), shape if tensor.HasField("shape") else None)


def infer(proto: onnx.NodeProto, schema: onnx.defs.OpSchema, items: list[Item]) -> list[Inferred]:
    node = onnx.NodeProto(op_type=proto.op_type, domain=schema.domain, attribute=proto.attribute)
    node.output.extend(name and f"out{index}" for index, name in enumerate(proto.output))
    names: dict[Symbol, str] = {}
    types, data = {}, {}
    for index, item in enumerate(items):
        name = "" if item is None else f"in{index}"
        node.input.append(name)
        if name:
            types[name] = type_of(item, names)
        array = item.data if isinstance(item, Value) else None
        if array is not None and array.size <= _LARGEST_DATA and array.dtype.kind in "if":
            data[name] = numpy_helper.from_array(array)
    opsets = [helper.make_opsetid(schema.domain, schema.since_version)]
    ask = partial(
        onnx.shape_inference.infer_node_outputs, schema, node, types, opset_imports=opsets
    )
    try:
        try:
            outputs = ask(data)
        except onnx.shape_inference.InferenceError:
            outputs = ask({})  # It rejects some constants that are valid. Lowerings check them.
    except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError) as error:
        shown = ", ".join(f"{v.dtype}{list(v.shape)}" for v in items if isinstance(v, Value))
        raise Refusal(f"it is not valid for {shown}: {' '.join(str(error).split())}") from None
    sizes: dict[str, Number] = {name: symbol for symbol, name in names.items()}
    return [described(outputs.get(name), sizes) for name in node.output]


def conformed(result: Item, inferred: Inferred, has_own_shape: bool) -> Item:
    """In the type that ONNX infers. A shape that ONNX contradicts is refused."""
    if not isinstance(result, Value):
        return result
    shape: list[Number | None] = list(result.shape)
    if inferred.shape is not None and not has_own_shape:
        shape = inferred.shape
    if len(shape) != result.rank or any(
        isinstance(ours, int) and isinstance(theirs, int) and ours != theirs
        for ours, theirs in zip(result.shape, shape, strict=True)
    ):
        raise Refusal(f"it gives the shape {list(result.shape)}, but ONNX infers {shape}")
    return result if inferred.dtype is None else result.cast(inferred.dtype)

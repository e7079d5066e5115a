"""The bodies of functions: a model's own, and those by which ONNX defines operators."""

from collections.abc import Iterable

import onnx

from ..errors import Refusal
from .inference import type_of
from .node import Item


def has_definition(schema: onnx.defs.OpSchema) -> bool:
    return bool(schema.has_function or schema.has_context_dependent_function)


def definition(
    proto: onnx.NodeProto, schema: onnx.defs.OpSchema, items: list[Item]
) -> onnx.FunctionProto:
    """The operator's body for this node, with the schema's defaults as its own."""
    if schema.has_context_dependent_function:
        node = onnx.NodeProto(op_type=proto.op_type, output=proto.output, attribute=proto.attribute)
        node.input.extend("" if item is None else f"in{i}" for i, item in enumerate(items))
        text = schema.get_context_dependent_function_with_opset_version(
            max(schema.context_dependent_function_opset_versions),
            node.SerializeToString(),
            [type_of(item, {}).SerializeToString() for item in items],
        )
    else:
        text = schema.get_function_with_opset_version(max(schema.function_opset_versions))
    function = onnx.FunctionProto.FromString(text)
    if not function.node:
        raise Refusal("ONNX gives no definition for these inputs and attributes")
    for name, attribute in schema.attributes.items():
        if attribute.default_value.type != onnx.AttributeProto.UNDEFINED:
            function.attribute_proto.append(attribute.default_value)
            function.attribute_proto[-1].name = name
    return function


def _bind(nodes: Iterable[onnx.NodeProto], given: dict[str, onnx.AttributeProto]) -> None:
    for node in nodes:
        for attribute in list(node.attribute):
            name, reference = attribute.name, attribute.ref_attr_name
            if reference in given:
                attribute.CopyFrom(given[reference])
                attribute.name = name
            elif reference:
                node.attribute.remove(attribute)
            elif attribute.HasField("g"):
                _bind(attribute.g.node, given)


def body_for(function: onnx.FunctionProto, caller: onnx.NodeProto) -> onnx.GraphProto:
    """A copy of its nodes, with the caller's attributes filled in."""
    body = onnx.GraphProto(node=function.node)
    _bind(body.node, {each.name: each for each in (*function.attribute_proto, *caller.attribute)})
    return body

"""Questions about one node."""

from typing import Any

from onnx import NodeProto, helper

# The domain whose operators are ONNX's own, at the newest opset.
NEWEST = "aclshim"


def is_standard(node: NodeProto) -> bool:
    return node.domain in ("", "ai.onnx", NEWEST) and len(node.output) > 0


def attributes(node: NodeProto) -> dict[str, Any]:
    """An empty list stands for the default, and make_node() could not tell its type."""
    values = {each.name: helper.get_attribute_value(each) for each in node.attribute}
    return {name: value for name, value in values.items() if value != []}


def attribute(node: NodeProto, name: str, default: Any = None) -> Any:
    return attributes(node).get(name, default)


def optional_input(node: NodeProto, position: int) -> str:
    return str(node.input[position]) if position < len(node.input) else ""

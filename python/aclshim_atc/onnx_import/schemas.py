"""Which operator a node names, and whether it can be taken at all."""

from collections.abc import Container, Iterable

import onnx

from ..errors import Refusal
from .folding import SIZED_BY_DATA
from .functions import has_definition
from .node import LOWERINGS
from .scope import subgraphs

OWN_DOMAIN = "aclshim"  # Standard operators, read at the newest opset.


def opsets_of(imports: Iterable[onnx.OperatorSetIdProto]) -> dict[str, int]:
    return {"" if each.domain == "ai.onnx" else each.domain: each.version for each in imports}


def functions_of(model: onnx.ModelProto) -> dict[tuple[str, str, str], onnx.FunctionProto]:
    return {(each.domain, each.name, each.overload): each for each in model.functions}


def function_key(proto: onnx.NodeProto) -> tuple[str, str, str]:
    return proto.domain, proto.op_type, proto.overload


def origin(proto: onnx.NodeProto) -> str:
    """The name for messages. A fused node has that of the source's node in its doc_string."""
    return str(proto.doc_string if proto.domain == OWN_DOMAIN and proto.doc_string else proto.name)


def label(proto: onnx.NodeProto) -> str:
    domain = "" if proto.domain in ("", "ai.onnx", OWN_DOMAIN) else f"{proto.domain}."
    return f"{domain}{proto.op_type} '{origin(proto) or next(iter(proto.output), '')}'"


def schema_of(proto: onnx.NodeProto, opsets: dict[str, int]) -> onnx.defs.OpSchema:
    """Refuses an operator that cannot be taken, whatever its inputs are."""
    newest = onnx.defs.onnx_opset_version()
    domain = "" if proto.domain in ("ai.onnx", OWN_DOMAIN) else proto.domain
    opset = newest if proto.domain == OWN_DOMAIN else opsets.get(domain)
    is_text = isinstance(proto.op_type, str) and isinstance(domain, str)  # Bad UTF-8 is bytes.
    if not is_text or not onnx.defs.has(proto.op_type, domain):
        raise Refusal("this operator is not a standard one, and is not supported")
    if opset is None or not 0 < opset <= newest or not onnx.defs.has(proto.op_type, opset, domain):
        raise Refusal(f"onnx {onnx.__version__} lacks this operator in the model's opset, {opset}")
    schema = onnx.defs.get_schema(proto.op_type, opset, domain)
    is_ours = domain == "" and (proto.op_type in LOWERINGS or proto.op_type in SIZED_BY_DATA)
    if not is_ours and not has_definition(schema):
        raise Refusal("this operator is not supported")
    return schema


def unknown_among(
    nodes: Iterable[onnx.NodeProto], opsets: dict[str, int], functions: Container[object]
) -> list[str]:
    """What can be said of nodes whose inputs are not known."""
    problems = []
    for proto in nodes:
        try:
            if function_key(proto) not in functions:
                schema_of(proto, opsets)
            inner = (node for graph in subgraphs(proto) for node in graph.node)
            reasons = unknown_among(inner, opsets, functions)
        except Refusal as refusal:
            reasons = refusal.problems
        problems += [f"{label(proto)}: {reason}" for reason in reasons]
    return problems

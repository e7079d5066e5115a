"""softmax(scale * x @ keys + mask) @ values, where it runs in 16 bits, as our operator needs."""

from functools import partial

import numpy as np
from onnx import TensorProto

from .graph import Graph
from .nodes import NEWEST, attribute
from .patterns import AnyOf, Match, Op, Pattern, Product, Rule, Scalar


def maybe_cast(pattern: Pattern) -> Pattern:
    return AnyOf(Op("Cast", pattern), pattern)


def scalar(value: float) -> Pattern:
    return AnyOf(Scalar(value), Op("CastLike", Scalar(value)))


def softmax_of(scores: Pattern) -> Pattern:
    return maybe_cast(Op("Softmax", maybe_cast(scores), label="softmax"))


SCORES = Product("scale", maybe_cast(Op("MatMul", "x", "keys")))
MASKED = Op("Add", SCORES, "mask")
# ONNX's own definition gives zeros to a query that sees no key, as our operator does.
SEES_NOTHING = Op("Equal", Op("ReduceMax", "mask", label="largest"), scalar(-np.inf))
WEIGHTS = AnyOf(
    softmax_of(AnyOf(MASKED, SCORES)), Op("Where", SEES_NOTHING, scalar(0), softmax_of(MASKED))
)


def fits(graph: Graph, match: Match, half: bool) -> bool:
    shapes, softmax = graph.shapes, match.labelled["softmax"]
    rank, own = shapes.rank(match["x"]), shapes.element_type(match["x"])
    is_old = graph.opset < 13 and softmax.domain != NEWEST
    casts = {attribute(node, "to") for node in match.nodes if node.op_type == "Cast"}
    largest = match.labelled.get("largest")
    if largest and (graph.setting(largest, "axes", 1), attribute(largest, "keepdims", 1)) != (
        [-1],
        1,
    ):
        return False
    return (
        (own in (TensorProto.FLOAT16, TensorProto.BFLOAT16) or (half and own == TensorProto.FLOAT))
        and casts <= {own, TensorProto.FLOAT}
        and shapes.element_type(match["values"]) == own
        and rank in (3, 4)
        and shapes.rank(match["keys"]) == shapes.rank(match["values"]) == rank
        and ("mask" not in match.tensors or 0 <= shapes.rank(match["mask"]) <= rank)
        and attribute(softmax, "axis", 1 if is_old else -1) in (-1, rank - 1)
        and 1e-30 < match.numbers["scale"] < 1e30
    )


def build(graph: Graph, match: Match, half: bool) -> str | None:
    if not fits(graph, match, half):
        return None

    def integers(*values: int) -> str:
        return graph.constant(np.array(values, np.int64))

    def expand(tensor: str, *sizes: str) -> str:
        return graph.emit("Expand", tensor, graph.emit("Concat", *sizes, axis=0))

    def batch_of(tensor: str) -> str:
        return graph.emit("Shape", tensor, end=-2)

    def rows_of(tensor: str) -> str:
        return graph.emit("Shape", tensor, start=-2, end=-1)

    operands = [match["x"], match["keys"], match["values"]]
    lacks_batch = graph.shapes.rank(match["x"]) == 3
    if lacks_batch:
        operands = [graph.emit("Unsqueeze", each, integers(0)) for each in operands]
    query, keys, values = operands
    # MatMul and Add broadcast, and Attention does not. Where sizes agree, these cost nothing.
    for other in (keys, values):
        query = expand(query, batch_of(other), integers(1, 1))
    masks = []
    if mask := match.tensors.get("mask"):
        query = expand(query, graph.emit("Shape", mask, end=-1), integers(1))
        masks = [expand(mask, rows_of(query), rows_of(values))]
    keys = graph.emit("Transpose", keys, perm=[0, 1, 3, 2])
    keys = expand(keys, batch_of(query), rows_of(values), integers(1))
    values = expand(values, batch_of(query), integers(1, 1))
    result = graph.emit("Attention", query, keys, values, *masks, scale=match.numbers["scale"])
    return graph.emit("Squeeze", result, integers(0)) if lacks_batch else result


def rule(half: bool) -> Rule:
    return Rule(Op("MatMul", WEIGHTS, "values"), partial(build, half=half))

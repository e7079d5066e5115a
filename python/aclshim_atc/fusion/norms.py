"""RMSNorm and LayerNorm from their parts. Each rule extends what the one before it made."""

import numpy as np
from onnx import NodeProto

from .constants import Array
from .graph import Graph
from .nodes import attribute, attributes, optional_input
from .patterns import AnyOf, Match, Op, Product, Rule, Scalar


def first_axis(graph: Graph, mean: NodeProto) -> int | None:
    """As a negative number, if the mean is over the last dimensions and keeps them."""
    axes = graph.setting(mean, "axes", 1)
    if not axes or not isinstance(axes, list) or attribute(mean, "keepdims", 1) != 1:
        return None
    if max(axes) >= 0:
        rank = graph.shapes.rank(mean.input[0])
        if rank <= max(axes):
            return None
        axes = [axis - rank if axis >= 0 else axis for axis in axes]
    return -len(axes) if sorted(axes) == list(range(-len(axes), 0)) else None


def rms_norm(graph: Graph, match: Match) -> str | None:
    axis, epsilon = first_axis(graph, match.labelled["mean"]), match.numbers["epsilon"]
    scalars = map(graph.constants.floats, match.labelled["sum"].input)
    dtype = next((scalar.dtype for scalar in scalars if scalar is not None), None)
    # ONNX's norms take their statistics in float32.
    if axis is None or dtype is None or dtype.itemsize > 4 or not epsilon >= 0:
        return None
    one = graph.constant(np.ones(1, dtype))
    return graph.emit("RMSNormalization", match["x"], one, axis=axis, epsilon=epsilon)


def layer_norm(graph: Graph, match: Match) -> str | None:
    norm = match.labelled["norm"]
    axis = first_axis(graph, match.labelled["mean"])
    if axis != attribute(norm, "axis", -1) or not is_one(graph, match["scale"]):
        return None
    return graph.emit("LayerNormalization", match["x"], match["scale"], **attributes(norm))


def is_one(graph: Graph, name: str) -> bool:
    scalar = graph.constants.scalar(name)
    return scalar is not None and scalar.ndim <= 1 and scalar.item() == 1


def parameter(graph: Graph, match: Match) -> Array | None:
    """The operand, if it is the same for each row and gives the result no larger shape."""
    value = graph.constants.floats(match["operand"])
    norm = match.labelled["norm"]
    if value is None or optional_input(norm, 2):
        return None
    shape = graph.shapes.shape(match["x"]) or (None,)
    if value.ndim > len(shape):
        return None
    while value.ndim > 1 and value.shape[0] == 1:
        value = value[0]
    if value.ndim > -attribute(norm, "axis", -1):
        return None
    # A norm of rows with one element has no use, so only there is an unknown size trusted.
    if value.ndim == 1 and shape[-1] is None and attribute(norm, "axis", -1) == -1:
        return value
    sizes = zip(reversed(value.shape), reversed(shape), strict=False)
    return value if all(own in (1, size) for own, size in sizes) else None


def with_scale(graph: Graph, match: Match) -> str | None:
    norm = match.labelled["norm"]
    if not is_one(graph, match["scale"]) or (scale := parameter(graph, match)) is None:
        return None
    return graph.emit(norm.op_type, match["x"], graph.constant(scale), **attributes(norm))


def with_bias(graph: Graph, match: Match) -> str | None:
    norm = match.labelled["norm"]
    if (bias := parameter(graph, match)) is None:
        return None
    inputs = (match["x"], match["scale"], graph.constant(bias))
    return graph.emit(norm.op_type, *inputs, **attributes(norm))


def norm_of(op_types: str, x: Op | str = "x") -> Op:
    return Op(op_types, x, "scale", label="norm")


MEAN_SQUARE = Op("ReduceMean", Product(1, "x", "x"), label="mean")
SUM = Op("Add", MEAN_SQUARE, Scalar("epsilon"), label="sum")
ROOT = Op("Sqrt", SUM)
INVERSE_ROOT = AnyOf(
    Op("Reciprocal", ROOT), Op("Div", Scalar(1), ROOT), Op("Pow", SUM, Scalar(-0.5))
)
CENTRED = Op("Sub", "x", Op("ReduceMean", "x", label="mean"))

RULES = (
    Rule(AnyOf(Op("Div", "x", ROOT), Op("Mul", "x", INVERSE_ROOT)), rms_norm),
    Rule(norm_of("RMSNormalization", CENTRED), layer_norm),
    Rule(Op("Mul", norm_of("RMSNormalization LayerNormalization"), "operand"), with_scale),
    Rule(Op("Add", norm_of("LayerNormalization"), "operand"), with_bias),
)

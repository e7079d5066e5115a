"""Folds a scale and a shift of each channel into the convolution or product before them."""

import ml_dtypes
import numpy as np
from onnx import NodeProto

from .constants import Array
from .graph import Graph
from .nodes import attribute, attributes, optional_input
from .patterns import Match, Op, Rule

LAYER = Op("Conv ConvTranspose Gemm MatMul", "x", "weight", label="layer")


def output_form(graph: Graph, layer: NodeProto) -> tuple[int, int] | None:
    """The rank of the layer's output, and the size of its dimension 1."""
    if layer.input[1] not in graph.constants:
        return None
    shape = graph.shapes.shape(layer.input[1]) or ()
    sizes = [size for size in shape if size]
    if len(sizes) < max(len(shape), 2):
        return None
    if layer.op_type == "Conv":
        return len(sizes), sizes[0]
    if layer.op_type == "ConvTranspose":
        groups = attribute(layer, "group", 1)
        return (len(sizes), sizes[1] * groups) if groups > 0 and sizes[0] % groups == 0 else None
    if len(sizes) != 2 or (layer.op_type == "MatMul" and graph.shapes.rank(layer.input[0]) != 2):
        return None
    return 2, sizes[0 if attribute(layer, "transB", 0) else 1]


def scaled_weight(layer: NodeProto, weight: Array, scale: Array) -> Array:
    if layer.op_type == "ConvTranspose":
        groups = attribute(layer, "group", 1)
        grouped = weight.reshape(groups, weight.shape[0] // groups, weight.shape[1], -1)
    elif layer.op_type == "Conv" or attribute(layer, "transB", 0):
        grouped = weight.reshape(1, 1, weight.shape[0], -1)
    else:
        grouped = weight.reshape(1, *weight.shape, 1)
    scaled: Array = grouped.astype(np.float64) * scale.reshape(grouped.shape[0], 1, -1, 1)
    if weight.dtype.itemsize == 2:
        # A channel whose weights all become subnormal would lose its digits.
        peaks = np.abs(scaled).max(axis=(1, 3))
        if np.any((peaks > 0) & (peaks < float(ml_dtypes.finfo(weight.dtype).tiny))):
            scaled.fill(np.nan)
    return scaled.reshape(weight.shape).astype(weight.dtype)


def fold(graph: Graph, layer: NodeProto, scale: Array, shift: Array) -> str | None:
    """Emits layer * scale + shift. Both are float64, with an element for each channel."""
    x, weight_name, bias_name = layer.input[0], layer.input[1], optional_input(layer, 2)
    weight = graph.constants.floats(weight_name)
    bias = graph.constants.floats(bias_name) if bias_name else np.zeros(1)
    if weight is None or bias is None or bias.shape[-1:] not in ((), (1,), scale.shape):
        return None
    settings = attributes(layer)
    bias = (bias.astype(np.float64) * settings.pop("beta", 1) * scale + shift).astype(weight.dtype)
    if not np.isfinite(bias).all():
        return None
    if np.any(scale != 1):
        weight = scaled_weight(layer, weight, scale)
        if not np.isfinite(weight).all():
            return None
        weight_name = graph.constant(weight)
    op_type = "Gemm" if layer.op_type == "MatMul" else layer.op_type
    return graph.emit(op_type, x, weight_name, graph.constant(bias), **settings)


def fold_arithmetic(graph: Graph, match: Match) -> str | None:
    layer = match.labelled["layer"]
    value = graph.constants.floats(match["operand"])
    if value is None or (form := output_form(graph, layer)) is None:
        return None
    rank, channels = form
    shape = (1,) * (rank - value.ndim) + value.shape
    if shape not in ((1,) * rank, (1, channels) + (1,) * (rank - 2)):
        return None
    value = np.broadcast_to(value.astype(np.float64).ravel(), channels)
    ones, zeros = np.ones(channels), np.zeros(channels)
    scale, shift = {
        "Add": (ones, value),
        "Sub": (ones, -value),
        "Mul": (value, zeros),
        "Div": (1 / value, zeros),
    }[match.labelled["last"].op_type]
    return fold(graph, layer, scale, shift)


def fold_batch_norm(graph: Graph, match: Match) -> str | None:
    layer, norm = match.labelled["layer"], match.labelled["last"]
    form = output_form(graph, layer)
    if form is None or attribute(norm, "training_mode", 0) or not attribute(norm, "spatial", 1):
        return None
    given = map(graph.constants.floats, norm.input[1:])
    values = [v.astype(np.float64) for v in given if v is not None and v.shape == form[1:]]
    if len(values) != 4:
        return None
    gamma, beta, mean, variance = values
    scale = gamma / np.sqrt(variance + attribute(norm, "epsilon", float(np.float32(1e-5))))
    return fold(graph, layer, scale, beta - mean * scale)


def product_with_bias(graph: Graph, match: Match) -> str | None:
    """Gemm takes only matrices, so the leading dimensions of x become its rows."""
    x, weight = match["x"], match["weight"]
    bias = graph.constants.floats(match["bias"])
    if bias is None or weight not in graph.constants:
        return None
    shape = graph.shapes.shape(weight) or ()
    if len(shape) != 2 or not all(shape) or bias.shape != (1,) * (bias.ndim - 1) + shape[1:]:
        return None
    if bias.ndim > 1 and bias.ndim > graph.shapes.rank(x):
        return None
    rows = graph.emit(
        "Gemm", graph.emit("Flatten", x, axis=-1), weight, graph.constant(bias.ravel())
    )
    columns = graph.constant(np.array(shape[1:], np.int64))
    result = graph.emit("Concat", graph.emit("Shape", x, end=-1), columns, axis=0)
    return graph.emit("Reshape", rows, result, allowzero=1)


RULES = (
    Rule(Op("Add Sub Mul Div", LAYER, "operand", label="last"), fold_arithmetic),
    Rule(Op("BatchNormalization", LAYER, label="last"), fold_batch_norm),
    Rule(Op("Add", Op("MatMul", "x", "weight", label="layer"), "bias"), product_with_bias),
)

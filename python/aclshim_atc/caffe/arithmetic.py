"""Elementwise layers, norms and reductions."""

import functools
import math
from typing import Any

import numpy as np

from ..errors import Refusal
from ..messages import enum_name
from .layer import Blob, Layer, kind

kind("AbsVal")(lambda layer: layer.node("Abs", layer.x))
kind("BNLL")(lambda layer: layer.node("Softplus", layer.x))
kind("ELU")(lambda layer: layer.node("Elu", layer.x, alpha=layer.message.elu_param.alpha))
kind("ReLU6")(lambda layer: layer.node("Clip", layer.x, 0, 6))
kind("Sigmoid")(lambda layer: layer.node("Sigmoid", layer.x))
kind("TanH")(lambda layer: layer.node("Tanh", layer.x))


@kind("ReLU")
def _relu(layer: Layer) -> str:
    slope = layer.message.relu_param.negative_slope
    return layer.node("LeakyRelu", layer.x, alpha=slope) if slope else layer.node("Relu", layer.x)


@kind("PReLU")
def _prelu(layer: Layer) -> str:
    return layer.node("PRelu", layer.x, layer.along(layer.weights(1)[0].ravel(), 1))


@kind("Clip")
def _clip(layer: Layer) -> str:
    given = layer.message.clip_param
    if not given.HasField("min") or not given.HasField("max"):
        raise Refusal("expected min and max in clip_param")
    return layer.node("Clip", layer.x, given.min, given.max)


@kind("Swish")
def _swish(layer: Layer) -> str:
    gate = layer.node("Sigmoid", layer.affine(layer.x, layer.message.swish_param.beta))
    return layer.node("Mul", layer.x, gate)


@kind("Threshold")
def _threshold(layer: Layer) -> str:
    is_above = layer.node("Greater", layer.x, layer.message.threshold_param.threshold)
    return layer.node("Cast", is_above, to=1)


@kind("Dropout")
def _dropout(layer: Layer) -> str:
    given = layer.message.dropout_param
    return layer.affine(layer.x, 1 if given.scale_train else 1 - given.dropout_ratio)


@kind("Power")
def _power(layer: Layer) -> str:
    given = layer.message.power_param
    inner = layer.affine(layer.x, given.scale, given.shift)
    return inner if given.power == 1 else layer.node("Pow", inner, given.power)


def _log_of_base(given: Any) -> float:
    if given.base != -1 and (given.base <= 0 or given.base == 1):
        raise Refusal(f"base is {given.base}; expected -1 for e, or above 0 and not 1")
    return 1 if given.base == -1 else math.log(given.base)


@kind("Exp")
def _exp(layer: Layer) -> str:
    given = layer.message.exp_param
    factor = _log_of_base(given)
    return layer.node("Exp", layer.affine(layer.x, factor * given.scale, factor * given.shift))


@kind("Log")
def _log(layer: Layer) -> str:
    given = layer.message.log_param
    natural = layer.node("Log", layer.affine(layer.x, given.scale, given.shift))
    return layer.affine(natural, 1 / _log_of_base(given))


@kind("Eltwise", 2, math.inf)
def _eltwise(layer: Layer) -> str:
    given = layer.message.eltwise_param
    operation = enum_name(given, "operation")
    terms = [bottom.tensor for bottom in layer.bottoms]
    if len({bottom.rank for bottom in layer.bottoms}) > 1:
        raise Refusal("its bottoms differ in rank; expected one shape")
    if given.coeff and (len(given.coeff) != len(terms) or operation == "PROD"):
        raise Refusal(f"coeff is {list(given.coeff)}; expected one for each bottom of a SUM")
    if given.coeff and operation == "SUM":
        terms = [layer.affine(*pair) for pair in zip(terms, given.coeff, strict=True)]
    name = {"PROD": "Mul", "SUM": "Add", "MAX": "Max"}[operation]
    return functools.reduce(lambda left, right: layer.node(name, left, right), terms)


def _operand(layer: Layer, given: Any, stored: Any) -> Any:
    """What Scale or Bias applies: `stored`, or else the second bottom, lined up with the axis."""
    second = layer.bottoms[-1]
    count = second.rank if len(layer.bottoms) == 2 else given.num_axes
    axis = layer.axis(given.axis) if count else 0
    count = layer.rank - axis if count == -1 else count
    if not 0 <= count <= layer.rank - axis:
        raise Refusal(f"{count} axes from axis {axis} do not fit a bottom that has {layer.rank}")
    if stored is None:
        trailing = range(count, layer.rank - axis)
        return (
            layer.node("Unsqueeze", second.tensor, layer.ints(trailing))
            if trailing
            else second.tensor
        )
    # The oldest files give every blob four dimensions.
    shape = [stored.size] if count == 1 else stored.shape[stored.ndim - count :]
    if len(shape) != count or math.prod(shape) != stored.size:
        raise Refusal(f"its weights have the shape {list(stored.shape)}; expected {count} axes")
    return layer.along(stored.reshape(shape), axis)


@kind("Scale", most=2)
def _scale(layer: Layer) -> str:
    given = layer.message.scale_param
    is_stored = len(layer.bottoms) == 1
    blobs = layer.weights(is_stored + given.bias_term)
    scaled = layer.node("Mul", layer.x, _operand(layer, given, blobs[0] if is_stored else None))
    return (
        layer.node("Add", scaled, _operand(layer, given, blobs[-1])) if given.bias_term else scaled
    )


@kind("Bias", most=2)
def _bias(layer: Layer) -> str:
    stored = layer.weights(1)[0] if len(layer.bottoms) == 1 else None
    return layer.node("Add", layer.x, _operand(layer, layer.message.bias_param, stored))


@kind("BatchNorm")
def _batch_norm(layer: Layer) -> str:
    given = layer.message.batch_norm_param
    if not given.use_global_stats:
        raise Refusal("use_global_stats is false, which is for training; expected true")
    mean, variance, count = (blob.ravel() for blob in layer.weights(3))
    # The blobs hold running sums, and the third is what to divide them by.
    factor = 1 / count[0] if count[:1].any() else 0
    plain = np.ones_like(mean), np.zeros_like(mean)
    statistics = mean * factor, variance * factor
    return layer.node("BatchNormalization", layer.x, *plain, *statistics, epsilon=given.eps)


@kind("MVN")
def _mean_variance_norm(layer: Layer) -> str:
    given = layer.message.mvn_param
    axes = layer.ints(range(layer.axis(1 if given.across_channels else 2), layer.rank))
    centred = layer.node("Sub", layer.x, layer.node("ReduceMean", layer.x, axes))
    if not given.normalize_variance:
        return centred
    deviation = layer.node(
        "Sqrt", layer.node("ReduceMean", layer.node("Mul", centred, centred), axes)
    )
    return layer.node("Div", centred, layer.affine(deviation, 1, given.eps))


@kind("Normalize")
def _normalize(layer: Layer) -> str:
    given = layer.message.norm_param
    axes = layer.ints(range(1, layer.rank if given.across_spatial else 2))
    squares = layer.node("ReduceSumSquare", layer.x, axes)
    unit = layer.node("Div", layer.x, layer.node("Sqrt", layer.affine(squares, 1, given.eps)))
    return layer.node("Mul", unit, layer.along(layer.weights(1)[0].ravel(), 1))


@kind("Softmax")
def _softmax(layer: Layer) -> str:
    return layer.node("Softmax", layer.x, axis=layer.axis(layer.message.softmax_param.axis))


@kind("Reduction")
def _reduction(layer: Layer) -> Blob:
    given = layer.message.reduction_param
    axis = layer.axis(given.axis)
    names = {"SUM": "Sum", "ASUM": "L1", "SUMSQ": "SumSquare", "MEAN": "Mean"}
    name = "Reduce" + names[enum_name(given, "operation")]
    total = layer.node(name, layer.x, layer.ints(range(axis, layer.rank)), keepdims=0)
    return Blob(layer.affine(total, given.coeff), axis)


@kind("ArgMax")
def _arg_max(layer: Layer) -> str | Blob:
    given = layer.message.argmax_param
    has_axis = given.HasField("axis")
    axis = layer.axis(given.axis if has_axis else 1)
    x = layer.x if has_axis else layer.reshape(1, layer.rank, [1, -1]).tensor
    axis = axis if has_axis else 2
    # Of equal values Caffe takes the last, and TopK the first.
    backwards = [layer.ints([each]) for each in (-1, -(2**63), axis, -1)]
    flipped = layer.node("Slice", x, *backwards)
    values, places = layer.nodes(2, "TopK", flipped, layer.ints([given.top_k]), axis=axis)
    last = layer.node("Sub", layer.node("Shape", x, start=axis, end=axis + 1), layer.ints([1]))
    indices = layer.node("Cast", layer.node("Sub", last, places), to=1)
    if has_axis:
        return values if given.out_max_val else indices
    both = layer.node("Concat", indices, values, axis=1) if given.out_max_val else indices
    rank = max(layer.rank, 3)
    return Blob(layer.node("Reshape", both, layer.ints([0] * 3 + [1] * (rank - 3))), rank)

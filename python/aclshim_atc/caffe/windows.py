"""Layers that slide a window, and the products."""

import math
from typing import Any

import numpy as np

from ..errors import Refusal
from ..messages import enum_name
from .layer import Blob, Layer, kind


def _per_axis(given: Any, key: str, count: int, default: int | None) -> list[int]:
    """`key` for each spatial axis. It is one value, one for each axis, or KEY_h and KEY_w."""
    pair = [f"{key.removesuffix('_size')}_{axis}" for axis in "hw"]
    values = getattr(given, key)
    if isinstance(values, int):
        values = [values] if given.HasField(key) else []
    if key != "dilation" and any(map(given.HasField, pair)):
        if values:
            raise Refusal(f"{key} is given, and so is {' or '.join(pair)}; expected one form")
        values = [getattr(given, name) for name in pair]
    values = list(values) or ([] if default is None else [default])
    if len(values) not in (1, count) or min(values) < (key != "pad"):
        raise Refusal(f"{key} is {values or 'missing'}; expected a size for each of {count} axes")
    return list(values * (count // len(values)))


def _convolution(layer: Layer, is_transposed: bool) -> list[Blob]:
    given, count = layer.message.convolution_param, layer.rank - 2
    if layer.axis(given.axis) != 1 or count < 1:
        raise Refusal(f"axis is {given.axis} of {layer.rank}; expected 1, with an axis after it")
    kernel = _per_axis(given, "kernel_size", count, None)
    if not given.num_output or not given.group or given.num_output % given.group:
        raise Refusal(f"num_output is {given.num_output}; expected a multiple of group")
    weight, *bias = layer.weights(1 + given.bias_term)
    expected = [-1, given.num_output // given.group] if is_transposed else [given.num_output, -1]
    expected += kernel
    fits = (size in (-1, stored) for size, stored in zip(expected, weight.shape, strict=True))
    if weight.ndim != len(expected) or not all(fits):
        raise Refusal(f"its weights have the shape {list(weight.shape)}; expected {expected}")
    constants = [layer.constant(each) for each in (weight, *_bias(bias, given.num_output))]
    attributes = {
        "kernel_shape": kernel,
        "strides": _per_axis(given, "stride", count, 1),
        "pads": _per_axis(given, "pad", count, 0) * 2,
        "dilations": _per_axis(given, "dilation", count, 1),
        "group": given.group,
    }
    name = "ConvTranspose" if is_transposed else "Conv"
    return [
        Blob(layer.node(name, bottom.tensor, *constants, **attributes), layer.rank)
        for bottom in layer.bottoms
    ]


def _bias(blobs: list[Any], count: int) -> list[Any]:
    if blobs and blobs[0].size != count:
        raise Refusal(f"its bias has {blobs[0].size} elements; expected num_output, {count}")
    return [blob.ravel() for blob in blobs]


kind("Convolution", most=math.inf)(lambda layer: _convolution(layer, False))
kind("Deconvolution", most=math.inf)(lambda layer: _convolution(layer, True))


def _matrix(weight: Any, columns: int, is_transposed: bool) -> Any:
    """As [K, columns]. The oldest files put two sizes of 1 in front."""
    shape = weight.shape[-2:]
    if len(shape) < 2 or math.prod(shape) != weight.size or shape[not is_transposed] != columns:
        raise Refusal(f"its weights have the shape {list(weight.shape)}; num_output is {columns}")
    return weight.reshape(shape).T if is_transposed else weight.reshape(shape)


@kind("InnerProduct")
def _inner_product(layer: Layer) -> Blob:
    given = layer.message.inner_product_param
    weight, *bias = layer.weights(1 + given.bias_term)
    weight, bias = (
        _matrix(weight, given.num_output, not given.transpose),
        _bias(bias, given.num_output),
    )
    axis = layer.axis(given.axis)
    rows = layer.reshape(axis, layer.rank, [-1]).tensor
    if axis == 1:
        return Blob(layer.node("Gemm", rows, weight.T, *bias, transB=1), 2)
    product = layer.node("MatMul", rows, weight)
    return Blob(layer.node("Add", product, *bias) if bias else product, axis + 1)


@kind("Embed")
def _embed(layer: Layer) -> Blob:
    given = layer.message.embed_param
    table, *bias = layer.weights(1 + given.bias_term)
    table = _matrix(table, given.num_output, False) + sum(_bias(bias, given.num_output))
    return Blob(layer.node("Gather", table, layer.node("Cast", layer.x, to=7)), layer.rank + 1)


@kind("Pooling")
def _pooling(layer: Layer) -> str:
    given = layer.message.pooling_param
    method = enum_name(given, "pool")
    if method == "STOCHASTIC" or layer.rank != 4:
        raise Refusal(f"pool is {method}, over {layer.rank} dimensions; expected MAX or AVE, and 4")
    if given.global_pooling:
        return layer.node("GlobalMaxPool" if method == "MAX" else "GlobalAveragePool", layer.x)
    kernel = _per_axis(given, "kernel_size", 2, None)
    strides, pads = _per_axis(given, "stride", 2, 1), _per_axis(given, "pad", 2, 0)
    if any(pad >= size for pad, size in zip(pads, kernel, strict=True)):
        raise Refusal(f"pad is {pads}; expected less than the kernel, {kernel}")
    x, is_ceil = layer.x, given.ceil_mode and enum_name(given, "round_mode") == "CEIL"
    if is_ceil and not any(pads) and any(s > k for s, k in zip(strides, kernel, strict=True)):
        # The last window may then lie wholly outside. ONNX drops such a window; Caffe keeps it.
        if method == "AVE":
            raise Refusal(f"stride is {strides}; expected at most the kernel, {kernel}, for AVE")
        ends = layer.ints([0] * 6 + [stride - 1 for stride in strides])
        x, is_ceil = layer.node("Pad", x, ends, np.finfo(np.float32).min), False
    window = {
        "kernel_shape": kernel,
        "strides": strides,
        "pads": pads * 2,
        "ceil_mode": int(is_ceil),
    }
    if method == "MAX":
        return layer.node("MaxPool", x, **window)
    return layer.node("AveragePool", x, count_include_pad=1, **window)


@kind("LRN")
def _local_response_norm(layer: Layer) -> str:
    given = layer.message.lrn_param
    size = given.local_size
    if size % 2 == 0:
        raise Refusal(f"local_size is {size}; expected an odd number")
    if enum_name(given, "norm_region") == "ACROSS_CHANNELS":
        return layer.node(
            "LRN", layer.x, size=size, alpha=given.alpha, beta=given.beta, bias=given.k
        )
    window = {"kernel_shape": [size] * 2, "pads": [size // 2] * 4, "count_include_pad": 1}
    mean = layer.node("AveragePool", layer.node("Mul", layer.x, layer.x), **window)
    # Caffe leaves k out here.
    factor = layer.node("Pow", layer.affine(mean, given.alpha, 1), -given.beta)
    return layer.node("Mul", layer.x, factor)


@kind("Upsample")
def _upsample(layer: Layer) -> str:
    given = layer.message.upsample_param
    strides, scale = _per_axis(given, "stride", 2, 2), given.scale
    if given.HasField("scale") and not any(map(given.HasField, ("stride", "stride_h"))):
        # Two forks have this layer. In one, scale multiplies the values; in the other, the size.
        if scale < 2 or not scale.is_integer():
            raise Refusal(f"scale is {scale}, with no stride; expected a whole number above 1")
        strides, scale = [int(scale)] * 2, 1
    nearest = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    return layer.affine(layer.node("Resize", layer.x, "", [1, 1, *strides], **nearest), scale)

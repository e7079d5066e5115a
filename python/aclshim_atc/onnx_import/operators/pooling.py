"""Pools. Ours are 2-D, so any other is taken one dimension at a time, by gathering its windows."""

from dataclasses import replace
from typing import Any

from ... import symbols
from ...errors import Refusal
from ...program import Value
from ...program.arithmetic import clamp, unary, where
from ...program.types import is_float
from ...symbols import product
from ..node import Node, lowers, wide
from .indexing import scattered, take, take_elements
from .reductions import position_of, reduced
from .slices import padded
from .windows import Axis, given_axes, sliding_axes


def _axes(node: Node) -> list[Axis]:
    return sliding_axes(node, node.input().shape[2:], node.attribute("kernel_shape"))


def _is_symmetric(axis: Axis) -> bool:
    known = symbols.are_known((axis.begin, axis.end))
    return known and axis.begin == axis.end and bool(2 * axis.begin < axis.kernel + 1)


def _pooled_2d(name: str, x: Value, axes: list[Axis], **arguments: Any) -> Value:
    shape = (*x.shape[:2], *(axis.count for axis in axes))
    if len(axes) == 1:
        x, axes = x.unsqueeze(2), [Axis(1, 1, 1, 1, 0, 0), *axes]
    kernel, pads = [axis.kernel for axis in axes], [axis.begin for axis in axes]
    if name == "MaxPool":
        dilations = [axis.dilation for axis in axes]
        arguments |= {"kernelShape": kernel, "pads": pads, "autoPad": 0, "dilations": dilations}
    else:
        arguments |= {"kernelSize": kernel, "paddings": pads, "cubeMathType": 0}
    return x.builder.call(
        name,
        x.dtype,
        (*x.shape[:2], *(axis.count for axis in axes)),
        self=x,
        strides=[axis.stride for axis in axes],
        ceilMode=axes[-1].rounds_up,
        **arguments,
    ).reshape(shape)


def _max_pooled_2d(x: Value, axes: list[Axis]) -> Value:
    if not all(map(_is_symmetric, axes)):
        # TensorFlow's extra pixel at the end is often what rounding up gives.
        rounded = [replace(axis, end=axis.begin, rounds_up=True) for axis in axes]
        counts = [[axis.count for axis in each] for each in (axes, rounded)]
        if all(map(_is_symmetric, rounded)) and counts[0] == counts[1]:
            return _pooled_2d("MaxPool", x, rounded)
        reaches = [(axis.count - 1) * axis.stride + axis.span for axis in axes]
        pairs = list(zip(axes, reaches, strict=True))
        ends = [reach - axis.size - axis.begin for axis, reach in pairs]
        x = padded(x, [axis.begin for axis in axes], ends, float("-inf"))
        axes = [replace(axis, size=reach, begin=0, end=0, rounds_up=False) for axis, reach in pairs]
    return _pooled_2d("MaxPool", x, axes)


def _pixels_inside(x: Value, axis: Axis) -> Value:
    """A pixel of the padding becomes the window's nearest real one, which changes no maximum."""
    builder, starts = x.builder, axis.starts(x.builder)
    first = (clamp(-starts, 0, None) + (axis.dilation - 1)) / axis.dilation
    last = ((axis.size - 1) - starts) / axis.dilation
    pixels = starts + clamp(builder.arange(axis.kernel), first, last) * axis.dilation
    return clamp(pixels, 0, axis.size - 1)


@lowers("MaxPool")
def max_pool(node: Node) -> list[Value]:
    x, axes, is_column_major = node.input(), _axes(node), node.flag("storage_order")
    if not node.wants(1) and len(axes) <= 2 and is_float(x.dtype):
        return [_max_pooled_2d(x, axes)]
    order = [0, 1, *range(2, x.rank)[:: -1 if is_column_major else 1]]
    places = node.builder.arange(x.size if node.wants(1) else 0)
    if node.wants(1):
        places = places.reshape([x.shape[dim] for dim in order]).permute(order)
    for dim in reversed(range(2, x.rank)):  # So that the first of equal pixels wins.
        pixels = _pixels_inside(x, axes[dim - 2])
        windows = take(x, dim, pixels)
        x = reduced("Amax", windows, [dim + 1]).select(dim + 1, 0)
        if node.wants(1):
            winners = position_of("ArgMax", windows, dim + 1)
            places = take_elements(take(places, dim, pixels), dim + 1, winners).select(dim + 1, 0)
    return [x, places]


def _window_sums(x: Value, dim: int, axis: Axis) -> Value:
    """The padding reads a zero that is put after the pixels."""
    pixels = axis.pixels(x.builder)
    pixels = where((pixels >= 0) & (pixels < axis.size), pixels, axis.size)
    ends = [1] + [0] * (x.rank - dim - 1)
    windows = take(padded(x, [0] * len(ends), ends), dim, pixels)
    return reduced("ReduceSum", windows, [dim + 1]).select(dim + 1, 0)


@lowers("AveragePool")
def average_pool(node: Node) -> Value:
    x, axes, counts_padding = node.input(), _axes(node), node.flag("count_include_pad")
    if len(axes) <= 2 and all(_is_symmetric(axis) and axis.dilation == 1 for axis in axes):
        return _pooled_2d("AvgPool2d", x, axes, countIncludePad=counts_padding, divisorOverride=0)
    for axis in axes:
        reach = (axis.count - 1) * axis.stride + axis.span
        may_overhang = (
            axis.rounds_up and symbols.less(axis.begin + axis.size + axis.end, reach) != 0
        )
        if counts_padding and axis.dilation > 1 and may_overhang:
            raise Refusal(
                "with ceil_mode and count_include_pad, a dilated window may pass the padding, "
                "where ONNX's reference and ONNX Runtime give different divisors"
            )
    x = wide(x)
    for dim, axis in enumerate(axes, 2):
        low, high = (-axis.begin, axis.size + axis.end) if counts_padding else (0, axis.size)
        pixels = axis.pixels(node.builder)
        counts = reduced("ReduceSum", ((pixels >= low) & (pixels < high)).cast(x.dtype), [1])
        x = _window_sums(x, dim, axis) / counts.along(dim, x.rank)
    return x


def _order(node: Node) -> float:
    if (p := node.attribute("p")) <= 0:
        raise Refusal(f"p is {p}; expected a positive one")
    return float(p)


@lowers("LpPool")
def lp_pool(node: Node) -> Value:
    x = unary("PowTensorScalar", unary("Abs", wide(node.input())), exponent=_order(node))
    for dim, axis in enumerate(_axes(node), 2):
        x = _window_sums(x, dim, axis)
    return unary("PowTensorScalar", x, exponent=1 / _order(node))


@lowers("GlobalAveragePool", "GlobalMaxPool", "GlobalLpPool")
def global_pool(node: Node) -> Value:
    x = node.input()
    dims = list(range(2, x.rank))
    if node.op_type == "GlobalLpPool":
        return reduced("Norm", x, dims, p=_order(node)) if dims else unary("Abs", x)
    return reduced("Amax" if node.op_type == "GlobalMaxPool" else "Mean", x, dims)


@lowers("MaxUnpool")
def max_unpool(node: Node) -> Value:
    x, indices = node.input(), node.input(1)
    axes = given_axes(node, x.shape[2:], node.attribute("kernel_shape"))
    sizes = [(axis.size - 1) * axis.stride + axis.span - axis.begin - axis.end for axis in axes]
    shape = node.numbers(2) or [*x.shape[:2], *sizes]
    zeros = node.builder.full((product(shape),), 0, x.dtype)
    flat = (x.size,)
    return scattered(zeros, 0, indices.reshape(flat), x.reshape(flat), "none").reshape(shape)

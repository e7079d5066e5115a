"""Resize and Upsample. Unless one of our operators fits, each dimension is resampled in turn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ... import symbols
from ...errors import Refusal
from ...program import Value, arithmetic
from ...program.arithmetic import clamp, unary
from ...program.types import BOOL, DOUBLE, INT64, extreme, is_float, is_integer
from ...symbols import Number, equal, less, where
from ..node import Node, lowers, wide
from .indexing import take
from .reductions import reduced
from .shapes import marks_of

_TRANSFORMS = (
    *("asymmetric", "half_pixel", "half_pixel_symmetric", "pytorch_half_pixel"),
    *("align_corners", "tf_half_pixel_for_nn", "tf_crop_and_resize"),
)
_FLOAT_ROUNDING = 2.0**-24


@dataclass(frozen=True)
class _Stretch:
    """Of one dimension. The scale is `above / below`, so that one from sizes is exact."""

    dim: int
    old: Number
    new: Number
    above: Number
    below: Number
    region: tuple[Number, Number]

    @property
    def is_identity(self) -> bool:
        return self.new == self.old and self.above == self.below and self.region == (0, 1)


def _stretches(node: Node, x: Value, crops: bool) -> list[_Stretch]:
    axes = node.attribute("axes", range(x.rank))
    marks_of(node, axes, x.rank)
    olds = [x.shape[axis] for axis in axes]
    is_old = node.op_type == "Upsample" or node.version < 11
    scales, sizes = node.numbers(1 if is_old else 2, "scales"), node.numbers(3)
    policy = node.choice("keep_aspect_ratio_policy", "stretch", "not_larger", "not_smaller")
    if bool(scales) == bool(sizes) or len(scales or sizes or ()) != len(axes):
        raise Refusal(f"scales is {scales} and sizes is {sizes}; expected one, of {len(axes)}")
    for each in scales or sizes or ():
        is_valid = less(0, each) if scales else less(-1, each)
        node.builder.require(is_valid, f"a scale or a size is {each}; expected a positive one")
    ratios: list[tuple[Number, Number]]
    if scales:
        ratios = [(scale, 1) for scale in scales]
        # The product is a float32, as in ONNX Runtime. So 10 pixels times 0.7 are 7, not 6.
        sizes = [
            old * int(scale)
            if isinstance(scale, float) and scale.is_integer()
            else symbols.compute("floor", symbols.compute("float32", old * scale))
            for old, scale in zip(olds, scales, strict=True)
        ]
    elif sizes and policy == "stretch":
        ratios = list(zip(sizes, olds, strict=True))
    elif sizes:
        scale = sizes[0] / olds[0]
        for size, old in zip(sizes, olds, strict=True):
            scale = symbols.compute("min" if policy == "not_larger" else "max", scale, size / old)
        ratios = [(scale, 1)] * len(axes)
        sizes = [symbols.compute("floor", scale * old + 0.5) for old in olds]
    node.item(1)  # Only a crop reads the region.
    region = (node.numbers(1) if crops else None) or [0] * len(axes) + [1] * len(axes)
    regions = zip(region[: len(axes)], region[len(axes) :], strict=True)
    rows = zip(axes, olds, sizes or (), ratios, regions, strict=True)
    every = (_Stretch(axis % x.rank, old, new, *ratio, r) for axis, old, new, ratio, r in rows)
    return [each for each in every if not each.is_identity]


def _sources(x: Value, stretch: _Stretch, transform: str) -> Value:
    """The coordinate in the input of each pixel of the output."""
    old, new, above, below = stretch.old, stretch.new, stretch.above, stretch.below
    pixels = x.builder.arange(new, DOUBLE)
    if transform in ("align_corners", "tf_crop_and_resize"):
        start, end = stretch.region
        first = where(equal(new, 1), (start + end) / 2, start) if transform[0] == "t" else 0
        return pixels * ((end - start) * (old - 1)) / symbols.maximum(new - 1, 1) + first * (
            old - 1
        )
    if transform == "asymmetric":
        return pixels * below / above
    centres = (pixels + 0.5) * below / above
    if transform == "half_pixel_symmetric":
        return centres + (old / 2 - new * below / above / 2 - 0.5)
    if transform == "pytorch_half_pixel":
        return (centres - 0.5) * (1 - equal(new, 1))
    return centres - 0.5 if transform == "half_pixel" else centres


def _nearest(sources: Value, stretch: _Stretch, rounding: str) -> Value:
    if symbols.is_real(stretch.above):
        # A scale of 0.6 is rounded to float32. That must not turn the pixel 3 / 0.6 into 4.
        ties = unary("Round", sources * 2) / 2
        is_tie = unary("Abs", sources - ties) <= (sources + 1) * _FLOAT_ROUNDING
        sources = arithmetic.where(is_tie, ties, sources)
    if rounding == "by_scale":  # Before opset 11: down when enlarging, and up when shrinking.
        shrinks = sources.builder.from_numbers(less(stretch.above, stretch.below), BOOL)
        whole = arithmetic.where(shrinks, unary("Ceil", sources), unary("Floor", sources))
    elif rounding == "round_prefer_floor":
        whole = unary("Ceil", sources - 0.5)
    elif rounding == "round_prefer_ceil":
        whole = unary("Floor", sources + 0.5)
    else:
        whole = unary(rounding.capitalize(), sources)
    return clamp(whole, 0, stretch.old - 1).cast(INT64)


def filter_weights(distances: Value, cubic_a: float | None) -> Value:
    """A triangle, or Keys' cubic."""
    d = unary("Abs", distances)
    if cubic_a is None:
        return clamp(1 - d, 0, None)
    near = (d * (cubic_a + 2) - (cubic_a + 3)) * d * d + 1
    far = (((d - 5) * d + 8) * d - 4) * cubic_a
    return arithmetic.where(d <= 1, near, arithmetic.where(d < 2, far, 0))


def _filtered(node: Node, x: Value, sources: Value, stretch: _Stretch, is_cubic: bool) -> Value:
    squeeze = symbols.minimum(stretch.above / stretch.below, 1.0) if node.flag("antialias") else 1
    reach = symbols.compute("ceil", (2 if is_cubic else 1) / squeeze)
    sources = sources.unsqueeze(1)
    taps = unary("Floor", sources) + (node.builder.arange(2 * reach, DOUBLE) + (1 - reach))
    cubic_a = node.attribute("cubic_coeff_a") if is_cubic else None
    weights = filter_weights((taps - sources) * squeeze, cubic_a)
    if node.flag("exclude_outside"):
        weights = arithmetic.where((taps >= 0) & (taps < stretch.old), weights, 0)
    if node.flag("exclude_outside") or node.flag("antialias"):
        sums = reduced("ReduceSum", weights, [1])
        weights = weights / arithmetic.where(arithmetic.equal(sums, 0), 1, sums)
    dim = stretch.dim
    pixels = take(x, dim, clamp(taps, 0, stretch.old - 1).cast(INT64))
    weights = weights.cast(x.dtype).reshape((*weights.shape, *[1] * (x.rank - dim - 1)))
    return reduced("ReduceSum", pixels * weights, [dim + 1]).select(dim + 1, 0)


def _repeats_pixels(x: Value, stretch: _Stretch, transform: str, rounding: str) -> bool:
    """Whether each pixel is repeated a whole number of times."""
    if not symbols.are_known((stretch.above, stretch.below)) or stretch.below == 0:
        return False
    factor = stretch.above / stretch.below
    if not isinstance(factor, float) or not factor.is_integer() or not 0 < factor < 2**16:
        return False
    # These transforms treat all pixels alike, so a few tell.
    sample = _Stretch(0, 3, 3 * int(factor), factor, 1, (0, 1))
    places = _nearest(_sources(x, sample, transform), sample, rounding).data
    is_even = np.array_equal(places, np.arange(3).repeat(int(factor)))
    return bool(is_even) and transform not in ("align_corners", "tf_crop_and_resize")


def _bilinear_scale(stretch: _Stretch, transform: str) -> Number | None:
    """As our operator takes it, with 0 for that of the sizes. None if the operator would differ."""
    scale = stretch.above if symbols.is_real(stretch.above) else 0.0
    grows = isinstance(scale, float) and scale >= 2
    # As in PyTorch, it only copies if the size stays, whatever the scale is.
    if scale != 0 and not grows and equal(stretch.new, stretch.old) != 0:
        return None
    if transform == "pytorch_half_pixel":
        return scale if grows or equal(stretch.new, 1) == 0 else None
    return scale if transform in ("half_pixel", "align_corners") else None


def _direct(node: Node, x: Value, stretches: list[_Stretch], *modes: str) -> Value | None:
    mode, transform, rounding = modes
    if x.rank != 4 or any(each.dim < 2 or each.new == 0 for each in stretches):
        return None
    shape = list(x.shape)
    for each in stretches:
        shape[each.dim] = each.new
    arguments: dict[str, Any] = {"self": x, "outputSize": shape[2:]}
    if mode == "nearest":
        if not all(_repeats_pixels(x, each, transform, rounding) for each in stretches):
            return None
        return node.builder.call("UpsampleNearest2d", x.dtype, shape, **arguments)
    scales = {"scalesH": 0.0, "scalesW": 0.0} | {
        "scalesH" if each.dim == 2 else "scalesW": _bilinear_scale(each, transform)
        for each in stretches
    }
    if (
        mode != "linear"
        or not is_float(x.dtype)
        or node.flag("antialias")
        or None in scales.values()
    ):
        return None
    arguments |= {"alignCorners": transform == "align_corners", **scales}
    return node.builder.call("UpsampleBilinear2d", x.dtype, shape, **arguments)


@lowers("Resize", "Upsample")
def resize(node: Node) -> Value:
    x = node.input()
    mode = node.choice("mode", "nearest", "linear", "cubic")
    transform = node.choice("coordinate_transformation_mode", *_TRANSFORMS)
    roundings = ("by_scale", "round_prefer_floor", "round_prefer_ceil", "floor", "ceil")
    rounding = node.choice("nearest_mode", *roundings)
    outside = node.attribute("extrapolation_value")
    for name in ("cubic_coeff_a", "exclude_outside", "antialias"):  # Not all modes read them.
        node.attribute(name)
    stretches = _stretches(node, x, crops=transform == "tf_crop_and_resize")
    node.has_own_shapes = any(symbols.is_real(each.above) for each in stretches)
    if not stretches:
        return x
    if (direct := _direct(node, x, stretches, mode, transform, rounding)) is not None:
        return direct
    y = x if mode == "nearest" else wide(x) if is_float(x.dtype) else x.cast(DOUBLE)
    masks = []
    for stretch in stretches:
        sources = _sources(x, stretch, transform)
        if mode == "nearest":
            y = take(y, stretch.dim, _nearest(sources, stretch, rounding))
        else:
            y = _filtered(node, y, sources, stretch, mode == "cubic")
        if transform == "tf_crop_and_resize":
            masks.append(((sources < 0) | (sources > stretch.old - 1)).along(stretch.dim, x.rank))
    for mask in masks:
        y = arithmetic.where(mask, outside, y)
    if is_integer(x.dtype) and y.dtype != x.dtype:
        y = clamp(unary("Round", y), extreme(x.dtype, False), extreme(x.dtype, True))
    return y

"""Operators that read an image at coordinates that are data."""

from collections.abc import Sequence

from ... import symbols
from ...errors import Refusal
from ...program import Value
from ...program.arithmetic import binary, clamp, unary, where
from ...program.types import INT64
from ...program.views import stack
from ...symbols import Number, product
from ..node import Node, lowers, wide
from .convolution import kernel_of
from .indexing import take, take_elements
from .products import matmul
from .reductions import reduced
from .resize import filter_weights
from .windows import sliding_axes

_TAPS = {"nearest": 1, "linear": 2, "cubic": 4}


def _reflected(places: Value, size: Number, aligns_corners: bool) -> Value:
    low, span = (0.0, size - 1) if aligns_corners else (-0.5, size)
    period = symbols.maximum(2 * span, 1)
    offsets = binary("RemainderTensorTensor", places - low, period)
    return binary("Minimum", offsets, period - offsets) + low


def _terms(
    x: Value, places: Sequence[Value], mode: str, padding: str, aligns_corners: bool = False
) -> Value:
    """The weighted pixels around some points, as [N, C, points, taps].

    `places` has a coordinate in pixels for each spatial dimension, as [N, points].
    """
    builder, count = x.builder, _TAPS[mode]
    batch, points = places[0].shape
    index, weights = builder.full((1, 1, 1), 0, INT64), builder.full((1, 1, 1), 1, x.dtype)
    is_inside = builder.full((1, 1, 1), 1, bool)
    for place, size in zip(places, x.shape[2:], strict=True):
        place = place.unsqueeze(2).unsqueeze(3)
        if mode == "nearest":
            taps, own = unary("Round", place), builder.full((1,), 1, x.dtype)
        else:
            taps = unary("Floor", place) + (builder.arange(count, x.dtype) + (1 - count // 2))
            own = filter_weights(taps - place, -0.75 if mode == "cubic" else None)
        if padding == "reflection":
            taps = _reflected(taps, size, aligns_corners)
        shape = (batch, points, index.shape[2], count)
        flat = (batch, points, shape[2] * count)
        pixels = clamp(taps, 0, size - 1).cast(INT64)
        index = (index.unsqueeze(3) * size + clamp(pixels, 0, size - 1)).reshape(flat)
        weights = (weights.unsqueeze(3) * own).expand(shape).reshape(flat)
        is_inside = (is_inside.unsqueeze(3) & (taps >= 0) & (taps < size)).reshape(flat)
    channels = x.shape[1]
    index = index.reshape((batch, 1, points * flat[2])).expand((batch, channels, points * flat[2]))
    planes = x.reshape((x.shape[0], channels, product(x.shape[2:])))
    terms = take_elements(planes, 2, index).reshape((batch, channels, *flat[1:]))
    terms = terms * weights.unsqueeze(1)
    return where(is_inside.unsqueeze(1), terms, 0) if padding == "zeros" else terms


@lowers("GridSample")
def grid_sample(node: Node) -> Value:
    x, grid = wide(node.input()), node.input(1)
    mode = node.choice("mode", *_TAPS, "bilinear", "bicubic").removeprefix("bi")
    padding = node.choice("padding_mode", "zeros", "border", "reflection")
    aligns_corners = node.flag("align_corners")
    x = x if x.dtype.kind == "f" else x.cast(float)
    points = grid.cast(x.dtype).reshape((grid.shape[0], product(grid.shape[1:-1]), x.rank - 2))
    places = []
    for dim, size in enumerate(x.shape[2:]):
        place = points.select(2, x.rank - 3 - dim) + 1
        places.append(place / 2 * (size - 1) if aligns_corners else (place * size - 1) / 2)
    sums = reduced("ReduceSum", _terms(x, places, mode, padding, aligns_corners), [3])
    return sums.reshape((*x.shape[:2], *grid.shape[1:-1]))


@lowers("RoiAlign")
def roi_align(node: Node) -> Value:
    x, boxes, images = wide(node.input()), wide(node.input(1)), node.input(2)
    builder, samples = node.builder, node.attribute("sampling_ratio")
    if samples < 1:
        raise Refusal(f"sampling_ratio is {samples}, which the boxes decide; expected 1 or more")
    transform = node.choice("coordinate_transformation_mode", "output_half_pixel", "half_pixel")
    boxes = boxes * node.attribute("spatial_scale") - (0.5 if transform == "half_pixel" else 0)
    bins = (node.attribute("output_height"), node.attribute("output_width"))
    count, (batch, channels, height, width) = boxes.shape[0], x.shape
    # Checks the indices. The images then lie one under another, so none is copied for each box.
    tops = take(builder.arange(batch) * height, 0, images).reshape((count, 1, 1, 1))
    indices, weights = [], []
    for column, size, parts in zip((1, 0), (height, width), bins, strict=True):
        start = boxes.narrow(1, column, 1)
        length = boxes.narrow(1, column + 2, 1) - start
        length = length if transform == "half_pixel" else clamp(length, 1, None)
        steps = (builder.arange(parts * samples, x.dtype) + 0.5) / (parts * samples)
        places = (start + steps * length).reshape((count, parts, samples, 1))
        inside = clamp(places, 0, size - 1)
        taps = unary("Floor", inside) + builder.arange(2, x.dtype)
        own = where((places < -1) | (places > size), 0, filter_weights(taps - inside, None))
        pixels = clamp(taps.cast(INT64), 0, size - 1)
        shape = (count, parts, 1, 2 * samples, 1) if column else (count, 1, parts, 1, 2 * samples)
        indices.append((pixels + tops if column else pixels).reshape(shape))
        weights.append(own.reshape(shape))
    planes = x.move(1, 0).reshape((channels, batch * height * width))
    terms = take(planes, 1, indices[0] * width + indices[1]) * (weights[0] * weights[1])
    if node.choice("mode", "avg", "max") == "max":
        pooled = reduced("Amax", terms, [4, 5])
    else:
        pooled = reduced("ReduceSum", terms, [4, 5]) / samples**2
    return pooled.reshape((channels, count, *bins)).move(0, 1)


@lowers("DeformConv")
def deformable_convolution(node: Node) -> Value:
    x, weight, offsets = (wide(node.input(index)) for index in range(3))
    bias, mask = node.optional(3), node.optional(4)
    axes = sliding_axes(node, x.shape[2:], kernel_of(node, x, weight))
    groups, parts, rank = node.attribute("group"), node.attribute("offset_group"), len(axes)
    batch, channels = x.shape[:2]
    kernel, counts = [axis.kernel for axis in axes], [axis.count for axis in axes]
    taps, positions = product(kernel), product(counts)
    offsets = offsets.reshape((batch * parts, taps, rank, positions))
    places = []
    for dim, axis in enumerate(axes):
        shape: list[Number] = [1] * (2 * rank)
        shape[dim], shape[rank + dim] = axis.kernel, axis.count
        pixels = axis.pixels(node.builder).permute([1, 0]).reshape(shape).expand(kernel + counts)
        place = offsets.select(2, dim) + pixels.reshape((taps, positions)).cast(x.dtype)
        places.append(place.reshape((batch * parts, taps * positions)))
    planes = x.reshape((batch * parts, channels // parts, *x.shape[2:]))
    columns = reduced("ReduceSum", _terms(planes, places, "linear", "zeros"), [3])
    if mask is not None:
        columns = columns * wide(mask).reshape((batch * parts, 1, taps * positions, 1))
    depth, filters = channels // groups * taps, weight.shape[0]
    y = matmul(
        weight.reshape((groups, filters // groups, depth)),
        columns.reshape((batch, groups, depth, positions)),
    ).reshape((batch, filters, *counts))
    return y if bias is None else y + wide(bias).along(1, y.rank)


@lowers("AffineGrid")
def affine_grid(node: Node) -> Value:
    theta, (batch, _, *sizes) = wide(node.input()), node.needed_numbers(1)
    columns = [node.builder.full(sizes, 1, theta.dtype)]
    for dim, size in enumerate(sizes):
        pixels = node.builder.arange(size, theta.dtype)
        if node.flag("align_corners"):
            places = pixels * 2 / symbols.maximum(size - 1, 1) - 1
        else:
            places = (pixels * 2 + 1) / size - 1
        columns.insert(0, places.along(dim, len(sizes)).expand(sizes))
    points = stack(columns, len(sizes)).reshape((product(sizes), len(columns)))
    return matmul(points, theta.move(1, 2)).reshape((batch, *sizes, len(sizes)))

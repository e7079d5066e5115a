"""Layers that only move elements."""

import itertools
import math

from ..errors import Refusal
from .layer import Blob, Layer, kind

kind("Split")(lambda layer: layer.bottoms * len(layer.message.top))


@kind("Concat", most=math.inf)
def _concat(layer: Layer) -> str:
    given = layer.message.concat_param
    axis = layer.axis(given.concat_dim if given.HasField("concat_dim") else given.axis)
    return layer.node("Concat", *(bottom.tensor for bottom in layer.bottoms), axis=axis)


@kind("Slice")
def _slice(layer: Layer) -> list[Blob]:
    given, count = layer.message.slice_param, len(layer.message.top)
    axis = layer.axis(given.slice_dim if given.HasField("slice_dim") else given.axis)
    if given.slice_point:
        points = [0, *given.slice_point]
        sizes = [end - start for start, end in itertools.pairwise(points)]
        if len(points) != count or min(sizes) < 1:
            raise Refusal(
                f"slice_point is {points[1:]}; expected {count - 1} that rise from above 0"
            )
        whole = layer.node("Shape", layer.x, start=axis, end=axis + 1)
        rest = layer.node("Sub", whole, layer.ints(points[-1:]))
        lengths = layer.node("Concat", layer.ints(sizes), rest, axis=0)
    else:
        # Unlike num_outputs, these lengths are refused if the parts cannot be equal.
        whole = layer.node("Shape", layer.x, start=axis, end=axis + 1)
        lengths = layer.node("Div", whole, layer.ints([count] * count))
    parts = layer.nodes(count, "Split", layer.x, lengths, axis=axis)
    return [Blob(part, layer.rank) for part in parts]


@kind("Flatten")
def _flatten(layer: Layer) -> Blob:
    given = layer.message.flatten_param
    start, last = layer.axis(given.axis), layer.axis(given.end_axis)
    if last < start:
        raise Refusal(f"end_axis is {given.end_axis}; expected it not before axis, {given.axis}")
    return layer.reshape(start, last + 1, [-1])


@kind("Reshape")
def _reshape(layer: Layer) -> Blob:
    given = layer.message.reshape_param
    start = given.axis if given.axis >= 0 else layer.rank + given.axis + 1
    end = layer.rank if given.num_axes == -1 else start + given.num_axes
    if not 0 <= start <= end <= layer.rank:
        raise Refusal(
            f"axis is {given.axis} and num_axes is {given.num_axes}, but the bottom has "
            f"{layer.rank} dimensions"
        )
    return layer.reshape(start, end, given.shape.dim)


@kind("Permute")
def _permute(layer: Layer) -> str:
    order = [layer.axis(axis) for axis in layer.message.permute_param.order]
    if len(set(order)) < len(order):
        raise Refusal(f"order is {order}; expected each axis at most once")
    order += [axis for axis in range(layer.rank) if axis not in order]
    return layer.node("Transpose", layer.x, perm=order)


@kind("Crop", 2, 2)
def _crop(layer: Layer) -> str:
    given = layer.message.crop_param
    axes = range(layer.axis(given.axis), layer.rank)
    offsets = list(given.offset) or [0]
    if len(offsets) not in (1, len(axes)) or layer.bottoms[1].rank != layer.rank:
        raise Refusal(f"offset is {offsets}; expected 1 or {len(axes)}, and bottoms of one rank")
    starts = layer.ints(offsets * (len(axes) // len(offsets)))
    sizes = layer.node("Shape", layer.bottoms[1].tensor, start=axes[0])
    cropped = layer.node(
        "Slice", layer.x, starts, layer.node("Add", starts, sizes), layer.ints(axes)
    )
    # Slice gives less than it is asked for at the edge. This refuses that, as Caffe does.
    shape = layer.node("Concat", layer.node("Shape", layer.x, end=axes[0]), sizes, axis=0)
    return layer.node("Reshape", cropped, shape)


@kind("Tile")
def _tile(layer: Layer) -> str:
    given = layer.message.tile_param
    if given.tiles < 1:
        raise Refusal(f"tiles is {given.tiles}; expected at least 1")
    repeats = [given.tiles if axis == layer.axis(given.axis) else 1 for axis in range(layer.rank)]
    return layer.node("Tile", layer.x, layer.ints(repeats))


@kind("ShuffleChannel")
def _shuffle_channel(layer: Layer) -> str:
    groups = layer.reshape(layer.axis(1), 2, [layer.message.shuffle_channel_param.group, -1])
    mixed = layer.node("Transpose", groups.tensor, perm=[0, 2, 1, *range(3, groups.rank)])
    return layer.node("Reshape", mixed, layer.node("Shape", layer.x))

"""Operators that give a tensor another shape. Their axes and sizes may vary from run to run."""

from collections.abc import Sequence

from ... import symbols
from ...errors import Refusal
from ...program import Value, views
from ...program.value import MOST_DIMENSIONS
from ...symbols import Number, equal, less, pick, product, total, where
from ..node import Item, Node, lowers
from .generators import sizes_from


def marks_of(node: Node, axes: Sequence[Number], rank: int) -> list[Number]:
    """For each dimension, whether it is among the axes."""
    if max(len(axes), rank) > MOST_DIMENSIONS:
        raise Refusal(f"it has {len(axes)} axes and {rank} dimensions; expected at most 8")
    dims = [node.dim(axis, rank) for axis in axes]
    marks = [symbols.minimum(total(equal(dim, d) for dim in dims), 1) for d in range(rank)]
    node.builder.require(equal(total(marks), len(dims)), f"the axes {list(axes)} repeat one")
    return marks


def without(shape: Sequence[Number], marks: Sequence[Number], count: int) -> list[Number]:
    """The shape, less the `count` dimensions that are marked."""
    result: list[Number] = [0] * (len(shape) - count)
    place: Number = 0
    for size, mark in zip(shape, marks, strict=True):
        result = [where(equal(place, p) * (1 - mark), size, old) for p, old in enumerate(result)]
        place = place + 1 - mark
    return result


@lowers("Identity", is_inferred=False)
def identity(node: Node) -> list[Item]:
    return [node.item(0)]


@lowers("Reshape")
def reshape(node: Node) -> Value:
    x, sizes = node.input(), node.needed_numbers(1)
    require = node.builder.require
    require(len(sizes) <= MOST_DIMENSIONS, f"it needs {len(sizes)} dimensions; expected at most 8")
    if not node.flag("allowzero"):
        for dim, size in enumerate(sizes):
            old = x.shape[dim] if dim < x.rank else 0
            if isinstance(size, int) or symbols.waits(size):
                sizes[dim] = where(equal(size, 0), old, size)
            elif size != old:
                # Keeping a size as it is lets later ones cancel against it.
                is_same = symbols.maximum(1 - equal(size, 0), equal(old, 0))
                require(is_same, f"size {dim} is computed as 0; expected more, or allowzero")
    are_open = [equal(size, -1) for size in sizes]
    require(less(total(are_open), 2), f"the shape is {sizes}; expected at most one -1")
    for size in sizes:
        require(less(-2, size), f"the shape is {sizes}; expected no size below -1")
    if any(each != 0 for each in are_open):
        given = [where(each, 1, size) for each, size in zip(are_open, sizes, strict=True)]
        rest = symbols.quotient(x.shape, given)
        sizes = [where(each, rest, size) for each, size in zip(are_open, sizes, strict=True)]
    return x.reshape([symbols.maximum(size, 0) for size in sizes])


@lowers("Flatten")
def flatten(node: Node) -> Value:
    x, axis = node.input(), node.attribute("axis")
    return x.reshape((product(x.shape[:axis]), product(x.shape[axis:])))


@lowers("Squeeze")
def squeeze(node: Node) -> Value:
    x, axes = node.input(), node.numbers(1, "axes")
    if axes is None:
        return x.reshape([size for size in x.shape if symbols.known(size, "a size") != 1])
    marks = marks_of(node, axes, x.rank)
    for dim, (mark, size) in enumerate(zip(marks, x.shape, strict=True)):
        node.builder.require(where(mark, equal(size, 1), 1), f"size {dim} is {size}; expected 1")
    return x.reshape(without(x.shape, marks, len(axes)))


@lowers("Unsqueeze")
def unsqueeze(node: Node) -> Value:
    x, axes = node.input(), node.needed_numbers(1, "axes")
    shape = []
    source: Number = 0
    for mark in marks_of(node, axes, x.rank + len(axes)):
        shape.append(where(mark, 1, pick([*x.shape, 1], source)))
        source = source + 1 - mark
    return x.reshape(shape)


@lowers("Transpose")
def transpose(node: Node) -> Value:
    x = node.input()
    return x.permute(node.attribute("perm", range(x.rank)[::-1]))


@lowers("Expand")
def expand(node: Node) -> Value:
    x, sizes = node.input(), sizes_from(node, 1)
    shape = views.broadcast_shape(x.shape, sizes)
    for size, joint in zip(sizes[::-1], shape[::-1], strict=False):
        fits = symbols.maximum(equal(size, 1), equal(size, joint))
        node.builder.require(fits, f"the shapes {list(x.shape)} and {sizes} do not broadcast")
    return x.expand(shape)


@lowers("Tile")
def tile(node: Node) -> Value:
    x, repeats = node.input(), sizes_from(node, 1)
    shape = [size * count for size, count in zip(x.shape, repeats, strict=True)]
    if all(1 in pair for pair in zip(x.shape, repeats, strict=True)):
        return x.expand(shape)
    return node.builder.call("Repeat", x.dtype, shape, self=x, repeats=repeats)


@lowers("Concat")
def concat(node: Node) -> Value:
    parts = node.inputs()
    return views.concat(parts, node.axis(parts[0].rank))


def split_into(x: Value, dim: int, sizes: Sequence[Number]) -> list[Value]:
    message = f"the parts are {list(sizes)}; expected a sum of {x.shape[dim]}"
    x.builder.require(equal(total(sizes), x.shape[dim]), message)
    parts = []
    start: Number = 0
    for size in sizes:
        x.builder.require(less(-1, size), f"a part is {size}; expected 0 or more")
        parts.append(x.narrow(dim, start, size))
        start = start + size
    return parts


@lowers("Split")
def split(node: Node) -> list[Value]:
    x, sizes, count = node.input(), node.numbers(1, "split"), len(node.proto.output)
    dim = node.axis(x.rank)
    if node.attribute("num_outputs", count) != count or len(sizes or range(count)) != count:
        raise Refusal(f"it has {count} outputs; expected one for each part")
    if not sizes:
        part = symbols.ceil_div(x.shape[dim], count)
        last = x.shape[dim] - part * (count - 1) if node.version >= 18 else part
        sizes = [part] * (count - 1) + [last]
    return split_into(x, dim, sizes)


@lowers("DepthToSpace")
def depth_to_space(node: Node) -> Value:
    x, block = node.input(), node.attribute("blocksize")
    batch, depth, height, width = x.shape
    channels = depth // block**2
    if node.choice("mode", "DCR", "CRD") == "DCR":
        x = x.reshape((batch, block, block, channels, height, width)).permute([0, 3, 4, 1, 5, 2])
    else:
        x = x.reshape((batch, channels, block, block, height, width)).permute([0, 1, 4, 2, 5, 3])
    return x.reshape((batch, channels, height * block, width * block))


@lowers("SpaceToDepth")
def space_to_depth(node: Node) -> Value:
    x, block = node.input(), node.attribute("blocksize")
    batch, channels, height, width = x.shape
    x = x.reshape((batch, channels, height // block, block, width // block, block))
    is_dcr = node.choice("mode", "DCR", "CRD") == "DCR"
    x = x.permute([0, 3, 5, 1, 2, 4] if is_dcr else [0, 1, 3, 5, 2, 4])
    return x.reshape((batch, channels * block**2, height // block, width // block))

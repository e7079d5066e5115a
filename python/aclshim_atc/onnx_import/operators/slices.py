"""Cutting and padding."""

from collections.abc import Sequence

from ... import symbols
from ...errors import Refusal
from ...program import Value, arithmetic
from ...symbols import Number, equal, less, where
from ..node import Node, lowers
from .indexing import take
from .shapes import marks_of


def _spread(
    node: Node, axes: Sequence[Number], rank: int, values: Sequence[Number], default: Number
) -> list[Number]:
    """A value for each dimension, from one for each axis."""
    if len(values) != len(axes):
        raise Refusal(f"it has {len(values)} values for the axes {list(axes)}; expected one each")
    marks_of(node, axes, rank)
    result = [default] * rank
    for axis, value in zip(axes, values, strict=True):
        dim = node.dim(axis, rank)
        result = [where(equal(dim, d), value, old) for d, old in enumerate(result)]
    return result


@lowers("Slice")
def slice_of(node: Node) -> Value:
    x = node.input()
    starts, ends = node.needed_numbers(1, "starts"), node.needed_numbers(2, "ends")
    axes = node.numbers(3, "axes") or list(range(len(starts)))
    steps = node.numbers(4) or [1] * len(starts)
    lists = ((starts, 0), (ends, 2**63 - 1), (steps, 1))
    spread = [_spread(node, axes, x.rank, values, default) for values, default in lists]
    for dim, (size, start, end, step) in enumerate(zip(x.shape, *spread, strict=True)):
        node.builder.require(1 - equal(step, 0), "a step is 0")
        is_backward = less(step, 0)
        # By the text this gives nothing, which no model means. ONNX Runtime goes to the start.
        is_open = is_backward * (equal(end, 2**31 - 1) + equal(end, 2**63 - 1))
        node.has_own_shapes |= is_open != 0
        start, end = (each + where(less(each, 0), size, 0) for each in (start, end))
        start = symbols.clamp(start, 0, size - is_backward)
        end = where(is_open, -1, symbols.clamp(end, -is_backward, size - is_backward))
        length = symbols.maximum(symbols.ceil_div(end - start, step), 0)
        # The step of a single position may be any number, and would overflow a stride.
        if step not in (1, -1):
            step = where(less(length, 2), 1, step)
        x = x.narrow(dim, symbols.maximum(start, 0), length, step)
    return x


def padded(x: Value, begins: Sequence[Number], ends: Sequence[Number], value: Number = 0) -> Value:
    """Pads the last dimensions. A negative amount crops."""
    if all(amount == 0 for amount in (*begins, *ends)):
        return x
    first = x.rank - len(begins)
    pairs = list(zip(begins, ends, strict=True))
    shape = [
        *x.shape[:first],
        *(n + b + e for n, (b, e) in zip(x.shape[first:], pairs, strict=True)),
    ]
    amounts = [amount for pair in pairs[::-1] for amount in pair]
    return x.builder.call("ConstantPadNd", x.dtype, shape, self=x, pad=amounts, value=value)


def _padded_from_itself(x: Value, dim: int, begin: Number, end: Number, mode: str) -> Value:
    """It crops first, so only what is kept is repeated."""
    cut, added = symbols.maximum(-begin, 0), symbols.maximum(begin, 0)
    size = x.shape[dim] - cut - symbols.maximum(-end, 0)
    x.builder.require(less(0, size), f"size {dim} is {size}; expected elements to pad with")
    places = x.builder.arange(x.shape[dim] + begin + end) - added
    if mode == "edge":
        places = arithmetic.clamp(places, 0, size - 1)
    elif mode == "wrap":
        places = arithmetic.binary("RemainderTensorTensor", places, size)
    else:
        period = symbols.maximum(2 * size - 2, 1)
        places = arithmetic.binary("RemainderTensorTensor", places, period)
        places = arithmetic.binary("Minimum", places, period - places)
    return take(x.narrow(dim, cut, size), dim, places)


@lowers("Pad")
def pad(node: Node) -> Value:
    x, amounts = node.input(), node.needed_numbers(1, "pads")
    axes = node.numbers(3) or list(range(x.rank))
    halves = amounts[: len(amounts) // 2], amounts[len(amounts) // 2 :]
    begins, ends = (_spread(node, axes, x.rank, half, 0) for half in halves)
    mode = node.choice("mode", "constant", "reflect", "edge", "wrap")
    fill, value = node.optional(2), node.attribute("value", 0)
    if mode != "constant":
        for dim, (begin, end) in enumerate(zip(begins, ends, strict=True)):
            if (begin, end) != (0, 0):
                x = _padded_from_itself(x, dim, begin, end, mode)
        return x
    for dim, (size, begin, end) in enumerate(zip(x.shape, begins, ends, strict=True)):
        node.builder.require(less(-1, size + begin + end), f"it crops more than size {dim} has")
        # A crop past the other end takes from that end's padding.
        excess = symbols.maximum(-begin - size, 0) - symbols.maximum(-end - size, 0)
        begins[dim], ends[dim] = begin + excess, end - excess
    if fill is None or fill.size == 0:
        return padded(x, begins, ends, value)
    if (scalar := arithmetic.scalar_of(fill)) is not None:
        return padded(x, begins, ends, scalar)
    is_inside = padded(node.builder.full(x.shape, 1, bool), begins, ends)
    return arithmetic.where(is_inside, padded(x, begins, ends), fill.reshape(()))


@lowers("Trilu")
def triangle(node: Node) -> Value:
    name = "Triu" if node.flag("upper") else "Tril"
    return node.call(name, self=node.input(), diagonal=node.number(1, 0))

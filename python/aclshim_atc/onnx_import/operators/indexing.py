"""Gathers and scatters. An index that is out of range fails the execution."""

import numpy as np

from ... import symbols
from ...errors import NotKnown, Refusal
from ...program import Value, views
from ...program.arithmetic import binary, where
from ...program.constants import LARGEST_HOST_FORM, compact, is_worth_folding
from ...program.types import DOUBLE, INT64, is_float
from ...symbols import Number, product
from ..node import Node, lowers

_SCATTER_MODES = {"none": 0, "add": 1, "mul": 2}


def take(x: Value, dim: int, index: Value) -> Value:
    """For indices that are not negative."""
    shape = (*x.shape[:dim], *index.shape, *x.shape[dim + 1 :])

    def on_device() -> Value:
        return x.builder.call("GatherV2", x.dtype, shape, self=x, dim=dim, index=index)

    size = product(shape)
    if index.data is not None and isinstance(size, int):
        if x.data is not None and is_worth_folding(max(size, x.data.size), [x.data]):
            return x.builder.constant(np.take(x.data, index.data, dim))
        if x.host is not None and size <= LARGEST_HOST_FORM:
            return x.builder.from_numbers(np.take(x.host, index.data, dim), x.dtype, on_device)
    return on_device()


def take_elements(x: Value, dim: int, index: Value) -> Value:
    return x.builder.call("Gather", x.dtype, index.shape, self=x, dim=dim, index=index)


def _from_start(index: Value, size: Number) -> Value:
    """Counts negative indices from the end."""
    if index.data is not None:
        stored = compact(index.data)
        for each in (int(stored.min()), int(stored.max())) if stored.size else ():
            is_valid = symbols.less(-size - 1, each) * symbols.less(each, size)
            index.builder.require(is_valid, f"an index is {each}; expected one within {size}")
        if not (stored < 0).any():
            return index
    index = index.cast(INT64)
    return where(index < 0, index + size, index)


@lowers("Gather")
def gather(node: Node) -> Value:
    x, index = node.inputs()
    dim = node.axis(x.rank)
    shape = (*x.shape[:dim], *index.shape, *x.shape[dim + 1 :])
    if index.data is None and index.size != 0:
        return node.builder.call("Index", x.dtype, shape, self=x, indices=[*[None] * dim, index])
    index = _from_start(index, x.shape[dim])
    if index.size == 1 and (host := index.numbers()) is not None:
        return x.narrow(dim, host.item(), 1).reshape(shape)
    return take(x, dim, index)


@lowers("Compress")
def compress(node: Node) -> Value:
    x, condition = node.inputs()
    if condition.data is None or not is_worth_folding(condition.data.size, [condition.data]):
        raise NotKnown("the size of its result depends on the data; expected a constant condition")
    x = x.reshape((x.size,)) if node.attribute("axis") is None else x
    dim, places = node.axis(x.rank), node.builder.constant(np.flatnonzero(condition.data))
    return take(x, dim, _from_start(places, x.shape[dim]))


@lowers("GatherElements")
def gather_elements(node: Node) -> Value:
    x, index = node.inputs()
    dim = node.axis(x.rank)
    return take_elements(x, dim, _from_start(index, x.shape[dim]))


def _components(indices: Value) -> list[Value]:
    count = symbols.known(indices.shape[-1], "the last size of indices")
    return [indices.select(-1, each) for each in range(count)]


def _indexed(x: Value, indices: list[Value]) -> Value:
    shape = (*views.broadcast_shape(*(each.shape for each in indices)), *x.shape[len(indices) :])
    # With a leading dimension, an empty index is not taken for an omitted one.
    lists = [each.unsqueeze(0) for each in indices]
    return x.builder.call("Index", x.dtype, (1, *shape), self=x, indices=lists).reshape(shape)


@lowers("GatherND")
def gather_nd(node: Node) -> Value:
    x, indices = node.inputs()
    batches = [
        node.builder.arange(x.shape[dim]).along(dim, indices.rank - 1)
        for dim in range(node.attribute("batch_dims", 0))
    ]
    return _indexed(x, batches + _components(indices))


def scattered(x: Value, dim: int, index: Value, updates: Value, reduction: str) -> Value:
    builder = x.builder
    if reduction in _SCATTER_MODES:
        mode = _SCATTER_MODES[reduction]
        return builder.call(
            "Scatter", x.dtype, x.shape, self=x, dim=dim, index=index, src=updates, reduce=mode
        )
    if reduction == "mean":
        total = DOUBLE if is_float(x.dtype) else INT64 if x.dtype.itemsize < 8 else x.dtype
        ones = (builder.full(each.shape, 1, total) for each in (x, updates))
        counts = scattered(next(ones), dim, index, next(ones), "add")
        if is_float(x.dtype):
            return scattered(x.cast(total), dim, index, updates.cast(total), "add") / counts
        # Quotients and remainders are summed apart, as the sum itself could overflow.
        terms = ((x.cast(total), counts), (updates.cast(total), take_elements(counts, dim, index)))
        sums = []
        for name in ("FloorDivide", "RemainderTensorTensor"):
            own, added = (binary(name, *each) for each in terms)
            sums.append(scattered(own, dim, index, added, "add"))
        return sums[0] + sums[1] / counts
    # The last of repeated indices wins, so the updates go in order. NaN sorts as the greatest.
    keys = -updates if reduction == "min" and is_float(x.dtype) else updates
    is_descending = reduction == "min" and not is_float(x.dtype)
    order = builder.call("Argsort", INT64, keys.shape, self=keys, dim=dim, descending=is_descending)
    index, updates = (take_elements(each, dim, order) for each in (index, updates))
    extremes = scattered(x, dim, index, updates, "none")
    return binary("Maximum" if reduction == "max" else "Minimum", x, extremes)


def _reduction(node: Node) -> str:
    return str(node.choice("reduction", *_SCATTER_MODES, "max", "min", "mean"))


@lowers("Scatter", "ScatterElements")
def scatter_elements(node: Node) -> Value:
    x, index, updates = node.inputs()
    dim = node.axis(x.rank)
    return scattered(x, dim, _from_start(index, x.shape[dim]), updates, _reduction(node))


@lowers("ScatterND")
def scatter_nd(node: Node) -> Value:
    x, indices, updates = node.inputs()
    builder, reduction, components = node.builder, _reduction(node), _components(indices)
    outer, inner = x.shape[: len(components)], x.shape[len(components) :]
    updates = updates.reshape((*indices.shape[:-1], *inner))
    if reduction in ("none", "add") and components:
        result = builder.call("Expand", x.dtype, x.shape, self=x, size=x.shape)
        builder.run(
            "IndexPutImpl",
            {"selfRef": result},
            indices=[each.unsqueeze(0) for each in components],
            values=updates.unsqueeze(0),
            accumulate=reduction == "add",
            unsafe=False,
        )
        return result
    rows = builder.arange(product(outer)).reshape(outer)
    rows = _indexed(rows, components) if components else rows.expand(indices.shape[:-1])
    flat = (rows.size, product(inner))
    index = rows.reshape((rows.size, 1)).expand(flat)
    table = x.reshape((product(outer), product(inner)))
    return scattered(table, 0, index, updates.reshape(flat), reduction).reshape(x.shape)


@lowers("TensorScatter")
def tensor_scatter(node: Node) -> Value:
    cache, update, starts = node.input(), node.input(1), node.optional(2)
    dim = node.axis(cache.rank)
    places = node.builder.arange(update.shape[dim]).along(dim, cache.rank)
    if starts is not None:
        places = places + starts.along(0, cache.rank)
    if node.choice("mode", "linear", "circular") == "circular":
        places = binary("RemainderTensorTensor", places, cache.shape[dim])
    return scattered(cache, dim, places.expand(update.shape), update, "none")


def reversal(lengths: Value, steps: Value) -> Value:
    """The places that reverse the start of each sequence."""
    return where(steps < lengths, lengths - 1 - steps, steps)


@lowers("ReverseSequence")
def reverse_sequence(node: Node) -> Value:
    x, lengths = node.inputs()
    time, batch = node.choice("time_axis", 0, 1), node.choice("batch_axis", 1, 0)
    if time == batch:
        raise Refusal(f"time_axis and batch_axis are both {time}; expected them to differ")
    steps = node.builder.arange(x.shape[time]).along(time, x.rank)
    return take_elements(x, time, reversal(lengths.along(batch, x.rank), steps).expand(x.shape))

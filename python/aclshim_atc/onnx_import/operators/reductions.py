"""Reductions, scans and selection."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from ... import symbols
from ...program import Value, acl_type, arithmetic
from ...program.arithmetic import unary
from ...program.types import DOUBLE, INT64, extreme, is_float, is_integer
from ...symbols import Number, equal, less, pick, where
from ..node import Node, lowers, wide
from .shapes import marks_of, without
from .slices import padded

_ON_HOST = {"ReduceSum": "Add", "ProdDim": "Mul", "Amax": "Maximum", "Amin": "Minimum"}
_DIRECT = {
    "ReduceSum": "ReduceSum",
    "ReduceMean": "Mean",
    "ReduceProd": "ProdDim",
    "ReduceMax": "Amax",
    "ReduceMin": "Amin",
}


def _marks(x: Value, dims: Sequence[Number]) -> list[Number]:
    return [symbols.total(equal(dim, d) for dim in dims) for d in range(x.rank)]


def _kept_shape(x: Value, dims: Sequence[Number]) -> list[Number]:
    return [where(mark, 1, size) for mark, size in zip(_marks(x, dims), x.shape, strict=True)]


def _identity(x: Value, name: str) -> Number:
    return extreme(x.dtype, name == "Amin")


def reduced(name: str, x: Value, dims: Sequence[Number], **arguments: Any) -> Value:
    """By one of our operators. The dimensions stay, with a size of 1."""
    if not dims:
        return x
    shape = _kept_shape(x, dims)
    if name in ("Amax", "Amin") and x.size == 0:
        return x.builder.full(shape, _identity(x, name), x.dtype)
    if name in ("ReduceSum", "Mean", "ProdDim"):
        arguments["dtype"] = acl_type(x.dtype)
    if name != "ProdDim":
        return x.builder.call(name, x.dtype, shape, self=x, dims=dims, keepDim=True, **arguments)
    for dim in dims:
        shape = _kept_shape(x, [dim])
        x = x.builder.call(name, x.dtype, shape, self=x, dim=dim, keepDim=True, **arguments)
    return x


def _reduced_as(op_type: str, x: Value, dims: Sequence[Number]) -> Value:
    if op_type == "ReduceMean" and is_integer(x.dtype):
        count = symbols.product(pick(x.shape, dim) for dim in dims)
        return reduced("ReduceSum", x if x.dtype.itemsize == 8 else x.cast(INT64), dims) / count
    if name := _DIRECT.get(op_type):
        is_list = x.host is not None and x.rank == 1 and x.size != 0 and list(dims) == [0]
        if is_list and name in _ON_HOST and x.dtype == INT64:  # Such as a product of sizes.
            terms = [x.narrow(0, place, 1) for place in range(symbols.known(x.size, "the size"))]
            return reduce(lambda a, b: arithmetic.binary(_ON_HOST[name], a, b), terms)
        if name in ("Amax", "Amin"):  # These refuse to reduce nothing, so a size of 0 is padded.
            pairs = zip(x.shape, _marks(x, dims), strict=True)
            ends = [equal(size, 0) * mark for size, mark in pairs]
            if x.size != 0 and _identity(x, name) != 2**64 - 1:  # No scalar holds that.
                x = padded(x, [0] * x.rank, ends, _identity(x, name))
        return reduced(name, x, dims)
    x = wide(x)
    if op_type in ("ReduceL1", "ReduceSumSquare"):
        return reduced("ReduceSum", unary("Abs", x) if op_type == "ReduceL1" else x * x, dims)
    x = x if is_float(x.dtype) else x.cast(DOUBLE)
    if op_type == "ReduceL2":
        return reduced("Norm", x, dims, p=2) if dims else unary("Abs", x)
    if op_type == "ReduceLogSum":
        return unary("Log", reduced("ReduceSum", x, dims))
    return reduced("LogSumExp", x, dims)


@lowers(*_DIRECT, "ReduceL1", "ReduceL2", "ReduceSumSquare", "ReduceLogSum", "ReduceLogSumExp")
def reduction(node: Node) -> Value:
    x, axes = node.input(), node.numbers(1, "axes") or []
    if not node.flag("noop_with_empty_axes") and not axes:
        axes = list(range(x.rank))
    marks = marks_of(node, axes, x.rank)
    result = _reduced_as(node.op_type, x, [node.dim(axis, x.rank) for axis in axes])
    return result if node.flag("keepdims") else result.reshape(without(x.shape, marks, len(axes)))


def flipped(x: Value, dim: Number) -> Value:
    size = pick(x.shape, dim)
    return x.narrow(dim, symbols.maximum(size - 1, 0), size, -1)


def position_of(name: str, x: Value, dim: int) -> Value:
    return x.builder.call(name, INT64, _kept_shape(x, [dim]), self=x, dim=dim, keepDim=True)


@lowers("ArgMax", "ArgMin")
def position_of_extreme(node: Node) -> Value:
    x = node.input()
    dim = node.axis(x.rank)
    if node.flag("select_last_index"):
        places = (x.shape[dim] - 1) - position_of(node.op_type, flipped(x, dim), dim)
    else:
        places = position_of(node.op_type, x, dim)
    return places if node.flag("keepdims") else places.select(dim, 0)


@lowers("CumSum", "CumProd")
def scan(node: Node) -> Value:
    x, is_reversed = node.input(), node.flag("reverse")
    dim = node.dim(node.number(1), x.rank)
    if is_reversed:
        x = flipped(x, dim)
    if node.flag("exclusive"):
        begins = [equal(dim, d) for d in range(x.rank)]
        longer = padded(x, begins, [0] * x.rank, int(node.op_type == "CumProd"))
        x = longer.narrow(dim, 0, pick(x.shape, dim)).reshape(x.shape)
    result = unary(node.op_type.capitalize(), x, dim=dim, dtype=acl_type(x.dtype))
    return flipped(result, dim) if is_reversed else result


@lowers("TopK")
def top_k(node: Node) -> list[Value]:
    x, k = node.input(), node.number(1, attribute="k")
    dim = node.axis(x.rank)
    is_valid = less(-1, k) * symbols.at_most(k, x.shape[dim])
    node.builder.require(is_valid, f"k is {k}; expected 0 to {x.shape[dim]}")
    shape = (*x.shape[:dim], k, *x.shape[dim + 1 :])
    values, indices = node.builder.tensor(x.dtype, shape), node.builder.tensor(INT64, shape)
    node.builder.run(
        "Topk",
        {"values": values, "indices": indices},
        self=x,
        k=k,
        dim=dim,
        largest=node.choice("largest", 1, 0),
        sorted=node.choice("sorted", 1, 0),
    )
    return [values, indices]

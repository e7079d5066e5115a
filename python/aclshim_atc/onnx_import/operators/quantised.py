"""Quantised operators. Their integer sums are taken in double precision, where they are exact."""

import numpy as np

from ... import symbols
from ...errors import Refusal
from ...program import Value, acl_type
from ...program.arithmetic import clamp, unary
from ...program.types import DOUBLE, FLOAT, INT32, extreme, is_float, is_integer
from ..node import Node, lowers
from ..stored import numpy_type
from .convolution import convolved
from .indexing import take
from .products import matmul_of_any_rank


def _over(node: Node, parameter: Value, x: Value) -> Value:
    """A scale or a zero point for the whole tensor, for each slice, or for each block."""
    block = node.attribute("block_size", 0)
    node.attribute("axis")
    if parameter.size == 1 and not block:
        return parameter.reshape(())
    dim = node.axis(x.rank, 1)
    if block < 0 or parameter.rank != (x.rank if block else 1):
        raise Refusal(f"block_size is {block}, and a parameter has shape {list(parameter.shape)}")
    count = symbols.ceil_div(x.shape[dim], block or 1)
    size = parameter.shape[dim if block else 0]
    node.builder.require(symbols.equal(size, count), f"it has {size} scales; expected {count}")
    if block:
        return take(parameter, dim, node.builder.arange(x.shape[dim]) / block)
    return parameter.along(dim, x.rank)


def _saturated(x: Value, zero: Value | None, dtype: np.dtype) -> Value:
    acl_type(dtype)
    if not is_integer(dtype):
        raise Refusal(f"it gives {dtype}; expected integers")
    x = unary("Round", x)
    x = x if x.dtype == DOUBLE else x.cast(FLOAT)
    x = x if zero is None else x + zero.cast(x.dtype)
    return clamp(x, extreme(dtype, False), extreme(dtype, True)).cast(dtype)


@lowers("QuantizeLinear")
def quantise(node: Node) -> Value:
    x, scale, zero = node.input(), node.input(1), node.optional(2)
    node.attribute("saturate")  # It concerns only 8-bit floats.
    given, precision = node.attribute("output_dtype"), node.attribute("precision")
    dtype = zero.dtype if zero else numpy_type(given) if given else np.dtype(np.uint8)
    exact = scale.dtype if is_float(scale.dtype) and scale.dtype == x.dtype else FLOAT
    work = numpy_type(precision) if precision else DOUBLE if x.dtype == INT32 else exact
    quotients = x.cast(work) / _over(node, scale.cast(work), x)
    return _saturated(quotients, zero and _over(node, zero, x), dtype)


@lowers("DequantizeLinear")
def dequantise(node: Node) -> Value:
    x, scale, zero = node.input(), node.input(1), node.optional(2)
    node.attribute("output_dtype")  # The result is cast to the inferred type.
    y = x.cast(FLOAT) if zero is None else x.cast(FLOAT) - _over(node, zero.cast(FLOAT), x)
    return y * _over(node, scale.cast(FLOAT), x)


def _centred(x: Value, zero: Value | None, dim: int) -> Value:
    return x.cast(DOUBLE) if zero is None else x.cast(DOUBLE) - _per_slice(zero, x.rank, dim)


def _per_slice(parameter: Value, rank: int, dim: int) -> Value:
    parameter = parameter.cast(DOUBLE)
    if parameter.size == 1:
        return parameter.reshape(())
    return parameter.along(dim % rank, rank) if parameter.rank == 1 else parameter


@lowers("MatMulInteger")
def integer_product(node: Node) -> Value:
    a, b = (
        _centred(node.input(), node.optional(2), -2),
        _centred(node.input(1), node.optional(3), -1),
    )
    return matmul_of_any_rank(a, b).cast(np.int64)


@lowers("ConvInteger")
def integer_convolution(node: Node) -> Value:
    x, w = _centred(node.input(), node.optional(2), 1), _centred(node.input(1), node.optional(3), 0)
    return convolved(node, x, w, None).cast(np.int64)


@lowers("QLinearMatMul")
def quantised_product(node: Node) -> Value:
    a, a_scale, a_zero, b, b_scale, b_zero, scale, zero = node.inputs()
    sums = matmul_of_any_rank(_centred(a, a_zero, -2), _centred(b, b_zero, -1))
    factor = _per_slice(a_scale, a.rank, -2) * _per_slice(b_scale, b.rank, -1)
    factor = factor / _per_slice(scale, sums.rank, -2)
    return _saturated(sums * factor, _per_slice(zero, sums.rank, -2), zero.dtype)


@lowers("QLinearConv")
def quantised_convolution(node: Node) -> Value:
    x, x_scale, x_zero, w, w_scale, w_zero, scale, zero = map(node.input, range(8))
    bias = node.optional(8)
    sums = convolved(
        node, _centred(x, x_zero, 1), _centred(w, w_zero, 0), bias and bias.cast(DOUBLE)
    )
    factor = x_scale.cast(DOUBLE).reshape(()) / scale.cast(DOUBLE).reshape(())
    return _saturated(
        sums * (_per_slice(w_scale, x.rank, 1) * factor), zero.reshape(()), zero.dtype
    )

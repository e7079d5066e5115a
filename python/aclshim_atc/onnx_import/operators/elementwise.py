"""Arithmetic, comparisons, logic and casts."""

from functools import reduce

import numpy as np

from ...errors import Refusal
from ...program import Value
from ...program.arithmetic import binary, clamp, scalar_of, unary, where
from ...program.types import BOOL, DOUBLE, FLOAT, INT64, acl_type, is_float, is_integer
from ..node import Node, lowers, wide
from ..stored import numpy_type

_UNARY = {
    name: name
    for name in (
        *("Abs", "Neg", "Sign", "Ceil", "Floor", "Round", "Reciprocal", "Sqrt", "Exp", "Log"),
        *("Sin", "Cos", "Tan", "Asin", "Acos", "Atan", "Sinh", "Cosh", "Tanh"),
        *("Asinh", "Acosh", "Atanh", "Log1p", "Expm1", "BitwiseNot"),
    )
} | {"Not": "LogicalNot"}

_BINARY = {
    **{name: name for name in ("Add", "Sub", "Mul", "Div")},
    **{name: "Logical" + name for name in ("And", "Or", "Xor")},
    **{name: name + "Tensor" for name in ("BitwiseAnd", "BitwiseOr", "BitwiseXor")},
    "Equal": "EqTensor",
    "Less": "LtTensor",
    "LessOrEqual": "LeTensor",
    "Greater": "GtTensor",
    "GreaterOrEqual": "GeTensor",
    "Max": "Maximum",
    "Min": "Minimum",
}


@lowers(*_UNARY)
def of_one(node: Node) -> Value:
    return unary(_UNARY[node.op_type], node.input())


@lowers(*_BINARY)
def of_several(node: Node) -> Value:
    return reduce(lambda a, b: binary(_BINARY[node.op_type], a, b), node.inputs())


@lowers("Sum", "Mean")
def sum_of_several(node: Node) -> Value:
    terms = node.inputs()
    if node.op_type == "Sum" and len(terms) == 2:
        return terms[0] + terms[1]
    total = reduce(Value.__add__, map(wide, terms))
    return total / len(terms) if node.op_type == "Mean" else total


@lowers("Erf")
def erf(node: Node) -> Value:
    x = node.input()
    return unary("Erf", x if is_float(x.dtype) else x.cast(DOUBLE))


@lowers("Mod")
def mod(node: Node) -> Value:
    return binary("FmodTensor" if node.flag("fmod") else "RemainderTensorTensor", *node.inputs())


@lowers("Pow")
def power(node: Node) -> Value:
    base, exponent = node.inputs()
    if is_integer(base.dtype):
        dtype = INT64 if is_integer(exponent.dtype) else DOUBLE
    elif (scalar := scalar_of(exponent)) is not None and exponent.rank <= base.rank:
        return node.call("PowTensorScalar", self=base, exponent=scalar)
    elif exponent.dtype == base.dtype:
        dtype = base.dtype
    else:
        dtype = FLOAT if max(base.dtype.itemsize, 2 * exponent.dtype.itemsize) <= 4 else DOUBLE
    shape = (base.cast(dtype) + exponent.cast(dtype)).shape
    return node.builder.call(
        "PowTensorTensor", dtype, shape, self=base.cast(dtype), exponent=exponent.cast(dtype)
    )


@lowers("BitShift")
def bit_shift(node: Node) -> Value:
    """By a power of two from a table. Its last entry, 0, serves shifts that are out of range."""
    x, amount = node.inputs()
    bits = 8 * x.dtype.itemsize
    unsigned = np.dtype(f"u{x.dtype.itemsize}")
    table = node.builder.constant([1 << shift for shift in range(bits)] + [0], unsigned)
    index = clamp(amount.cast(unsigned), None, bits).cast(INT64)
    factor = node.builder.call("GatherV2", unsigned, index.shape, self=table, dim=0, index=index)
    if node.choice("direction", "LEFT", "RIGHT") == "LEFT":
        return x.cast(unsigned) * factor
    if x.dtype == unsigned:
        return x / factor
    # The complement of a negative number is not negative, and shifts in zeros.
    signs = -(x < 0).cast(x.dtype)
    shifted = binary("BitwiseXorTensor", x, signs).cast(unsigned) / factor
    return binary("BitwiseXorTensor", shifted.cast(x.dtype), signs)


@lowers("IsNaN")
def is_nan(node: Node) -> Value:
    return binary("NeTensor", node.input(), node.input())


@lowers("IsInf")
def is_inf(node: Node) -> Value:
    x, signs = node.input(), (node.flag("detect_negative"), node.flag("detect_positive"))
    if not any(signs):
        return node.builder.full(x.shape, 0, BOOL)
    return unary("IsInf" if all(signs) else "IsNegInf" if signs[0] else "IsPosInf", x)


@lowers("Where")
def select(node: Node) -> Value:
    return where(*node.inputs())


@lowers("Clip")
def clip(node: Node) -> Value:
    x = node.input()
    if node.version < 11:
        return clamp(x, node.attribute("min"), node.attribute("max"))
    low, high = (each and each.reshape(()) for each in (node.optional(1), node.optional(2)))
    return clamp(x, low, high)


@lowers("Cast", "CastLike")
def cast(node: Node) -> Value:
    dtype = node.input(1).dtype if node.op_type == "CastLike" else numpy_type(node.attribute("to"))
    acl_type(dtype)
    for name in ("saturate", "round_mode"):  # These concern only casts to 8-bit floats.
        node.attribute(name)
    return node.input().cast(dtype)


@lowers("BitCast")
def bit_cast(node: Node) -> Value:
    x, dtype = node.input(), numpy_type(node.attribute("to"))
    if x.data is not None:
        return node.builder.constant(x.data.view(dtype))
    if x.dtype != dtype and not (x.dtype.kind in "biu" and is_integer(dtype)):
        raise Refusal(f"it reads {x.dtype} as {dtype}; expected integers, or a constant")
    return x.cast(dtype)

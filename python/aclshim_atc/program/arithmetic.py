"""Elementwise operations: by NumPy for constants, on numbers for host forms, or on the device."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np

from .. import symbols
from ..errors import Refusal
from ..symbols import Number, Symbol
from .constants import LARGEST_HOST_FORM, compact, is_worth_folding
from .types import (
    ACL_TYPES,
    BOOL,
    DOUBLE,
    FLOAT,
    HALVES,
    INT32,
    INT64,
    acl_type,
    is_float,
    is_integer,
    widened,
)
from .views import broadcast_shape

if TYPE_CHECKING:
    from .value import Value

Operand: TypeAlias = "Value | int | float | Symbol"
Function: TypeAlias = "Callable[..., Any] | None"

# Narrower integers wrap around, and 16-bit floats round, in ways that numbers do not.
_HOST_TYPES = (BOOL, INT32, INT64, FLOAT, DOUBLE)


class _Rule(NamedTuple):
    on_arrays: Function = None
    on_numbers: Function = None
    with_scalar: str = ""  # The operator that takes `other` as a scalar.
    gives_bool: bool = False


def _divide_arrays(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return (a - np.fmod(a, b)) // b if is_integer(a.dtype) else a / b


def _divide_numbers(a: Number, b: Number) -> Number:
    if symbols.is_real(a) or symbols.is_real(b):
        return a / b
    is_zero = symbols.equal(b, 0)  # That gives 0, as on the device.
    return symbols.where(is_zero, 0, symbols.trunc_div(a, symbols.where(is_zero, 1, b)))


def _remainder(a: Number, b: Number) -> Number | None:
    return None if symbols.is_real(a) or b == 0 else a - a // b * b


def _named(function: str) -> Callable[[Number], Number]:
    return lambda number: symbols.compute(function, number)


_RULES = {
    "Add": _Rule(np.add, operator.add, "Adds"),
    "Sub": _Rule(np.subtract, operator.sub, "Subs"),
    "Mul": _Rule(np.multiply, operator.mul, "Muls"),
    "Div": _Rule(_divide_arrays, _divide_numbers, "Divs"),
    "RemainderTensorTensor": _Rule(np.mod, _remainder),
    "FmodTensor": _Rule(np.fmod),
    "Maximum": _Rule(np.maximum, symbols.maximum),
    "Minimum": _Rule(np.minimum, symbols.minimum),
    "EqTensor": _Rule(np.equal, symbols.equal, "EqScalar", True),
    "NeTensor": _Rule(np.not_equal, lambda a, b: 1 - symbols.equal(a, b), "NeScalar", True),
    "LtTensor": _Rule(np.less, symbols.less, "LtScalar", True),
    "LeTensor": _Rule(np.less_equal, symbols.at_most, "LeScalar", True),
    "GtTensor": _Rule(np.greater, lambda a, b: symbols.less(b, a), "GtScalar", True),
    "GeTensor": _Rule(np.greater_equal, lambda a, b: symbols.at_most(b, a), "GeScalar", True),
    "LogicalAnd": _Rule(np.logical_and, symbols.minimum),
    "LogicalOr": _Rule(np.logical_or, symbols.maximum),
    "LogicalXor": _Rule(np.logical_xor, lambda a, b: 1 - symbols.equal(a, b)),
    "LogicalNot": _Rule(np.logical_not, lambda a: symbols.equal(a, 0)),
    "Neg": _Rule(np.negative, operator.neg),
    "Abs": _Rule(np.abs, symbols.absolute),
    "Floor": _Rule(np.floor, _named("floor")),
    "Ceil": _Rule(np.ceil, _named("ceil")),
    "Sqrt": _Rule(np.sqrt, _named("sqrt")),
    "Reciprocal": _Rule(np.reciprocal, lambda a: 1 / a),
    "Round": _Rule(np.rint),
    "Exp": _Rule(np.exp),
    "Log": _Rule(np.log),
    "Sin": _Rule(np.sin),
    "Cos": _Rule(np.cos),
    "IsInf": _Rule(np.isinf, gives_bool=True),
    "IsPosInf": _Rule(np.isposinf, gives_bool=True),
    "IsNegInf": _Rule(np.isneginf, gives_bool=True),
}


def _as_type(number: Number, dtype: np.dtype) -> Number:
    if dtype == FLOAT:
        return symbols.compute("float32", number)
    return number / 1 if dtype == DOUBLE and not symbols.is_real(number) else number


def _apply(
    rule: _Rule, operands: Sequence[Value], dtype: np.dtype, on_device: Callable[[], Value]
) -> Value:
    builder = operands[0].builder
    shape = broadcast_shape(*(each.shape for each in operands))
    arrays = [compact(each.data) for each in operands if each.data is not None]
    if len(arrays) == len(operands) and rule.on_arrays is not None:
        size = math.prod(np.broadcast_shapes(*(each.shape for each in arrays)))
        if is_worth_folding(size, arrays):
            with np.errstate(all="ignore"):
                wide = [each.astype(widened(each.dtype), copy=False) for each in arrays]
                result = np.asarray(rule.on_arrays(*wide)).astype(dtype, copy=False)
            return builder.constant(np.broadcast_to(result, shape))
    count = symbols.product(shape)
    is_small = isinstance(count, int) and 0 < count <= LARGEST_HOST_FORM
    if rule.on_numbers is not None and is_small and dtype in _HOST_TYPES:
        hosts = [each.numbers() for each in operands]
        if all(host is not None for host in hosts):
            rows = zip(*(np.broadcast_to(host, shape).flat for host in hosts), strict=True)
            try:
                results = [rule.on_numbers(*row) for row in rows]
            except (OverflowError, ValueError):  # No integer holds an infinity or a NaN.
                return on_device()
            if None not in results:
                host = np.array([_as_type(each, dtype) for each in results], dtype=object)
                return builder.from_numbers(host.reshape(shape), dtype, on_device)
    return on_device()


def scalar_of(x: Value) -> Number | None:
    """Its one element, if an operator can take that as a scalar without waiting."""
    host = x.numbers() if x.size == 1 else None
    if host is None or symbols.waits(host.item()):
        return None
    number: Number = host.item()
    return None if isinstance(number, int) and number >= 2**63 else number


def _values(*operands: Operand) -> list[Value]:
    """Numbers take the type of the first tensor."""
    model = next(each for each in operands if not isinstance(each, int | float | Symbol))
    return [
        model.builder.from_numbers(_as_type(each, model.dtype), model.dtype)
        if isinstance(each, int | float | Symbol)
        else each
        for each in operands
    ]


def unary(name: str, x: Value, /, **arguments: Any) -> Value:
    rule = _RULES.get(name, _Rule())
    dtype = BOOL if rule.gives_bool else x.dtype
    return _apply(
        rule, [x], dtype, lambda: x.builder.call(name, dtype, x.shape, self=x, **arguments)
    )


def binary(name: str, first: Operand, second: Operand) -> Value:
    a, b = _values(first, second)
    if a.dtype != b.dtype:
        raise Refusal(f"its operands are {a.dtype} and {b.dtype}; expected one type")
    rule = _RULES.get(name, _Rule())
    dtype = BOOL if rule.gives_bool else a.dtype
    shape = broadcast_shape(a.shape, b.shape)
    if name in ("Add", "Mul") and scalar_of(a) is not None:
        a, b = b, a

    def on_device() -> Value:
        scalar = scalar_of(b) if rule.with_scalar and shape == a.shape else None
        if scalar == 1 and name in ("Mul", "Div"):
            return a
        alpha = 1 if name in ("Add", "Sub") else None
        if scalar is not None:
            return a.builder.call(rule.with_scalar, dtype, shape, self=a, other=scalar, alpha=alpha)
        return a.builder.call(name, dtype, shape, self=a, other=b, alpha=alpha)

    return _apply(rule, [a, b], dtype, on_device)


def where(condition: Value, chosen: Operand, other: Operand) -> Value:
    a, b = _values(chosen, other)
    shape = broadcast_shape(condition.shape, a.shape, b.shape)
    return _apply(
        _Rule(np.where, symbols.where),
        [condition, a, b],
        a.dtype,
        lambda: a.builder.call("SWhere", a.dtype, shape, condition=condition, self=a, other=b),
    )


def equal(a: Operand, b: Operand) -> Value:
    return binary("EqTensor", a, b)


def clamp(x: Value, low: Operand | None, high: Operand | None) -> Value:
    """The upper bound wins."""
    if low is None and high is None:
        return x
    names = [name for name, bound in (("min", low), ("max", high)) if bound is not None]
    bounds = _values(x, *(bound for bound in (low, high) if bound is not None))[1:]
    scalars = [scalar_of(bound) if bound.rank <= x.rank else None for bound in bounds]
    if x.data is None and x.host is None and None not in scalars:
        return unary("Clamp", x, **dict(zip(names, scalars, strict=True)))
    for name, bound in zip(names, bounds, strict=True):
        x = binary("Maximum" if name == "min" else "Minimum", x, bound)
    return x


def _cast_number(number: Number, dtype: np.dtype) -> Number | None:
    if dtype == BOOL:
        return 1 - symbols.equal(number, 0)
    if is_float(dtype):
        return number
    whole = symbols.compute("trunc", number)
    wraps = dtype == INT32 and isinstance(whole, int) and not -(2**31) <= whole < 2**31
    return None if wraps else whole


def cast(x: Value, dtype: np.dtype) -> Value:
    """Only a constant may have a type that programs lack."""
    if dtype == x.dtype:
        return x
    if dtype not in x.casts:
        code = acl_type(dtype)
        if x.dtype.kind in "OSU":
            acl_type(x.dtype)

        def on_arrays(array: np.ndarray) -> np.ndarray:
            return array if array.dtype in ACL_TYPES else array.astype(FLOAT)

        x.casts[dtype] = result = _apply(
            _Rule(on_arrays, lambda number: _cast_number(number, dtype)),
            [x],
            dtype,
            lambda: x.builder.call("Cast", dtype, x.shape, self=x, dtype=code),
        )
        if x.dtype in HALVES and dtype in (FLOAT, DOUBLE):
            result.casts[x.dtype] = x  # Nothing is lost on the way back.
    return x.casts[dtype]

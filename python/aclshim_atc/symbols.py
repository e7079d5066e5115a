"""Numbers that the runtime computes on the host, and that fold to plain ones when they are known.

Equal expressions are one object, so `a == b` says that two numbers are certainly equal, and
`equal(a, b)` is the comparison at run time. A truth value is 1 or 0.
"""

from __future__ import annotations

import math
import operator
import weakref
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np

from .errors import NotKnown, Refusal

Number: TypeAlias = "int | float | Symbol"
Bounds: TypeAlias = tuple[float, float]

_UNBOUNDED: Bounds = (-math.inf, math.inf)
_LARGEST_SIZE = 2**62


def _operator(function: str, swapped: bool = False) -> Callable[[Symbol, Number], Number]:
    def apply(self: Symbol, other: Number) -> Number:
        if not isinstance(other, int | float | Symbol):
            return NotImplemented
        return compute(function, other, self) if swapped else compute(function, self, other)

    return apply


class Symbol:
    """The result of a `number` step."""

    def __init__(self, function: str, of: tuple[Any, ...], is_real: bool, bounds: Bounds) -> None:
        self.function = function
        self.of = of
        self.is_real = is_real
        self.bounds = _UNBOUNDED if is_real else bounds
        # Whether an execution must read an input from the device to know it.
        self.waits: bool = function == "element" or any(waits(each) for each in of)

    def __bool__(self) -> bool:
        raise NotKnown("it needs a size or a value that is known only when the model runs")

    def __repr__(self) -> str:
        return "?"

    def __neg__(self) -> Number:
        return self * -1

    __add__, __radd__ = _operator("add"), _operator("add", True)
    __sub__, __rsub__ = _operator("sub"), _operator("sub", True)
    __mul__, __rmul__ = _operator("mul"), _operator("mul", True)
    __truediv__, __rtruediv__ = _operator("div"), _operator("div", True)
    __floordiv__, __rfloordiv__ = _operator("floordiv"), _operator("floordiv", True)
    __lt__, __gt__ = _operator("lt"), _operator("lt", True)


_SYMBOLS: weakref.WeakValueDictionary[tuple[Any, ...], Symbol] = weakref.WeakValueDictionary()


def _symbol(function: str, of: tuple[Any, ...], is_real: bool, bounds: Bounds) -> Symbol:
    key = (function, *(repr(each) if isinstance(each, float) else each for each in of))
    symbol = _SYMBOLS.get(key)
    if symbol is None:
        symbol = _SYMBOLS[key] = Symbol(function, of, is_real, bounds)
    return symbol


def size_of(tensor: object, dim: int) -> Symbol:
    return _symbol("size", (tensor, dim), False, (0, _LARGEST_SIZE))


def element_of(tensor: object, index: int, is_real: bool) -> Symbol:
    return _symbol("element", (tensor, index), is_real, _UNBOUNDED)


def waits(number: object) -> bool:
    return isinstance(number, Symbol) and number.waits


def is_real(number: Number) -> bool:
    return number.is_real if isinstance(number, Symbol) else isinstance(number, float)


def bounds(number: Number) -> Bounds:
    return number.bounds if isinstance(number, Symbol) else (number, number)


def are_known(numbers: Iterable[object]) -> bool:
    return not any(isinstance(each, Symbol) for each in numbers)


def known(number: Number, what: str) -> int:
    if isinstance(number, Symbol):
        raise NotKnown(f"{what} is known only when the model runs; expected a fixed one")
    return int(number)


def _quietly(function: Callable[..., Any]) -> Callable[..., float]:
    def apply(*of: float) -> float:
        with np.errstate(all="ignore"):
            return float(function(*map(float, of)))

    return apply


_FOLDS: dict[str, Callable[..., Any]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "min": min,
    "max": max,
    "floordiv": operator.floordiv,
    "div": _quietly(np.divide),
    "eq": lambda a, b: int(a == b),
    "lt": lambda a, b: int(a < b),
    "floor": math.floor,
    "ceil": math.ceil,
    "trunc": math.trunc,
    "sqrt": _quietly(np.sqrt),
    "float32": _quietly(np.float32),
}


def _simplified(function: str, a: Number, b: Number) -> Number | None:
    """For integers, one of which is a symbol."""
    (a_low, a_high), (b_low, b_high) = bounds(a), bounds(b)
    if (function, b) in (("add", 0), ("sub", 0), ("mul", 1), ("floordiv", 1)):
        return a
    if (function, a) in (("add", 0), ("mul", 1)):
        return b
    if function == "mul" and 0 in (a, b):
        return 0
    if function == "sub" and a == b:
        return 0
    if function == "sub" and isinstance(a, Symbol) and a.function == "add" and b in a.of:
        rest: Number = a.of[1 - a.of.index(b)]
        return rest
    if function in ("min", "max") and (a == b or a_high <= b_low or b_high <= a_low):
        return a if (a_high <= b_low) == (function == "min") else b
    if function == "eq" and (a == b or a_high < b_low or b_high < a_low):
        return int(a == b)
    if function == "lt" and (a == b or a_high < b_low or b_high <= a_low):
        return int(a_high < b_low)
    return None


def _bounds_of(function: str, a: Bounds, b: Bounds) -> Bounds:
    if function == "add":
        return a[0] + b[0], a[1] + b[1]
    if function == "sub":
        return a[0] - b[1], a[1] - b[0]
    if function in ("min", "max"):
        return _FOLDS[function](a[0], b[0]), _FOLDS[function](a[1], b[1])
    if function in ("mul", "floordiv") and min(a[0], b[0]) >= 0:
        return 0, 2**63 - 1
    return _UNBOUNDED


def compute(function: str, *of: Number) -> Number:
    """Any function of the format but `size`, `element` and `where`."""
    if are_known(of):
        result: Number = _FOLDS[function](*of)
        return result
    has_real = any(map(is_real, of))
    if function in ("floor", "ceil", "trunc"):
        return _symbol(function, of, False, _UNBOUNDED) if has_real else of[0]
    if not has_real and len(of) == 2 and (simple := _simplified(function, *of)) is not None:
        return simple
    if function in ("eq", "lt"):
        return _symbol(function, of, False, (0, 1))
    if has_real or function in ("div", "sqrt", "float32"):
        return _symbol(function, of, True, _UNBOUNDED)
    return _symbol(function, of, False, _bounds_of(function, *map(bounds, of)))


def where(condition: Number, a: Number, b: Number) -> Number:
    """The runtime computes both `a` and `b`, so neither may fail."""
    if not isinstance(condition, Symbol):
        return a if condition else b
    if a == b:
        return a
    (a_low, a_high), (b_low, b_high) = bounds(a), bounds(b)
    of = (condition, a, b)
    return _symbol("where", of, any(map(is_real, of)), (min(a_low, b_low), max(a_high, b_high)))


def equal(a: Number, b: Number) -> Number:
    return compute("eq", a, b)


def less(a: Number, b: Number) -> Number:
    return compute("lt", a, b)


def at_most(a: Number, b: Number) -> Number:
    return maximum(less(a, b), equal(a, b)) if is_real(a) or is_real(b) else 1 - less(b, a)


def minimum(a: Number, b: Number) -> Number:
    return compute("min", a, b)


def maximum(a: Number, b: Number) -> Number:
    return compute("max", a, b)


def clamp(number: Number, low: Number, high: Number) -> Number:
    return minimum(maximum(number, low), high)


def absolute(number: Number) -> Number:
    return number if bounds(number)[0] >= 0 else maximum(number, -number)


def ceil_div(a: Number, b: Number) -> Number:
    return a if b == 1 else -(-a // b)


def trunc_div(a: Number, b: Number) -> Number:
    return where(equal(less(a, 0), less(b, 0)), a // b, ceil_div(a, b))


def total(numbers: Iterable[Number]) -> Number:
    result: Number = 0
    for each in numbers:
        result = result + each
    return result


def product(numbers: Iterable[Number]) -> Number:
    result: Number = 1
    for each in numbers:
        result = result * each
    return result


def pick(numbers: Sequence[Number], index: Number) -> Number:
    """`numbers[index]`, for an index that is in range."""
    if not isinstance(index, Symbol):
        return numbers[int(index)]
    result = numbers[0]
    for place in range(1, len(numbers)):
        result = where(equal(index, place), numbers[place], result)
    return result


def _factors(numbers: Iterable[Number]) -> list[Number]:
    pending = list(numbers)
    factors: list[Number] = []
    while pending:
        each = pending.pop()
        if isinstance(each, Symbol) and each.function == "mul" and len(factors) + len(pending) < 64:
            pending.extend(each.of)
        else:
            factors.append(each)
    return factors


def quotient(dividends: Iterable[Number], divisors: Iterable[Number]) -> Number:
    """Of two products of sizes. What they share cancels, so [?, 768] / [?, 64] is 12."""
    above, below = _factors(dividends), []
    for each in _factors(divisors):
        if isinstance(each, Symbol) and each in above:
            above.remove(each)
        else:
            below.append(each)
    fixed_above = math.prod(each for each in above if isinstance(each, int))
    fixed_below = math.prod(each for each in below if isinstance(each, int))
    if fixed_below == 0:
        raise Refusal("a size of -1 stands beside a size of 0; expected it to be determined")
    common = math.gcd(fixed_above, fixed_below)
    top = product(each for each in above if isinstance(each, Symbol)) * (fixed_above // common)
    bottom = product(each for each in below if isinstance(each, Symbol)) * (fixed_below // common)
    return top // maximum(bottom, 1)

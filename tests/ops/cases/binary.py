"""Arithmetic of two operands."""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from case_writer import COMPLEX, FLOATS, GROUPS, SIGNED, UNSIGNED, S, T, define
from common_calls import EXTREMES, IN_PLACE, Call, binary_calls, on, unary_calls


def dividing(function: Any) -> Any:
    """An integer that is divided by 0 gives 0, where PyTorch raises an error."""

    def formula(a: Any) -> Any:
        other = torch.as_tensor(a.other)
        if a.self.is_floating_point() or other.is_floating_point():
            return function(a.self, other)
        return function(a.self, other.where(other != 0, 1)).where(other != 0, 0)

    return formula


TRUNCATED = dividing(partial(torch.div, rounding_mode="trunc"))


def divide_in_place(a: Any) -> Any:
    return TRUNCATED(a) if a.self.dtype == torch.int64 else a.self / a.other


def define_arithmetic() -> None:
    formulas: dict[str, Callable[[Any], Any]] = {
        "Add": lambda a: a.self + a.alpha * a.other,
        "Sub": lambda a: a.self - a.alpha * a.other,
        "Mul": lambda a: a.self * a.other,
        "Div": lambda a: a.self / a.other,
    }
    for name, formula in formulas.items():
        rest = dict(alpha=S(2)) if name in ("Add", "Sub") else {}
        accuracy = "relative" if name == "Div" else "exact"
        fractions = [dict(self=T(5), other=T(5), alpha=S(-0.375))] if rest else []
        calls = binary_calls(False, **rest) + fractions
        define(name, formula, calls, accuracy, {"out": "other" if name == "Sub" else "self"})
        updating = divide_in_place if name == "Div" else formula
        define(f"Inplace{name}", updating, binary_calls(True, **rest) + fractions, accuracy)
        calls = unary_calls(other=S(3), **rest) + on(T(5), other=S(-0.375), **rest)
        calls += on(T(3), other=S(1.5 - 2j), types=COMPLEX, **rest)
        define(f"Inplace{name}s", updating, calls, accuracy)
        calls += on(T(5), other=S(0.375), types=SIGNED, **rest)
        define(f"{name}s", formula, calls, accuracy, IN_PLACE)
    calls = unary_calls(other=S(3), alpha=S(2)) + on(T(5), other=S(0.5), alpha=S(-1), types=SIGNED)
    define("Rsubs", lambda a: a.other - a.alpha * a.self, calls, alias=IN_PLACE)
    # The product is rounded to the type of out alone.
    wide = dict(self=T(values=[127, -101], type="i8"), other=T(values=[1.9921875, 0.99609375]))
    define("Mul", formulas["Mul"], [wide | dict(types="f16 bf16", out="f32")])


def define_powers() -> None:
    # A complex power is an exponential, which magnifies the rounding of a large exponent.
    def powers(in_place: bool) -> list[Call]:
        calls = binary_calls(in_place, least=0)
        calls = [calls[0] | dict(types=types) for types in GROUPS["reals"]] + calls[1:]
        calls += [dict(self=T(6), other=T(6, most=-1), types=SIGNED)]
        bases, exponents = T(values=[1 + 0.5j, -1, 0, 0]), T(values=[0.5 - 1j, 0.5, 0, 2])
        return calls + [dict(self=bases, other=exponents, types=COMPLEX)]

    def power(a: Any) -> Any:
        return torch.where(a.other == 0, 1, a.self**a.other)

    define("InplacePowTensorTensor", power, powers(True), "relative")
    define("PowTensorTensor", power, powers(False), "relative", IN_PLACE)
    calls = [dict(self=S(2), exponent=each["self"]) for each in unary_calls(0)]
    calls += [dict(self=S(0.75), exponent=T(5), types=types) for types in (FLOATS, SIGNED)]
    calls += [dict(self=S(-2), exponent=T(values=[2, 3, 0.5, -1]))]
    define("PowScalarTensor", lambda a: a.self**a.exponent, calls, "relative", {"out": "exponent"})
    calls = unary_calls(exponent=S(2))
    for exponent in (0, 1, 3, 0.5, -0.5, -1, -2, 1.25):
        calls += on(T(values=EXTREMES), exponent=S(exponent))
    for exponent in (3, 0.5, -1.0, 2.0):
        calls += on(T(5, least=1), exponent=S(exponent), types=SIGNED)
    calls += on(T(3, least=-1, most=1), exponent=S(0.5 + 1j), types=COMPLEX)
    define("PowTensorScalar", lambda a: a.self**a.exponent, calls, "relative", IN_PLACE)


def define_quotients() -> None:
    signs = dict(self=T(values=[7, -7, 7, -7, 6, 0, 5]), other=T(values=[2, 2, -2, -2, -3, -1, 0]))
    calls = binary_calls(False) + [signs, signs | dict(types=SIGNED)]
    define("FloorDivide", dividing(torch.floor_divide), calls, alias=IN_PLACE)
    define("FmodTensor", dividing(torch.fmod), calls, alias=IN_PLACE)
    define("RemainderTensorTensor", dividing(torch.remainder), calls, alias=IN_PLACE)
    define("DivMod", lambda a: a.self / a.other, binary_calls(False, mode=0), "relative")
    whole = [signs | dict(types=SIGNED), dict(self=T(2, 3, most=99), other=T(3), types=UNSIGNED)]
    define("Div", TRUNCATED, whole, alias=IN_PLACE)
    define("InplaceDiv", TRUNCATED, whole)
    define("DivMod", TRUNCATED, [call | dict(mode=0) for call in whole])
    by_scalar = [call | dict(other=S(divisor)) for call in whole for divisor in (2, 0)]
    define("Divs", TRUNCATED, by_scalar, alias=IN_PLACE)
    for mode, name in ((1, "trunc"), (2, "floor")):
        formula = dividing(partial(torch.div, rounding_mode=name))
        define("DivMod", formula, [{"types": FLOATS, **call, "mode": mode} for call in calls])

    calls = [dict(self=T(2, 3, most=99), other=T(2, 3, most=60)), dict(self=T(3, 1), other=T(4))]
    calls += [dict(self=T(), other=T()), dict(self=T(0), other=T(1)), signs]
    define("Gcd", lambda a: a.self.gcd(a.other), calls, alias=IN_PLACE)
    for name in ("And", "Or", "Xor"):
        function = getattr(torch, f"bitwise_{name.lower()}")
        define(f"Bitwise{name}Tensor", lambda a, f=function: f(a.self, a.other), calls)


def define_cases() -> None:
    define_arithmetic()
    define_powers()
    define_quotients()
    accuracies = dict(Maximum="exact", Minimum="exact", Atan2="relative")
    for name, accuracy in (accuracies | dict(LogAddExp="absolute", LogAddExp2="absolute")).items():
        function = getattr(torch, name.lower())
        calls = binary_calls(False)
        define(name, lambda a, f=function: f(a.self, a.other), calls, accuracy, IN_PLACE)
    calls = binary_calls(False)[:7] + [dict(self=T(values=[0, -1, 0, 2]), other=T(4))]
    define("Heaviside", lambda a: a.self.heaviside(a.other), calls, alias=IN_PLACE)

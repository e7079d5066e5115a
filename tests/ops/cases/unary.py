"""Functions of one tensor."""

import cmath
from typing import Any

import torch
from case_writer import COMPLEX, SIGNED, UNSIGNED, S, T, define
from common_calls import IN_PLACE, INF, NAN, WILD, on, unary_calls

ELEMENTARY = """Acos Acosh Asin Asinh Atan Atanh Cos Cosh Erf Exp Exp2 Expm1 Log Log10 Log1p Log2
    Reciprocal Rsqrt Sigmoid Sin Sinc Sinh Sqrt Tan Tanh"""
ALSO_IN_PLACE = "Cos Exp Log Reciprocal Sin Sqrt Tan"


def with_complex_by(function: Any, accurate: Any) -> Any:
    """PyTorch's complex forms of some functions lose digits near 0, and Python's do not."""
    return lambda x: x.clone().apply_(accurate) if x.is_complex() else function(x)


def define_elementary() -> None:
    for name in ELEMENTARY.split():
        function = getattr(torch, name.lower())
        if name in ("Asin", "Atan"):
            function = with_complex_by(function, getattr(cmath, name.lower()))
        calls = unary_calls(1 if name.startswith(("Log", "Sqrt", "Rsqrt", "Acosh")) else -4)
        calls += on(T(9, least=-1, most=1))
        if name != "Erf":
            calls += on(T(values=[0.125 - 0.25j, -3 + 0.5j, 2**-9 + 2**-8 * 1j]), types=COMPLEX)
        accuracy = "absolute" if name == "Sinc" else "relative"
        define(name, lambda a, f=function: f(a.self), calls, accuracy, IN_PLACE)
        if name in ALSO_IN_PLACE.split():
            define(f"Inplace{name}", lambda a, f=function: f(a.self), calls, accuracy)


def define_rounding() -> None:
    halves = on(T(values=[-2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 2.625]))
    for name in ("Ceil", "Floor", "Round", "Trunc"):
        function = getattr(torch, name.lower())
        define(name, lambda a, f=function: f(a.self), unary_calls() + halves, alias=IN_PLACE)

    def round_decimals(a: Any) -> Any:
        return a.self.round(decimals=a.decimals) if a.self.is_floating_point() else a.self

    calls = unary_calls(decimals=1) + on(T(7), decimals=0) + on(T(7), decimals=2)
    calls += on(T(values=[14, 15, 25, -35, 149]), decimals=-1)
    define("RoundDecimals", round_decimals, calls, "relative", IN_PLACE)


def define_clamps() -> None:
    def clamp(a: Any) -> Any:
        return a.self.clamp(vars(a).get("min"), vars(a).get("max"))

    calls = unary_calls(min=S(1), max=S(3)) + on(T(7), min=S(-0.5)) + on(T(7), max=S(0.5))
    calls += on(T(5), min=S(2), max=S(-1)) + on(T(3), min=S(NAN), max=S(1))
    calls += on(T(7), min=S(-1.5), max=S(2.5), types=SIGNED)
    define("Clamp", clamp, calls + on(T(5), min=S(-300), max=S(300), types=SIGNED), alias=IN_PLACE)
    define("ClampMin", clamp, unary_calls(min=S(1)), alias=IN_PLACE)
    define("ClampMax", clamp, unary_calls(max=S(1)), alias=IN_PLACE)
    define("InplaceClampMax", clamp, unary_calls(max=S(1)))
    calls = unary_calls(min=S(1), max=S(3)) + on(T(7), min=S(-1.5), max=S(2.5), types=SIGNED)
    define("Hardtanh", lambda a: torch.ops.aten.hardtanh(a.self, a.min, a.max), calls)

    bounds = [T(2, 3), T(3, special=(NAN,)), T(2, 1), T(), T(3, type="i8")]
    define("ClampMinTensor", clamp, [dict(self=T(2, 3), min=b) for b in bounds], alias=IN_PLACE)
    define("ClampMaxTensor", clamp, [dict(self=T(2, 3), max=b) for b in bounds], alias=IN_PLACE)
    calls = [dict(self=T(2, 3), min=bound, max=T(3)) for bound in bounds]
    calls += on(T(4, special=WILD), min=T(2, 1)) + on(T(4, special=WILD), max=T(2, 1))
    define("ClampTensor", clamp, calls + on(T(0), min=T(), max=T(1)), alias=IN_PLACE)


def define_cases() -> None:
    for name, function in dict(Abs=torch.abs, Neg=torch.neg, Sign=torch.sign).items():
        accuracy = "relative" if name == "Abs" else "exact"
        define(name, lambda a, f=function: f(a.self), unary_calls(), accuracy, IN_PLACE)
    define("Relu", lambda a: a.self.relu(), unary_calls(), alias=IN_PLACE)
    define("InplaceRelu", lambda a: a.self.relu(), unary_calls())
    define("Real", lambda a: a.self.real, unary_calls(), alias=IN_PLACE)
    calls = on(T(2, 3), T(), T(0), types=f"{SIGNED} {UNSIGNED}")
    define("BitwiseNot", lambda a: ~a.self, calls, alias=IN_PLACE)
    define("BitwiseNot", lambda a: ~a.self.bool(), on(T(7), types="bool"))

    values = dict(nan=1.5, posinf=7.0, neginf=-9.0)
    calls = unary_calls(**values) + on(T(5, special=WILD), nan=NAN, posinf=INF, neginf=0.0)
    calls += on(T(values=[complex(NAN, 1), complex(INF, -INF)]), types=COMPLEX, **values)
    define(
        "NanToNum", lambda a: a.self.nan_to_num(a.nan, a.posinf, a.neginf), calls, alias=IN_PLACE
    )
    define_elementary()
    define_rounding()
    define_clamps()

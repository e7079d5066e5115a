"""Comparisons, logic, and choices by a mask."""

import torch
from case_writer import COMPLEX, SIGNED, UNSIGNED, S, T, define
from common_calls import IN_PLACE, INF, NAN, WILD, binary_calls, on, unary_calls


def define_comparisons() -> None:
    pairs = [call | dict(out="bool") for call in binary_calls(False)]
    pairs[0] |= dict(self=T(2, 5, least=0, most=0.125), other=T(2, 5, least=0, most=0.125))
    same = dict(self=T(values=[1, 2, 3, 0]), other=T(values=[1, 0, 4, 0]))
    pairs += [same | dict(types=SIGNED, out="i32"), same | dict(types=f"{UNSIGNED} f16")]
    pairs[-1] |= dict(out="bool")
    scalars = unary_calls(other=S(0)) + on(T(7), other=S(0.5), out="T")
    scalars += on(T(7), other=S(-0.5), types=SIGNED) + on(same["self"], other=S(2), types=SIGNED)
    # Unlike PyTorch's, a comparison converts its scalar to 64 bits, so it does not wrap around.
    scalars += on(T(3), other=S(-1), types="u8 u16 u32")
    for name in ("Eq", "Ne", "Lt", "Le", "Gt", "Ge"):
        function = getattr(torch, name.lower())
        define(f"{name}Tensor", lambda a, f=function: f(a.self, a.other), pairs)
        define(f"{name}Scalar", lambda a, f=function: f(a.self, a.other), scalars)
    for name in ("And", "Or", "Xor"):
        function = getattr(torch, f"logical_{name.lower()}")
        define(f"Logical{name}", lambda a, f=function: f(a.self, a.other), pairs)
    define("LogicalNot", lambda a: a.self.logical_not(), unary_calls() + on(T(5), out="T"))

    parts = on(T(values=[complex(1, INF), complex(NAN, 0), complex(-INF, NAN), 1j]), types=COMPLEX)
    for name, more in dict(IsFinite=parts, IsInf=parts, IsNegInf=[], IsPosInf=[]).items():
        function = getattr(torch, name.lower())
        define(name, lambda a, f=function: f(a.self), unary_calls() + more)
    define("Signbit", lambda a: a.self.signbit(), unary_calls())


def define_cases() -> None:
    define_comparisons()
    calls = [dict(condition=T(2, 3, type="bool"), self=T(2, 3), other=T(2, 3))]
    calls += [dict(condition=T(3, 1, type="u8", most=1), self=T(4), other=T())]
    calls += [dict(condition=T(0, type="bool"), self=T(1), other=T(0))]
    calls += [dict(condition=T(type="bool"), self=T(), other=T())]
    calls += [dict(condition=T(7, type="bool"), self=T(7, special=WILD), other=T(7, type="i8"))]
    define("SWhere", lambda a: a.self.where(a.condition != 0, a.other), calls, alias=IN_PLACE)

    shapes = [((2, 3), (2, 3)), ((3, 16), (16,)), ((), ()), ((0, 2), (1,)), ((2, 3), (2, 1))]
    calls = [dict(self=T(*shape), mask=T(*mask, type="bool")) for shape, mask in shapes]
    for name, values in dict(
        Scalar=[S(3), S(-INF), S(0.5), S(1), S(NAN)],
        Tensor=[T(), T(values=-INF, type="f32"), T(), T(), T(type="i32")],
    ).items():
        filled = [call | dict(value=value) for call, value in zip(calls, values, strict=True)]
        define(
            f"InplaceMaskedFill{name}", lambda a: a.self.masked_fill(a.mask != 0, a.value), filled
        )

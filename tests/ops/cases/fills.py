"""Fills, copies and casts."""

from typing import Any

import torch
from case_writer import COMPLEX, FLOATS, SIGNED, UNSIGNED, S, T, define
from common_calls import EXTREMES, INF, NAN, binary_calls, on, unary_calls


def define_cases() -> None:
    def cast(a: Any) -> Any:
        if a.dtype == "bool":
            return a.self != 0
        if a.dtype == "c64":
            return a.self.to(torch.complex128)
        return a.self.trunc() if a.dtype[0] in "iu" else a.self

    calls = on(T(2, 3), dtype="c64", out="c64") + on(T(), T(0), dtype="f32", out="f32")
    for target in ("f16", "bf16", "f64", "bool"):
        calls += on(T(values=EXTREMES), dtype=target, out=target)
    for target in ("i8", "i32", "i64", "u8", "u16"):
        calls += on(T(5, least=0 if target[0] == "u" else -4), dtype=target, out=target)
    calls += on(T(values=[257, 259, 2049, 65520]), dtype="bf16", out="bf16", types="f32 f64")
    define("Cast", cast, calls)
    define("InplaceCopy", lambda a: a.other.expand_as(a.self), binary_calls(True))
    calls = unary_calls(value=S(3)) + on(T(3), value=S(-INF)) + on(T(3), value=S(NAN))
    calls += on(T(3), value=S(1 - 2j), types=COMPLEX) + on(T(3), value=S(-2.75), types=SIGNED)
    define("InplaceFillScalar", lambda a: a.self.clone().fill_(a.value), calls)
    define("InplaceZero", lambda a: torch.zeros_like(a.self), unary_calls())
    ranges = [(0, 2, 1), (-1.5, 2.0, 0.375), (3, -4, -2), (2, 2, 1)]
    calls = [dict(start=S(a), end=S(b), step=S(c), out="T") for a, b, c in ranges]
    calls += [calls[2] | dict(types=SIGNED), calls[0] | dict(end=S(100), step=S(7), types=UNSIGNED)]
    define("Arange", lambda a: torch.arange(a.start, a.end, a.step), calls)
    define("InplaceOne", lambda a: torch.ones_like(a.self), unary_calls())
    calls = [dict(n=n, m=m, out="T") for n, m in ((2, 3), (4, 2), (1, 1), (1, 3), (0, 2))]
    calls += [calls[0] | dict(types=kinds) for kinds in (SIGNED, UNSIGNED, "bool")]
    calls = [dict(types=FLOATS) | call for call in calls]
    define("Eye", lambda a: torch.eye(a.n, a.m), calls)
    define("Eye", lambda a: torch.eye(a.n, a.m) + 0j, [calls[0] | dict(types=COMPLEX)])

    def linspace(types: str, dtype: Any, *ranges: tuple[Any, Any, int]) -> None:
        calls = [dict(start=S(a), end=S(b), steps=c, out="T", types=types) for a, b, c in ranges]
        define(
            "Linspace",
            lambda a: torch.linspace(a.start, a.end, a.steps, dtype=dtype),
            calls,
            "absolute",
        )

    linspace(FLOATS, torch.float64, (0, 1, 7), (2.5, -3.0, 4), (1, 2, 1), (1, 2, 2), (0, 1, 0))
    linspace(SIGNED, torch.int64, (-10, 10, 7), (2.75, -7.5, 5))
    # The builds of PyTorch that fuse the last step fall short of -1 in the middle.
    call = dict(start=S(-3), end=S(1), steps=7, types=SIGNED)
    define("Linspace", lambda a: torch.tensor([-3, -2, -1, -1, 0, 0, 1]), [call])
    linspace(UNSIGNED, torch.int64, (100, 0, 8))
    linspace(COMPLEX, torch.complex128, (1 - 2j, 3, 5))

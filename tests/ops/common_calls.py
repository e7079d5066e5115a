"""Inputs and calls that several families of cases share."""

import math
from typing import Any

import torch
from case_writer import FLOATS, T, define

F = torch.nn.functional
Call = dict[str, Any]

INF, NAN = math.inf, math.nan
WILD = (NAN, INF, -INF)
EXTREMES = [NAN, INF, -INF, 0, -0.0, 2**-10, 3, -3, 20, -20, 100, -100]
IN_PLACE = {"out": "self"}


def on(*inputs: T, **rest: Any) -> list[Call]:
    return [{"self": each, **rest} for each in inputs]


def unary_calls(least: float = -4, **rest: Any) -> list[Call]:
    return on(T(2, 3, least=least), T(), T(2, 0), T(values=EXTREMES), **rest)


def binary_calls(in_place: bool, least: float = -4, **rest: Any) -> list[Call]:
    left, right = [INF, INF, -INF, NAN, 0, 0, 1, -2], [INF, -INF, 2, 1, 0, INF, 0, NAN]
    calls = [
        dict(self=T(2, 3), other=T(2, 3, least=least)),
        dict(self=T(2, 1, 3), other=T(3)),
        dict(self=T(3), other=T()),
        dict(self=T(), other=T()),
        dict(self=T(0, 3), other=T(1, 3)),
        dict(self=T(values=left), other=T(values=right)),
        dict(self=T(5), other=T(5, type="f16"), types="f32 f64"),
        dict(self=T(5), other=T(5, type="i32", least=1)),
    ]
    if not in_place:
        calls += [
            dict(self=T(3, 1), other=T(1, 3)),
            dict(self=T(5, type="i8"), other=T(5, least=1), out="T"),
            dict(self=T(5), other=T(5, type="f16", least=1), types="bf16", out="f32"),
        ]
    return [call | rest for call in calls]


def moves(name: str, formula: Any, keys: str, rows: list[Any], **options: Any) -> None:
    """Defines an operator that only moves elements. A row has the arguments named in `keys`."""
    calls = [dict(zip(keys.split(), row, strict=False)) for row in rows]
    calls.append(calls[0] | dict(types=FLOATS))
    if isinstance(first := calls[0].get("self"), T):
        calls[-1]["self"] = T(*first.shape, special=WILD)
    define(name, formula, calls, moves=True, **options)

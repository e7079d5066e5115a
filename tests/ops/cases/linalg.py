"""Decompositions and cross products."""

from typing import Any

import torch
from case_writer import T, define
from common_calls import IN_PLACE, NAN, WILD, on

# Well conditioned. Each of their columns but the last needs an exchange of rows.
PIVOTED = [[[0, 1, 4], [4, 0.5, -1], [1, -3, 0.25]], [[1, -3, 0.5], [-0.5, 1, 4], [4, 1, 0]]]
SINGULAR = [[[1, 2], [2, 4]], [[0, 1], [0, 3]], [[0, 2], [3, 0]]]


def qr(a: Any) -> Any:
    return tuple(torch.linalg.qr(a.self, ("reduced", "complete", "r")[a.mode]))


def define_cases() -> None:
    squares = on(T(values=PIVOTED), T(values=PIVOTED[0]), T(2, 1, 1, 1, least=1))
    squares += on(T(0, 0), T(2, 0, 0), T(0, 2, 2), T(values=[[NAN, 1], [2, 3]]))
    define("Inverse", lambda a: torch.linalg.inv_ex(a.self)[0], squares, "absolute", IN_PLACE)
    calls = squares + on(T(values=SINGULAR))
    define("Slogdet", lambda a: tuple(torch.linalg.slogdet(a.self)), calls, "absolute")

    tall, wide = [[1, -3], [4, 0.5], [-1, 1], [2, 2]], [[-1, 4, 0, 2], [3, 1, -2, 0.5]]
    matrices = [T(values=each) for each in (PIVOTED, tall, wide)]
    calls = [call for mode in range(3) for call in on(*matrices, mode=mode)]
    calls += on(T(values=[[2, 1], [0, -3]]), T(values=[[0, 1], [0, 2], [0, 2]]), T(1, 1), mode=0)
    calls += [call for mode in range(2) for call in on(T(3, 0), T(0, 3), T(0, 2, 2), mode=mode)]
    define("LinalgQr", qr, calls, "absolute")

    def cross(a: Any) -> Any:
        return torch.linalg.cross(a.self.to(a.other.dtype), a.other, dim=a.dim)

    # No difference of these is negative, so the unsigned types hold it.
    first = dict(self=T(values=[0, 2, 1]), other=T(values=[0, 1, 3]))
    calls = [first | dict(dim=0), dict(self=T(2, 3), other=T(2, 3), dim=1)]
    calls += [dict(self=T(3, 2), other=T(3, 2), dim=0, types=each) for each in ("i8 i64", "c64")]
    calls += [dict(self=T(4, 3, special=WILD), other=T(4, 3), dim=-1)]
    define("LinalgCross", cross, calls, alias=IN_PLACE)
    calls = [
        dict(self=T(2, 3, 1), other=T(1, 3, 4), dim=-2, types="f16 bf16 f32 f64"),
        dict(self=T(0, 3), other=T(1, 3), dim=1),
        dict(self=T(2, 3, type="i32"), other=T(2, 3), dim=1),
    ]
    define("LinalgCross", cross, calls)

"""Reductions, scans and sorts."""

from typing import Any

import torch
from case_writer import COMPLEX, SIGNED, UNSIGNED, S, T, cases, define
from common_calls import IN_PLACE, INF, NAN, WILD, Call, on

SHAPES = on(T(2, 3), dims=[1]) + on(T(2, 3, 2), dims=[-1, 0], keepDim=True)
SHAPES += on(T(3, 5), T(), T(0), dims=[]) + on(T(2, 3), keepDim=True) + on(T(), dims=[0])
SHAPES += on(T(5, 3), T(0, 2), T(2, 0), T(3, 5, special=WILD), dims=[0])
ALONG = on(T(2, 5), T(), T(0, 3), T(4, 3, special=WILD), dim=-1) + on(T(2, 3, 2), dim=1)
ORDERED = ALONG + on(T(values=[1, NAN, INF, -0.0, 0, NAN, -INF, 1, -0.0]), dim=0)
ORDERED += on(T(3, 7, least=0, most=0.25), T(values=[-INF, -INF]), dim=0)
ORDERED += on(T(values=[5, 2**63, 2**40, 2**64 - 2048]), dim=0, types="u64")
ORDERED += on(T(values=[5, 2**31, 2**32 - 1, 7]), dim=0, types="u32 i64")
ENDS = on(T(values=[INF, INF]), dim=0) + on(T(values=[3, -(2**63), 0]), dim=0, types="i64")


def over_dims(function: Any) -> Any:
    return lambda a: function(a.self, a.dims or list(range(a.self.dim())), bool(a.keepDim))


def single(formula: Any) -> Any:
    """A 0-D result may have the shape [1]. Inputs whose first size is 2 ask for that."""
    return lambda a: formula(a).reshape([1] if a.self.shape[:1] == (2,) else [])


def define_sums() -> None:
    def reduction(function: Any) -> Any:
        def formula(a: Any) -> Any:
            x = a.self + 0j if a.dtype == "c128" else a.self
            x = x if function is torch.sum or x.is_complex() else x.double()
            return function(x, a.dims or list(range(x.dim())), bool(a.keepDim))

        return formula

    calls = [call | dict(dtype="T") for call in SHAPES]
    calls += on(T(2, 5), dims=[1], dtype="f32", out="f32")
    calls += on(T(values=[100, 100, 100]), dtype="i64", out="i64", types=f"{SIGNED} {UNSIGNED}")
    calls += on(T(9), dtype="i32", out="i32", types="bool")
    define("ReduceSum", reduction(torch.sum), calls)
    gaps = on(T(values=[[NAN, NAN], [1, NAN], [NAN, -INF]]), dims=[1], dtype="T")
    define("ReduceNansum", over_dims(torch.nansum), calls + gaps)
    truths = on(T(values=[[NAN, 0], [NAN, 0.5], [-INF, 0]]), dims=[1], dtype="bool")
    define("ReduceNansum", lambda a: a.self.nan_to_num().any(1), [truths[0] | dict(types="f32")])
    calls = on(T(2, 3), dims=[1], dtype="c128", out="c128") + calls[:-2]
    calls += on(T(2, 3), dims=[0], dtype="f32", types=SIGNED)
    calls += on(T(2, 3), dims=[0], dtype="T", types=COMPLEX)
    define("Mean", reduction(torch.mean), calls, "relative")

    calls = [call | dict(p=S(2)) for call in SHAPES]
    for order in (0, 1, 3, 0.5, -1, INF, -INF):
        calls += on(T(2, 3), T(4, 2, special=(0, NAN, INF)), dims=[-1], p=S(order))
    define(
        "Norm",
        lambda a: torch.linalg.vector_norm(a.self, a.p, a.dims or None, bool(a.keepDim)),
        calls,
        "relative",
    )

    far = T(values=[[200, 199, -200], [-INF] * 3, [INF, INF, 1], [-200, -201, -INF], [INF, NAN, 0]])
    define("LogSumExp", over_dims(torch.logsumexp), SHAPES + on(far, dims=[1]), "absolute")


def define_spreads() -> None:
    calls = [call | dict(correction=1) for call in SHAPES]
    for correction in (0, -1, 3, 5):
        calls += on(T(values=[[1, 2, 4], [3, 3, 3]]), dims=[1], correction=correction)
    calls += on(T(values=[[1], [INF]]), dims=[1], correction=0)
    calls += on(T(2, 5), dims=[1], correction=1, types="f16 bf16", out="f32")
    calls += on(T(3, 2), T(0, 2), dims=[0], correction=0, types=COMPLEX)
    for name, function in (("Std", torch.std), ("VarCorrection", torch.var)):

        def formula(a: Any, function: Any = function) -> Any:
            dims = a.dims or None
            return function(a.self, dims, correction=a.correction, keepdim=bool(a.keepDim))

        define(name, formula, calls, "absolute")


def define_products() -> None:
    small = T(2, 3, least=-2, most=2)
    wide = on(T(values=[100, 100, 100]), dtype="i64", out="i64", types=f"{SIGNED} {UNSIGNED}")
    wide += on(T(5), dtype="f32", out="f32")
    calls = on(small, T(), T(2, 0), T(values=[INF, 0]), T(values=[-INF, 2]), dtype="T") + wide
    define("Prod", single(lambda a: a.self.prod()), calls, "relative")
    calls = on(small, T(2, 0), dim=1, dtype="T") + [call | dict(dtype="T") for call in ALONG]
    calls += [call | dict(dim=0) for call in wide] + on(T(4, 3), dim=0, dtype="T", types=COMPLEX)
    kept = [call | dict(keepDim=i % 2) for i, call in enumerate(calls)]
    define("ProdDim", lambda a: a.self.prod(a.dim, bool(a.keepDim)), kept, "relative")
    # The cases of BOOL would make `dim` a BOOL too.
    calls = [call | dict(dim=S(call["dim"])) for call in calls]
    first = len(cases)
    define("Cumprod", lambda a: a.self.cumprod(a.dim), calls, "relative", IN_PLACE)
    for case in cases[first:]:
        case["arguments"]["dim"]["type"] = "i32" if case["types"] == "bool" else "i64"


def define_extremes() -> None:
    filled = [call for call in SHAPES if call["self"].shape[:1] != (0,)]
    filled += [{**call, "dims": [call["dim"]]} for call in ORDERED[5:] + ENDS]
    filled = [{key: call[key] for key in call if key != "dim"} | dict(out="T") for call in filled]
    whole = [{key: call[key] for key in call if key in ("self", "out", "types")} for call in filled]
    whole = [call for call in whole if 0 not in call["self"].shape]
    calls = [call | dict(keepDim=i % 2) for i, call in enumerate(ORDERED)] + ENDS
    index_types = [("i64", "i32")[i % 3 // 2] for i in range(len(calls))]
    for name in ("max", "min"):
        extreme, position = getattr(torch, name), getattr(torch, f"arg{name}")
        define(f"A{name}", over_dims(getattr(torch, f"a{name}")), filled)
        define(name.title(), single(lambda a, f=extreme: f(a.self)), whole)
        define(
            f"Arg{name.title()}",
            lambda a, f=position: f(a.self, a.dim, bool(a.keepDim)),
            [call | dict(out=kind) for call, kind in zip(calls, index_types, strict=True)],
        )
        define(
            f"{name.title()}Dim",
            lambda a, f=extreme: tuple(f(a.self, a.dim, bool(a.keepDim))),
            [
                call | dict(out="T", indices=kind)
                for call, kind in zip(calls, index_types, strict=True)
            ],
        )


def define_truths() -> None:
    calls = on(T(9, 2, least=0, most=1), T(values=[[0, 0], [0, 1], [1, 1]]), dims=[1]) + SHAPES[1:]
    calls += on(T(values=[[NAN, INF], [-0.0, 0], [2**-10, 0]]), dims=[1])
    calls += on(T(values=[2, 128]), T(values=[0, 64]), dims=[0], types="u8", out="T")
    calls += on(T(values=[[256, 2**32], [0, 0]]), dims=[-1], types="i64")
    calls += on(T(values=[[1j, 1], [0, 0], [0, 1j]]), dims=[1], types=COMPLEX)
    define("All", over_dims(torch.all), calls)
    define("Any", over_dims(torch.any), calls)

    def pair(left: Any, right: Any, **rest: Any) -> Call:
        return dict(self=T(values=left), other=T(values=right), **rest)

    calls = [pair([1, 0], [1, 0]), pair([1, 2, 3], [1, 2, 4])]
    calls += [pair([1, 1], [1]), pair([1, 2], [[1, 2]]), pair([NAN], [NAN])]
    calls += [pair([0.0, INF], [-0.0, INF]), pair([1 + 1j], [1 - 1j], types=COMPLEX)]
    calls += [dict(self=T(0, 2), other=T(0, 2)), dict(self=T(0, 2), other=T(2, 0))]
    calls += [dict(self=T(values=[1, x]), other=T(values=[1, 2], type="i32")) for x in (2, 2.5)]
    define("Equal", single(lambda a: torch.tensor(torch.equal(a.self, a.other))), calls)


def define_scans_and_sorts() -> None:
    calls = [call | dict(dtype="T") for call in ALONG] + on(T(2, 0), dim=1, dtype="T")
    calls += on(T(5), dim=0, dtype="f32", out="f32")
    calls += on(T(values=[100, 100, 100]), dim=0, dtype="i64", out="i64", types=SIGNED)
    define("Cumsum", lambda a: a.self.cumsum(a.dim), calls, alias=IN_PLACE)

    calls = [call | dict(descending=down, out="i64") for down in (0, 1) for call in ORDERED]
    define(
        "Argsort",
        lambda a: a.self.argsort(dim=a.dim, descending=bool(a.descending), stable=True),
        calls + on(T(5), dim=0, out="i32"),
    )
    calls = [
        call | dict(descending=down, values="T", indices="i64")
        for down in (0, 1)
        for call in ORDERED
    ]
    define(
        "Sort",
        lambda a: tuple(a.self.sort(dim=a.dim, descending=bool(a.descending), stable=True)),
        calls + on(T(5), dim=0, stable=True, indices="i32"),
    )

    # PyTorch leaves the order of ties open. Here it is that of a stable sort.
    def topk(a: Any) -> Any:
        order = a.self.argsort(dim=a.dim, descending=bool(a.largest), stable=True)
        order = order.narrow(a.dim, 0, a.k) if order.dim() > 0 else order
        return a.self.topk(a.k, a.dim, bool(a.largest)).values, order

    calls = [
        call | dict(k=k if call["self"].shape or call["self"].values else 1, largest=largest)
        for k, largest in ((2, 1), (2, 0), (1, 1), (1, 0))
        for call in ORDERED
    ]
    calls += on(T(2, 5), k=0, dim=1) + on(T(2, 5), k=5, dim=1, largest=1, sorted=1)
    calls = [call | dict(indices=("i64", "i32")[i % 4 // 3]) for i, call in enumerate(calls)]
    define("Topk", topk, [call | dict(values="T") for call in calls])


def define_cases() -> None:
    define_sums()
    define_spreads()
    define_products()
    define_extremes()
    define_truths()
    define_scans_and_sorts()

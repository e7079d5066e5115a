"""Matrix products, and triangular solves."""

from typing import Any

import torch
from case_writer import COMPLEX, SIGNED, S, T, define
from common_calls import INF, NAN, WILD, Call, on


def define_sums_of_products() -> None:
    def calls_for(left: str, right: str, *batch: int) -> list[Call]:
        def call(addend: T, m: int, k: int, n: int, beta: Any, alpha: Any, **rest: Any) -> Call:
            factors = {left: T(*batch, m, k), right: T(*batch, k, n)}
            return dict(self=addend, **factors, beta=S(beta), alpha=S(alpha)) | rest

        return [
            call(T(*batch, 3, 2), 3, 3, 2, 3, 2),
            call(T(4), 3, 2, 4, 1, 1, cubeMathType=1),
            call(T(*batch, 3, 2), 3, 5, 2, 0.5, -2),
            call(T(3, 1), 3, 2, 4, -1, 0.25, cubeMathType=2),
            call(T(), 1, 3, 1, 2, 1),
            call(T(2, 3, special=WILD), 2, 2, 3, 0, 2),
            call(T(2, 3, special=WILD), 2, 2, 3, 2, 1),
            call(T(2, 3), 2, 2, 3, 2, 0),
            call(T(2, 3), 2, 0, 3, 0.5, 1),
            call(T(3, special=(NAN,)), 2, 0, 3, 0, 1),
            call(T(3), 0, 2, 3, 1, 1),
            call(T(values=[1 + 2**-12, 3], type="f32"), 3, 5, 2, 1, 1, types="f16 bf16"),
            call(T(2), 3, 5, 2, 0.5, 1, types="f16 bf16", out="f32"),
            call(T(2), 3, 2, 2, 0.5 - 1j, 2j, types=COMPLEX),
            call(T(2, special=(NAN,)), 3, 2, 2, 0, 1, types=COMPLEX),
            call(T(2), 3, 2, 2, -3, 0, types=SIGNED),
            call(T(2), 3, 0, 2, 2, -1, types=SIGNED),
        ]

    def weighted(function: Any, left: str, right: str) -> Any:
        return lambda a: function(
            a.self, getattr(a, left), getattr(a, right), beta=a.beta, alpha=a.alpha
        )

    for name, function, factors, batch in (
        ("Addmm", torch.addmm, ("mat1", "mat2"), ()),
        ("Baddbmm", torch.baddbmm, ("batch1", "batch2"), (2,)),
    ):
        calls = calls_for(*factors, *batch)
        define(name, weighted(function, *factors), calls[:1], alias={"out": "self"})
        define(name, weighted(function, *factors), calls[1:])

    def gemm(a: Any) -> Any:
        left, right = a.a.T if a.transA else a.a, a.b.T if a.transB else a.b
        return torch.addmm(a.c, left, right, beta=a.beta, alpha=a.alpha)

    calls = [
        dict(a=T(3, 5), b=T(5, 2), c=T(3, 2), alpha=1.0, beta=1.0, cubeMathType=1),
        dict(a=T(5, 3), b=T(5, 2), c=T(3, 2, special=WILD), alpha=0.5, beta=0.0, transA=1),
        dict(a=T(3, 5), b=T(2, 5), c=T(3, 2), alpha=-2.0, beta=0.25, transB=1),
        dict(a=T(5, 1), b=T(2, 5), c=T(1, 2), alpha=1.0, beta=-1.0, transA=1, transB=1),
        dict(a=T(3, 5), b=T(5, 2), c=T(3, 2), alpha=0.0, beta=2.0),
        dict(a=T(3, 0), b=T(0, 2), c=T(3, 2), alpha=1.0, beta=1.0),
    ]
    define("Gemm", gemm, calls, alias={"out": "c"})
    define("Gemm", gemm, [calls[0] | dict(c=T(2))])


def define_einsum() -> None:
    equations = {
        "bij,bjk->bik": [(2, 3, 4), (2, 4, 2)],
        "i,j": [(3,), (2,)],
        "i,i": [(5,), (5,)],
        "ij,ij->ij": [(2, 3), (1, 3)],
        "ba": [(2, 3)],
        "aB": [(2, 3)],
        "ii": [(3, 3)],
        "iji->ij": [(3, 2, 3)],
        "ijk->ki": [(2, 3, 4)],
        "iij,jkk->ki": [(2, 2, 3), (3, 2, 2)],
        "...ij, ...jk -> ...ik": [(2, 1, 2, 3), (3, 3, 2)],
        "i...j,j...": [(2, 3, 2), (2, 1)],
        "...i,...i->i": [(2, 3), (2, 2, 3)],
        "ij,jk->ik": [(2, 1), (3, 2)],
        "ab,cd->da": [(2, 3), (2, 2)],
        "bshd,bthd->bhst": [(2, 3, 2, 2), (2, 2, 2, 2)],
        "acbd,dcef->eafb": [(2, 2, 2, 2), (2, 2, 2, 2)],
        "abcij,cbajk->bkaic": [(2, 2, 2, 1, 2), (2, 2, 2, 2, 2)],
        "ij,jk,k->i": [(2, 3), (3, 4), (4,)],
        "bi,oij,bj->bo": [(2, 3), (2, 3, 2), (2, 2)],
        "i,i,i,": [(3,), (3,), (3,), ()],
        "ab,bc,cd,da": [(2, 3), (3, 2), (2, 2), (2, 2)],
        "->...": [()],
        "ij,jk": [(2, 0), (0, 3)],
        "ij,kj": [(0, 2), (3, 2)],
    }
    small = dict(least=-2, most=2)
    calls = [
        dict(tensors=tuple(T(*shape, **small) for shape in shapes), equation=equation)
        for equation, shapes in equations.items()
    ]
    product = dict(equation="ij,jk->ik")
    calls += [product | dict(tensors=(T(3, 2, special=(NAN, INF)), T(2, 2)))]
    calls += [product | dict(tensors=(T(3, 2, type="f16"), T(2, 2)))]
    calls += [product | dict(tensors=(T(3, 2), T(2, 2)), types="f16 bf16", out="f32")]
    calls += [dict(tensors=(T(2, least=1, most=1),) * 10, equation=",".join("aabbccddee"))]
    for call in calls[: len(equations)]:
        if call["equation"] in ("ii", "ij,ij->ij", "iij,jkk->ki", "bi,oij,bj->bo"):
            calls += [call | dict(types=types) for types in ("i8 i32", "u8 u64", "c64")]
    define("Einsum", lambda a: torch.einsum(a.equation, *a.tensors), calls)


def define_cases() -> None:
    define_sums_of_products()
    define_einsum()
    vectors = [(T(5), T(5)), (T(1), T(1)), (T(0), T(0)), (T(3, special=(INF,)), T(3, least=1))]
    define("Dot", lambda a: a.self.dot(a.other), [dict(self=a, other=b) for a, b in vectors])

    def products(name: str, *shapes: Any) -> None:
        calls = [
            dict(self=T(*a), other=T(*b), cubeMathType=i % 5) for i, (a, b) in enumerate(shapes)
        ]
        a, b = shapes[0]
        calls += [dict(self=T(*a, special=(NAN, INF)), other=T(*b))]
        for half in ("f16", "bf16"):
            calls += [dict(self=T(*a), other=T(*b, type=half), cubeMathType=2, types="f32")]
        calls += [dict(self=T(*a), other=T(*b), types="f16 bf16", out="f32")]
        define(name, lambda a: a.self @ a.other, calls)

    empty = [((0, 3), (3, 2)), ((2, 0), (0, 3))]
    products("Mm", ((3, 5), (5, 2)), ((1, 3), (3, 4)), ((3, 1), (1, 3)), *empty)
    products("Mv", ((3, 5), (5,)), ((1, 3), (3,)), ((0, 3), (3,)), ((2, 0), (0,)))
    batches = [((2, 2, 3), (2, 3, 2)), ((1, 2, 3), (3, 3, 1)), ((3, 1, 2), (1, 2, 3))]
    products("BatchMatMul", *batches, ((0, 2, 3), (0, 3, 2)), ((2, 1, 0), (2, 0, 2)))
    vectors = [((3,), (3,)), ((3,), (2, 3, 2)), ((2, 2, 3), (3,))]
    broadcast = [((2, 1, 2, 3), (3, 3, 1)), ((2, 2, 2, 2), (2, 1, 2, 2)), ((2, 2, 3), (3, 2))]
    products("Matmul", *batches, *vectors, *broadcast, *empty)
    define("TransMatmulWeight", lambda a: a.self, on(T(2, 3), T(2, 1, 3)))

    def solve(a: Any) -> Any:
        flags = map(bool, (a.upper, a.transpose, a.unitriangular))
        return tuple(torch.triangular_solve(a.b, a.a, *flags))

    calls = [
        dict(
            b=T(3, 2), a=T(3, 3, least=1, most=2), upper=i & 1, transpose=i & 2, unitriangular=i & 4
        )
        for i in range(8)
    ]
    calls += [dict(b=T(2, 1, 2, 1), a=T(2, 2, 2, least=1)), dict(b=T(2, 0), a=T(2, 2))]
    calls += [dict(b=T(0, 2), a=T(0, 0))]
    calls += [dict(b=T(values=[[1, 1], [2, INF]]), a=T(values=[[2, NAN], [1, 4]]))]
    define("TriangularSolve", solve, calls, "absolute", {"xOut": "b", "mOut": "a"})

    def quantised(a: Any) -> Any:
        def per_row(x: Any) -> Any:
            size = a.antiquantGroupSize
            return x.repeat_interleave(size, 0)[: len(a.weight)] if size else x

        offset = 0 if a.antiquantOffset is None else per_row(a.antiquantOffset)
        y = a.x @ ((a.weight + offset) * per_row(a.antiquantScale))
        return y if a.bias is None else y + a.bias

    # Powers of two, so that the weights need no rounding.
    scales = T(values=[[0.5, -2], [1, 0.25]])
    int4, int8 = dict(type="i4", least=-8, most=7), dict(type="i8", least=-128, most=127)
    calls = [
        dict(x=T(2, 5), weight=T(5, 2, **int8), antiquantScale=T(values=[0.5, 2]), bias=T(2)),
        dict(x=T(1, 35), weight=T(35, 2, **int4), antiquantScale=scales, antiquantGroupSize=32),
        dict(x=T(4, 3, special=WILD), weight=T(3, 3, **int4), antiquantScale=T(values=[0.5])),
        dict(x=T(0, 3), weight=T(3, 2, **int8), antiquantScale=T(1, 2)),
        dict(x=T(2, 0), weight=T(0, 2, **int8), antiquantScale=T(2), bias=T(1, 2, type="f32")),
    ]
    calls += [calls[1] | dict(antiquantOffset=T(2, 2))]
    define("WeightQuantBatchMatmulV2", quantised, calls)

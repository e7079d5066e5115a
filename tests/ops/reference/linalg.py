"""Factorisations, solves and cross products."""

import math

import torch

from reference.support.calls import INF, NAN, WILD, T, on
from reference.support.dtypes import wide
from reference.support.entries import IN_PLACE, define
from reference.support.expected import epsilons_for, exact, near

# Well conditioned. Each of their columns but the last needs an exchange of rows.
PIVOTED = [[[0, 1, 4], [4, 0.5, -1], [1, -3, 0.25]], [[1, -3, 0.5], [-0.5, 1, 4], [4, 1, 0]]]
SINGULAR = [[[1, 2], [2, 4]], [[0, 1], [0, 3]], [[0, 2], [3, 0]]]


def matrices(d, is_square=True):
    """Well conditioned, with the large elements off the diagonal, so that rows must be swapped."""
    *batch, m, n = (min(size, 130) for size in d.shape(2, 4, limit=3000))
    if is_square:
        m = n = max(m, n) if math.prod(batch) < 9 else min(m, n)
    noise = d.uniform([*batch, m, n], -1, 1, torch.float64) / max(m, n, 1)
    large = torch.eye(m, n) * d.uniform([*batch, m, 1], 2, 4, torch.float64)
    large = large * d.indices([*batch, m, 1], 2).mul(2).sub(1)
    return ((noise + large)[..., d.shuffled(range(m)), :] * d.pick(1, 1, 0.01, 30)).to(d.dtype)


def largest(value):
    """Errors of a factorisation are relative to the whole matrix."""
    return value.abs().amax((-2, -1), True) if value.numel() else None


def inverse(a):
    value = torch.linalg.inv(wide(a))
    return near(value, a.dtype, largest(value), epsilons_for(a.size(-1)))


def slogdet(a):
    sign, log = torch.linalg.slogdet(wide(a))
    n = a.size(-1)
    return exact(sign.to(a.dtype)), near(log, a.dtype, log.abs() + n, epsilons_for(n))


squares = on(T(values=PIVOTED), T(values=PIVOTED[0]), T(2, 1, 1, 1, least=1))
squares += on(T(0, 0), T(2, 0, 0), T(0, 2, 2), T(values=[[NAN, 1], [2, 3]]))
define("Inverse", inverse, lambda d: [matrices(d)], squares, "absolute", IN_PLACE)
define("Slogdet", slogdet, lambda d: [matrices(d)], squares + on(T(values=SINGULAR)), "absolute")


def qr(a, mode):
    results = torch.linalg.qr(wide(a), ("reduced", "complete", "r")[mode])
    epsilons = 2 * epsilons_for(max(a.shape[-2:]))
    return tuple(near(each, a.dtype, largest(each), epsilons) for each in results)


tall, flat = [[1, -3], [4, 0.5], [-1, 1], [2, 2]], [[-1, 4, 0, 2], [3, 1, -2, 0.5]]
calls = [dict(self=T(values=x), mode=mode) for mode in range(3) for x in (PIVOTED, tall, flat)]
calls += on(T(values=[[2, 1], [0, -3]]), T(values=[[0, 1], [0, 2], [0, 2]]), T(1, 1), mode=0)
calls += [call for mode in range(2) for call in on(T(3, 0), T(0, 3), T(0, 2, 2), mode=mode)]
define("LinalgQr", qr, lambda d: (matrices(d, is_square=False), d.integer(0, 2)), calls, "absolute")


def triangular_solve(b, a, *flags):
    x = torch.triangular_solve(wide(b), wide(a), *map(bool, flags)).solution
    copy = a.expand(*x.shape[:-2], *a.shape[-2:])
    return near(x, a.dtype, largest(x), epsilons_for(a.size(-1))), exact(copy)


def triangular_arguments(d):
    *batch, n, columns = (min(size, 257) for size in d.shape(2, 4, limit=3000))
    a = d.uniform([*d.narrower(batch), n, n], -1, 1, torch.float64) / max(n, 1)
    a = a + torch.eye(n) * d.pick(2, -3, 1.5)
    return d.finite([*d.narrower(batch), n, columns]), a.to(d.dtype), *d.integers(3, 0, 1)


system = dict(b=T(3, 2), a=T(3, 3, least=1, most=2))
calls = [system | dict(upper=i & 1, transpose=i & 2, unitriangular=i & 4) for i in range(8)]
calls += [dict(b=T(2, 1, 2, 1), a=T(2, 2, 2, least=1)), dict(b=T(2, 0), a=T(2, 2))]
calls += [dict(b=T(0, 2), a=T(0, 0))]
calls += [dict(b=T(values=[[1, 1], [2, INF]]), a=T(values=[[2, NAN], [1, 4]]))]
alias = {"xOut": "b", "mOut": "a"}
define("TriangularSolve", triangular_solve, triangular_arguments, calls, "absolute", alias)


def cross(a, b, dim):
    dtype = torch.result_type(a, b)
    a, b = wide(a.to(dtype)), wide(b.to(dtype))
    value, p, q = torch.linalg.cross(a, b, dim=dim), a.abs(), b.abs()
    return near(value, dtype, p.roll(1, dim) * q.roll(2, dim) + p.roll(2, dim) * q.roll(1, dim))


def cross_arguments(d):
    shape = d.shape(1, limit=50_000)
    dim = d.dim(len(shape))
    shapes = [[1 if d.chance(0.15) else size for size in shape] for _ in range(2)]
    shapes[0][dim] = shapes[1][dim] = 3
    return *map(d.terms, shapes), dim


# No difference of the first is negative, so the unsigned types hold it.
calls = on(T(values=[0, 2, 1]), other=T(values=[0, 1, 3]), dim=0)
calls += on(T(2, 3), other=T(2, 3), dim=1)
calls += on(T(3, 2), other=T(3, 2), dim=0, types=["i8 i64", "c64"])
calls += on(T(4, 3, special=WILD), other=T(4, 3), dim=-1) + on(T(2, 3, 1), other=T(1, 3, 4), dim=-2)
calls += on(T(0, 3), other=T(1, 3), dim=1) + on(T(2, 3, type="i32"), other=T(2, 3), dim=1)
define("LinalgCross", cross, cross_arguments, calls, alias=IN_PLACE)

"""Factorisations, solves and cross products."""

import math

import numpy as np
import torch

from reference.support.calls import INF, NAN, WILD, T, on
from reference.support.dtypes import COMPLEX, FLOATS, epsilon, wide
from reference.support.entries import IN_PLACE, define
from reference.support.expected import Undefined, epsilons_for, exact, near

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


def cholesky(a, upper):
    value, info = torch.linalg.cholesky_ex(wide(a).triu() if upper else wide(a).tril(), upper=upper)
    # PyTorch raises an error from the first pivot that is not positive. Here NaN starts there.
    is_lost = (info[..., None] > 0) & (torch.arange(a.size(-1)) >= info[..., None] - 1)
    value = value.masked_fill(is_lost[..., None] & is_lost[..., None, :], NAN)
    value = value.triu() if upper else value.tril()
    return near(value, a.dtype, largest(value), epsilons_for(a.size(-1)))


def cholesky_arguments(d):
    """The two triangles differ, and either gives a dominant diagonal."""
    *batch, n = (min(size, 130) for size in d.shape(1, 3, limit=300))
    parts = d.uniform([*batch, n, n, 2], -1, 1, torch.float64).contiguous() / max(n, 1)
    noise = torch.view_as_complex(parts) if d.dtype.is_complex else parts[..., 0]
    large = torch.eye(n) * d.uniform([*batch, n, 1], 3, 5, torch.float64)
    return ((noise + large) * d.pick(1, 1, 0.01, 30)).to(d.dtype), d.chance()


definite = [[[4, 1, -1], [2, 3, 0.5], [-1, 1, 2]], [[1, 0, 0.5], [0.25, 2, 1], [0.5, -1, 4]]]
calls = on(T(values=definite), upper=False) + on(T(values=definite[0]), upper=True)
calls += on(T(values=[[2, NAN], [1, 3]]), T(1, 1, least=1), T(0, 0), T(0, 2, 2))
calls += on(T(values=[[[4, 2, 2], [2, 1, 0], [2, 0, 3]], definite[0]]), types=FLOATS)
hermitian = T(values=[[4 + 1j, 1j, 1], [1 - 1j, 3, -0.5j], [0.5j, 1 + 0.25j, 2]])
calls += [dict(self=hermitian, upper=upper, types=COMPLEX) for upper in (False, True)]
define("LinalgCholesky", cholesky, cholesky_arguments, calls, "absolute", IN_PLACE)


def refined(tall, v):
    """LAPACK stops some 50 epsilons short. Here is Ogita and Aishima's step, in long double."""
    a, v = (each.numpy().astype(np.longdouble) for each in (tall, v))
    eye = np.eye(v.shape[-1])
    r, s = eye - v.swapaxes(-1, -2) @ v, (a @ v).swapaxes(-1, -2) @ (a @ v)
    squares = (s.diagonal(0, -2, -1) / (1 - r.diagonal(0, -2, -1)))[..., None, :]
    v = v + v @ np.where(eye, r / 2, (s + squares * r) / (squares - squares.swapaxes(-1, -2) + eye))
    return (torch.from_numpy(each.astype(np.float64)) for each in (a @ v / np.sqrt(squares), v))


def singular_vectors(tall, is_full, dtype):
    """With the documented signs. A vector is as well defined as its value is far from the rest."""
    _, s, vh = torch.linalg.svd(tall, full_matrices=False)
    gaps = (s[..., None] - s[..., None, :]).abs() + s.diag_embed()
    conditions = (s[..., :1] / gaps.amin(-1))[..., None, :]
    v, size = vh.mT, s.size(-1)
    greatest = torch.cat([v.abs(), torch.zeros_like(v)], -2).topk(2, -2)
    if (-greatest.values.diff(dim=-2) < 2 * epsilon(dtype) * conditions).any():
        raise Undefined  # Rounding decides the sign.
    signs = v.gather(-2, greatest.indices[..., :1, :]).sign()
    (u, v), of_u = refined(tall, v * signs), conditions
    if is_full:
        rest = torch.linalg.qr(tall, "complete").Q[..., size:]
        of_rest = (s[..., :1] / s[..., -1:])[..., None].expand(*s.shape[:-1], 1, rest.size(-1))
        u, of_u = torch.cat([u, rest], -1), torch.cat([of_u, of_rest], -1)
    epsilons = epsilons_for(tall.size(-2))
    return near(u, dtype, of_u, epsilons), near(v, dtype, conditions, epsilons)


def svd(a, is_full, has_vectors):
    if not a.isfinite().all():
        # PyTorch raises an error. The stored cases have one such matrix, and no vectors.
        return tuple(exact(a.new_full([size], NAN)) for size in (min(a.shape), 0, 0))
    s = torch.linalg.svdvals(wide(a))
    values = near(s, a.dtype, s[..., :1], 2 * epsilons_for(max(a.shape[-2:])))
    if not has_vectors:
        return values, exact(a.new_empty(0)), exact(a.new_empty(0))
    if a.numel() == 0:
        u, _, vh = torch.linalg.svd(wide(a), is_full)
        return values, exact(u.to(a.dtype)), exact(vh.mT.to(a.dtype))
    if a.size(-2) < a.size(-1):
        return values, *reversed(singular_vectors(wide(a).mT, is_full, a.dtype))
    return values, *singular_vectors(wide(a), is_full, a.dtype)


def svd_arguments(d):
    *batch, m, n = (min(size, 100) for size in d.shape(2, 4, limit=3000))
    if d.chance(0.3):  # Of any rank.
        return d.finite([*batch, m, n]), d.chance(), False
    noise = d.numbers.standard_normal([*batch, m, n]) * d.pick(1, 1, 0.01, 30)
    return torch.from_numpy(noise).to(d.dtype), d.chance(), True


uneven = [[[4, 1, 0], [0.5, -2, 0.25], [1, 0, 0.5]], [[0, 1, -0.25], [3, 0, 4], [0.5, 2, 0]]]
calls = on(T(values=uneven), T(values=[[-2]]), computeUv=True)
for full in (False, True):
    calls += on(T(values=tall), T(values=flat), T(2, 0), fullMatrices=full, computeUv=True)
calls += on(T(values=SINGULAR), T(values=[[0, 0]]), T(0, 2, 2), T(values=[[1, 2], [NAN, 3]]))
calls += on(T(values=[[1, INF], [2, 3], [0, 1]]))
define("Svd", svd, svd_arguments, calls, "absolute")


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

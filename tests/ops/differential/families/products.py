"""Matrix products and linear algebra."""

import math

import torch
from departures import factor_epsilons, factor_type, operand
from draw import EXTREMES, FINITE, INFINITIES
from dtypes import FLOATS, compute_type, is_inexact, wide
from expected import epsilons_for, exact, near, summed
from twins import Int4, Undefined, twin

WORK = 1_500_000


def sizes(d, count):
    """The sizes of a product: of its batch, and then m, k and n."""
    shape = d.shape(count, count, limit=WORK)
    return shape if max(shape) < 20_000 else [min(size, 8200) for size in shape]


def factors(d, *shapes, is_mixed=False):
    if not d.dtype.is_floating_point:
        return [
            d.tensor(shape, level=FINITE if d.dtype.is_complex else EXTREMES) for shape in shapes
        ]
    level = INFINITIES if d.chance(0.3) else FINITE
    return [d.tensor(shape, d.mixed(FLOATS) if is_mixed else None, level) for shape in shapes]


def cube(d):
    return d.pick(0, 0, 1, 2, 3, 4)


def product(function, tensors, count, cube_math_type=0, others=()):
    dtype = factor_type(tensors, cube_math_type)
    slack = factor_epsilons(dtype, cube_math_type)
    return summed(function, [*(each.to(dtype) for each in tensors), *others], dtype, count, slack)


def plain(function):
    return lambda a, b, cube=0: product(function, [a, b], a.size(-1) if a.dim() else 0, cube)


def mm_arguments(d):
    m, k, n = sizes(d, 3)
    return *factors(d, [m, k], [k, n], is_mixed=True), cube(d)


def mv_arguments(d):
    m, k = sizes(d, 2)
    return *factors(d, [m, k], [k], is_mixed=True), cube(d)


def bmm_arguments(d):
    batch, m, k, n = sizes(d, 4)
    left, right = d.pick((batch, batch), (batch, batch), (1, batch), (batch, 1))
    return *factors(d, [left, m, k], [right, k, n], is_mixed=True), cube(d)


def bmm(a, b):
    """A batch of 1 broadcasts."""
    (batch,) = torch.broadcast_shapes(a.shape[:1], b.shape[:1])
    return torch.bmm(a.expand(batch, -1, -1), b.expand(batch, -1, -1))


def matmul_arguments(d):
    *batch, m, k, n = sizes(d, d.integer(3, 6))
    left = [k] if d.chance(0.15) else [*d.narrower(batch), m, k]
    right = [k] if d.chance(0.15) else [*d.narrower(batch), k, n]
    return *factors(d, left, right, is_mixed=True), cube(d)


twin("Mm", mm_arguments, plain(torch.mm))
twin("Mv", mv_arguments, plain(torch.mv))
twin("BatchMatMul", bmm_arguments, plain(bmm))
twin("Matmul", matmul_arguments, plain(torch.matmul))
twin("Dot", lambda d: factors(d, *[d.shape(1, 1)] * 2), plain(torch.dot))


def added_arguments(rank):
    def draw(d):
        *batch, m, k, n = sizes(d, rank + 1)
        tensors = factors(d, d.narrower([*batch, m, n]), [*batch, m, k], [*batch, k, n])
        return *tensors, d.pick(0, d.factor(), d.factor()), d.factor(), cube(d)

    return draw


def added(function):
    def reference(addend, a, b, beta, alpha, cube):
        if alpha == 0 and not (a.isfinite().all() and b.isfinite().all()):
            raise Undefined  # BLAS may or may not read the factors.

        def apply(a, b, addend, beta, alpha):
            return function(addend, a, b, beta=beta.item(), alpha=alpha.item())

        scalars = [
            wide(torch.tensor(x, dtype=compute_type(a.dtype) if is_inexact(a.dtype) else None))
            for x in (beta, alpha)
        ]
        return product(apply, [a, b], a.size(-1), cube, [addend, *scalars])

    return reference


def gemm_arguments(d):
    c, a, b, *scalars, cube = added_arguments(2)(d)
    beta, alpha = (operand(each, torch.float32) for each in scalars)
    turns = d.integers(2, 0, 1)
    return a.T if turns[0] else a, b.T if turns[1] else b, c, alpha, beta, *turns, cube


def gemm(a, b, c, alpha, beta, turn_a, turn_b, cube):
    return added(torch.addmm)(c, a.t() if turn_a else a, b.t() if turn_b else b, beta, alpha, cube)


twin("Addmm", added_arguments(2), added(torch.addmm))
twin("Baddbmm", added_arguments(3), added(torch.baddbmm))
twin("Gemm", gemm_arguments, gemm)


def einsum_arguments(d):
    letters = "abcDe"[: d.integer(1, 5)]
    size = dict(zip(letters, d.shape(len(letters), len(letters), limit=50_000), strict=True))
    batch = d.shape(0, 2, limit=6) if d.chance(0.25) else None
    terms, shapes = [], []
    for _ in range(d.pick(1, 2, 2, 2, 3)):
        term = d.shuffled(letters)[: d.integer(0, 3)]
        if term and size[term[0]] < 9 and d.chance(0.15):
            term.append(term[0])
        shape = [size[letter] for letter in term]
        if batch is not None and d.chance(0.7):
            term, shape = ["...", *term], [*d.narrower(batch), *shape]
        terms.append("".join(term))
        shapes.append(shape)
    equation = ",".join(terms)
    kept = [letter for letter in letters if equation.count(letter) == 1]
    if d.chance(0.8):
        kept = [letter for letter in d.shuffled(letters) if letter in equation and d.chance(0.6)]
        equation += "->" + "..." * ("..." in equation) + "".join(kept)
    count = math.prod(size[each] for each in letters if each in equation and each not in kept)
    tensors = [
        d.tensor(shape, level=FINITE if is_inexact(d.dtype) else EXTREMES) for shape in shapes
    ]
    return tensors, equation, count


def einsum(tensors, equation, count):
    return summed(lambda *t: torch.einsum(equation, *t), tensors, tensors[0].dtype, count)


twin("Einsum", einsum_arguments, einsum)


def quantised_arguments(d):
    m, k, n = sizes(d, 3)
    group, along = d.pick(0, 0, 8, 32), d.pick(None, 0, 1)
    k, n = k + (along == 0 and k % 2), n + (along == 1 and n % 2)
    bound = 128 if along is None else 8
    weight = d.indices([k, n], bound, -bound, torch.int8).contiguous()
    shape = [-(-k // group), n] if group else d.pick([1], [n], [1, n])
    return {
        "x": d.finite([m, k]),
        "weight": weight if along is None else Int4(weight, along),
        "antiquantScale": d.uniform(shape, -0.1, 0.1),
        "antiquantOffset": d.maybe(d.indices(shape, 8, -8).to(d.dtype)),
        "bias": d.maybe(d.finite([n], d.pick(d.dtype, torch.float32))),
        "antiquantGroupSize": group,
    }


def quantised(x, weight, antiquantScale, antiquantOffset, bias, antiquantGroupSize):
    weight = weight.values if isinstance(weight, Int4) else weight

    def per_row(tensor):
        if antiquantGroupSize:
            tensor = tensor.repeat_interleave(antiquantGroupSize, 0)[: weight.size(0)]
        return tensor.float().expand(weight.shape)

    offset = 0 if antiquantOffset is None else per_row(antiquantOffset)
    dense = ((weight + offset) * per_row(antiquantScale)).to(x.dtype)

    def linear(x, dense, bias):
        return torch.mm(x, dense) if bias is None else torch.addmm(bias, x, dense)

    return summed(linear, [x, dense, bias], x.dtype, x.size(-1))


twin("WeightQuantBatchMatmulV2", quantised_arguments, quantised)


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


def qr(a, mode):
    results = torch.linalg.qr(wide(a), ("reduced", "complete", "r")[mode])
    epsilons = 2 * epsilons_for(max(a.shape[-2:]))
    return tuple(near(each, a.dtype, largest(each), epsilons) for each in results)


def triangular_arguments(d):
    *batch, n, columns = (min(size, 257) for size in d.shape(2, 4, limit=3000))
    a = d.uniform([*d.narrower(batch), n, n], -1, 1, torch.float64) / max(n, 1)
    a = a + torch.eye(n) * d.pick(2, -3, 1.5)
    return d.finite([*d.narrower(batch), n, columns]), a.to(d.dtype), *d.integers(3, 0, 1)


def triangular_solve(b, a, *flags):
    x = torch.triangular_solve(wide(b), wide(a), *map(bool, flags)).solution
    copy = a.expand(*x.shape[:-2], *a.shape[-2:])
    return near(x, a.dtype, largest(x), epsilons_for(a.size(-1))), exact(copy)


def cross_arguments(d):
    shape = d.shape(1, limit=50_000)
    dim = d.dim(len(shape))
    shapes = [[1 if d.chance(0.15) else size for size in shape] for _ in range(2)]
    shapes[0][dim] = shapes[1][dim] = 3
    level = FINITE if d.dtype.is_complex else INFINITIES
    return *[d.tensor(each, level=level) for each in shapes], dim


def cross(a, b, dim):
    value = torch.linalg.cross(wide(a), wide(b), dim=dim)
    if not is_inexact(a.dtype):
        return exact(value.to(a.dtype))
    p, q = wide(a).abs(), wide(b).abs()
    return near(value, a.dtype, p.roll(1, dim) * q.roll(2, dim) + p.roll(2, dim) * q.roll(1, dim))


twin("Inverse", lambda d: [matrices(d)], inverse)
twin("Slogdet", lambda d: [matrices(d)], slogdet)
twin("LinalgQr", lambda d: (matrices(d, is_square=False), d.integer(0, 2)), qr)
twin("TriangularSolve", triangular_arguments, triangular_solve)
twin("LinalgCross", cross_arguments, cross)

"""Reductions, scans and sorts."""

import math

import numpy as np
import torch
from departures import converted
from draw import FINITE, INFINITIES
from dtypes import COMPLEX, FLOATS, INDICES, epsilon, is_inexact, wide
from expected import added_up, epsilons_for, exact, near, summed
from twins import twin


def terms_of(d, shape=None):
    return d.tensor(shape, level=FINITE if d.dtype.is_complex else INFINITIES)


def over_dims(make=terms_of):
    def draw(d):
        x = make(d)
        return x, d.dims(x.dim()) or d.pick(None, []), d.chance()

    return draw


def along(make):
    def draw(d):
        x = make(d)
        return x, d.dim(x.dim())

    return draw


def wild(d):
    return d.wild()


def every(x, dims):
    return dims or list(range(x.dim())) or None


def count_of(x, dims):
    return math.prod(x.size(dim) for dim in every(x, dims)) if x.dim() else 1


def ordered(x):
    """Wide, and in the same order, for the types that PyTorch does not sort."""
    return wide(x) ^ -(2**63) if x.dtype == torch.uint64 else wide(x)


def restored(values, dtype):
    return (values ^ -(2**63) if dtype == torch.uint64 else values).to(dtype)


def sum_type(d):
    return d.pick(d.dtype, d.dtype if is_inexact(d.dtype) else torch.int64, d.type_of(d.types))


def sum_of(function):
    def reference(x, dims, keep, dtype):
        def reduce(terms):
            return function(terms, every(x, dims), keep)

        return summed(reduce, [converted(x, dtype)], dtype, count_of(x, dims))

    return reference


def nansum(x, dims, keep, dtype):
    torch.nansum(x.new_ones(1), dtype=dtype)  # Raises for the types that PyTorch refuses.
    terms = x.masked_fill(x.isnan(), 0) if is_inexact(x.dtype) else x
    return sum_of(torch.nansum)(terms, dims, keep, dtype)


def mean_type(d):
    return d.dtype if is_inexact(d.dtype) and d.chance(0.7) else d.pick(*FLOATS, *COMPLEX)


def mean(terms, dims, keep):
    """By parts, as a complex division would turn one infinite part into a NaN in the other."""
    if terms.is_complex():
        return torch.complex(terms.real.mean(dims, keep), terms.imag.mean(dims, keep))
    return terms.mean(dims, keep)


twin("ReduceSum", lambda d: (*over_dims()(d), sum_type(d)), sum_of(torch.sum))
twin("ReduceNansum", lambda d: (*over_dims()(d), sum_type(d)), nansum)
twin("Mean", lambda d: (*over_dims()(d), mean_type(d)), sum_of(mean))


def factors(d):
    """Near 1, so that no order of multiplying overflows."""
    shape = d.shape()
    spread = min(0.4, 4 / max(1, math.prod(shape)))

    def values(count):
        made = np.exp(d.numbers.standard_normal(count) * spread) if is_inexact(d.dtype) else 1
        made = made * d.numbers.choice([1, -1] if d.dtype.is_signed else [1], count)
        if count and math.prod(shape) == count:
            specials = [0, math.inf, math.nan] if d.dtype.is_floating_point else [0]
            made[d.numbers.integers(0, count, 3)] = [d.pick(2, 3, 3, 3, 5, *specials), 2, 3]
        return made * np.exp(1j * d.numbers.random(count)) if d.dtype.is_complex else made

    return d.tensor(shape, values=values)


def product_type(d):
    """Floats near 1 are of no use as integers, and negative integers overflow as unsigned."""
    return d.pick(d.dtype, d.dtype, d.pick(*FLOATS) if is_inexact(d.dtype) else torch.int64)


def product(function):
    def reference(x, *arguments):
        *arguments, dtype = arguments
        value = function(wide(converted(x, dtype)), *arguments)
        # Each factor adds a relative error, and equal factors add the same one.
        count = x.size(arguments[0]) if arguments and x.dim() else x.numel()
        return near(value, dtype, epsilons=epsilons_for(0) + count / 2)

    return reference


twin("Prod", lambda d: (factors(d), product_type(d)), product(torch.prod))
twin("ProdDim", lambda d: (*along(factors)(d), d.chance(), product_type(d)), product(torch.prod))
twin("Cumprod", lambda d: (*along(factors)(d), product_type(d)), product(torch.cumprod), True)


def cumsum(x, dim, dtype):
    return added_up(lambda t: t.cumsum(dim), [converted(x, dtype)], dtype, count_of(x, [dim]))


twin("Cumsum", lambda d: (*along(terms_of)(d), sum_type(d)), cumsum, may_alias=True)


def norm_arguments(d):
    x, dims, keep = over_dims()(d)
    return x, d.pick(2, 2.0, 1, 0, math.inf, -math.inf, 3, 1.5, -1, -2.5), dims, keep


def norm(x, p, dims, keep):
    value = torch.linalg.vector_norm(wide(x), p, every(x, dims), keep)
    # The root's exponent, 1 / p, is rounded too.
    scale = None if abs(p) in (0, 1, 2, math.inf) else value * (1 + value.log().abs())
    return near(value, x.dtype.to_real(), scale, epsilons_for(count_of(x, dims)))


def spread_arguments(d):
    x, dims, keep = over_dims()(d)
    return x + d.pick(0, 0, 0, 100), dims, d.pick(0, 1, 1, 2), keep


def spread(is_root):
    def reference(x, dims, correction, keep):
        count, dims = count_of(x, dims), every(x, dims)
        variance = torch.var(wide(x), dims, correction=correction, keepdim=keep)
        # PyTorch's one pass over many doubles errs by more than the tolerance. Two passes do not.
        squares = (wide(x) - wide(x).mean(dims, True)).abs().square().sum(dims, keep)
        variance = torch.where(variance.isfinite(), squares / (count - correction), variance)
        # A deviation has an error of the size of the elements, however small it is.
        size = (wide(x).abs().square().sum(dims, keep) / max(count - correction, 1)).sqrt()
        epsilons = epsilons_for(count)
        if is_root:
            return near(variance.sqrt(), x.dtype.to_real(), size, epsilons)
        scale = size * (variance.sqrt() + size * epsilons * epsilon(x.dtype))
        return near(variance, x.dtype.to_real(), scale, epsilons)

    return reference


def log_sum_exp(x, dims, keep):
    dtype = x.dtype if is_inexact(x.dtype) else torch.float32
    value = torch.logsumexp(wide(x.to(dtype)), every(x, dims) or 0, keep)
    count = count_of(x, dims)
    return near(value, dtype, value.abs() + math.log(count + 1) + 1, epsilons_for(count))


twin("Norm", norm_arguments, norm)
twin("Std", spread_arguments, spread(is_root=True))
twin("VarCorrection", spread_arguments, spread(is_root=False))
twin("LogSumExp", over_dims(), log_sum_exp)


def truth(function):
    return lambda x, dims, keep: exact(function(x.to(torch.bool), every(x, dims), keep))


def sparse(d):
    x = d.wild()
    return x if d.chance() else d.tensor(list(x.shape), torch.bool).to(x.dtype)


def extreme(function):
    def reference(x, *arguments):
        return exact(restored(function(ordered(x), *arguments), x.dtype), signed_zeros=False)

    return reference


def with_positions(function):
    def reference(x, *arguments):
        values, positions = function(ordered(x), *arguments[:-1])
        return exact(restored(values, x.dtype), signed_zeros=False), exact(positions, arguments[-1])

    return reference


def positions_of(function):
    return lambda *arguments: with_positions(function)(*arguments)[1]


def with_flag(d):
    return *along(wild)(d), d.chance(), d.pick(*INDICES)


def sort(x, dim, descending):
    return torch.sort(x, stable=True, dim=dim, descending=descending)


def sort_arguments(d):
    x, *others = with_flag(d)
    return x, d.chance(), *others


def topk_arguments(d):
    x, dim, largest, index_type = with_flag(d)
    size = x.size(dim) if x.dim() else 1
    k = d.pick(d.integer(0, size), min(size, d.pick(1, 2, 5, 40, 300)))
    return x, k, dim, largest, d.chance(), index_type


def topk(x, k, dim, largest, is_sorted):
    """PyTorch leaves open which of equal values it takes. Here they are the first."""
    values = torch.topk(x, k, dim, largest).values
    positions = sort(x, dim, largest).indices
    return values, positions.narrow(dim, 0, k) if x.dim() else positions


twin("All", over_dims(sparse), truth(torch.all))
twin("Any", over_dims(sparse), truth(torch.any))
twin("Amax", over_dims(wild), extreme(lambda x, dims, keep: x.amax(dims or [], keep)))
twin("Amin", over_dims(wild), extreme(lambda x, dims, keep: x.amin(dims or [], keep)))
twin("Max", lambda d: [d.wild()], extreme(torch.max))
twin("Min", lambda d: [d.wild()], extreme(torch.min))
twin("MaxDim", with_flag, with_positions(torch.max))
twin("MinDim", with_flag, with_positions(torch.min))
twin("ArgMax", with_flag, lambda x, dim, keep, t: exact(ordered(x).argmax(dim, keep), t))
twin("ArgMin", with_flag, lambda x, dim, keep, t: exact(ordered(x).argmin(dim, keep), t))
twin("Argsort", with_flag, positions_of(sort))
twin("Sort", sort_arguments, with_positions(lambda x, stable, *others: sort(x, *others)))
twin("Topk", topk_arguments, with_positions(topk))

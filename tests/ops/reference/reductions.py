"""Reductions, scans and sorts."""

import math

import numpy as np
import torch

from reference.support.calls import INF, NAN, WILD, S, T, changed, on
from reference.support.departures import converted
from reference.support.draw import Draw
from reference.support.dtypes import (
    COMPLEX,
    FLOATS,
    INDICES,
    INTEGERS,
    SIGNED,
    UNSIGNED,
    epsilon,
    is_inexact,
    wide,
)
from reference.support.entries import IN_PLACE, define
from reference.support.expected import Undefined, added_up, epsilons_for, exact, near, summed

OVER_DIMS = on(T(2, 3), dims=[1]) + on(T(2, 3, 2), dims=[-1, 0], keepDim=True)
OVER_DIMS += on(T(3, 5), T(), T(0), dims=[]) + on(T(2, 3), keepDim=True) + on(T(), dims=[0])
OVER_DIMS += on(T(5, 3), T(0, 2), T(2, 0), T(3, 5, special=WILD), dims=[0])
ALONG = on(T(2, 5), T(), T(0, 3), T(4, 3, special=WILD), dim=-1) + on(T(2, 3, 2), dim=1)
ORDERED = ALONG + on(T(values=[1, NAN, INF, -0.0, 0, NAN, -INF, 1, -0.0]), dim=0)
ORDERED += on(T(3, 7, least=0, most=0.25), T(values=[-INF, -INF]), dim=0)
ORDERED += on(T(values=[5, 2**63, 2**40, 2**64 - 2048]), dim=0, types="u64")
ORDERED += on(T(values=[5, 2**31, 2**32 - 1, 7]), dim=0, types="u32 i64")
ENDS = on(T(values=[INF, INF]), dim=0) + on(T(values=[3, -(2**63), 0]), dim=0, types="i64")
# Too large a sum for 8 bits.
HUNDREDS = dict(self=T(values=[100, 100, 100]), dtype="i64", out="i64", types=INTEGERS)


def single(calls):
    """A 0-D result may have the shape [1]. Inputs whose first size is 2 ask for that."""
    return [call | dict(shape=[1] if call["self"].shape[:1] == (2,) else []) for call in calls]


def over_dims(d, make=Draw.terms):
    x = make(d)
    return x, d.dims(x.dim()) or d.pick(None, []), d.chance()


def along(d, make):
    x = make(d)
    return x, d.dim(x.dim())


def every(x, dims):
    return dims or list(range(x.dim())) or None


def count_of(x, dims):
    return math.prod(x.size(dim) for dim in every(x, dims)) if x.dim() else 1


def sum_of(function):
    def reference(x, dims, keep, dtype):
        def reduce(terms):
            return function(terms, every(x, dims), keep)

        return summed(reduce, [converted(x, dtype)], dtype, count_of(x, dims))

    return reference


def nansum(x, dims, keep, dtype):
    if dtype != torch.bool:
        torch.nansum(x.new_ones(1), dtype=dtype)  # Raises for the types that PyTorch refuses.
    terms = x.masked_fill(x.isnan(), 0) if is_inexact(x.dtype) else x
    return sum_of(torch.nansum)(terms, dims, keep, dtype)


def mean(terms, dims, keep):
    """By parts, as a complex division would turn one infinite part into a NaN in the other."""
    if terms.is_complex():
        return torch.complex(terms.real.mean(dims, keep), terms.imag.mean(dims, keep))
    return terms.mean(dims, keep)


def cumsum(x, dim, dtype):
    return added_up(lambda t: t.cumsum(dim), [converted(x, dtype)], dtype, count_of(x, [dim]))


def sum_type(d):
    return d.pick(d.dtype, d.dtype if is_inexact(d.dtype) else torch.int64, d.type_of(d.types))


def mean_type(d):
    return d.dtype if is_inexact(d.dtype) and d.chance(0.7) else d.pick(*FLOATS, *COMPLEX)


floats = changed(OVER_DIMS, dtype="T") + on(T(2, 5), dims=[1], dtype="f32", out="f32")
calls = floats + [HUNDREDS] + on(T(9), dtype="i32", out="i32", types="bool")
define("ReduceSum", sum_of(torch.sum), lambda d: (*over_dims(d), sum_type(d)), calls)
calls = calls + on(T(values=[[NAN, NAN], [1, NAN], [NAN, -INF]]), dims=[1], dtype="T")
calls += on(T(values=[[NAN, 0], [NAN, 0.5], [-INF, 0]]), dims=[1], dtype="bool", types="f32")
define("ReduceNansum", nansum, lambda d: (*over_dims(d), sum_type(d)), calls)
calls = on(T(2, 3), dims=[1], dtype="c128", out="c128") + floats
calls += on(T(2, 3), dims=[0], dtype="f32", types=SIGNED)
calls += on(T(2, 3), dims=[0], dtype="T", types=COMPLEX)
define("Mean", sum_of(mean), lambda d: (*over_dims(d), mean_type(d)), calls, "relative")
calls = changed(ALONG + on(T(2, 0), dim=1), dtype="T") + on(T(5), dim=0, dtype="f32", out="f32")
calls += [HUNDREDS | dict(dim=0, types=SIGNED)]
define("Cumsum", cumsum, lambda d: (*along(d, Draw.terms), sum_type(d)), calls, alias=IN_PLACE)


def product(function):
    def reference(x, *arguments):
        *arguments, dtype = arguments
        value = function(wide(converted(x, dtype)), *arguments)
        # Each factor adds a relative error, and equal factors add the same one.
        count = x.size(arguments[0]) if arguments and x.dim() else x.numel()
        return near(value, dtype, epsilons=epsilons_for(0) + count / 2)

    return reference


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


small, widened = T(2, 3, least=-2, most=2), [HUNDREDS, *on(T(5), dtype="f32", out="f32")]
calls = single(
    on(small, T(), T(2, 0), T(values=[INF, 0]), T(values=[-INF, 2]), dtype="T") + widened
)
define("Prod", product(torch.prod), lambda d: (factors(d), product_type(d)), calls, "relative")
calls = changed(on(small, T(2, 0), dim=1) + ALONG, dtype="T") + changed(widened, dim=0)
calls += on(T(4, 3), dim=0, dtype="T", types=COMPLEX)
define(
    "ProdDim",
    product(torch.prod),
    lambda d: (*along(d, factors), d.chance(), product_type(d)),
    [call | dict(keepDim=i % 2) for i, call in enumerate(calls)],
    "relative",
)
calls = [call | dict(dim=S(call["dim"])) for call in calls]
calls += [calls[0] | dict(dim=S(1, "i32"), types="bool")]
calls[0] |= dict(types=[FLOATS, SIGNED, UNSIGNED, COMPLEX])
function = product(torch.cumprod)
define(
    "Cumprod",
    function,
    lambda d: (*along(d, factors), product_type(d)),
    calls,
    "relative",
    IN_PLACE,
)


def norm(x, p, dims, keep):
    value = torch.linalg.vector_norm(wide(x), p, every(x, dims), keep)
    # The root's exponent, 1 / p, is rounded too.
    scale = None if abs(p) in (0, 1, 2, math.inf) else value * (1 + value.log().abs())
    return near(value, x.dtype.to_real(), scale, epsilons_for(count_of(x, dims)))


def norm_arguments(d):
    x, dims, keep = over_dims(d)
    return x, d.pick(2, 2.0, 1, 0, math.inf, -math.inf, 3, 1.5, -1, -2.5), dims, keep


calls = changed(OVER_DIMS, p=S(2))
for order in (0, 1, 3, 0.5, -1, INF, -INF):
    calls += on(T(2, 3), T(4, 2, special=(0, NAN, INF)), dims=[-1], p=S(order))
define("Norm", norm, norm_arguments, calls, "relative")


def vector_norm(x, order, dims, keep, dtype):
    torch.linalg.vector_norm(x.new_ones(1), dtype=dtype)  # It refuses a type that would narrow.
    return norm(x.to(dtype), order, dims, keep)


def vector_norm_arguments(d):
    return *norm_arguments(d), d.mixed()


calls = [{"ord" if key == "p" else key: value for key, value in call.items()} for call in calls]
calls = changed(calls, dtype="T") + on(T(2, 3), ord=S(2), dtype="f32", out="f32", types="f16 bf16")
define("LinalgVectorNorm", vector_norm, vector_norm_arguments, calls, "relative")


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


def spread_arguments(d):
    x, dims, keep = over_dims(d)
    return x + d.pick(0, 0, 0, 100), dims, d.pick(0, 1, 1, 2), keep


calls = changed(OVER_DIMS, correction=1)
for correction in (0, -1, 3, 5):
    calls += on(T(values=[[1, 2, 4], [3, 3, 3]]), dims=[1], correction=correction)
calls += on(T(values=[[1], [INF]]), dims=[1], correction=0)
calls += on(T(2, 5), dims=[1], correction=1, types="f16 bf16", out="f32")
calls += on(T(3, 2), T(0, 2), dims=[0], correction=0, types=COMPLEX)
define("Std", spread(is_root=True), spread_arguments, calls, "absolute")
define("VarCorrection", spread(is_root=False), spread_arguments, calls, "absolute")


def log_sum_exp(x, dims, keep):
    dtype = x.dtype if is_inexact(x.dtype) else torch.get_default_dtype()
    value = torch.logsumexp(wide(x.to(dtype)), every(x, dims) or 0, keep)
    count = count_of(x, dims)
    return near(value, dtype, value.abs() + math.log(count + 1) + 1, epsilons_for(count))


far = T(values=[[200, 199, -200], [-INF] * 3, [INF, INF, 1], [-200, -201, -INF], [INF, NAN, 0]])
define("LogSumExp", log_sum_exp, over_dims, OVER_DIMS + on(far, dims=[1]), "absolute")


def truth(function):
    return lambda x, dims, keep: exact(function(x.to(torch.bool), every(x, dims), keep))


def sparse(d):
    x = d.wild()
    return x if d.chance() else d.tensor(list(x.shape), torch.bool).to(x.dtype)


calls = on(T(9, 2, least=0, most=1), T(values=[[0, 0], [0, 1], [1, 1]]), dims=[1]) + OVER_DIMS[1:]
calls += on(T(values=[[NAN, INF], [-0.0, 0], [2**-10, 0]]), dims=[1])
calls += on(T(values=[2, 128]), T(values=[0, 64]), dims=[0], types="u8", out="T")
calls += on(T(values=[[256, 2**32], [0, 0]]), dims=[-1], types="i64")
calls += on(T(values=[[1j, 1], [0, 0], [0, 1j]]), dims=[1], types=COMPLEX)
define("All", truth(torch.all), lambda d: over_dims(d, sparse), calls)
define("Any", truth(torch.any), lambda d: over_dims(d, sparse), calls)


def equal(x, other):
    if x.dtype != other.dtype and torch.result_type(x, other) == torch.complex32:
        raise Undefined
    return exact(torch.tensor([torch.equal(x, other)]))


def nearly_equal(d):
    x = d.wild() if d.chance(0.3) else d.finite()
    other = x.to(d.mixed() if d.dtype.is_floating_point else d.dtype).contiguous().clone()
    if d.chance(0.1):
        other = d.finite()
    elif other.numel() and d.chance(0.4):
        other.view(-1)[d.integer(0, other.numel() - 1)] = d.finite([], other.dtype)
    return x, other


pairs = [([1, 0], [1, 0]), ([1, 2, 3], [1, 2, 4]), ([1, 1], [1]), ([1, 2], [[1, 2]])]
pairs += [([NAN], [NAN]), ([0.0, INF], [-0.0, INF])]
calls = [dict(self=T(values=left), other=T(values=right)) for left, right in pairs]
calls += on(T(values=[1 + 1j]), other=T(values=[1 - 1j]), types=COMPLEX)
calls += on(T(0, 2), other=T(0, 2)) + on(T(0, 2), other=T(2, 0))
calls += on(T(values=[1, 2]), T(values=[1, 2.5]), other=T(values=[1, 2], type="i32"))
define("Equal", equal, nearly_equal, single(calls))


def ordered(x):
    """Wide, and in the same order, for the types that PyTorch does not sort."""
    return wide(x) ^ -(2**63) if x.dtype == torch.uint64 else wide(x)


def restored(values, dtype):
    values = values ^ -(2**63) if dtype == torch.uint64 else values
    return exact(values.to(dtype), signed_zeros=False)


def extreme(function):
    return lambda x, dims, keep: restored(function(ordered(x), dims or [], keep), x.dtype)


def positions_of(function):
    return lambda x, *rest, wanted=None: exact(function(ordered(x), *rest), wanted)


def with_positions(function):
    def reference(x, *arguments, wanted=None):
        values, positions = function(ordered(x), *arguments)
        return restored(values, x.dtype), exact(positions, wanted)

    return reference


def with_flag(d):
    return *along(d, Draw.wild), d.chance(), d.pick(*INDICES)


def without(call, *keys):
    return {key: each for key, each in call.items() if key not in keys}


calls = [call for call in OVER_DIMS if call["self"].shape[:1] != (0,)]
calls += [without(call, "dim") | dict(dims=[call["dim"]]) for call in ORDERED[5:] + ENDS]
calls = changed(calls, out="T")
define("Amax", extreme(torch.amax), lambda d: over_dims(d, Draw.wild), calls)
define("Amin", extreme(torch.amin), lambda d: over_dims(d, Draw.wild), calls)
calls = single(without(call, "dims", "keepDim") for call in calls if 0 not in call["self"].shape)
define("Max", lambda x: restored(ordered(x).max(), x.dtype), lambda d: [d.wild()], calls)
define("Min", lambda x: restored(ordered(x).min(), x.dtype), lambda d: [d.wild()], calls)

kept = [call | dict(keepDim=i % 2) for i, call in enumerate(ORDERED)] + ENDS
calls = [call | dict(out=("i64", "i32")[i % 3 // 2]) for i, call in enumerate(kept)]
define("ArgMax", positions_of(torch.argmax), with_flag, calls)
define("ArgMin", positions_of(torch.argmin), with_flag, calls)
calls = [call | dict(out="T", indices=call["out"]) for call in calls]
define("MaxDim", with_positions(torch.max), with_flag, calls)
define("MinDim", with_positions(torch.min), with_flag, calls)


def sort(x, stable, dim, descending):
    """Stable whether or not that is asked for."""
    return torch.sort(x, stable=True, dim=dim, descending=descending)


def sort_arguments(d):
    x, *others = with_flag(d)
    return x, d.chance(), *others


both_ways = changed(ORDERED, descending=0) + changed(ORDERED, descending=1)
calls = changed(both_ways, out="i64") + on(T(5), dim=0, out="i32")
define("Argsort", positions_of(lambda x, *rest: sort(x, True, *rest).indices), with_flag, calls)
calls = changed(both_ways, values="T", indices="i64") + on(T(5), dim=0, stable=True, indices="i32")
define("Sort", with_positions(sort), sort_arguments, calls)


def topk(x, k, dim, largest, is_sorted):
    """PyTorch leaves open which of equal values it takes. Here they are the first."""
    values = torch.topk(x, k, dim, largest).values
    positions = sort(x, True, dim, largest).indices
    return values, positions.narrow(dim, 0, k) if x.dim() else positions


def topk_arguments(d):
    x, dim, largest, index_type = with_flag(d)
    size = x.size(dim) if x.dim() else 1
    k = d.pick(d.integer(0, size), min(size, d.pick(1, 2, 5, 40, 300)))
    return x, k, dim, largest, d.chance(), index_type


calls = [
    call | dict(k=k if call["self"].shape else 1, largest=largest)
    for k, largest in ((2, 1), (2, 0), (1, 1), (1, 0))
    for call in ORDERED
]
calls += on(T(2, 5), k=0, dim=1) + on(T(2, 5), k=5, dim=1, largest=1, sorted=1)
calls = [
    call | dict(values="T", indices=("i64", "i32")[i % 4 // 3]) for i, call in enumerate(calls)
]
define("Topk", with_positions(topk), topk_arguments, calls)

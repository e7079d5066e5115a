"""Reductions with two results, picks by rank, and histograms."""

import torch

from reference.reductions import (
    ALONG,
    ORDERED,
    OVER_DIMS,
    along,
    extreme,
    mean,
    ordered,
    over_dims,
    restored,
    single,
    spread,
    spread_arguments,
    sum_of,
    with_flag,
    with_positions,
)
from reference.support.calls import INF, NAN, WILD, S, T, changed, on
from reference.support.draw import FINITE, INFINITIES, Draw
from reference.support.dtypes import COMPLEX, FLOATS, INDICES, compute_type, is_inexact, wide
from reference.support.entries import define
from reference.support.expected import Undefined, added_up, exact, summed
from reference.support.gradients import require


def aminmax(x, dims=None, keep=False):
    return tuple(extreme(each)(x, dims, keep) for each in (torch.amin, torch.amax))


both = dict(minOut="T", maxOut="T")
calls = changed([call for call in OVER_DIMS if call["self"].shape[:1] != (0,)], **both)
define("Aminmax", aminmax, lambda d: over_dims(d, Draw.wild), calls)
WHOLE = on(T(2, 3), T(), T(3, 2, special=WILD), T(7, least=0, most=0.25))
define("AminmaxAll", aminmax, lambda d: [d.wild()], changed(WHOLE, **both))
define(
    "AminmaxDim",
    lambda x, dim, keep: aminmax(x, [dim], keep),
    lambda d: with_flag(d)[:3],
    [call | both | dict(keepDim=i % 2) for i, call in enumerate(ALONG)],
)


def with_mean(is_root):
    def reference(x, dims, correction, keep, wanted=False):
        """`wanted` asks for the spread in the type of x, as torch_npu does for a complex one."""
        result = spread(is_root)(x, dims, correction, keep)
        if wanted:
            result.value, result.dtype, result.out = (
                result.value.to(wide(x).dtype),
                x.dtype,
                x.dtype,
            )
        return result, sum_of(mean)(x, dims, keep, x.dtype)

    return reference


calls = changed(OVER_DIMS, correction=1) + on(T(values=[[INF, 1], [2, 4]]), dims=[1])
define(
    "VarMean",
    with_mean(False),
    spread_arguments,
    calls + [calls[0] | dict(wanted=True, types=COMPLEX)],
    "absolute",
)
define("StdMeanCorrection", with_mean(True), spread_arguments, calls, "absolute")


def trace(x):
    dtype = x.dtype if is_inexact(x.dtype) else torch.int64
    return summed(torch.trace, [x], dtype, min(x.shape, default=0))


calls = on(T(2, 3), T(5, 4), T(0, 2), T(2, 2, special=WILD))
calls += on(T(values=[[100, 1], [2, 100]]), out="i64", types="i8 u8")
calls[0] |= dict(types=[FLOATS, COMPLEX])
calls += on(T(3, 3), out="i64", types=["i8 i16 i32 i64", "u8 u16 u32 u64", "bool"])
define("Trace", trace, lambda d: [d.terms(d.shape(2, 2))], calls)


def typed(calls):
    return [x | dict(values="T", indices=("i64", "i32")[i % 3 // 2]) for i, x in enumerate(calls)]


def running_arguments(d):
    return *along(d, Draw.wild), d.pick(*INDICES)


def running(function):
    def checked(x, dim):
        require(-max(x.dim(), 1) <= dim < max(x.dim(), 1))
        return function(x, dim)

    return with_positions(checked)


calls = typed(ORDERED + on(T(70, 2), T(2, 0), dim=0))
define("Cummax", running(torch.cummax), running_arguments, calls)
define("Cummin", running(torch.cummin), running_arguments, calls)


def kthvalue(x, k, dim, keep):
    """PyTorch leaves open which of equal values it takes. Here it is that of a stable sort."""
    values, order = torch.kthvalue(x, k, dim, keep).values, x.sort(dim=dim, stable=True).indices
    return values, (order.narrow(dim, k - 1, 1) if x.dim() else order).reshape(values.shape)


def kth_arguments(d):
    x, dim, *rest = with_flag(d)
    return x, d.integer(1, max(1, x.size(dim) if x.dim() else 1)), dim, *rest


PICKS = typed([call | dict(keepDim=i % 2) for i, call in enumerate(ORDERED)])
calls = [call | dict(k=2 if call["self"].shape else 1) for call in PICKS]
define("Kthvalue", with_positions(kthvalue), kth_arguments, calls + changed(PICKS[3:4], k=3))


def nanmedian(x, dim, keep):
    """PyTorch leaves open which NaN stands for a row of them. Here it is the first."""
    values, places = torch.nanmedian(x, dim, keep)
    return values, places.masked_fill(values.isnan(), 0)


calls = PICKS + typed(on(T(values=[[NAN, NAN], [NAN, 2], [3, 1]]), dim=1))
define("MedianDim", with_positions(torch.median), with_flag, calls)
define("NanMedianDim", with_positions(nanmedian), with_flag, calls)


def of_all(function):
    def reference(x):
        if not x.numel() and not is_inexact(x.dtype):
            raise Undefined
        return restored(function(ordered(x)), x.dtype)

    return reference


calls = single(changed(WHOLE + on(T(0), T(values=[NAN, NAN])), out="T"))
define("Median", of_all(torch.median), lambda d: [d.wild()], calls)
define("NanMedian", of_all(torch.nanmedian), lambda d: [d.wild()], calls)


def bincount(x, weights, least):
    require(x.dim() == 1 and (weights is None or weights.shape == x.shape))
    counts = torch.bincount(wide(x), minlength=least)
    if weights is None or not x.numel():
        return exact(counts)
    dtype = torch.float32 if weights.dtype == torch.float32 else torch.float64
    terms = [weights.to(dtype)]
    return added_up(lambda w: torch.bincount(wide(x), w, least), terms, dtype, int(counts.max()))


def counting(d):
    shape = d.shape(1, 1)
    weights = d.tensor(shape, d.pick(*FLOATS, torch.int32)) if d.chance() else None
    return d.indices(shape, d.pick(1, 5, 100), dtype=d.dtype), weights, d.pick(0, 0, 7, 200)


calls = on(T(values=[3, 0, 3, 1]), T(0), out="i64") + on(
    T(5, least=0), T(0), minlength=7, out="i64"
)
calls += on(T(5, least=0), weights=T(5, type="f32"), out="f32")
calls += on(T(40, least=0, most=1), weights=T(40, type="i32"), out="f64")
define("Bincount", bincount, counting, calls)


def histc(x, bins, low, high):
    """The counts are exact, and then rounded. Integers find their bins in double."""
    dtype = compute_type(x.dtype) if is_inexact(x.dtype) else torch.float64
    counts = torch.histc(x.to(dtype), bins, low, high)
    return exact(counts.to(wide(x).dtype).to(x.dtype))


def binning(d):
    low = d.pick(0, d.small(), d.small() / 3)
    high = low + d.pick(0, 1, 2.5, 7)
    x = d.tensor(level=FINITE if low == high else INFINITIES)
    return x, d.pick(1, 2, 3, 10, 100), low, high


def binned(x, bins, low, high):
    return dict(self=x, bins=bins, min=S(low), max=S(high), out="T")


calls = [binned(T(3, 5), 4, 0, 4), binned(T(9, special=WILD), 2, -2.0, 2.0), binned(T(0), 2, 0, 0)]
calls += [binned(T(values=[1, 2, 5, 3]), 4, 0, 0), binned(T(values=3), 3, 1, 1)]
define("Histc", histc, binning, calls)

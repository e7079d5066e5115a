"""The norms, which scale by statistics."""

import math

import torch
import torch.nn.functional as F

from reference.support.calls import NAN, WILD, T
from reference.support.draw import NANS
from reference.support.dtypes import compute_type, wide
from reference.support.entries import IN_PLACE, define
from reference.support.expected import Undefined, epsilons_for, exact, near

NO_STATISTICS = dict(meanOut=None, rstdOut=None)
IN_FLOAT = dict(meanOut="f32", rstdOut="f32", types="f16 bf16 f32")


def parameter(d, shape):
    return d.finite(shape, d.pick(d.dtype, d.dtype, compute_type(d.dtype)))


def epsilon_of(d):
    return d.pick(1e-5, 1e-6, 1e-2)


def rows(d, low=1):
    """No infinities, as whether their mean is infinite or NaN depends on the order of adding."""
    x = d.tensor(d.shape(low), level=NANS) + d.pick(0, 0, 0, 20)
    if math.prod(x.shape[1:]) == 0:
        x = d.tensor([0, *[max(size, 1) for size in x.shape[1:]]])
    return x


def trailing(d, x):
    shape = list(x.shape[d.integer(0, x.dim() - 1) :])
    return shape if math.prod(shape) else list(x.shape[1:]) or shape


def normalised(x, dims, results, weight, bias, wants_statistics):
    """Gives tolerances to PyTorch's (out, mean, rstd). A mean has an error of the size of x."""
    value, mean, rstd = results
    dtype, x = x.dtype, wide(x)
    size = x.square().mean(dims, True).sqrt()
    inverse = rstd.reshape(size.shape)
    growth = 1 + size * inverse
    deviations = (x - mean.reshape(size.shape)).abs()
    scale = (size + deviations * growth) * inverse
    scale = scale * (1 if weight is None else weight.abs()) + (0 if bias is None else bias.abs())
    epsilons = epsilons_for(math.prod(x.size(dim) for dim in dims))
    out = near(value, dtype, scale.reshape(value.shape), epsilons)
    if not wants_statistics:
        return out, None, None
    return (
        out,
        near(mean, compute_type(dtype), size.reshape(mean.shape), epsilons),
        near(rstd, compute_type(dtype), (inverse * growth).reshape(rstd.shape), epsilons),
    )


def layer_norm(x, shape, weight, bias, eps, wanted=True):
    if not math.prod(shape):
        raise Undefined
    weight, bias = wide(weight), wide(bias)
    results = torch.native_layer_norm(wide(x), shape, weight, bias, eps)
    return normalised(x, list(range(-len(shape), 0)), results, weight, bias, wanted)


def layer_norm_arguments(d):
    shape = trailing(d, x := rows(d))
    weight, bias = (d.maybe(parameter(d, shape)) for _ in range(2))
    return x, shape, weight, bias, epsilon_of(d), d.chance(0.7)


calls = [
    dict(input=T(2, 5), normalizedShape=[5], weight=T(5), bias=T(5), eps=0.01),
    dict(input=T(2, 2, 3), normalizedShape=[2, 3], eps=0.0, **NO_STATISTICS),
    dict(input=T(2, 3), normalizedShape=[3], weight=T(3), eps=1e-5, **IN_FLOAT),
    dict(input=T(3), normalizedShape=[3], bias=T(3, type="f16"), eps=1e-5, meanOut=None),
    dict(input=T(3, 1), normalizedShape=[1], eps=0.25),
    dict(input=T(0, 3), normalizedShape=[3], eps=0.25),
    dict(input=T(4, 2, special=WILD), normalizedShape=[2], eps=0.25, **NO_STATISTICS),
]
define("LayerNorm", layer_norm, layer_norm_arguments, calls, "absolute", {"out": "input"})
define("FastLayerNorm", layer_norm, layer_norm_arguments, calls[:2], "absolute", {"out": "input"})


def group_norm(x, gamma, beta, batch, channels, area, groups, eps, wanted=True):
    grouped = x.reshape(batch, groups, channels // groups, area)
    gamma, beta = wide(gamma), wide(beta)
    sizes = (batch, channels, area, groups)
    results = torch.native_group_norm(wide(x), gamma, beta, *sizes, eps)
    gamma, beta = (p if p is None else p.reshape(groups, -1, 1) for p in (gamma, beta))
    return normalised(grouped, [2, 3], results, gamma, beta, wanted)


def group_norm_arguments(d):
    batch, groups, each, *others = d.shape(3, 5, empty=False)
    batch *= d.chance(0.97)
    x = d.tensor([batch, groups * each, *others], level=NANS)
    gamma, beta = (d.maybe(parameter(d, [groups * each])) for _ in range(2))
    sizes = (batch, groups * each, math.prod(others), groups)
    return x, gamma, beta, *sizes, epsilon_of(d), d.chance(0.7)


def grouped(x, group, **rest):
    sizes = dict(N=x.shape[0], C=x.shape[1], HxW=math.prod(x.shape[2:]))
    return dict(self=x, group=group, eps=0.01, **sizes, **rest)


calls = [
    grouped(T(2, 4, 3), 2, gamma=T(4), beta=T(4)),
    grouped(T(1, 3, 2, 2), 3, **NO_STATISTICS),
    grouped(T(2, 3), 1, gamma=T(3), **IN_FLOAT),
    grouped(T(1, 2, 3), 1, beta=T(2)),
    grouped(T(0, 2, 3), 2),
    grouped(T(1, 4, 2, special=WILD), 4, **NO_STATISTICS),
]
define("GroupNorm", group_norm, group_norm_arguments, calls, "absolute", IN_PLACE)


def batch_norm(x, weight, bias, mean, variance, training, momentum, eps, wanted=None):
    """Out of training, the saved statistics are "whole" as on a GPU, or "empty" as on the CPU."""
    given = [wide(each) for each in (weight, bias, mean, variance)]
    # native_batch_norm does not look, and would read past their ends.
    if any(each is not None and each.numel() != x.size(1) for each in given):
        raise RuntimeError("a tensor has not one element for each channel")
    after = [each if each is None else each.clone() for each in given[2:]]
    results = torch.native_batch_norm(wide(x), *given[:2], *after, training, momentum, eps)
    weight, bias, old_mean, old_variance = (
        each if each is None else each.reshape(-1, *[1] * (x.dim() - 2)) for each in given
    )
    dims = [0, *range(2, x.dim())]
    if not training:
        scale = (wide(x).abs() + old_mean.abs()) / (old_variance + eps).sqrt()
        scale = scale * (1 if weight is None else weight.abs()) + (
            0 if bias is None else bias.abs()
        )
        saved = {"whole": (mean, (variance + eps).rsqrt()), "empty": results[1:]}.get(wanted)
        saved = [near(each, mean.dtype) for each in saved] if saved else [None, None]
        return exact(mean), exact(variance), near(results[0], x.dtype, scale), *saved
    outputs = normalised(x, dims, results, weight, bias, True)
    if mean is None:
        return None, None, *outputs
    count = x.numel() // x.size(1)
    square, epsilons = wide(x).square().mean(dims), epsilons_for(count)
    # PyTorch adds the squares in order, and errs by more than the tolerance if many are equal.
    unbiased = (wide(x) - wide(x).mean(dims, True)).square().sum(dims) / (count - 1)
    after[1] = torch.where(after[1].isfinite(), given[3].lerp(unbiased, momentum), after[1])
    return (
        near(after[0], mean.dtype, given[2].abs() + square.sqrt(), epsilons),
        near(after[1], variance.dtype, given[3] + 2 * square, epsilons),
        *outputs,
    )


def batch_norm_arguments(d):
    x = d.tensor(d.shape(2, 5, empty=False), level=NANS)
    training, channels = d.chance(), [x.size(1)]
    dtype = d.pick(d.dtype, compute_type(d.dtype))
    weight, bias = (d.maybe(d.finite(channels, dtype)) for _ in range(2))
    running = d.finite(channels, dtype), d.uniform(channels, 0.1, 3, dtype)
    running = (None, None) if training and d.chance(0.3) else running
    return x, weight, bias, *running, training, d.pick(0.1, 0.5, 1.0), epsilon_of(d)


def batch(x, training, kind=None, **rest):
    each = dict.fromkeys(("weight", "bias", "runningMean"), T(x.shape[1], type=kind))
    each["runningVar"] = T(x.shape[1], least=0.5, type=kind)
    wanted = "empty" if len(x.shape) == 3 else "whole"
    return dict(input=x, training=training, momentum=0.25, eps=0.125, wanted=wanted, **each) | rest


unsaved = dict(saveMean=None, saveInvstd=None)
in_float = dict(saveMean="f32", saveInvstd="f32", types="f16 bf16")
calls = [batch(T(*shape), True) for shape in ((2, 3, 2, 2), (5, 2), (1, 2, 5), (1, 2))]
calls += [batch(T(*shape), False) for shape in ((2, 3, 2, 2), (5, 2), (2, 3, 3), (0, 2, 1, 2))]
calls += [batch(T(3, 2, 1, 3), training, "f32", **in_float) for training in (True, False)]
calls += [
    batch(T(3, 2, 2), True, runningMean=None, runningVar=None, weight=None, **unsaved),
    batch(T(3, 2), False, weight=None, bias=None, **unsaved),
    batch(T(2, 4, 2, special=(NAN,)), True, bias=None),
    batch(T(2, 3, 2, special=WILD), False),
]
define("BatchNorm", batch_norm, batch_norm_arguments, calls, "absolute", {"out": "input"})


def rms_norm(x, gamma, eps, wanted=True):
    if not gamma.numel() or not gamma.dim():
        raise Undefined
    value = F.rms_norm(wide(x), gamma.shape, wide(gamma), eps)
    rstd = (wide(x).square().mean(list(range(-gamma.dim(), 0)), True) + eps).rsqrt()
    epsilons = epsilons_for(gamma.numel())
    statistic = near(rstd, compute_type(x.dtype), epsilons=epsilons) if wanted else None
    return near(value, x.dtype, epsilons=epsilons), statistic


def rms_arguments(d):
    x = rows(d)
    return x, parameter(d, trailing(d, x)), epsilon_of(d), d.chance(0.7)


shapes = [((2, 5), (5,), ()), ((2, 2, 3), (2, 3), ()), ((0, 3), (3,), ()), ((3,), (3,), ())]
shapes += [((4, 2), (2,), WILD)]
calls = [dict(self=T(*x, special=s), gamma=T(*g), epsilon=0.01) for x, g, s in shapes]
calls[1] |= dict(rstdOut=None)
calls[3] |= dict(rstdOut="f32", types="f16 bf16 f32", gamma=T(3, type="f32"))
define("RmsNorm", rms_norm, rms_arguments, calls, "relative", {"y": "x"})


def add_rms_norm(x1, x2, gamma, eps, wanted=True):
    return *rms_norm(x1 + x2, gamma, eps, wanted), exact(x1 + x2)


def add_rms_arguments(d):
    x, *others = rms_arguments(d)
    return x, d.finite(list(x.shape)), *others


calls = [call | dict(x2=T(*call["self"].shape)) for call in calls]
define("AddRmsNorm", add_rms_norm, add_rms_arguments, calls, "relative", {"y": "x1", "xOut": "x2"})

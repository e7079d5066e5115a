"""Softmax, the norms and the losses."""

import math

import torch
import torch.nn.functional as F
from draw import NANS
from dtypes import compute_type, wide
from expected import epsilons_for, exact, near, summed
from twins import Undefined, twin

REDUCTIONS = ("none", "mean", "sum")


def logits(d):
    x = d.tensor()
    return x * d.pick(1, 1, 10), d.dim(x.dim())


def from_greatest(x, dim):
    """The exponent of each term, whose rounding exp turns into a relative error."""
    return (x - x.amax(dim, True)).abs() if x.numel() else x


def length_of(x, dim):
    return x.size(dim) if x.dim() else 1


def softmax(x, dim):
    value = torch.softmax(wide(x), dim)
    # PyTorch adds the terms in order here, and loses the small ones of a long row.
    value = value / value.sum(dim, True)
    scale = value * (1 + from_greatest(wide(x), dim))
    return near(value, x.dtype, scale, epsilons_for(length_of(x, dim)))


def log_softmax(x, dim):
    value = torch.log_softmax(wide(x), dim)
    value = value - value.exp().sum(dim, True).log()
    return near(value, x.dtype, 1 + value.abs(), epsilons_for(length_of(x, dim)))


twin("Softmax", logits, softmax, may_alias=True)
twin("LogSoftmax", logits, log_softmax, may_alias=True)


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


def normalised(x, dims, eps, results, weight, bias, wants_statistics):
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


def trailing(d, x):
    shape = list(x.shape[d.integer(0, x.dim() - 1) :])
    return shape if math.prod(shape) else list(x.shape[1:]) or shape


def layer_norm_arguments(d):
    shape = trailing(d, x := rows(d))
    weight, bias = (d.maybe(parameter(d, shape)) for _ in range(2))
    return x, shape, weight, bias, epsilon_of(d), d.chance(0.7)


def layer_norm(x, shape, weight, bias, eps, wants_statistics):
    if not math.prod(shape):
        raise Undefined
    weight, bias = wide(weight), wide(bias)
    results = torch.native_layer_norm(wide(x), shape, weight, bias, eps)
    return normalised(x, list(range(-len(shape), 0)), eps, results, weight, bias, wants_statistics)


def group_norm_arguments(d):
    batch, groups, each, *others = d.shape(3, 5, empty=False)
    batch *= d.chance(0.97)
    x = d.tensor([batch, groups * each, *others], level=NANS)
    gamma, beta = (d.maybe(parameter(d, [groups * each])) for _ in range(2))
    sizes = (batch, groups * each, math.prod(others), groups)
    return x, gamma, beta, *sizes, epsilon_of(d), d.chance(0.7)


def group_norm(x, gamma, beta, batch, channels, area, groups, eps, wants_statistics):
    grouped = x.reshape(batch, groups, channels // groups, area)
    gamma, beta = wide(gamma), wide(beta)
    sizes = (batch, channels, area, groups)
    results = torch.native_group_norm(wide(x), gamma, beta, *sizes, eps)
    gamma, beta = (p if p is None else p.reshape(groups, -1, 1) for p in (gamma, beta))
    return normalised(grouped, [2, 3], eps, results, gamma, beta, wants_statistics)


def batch_norm_arguments(d):
    x = d.tensor(d.shape(2, 5, empty=False), level=NANS)
    training, channels = d.chance(), [x.size(1)]
    dtype = d.pick(d.dtype, compute_type(d.dtype))
    weight, bias = (d.maybe(d.finite(channels, dtype)) for _ in range(2))
    running = d.finite(channels, dtype), d.uniform(channels, 0.1, 3, dtype)
    running = (None, None) if training and d.chance(0.3) else running
    return x, weight, bias, *running, training, d.pick(0.1, 0.5, 1.0), epsilon_of(d)


def batch_norm(x, weight, bias, mean, variance, training, momentum, eps):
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
        return exact(mean), exact(variance), near(results[0], x.dtype, scale), None, None
    outputs = normalised(x, dims, eps, results, weight, bias, True)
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


def rms_norm(x, gamma, eps, wants_rstd=True):
    if not gamma.numel() or not gamma.dim():
        raise Undefined
    value = F.rms_norm(wide(x), gamma.shape, wide(gamma), eps)
    rstd = (wide(x).square().mean(list(range(-gamma.dim(), 0)), True) + eps).rsqrt()
    epsilons = epsilons_for(gamma.numel())
    statistic = near(rstd, compute_type(x.dtype), epsilons=epsilons) if wants_rstd else None
    return near(value, x.dtype, epsilons=epsilons), statistic


def rms_arguments(d):
    x = rows(d)
    return x, parameter(d, trailing(d, x)), epsilon_of(d), d.chance(0.7)


def add_rms_arguments(d):
    x, *others = rms_arguments(d)
    return x, d.finite(list(x.shape)), *others


def add_rms_norm(x1, x2, *others):
    return *rms_norm(x1 + x2, *others), exact(x1 + x2)


twin("LayerNorm", layer_norm_arguments, layer_norm, may_alias=True)
twin("GroupNorm", group_norm_arguments, group_norm, may_alias=True)
twin("BatchNorm", batch_norm_arguments, batch_norm)
twin("RmsNorm", rms_arguments, rms_norm, may_alias=True)
twin("AddRmsNorm", add_rms_arguments, add_rms_norm, may_alias=True)


def labelled(d):
    shape = d.shape(2, 2)
    return d.finite(shape), d.uniform(shape, 0, 1)


def cross_entropy(features, labels):
    if not features.size(-1):
        raise Undefined
    x, dtype, labels = wide(features), features.dtype, wide(labels)
    loss = F.cross_entropy(x, labels, reduction="none")
    probabilities, epsilons = x.softmax(1), epsilons_for(x.size(1))
    scale = probabilities * (1 + from_greatest(x, 1)) + labels
    return (
        near(loss, dtype, loss + labels.sum(1), epsilons),
        near(probabilities - labels, dtype, scale, epsilons),
    )


def mse_arguments(d):
    shape = d.shape()
    return d.tensor(d.narrower(shape)), d.tensor(d.narrower(shape)), d.integer(0, 2)


def mse_loss(x, target, reduction):
    value = F.mse_loss(wide(x), wide(target), reduction=REDUCTIONS[reduction])
    count = max(x.numel(), target.numel()) if reduction else 0
    return near(value, x.dtype, epsilons=epsilons_for(count))


def nll_arguments(d):
    shape = d.shape(1, 2)
    classes = shape[-1] = max(shape[-1], 1)
    ignored = d.pick(-100, d.integer(0, classes - 1))
    target = d.indices(shape[:-1], classes)
    target = target.masked_fill(d.tensor(shape[:-1], torch.bool) & d.chance(), ignored)
    return d.tensor(shape), target, d.maybe(d.uniform([classes], 0.1, 2)), d.integer(0, 2), ignored


def nll_loss(x, target, weight, reduction, ignored):
    def part(which):
        def function(x, weight):
            forward = torch.ops.aten.nll_loss_forward
            return forward(x, target.long(), weight, reduction, ignored)[which]

        return summed(function, [x, weight], x.dtype, 4 * target.numel() if reduction else 0)

    return part(0), part(1)


twin("SoftmaxCrossEntropyWithLogits", labelled, cross_entropy)
twin("MseLoss", mse_arguments, mse_loss)
twin("NLLLoss", nll_arguments, nll_loss)

"""The parts of a batch norm that several devices share.

PyTorch has them only for GPUs, so these follow their definitions, or its whole batch norm.
"""

import math

import torch

from reference.norms.forward import epsilon_of, normalised
from reference.support.calls import NAN, T, indices
from reference.support.draw import NANS
from reference.support.dtypes import compute_type, wide
from reference.support.entries import define
from reference.support.expected import epsilons_for, near, summed
from reference.support.gradients import (
    asked_for,
    output_mask,
    require,
)


def others_of(x):
    return [0, *range(2, x.dim())]


def count_of(x):
    return math.prod(x.size(dim) for dim in others_of(x))


def spread_over(x, *tensors):
    """Each tensor has an element for each channel. None is 1."""
    require(x.dim() > 1 and all(each is None or each.shape == x.shape[1:2] for each in tensors))
    shape = x.size(1), *[1] * (x.dim() - 2)
    return [1 if each is None else wide(each).reshape(shape) for each in tensors]


def images(d):
    return d.tensor(d.shape(2, 5, empty=False), level=NANS)


def parameters(d, x, count, low=-2):
    dtype = d.pick(d.dtype, compute_type(d.dtype))
    return [d.uniform([x.size(1)], low, 2, dtype) for _ in range(count)]


def statistics(x, eps):
    results = torch.native_batch_norm(wide(x), None, None, None, None, True, 0.1, eps)
    return normalised(x, others_of(x), results, None, None, True)[1:]


SHAPES = (2, 3, 2, 2), (5, 2)
calls = [dict(input=T(*shape), eps=0.125) for shape in SHAPES]
calls += [dict(input=T(2, 2, 3), eps=0.125, mean="f32", invstd="f32", types="f16 bf16")]
define("BatchNormStats", statistics, lambda d: (images(d), epsilon_of(d)), calls, "absolute")


def sums(x):
    def total(function):
        return summed(
            lambda x: function(x).sum(others_of(x)), [x], compute_type(x.dtype), count_of(x)
        )

    return total(torch.clone), total(torch.square)


calls = [dict(input=T(*shape)) for shape in (*SHAPES, (0, 2))]
define("BatchNormReduce", sums, lambda d: (images(d),), calls, "absolute")


def scaled(x, weight, bias, mean, invstd, _eps):
    weight, shift, mean, invstd = spread_over(x, weight, bias, mean, invstd)
    shift = torch.zeros_like(mean) if bias is None else shift
    size = ((wide(x).abs() + mean.abs()) * invstd * weight).abs() + shift.abs()
    return near((wide(x) - mean) * invstd * weight + shift, x.dtype, size)


def scaled_arguments(d):
    weight, bias, mean, invstd = parameters(d, x := images(d), 4)
    return x, d.maybe(weight), d.maybe(bias), mean, invstd, epsilon_of(d)


def per_channel(shape, names, kind=None):
    return dict(input=T(*shape)) | dict.fromkeys(
        names.split(), T(shape[1], least=-1, most=1, type=kind)
    )


calls = [per_channel(shape, "weight bias mean invstd") | dict(eps=0.5) for shape in SHAPES]
calls += [per_channel(shape, "mean invstd", "f32") for shape in ((2, 2, 3), (0, 2))]
define("BatchNormElemt", scaled, scaled_arguments, calls, "absolute", {"out": "input"})


def joined(dtype, mean, variance, sizes, count, running, momentum, eps):
    """`sizes` are those of the terms of the mean and of the variance."""
    require(all(each is None or each.shape == mean.shape for each in running))
    unbias = count / (count - 1)

    def moved(old, new, size):
        if old is None:
            return None
        return near(wide(old).lerp(new, momentum), old.dtype, wide(old).abs() + size, 8)

    rstd = (variance + eps).rsqrt()
    return (
        moved(running[0], mean, sizes[0]),
        moved(running[1], variance * unbias, sizes[1] * unbias),
        near(mean, compute_type(dtype), sizes[0], 8),
        near(rstd, compute_type(dtype), rstd**3 * sizes[1], 8),
    )


def gather_moments(x, means, invstds, old_mean, old_variance, momentum, eps, counts):
    require(means.dim() == 2 and means.shape == invstds.shape == (counts.numel(), x.size(1)))
    dtype, means, counts = means.dtype, wide(means), counts.double().reshape(-1, 1)
    shares = counts / counts.sum()

    def average(terms):
        return (terms * shares).where(counts > 0, 0).sum(0)

    mean = average(means)
    variance = average(wide(invstds) ** -2 - eps + (means - mean) ** 2)
    sizes = average(means.abs()), variance + 2 * eps + average(means**2)
    return joined(
        dtype, mean, variance, sizes, counts.sum(), (old_mean, old_variance), momentum, eps
    )


def gather_sums(totals, squares, counts, old_mean, old_variance, momentum, eps):
    require(totals.dim() == 2 and totals.shape == squares.shape and len(totals) == counts.numel())
    count = counts.double().sum()
    mean, square = wide(totals).sum(0) / count, wide(squares).sum(0) / count
    variance, sizes = (square - mean**2).clamp(min=0), (wide(totals).abs().sum(0) / count, square)
    running = old_mean, old_variance
    return joined(totals.dtype, mean, variance, sizes, count, running, momentum, eps)


def counts_of(d, parts):
    return d.uniform([parts], 2, 100, torch.int32).to(d.pick(torch.int32, torch.float32, d.dtype))


def parts_of(d):
    x, parts = d.finite([2, d.pick(1, 3, 70)]), d.integer(1, 5)
    running = parameters(d, x, 2, 0) if d.chance(0.7) else (None, None)
    pair = d.uniform([parts, x.size(1)], -9, 9), d.uniform([parts, x.size(1)], 0.1, 2)
    return x, pair, counts_of(d, parts), (*running, d.pick(0.125, 1.0), 2**-10)


def moments_arguments(d):
    x, pair, counts, rest = parts_of(d)
    return x, *pair, *rest, counts


def sums_arguments(d):
    _, (totals, squares), counts, rest = parts_of(d)
    return totals, squares * 20, counts, *rest


rest = dict(momentum=0.25, eps=0.125)
running = dict(runningMean=T(2), runningVar=T(2, least=0.5))
given = dict(input=T(1, 2), mean=T(3, 2), invstd=T(3, 2, least=0.5, most=2), **rest)
calls = [given | running | dict(counts=T(3, least=2))]
calls += [given | dict(mean=T(values=[[1, 2], [NAN, NAN], [3, -1]]), counts=indices([2, 0, 5]))]
define("BatchNormGatherStatsWithCounts", gather_moments, moments_arguments, calls, "absolute")
given = dict(sum=T(3, 2, least=-2, most=2), squareSum=T(3, 2, least=2), **rest)
calls = [given | more | dict(counts=indices([2, 4, 3], "i32")) for more in (running, {})]
define("SyncBatchNormGatherStats", gather_sums, sums_arguments, calls, "absolute")


def reduce_backward(gradient, x, mean, invstd, weight, of_input, of_weight, of_bias):
    require(gradient.shape == x.shape)
    mean, _, _ = spread_over(x, mean, invstd, weight)

    def total(terms, factor=1):
        value, size = (each.sum(others_of(x)) * factor for each in (terms, terms.abs()))
        return near(value, compute_type(x.dtype), size.abs(), epsilons_for(count_of(x)))

    gradient = wide(gradient)
    products = gradient * (wide(x) - mean)
    results = total(gradient), total(products), total(products, wide(invstd)), total(gradient)
    return asked_for([of_input, of_input, of_weight, of_bias], results)


def reduce_arguments(d):
    mean, invstd, weight = parameters(d, x := images(d), 3)
    return d.finite(list(x.shape)), x, mean, invstd, d.maybe(weight), *output_mask(d)


def backward(shape, names, *flags):
    return per_channel(shape, names) | dict(gradOut=T(*shape)) | dict.fromkeys(flags, True)


calls = [backward(shape, "mean invstd weight", "inputG", "weightG", "biasG") for shape in SHAPES]
calls += [backward((2, 2, 3), "mean invstd", flag) for flag in ("inputG", "weightG", "biasG")]
calls += [backward((0, 2), "mean invstd", "inputG")]
define("BatchNormReduceBackward", reduce_backward, reduce_arguments, calls, "absolute")


def elemt_backward(gradient, x, mean, invstd, weight, total, products, counts):
    require(gradient.shape == x.shape)
    mean, invstd, weight, total, products = spread_over(x, mean, invstd, weight, total, products)
    count = counts.double().sum()
    terms = wide(gradient), -total / count, (mean - wide(x)) * invstd**2 * products / count
    scale = invstd * weight
    return near(sum(terms) * scale, x.dtype, sum(map(abs, terms)) * scale.abs(), 8)


def elemt_arguments(d):
    gradient, x, mean, invstd, weight, *_ = reduce_arguments(d)
    return gradient, x, mean, invstd, weight, *parameters(d, x, 2), counts_of(d, d.integer(1, 4))


names, counts = "mean invstd sumDy sumDyXmu", dict(counts=indices([3, 5], "i32"))
calls = [backward(shape, f"{names} weight") | counts for shape in SHAPES]
calls += [backward(shape, names) | dict(counts=T(2, 1, least=1)) for shape in ((2, 2, 3), (0, 2))]
alias = {"gradInput": "gradOut"}
define("BatchNormElemtBackward", elemt_backward, elemt_arguments, calls, "absolute", alias)

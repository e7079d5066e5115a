"""The gradients of the norms."""

import math

import torch

from reference.norms.forward import (
    batch_norm_arguments,
    epsilon_of,
    group_norm_arguments,
    layer_norm_arguments,
    parameter,
    trailing,
)
from reference.support.calls import T
from reference.support.dtypes import compute_type, wide
from reference.support.entries import define
from reference.support.expected import Undefined, epsilons_for, exact, near
from reference.support.gradients import (
    EVERY_GRADIENT,
    asked_for,
    gradients_of,
    output_mask,
    require,
)


def norm_gradients(values, gradient, x, mean, rstd, weight, dims, shared):
    """Gives tolerances to PyTorch's. The statistics are over `dims`, and a weight over `shared`."""
    dtype, gradient = x.dtype, wide(gradient).abs()
    size = ((wide(x) - mean) * rstd).abs()
    scale = weighted = gradient * (1 if weight is None else weight.abs())
    if dims:
        scale = scale + weighted.mean(dims, True) + size * (weighted * size).mean(dims, True)
    scale = (scale * rstd).reshape(values[0].shape)
    results = [near(values[0], dtype, scale, 4 + epsilons_for(count_over(x, dims)))]
    for value, terms in zip(values[1:], (gradient * size, gradient), strict=True):
        total = (terms.sum(shared) if shared else terms).reshape(value.shape)
        results.append(near(value, compute_type(dtype), total, epsilons_for(count_over(x, shared))))
    return results


def count_over(x, dims):
    return math.prod(x.size(dim) for dim in dims)


def layer_norm_backward(gradient, x, shape, mean, rstd, weight, bias, mask):
    first = x.dim() - len(shape)
    if not math.prod(shape):
        raise Undefined
    require(gradient.shape == x.shape and list(x.shape[first:]) == list(shape))
    mean, rstd = (wide(each).reshape(*x.shape[:first], *[1] * len(shape)) for each in (mean, rstd))
    ones = torch.ones(shape, dtype=torch.float64)
    weight, bias = (ones if each is None else wide(each) for each in (weight, bias))
    require(weight.shape == bias.shape == ones.shape)
    # Centred, since PyTorch's formula multiplies by the mean, and so loses digits to it.
    values = torch.ops.aten.native_layer_norm_backward(
        wide(gradient), wide(x) - mean, shape, mean * 0, rstd, weight, bias, EVERY_GRADIENT
    )
    dims = list(range(first, x.dim())), list(range(first))
    return asked_for(mask, norm_gradients(values, gradient, x, mean, rstd, weight, *dims))


def layer_norm_backward_arguments(d):
    x, shape, weight, bias, eps, _ = layer_norm_arguments(d)
    statistics = torch.native_layer_norm(wide(x), shape, None, None, eps)[1:]
    mean, rstd = (each.to(compute_type(d.dtype)) for each in statistics)
    return d.finite(list(x.shape)), x, shape, mean, rstd, weight, bias, output_mask(d)


def layer(shape, count, mask=EVERY_GRADIENT, **rest):
    statistics = (*shape[:-count], *[1] * count)
    given = dict(mean=T(*statistics, least=-1, most=1), rstd=T(*statistics, least=0.25, most=1))
    sizes = dict(normalizedShape=list(shape[-count:]), outputMask=mask)
    return dict(gradOut=T(*shape), input=T(*shape)) | given | sizes | rest


in_float = dict(gradWeight="f32", gradBias="f32", types="f16 bf16 f32")
calls = [
    layer((2, 5), 1, weight=T(5), bias=T(5)),
    layer((2, 2, 3), 2),
    layer((2, 2, 3), 1, weight=T(3, type="f32"), mean=T(4, type="f32"), **in_float),
    layer((3,), 1, [True, True, False], weight=T(3)),
    layer((3, 2), 1, [False, True, False]),
    layer((3, 2), 1, [False, False, True]),
    layer((0, 3), 1),
]
draw = layer_norm_backward_arguments
define("LayerNormBackward", layer_norm_backward, draw, calls, "absolute")


def group_norm_backward(gradient, x, mean, rstd, gamma, batch, channels, area, groups, mask):
    gamma = torch.ones(channels, dtype=torch.float64) if gamma is None else wide(gamma)
    require(gradient.shape == x.shape and x.shape[:2] == (batch, channels) == (batch, *gamma.shape))
    shape = batch, groups, channels // groups, area
    gradient, rows = gradient.reshape(shape), x.reshape(shape)
    mean, rstd = (wide(each).reshape(batch, groups, 1, 1) for each in (mean, rstd))
    if not x.numel():
        return asked_for(mask, [exact(x), *[exact(torch.zeros_like(gamma))] * 2])
    # Centred, as for a layer norm.
    given = [each.contiguous() for each in (wide(gradient), wide(rows) - mean, mean * 0, rstd)]
    values = torch.ops.aten.native_group_norm_backward(
        *given, gamma.contiguous(), batch, channels, area, groups, EVERY_GRADIENT
    )
    values = values[0].reshape(x.shape), *values[1:]
    spread = mean, rstd, gamma.reshape(groups, -1, 1)
    return asked_for(mask, norm_gradients(values, gradient, rows, *spread, [2, 3], [0, 3]))


def group_norm_backward_arguments(d):
    x, gamma, _, *sizes, eps, _ = group_norm_arguments(d)
    statistics = torch.native_group_norm(wide(x), None, None, *sizes, eps)[1:]
    mean, rstd = (each.to(compute_type(d.dtype)) for each in statistics)
    return d.finite(list(x.shape)), x, mean, rstd, gamma, *sizes, output_mask(d)


def groups(shape, group, mask=EVERY_GRADIENT, **rest):
    rows = shape[0], group
    given = dict(mean=T(*rows, least=-1, most=1), rstd=T(*rows, least=0.25, most=1))
    sizes = dict(N=shape[0], C=shape[1], HxW=math.prod(shape[2:]), group=group, outputMask=mask)
    return dict(gradOut=T(*shape), input=T(*shape)) | given | sizes | rest


calls = [
    groups((2, 4, 3), 2, gamma=T(4)),
    groups((1, 3, 2, 2), 3, [True, False, False]),
    groups((2, 6), 2, gamma=T(6, type="f32"), **in_float),
    groups((2, 2, 2), 1, [False, True, False]),
    groups((2, 2, 2), 1, [False, False, True]),
    groups((0, 2, 3), 2),
]
draw = group_norm_backward_arguments
define("GroupNormBackward", group_norm_backward, draw, calls, "absolute")


def batch_norm_backward(gradient, x, weight, mean, variance, saved, invstd, training, eps, mask):
    if not training and any(
        each is not None and each.numel() != x.size(1) for each in (saved, invstd)
    ):
        raise Undefined
    if training and any(
        each is not None and each.shape != saved.shape for each in (mean, variance)
    ):
        raise Undefined
    mean, rstd = (saved, wide(invstd)) if training else (mean, (wide(variance) + eps).rsqrt())
    weight = torch.ones(x.size(1), dtype=torch.float64) if weight is None else wide(weight)
    require(gradient.shape == x.shape and weight.shape == mean.shape == rstd.shape == x.shape[1:2])
    if not x.numel():
        return asked_for(mask, [exact(x), exact(weight * 0), exact(weight * 0)])
    given = weight, wide(mean), wide(variance), wide(mean), rstd
    values = torch.ops.aten.native_batch_norm_backward(
        wide(gradient), wide(x), *given, training, eps, EVERY_GRADIENT
    )
    others = [0, *range(2, x.dim())]
    spread = [wide(each).reshape(-1, *[1] * (x.dim() - 2)) for each in (mean, rstd, weight)]
    return asked_for(mask, norm_gradients(values, gradient, x, *spread, others * training, others))


def batch_norm_backward_arguments(d):
    x, weight, _, mean, variance, training, _, eps = batch_norm_arguments(d)
    saved = None, None
    if training:
        variances, means = torch.var_mean(wide(x), [0, *range(2, x.dim())], correction=0)
        saved = (each.to(compute_type(d.dtype)) for each in (means, (variances + eps).rsqrt()))
    return d.finite(list(x.shape)), x, weight, mean, variance, *saved, training, eps, output_mask(d)


def channels(shape, training, mask=EVERY_GRADIENT, **rest):
    mean, spread = ("saveMean", "saveInvstd") if training else ("runningMean", "runningVar")
    given = {mean: T(shape[1], least=-1, most=1), spread: T(shape[1], least=0.5, most=1)}
    modes = dict(training=training, eps=0.125, outputMask=mask)
    return dict(gradOut=T(*shape), input=T(*shape), weight=T(shape[1])) | given | modes | rest


calls = [channels(shape, True) for shape in ((2, 3, 2, 2), (5, 2), (1, 2, 5))]
calls += [channels(shape, False) for shape in ((2, 3, 2, 2), (5, 2), (0, 2, 3))]
for training in (True, False):
    calls += [channels((3, 2, 3), training, **in_float)]
    calls += [channels((3, 2, 2), training, [True, False, False], weight=None)]
    calls += [channels((2, 2, 2), training, [False, training, not training])]
draw = batch_norm_backward_arguments
define("BatchNormBackward", batch_norm_backward, draw, calls, "absolute")


def rms_norm_backward(gradient, x, rstd, gamma):
    first = x.dim() - gamma.dim()
    if not gamma.numel() or not gamma.dim():
        raise Undefined
    require(gradient.shape == x.shape and x.shape[first:] == gamma.shape)
    dims, shared = list(range(first, x.dim())), list(range(first))
    rstd, gamma = wide(rstd).reshape(*x.shape[:first], *[1] * gamma.dim()), wide(gamma)

    def forward(x, gamma):
        # The epsilon is whichever gives that rstd.
        squares = x.square().mean(dims, True)
        return x * (squares - squares.detach() + rstd**-2).rsqrt() * gamma

    of_x, of_gamma = gradients_of(forward, wide(gradient), wide(x), gamma)
    values = of_x, of_gamma, of_gamma
    return tuple(norm_gradients(values, gradient, x, 0, rstd, gamma, dims, shared)[:2])


def rms_backward_arguments(d):
    x = d.finite(d.shape(1))
    gamma = parameter(d, trailing(d, x))
    rstd = (wide(x).square().mean(list(range(-gamma.dim(), 0)), True) + epsilon_of(d)).rsqrt()
    return d.finite(list(x.shape)), x, rstd.to(compute_type(d.dtype)), gamma


def rms(shape, count, **rest):
    rstd = T(*shape[:-count], *[1] * count, least=0.25, most=0.5, type="f32")
    return dict(dy=T(*shape), x=T(*shape), rstd=rstd, gamma=T(*shape[-count:]), **rest)


calls = [rms((2, 5), 1), rms((2, 2, 3), 2, dgamma="f32", types="f16 bf16 f32"), rms((0, 3), 1)]
define("RmsNormGrad", rms_norm_backward, rms_backward_arguments, calls, "absolute")

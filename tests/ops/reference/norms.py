"""Softmax, the norms and the losses."""

import math

import torch
import torch.nn.functional as F

from reference.support.calls import INF, NAN, WILD, T, indices, on
from reference.support.draw import NANS
from reference.support.dtypes import compute_type, wide
from reference.support.entries import IN_PLACE, define
from reference.support.expected import Undefined, epsilons_for, exact, near, summed
from reference.support.gradients import (
    EVERY_GRADIENT,
    asked_for,
    output_mask,
    require,
)

NO_STATISTICS = dict(meanOut=None, rstdOut=None)
IN_FLOAT = dict(meanOut="f32", rstdOut="f32", types="f16 bf16 f32")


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


def logits(d):
    x = d.tensor()
    return x * d.pick(1, 1, 10), d.dim(x.dim())


masked = T(values=[[1, -INF, 2], [-INF, -INF, -INF], [INF, 0, 1], [NAN, 0, 1], [200, 199, -200]])
calls = on(T(2, 5), T(), T(0, 3), T(2, 0), masked, dim=-1) + on(T(2, 3, 2), dim=1)
calls += on(T(5), dim=0, types="f16 bf16", out="f32")
define("Softmax", softmax, logits, calls, "absolute", IN_PLACE)
define("LogSoftmax", log_softmax, logits, calls, "absolute", IN_PLACE)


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


def cross_entropy(features, labels):
    x, dtype, labels = wide(features), features.dtype, wide(labels)
    loss = F.cross_entropy(x, labels, reduction="none")
    probabilities, epsilons = x.softmax(1), epsilons_for(x.size(1))
    scale = probabilities * (1 + from_greatest(x, 1)) + labels
    return (
        near(loss, dtype, loss + labels.sum(1), epsilons),
        near(probabilities - labels, dtype, scale, epsilons),
    )


def labelled(d):
    shape = d.shape(2, 2)
    return d.finite(shape), d.uniform(shape, 0, 1)


features = [T(2, 5), T(0, 3), T(2, 0), T(3, 1), T(4, 2, special=WILD)]
calls = [dict(features=x, labels=T(*x.shape, least=0, most=1)) for x in features]
alias = {"backprop": "features"}
define("SoftmaxCrossEntropyWithLogits", cross_entropy, labelled, calls, "absolute", alias)


def mse_loss(x, target, reduction):
    value = F.mse_loss(wide(x), wide(target), reduction=("none", "mean", "sum")[reduction])
    count = max(x.numel(), target.numel()) if reduction else 0
    return near(value, x.dtype, epsilons=epsilons_for(count))


def mse_arguments(d):
    shape = d.shape()
    return d.tensor(d.narrower(shape)), d.tensor(d.narrower(shape)), d.integer(0, 2)


pairs = [(T(2, 3), T(2, 3)), (T(3, 1), T(2)), (T(), T()), (T(0, 2), T(2))]
pairs += [(T(4, special=(INF,)), T(4)), (T(5), T(5, type="f16", least=0))]
calls = [dict(self=x, target=y, reduction=how) for x, y in pairs for how in range(3)]
calls += on(T(values=[256, 0, 0, 0]), target=T(values=[0, 0, 0, 0]), reduction=1)
define("MseLoss", mse_loss, mse_arguments, calls, "relative")


def nll_loss(x, target, weight, reduction, ignored):
    def part(which):
        def function(x, weight):
            forward = torch.ops.aten.nll_loss_forward
            return forward(x, target.long(), weight, reduction, ignored)[which]

        return summed(function, [x, weight], x.dtype, 4 * target.numel() if reduction else 0)

    return part(0), part(1)


def nll_arguments(d):
    shape = d.shape(1, 2)
    classes = shape[-1] = max(shape[-1], 1)
    ignored = d.pick(-100, d.integer(0, classes - 1))
    target = d.indices(shape[:-1], classes)
    target = target.masked_fill(d.tensor(shape[:-1], torch.bool) & d.chance(), ignored)
    return d.tensor(shape), target, d.maybe(d.uniform([classes], 0.1, 2)), d.integer(0, 2), ignored


weights, poisoned = T(3, least=0.5), T(values=[[NAN, -INF, 1], [-1, -2, NAN]])
calls = [
    dict(self=T(4, 3), target=indices([2, 0, 1, 2]), weight=weights, totalWeight=None),
    dict(self=T(4, 3), target=indices([2, -100, 1, 1], "i32"), weight=weights),
    dict(self=T(4, 3), target=indices([2, 0, 1, 2], "u8"), ignoreIndex=2),
    dict(self=T(2, 3), target=indices([-100, -100])),
    dict(self=poisoned, target=indices([-100, 1])),
    dict(self=T(3), target=indices(1), weight=weights),
    dict(self=T(0, 3), target=T(0, type="i64")),
]
calls = [dict(reduction=how, ignoreIndex=-100) | call for call in calls for how in range(3)]
define("NLLLoss", nll_loss, nll_arguments, calls, "absolute")


def nll_loss_backward(gradient, x, target, weight, reduction, ignored, total):
    require(total.numel() == 1 and (x.dim() == 2 or target.numel() == gradient.numel() == 1))
    arguments = wide(x), target.long(), wide(weight), reduction, ignored, wide(total)
    return near(torch.ops.aten.nll_loss_backward(wide(gradient), *arguments), x.dtype)


def nll_backward_arguments(d):
    x, target, weight, reduction, ignored = nll_arguments(d)
    gradient = d.tensor([] if reduction else list(target.shape))
    return gradient, x, target, weight, reduction, ignored, d.uniform([], 0.5, 50)


def with_gradient(call):
    shape = () if call["reduction"] else call["target"].shape
    return call | dict(gradOutput=T(*shape), totalWeight=T(least=0.5))


calls = [with_gradient(call) for call in calls]
calls += [calls[10] | dict(totalWeight=T(values=0))]
define("NLLLossBackward", nll_loss_backward, nll_backward_arguments, calls, "relative")


def softmax_backward(gradient, y, dim):
    require(gradient.shape == y.shape)
    dtype, gradient, y = gradient.dtype, wide(gradient), wide(y)
    value = torch.ops.aten._softmax_backward_data(gradient, y, dim, y.dtype)
    scale = y.abs() * (gradient.abs() + (gradient * y).abs().sum(dim, True))
    return near(value, dtype, scale, epsilons_for(length_of(y, dim)))


def log_softmax_backward(gradient, y, dim):
    require(gradient.shape == y.shape)
    dtype, gradient, y = gradient.dtype, wide(gradient), wide(y)
    value = torch.ops.aten._log_softmax_backward_data(gradient, y, dim, y.dtype)
    scale = gradient.abs() + y.exp() * gradient.abs().sum(dim, True)
    return near(value, dtype, scale, epsilons_for(length_of(y, dim)))


def after(forward):
    def draw(d):
        x, dim = logits(d)
        return d.tensor(list(x.shape), level=NANS), forward(wide(x), dim).to(x.dtype), dim

    return draw


def results_between(least, most):
    rows = [((2, 5), -1), ((), 0), ((0, 3), 1), ((2, 0), 1), ((2, 3, 2), 1), ((3, 2), 0)]
    calls = [
        dict(gradOutput=T(*shape), output=T(*shape, least=least, most=most), dim=dim)
        for shape, dim in rows
    ]
    return [*calls, calls[0] | dict(gradOutput=T(2, 5, special=(NAN,)))]


calls, alias = results_between(0, 1), {"out": "output"}
define("SoftmaxBackward", softmax_backward, after(torch.softmax), calls, "absolute", alias)
calls, alias = results_between(-4, 0), {"out": "gradOutput"}
draw = after(torch.log_softmax)
define("LogSoftmaxBackward", log_softmax_backward, draw, calls, "absolute", alias)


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

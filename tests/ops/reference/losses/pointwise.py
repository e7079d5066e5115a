"""Losses with a term for each element, and their gradients."""

import math
from functools import partial

import torch
import torch.nn.functional as F

from reference.support.calls import INF, NAN, T, changed, on
from reference.support.draw import NANS
from reference.support.dtypes import wide
from reference.support.entries import define
from reference.support.expected import Undefined, epsilons_for, near
from reference.support.gradients import (
    gradients_of,
    require,
)

REDUCTIONS = "none", "mean", "sum"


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


def reduced(terms, size, reduction, dtype):
    """`size` is that of what cancels in each term."""
    size = (terms.abs() + size).nan_to_num(0, 0, 0)
    reduce = (torch.clone, torch.mean, torch.sum)[reduction]
    epsilons = 4 + epsilons_for(terms.numel() if reduction else 0)
    return near(reduce(terms), dtype, reduce(size), epsilons)


def derivative(function, gradient, x, target, reduction, size=0, by=0, broadcasts=True):
    """Of function(x, target, reduction=...) by autograd. `size` is that of what cancels in it."""
    operands = torch.broadcast_tensors(wide(x), wide(target))
    if gradient.shape != (() if reduction else operands[0].shape):
        raise Undefined
    gradient, count = wide(gradient), operands[0].numel()
    terms = gradients_of(partial(function, reduction=REDUCTIONS[reduction]), gradient, *operands)[
        by
    ]
    size = terms.abs() + size * gradient.abs() / (max(count, 1) if reduction == 1 else 1)
    shape = terms.shape if broadcasts else (x, target)[by].shape
    epsilons = 4 + epsilons_for(count // max(math.prod(shape), 1))
    return near(terms.sum_to_size(shape), x.dtype, size.sum_to_size(shape), epsilons)


def pair(d):
    shape = d.shape()
    return *(d.tensor(d.narrower(shape), level=NANS) for _ in range(2)), d.integer(0, 2)


def backward_of(draw, place=2):
    """Puts a gradient before the arguments, which have the reduction at `place`."""

    def arguments(d):
        given = draw(d)
        shape = torch.broadcast_shapes(given[0].shape, given[1].shape)
        return d.finite([] if given[place] else list(shape)), *given

    return arguments


def with_gradients(calls):
    def shape_of(call):
        return torch.broadcast_shapes(call["self"].shape, call["target"].shape)

    return [
        dict(gradOutput=T(*() if call["reduction"] else shape_of(call))) | call for call in calls
    ]


def each_reduction(**call):
    return [call | dict(reduction=how) for how in range(3)]


calls = each_reduction(self=T(2, 3), target=T(2, 3))
calls += [dict(self=T(3, 1), target=T(2), reduction=1), dict(self=T(), target=T(), reduction=0)]
calls += [dict(self=T(0, 2), target=T(2), reduction=1)]
calls += [dict(self=T(values=[1, NAN, 2]), target=T(values=[1, 0, 1.5]), reduction=0)]
mse_backward = partial(derivative, F.mse_loss)
define("MseLossBackward", mse_backward, backward_of(pair), with_gradients(calls), "relative")


def smooth_l1(x, target, reduction, beta=0.0):
    terms = F.smooth_l1_loss(wide(x), wide(target), reduction="none", beta=beta)
    return reduced(terms, 0, reduction, x.dtype)


def smooth_l1_backward(gradient, x, target, reduction, beta=0.0):
    return derivative(partial(F.smooth_l1_loss, beta=beta), gradient, x, target, reduction)


def smooth_arguments(d):
    return *pair(d), d.pick(1.0, 0.5, 0.0, 2.5)


define("L1Loss", smooth_l1, pair, calls, "relative")
define("L1LossBackward", smooth_l1_backward, backward_of(pair), with_gradients(calls), "relative")
smooth, draw = changed(calls, beta=1.5), backward_of(smooth_arguments)
define("SmoothL1Loss", smooth_l1, smooth_arguments, smooth, "relative")
define("SmoothL1LossBackward", smooth_l1_backward, draw, with_gradients(smooth), "relative")


def soft_margin_terms(x, target, reduction):
    """PyTorch's own overflows, and does not broadcast."""
    terms = -F.logsigmoid(x * target)
    return getattr(terms, reduction.replace("none", "clone"))()


def soft_margin(x, target, reduction):
    terms = soft_margin_terms(wide(x), wide(target), "none")
    return reduced(terms, terms * (wide(x) * target).abs(), reduction, x.dtype)


def soft_margin_backward(gradient, x, target, reduction):
    return derivative(soft_margin_terms, gradient, x, target, reduction, wide(target).abs())


calls += [dict(self=T(values=[100, -100]), target=T(values=[-1, -1]), reduction=0)]
draw = backward_of(pair)
define("SoftMarginLoss", soft_margin, pair, calls, "absolute")
define("SoftMarginLossBackward", soft_margin_backward, draw, with_gradients(calls), "absolute")


def or_one(tensor, like):
    return torch.ones(()) if tensor is None else wide(tensor).expand(like.shape)


def entropy(x, target, weight, reduction):
    terms = F.binary_cross_entropy(wide(x), wide(target), reduction="none")
    return reduced(terms * or_one(weight, x), 0, reduction, x.dtype)


def entropy_backward(gradient, x, target, weight, reduction):
    require(x.shape == target.shape)
    if gradient.shape != (() if reduction else x.shape):
        raise Undefined
    operands = wide(gradient), wide(x), wide(target), or_one(weight, x).double().expand(x.shape)
    value = torch.ops.aten.binary_cross_entropy_backward(*operands, reduction)
    return near(value, x.dtype, epsilons=8)


def entropy_arguments(d):
    shape = d.shape()
    x, target = (d.uniform(shape, -0.1, 1.1).clamp(0, 1) for _ in range(2))
    return x, target, d.maybe(d.uniform(d.narrower(shape), 0, 2)), d.integer(0, 2)


def chances(*shape):
    return T(*shape, least=0.125, most=0.875)


calls = each_reduction(self=chances(2, 3), target=chances(2, 3), weight=T(3, least=0))
calls += [dict(self=chances(*x), target=chances(*x), reduction=1) for x in ((3,), (), (0, 2))]
ends = dict(self=T(values=[0, 0, 1, 1]), target=T(values=[0, 1, 0, 1]), reduction=0)
calls += [ends | dict(types="bf16 f32 f64")]
draw = backward_of(entropy_arguments, 3)
define("BinaryCrossEntropy", entropy, entropy_arguments, calls, "relative")
define("BinaryCrossEntropyBackward", entropy_backward, draw, with_gradients(calls), "relative")


def logit_terms(x, weight, positive):
    given = dict(weight=or_one(weight, x), pos_weight=or_one(positive, x))
    return partial(F.binary_cross_entropy_with_logits, **given), given["weight"].abs()


def logit_entropy(x, target, weight, positive, reduction):
    function, size = logit_terms(x, weight, positive)
    terms = function(wide(x), wide(target), reduction="none")
    return reduced(terms, size * (1 + wide(x).abs()), reduction, x.dtype)


def logit_backward(gradient, x, target, weight, positive, reduction):
    require(x.shape == target.shape)
    function, size = logit_terms(x, weight, positive)
    return derivative(function, gradient, x, target, reduction, size * (1 + or_one(positive, x)))


def logit_arguments(d):
    _, target, weight, reduction = entropy_arguments(d)
    shape = list(target.shape)
    positive = d.maybe(d.uniform(d.narrower(shape), 0, 3))
    return d.tensor(shape, level=NANS) * d.pick(1, 30), target, weight, positive, reduction


calls = [call | dict(self=T(*call["self"].shape), posWeight=T(3, least=0)) for call in calls[:3]]
calls += [dict(self=T(*x), target=chances(*x), reduction=1) for x in ((3,), (), (0, 2))]
calls += [ends | dict(self=T(values=[100, 100, -100, -100]))]
name, draw = "BinaryCrossEntropyWithLogits", backward_of(logit_arguments, 4)
define(name, logit_entropy, logit_arguments, calls, "absolute")
define(f"{name}Backward", logit_backward, draw, with_gradients(calls), "absolute")


def divergence_size(x, target, is_log):
    """Of the terms of its derivative by the target."""
    x, target = wide(x), wide(target)
    if is_log:
        return target.exp() * (1 + target.abs() + x.abs())
    return 1 + target.log().abs().nan_to_num(0, 0, 0) + x.abs()


def divergence(x, target, reduction, is_log):
    terms = F.kl_div(wide(x), wide(target), reduction="none", log_target=is_log)
    size = divergence_size(x, target, is_log) * (1 if is_log else wide(target))
    return reduced(terms, size, reduction, x.dtype)


def divergence_backward(by, gradient, x, target, reduction, is_log):
    function = partial(F.kl_div, log_target=is_log)
    size = divergence_size(x, target, is_log) if by else 0
    return derivative(function, gradient, x, target, reduction, size, by, broadcasts=False)


def divergence_arguments(d):
    x, target, reduction = pair(d)
    is_log, target = d.chance(), d.uniform(list(target.shape), -0.1, 1).clamp(min=0)
    return x, -8 * target if is_log else target, reduction, is_log


calls = each_reduction(self=T(2, 3), target=chances(2, 3))
calls += [dict(self=T(3, 1), target=T(2, most=0), reduction=1, logTarget=True)]
calls += [dict(self=T(0, 2), target=chances(2), reduction=2)]
calls += [dict(self=T(3), target=T(values=[0, 1, 0.5]), reduction=0)]
define("KlDiv", divergence, divergence_arguments, calls, "absolute")
draw, calls = backward_of(divergence_arguments), with_gradients(calls)
define("KlDivBackward", partial(divergence_backward, 0), draw, calls, "absolute")
define("KlDivTargetBackward", partial(divergence_backward, 1), draw, calls, "absolute")

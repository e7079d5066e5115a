"""Losses over scores for classes."""

import torch
import torch.nn.functional as F

from reference.norms.softmax import from_greatest
from reference.support.calls import INF, NAN, WILD, T, indices
from reference.support.draw import NANS
from reference.support.dtypes import wide
from reference.support.entries import define
from reference.support.expected import epsilons_for, exact, near, summed
from reference.support.gradients import require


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


def as_rows(x, target):
    """An image's scores as those of a batch of its pixels."""
    require(x.dim() == 4 and target.shape == (x.size(0), *x.shape[2:]))
    return x.movedim(1, -1).reshape(target.numel(), x.size(1)), target.reshape(-1)


def nll_loss_2d(x, target, weight, reduction, ignored):
    loss, total = nll_loss(*as_rows(x, target), weight, reduction, ignored)
    if not reduction:
        loss = near(loss.value.reshape(target.shape), x.dtype)
    return loss, total


def nll_loss_2d_backward(gradient, x, target, weight, reduction, ignored, total):
    require(total.numel() == 1 and gradient.shape == (() if reduction else target.shape))
    arguments = wide(x), wide(target), wide(weight), reduction, ignored, wide(total)
    return near(torch.ops.aten.nll_loss2d_backward(wide(gradient), *arguments), x.dtype)


def nll_2d_arguments(d):
    batch, classes, *image = d.shape(4, 4)
    classes = max(classes, 1)
    ignored = d.pick(-100, d.integer(0, classes - 1))
    target = d.indices([batch, *image], classes)
    target = target.masked_fill(d.tensor([batch, *image], torch.bool) & d.chance(), ignored)
    weight = d.maybe(d.uniform([classes], 0.1, 2))
    return d.tensor([batch, classes, *image]), target, weight, d.integer(0, 2), ignored


def nll_2d_backward_arguments(d):
    x, target, weight, reduction, ignored = nll_2d_arguments(d)
    gradient = d.tensor([] if reduction else list(target.shape))
    return gradient, x, target, weight, reduction, ignored, d.uniform([], 0.5, 50)


pixels = dict(self=T(2, 3, 1, 2), target=indices([[[2, 0]], [[-100, 1]]]), ignoreIndex=-100)
calls = [pixels | dict(weight=weights, reduction=how) for how in range(3)]
calls += [dict(self=T(1, 2, 2, 1), target=indices([[[1], [0]]], "i32"), reduction=1)]
calls += [dict(self=T(0, 2, 1, 1), target=T(0, 1, 1, type="i64"), reduction=1)]
define("NLLLoss2d", nll_loss_2d, nll_2d_arguments, calls, "absolute")
calls = [with_gradient(call) for call in calls]
define("NLLLoss2dBackward", nll_loss_2d_backward, nll_2d_backward_arguments, calls, "relative")


def margin_loss(x, target, reduction):
    forward = torch.ops.aten.multilabel_margin_loss_forward
    value, is_target = forward(wide(x), wide(target), reduction)
    # No term is negative, but each has the error of its operands.
    size = forward(torch.zeros_like(wide(x)), wide(target), reduction)[0]
    size = size * (1 + 2 * max(wide(x).nan_to_num(0).abs().flatten().tolist(), default=0))
    return near(value, x.dtype, size, epsilons_for(x.numel())), exact(is_target.to(x.dtype))


def margin_arguments(d):
    shape = d.shape(0, 2, empty=False, limit=300)
    target = d.indices(shape, shape[-1] if shape else 1, low=-1)
    return d.tensor(shape, level=NANS), target, d.integer(0, 2)


labels = indices([[3, 0, -1, 1], [2, 2, 1, 0], [-1, 0, 0, 0]])
calls = [dict(self=T(3, 4), target=labels, reduction=how) for how in range(3)]
calls += [dict(self=T(3), target=indices([1, -1, -1], "i32")), dict(self=T(), target=indices(0))]
calls += [dict(self=T(0, 2), target=T(0, 2, type="i64"), reduction=2)]
define("MultilabelMarginLoss", margin_loss, margin_arguments, calls, "absolute")

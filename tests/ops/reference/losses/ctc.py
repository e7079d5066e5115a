"""Connectionist temporal classification."""

import math

import torch

from reference.support.calls import INF, T, indices
from reference.support.dtypes import wide
from reference.support.entries import define
from reference.support.expected import Undefined, epsilons_for, near
from reference.support.gradients import (
    require,
)


def batched(scores, targets, steps, labels):
    scores = wide(scores) if scores.dim() == 3 else wide(scores).unsqueeze(1)
    # PyTorch does not look at the labels, and would read past the classes.
    require(scores.dim() == 3)
    if targets.numel() and targets.max() >= scores.size(2):
        raise Undefined
    return scores, wide(targets), steps, labels


def error_size(scores):
    """A path's log probability has the rounding errors of each step."""
    return 1 + wide(scores).abs().nan_to_num(0, 0, 0).amax(-1).sum(0).reshape(-1)


def ctc_loss(scores, targets, steps, labels, blank, zeroes_infinity, wanted=False):
    """`wanted` pads logAlpha to a multiple of 8 columns."""
    loss, found = torch._ctc_loss(*batched(scores, targets, steps, labels), blank, zeroes_infinity)
    # PyTorch leaves the rest unwritten.
    paths = found.new_full((*found.shape[:2], found.size(2) + -found.size(2) % 8 * wanted), -INF)
    for sample, (length, count) in enumerate(zip(steps, labels, strict=True)):
        paths[sample, :length, : 2 * count + 1] = found[sample, :length, : 2 * count + 1]
    size, shape, epsilons = error_size(scores), scores.shape[1:-1], epsilons_for(len(scores))
    return (
        near(loss.reshape(shape), scores.dtype, size.reshape(shape), epsilons),
        near(paths, scores.dtype, size[:, None, None].expand(paths.shape), epsilons),
    )


def ctc_backward(gradient, scores, targets, steps, labels, loss, paths, blank, zeroes_infinity):
    given = batched(scores, targets, steps, labels)
    found = torch._ctc_loss(*given, blank, zeroes_infinity)
    require(gradient.shape == loss.shape == scores.shape[1:-1])
    require(paths.dim() == 3 and paths.shape[:2] == found[1].shape[:2])
    gradient = wide(gradient).reshape(-1)
    value = torch.ops.aten._ctc_loss_backward(gradient, *given, *found, blank, zeroes_infinity)
    size = (given[0].exp() + 1) * (gradient.abs() * error_size(scores))[:, None]
    value, size = value.reshape(scores.shape), size.reshape(scores.shape)
    return near(value, scores.dtype, size, epsilons_for(len(scores)))


def ctc_arguments(d):
    length, batch, classes = d.pick(1, 2, 5, 9, 30), d.pick(1, 1, 2, 3, 40), d.pick(2, 3, 6, 40)
    scores = wide(d.finite([length, batch, classes])).log_softmax(2).to(d.dtype)
    longest, blank = d.integer(1, length // 2 + 1), d.pick(0, d.integer(0, classes - 1))
    steps = [d.pick(length, length, d.integer(0, length)) for _ in range(batch)]
    labels = d.integers(batch, 0, longest)
    targets = d.indices(d.pick([batch, longest], [sum(labels)]), classes - 1)
    scores = scores[:, 0] if batch == 1 and d.chance() else scores
    return scores, targets + (targets >= blank), steps, labels, blank, d.chance(), d.chance()


def ctc_backward_arguments(d):
    *given, blank, zeroes_infinity, padding = ctc_arguments(d)
    loss, paths = (each.value.to(d.dtype) for each in ctc_loss(*given, blank, False, padding))
    return d.finite(list(loss.shape)), *given, loss, paths, blank, zeroes_infinity


def call_of(shape, targets, steps, labels, **rest):
    lengths = dict(inputLengths=steps, targetLengths=labels)
    return dict(logProbs=T(*shape, least=-2, most=0), targets=targets) | lengths | rest


calls = [
    call_of((4, 2, 3), indices([[1, 1], [2, 0]]), [4, 3], [2, 1], wanted=True),
    call_of((2, 3, 3), indices([1, 1, 0], "i32"), [2, 2, 0], [2, 1, 0], blank=2, zeroInfinity=True),
    call_of((3, 2), indices([1]), [3], [1]),
]
define("CtcLoss", ctc_loss, ctc_arguments, calls, "absolute")


def with_results(call):
    length, *batch, _ = call["logProbs"].shape
    paths = T(math.prod(batch), length, 2 * max(call["targetLengths"]) + 1)
    return call | dict(gradOut=T(*batch), negLogLikelihood=T(*batch), logAlpha=paths)


calls = [with_results(call) for call in calls]
define("CtcLossBackward", ctc_backward, ctc_backward_arguments, calls, 16)

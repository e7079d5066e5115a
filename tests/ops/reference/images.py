"""Convolution, unfolding and padding."""

import torch
import torch.nn.functional as F

from reference.support.calls import WILD, T, moving
from reference.support.departures import factor_epsilons
from reference.support.draw import EXTREMES
from reference.support.dtypes import wide
from reference.support.entries import define
from reference.support.expected import epsilons_for, moved, near, summed
from reference.support.gradients import (
    EVERY_GRADIENT,
    asked_for,
    gradients_of,
    output_mask,
)
from reference.support.images import images


def convolution(x, weight, bias, *arguments):
    *arguments, cube = arguments
    count = weight.numel() // weight.size(1 if arguments[3] else 0)
    slack = factor_epsilons(x.dtype, cube)
    return summed(
        lambda *t: torch.convolution(*t, *arguments), [x, weight, bias], x.dtype, count, slack
    )


def convolution_arguments(d):
    rank, transposed, groups = d.integer(1, 3), d.chance(0.4), d.pick(1, 1, 2, 3)
    batch, inputs, outputs, *sizes = d.shape(rank + 3, rank + 3, empty=False, limit=20_000)
    kernel, stride, dilation = (d.integers(rank, 1, high) for high in (3, 3, 2))
    channels = [inputs * groups, outputs] if transposed else [outputs * groups, inputs]
    return (
        d.finite([batch * d.chance(0.97), inputs * groups, *[n + d.integer(0, 3) for n in sizes]]),
        d.finite([*channels, *kernel]),
        d.maybe(d.finite([outputs * groups])),
        *(stride, d.integers(rank, 0, 2), dilation, transposed),
        [d.integer(0, n - 1) * transposed for n in stride],
        *(groups, d.integer(0, 4)),
    )


def convolve(x, weight, **rest):
    plain = dict(stride=[1], padding=[0], dilation=[1], outputPadding=[0], groups=1)
    return dict(input=x, weight=weight) | plain | rest


calls = [
    convolve(T(1, 2, 5), T(2, 2, 3), bias=T(2), padding=[1]),
    convolve(T(2, 2, 7), T(4, 1, 2), groups=2, stride=[2], dilation=[2], bias=T(4)),
    convolve(T(1, 4, 3, 4), T(2, 2, 2, 2), groups=2, stride=[1, 2], padding=[0, 1]),
    convolve(T(2, 3, 2, 2), T(2, 3, 1, 1), cubeMathType=1),
    convolve(T(1, 1, 3, 3, 3), T(2, 1, 2, 2, 2), dilation=[2, 1, 1], cubeMathType=2),
    convolve(T(0, 2, 3), T(1, 2, 2)),
    convolve(T(1, 1, 12, special=WILD), T(1, 1, 2)),
    convolve(T(1, 2, 3), T(2, 2, 2, type="f16"), bias=T(2, type="bf16"), types="f32"),
    convolve(T(2, 2, 3), T(2, 1, 3), transposed=1, stride=[2], padding=[1], bias=T(1)),
    convolve(T(1, 2, 3), T(2, 2, 2), transposed=1, stride=[3], outputPadding=[2], groups=2),
    convolve(T(1, 2, 2, 2), T(2, 1, 2, 2), transposed=1, stride=[1, 2], dilation=[2, 1]),
    convolve(T(1, 1, 2, 1, 2), T(1, 1, 2, 2, 2), transposed=1),
]
# The result is longer than the steps of its one tap.
calls += [convolve(T(1, 2, 3), T(2, 2, 1), transposed=1, dilation=[2], outputPadding=[1])]
define("Convolution", convolution, convolution_arguments, calls)


def convolution_backward(gradient, x, weight, _bias_sizes, *arguments):
    *arguments, mask, cube = arguments
    bias = torch.zeros(gradient.size(1), dtype=torch.float64)

    def gradients(gradient, *inputs):
        return gradients_of(lambda *t: torch.convolution(*t, *arguments), gradient, *inputs, bias)

    terms = [wide(each) for each in (gradient, x, weight)]
    values, scales = gradients(*terms), gradients(*[each.abs() for each in terms])
    steps = max(x.numel() // x.size(1), gradient.numel() // gradient.size(1))
    slack = factor_epsilons(x.dtype, cube)
    counts = weight.numel() // weight.size(0 if arguments[3] else 1), steps, steps
    results = [
        near(value, x.dtype, scale, epsilons_for(count) + more)
        for value, scale, count, more in zip(values, scales, counts, (slack, slack, 0), strict=True)
    ]
    return asked_for(mask, results)


def convolution_backward_arguments(d):
    x, weight, _, *arguments, cube = convolution_arguments(d)
    try:
        shape = list(torch.convolution(wide(x), wide(weight), None, *arguments).shape)
    except RuntimeError:
        shape = list(x.shape)
    return d.finite(shape), x, weight, d.maybe(shape[1:2]), *arguments, output_mask(d), cube


def backward_of(call, mask=EVERY_GRADIENT):
    x, weight = (torch.zeros(call[name].shape) for name in ("input", "weight"))
    sizes = [call[name] for name in ("stride", "padding", "dilation")]
    modes = bool(call.get("transposed")), call["outputPadding"], call["groups"]
    gradient = T(*torch.convolution(x, weight, None, *sizes, *modes).shape)
    return call | dict(gradOutput=gradient, outputMask=mask, biasSizes=[gradient.shape[1]])


calls = [backward_of(call) for call in calls] + [
    backward_of(calls[1], [i == wanted for i in range(3)]) for wanted in range(3)
]
calls = [{key: value for key, value in call.items() if key != "bias"} for call in calls]
define("ConvolutionBackward", convolution_backward, convolution_backward_arguments, calls)


def unfolding(d):
    shape = [d.integers(2, low, high) for low, high in ((1, 3), (1, 2), (0, 2), (1, 3))]
    return images(d, EXTREMES), *shape


rows = [(T(1, 1, 2, 3), [2, 2], [1, 1], [0, 0], [1, 1]), (T(0, 1, 2, 2), [1], [1], [0], [1])]
rows += [(T(2, 3, 5), [2, 2], [1, 2], [1, 0], [2, 1]), (T(2, 1, 1, 5), [1, 3], [1], [0], [2])]
rows += [(T(1, 1, 19), [1, 2], [1], [0, 1], [1])]
define(
    "Im2col",
    moved(lambda x, *sizes: F.unfold(x, *[(each * 2)[:2] for each in sizes])),
    unfolding,
    moving("self kernelSize dilation padding stride", rows),
)

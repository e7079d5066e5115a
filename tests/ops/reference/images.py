"""Convolution, unfolding and padding."""

import math

import torch
import torch.nn.functional as F

from reference.support.calls import WILD, T, calls_of, changed, moving
from reference.support.departures import factor_epsilons
from reference.support.draw import EXTREMES, FINITE
from reference.support.dtypes import wide
from reference.support.entries import define
from reference.support.expected import epsilons_for, exact, moved, near, summed
from reference.support.gradients import (
    EVERY_GRADIENT,
    asked_for,
    gradients_of,
    output_mask,
    require,
)
from reference.support.images import images


def integer_convolution(x, weight, bias, *arguments):
    """From digits of 16 bits, as PyTorch has no kernel for some dilations of integers."""

    def digits(tensor):
        return [(wide(tensor) >> shift & 0xFFFF).double() for shift in range(0, 64, 16)]

    total = sum(
        torch.convolution(a, b, None, *arguments).long() << 16 * (i + j)
        for i, a in enumerate(digits(x))
        for j, b in enumerate(digits(weight)[: 4 - i])
    )
    return total if bias is None else total + wide(bias).reshape(-1, *[1] * (x.dim() - 2))


def convolution(x, weight, bias, *arguments):
    *arguments, cube = arguments
    count = weight.numel() // weight.size(1 if arguments[3] else 0)
    slack = factor_epsilons(x.dtype, cube)
    if not x.is_floating_point():
        return exact(integer_convolution(x, weight, bias, *arguments).to(x.dtype))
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
whole = changed([calls[i] for i in (1, 2, 4, 8, 9, 11)], types="i64 i32")
define("Convolution", convolution, convolution_arguments, calls + whole)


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


def depthwise(x, weight, kernel, bias, stride, padding, dilation, cube):
    require(x.dim() == 4 and list(weight.shape[1:]) == [1, *(kernel * 2)[:2]])
    return convolution(x, weight, bias, stride, padding, dilation, False, [0], x.size(1), cube)


def depthwise_arguments(d):
    x, kernel = images(d, FINITE, (4,)), d.integers(2, 1, 3)
    filters = x.size(1) * d.integer(1, 2)
    sizes = [d.integers(2, low, high) for low, high in ((1, 3), (0, 2), (1, 2))]
    weight = d.finite([filters, 1, *kernel])
    return x, weight, kernel, d.maybe(d.finite([filters])), *sizes, d.integer(0, 4)


rows = [(T(1, 2, 2, 3), T(4, 1, 2, 2), [2, 2], T(4), [1], [0], [1])]
rows += [(T(2, 1, 3, 3), T(1, 1, 1, 2), [1, 2], None, [2, 1], [0, 1], [2])]
calls = calls_of("self weight kernelSize bias stride padding dilation", rows)
define("ConvDepthwise2d", depthwise, depthwise_arguments, calls)


def check_tbc(x, weight, bias):
    require((x.dim(), weight.dim(), bias.dim()) == (3, 3, 1))
    require(x.size(2) == weight.size(1) and len(bias) == weight.size(2))


def tbc(x, weight, bias, pad, cube):
    check_tbc(x, weight, bias)
    count, slack = weight.size(0) * weight.size(1), factor_epsilons(x.dtype, cube)
    return summed(lambda *t: torch.conv_tbc(*t, pad), [x, weight, bias], x.dtype, count, slack)


def tbc_arguments(d):
    time, batch, inputs, outputs = d.shape(4, 4, empty=False, limit=20_000)
    pad = d.integer(0, 2)
    weight = d.finite([d.integer(1, min(time + 2 * pad, 4)), inputs, outputs])
    return d.finite([time, batch, inputs]), weight, d.finite([outputs]), pad, d.integer(0, 4)


def tbc_backward(gradient, x, weight, bias, pad, cube):
    check_tbc(x, weight, bias)
    require(gradient.dim() == 3)
    of_input, of_weight, of_bias = convolution_backward(
        *(gradient.permute(1, 2, 0), x.permute(1, 2, 0), weight.transpose(0, 2), None),
        *([1], [pad], [1], False, [0], 1, EVERY_GRADIENT, cube),
    )
    for each, order in ((of_input, (2, 0, 1)), (of_weight, (2, 1, 0))):
        each.value, each.tolerance = each.value.permute(order), each.tolerance.permute(order)
    return of_input, of_weight, of_bias


def tbc_backward_arguments(d):
    x, weight, bias, pad, cube = tbc_arguments(d)
    gradient = d.finite([len(x) + 2 * pad - len(weight) + 1, x.size(1), len(bias)])
    return gradient, x, weight, bias, pad, cube


rows = [
    (T(2, 2, 3), T(3, 2, 2), T(2, 2, 3), T(3), 0),
    (T(2, 1, 1), T(2, 1, 2), T(3, 2, 1), T(1), 1),
]
define("ConvTbc", tbc, tbc_arguments, calls_of("self weight bias pad", [row[1:] for row in rows]))
calls = calls_of("gradOutput input weight bias pad", rows)
define("ConvTbcBackward", tbc_backward, tbc_backward_arguments, calls)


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


def folding(d):
    while True:
        x, *sizes = unfolding(d)
        try:
            shape = F.unfold(torch.zeros(x.shape), *sizes).shape
        except RuntimeError:
            continue
        return d.terms(list(shape)), list(x.shape[-2:]), *sizes


def fold(columns, *sizes):
    return summed(
        lambda t: F.fold(t, *[(each * 2)[:2] for each in sizes]), [columns], columns.dtype, 9
    )


rows = [(T(1, 4, 2), [2, 3], [2], [1], [0], [1]), (T(0, 1, 4), [2, 2], [1], [1], [0], [1])]
rows += [
    (T(4, 6), [3, 5], [2], [1, 2], [1, 0], [2, 1]),
    (T(2, 3, 2), [1, 7], [1, 3], [1], [0], [4]),
]
calls = calls_of("gradOutput inputSize kernelSize dilation padding stride", rows)
define("Im2colBackward", fold, folding, calls)


def unfold_gradient(gradient, shape, *arguments):
    def gradients(terms):
        return gradients_of(lambda t: t.unfold(*arguments), terms, terms.new_zeros(shape))[0]

    return summed(gradients, [gradient], gradient.dtype, arguments[1])


def unfold_gradient_arguments(d):
    shape = d.shape(0, 4, limit=5_000)
    dim = d.dim(len(shape))
    arguments = dim, d.integer(0, min(shape[dim] if shape else 1, 40)), d.pick(1, 1, 2, 3, 7, 100)
    return d.terms(list(torch.zeros(shape).unfold(*arguments).shape)), shape, *arguments


rows = [(T(2, 2, 3), [5, 2], 0, 3, 2), (T(2, 2, 2), [2, 6], -1, 2, 3), (T(1), [], 0, 1, 1)]
rows += [(T(4, 0), [3], 0, 0, 1), (T(0, 2, 2), [0, 3], 1, 2, 1)]
calls = calls_of("gradOutput inputSizes dim size step", rows)
define("UnfoldGrad", unfold_gradient, unfold_gradient_arguments, calls)


def shuffling(d):
    shape, groups = d.shape(3, limit=20_000), d.integer(1, 4)
    return d.wild([shape[0], max(shape[1], 1) * groups, *shape[2:]]), groups


rows = [(T(1, 6, 2), 2), (T(2, 6, 1, 1), 3), (T(0, 2, 2), 2), (T(1, 4, 1, 2, 1, 1, 1, 2), 2)]
define("ChannelShuffle", moved(F.channel_shuffle), shuffling, moving("self groups", rows))


def padder(mode):
    def pad(x, padding):
        """Any rank, as planes."""
        count = len(padding) // 2
        planes = x.reshape(math.prod(x.shape[:-count]), 1, *x.shape[-count:])
        padded = F.pad(planes, padding, mode)
        return padded.reshape(*x.shape[:-count], *padded.shape[-count:])

    return pad


def define_padding(name, mode, count, rows):
    pad = padder(mode)

    def shapes(d):
        shape = d.shape(count, limit=20_000)
        shape[-count:] = [max(n, 1) for n in shape[-count:]]
        padding = []
        for n in reversed(shape[-count:]):
            most = min(n - 1, 40) if mode == "reflect" else 5
            before = d.integer(-n - 1 if n > 3 and d.chance(0.2) else 0, most)
            least = 1 - n - before
            padding += [before, d.integer(least if d.chance(0.2) else max(least, 0), most)]
        return shape, padding

    def forward(d):
        shape, padding = shapes(d)
        return d.wild(shape), padding

    def padded_shape(shape, padding):
        return list(pad(torch.zeros(shape), padding).shape)

    def backward(d):
        shape, padding = shapes(d)
        return d.terms(padded_shape(shape, padding)), d.terms(shape), padding

    def gradient_of(gradient, x, padding):
        """By where each element went: PyTorch's own gradient is wrong for some crops."""
        sources = pad(torch.arange(x.numel(), dtype=torch.float64).reshape(x.shape), padding)
        require(sources.shape == gradient.shape)

        def gradients(terms):
            sums = terms.new_zeros(x.numel())
            return sums.index_add(0, sources.long().flatten(), terms.flatten()).reshape(x.shape)

        return summed(gradients, [gradient], x.dtype, 11**count)

    define(name, moved(pad), forward, moving("self padding", rows))
    rows = [(T(*padded_shape(x.shape, padding)), x, padding) for x, padding in rows]
    calls = calls_of("gradOutput self padding", rows)
    define(f"{name}Backward", gradient_of, backward, calls)


rows = [
    [(T(2, 3), [2, 1]), (T(1, 1, 5), [0, 4]), (T(2, 5), [-3, 4]), (T(0, 2, 3), [1, 1])],
    [(T(1, 2, 3), [2, 0, 1, 1]), (T(2, 1, 3, 3), [-1, 1, 1, -2])],
    [(T(1, 2, 2, 2), [1, 0, 0, 1, 1, -1])],
]
for count, each in enumerate(rows, 1):
    define_padding(f"ReflectionPad{count}d", "reflect", count, each)
    define_padding(f"ReplicationPad{count}d", "replicate", count, each)

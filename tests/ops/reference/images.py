"""Convolution, pooling and resampling."""

import math

import torch
import torch.nn.functional as F

from reference.support.calls import INF, NAN, WILD, T, moving, on
from reference.support.departures import factor_epsilons
from reference.support.draw import EXTREMES, FINITE, INFINITIES
from reference.support.dtypes import wide
from reference.support.entries import define
from reference.support.expected import exact, moved, near, summed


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
define("Convolution", convolution, convolution_arguments, calls)


def images(d, level=INFINITIES, ranks=(3, 4, 4)):
    *planes, height, width = d.shape(rank := d.pick(*ranks), rank, empty=False, limit=20_000)
    if rank == 4 and d.chance(0.04):
        planes[0] = 0
    return d.tensor([*planes, height + d.integer(0, 4), width + d.integer(0, 4)], level=level)


def pair(d, low, high):
    """One number for both dimensions, or one for each."""
    return d.integers(d.pick(1, 2, 2), low, high)


def window(d):
    kernel = pair(d, 1, 4)
    return kernel, d.pick([], pair(d, 1, 3), pair(d, 1, 3)), [d.integer(0, n // 2) for n in kernel]


def avg_pool(x, kernel, strides, padding, ceil, with_padding, divisor, cube):
    def pool(x):
        return F.avg_pool2d(x, kernel, strides, padding, ceil, with_padding, divisor or None)

    return summed(pool, [x], x.dtype, max(kernel) ** 2)


def avg_pool_arguments(d):
    return images(d), *window(d), d.chance(), d.chance(), d.pick(0, 0, 3, -2), 0


calls = on(T(1, 2, 2, 5), T(0, 1, 2, 2), kernelSize=[2], strides=[], paddings=[0])
calls += on(T(1, 4, 4, special=WILD), kernelSize=[2], strides=[], paddings=[0])
calls += on(T(1, 2, 3), kernelSize=[2**30], strides=[], paddings=[2**29], ceilMode=True)
sizes = dict(kernelSize=[3, 2], strides=[2, 2], paddings=[1, 1])
for i in range(4):
    calls += on(T(1, 4, 3), ceilMode=i & 1, countIncludePad=i & 2, cubeMathType=i, **sizes)
calls += on(T(1, 4, 3), divisorOverride=5, **sizes)
define("AvgPool2d", avg_pool, avg_pool_arguments, calls, "relative")


def max_pool(x, *arguments):
    values, positions = torch.ops.aten.max_pool2d_with_indices(wide(x), *arguments)
    return exact(values.to(x.dtype), signed_zeros=False), exact(positions)


def max_pool_arguments(d):
    return images(d, EXTREMES), *window(d), pair(d, 1, 2), d.chance()


inputs = T(1, 2, 2, 5), T(0, 1, 2, 2), T(1, 4, 4, special=WILD)
ties = T(values=[[[-INF, -INF, NAN, 1, 2, 2], [-INF, -INF, 0, NAN, 2, 2]]])
calls = on(*inputs, ties, kernelSize=[2], stride=[], padding=[0], dilation=[1])
sizes = dict(kernelSize=[3, 2], stride=[2, 1], padding=[1, 1], dilation=[1, 2])
calls += on(T(1, 4, 3, most=-1), T(values=[[[-INF] * 3] * 3]), **sizes)
calls += on(T(2, 4, 3), ceilMode=True, indices="i32", **sizes)
define("MaxPool2dWithIndices", max_pool, max_pool_arguments, calls)


def maxima_alone(x, kernel, strides, auto_pad, pads, *others):
    return max_pool(x, kernel, strides, pads[:2], *others)[0]


def with_auto_pad(d):
    x, kernel, strides, *others = max_pool_arguments(d)
    return x, kernel, strides, 0, *others


calls = on(*inputs, kernelShape=[2], strides=[], pads=[0, 0, 0, 0], dilations=[1])
sizes = dict(kernelShape=[3, 2], strides=[2, 1], pads=[1, 1], dilations=[1, 2])
calls += on(T(1, 4, 3, most=-1), **sizes) + on(T(2, 4, 3), ceilMode=True, **sizes)
define("MaxPool", maxima_alone, with_auto_pad, calls)


def output_size(d, x):
    return [
        d.pick(size, 2 * size, d.integer(1, size), size + d.integer(1, 9)) for size in x.shape[-2:]
    ]


def resized(level, ranks=(3, 4, 4)):
    return lambda d: (x := images(d, level, ranks), output_size(d, x))


def adaptive_pool(x, size):
    count = math.prod(n // max(m, 1) + 2 for n, m in zip(x.shape[-2:], size, strict=True))
    return summed(lambda t: F.adaptive_avg_pool2d(t, size), [x], x.dtype, count)


calls = on(T(1, 2, 4, 5), T(2, 2, 2), T(0, 1, 2, 2), outputSize=[3, 2])
calls += on(T(1, 4, 6, special=WILD), outputSize=[2, 3]) + on(T(1, 2, 2), outputSize=[0, 2])
calls += on(T(2, 3, 3, 5), T(2, 1, 1), T(0, 2, 2, 2), outputSize=[1, 1])
define("AdaptiveAvgPool2d", adaptive_pool, resized(INFINITIES), calls, "relative")


def in_batch(function, x, *arguments):
    """PyTorch does not resample an image by itself."""
    return function(x[None], *arguments)[0] if x.dim() == 3 else function(x, *arguments)


def nearest(x, size):
    """In float32, whose rounding of the source's position is PyTorch's on every device."""
    return in_batch(torch._C._nn.upsample_nearest2d, x.float(), size)


rows = [(T(1, 1, 2, 2), [3, 4]), (T(1, 2, 3, 7), [2, 3]), (T(2, 1, 3), [2, 7])]
rows += [(T(0, 1, 2, 2), [3, 3]), (T(1, 1, 1, 7), [2, 19])]
define("UpsampleNearest2d", moved(nearest), resized(EXTREMES), moving("self outputSize", rows))


def bilinear(x, size, align, *scales):
    scales = [each or None for each in scales]
    value = in_batch(torch._C._nn.upsample_bilinear2d, wide(x), size, align, *scales)
    # A weight is the fraction of a position, and so has an error of the position's size.
    return near(value, x.dtype, wide(x).abs().amax((-2, -1), True) * sum(x.shape[-2:]), epsilons=2)


def bilinear_arguments(d):
    x, size = resized(FINITE, (4,))(d)
    scales = [0.0, 0.0]
    if d.chance(0.4):
        scales = [d.pick(1.5, 2.0, 2.3, 0.7) for _ in range(2)]
        size = [max(1, int(n * scale)) for n, scale in zip(x.shape[-2:], scales, strict=True)]
    return x, size, d.chance(), *scales


calls = []
for aligned in (False, True):
    calls += on(T(1, 2, 2, 3), T(1, 5, 7), T(1, 1, 1), outputSize=[3, 4], alignCorners=aligned)
    calls += on(T(1, 3, 2), outputSize=[1, 2], alignCorners=aligned)
calls += on(T(1, 1, 3, 3), T(0, 1, 2, 2), outputSize=[4, 7], scalesH=1.5, scalesW=2.5)
calls += on(T(1, 4, 5, special=WILD), outputSize=[8, 5])
define("UpsampleBilinear2d", bilinear, bilinear_arguments, calls, "absolute")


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

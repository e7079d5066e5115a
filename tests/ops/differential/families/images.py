"""Convolution, pooling and resampling."""

import math

import torch
import torch.nn.functional as F
from departures import factor_epsilons
from draw import EXTREMES, FINITE, INFINITIES
from dtypes import wide
from expected import exact, near, summed
from twins import twin

from families.shapes import moved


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


def avg_pool_arguments(d):
    return images(d), *window(d), d.chance(), d.chance(), d.pick(0, 0, 3, -2), 0


def avg_pool(x, kernel, strides, padding, ceil, with_padding, divisor, cube):
    def pool(x):
        return F.avg_pool2d(x, kernel, strides, padding, ceil, with_padding, divisor or None)

    return summed(pool, [x], x.dtype, max(kernel) ** 2)


def max_pool_arguments(d):
    return images(d, EXTREMES), *window(d), pair(d, 1, 2), d.chance()


def max_pool(x, *arguments):
    values, positions = torch.ops.aten.max_pool2d_with_indices(wide(x), *arguments)
    return exact(values.to(x.dtype), signed_zeros=False), exact(positions)


def with_auto_pad(d):
    x, kernel, strides, *others = max_pool_arguments(d)
    return x, kernel, strides, 0, *others


def output_size(d, x):
    return [
        d.pick(size, 2 * size, d.integer(1, size), size + d.integer(1, 9)) for size in x.shape[-2:]
    ]


def resized(level, ranks=(3, 4, 4)):
    return lambda d: (x := images(d, level, ranks), output_size(d, x))


def adaptive_pool(x, size):
    count = math.prod(n // m + 2 for n, m in zip(x.shape[-2:], size, strict=True))
    return summed(lambda t: F.adaptive_avg_pool2d(t, size), [x], x.dtype, count)


def nearest(x, size):
    """In float32, whose rounding of the source's position is PyTorch's on every device."""
    planes = x.float() if x.dim() != 3 else x.float()[None]
    result = torch._C._nn.upsample_nearest2d(planes, size)
    return result if x.dim() != 3 else result[0]


def bilinear_arguments(d):
    x, size = resized(FINITE, (4,))(d)
    scales = [0.0, 0.0]
    if d.chance(0.4):
        scales = [d.pick(1.5, 2.0, 2.3, 0.7) for _ in range(2)]
        size = [max(1, int(n * scale)) for n, scale in zip(x.shape[-2:], scales, strict=True)]
    return x, size, d.chance(), *scales


def bilinear(x, size, align, *scales):
    value = torch._C._nn.upsample_bilinear2d(wide(x), size, align, *[s or None for s in scales])
    # A weight is the fraction of a position, and so has an error of the position's size.
    return near(value, x.dtype, wide(x).abs().amax((-2, -1), True) * sum(x.shape[-2:]), epsilons=2)


def unfolding(d):
    shape = [d.integers(2, low, high) for low, high in ((1, 3), (1, 2), (0, 2), (1, 3))]
    return images(d, EXTREMES), *shape


twin("AvgPool2d", avg_pool_arguments, avg_pool)
twin("MaxPool2dWithIndices", max_pool_arguments, max_pool)
twin(
    "MaxPool", with_auto_pad, lambda x, kernel, step, _, *rest: max_pool(x, kernel, step, *rest)[0]
)
twin("AdaptiveAvgPool2d", resized(INFINITIES), adaptive_pool)
twin("UpsampleNearest2d", resized(EXTREMES), moved(nearest))
twin("UpsampleBilinear2d", bilinear_arguments, bilinear)
twin("Im2col", unfolding, moved(F.unfold))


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


def convolution(x, weight, bias, *arguments):
    *arguments, cube = arguments
    count = weight.numel() // weight.size(1 if arguments[3] else 0)
    slack = factor_epsilons(x.dtype, cube)
    return summed(
        lambda *t: torch.convolution(*t, *arguments), [x, weight, bias], x.dtype, count, slack
    )


twin("Convolution", convolution_arguments, convolution)

"""Resampling."""

import torch

from reference.support.calls import WILD, T, moving, on
from reference.support.draw import EXTREMES, FINITE
from reference.support.dtypes import wide
from reference.support.entries import define
from reference.support.expected import moved, near
from reference.support.images import resized


def in_batch(function, x, *arguments):
    """PyTorch does not resample an image by itself."""
    return function(x[None], *arguments)[0] if x.dim() == 3 else function(x, *arguments)


def nearest(x, size):
    """In float32, whose rounding of the source's position is PyTorch's on every device."""
    return in_batch(torch._C._nn.upsample_nearest2d, x.float(), size)


rows = [(T(1, 1, 2, 2), [3, 4]), (T(1, 2, 3, 7), [2, 3]), (T(2, 1, 3), [2, 7])]
rows += [(T(0, 1, 2, 2), [3, 3]), (T(1, 1, 1, 7), [2, 19])]
define("UpsampleNearest2d", moved(nearest), resized(EXTREMES), moving("self outputSize", rows))


def scaled_nearest(x, size, *scales):
    """The factors arrive as floats. PyTorch's kernels agree only if they take this layout."""
    scales = [round(each, 5) if each > 0 else None for each in scales]
    batch = (x[None] if x.dim() == 3 else x).float()
    wide_batch = batch.repeat(1, 4, 1, 1).contiguous(memory_format=torch.channels_last)
    result = torch._C._nn.upsample_nearest2d(wide_batch, size, *scales)[:, : batch.size(1)]
    return result[0] if x.dim() == 3 else result


def nearest_arguments(d):
    x, size = resized(EXTREMES)(d)
    if d.chance(0.2):
        return x, size, -1.0, -1.0
    scales = [d.pick(1.5, 2.0, 2.3, 0.7, 1.1) for _ in range(2)]
    return x, [max(1, int(n * s)) for n, s in zip(x.shape[-2:], scales, strict=True)], *scales


rows = [(T(1, 1, 3, 5), [4, 11], 1.5, 2.3), (T(1, 1, 7), [2, 4], -1.0, 0.7)]
rows += [(T(1, 1, 1, 11), [2, 25], 2.3, 2.3), (T(0, 1, 2, 2), [3, 3], 1.5, 1.5)]
calls = moving("self outputSize scalesH scalesW", rows)
define("UpsampleNearest2dV2", moved(scaled_nearest), nearest_arguments, calls)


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

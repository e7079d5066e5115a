"""Pooling."""

import math

import torch
import torch.nn.functional as F

from reference.support.calls import INF, NAN, WILD, T, changed, on
from reference.support.draw import EXTREMES, INFINITIES
from reference.support.dtypes import wide
from reference.support.entries import define
from reference.support.expected import Undefined, exact, summed
from reference.support.gradients import (
    gradients_of,
    require,
)
from reference.support.images import images, pair, resized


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


def pool_mask(x, kernel, stride, padding, dilation, ceil):
    """As docs/reference/operators/gradients.md has it, from PyTorch's indices."""
    _, places = torch.ops.aten.max_pool2d_with_indices(
        wide(x), kernel, stride, padding, dilation, ceil
    )
    kernel, stride, padding, dilation = (
        (each * 2)[:2] for each in (kernel, stride or kernel, padding, dilation)
    )
    *planes, height, width = places.shape
    origins = [
        torch.arange(n) * stride[dim] - padding[dim] for dim, n in enumerate((height, width))
    ]
    for dim, origin in enumerate(origins):
        pixels = origin[:, None] + torch.arange(kernel[dim]) * dilation[dim]
        if not ((pixels >= 0) & (pixels < x.size(dim - 2))).any(1).all():
            raise Undefined  # A window that meets no pixel.
    rows = (places // x.size(-1) - origins[0][:, None]) // dilation[0]
    taps = rows * kernel[1] + (places % x.size(-1) - origins[1]) // dilation[1]
    count, row = math.prod(kernel), 32 * (math.ceil(height * width / 16) + 1)
    shifts = torch.arange(0, (count - 1).bit_length(), 8)
    numbers = (taps[..., None] >> shifts).flatten(-3)
    mask = torch.zeros(*planes, count * row, dtype=torch.int8)
    mask[..., :8] = torch.tensor(list(b"aclshim1"))
    mask[..., 8 : 8 + numbers.size(-1)] = numbers.to(torch.int8)
    return mask.reshape(*planes, count, row)


def max_pool_with_mask(x, *arguments):
    return max_pool(x, *arguments)[0], exact(pool_mask(x, *arguments))


def masked_pool_arguments(d):
    if d.chance(0.05):  # More taps than a byte can number.
        return d.wild([2, 19, 21]), [17], [2], [3], [1], d.chance()
    return max_pool_arguments(d)


calls = on(T(2, 2, 3), T(0, 1, 2, 2), ties, kernelSize=[2], stride=[], padding=[0], dilation=[1])
calls += on(T(1, 1, 4, 3), T(values=[[[-INF] * 3] * 3]), ceilMode=True, **sizes)
calls += on(T(1, 2, 3), kernelSize=[1], stride=[1, 2], padding=[0], dilation=[1])
calls = changed(calls, indices="i8")
define("MaxPool2dWithMask", max_pool_with_mask, masked_pool_arguments, calls)


def max_pool_backward(gradient, x, mask, *arguments):
    require(mask.shape == pool_mask(x, *arguments).shape)

    def pool(x):
        return torch.ops.aten.max_pool2d_with_indices(x, *arguments)[0]

    return summed(lambda terms: gradients_of(pool, terms, wide(x))[0], [gradient], x.dtype, 16)


def max_pool_backward_arguments(d):
    x, *arguments = masked_pool_arguments(d)
    try:
        shape, mask = max_pool(x, *arguments)[0].value.shape, pool_mask(x, *arguments)
    except (RuntimeError, Undefined):
        return max_pool_backward_arguments(d)
    # Or a mask that another device wrote.
    mask = mask if d.chance(0.7) else d.tensor(list(mask.shape), torch.int8)
    return d.tensor(list(shape)), x, mask, *arguments


def unpooling(image, is_ours=True, **sizes):
    x, arguments = torch.tensor(image), [*sizes.values(), False]
    mask = T(values=(pool_mask(x, *arguments) * is_ours).tolist(), type="i8")
    gradient = T(*max_pool(x, *arguments)[0].value.shape)
    return dict(gradOutput=gradient, self=T(values=image), indices=mask, **sizes)


image = [[[1.0, 3, 2], [3, 0, -1], [2, 4, 4], [0, 1, -2]]]
calls = [
    unpooling(image, kernelSize=[2], stride=[1], padding=[0], dilation=[1]),
    unpooling(image, False, kernelSize=[2], stride=[1], padding=[0], dilation=[1]),
    unpooling([image], **sizes),
    unpooling(image, kernelSize=[1], stride=[2], padding=[0], dilation=[1]),
    unpooling(ties.values, kernelSize=[2], stride=[], padding=[0], dilation=[1]),
]
define("MaxPool2dWithMaskBackward", max_pool_backward, max_pool_backward_arguments, calls)


def maxima_alone(x, kernel, strides, auto_pad, pads, *others):
    return max_pool(x, kernel, strides, pads[:2], *others)[0]


def with_auto_pad(d):
    x, kernel, strides, *others = max_pool_arguments(d)
    return x, kernel, strides, 0, *others


calls = on(*inputs, kernelShape=[2], strides=[], pads=[0, 0, 0, 0], dilations=[1])
sizes = dict(kernelShape=[3, 2], strides=[2, 1], pads=[1, 1], dilations=[1, 2])
calls += on(T(1, 4, 3, most=-1), **sizes) + on(T(2, 4, 3), ceilMode=True, **sizes)
define("MaxPool", maxima_alone, with_auto_pad, calls)


def adaptive_pool(x, size):
    count = math.prod(n // max(m, 1) + 2 for n, m in zip(x.shape[-2:], size, strict=True))
    return summed(lambda t: F.adaptive_avg_pool2d(t, size), [x], x.dtype, count)


calls = on(T(1, 2, 4, 5), T(2, 2, 2), T(0, 1, 2, 2), outputSize=[3, 2])
calls += on(T(1, 4, 6, special=WILD), outputSize=[2, 3]) + on(T(1, 2, 2), outputSize=[0, 2])
calls += on(T(2, 3, 3, 5), T(2, 1, 1), T(0, 2, 2, 2), outputSize=[1, 1])
define("AdaptiveAvgPool2d", adaptive_pool, resized(INFINITIES), calls, "relative")

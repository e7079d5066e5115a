"""Convolution, pooling and resampling."""

import math

import torch
import torch.nn.functional as F

from reference.support.calls import INF, NAN, WILD, T, changed, moving, on
from reference.support.departures import factor_epsilons
from reference.support.draw import EXTREMES, FINITE, INFINITIES
from reference.support.dtypes import wide
from reference.support.entries import define
from reference.support.expected import Undefined, epsilons_for, exact, moved, near, summed
from reference.support.gradients import (
    EVERY_GRADIENT,
    asked_for,
    gradients_of,
    output_mask,
    require,
)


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

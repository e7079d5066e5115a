"""Pooling."""

import math

import torch
import torch.nn.functional as F

from reference.support.calls import COUNTS, INF, NAN, WILD, T, calls_of, changed, indices, on
from reference.support.draw import EXTREMES, INFINITIES
from reference.support.dtypes import INDICES, wide
from reference.support.entries import define
from reference.support.expected import Undefined, exact, moved, summed
from reference.support.gradients import gradients_of, require
from reference.support.images import images, pair, resized


def window(d):
    kernel = pair(d, 1, 4)
    return kernel, d.pick([], pair(d, 1, 3), pair(d, 1, 3)), [d.integer(0, n // 2) for n in kernel]


def check_signed_sum(x):
    """PyTorch has these sums only as INT64."""
    if x.dtype == torch.uint64 and (wide(x) >> 56).any():
        raise Undefined


def maxima(pool, x, *arguments):
    """PyTorch orders no UINT64, and a window that meets no pixel gives the type's least value."""
    shift = -(2**63) if x.dtype == torch.uint64 else 0
    values, positions = pool(wide(x) + shift if shift else wide(x), *arguments)
    if not x.is_floating_point():
        values = values + shift if shift else values.clamp_min(torch.iinfo(x.dtype).min)
    return exact(values.to(x.dtype), signed_zeros=False), exact(positions)


def avg_pool(x, kernel, strides, padding, ceil, with_padding, divisor, cube):
    check_signed_sum(x)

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
calls += changed(calls[-3:], types="i64") + changed(calls[-1:], types="i8", divisorOverride=-2)
define("AvgPool2d", avg_pool, avg_pool_arguments, calls, "relative")


def max_pool(x, *arguments):
    return maxima(torch.ops.aten.max_pool2d_with_indices, x, *arguments)


def max_pool_arguments(d):
    return images(d, EXTREMES), *window(d), pair(d, 1, 2), d.chance()


inputs = T(1, 2, 2, 5), T(0, 1, 2, 2), T(1, 4, 4, special=WILD)
ties = T(values=[[[-INF, -INF, NAN, 1, 2, 2], [-INF, -INF, 0, NAN, 2, 2]]])
calls = on(*inputs, ties, kernelSize=[2], stride=[], padding=[0], dilation=[1])
sizes = dict(kernelSize=[3, 2], stride=[2, 1], padding=[1, 1], dilation=[1, 2])
calls += on(T(1, 4, 3, most=-1), T(values=[[[-INF] * 3] * 3]), **sizes)
calls += on(T(2, 4, 3), ceilMode=True, indices="i32", **sizes)
calls[0] |= dict(indices="i64")
define("MaxPool2dWithIndices", max_pool, max_pool_arguments, calls)


def pool_mask(x, kernel, stride, padding, dilation, ceil):
    """As docs/reference/operators/gradients.md has it, from PyTorch's indices."""
    places = max_pool(x, kernel, stride, padding, dilation, ceil)[1].value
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


def volumes(d, level=INFINITIES):
    *planes, depth, height, width = d.shape(rank := d.pick(4, 5), rank, empty=False, limit=8_000)
    if rank == 5 and d.chance(0.04):
        planes[0] = 0
    return d.tensor([*planes, *[n + d.integer(0, 3) for n in (depth, height, width)]], level=level)


def deep_window(d):
    kernel = d.integers(d.pick(1, 3, 3), 1, 3)
    return kernel, d.integers(d.pick(0, 1, 3, 3), 1, 3), [d.integer(0, n // 2) for n in kernel]


def until_accepted(draw, function):
    """Draws for `function`, and gives its result too."""

    def again(d):
        while True:
            arguments = draw(d)
            try:
                return function(*arguments), arguments
            except (RuntimeError, Undefined):
                pass

    return again


def define_average_gradient(name, pool, draw, calls):
    """`pool` takes the input and the other arguments. Its `calls` gain a gradient."""

    def reference(gradient, x, *arguments):
        def gradients(terms):
            return gradients_of(lambda t: pool(t, *arguments), terms, wide(x))[0]

        return summed(gradients, [gradient], x.dtype, 64)

    def with_gradient(d):
        result, arguments = until_accepted(draw, lambda x, *rest: pool(wide(x), *rest))(d)
        return d.tensor(list(result.shape)), *arguments

    def stored(call):
        x, *arguments = call.values()
        return call | dict(gradOutput=T(*pool(torch.zeros(x.shape), *arguments).shape))

    define(f"{name}Backward", reference, with_gradient, [*map(stored, calls)], "absolute")


def averager(function):
    def pool(x, kernel, stride, padding, ceil, with_padding, divisor, _cube=0):
        return function(x, kernel, stride, padding, bool(ceil), bool(with_padding), divisor or None)

    return pool


def deep_average(x, kernel, *arguments):
    check_signed_sum(x)
    pool = averager(F.avg_pool3d)
    return summed(lambda t: pool(t, kernel, *arguments), [x], x.dtype, max(kernel) ** 3)


def deep_average_arguments(d):
    return volumes(d), *deep_window(d), d.chance(), d.chance(), d.pick(0, 0, 3, -2)


keys = "self kernelSize stride padding ceilMode countIncludePad divisorOverride"
rows = [(T(1, 1, 3, 3), [2], [1], [0], 0, 0, 0), (T(0, 1, 2, 2), [2], [], [0], 0, 0, 0)]
rows += [(T(1, 4, 3), [3, 2], [2], [1], 1, *last) for last in ((0, 0), (1, 0), (0, 5))]
define_average_gradient(
    "AvgPool2d", averager(F.avg_pool2d), avg_pool_arguments, calls_of(keys, rows)
)
rows = [(T(1, 1, 3, 2, 2), [2], [1], [0], 0, 0, 0), (T(0, 1, 2, 2, 2), [2], [], [0], 0, 0, 0)]
rows += [(T(1, 4, 2, 2), [3, 2, 1], [2], [1, 1, 0], 1, with_padding, 0) for with_padding in (0, 1)]
calls = calls_of(keys, rows)
define("AvgPool3d", deep_average, deep_average_arguments, calls, "relative")
define_average_gradient("AvgPool3d", averager(F.avg_pool3d), deep_average_arguments, calls)


def resized_volume(level):
    def draw(d):
        x = volumes(d, level)
        size = [d.pick(n, d.integer(1, n), n + d.integer(1, 3)) for n in x.shape[-3:]]
        return x, [1, 1, 1] if d.chance(0.1) else size

    return draw


def deep_adaptive_pool(x, size):
    count = math.prod(n // max(m, 1) + 2 for n, m in zip(x.shape[-3:], size, strict=True))
    return summed(lambda t: F.adaptive_avg_pool3d(t, size), [x], x.dtype, count)


def define_adaptive_gradient(count, pool, draw, sizes):
    def reference(gradient, x):
        def gradients(terms):
            return gradients_of(lambda t: pool(t, gradient.shape[-count:]), terms, wide(x))[0]

        return summed(gradients, [gradient], x.dtype, 64)

    def with_gradient(d):
        x, size = draw(d)
        return d.tensor([*x.shape[:-count], *size]), x

    calls = [dict(gradOutput=T(*x.shape[:-count], *size), self=x) for x, size in sizes]
    define(f"AdaptiveAvgPool{count}dBackward", reference, with_gradient, calls, "absolute")


flat = [(T(1, 2, 5, 2), [3, 3]), (T(2, 2, 3), [1, 1]), (T(0, 1, 2, 2), [1, 2])]
deep = [(T(1, 1, 3, 2, 3), [2, 3, 2]), (T(2, 2, 1, 3), [1, 1, 1]), (T(0, 1, 2, 2, 2), [1, 2, 1])]
calls = calls_of("self outputSize", deep)
define("AdaptiveAvgPool3d", deep_adaptive_pool, resized_volume(INFINITIES), calls, "relative")
define_adaptive_gradient(2, F.adaptive_avg_pool2d, resized(INFINITIES), flat)
define_adaptive_gradient(3, F.adaptive_avg_pool3d, resized_volume(INFINITIES), deep)


def define_maxima(name, pool, draw, calls):
    def reference(x, *arguments):
        return maxima(pool, x, *arguments)

    define(name, reference, draw, changed(calls, indices="i64") + changed(calls[:1], indices="i32"))


def define_maxima_gradient(name, count, pool, draw, calls, is_adaptive=False):
    def winners(x, *arguments):
        values, places = pool(wide(x).nan_to_num(0, 1, -1), *arguments)
        if values.isinf().any():
            raise Undefined  # A window that meets no pixel.
        return pool(wide(x), *arguments)[1]

    def reference(gradient, x, places, *arguments):
        expected = winners(x, *([gradient.shape[-count:]] if is_adaptive else arguments))
        require(gradient.shape == places.shape == expected.shape)

        def gradients(terms):
            zeros = terms.new_zeros(x.shape).flatten(-count)
            sums = zeros.scatter_add(-1, places.long().flatten(-count), terms.flatten(-count))
            return sums.reshape(x.shape)

        return summed(gradients, [gradient], x.dtype, 64)

    def with_gradient(d):
        places, (x, *arguments) = until_accepted(draw, winners)(d)
        return d.tensor(list(places.shape)), x, places.to(d.pick(*INDICES)), *arguments

    def stored(call, index_type):
        x, *arguments = call.values()
        image = torch.arange(math.prod(x.shape)).mul(5).remainder(7).reshape(x.shape).double()
        places = winners(image, *arguments)
        given = T(*places.shape, type=index_type)
        given.values = places.flatten().tolist()
        sizes = {} if is_adaptive else call
        return sizes | dict(gradOutput=T(*places.shape), self=x, indices=given)

    def without_size(d):
        return with_gradient(d)[:3]

    calls = [stored(call, "i32" if i else "i64") for i, call in enumerate(calls)]
    define(f"{name}Backward", reference, without_size if is_adaptive else with_gradient, calls)


def deep_max_arguments(d):
    return volumes(d, EXTREMES), *deep_window(d), d.integers(d.pick(1, 3), 1, 2), d.chance()


aten = torch.ops.aten
keys = "self kernelSize stride padding dilation ceilMode"
rows = [(T(1, 1, 3, 3), [2], [1], [0], [1], False), (T(0, 1, 2, 2), [2], [], [0], [1], False)]
rows += [(T(2, 4, 3), [3, 2], [2, 1], [1], [1, 2], True)]
pool, calls = aten.max_pool2d_with_indices, calls_of(keys, rows)
define_maxima_gradient("MaxPool2dWithIndices", 2, pool, max_pool_arguments, calls)

rows = [(T(1, 1, 3, 2, 3), [2], [1], [0], [1], False), (T(0, 1, 2, 2, 2), [2], [], [0], [1], False)]
rows += [(T(1, 4, 2, 3), [2, 1, 3], [2], [1, 0, 1], [2, 1, 1], True)]
rows += [(T(1, 4, 2, 2, special=WILD), [2, 1, 2], [], [0], [1], False)]
pool, calls = aten.max_pool3d_with_indices, calls_of(keys, rows)
define_maxima("MaxPool3dWithArgmax", pool, deep_max_arguments, calls)
define_maxima_gradient("MaxPool3dWithArgmax", 3, pool, deep_max_arguments, calls[:3])

for count, pool, draw, rows in (
    (2, aten.adaptive_max_pool2d, resized(EXTREMES), [*flat, (ties, [1, 3])]),
    (3, aten.adaptive_max_pool3d, resized_volume(EXTREMES), deep),
):
    name, calls = f"AdaptiveMaxPool{count}d", calls_of("self outputSize", rows)
    define_maxima(name, pool, draw, calls)
    define_maxima_gradient(name, count, pool, draw, calls[:3], is_adaptive=True)


def unpool(x, places, size, *sizes):
    """With one thread, the last of equal indices wins."""
    require(x.shape == places.shape)
    function = aten.max_unpool3d if sizes else aten.max_unpool2d
    return function(x, places.long(), size, *sizes)


def unpool_arguments(count):
    def draw(d):
        x = (images if count == 2 else volumes)(d, EXTREMES)
        size = [d.integer(1, 2 * n) for n in x.shape[-count:]]
        sizes = [[2] * 3, [0] * 3] if count == 3 else []
        return x, d.indices(list(x.shape), math.prod(size)), size, *sizes

    return draw


rows = [(T(1, 2, 1, 2), indices([[[[5, 0]], [[1, 3]]]]), [2, 3])]
rows += [(T(1, 2, 2), indices([[[1, 3], [1, 0]]], "i32"), [1, 5])]
calls = changed(calls_of("self indices outputSize", rows), types=COUNTS)
define("MaxUnpool2d", moved(unpool), unpool_arguments(2), calls + changed(calls[:1], types="bool"))
rows = [(T(2, 2, 1, 1), indices([[[[7]], [[2]]], [[[4]], [[4]]]]), [2, 2, 2], [2] * 3, [0] * 3)]
calls = changed(calls_of("self indices outputSize stride padding", rows), types=[COUNTS, "bool"])
define("MaxUnpool3d", moved(unpool), unpool_arguments(3), calls)

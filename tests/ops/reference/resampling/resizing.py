"""Upsampling, in every mode, and its gradients."""

import math

import torch

from reference.support.calls import WILD, T, calls_of, moving, on
from reference.support.draw import EXTREMES, FINITE, INFINITIES
from reference.support.dtypes import wide
from reference.support.entries import define
from reference.support.expected import Undefined, added_up, moved, near
from reference.support.gradients import gradients_of, require
from reference.support.images import resized

NN = torch._C._nn
SCALES = {1: "scales", 2: "scalesH scalesW", 3: "scalesD scalesH scalesW"}


def in_batch(function, rank, x, *arguments):
    """PyTorch does not resample an image by itself."""
    return function(x[None], *arguments)[0] if x.dim() == rank + 1 else function(x, *arguments)


def factors(scales):
    """Some arrive as floats."""
    return [round(each, 5) if each > 0 else None for each in scales]


def resizing(d, rank):
    """The shape of some images, a size for them, and perhaps the factors that give it."""
    # PyTorch floors a double in float32, which on a longer axis can give the next pixel.
    limit = 1000 if d.dtype == torch.float64 else 6000
    shape = d.shape(rank + 2, rank + 2, empty=False, limit=limit)
    image = [n + d.integer(0, 6 // rank) for n in shape[2:]]
    shape = [shape[0] * d.chance(0.96), shape[1], *image][d.chance(0.15) :]
    if d.chance(0.4):
        scales = [d.pick(1.5, 2.0, 2.3, 0.7, 1.1, 0.25) for _ in image]
        return shape, [max(1, int(n * s)) for n, s in zip(image, scales, strict=True)], scales
    size = [d.pick(n, 2 * n, d.integer(1, n), n + d.integer(1, 9), d.integer(1, 30)) for n in image]
    return shape, size, [d.pick(0.0, -1.0)] * rank


def nearest(function, rank):
    """In float32, whose rounding of the source's position is PyTorch's on every device."""
    return lambda x, size, *scales: in_batch(function, rank, x.float(), size, *factors(scales))


def channels_last_nearest(x, *arguments):
    """PyTorch's kernels agree only if they take this layout."""
    wide_batch = x.repeat(1, 4, 1, 1).contiguous(memory_format=torch.channels_last)
    return NN.upsample_nearest2d(wide_batch, *arguments)[:, : x.size(1)]


def nearest_arguments(rank, takes_scales=True):
    def draw(d):
        shape, size, scales = resizing(d, rank)
        return d.wild(shape), size, *scales * takes_scales

    return draw


def gradient_arguments(rank, level, has_corners):
    def draw(d):
        shape, size, scales = resizing(d, rank)
        gradient = d.tensor(shape[:-rank] + size, level=level)
        return gradient, size, shape, *[d.chance()] * has_corners, *scales

    return draw


def gradient_calls(keys, rows):
    """From the rows of the operator itself."""
    rows = [(T(*x.shape[: -len(size)], *size), size, [*x.shape], *rest) for x, size, *rest in rows]
    return calls_of(f"gradOutput outputSize inputSize {keys}", rows)


def nearest_gradient(forward):
    """Each pixel gets what `forward` gave away. Autograd may choose other pixels than that did."""

    def reference(gradient, size, shape, *scales):
        count = math.prod(shape)
        sources = forward(torch.arange(count).reshape(shape), size, *scales).long()
        require(sources.shape == gradient.shape)

        def total(terms):
            sums = terms.new_zeros(count).index_add(0, sources.flatten(), terms.flatten())
            return sums.reshape(shape)

        return added_up(total, [gradient], gradient.dtype, math.prod(size))

    return reference


rows = [(T(1, 1, 2, 2), [3, 4]), (T(1, 2, 3, 7), [2, 3]), (T(2, 1, 3), [2, 7])]
rows += [(T(0, 1, 2, 2), [3, 3]), (T(1, 1, 1, 7), [2, 19])]
calls = moving("self outputSize", rows)
define("UpsampleNearest2d", moved(nearest(NN.upsample_nearest2d, 2)), resized(EXTREMES), calls)

ROWS = {
    1: [(T(1, 2, 3), [7], 0.0), (T(1, 7), [4], 0.7)],
    2: [(T(1, 1, 3, 5), [4, 11], 1.5, 2.3), (T(1, 1, 7), [2, 4], -1.0, 0.7)],
    3: [(T(1, 1, 2, 3, 2), [3, 2, 3], 1.5, 0.7, 0.0), (T(2, 1, 1, 2), [2, 1, 1], 0.0, 0.0, 0.0)],
}
calls = moving("self outputSize", [row[:2] for row in ROWS[1]])
define(
    "UpsampleNearest1d", moved(nearest(NN.upsample_nearest1d, 1)), nearest_arguments(1, 0), calls
)

more = [(T(1, 1, 1, 11), [2, 25], 2.3, 2.3), (T(0, 1, 2, 2), [3, 3], 1.5, 1.5)]
for name, rank, function, rows in [
    ("Nearest1dV2", 1, NN.upsample_nearest1d, ROWS[1]),
    ("Nearest2dV2", 2, channels_last_nearest, ROWS[2] + more),
    ("Nearest3d", 3, NN.upsample_nearest3d, ROWS[3]),
    ("NearestExact1d", 1, NN._upsample_nearest_exact1d, ROWS[1]),
    ("NearestExact2d", 2, NN._upsample_nearest_exact2d, ROWS[2]),
    ("NearestExact3d", 3, NN._upsample_nearest_exact3d, ROWS[3]),
]:
    forward, calls = nearest(function, rank), moving(f"self outputSize {SCALES[rank]}", rows)
    define(f"Upsample{name}", moved(forward), nearest_arguments(rank), calls)
    define(
        f"Upsample{name.removesuffix('V2')}Backward",
        nearest_gradient(forward),
        gradient_arguments(rank, INFINITIES, has_corners=False),
        gradient_calls(SCALES[rank], ROWS[rank]),
    )


def largest_in_planes(x, rank):
    return wide(x).abs().amax(tuple(range(-rank, 0)), True)


def by_rows(function):
    """With anti-aliasing, PyTorch gives wrong columns if an image is one pixel wide."""

    def resize(x, size, align, of_height, of_width):
        require(x.dim() == 4 and len(size) == 2)
        x = function(x, [x.size(2), size[1]], align, None, of_width).mT.contiguous()
        return function(x, [size[1], size[0]], align, None, of_height).mT

    return resize


def blended(function, rank, is_cubic):
    def reference(x, size, align, *scales):
        value = in_batch(function, rank, wide(x), size, align, *factors(scales))
        # A weight is the fraction of a position, and so has an error of the position's size.
        # PyTorch's cubic weights also cancel, which costs the reference some epsilons an axis.
        scale = largest_in_planes(x, rank) * (sum(x.shape[-rank:]) + 3 * rank * is_cubic)
        return near(value, x.dtype, scale, epsilons=2)

    return reference


def blended_gradient(function, rank, is_linear):
    def reference(gradient, size, shape, align, *scales):
        (value,) = gradients_of(
            lambda x: in_batch(function, rank, x, size, align, *factors(scales)),
            wide(gradient),
            torch.zeros(shape, dtype=torch.float64),
        )
        axes = list(zip(shape[-rank:], size, scales, strict=True))
        # There PyTorch's gradient is not that of its own result.
        if not is_linear and not align and any(n == m and s > 0 for n, m, s in axes):
            raise Undefined
        users = math.prod(max(1, m / n) for n, m, _ in axes)
        scale = largest_in_planes(gradient, rank) * sum(shape[-rank:]) * users
        return near(value, gradient.dtype, scale)

    return reference


def blended_arguments(rank):
    def draw(d):
        shape, size, scales = resizing(d, rank)
        return d.finite(shape), size, d.chance(), *scales

    return draw


bilinear_calls = []
for aligned in (False, True):
    bilinear_calls += on(
        T(1, 2, 2, 3), T(1, 5, 7), T(1, 1, 1), outputSize=[3, 4], alignCorners=aligned
    )
    bilinear_calls += on(T(1, 3, 2), outputSize=[1, 2], alignCorners=aligned)
bilinear_calls += on(T(1, 1, 3, 3), T(0, 1, 2, 2), outputSize=[4, 7], scalesH=1.5, scalesW=2.5)
bilinear_calls += on(T(1, 4, 5, special=WILD), outputSize=[8, 5])

BLENDED_ROWS = {
    1: [(T(1, 5, 3), [4], True), (T(1, 7), [4], False, 0.7)],
    2: [(T(1, 1, 3, 5), [4, 3], False, 1.5, 0.7), (T(5, 1, 3), [2, 2], True)],
    3: [(T(1, 1, 2, 3, 2), [3, 2, 3], False, 1.5, 0.7), (T(1, 1, 1, 2), [3, 3, 5], True)],
}
# So many taps that the axes are resized one at a time.
SHRUNK = [(T(1, 1, 9, 10), [1, 2], False)]
for name, rank, function, gradients in [
    ("Linear1d", 1, NN.upsample_linear1d, ["Backward"]),
    ("Bilinear2d", 2, NN.upsample_bilinear2d, ["Backward", "BackwardV2"]),
    ("Trilinear3d", 3, NN.upsample_trilinear3d, ["Backward"]),
    ("Bicubic2d", 2, NN.upsample_bicubic2d, ["Backward"]),
    ("Bilinear2dAA", 2, NN._upsample_bilinear2d_aa, ["Backward"]),
    ("Bicubic2dAA", 2, NN._upsample_bicubic2d_aa, ["Grad"]),
]:
    keys, rows = f"alignCorners {SCALES[rank]}", BLENDED_ROWS[rank] + SHRUNK * ("AA" in name)
    calls = bilinear_calls if name == "Bilinear2d" else calls_of(f"self outputSize {keys}", rows)
    forward = blended(by_rows(function) if "AA" in name else function, rank, "cubic" in name)
    define(f"Upsample{name}", forward, blended_arguments(rank), calls, "absolute")
    for suffix in gradients:
        define(
            f"Upsample{name}{suffix}",
            blended_gradient(function, rank, is_linear=not name.endswith(("cubic2d", "AA"))),
            gradient_arguments(rank, FINITE, has_corners=True),
            gradient_calls(keys, rows),
            "absolute",
        )

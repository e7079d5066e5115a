"""Operators that only move, convert or fill elements."""

import itertools
import math

import torch

from reference.support.calls import (
    EDGES,
    INF,
    NAN,
    S,
    T,
    binary_calls,
    calls_of,
    changed,
    moving,
    on,
    unary_calls,
)
from reference.support.departures import converted, filler, masked_fill
from reference.support.draw import FINITE, of_tensor
from reference.support.dtypes import ALL, COMPLEX, FLOATS, SIGNED, UNSIGNED, is_inexact, wide, words
from reference.support.entries import define
from reference.support.expected import Undefined, exact, moved, near


def permutation(d, shape):
    return [[dim - len(shape) * d.chance(0.3) for dim in d.shuffled(range(len(shape)))]]


rows = [(T(2, 3), [1, 0]), (T(2, 3, 2), [-1, 0, 1]), (T(), []), (T(0, 2), [1, 0])]
rows += [(T(2, 1, 2, 1, 1, 2, 1, 2), [7, 1, 5, 3, 0, 2, 6, 4])]
define("Permute", moved(torch.permute), of_tensor(permutation), moving("self dims", rows))

rows = [(T(2, 3), [1]), (T(2, 3, 2), [-1, 0]), (T(3), []), (T(), [0]), (T(0, 2), [0, 1])]
draw = of_tensor(lambda d, shape: [d.dims(len(shape))])
define("Flip", moved(torch.flip), draw, moving("self dims", rows))


def repeats(d, shape):
    counts = [1] * min(8, len(shape) + d.integer(0, 2))
    for dim in d.shuffled(range(len(counts)))[:3]:
        counts[dim] = d.pick(0, *[1, 2, 3] * 6)
    return [counts]


rows = [(T(2, 2), [2, 2]), (T(3), [2, 1, 2]), (T(), [3]), (T(2), [0]), (T(), [])]
calls = moving("self repeats", rows + [(T(2, 2, 2, 1, 2), [1, 2, 2, 2, 2])])
define("Repeat", moved(torch.Tensor.repeat), of_tensor(repeats, limit=20_000), calls)


def interleaving(d, shape):
    count, dim = d.integer(0, 4), d.dim(len(shape))
    return count, dim, count * shape[dim]


rows = [(T(2, 3), 2, 1, 6), (T(2, 2), 3, -2, 6), (T(3), 0, 0, 0), (T(0, 2), 2, 1, 4)]
define(
    "RepeatInterleaveIntWithDim",
    moved(lambda x, count, dim, size: x.repeat_interleave(count, dim)),
    of_tensor(interleaving, 1, limit=70_000),
    moving("self repeats dim outputSize", rows),
)


def shifts(d, shape):
    dims = [d.dim(len(shape)) for _ in range(d.integer(0, 3))] if shape else []
    return d.integers(max(len(dims), 1), -12, 12), dims


rows = [(T(2, 3), [1], [1]), (T(3, 5), [-7, 2], [-1, 0]), (T(2, 3), [4], [])]
rows += [(T(5), [1, 2], [0, 0]), (T(0, 2), [1], [0]), (T(), [1], [])]
define("Roll", moved(torch.roll), of_tensor(shifts), moving("self shifts dims", rows))


def slicing(d, shape):
    dim = d.dim(len(shape))
    start, end = d.integers(2, -shape[dim] - 2, shape[dim] + 2)
    return dim, d.pick(0, start), d.pick(end, end, 2**63 - 1), d.pick(1, 1, 2, 3, 100)


rows = [(T(2, 5), -1, 1, 4, 1), (T(7, 2), 0, -6, 99, 2), (T(5), 0, 3, 1, 1)]
rows += [(T(5), 0, -99, -1, 3), (T(0, 3), 1, 0, 2, 1), (T(3), 0, 0, 2**63 - 1, 2**62)]
calls = moving("self dim start end step", rows)
define("Slice", moved(torch.ops.aten.slice), of_tensor(slicing, 1), calls)


def expansion(d):
    shape = d.shape()
    x = d.wild(d.narrower(d.narrower(shape)))
    for dim in range(-x.dim(), 0):
        shape[dim] = -1 if d.chance(0.2) else shape[dim]
    return x, shape


rows = [(T(3, 1), [2, -1, 2]), (T(), [2]), (T(), []), (T(1, 3), [0, 3]), (T(3), [3])]
define("Expand", moved(torch.Tensor.expand), expansion, moving("self size", rows))

rows = [(T(2, 3, 2), axis) for axis in (1, 2, 0, 3, -1)] + [(T(), 0), (T(2, 0, 3), 1)]
define(
    "Flatten",
    moved(lambda x, axis: x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))),
    of_tensor(lambda d, shape: [d.dim(len(shape)) if shape else 0]),
    moving("self axis", rows + [(T(2, 1, 2, 1, 3), 2)]),
)


def constant_pad(x, pad, value):
    inside = torch.constant_pad_nd(torch.ones(x.shape, dtype=torch.bool), pad)
    padded = torch.constant_pad_nd(words(x), pad)
    return exact(torch.where(inside, padded, words(filler(value, x.dtype))).view(x.dtype))


def padding(d, shape):
    return d.integers(2 * d.integer(0, min(len(shape), 3)), -1, 3), d.fill_value()


rows = [(T(2, 2), [1, 0, 0, 1], S(7)), (T(2, 3, 3), [-1, 2, 1, -2], S(0))]
rows += [(T(2, 0), [1, 1], S(5)), (T(), [], S(1)), (T(2, 3), [2, 1], S(9))]
calls = moving("self pad value", rows)
define("ConstantPadNd", constant_pad, of_tensor(padding, limit=20_000), calls)


def cat(tensors, dim):
    if all(each.shape == (0,) for each in tensors) and dim not in (0, -1):
        raise Undefined
    return exact(torch.cat(tensors, dim))


def pieces(d):
    shape = d.shape(1, limit=50_000)
    dim, tensors = d.dim(len(shape)), []
    for _ in range(d.pick(1, 2, 2, 3, 5, 40 if math.prod(shape) < 100 else 2)):
        tensors.append(d.wild(list(shape), d.mixed() if d.chance(0.3) else d.dtype))
        shape[dim] = d.pick(shape[dim], d.integer(0, min(4, shape[dim] + 1)))
    return tensors, dim


rows = [((T(2, 1), T(2, 3)), -1), ((T(1, 3), T(0, 3), T(0), T(2, 3)), 0), ((T(3),), 0)]
rows += [((T(0, 2), T(0, 1)), 1), ((T(3), T(2, type="u8")), 0)]
define("Cat", cat, pieces, moving("tensors dim", rows))


def layers(d):
    shape = d.shape(0, d.pick(3, 3, 7), limit=50_000)
    types = [d.mixed() if d.chance(0.3) else d.dtype for _ in range(d.integer(1, 5))]
    return [d.wild(shape, dtype) for dtype in types], d.dim(len(shape) + 1)


rows = [((T(2, 3), T(2, 3)), 1), ((T(2), T(2), T(2)), -1), ((T(), T()), 0), ((T(2, 1),), -3)]
rows += [((T(0, 2), T(0, 2)), 2), ((T(3), T(3, type="u8")), 0)]
define("Stack", lambda *inputs: exact(torch.stack(*inputs)), layers, moving("tensors dim", rows))


def splitting(d, shape):
    dim = d.dim(len(shape))
    cuts = [0, *sorted(d.integers(d.integer(0, 4), 0, shape[dim])), shape[dim]]
    return [end - start for start, end in itertools.pairwise(cuts)], dim


rows = [(T(2, 5), [2, 3], -1), (T(4, 2), [1, 0, 3], 0), (T(3), [3], 0), (T(0, 3), [1, 2], 1)]
calls = moving("self splitSizes dim", rows)
define("SplitWithSize", moved(torch.split_with_sizes), of_tensor(splitting, 1), calls)

calls = on(T(2, 3), dtype="c64", out="c64") + on(T(), T(0), dtype="f32", out="f32")
for target in ("f16", "bf16", "f64", "bool"):
    calls += on(T(values=EDGES), dtype=target, out=target)
for target in ("i8", "i32", "i64", "u8", "u16"):
    calls += on(T(5, least=0 if target[0] == "u" else -4), dtype=target, out=target)
calls += on(T(values=[257, 259, 2049, 65520]), dtype="bf16", out="bf16", types="f32 f64")
define("Cast", lambda *x: exact(converted(*x)), lambda d: (d.wild(), d.type_of(ALL)), calls)

define(
    "InplaceCopy",
    lambda x, source: exact(converted(source, x.dtype).expand(x.shape)),
    of_tensor(lambda d, shape: [d.wild(d.narrower(shape), d.pick(d.dtype, d.type_of(ALL)))]),
    binary_calls()[:8],
)


def fill(x, value):
    return exact(filler(value, x.dtype).expand(x.shape))


calls = unary_calls(value=S(3)) + on(T(3), value=S(-INF)) + on(T(3), value=S(NAN))
calls += on(T(3), value=S(1 - 2j), types=COMPLEX) + on(T(3), value=S(-2.75), types=SIGNED)
define("InplaceFillScalar", fill, lambda d: (d.wild(), d.fill_value()), calls)
define("InplaceZero", lambda x: fill(x, 0), lambda d: [d.wild()], unary_calls())
define("InplaceOne", lambda x: fill(x, 1), lambda d: [d.wild()], unary_calls())


def arange(start, end, step, wanted):
    torch.arange(0, 1, dtype=wanted)  # Raises for the types that PyTorch refuses.
    value = torch.arange(start, end, step, dtype=wide(torch.empty(0, dtype=wanted)).dtype)
    return near(value, wanted, abs(start) + (value - start).abs())


def progression(d):
    count = d.shape(1, 1)[0]
    if is_inexact(d.dtype):
        start, step = d.scalar(level=FINITE, dtype=d.dtype), d.pick(1, 0.5, -0.25, 0.1, -1.7, 3)
        return start, start + step * max(0, count - d.pick(0, 0.5)), step, d.dtype
    start, step = d.small(), d.pick(1, 1, 2, -1, -3)
    return start, start + step * count, step, d.dtype


ranges = [(0, 2, 1), (-1.5, 2.0, 0.375), (3, -4, -2), (2, 2, 1)]
calls = [dict(start=S(a), end=S(b), step=S(c), out="T") for a, b, c in ranges]
calls += [calls[2] | dict(types=SIGNED), calls[0] | dict(end=S(100), step=S(7), types=UNSIGNED)]
# PyTorch rounds these toward zero first.
fractions = [(-0.9, 2.1, 2.0), (0.0, -8.000001, -4.0), (1.5, 9, 2.5)]
calls += [dict(start=S(a), end=S(b), step=S(c), out="T", types="i64") for a, b, c in fractions]
define("Arange", arange, progression, calls)


def linspace(start, end, steps, wanted):
    if not is_inexact(wanted):
        return exact(torch.linspace(start, end, steps, dtype=wanted))
    value = torch.linspace(start, end, steps, dtype=wide(torch.empty(0, dtype=wanted)).dtype)
    return near(value, wanted, torch.tensor(abs(start) + abs(end), dtype=torch.float64))


def spacing(d):
    ends = [d.scalar(d.dtype, FINITE) for _ in range(2)]
    ends = ends if d.dtype.is_signed else [abs(each) * 20 for each in ends]
    return *ends, d.shape(1, 1)[0], d.dtype


def spaced(types, *ranges, **rest):
    return [dict(start=S(a), end=S(b), steps=n, out="T", types=types, **rest) for a, b, n in ranges]


calls = spaced(FLOATS, (0, 1, 7), (2.5, -3.0, 4), (1, 2, 1), (1, 2, 2), (0, 1, 0))
calls += spaced(SIGNED, (-10, 10, 7), (2.75, -7.5, 5))
# A fused last step would fall short of -1 in the middle.
calls += spaced(SIGNED, (-3, 1, 7), accuracy="exact")
calls += spaced(UNSIGNED, (100, 0, 8)) + spaced(COMPLEX, (1 - 2j, 3, 5))
define("Linspace", linspace, spacing, calls, "absolute")

define(
    "Eye",
    lambda n, m, wanted: exact(torch.eye(n, m).to(wanted)),
    lambda d: (*d.shape(2, 2), d.dtype),
    changed(calls_of("n m", [(2, 3), (4, 2), (1, 1), (1, 3), (0, 2)]), out="T"),
)


def flat_interleaving(d, shape):
    count = d.integer(0, 4)
    return count, count * math.prod(shape)


rows = [(T(2, 3), 2, 12), (T(), 3, 3), (T(3), 0, 0), (T(0, 2), 2, 0)]
define(
    "RepeatInterleaveInt",
    moved(lambda x, count, size: x.repeat_interleave(count)),
    of_tensor(flat_interleaving, limit=70_000),
    moving("self repeats outputSize", rows),
)


def chunk_cat(tensors, dim, count):
    if any(each.dim() == 0 for each in tensors):
        raise Undefined
    return exact(
        torch._chunk_cat([words(each) for each in tensors], dim, count).view(tensors[0].dtype)
    )


def chunks(d):
    shape = d.shape(1, 4, empty=False, limit=5000)
    dim = d.dim(len(shape))
    leading = shape[: dim % len(shape)]
    rank = len(shape) - len(leading)
    ends = [d.shape(*((rank, rank) if dim < 0 else (1, 3)), False, 30) for _ in range(3)]
    shapes = [shape] + [leading + each for each in ends[: d.integer(0, 3)]]
    return [d.wild(each) for each in shapes], dim, d.pick(1, 2, 3, 8)


rows = [((T(5), T(3, 2)), 0, 2), ((T(2, 1), T(2, 4)), -1, 3), ((T(4, 2),), 0, 2)]
define("ChunkCat", chunk_cat, chunks, moving("tensors dim numChunks", rows))


def fill_diagonal(x, value, wraps):
    return exact(masked_fill(x, torch.zeros(x.shape).fill_diagonal_(1, wraps), value))


def diagonal_arguments(d):
    shape = d.shape(2, 2) if d.chance(0.8) else [d.integer(0, 4)] * d.integer(3, 5)
    return d.wild(shape), d.fill_value(), d.chance()


rows = [
    (T(2, 3), S(7), False),
    (T(7, 2), S(5), True),
    (T(5, 2), S(5), False),
    (T(6, 2), S(0), True),
]
rows += [(T(2, 2, 2), S(1), True), (T(3, 0), S(1), False)]
define(
    "InplaceFillDiagonal", fill_diagonal, diagonal_arguments, moving("self fillValue wrap", rows)
)


def inclusive_range(start, end, step, wanted):
    value = torch.range(start, end, step, dtype=wide(torch.empty(0, dtype=wanted)).dtype)
    return near(value, wanted, abs(start) + (value - start).abs())


ranges = [(0, 2, 1), (-1.5, 2.0, 0.375), (3, -4, -2), (2, 2, 1)]
calls = [dict(start=S(a), end=S(b), step=S(c), out="T") for a, b, c in ranges]
calls += [calls[1] | dict(step=S(1.5), types=SIGNED)]
define("Range", inclusive_range, progression, calls)


def logspace(start, end, steps, base, wanted):
    if not is_inexact(wanted):
        return exact(torch.logspace(start, end, steps, base, dtype=torch.int64).to(wanted))
    value = torch.logspace(start, end, steps, base, dtype=wide(torch.empty(0, dtype=wanted)).dtype)
    # An error in the exponent grows by the logarithm of the base.
    return near(value, wanted, value.abs() * (1 + 3 * (abs(start) + abs(end))))


def powers(d):
    if is_inexact(d.dtype):
        return *spacing(d)[:3], d.pick(10.0, 2.0, 0.5, math.e, 1.0), d.dtype
    return d.integer(0, 4), d.integer(0, 4), d.integer(0, 9), d.pick(2.0, 3.0), d.dtype


calls = spaced(FLOATS, (0, 2, 5), (1.5, -1.0, 4), (1, 2, 1), (0, 1, 0), base=10.0)
calls += spaced([SIGNED, UNSIGNED], (0, 6.5, 7), base=2.0, accuracy="exact")
calls += spaced(COMPLEX, (1 - 2j, 3, 5), base=2.0, accuracy="absolute")
define("LogSpace", logspace, powers, calls, "relative")

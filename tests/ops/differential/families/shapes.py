"""Operators that only move, convert or fill elements."""

import math

import torch
import torch.nn.functional as F
from departures import converted, filler
from draw import FINITE
from dtypes import ALL, REALS, is_inexact, wide, words
from expected import exact, near
from twins import Undefined, twin


def moved(function):
    """The reference of a move, which PyTorch makes on positions, so that any type will do."""

    def reference(x, *arguments):
        positions = torch.arange(1, x.numel() + 1, dtype=torch.float64).reshape(x.shape)
        flat = words(x).reshape(-1)
        source = torch.cat([flat.new_zeros(1), flat])

        def take(places):
            return exact(source[places.long().reshape(-1)].reshape(places.shape).view(x.dtype))

        result = function(positions, *arguments)
        return take(result) if torch.is_tensor(result) else [take(each) for each in result]

    return reference


def of_tensor(more, low=0, high=None, limit=150_000):
    """Draws a tensor, and then `more(d, its shape)`."""

    def draw(d):
        shape = d.shape(low, high, limit=limit)
        return d.wild(shape), *more(d, shape)

    return draw


def permutation(d, shape):
    return [[dim - len(shape) * d.chance(0.3) for dim in d.shuffled(range(len(shape)))]]


def repeats(d, shape):
    counts = [1] * min(8, len(shape) + d.integer(0, 2))
    for dim in d.shuffled(range(len(counts)))[:3]:
        counts[dim] = d.pick(0, *[1, 2, 3] * 6)
    return [counts]


def interleaving(d, shape):
    count, dim = d.integer(0, 4), d.dim(len(shape))
    return count, dim, count * shape[dim]


def shifts(d, shape):
    dims = [d.dim(len(shape)) for _ in range(d.integer(0, 3))] if shape else []
    return d.integers(max(len(dims), 1), -12, 12), dims


def slicing(d, shape):
    dim = d.dim(len(shape))
    start, end = d.integers(2, -shape[dim] - 2, shape[dim] + 2)
    return dim, d.pick(0, start), d.pick(end, end, 2**63 - 1), d.pick(1, 1, 2, 3, 100)


def expansion(d):
    shape = d.shape()
    x = d.wild(d.narrower(d.narrower(shape)))
    for dim in range(-x.dim(), 0):
        shape[dim] = -1 if d.chance(0.2) else shape[dim]
    return x, shape


def splitting(d, shape):
    dim = d.dim(len(shape))
    cuts = [0, *sorted(d.integers(d.integer(0, 4), 0, shape[dim])), shape[dim]]
    return [end - start for start, end in zip(cuts, cuts[1:], strict=False)], dim


def flatten(x, axis):
    return x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))


def reflection(d, shape):
    return [d.integers(2, 0, max(0, min(shape[-1] - 1, 40)))]


def diagonal(d, shape):
    return [d.pick(0, d.small(), d.integer(-shape[-2] - 1, shape[-1] + 1))]


def interleave(x, count, dim, size):
    return x.repeat_interleave(count, dim)


for names, draw, function in (
    ("Permute", of_tensor(permutation), torch.permute),
    ("Repeat", of_tensor(repeats, limit=20_000), torch.Tensor.repeat),
    ("RepeatInterleaveIntWithDim", of_tensor(interleaving, 1, limit=70_000), interleave),
    ("Roll", of_tensor(shifts), torch.roll),
    ("Slice", of_tensor(slicing, 1), torch.ops.aten.slice),
    ("Expand", expansion, torch.Tensor.expand),
    ("Flatten", of_tensor(lambda d, shape: [d.dim(len(shape)) if shape else 0]), flatten),
    ("Flip", of_tensor(lambda d, shape: [d.dims(len(shape))]), torch.flip),
    ("SplitWithSize", of_tensor(splitting, 1), torch.split_with_sizes),
    ("Tril InplaceTril", of_tensor(diagonal, 2), torch.tril),
    ("Triu InplaceTriu", of_tensor(diagonal, 2), torch.triu),
):
    twin(names, draw, moved(function), may_alias=function in (torch.tril, torch.triu))


def reflect(x, padding):
    """Any rank, as rows."""
    rows = F.pad(x.reshape(math.prod(x.shape[:-1]), 1, x.size(-1)), padding, "reflect")
    return rows.reshape(*x.shape[:-1], rows.size(-1))


twin("ReflectionPad1d", of_tensor(reflection, 1), moved(reflect))


def fill_value(d):
    return d.scalar(d.dtype if d.dtype.is_complex else d.mixed(REALS))


def padding(d, shape):
    return d.integers(2 * d.integer(0, min(len(shape), 3)), -1, 3), fill_value(d)


def constant_pad(x, pad, value):
    inside = torch.constant_pad_nd(torch.ones(x.shape, dtype=torch.bool), pad)
    padded = torch.constant_pad_nd(words(x), pad)
    return exact(torch.where(inside, padded, words(filler(value, x.dtype))).view(x.dtype))


def fill(x, value):
    return exact(filler(value, x.dtype).expand(x.shape))


twin("ConstantPadNd", of_tensor(padding, limit=20_000), constant_pad)
twin("InplaceFillScalar", lambda d: (d.wild(), fill_value(d)), fill)
twin("InplaceZero", lambda d: [d.wild()], lambda x: exact(torch.zeros_like(x)))
twin("InplaceOne", lambda d: [d.wild()], lambda x: exact(torch.ones_like(x)))


def pieces(d):
    shape = d.shape(1, limit=50_000)
    dim, tensors = d.dim(len(shape)), []
    for _ in range(d.pick(1, 2, 2, 3, 5, 40 if math.prod(shape) < 100 else 2)):
        tensors.append(d.wild(list(shape), d.mixed() if d.chance(0.3) else d.dtype))
        shape[dim] = d.pick(shape[dim], d.integer(0, min(4, shape[dim] + 1)))
    return tensors, dim


def layers(d):
    shape = d.shape(0, d.pick(3, 3, 7), limit=50_000)
    types = [d.mixed() if d.chance(0.3) else d.dtype for _ in range(d.integer(1, 5))]
    return [d.wild(shape, dtype) for dtype in types], d.dim(len(shape) + 1)


def cat(tensors, dim):
    if all(each.shape == (0,) for each in tensors) and dim not in (0, -1):
        raise Undefined
    return exact(torch.cat(tensors, dim))


def copying(d):
    shape = d.shape()
    return d.wild(shape), d.wild(d.narrower(shape), d.pick(d.dtype, d.type_of(ALL)))


twin("Cat", pieces, cat)
twin("Stack", layers, lambda tensors, dim: exact(torch.stack(tensors, dim)))
twin("Cast", lambda d: (d.wild(), d.type_of(ALL)), lambda x, dtype: exact(converted(x, dtype)))
twin("InplaceCopy", copying, lambda x, source: exact(converted(source, x.dtype).expand(x.shape)))


def progression(d):
    count = d.shape(1, 1)[0]
    if is_inexact(d.dtype):
        start, step = d.scalar(level=FINITE, dtype=d.dtype), d.pick(1, 0.5, -0.25, 0.1, -1.7, 3)
        return start, start + step * max(0, count - d.pick(0, 0.5)), step, d.dtype
    start, step = d.small(), d.pick(1, 1, 2, -1, -3)
    return start, start + step * count, step, d.dtype


def arange(start, end, step, dtype):
    torch.arange(0, 1, dtype=dtype)
    value = torch.arange(start, end, step, dtype=wide(torch.empty(0, dtype=dtype)).dtype)
    return near(value, dtype, abs(start) + (value - start).abs())


def spacing(d):
    ends = [d.scalar(d.dtype, FINITE) for _ in range(2)]
    ends = ends if d.dtype.is_signed else [abs(each) * 20 for each in ends]
    return *ends, d.shape(1, 1)[0], d.dtype


def linspace(start, end, steps, dtype):
    if not is_inexact(dtype):
        return exact(torch.linspace(start, end, steps, dtype=dtype))
    value = torch.linspace(start, end, steps, dtype=wide(torch.empty(0, dtype=dtype)).dtype)
    return near(value, dtype, torch.tensor(abs(start) + abs(end), dtype=torch.float64))


twin("Arange", progression, arange)
twin("Linspace", spacing, linspace)
twin("Eye", lambda d: (*d.shape(2, 2), d.dtype), lambda n, m, t: exact(torch.eye(n, m).to(t)))

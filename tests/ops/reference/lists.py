"""Fills and moves by a list: of flat indices, of repeats, or of bags."""

import math

import torch

from reference.indexing import (
    count_for,
    gathering,
    mask,
    most_repeats,
    on_words,
    scatter,
)
from reference.support.calls import EVERY, WILD, S, T, calls_of, changed, indices, moving
from reference.support.departures import filler, masked_fill
from reference.support.draw import FINITE, Draw
from reference.support.dtypes import INDICES, is_inexact, wide, words
from reference.support.entries import IN_PLACE, define
from reference.support.expected import Undefined, added_up, exact, summed
from reference.support.gradients import gradients_of, require


def index_fill(x, dim, index, value):
    return exact(masked_fill(x, torch.zeros(x.shape).index_fill(dim, index.long(), 1), value))


def filling(d):
    shape = d.shape()
    dim = d.dim(len(shape))
    size = shape[dim] if shape else 1
    return d.wild(shape), dim, d.indices([count_for(d, shape, dim)], size, -size), d.fill_value()


rows = [(T(3, 2), 0, indices([2, 0], "i32"), S(7)), (T(2, 5), -1, indices([-1, 4, 1]), S(0))]
rows += [(T(3), 0, indices([]), S(1)), (T(), 0, indices(0), S(1)), (T(0, 2), 1, indices([1]), S(1))]
define("IndexFill", index_fill, filling, moving("self dim index value", rows), alias=IN_PLACE)


def scatter_value(x, dim, index, value, reduce):
    return scatter(x, dim, index, filler(value, x.dtype).expand(index.shape), reduce)


def scattering(d):
    reduce = d.integer(0, 2)
    x, dim, index = gathering(d, Draw.terms if reduce else Draw.wild)
    value = d.scalar(d.dtype, FINITE) if reduce else d.fill_value()
    if reduce == 2 and is_inexact(d.dtype) and most_repeats(index) > 8:
        value = d.pick(1, -1, 0)  # So that no power overflows.
    return x, dim, index, value, reduce


rows = [(T(2, 3), 1, indices([[2, 0, 2], [1, 1, 0]]), S(2)), (T(), 0, indices(0), S(3))]
rows += [(T(3, 4, special=WILD), -2, indices([[2, 0], [2, 1]], "i32"), S(-0.5))]
rows += [(T(3, 2), 0, indices([]), S(1))]
calls = calls_of("self dim index value", rows)
calls += [calls[0] | dict(reduce=1, types="f32 f16"), calls[2] | dict(reduce=2)]
define("ScatterValue", scatter_value, scattering, calls, alias=IN_PLACE, real_bool=True)


def taking(d, make=Draw.wild):
    x = make(d, d.shape(empty=False))
    return x, d.indices(d.shape(limit=20_000), x.numel(), -x.numel())


rows = [(T(2, 3), indices([[5, 0], [-2, 5]])), (T(2, 2, 2), indices([3], "i32"))]
rows += [(T(), indices(-1)), (T(0, 2), indices([]))]
define("Take", on_words(torch.take, 0), taking, moving("self index", rows))


def put(x, index, source, accumulate):
    require(index.numel() == source.numel())
    places = torch.arange(x.numel()).take(index.long()).reshape(-1)
    if not accumulate:
        # PyTorch leaves repeated indices open. Here the last one wins.
        result = words(x).reshape(-1).index_copy(0, places, words(source).reshape(-1))
        return exact(result.reshape(x.shape).view(x.dtype))
    return added_up(
        lambda x, terms: x.put(places, terms, True), [x, source], x.dtype, most_repeats(places)
    )


def putting(d):
    accumulate = d.chance()
    x, index = taking(d, make := Draw.terms if accumulate else Draw.wild)
    shape = d.pick(list(index.shape), list(index.shape)[::-1], [index.numel()])
    return x, index, make(d, shape), accumulate


rows = [(*row, source) for row, source in zip(rows, [T(4), T(), T(1), T(0)], strict=True)]
calls = calls_of("self index source", rows)
calls[0] |= dict(types=EVERY)
calls = changed(calls, accumulate=False) + changed(calls[:2], accumulate=True)
define("InplacePut", put, putting, calls, real_bool=True)


def masked_scatter(x, chosen, source):
    chosen = chosen.bool().expand(x.shape)
    if chosen.sum() > source.numel():
        raise Undefined  # That shows only on the device.
    return exact(words(x).masked_scatter(chosen, words(source)).view(x.dtype))


def masked(d):
    x = d.wild()
    chosen = d.mask(d.narrower(list(x.shape)))
    count = int(chosen.bool().expand(x.shape).sum())
    return x, chosen, d.wild(d.pick([count], [2, count], list(x.shape)))


rows = [(T(2, 3), mask([[1, 0, 1], [0, 1, 0]]), T(3)), (T(2, 2), mask([0, 7], "u8"), T(2, 3))]
rows += [(T(2), mask([0, 0]), T(0)), (T(), mask(1), T()), (T(0, 2), mask([1, 1]), T(1))]
rows += [(T(2, 37), T(37, type="bool", least=0), T(74))]
define("InplaceMaskedScatter", masked_scatter, masked, moving("self mask source", rows))


def interleaved(x, repeats, dim, size):
    if dim is not None:
        require(-x.dim() <= dim < x.dim())
    result = words(x).repeat_interleave(repeats.long(), dim)
    if result.size(dim or 0) != size:
        raise Undefined  # That shows only on the device.
    return exact(result.view(x.dtype))


def repeats_for(d, count):
    """And their total."""
    repeats = d.indices(d.pick([count], [count], [1], []), d.pick(2, 4, 4, 40 if count < 9 else 1))
    return repeats, int(repeats.expand(count).sum())


def interleaving(d):
    shape = d.shape(1, limit=20_000)
    dim = d.dim(len(shape))
    repeats, total = repeats_for(d, shape[dim])
    return d.wild(shape), repeats, dim, total


def flat_interleaving(d):
    shape = d.shape(limit=20_000)
    return d.wild(shape), *repeats_for(d, math.prod(shape))


rows = [(T(3, 2), indices([2, 0, 1]), 0, 3), (T(2, 2), indices([3], "i32"), -1, 6)]
rows += [(T(2), indices(0), 0, 0), (T(0, 2), indices([1, 2]), 1, 3), (T(0), indices([]), 0, 0)]
define(
    "RepeatInterleaveWithDim",
    interleaved,
    interleaving,
    moving("self repeats dim outputSize", rows),
)
rows = [(T(2, 2), indices([0, 2, 1, 0]), 3), (T(2, 1), indices(2, "i32"), 4)]
rows += [(T(), indices([3]), 3), (T(0, 2), indices([2]), 0)]
define(
    "RepeatInterleave",
    lambda x, repeats, size: interleaved(x, repeats, None, size),
    flat_interleaving,
    moving("self repeats outputSize", rows),
)


def interleave_gradient(gradient, repeats, dim):
    require(-gradient.dim() <= dim < gradient.dim() and repeats.dim() <= 1)
    shape, total = list(gradient.shape), int(repeats.sum())
    shape[dim] = repeats.numel() if repeats.numel() != 1 or not total else shape[dim] // total
    if repeats.expand(shape[dim]).sum() != gradient.size(dim):
        raise Undefined

    def add(terms):
        x = terms.new_zeros(shape)
        return gradients_of(lambda x: x.repeat_interleave(repeats.long(), dim), terms, x)[0]

    return added_up(add, [gradient], gradient.dtype, 40)


def gradient_arguments(d):
    x, repeats, dim, total = interleaving(d)
    shape = list(x.shape)
    shape[dim] = total
    return d.terms(shape), repeats, dim


rows = [(T(3, 2), indices([2, 0, 1]), 0), (T(2, 6), indices([3], "i32"), -1)]
rows += [(T(0, 2), indices([0, 0]), 0), (T(40), indices([1, 39]), 0)]
calls = calls_of("gradOutput repeats dim", rows)
define("RepeatInterleaveGrad", interleave_gradient, gradient_arguments, calls, "absolute")


def embedding_bag(weight, index, offsets, _scales, mode, _sparse, factors, has_end, padding):
    require(weight.dim() == 2 and index.dim() == offsets.dim() == 1)
    require(factors is None or factors.shape == index.shape)
    bounds = offsets.tolist() + [len(index)] * (not has_end)
    if bounds != sorted(bounds) or bounds[-1] != len(index) or len(bounds) < 2:
        raise Undefined
    given = wide(index), wide(offsets), False

    def bags(weight, factors=None, mode=mode):
        return torch._embedding_bag(weight, *given, mode, False, factors, has_end, padding)

    # For a sum, PyTorch may leave these two out.
    _, owners, sizes, _ = bags(weight.new_zeros(len(weight), 1, dtype=torch.float64), mode=1)
    sizes = sizes[: len(bounds) - 1]
    if mode == 2:
        out, *_, winners = bags(wide(weight), wide(factors))
        out = exact(out.to(weight.dtype))
    else:
        longest = int(sizes.max())
        out = summed(lambda *x: bags(*x)[0], [weight, factors], weight.dtype, longest)
        winners = sizes
    if mode == 0 and padding < 0:
        owners = owners[:0]
    return out, *(exact(each.to(index.dtype)) for each in (owners, sizes, winners))


def bag_arguments(d):
    rows, columns, count = d.shape(3, 3, limit=100_000)
    rows, dtype, has_end, mode = max(rows, 1), d.pick(*INDICES), d.chance(), d.integer(0, 2)
    offsets = [0, *sorted(d.integers(d.pick(0, 1, 3, 40), 0, count)), *[count] * has_end]
    factors = d.tensor([count]) if mode == 0 and d.chance() else None
    lists = d.indices([count], rows, dtype=dtype), torch.tensor(offsets, dtype=dtype)
    padding = d.pick(-1, d.integer(0, rows - 1))
    return (
        d.tensor([rows, columns]),
        *lists,
        d.chance(),
        mode,
        d.chance(),
        factors,
        has_end,
        padding,
    )


bags = dict(weight=T(4, 3), indices=indices([2, 0, 2, 3, 1]), offsets=indices([0, 3, 3]))
calls = [bags | dict(mode=mode, paddingIdx=each) for each in (2, -1) for mode in (1, 2, 0)]
calls += [calls[2] | dict(perSampleWeights=T(5)), calls[1] | dict(weight=T(4, 0))]
calls += [calls[4] | dict(offsets=indices([0, 1, 5], "i32"), includeLastOffset=True)]
calls += [calls[0] | dict(indices=indices([]), offsets=indices([0, 0]))]
define("EmbeddingBag", embedding_bag, bag_arguments, calls, "absolute")

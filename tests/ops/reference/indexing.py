"""Gathers, scatters and selections."""

import math

import torch
import torch.nn.functional as F

from reference.support.calls import (
    EVERY,
    WILD,
    S,
    T,
    calls_of,
    changed,
    in_counts,
    indices,
    moving,
    on,
)
from reference.support.departures import masked_fill, operand
from reference.support.draw import Draw, of_tensor
from reference.support.dtypes import COMPLEX, INDICES, SIGNED, is_inexact, wide, words
from reference.support.entries import IN_PLACE, define
from reference.support.expected import Undefined, added_up, epsilons_for, exact, moved, near, summed
from reference.support.gradients import require


def on_words(function, *data):
    """The reference of a move whose arguments at the positions `data` hold the elements."""

    def reference(*arguments):
        given = [
            words(each) if number in data else each.long() if torch.is_tensor(each) else each
            for number, each in enumerate(arguments)
        ]
        return exact(function(*given).view(arguments[data[0]].dtype))

    return reference


def count_for(d, shape, dim):
    """How many indices to draw along `dim`."""
    if not shape or not shape[dim]:
        return int(not shape)
    return min(d.shape(1, 1)[0], max(1, 100_000 * shape[dim] // max(1, math.prod(shape))))


def most_repeats(index):
    return int(index.flatten().long().abs().bincount().max()) if index.numel() else 0


def mask(values, type="bool"):
    return T(values=values, type=type)


def gather_v2(x, dim, index):
    rows = x.index_select(dim, index.reshape(-1))
    return rows.reshape((*x.shape[: dim % x.dim()], *index.shape, *x.shape[dim % x.dim() + 1 :]))


def selection(d):
    shape = d.shape()
    dim = d.dim(len(shape))
    count = count_for(d, shape, dim)
    return d.wild(shape), dim, d.indices([count], shape[dim] if shape else 1)


def any_rank_selection(d, rank=None):
    shape = d.shape(rank or 1, rank or 4, limit=5000)
    dim = 0 if rank else d.dim(len(shape))
    shape[dim] = max(shape[dim], 1)
    rest = max(1, math.prod(shape) // shape[dim])
    return d.wild(shape), dim, d.indices(d.shape(0, 3, limit=100_000 // rest), shape[dim])


rows = [(T(3, 2), 0, indices([2, 0, 2], "i32")), (T(2, 5), -1, indices([4, 1, 1]))]
rows += [(T(2, 3, 8), 1, indices([1])), (T(3, 2), 0, indices([])), (T(3), 0, indices(1))]
calls = moving("self dim index", rows + [(T(), 0, indices([0]))])
define("IndexSelect", on_words(torch.index_select, 0), selection, calls)
calls = moving("self dim index", rows + [(T(2, 3, 2), 1, indices([[2, 0], [1, 1]], "i32"))])
define("GatherV2", on_words(gather_v2, 0), any_rank_selection, calls)

rows = [(T(3, 2), indices([[2, 0], [2, 1]])), (T(2, 8), indices([1, 0], "i32"))]
rows += [(T(2, 3), indices(1)), (T(2, 3), indices([])), (T(2, 0), indices([1]))]
define(
    "Embedding",
    on_words(lambda weight, index: F.embedding(index, weight), 0),
    lambda d: any_rank_selection(d, 2)[::2],
    moving("weight indices", rows),
)


def with_source(d, make=Draw.wild):
    shape = d.shape()
    dim = d.dim(len(shape))
    count, source = count_for(d, shape, dim), list(shape)
    if shape:
        source[dim] = count
    index = d.indices([count], shape[dim] if shape else 1)
    return make(d, shape), dim, index, make(d, source)


rows = [(T(3, 2), 0, indices([2, 0], "i32"), T(2, 2)), (T(2, 5), -1, indices([4, 1]), T(2, 2))]
rows += [(T(2, 8), 0, indices([1]), T(1, 8)), (T(3), 0, indices([]), T(0))]
rows += [(T(3), 0, indices([1, 2, 1, 1]), T(4)), (T(), 0, indices(0), T())]
calls = moving("self dim index source", rows)
define("IndexCopy", on_words(torch.index_copy, 0, 3), with_source, calls, alias=IN_PLACE)


def index_add(x, dim, index, source, alpha):
    if x.dtype == torch.bool:
        return exact(x.index_add(dim, index, source, alpha=alpha))
    factor = torch.tensor(
        operand(alpha, x.dtype) if is_inexact(x.dtype) else alpha, dtype=wide(x).dtype
    )

    def add(x, source):
        return x.index_add(dim, index, source)

    return added_up(add, [x, wide(source) * factor], x.dtype, most_repeats(index))


def adding(d):
    return *with_source(d, Draw.terms), d.factor()


rows = [(T(3, 2), 0, indices([2, 0, 2], "i32"), T(3, 2), S(2))]
rows += [(T(2, 5, special=WILD), -1, indices([4, 1, 4]), T(2, 3, special=WILD), S(-0.5))]
rows += [(T(2, 2, 2), 1, T(40, type="i64", least=0, most=1), T(2, 40, 2), S(1))]
rows += [(T(3), 0, indices([]), T(0), S(1)), (T(), 0, indices(0), T(), S(3))]
calls = calls_of("self dim index source alpha", rows)
calls += [calls[0] | dict(alpha=S(1 - 2j), types=COMPLEX)]
calls += [calls[0] | dict(alpha=S(-3), types=SIGNED)]
define("IndexAdd", index_add, adding, calls, alias=IN_PLACE, real_bool=True)


def index_fill(x, dim, index, value):
    chosen = torch.zeros(x.shape).index_fill(dim, torch.tensor(index, dtype=torch.int64), 1)
    return exact(masked_fill(x, chosen, value))


def fill_arguments(d):
    shape = d.shape(empty=False)
    dim = d.dim(len(shape))
    size, value = shape[dim] if shape else 1, d.fill_value()
    return d.wild(shape), dim, d.integers(d.integer(0, 6), -size, size - 1), value


rows = [(T(3, 2), 0, [2, 0], S(7)), (T(2, 9), -1, [0, 2, 4, 5, -1, 2], S(0))]
rows += [(T(3), 0, [], S(1)), (T(), 0, [0], S(1)), (T(0, 2), 1, [1], S(1))]
define("IndexFillTensor", index_fill, fill_arguments, moving("self dim index value", rows))
define("InplaceIndexFillTensor", index_fill, fill_arguments, moving("self dim index value", rows))


def gathering(d, make=Draw.wild):
    shape = d.shape()
    dim = d.dim(len(shape))
    sizes = [size if d.chance(0.7) else d.integer(min(size, 1), size) for size in shape]
    if shape:
        sizes[dim] = count_for(d, shape, dim)
    return make(d, shape), dim, d.indices(sizes, shape[dim] if shape else 1)


rows = [(T(2, 3), 1, indices([[2, 0], [1, 1]])), (T(), 0, indices(0))]
rows += [(T(3, 4), -2, indices([[2, 0, 1, 1]], "i32")), (T(3, 2), 0, indices([]))]
rows += [(T(3, 2, 4), 1, T(2, 3, 2, type="i64", least=0, most=1)), (T(3), 0, indices(2))]
rows += [(T(3), 0, indices([], "u8"))]
define("Gather", on_words(torch.gather, 0), gathering, moving("self dim index", rows))


def scatter(x, dim, index, source, reduce=1):
    if reduce == 0:
        return on_words(torch.scatter, 0, 3)(x, dim, index, source)
    if reduce == 2:
        value = wide(x).scatter(dim, index.long(), wide(source), reduce="multiply")
        return near(value, x.dtype, epsilons=epsilons_for(0) + most_repeats(index))

    def add(x, source):
        return x.scatter_add(dim, index.long(), source)

    return added_up(add, [x, source], x.dtype, most_repeats(index))


def scattering(d, reduce):
    make = Draw.terms if reduce else Draw.wild
    x, dim, index = gathering(d, make)
    shape = [size + d.chance(0.15) for size in index.shape]
    if reduce == 2 and is_inexact(d.dtype):
        spread = min(0.5, 2 / max(1, most_repeats(index)))
        return x, dim, index, d.uniform(shape, 1 - spread, 1 + spread), reduce
    return x, dim, index, make(d, shape), reduce


rows = [(T(2, 3), 1, indices([[2, 0, 2], [1, 1, 0]]), T(2, 3))]
rows += [(T(3, 4, special=WILD), -2, indices([[2, 0], [2, 1]], "i32"), T(3, 3, special=WILD))]
rows += [(T(3), 0, indices([1, 2, 1, 1]), T(5)), (T(), 0, indices(0), T())]
rows += [(T(3, 2), 0, indices([]), T(1)), (T(2, 3), 1, indices([[1], [2]]), T(2, 1))]
rows += [(T(2, 3), 1, T(2, 35, type="i64", least=0, most=2), T(2, 35))]
calls = calls_of("self dim index src", rows)
define(
    "ScatterAdd", scatter, lambda d: scattering(d, 1)[:-1], calls, alias=IN_PLACE, real_bool=True
)
calls = calls + [calls[0] | dict(reduce=1, types=SIGNED), calls[0] | dict(reduce=2, types=EVERY)]
calls += changed(calls[1:4], reduce=2)
calls += [dict(self=T(3), dim=0, index=indices([], "u8"), src=T(0), reduce=1)]
define("Scatter", scatter, lambda d: scattering(d, d.integer(0, 2)), calls, alias=IN_PLACE)


def one_hot(index, depth, on, off, axis):
    hot = F.one_hot(index.long(), depth).movedim(-1, axis).bool()
    return exact(torch.where(hot, words(on).reshape([]), words(off).reshape([])).view(on.dtype))


def one_hot_arguments(d):
    depth, *shape = d.shape(1, 4)
    depth = max(depth, 1)
    on, off = (d.wild(d.pick([], [1])) for _ in range(2))
    return d.indices(shape, depth), depth, on, off, d.pick(-1, d.integer(0, len(shape)))


rows = [(indices([2, 0]), 3, T(least=1), T(most=0), -1), (indices(1), 2, T(1), T(1), 0)]
rows += [(indices([[1, 0, 1], [3, 3, 2]]), 4, T(), T(), axis) for axis in (0, 1)]
rows += [(indices([]), 2, T(), T(), 0), (indices([0, 0], "i32"), 1, T(), T(), 1)]
calls = in_counts(calls_of("self depth onValue offValue axis", rows))
define("OneHot", one_hot, one_hot_arguments, calls)


def indexed(x, members):
    """Not x[members], in which a 0-D index selects, as an integer does."""

    def key(place, index):
        if index is None or (index.shape == (0,) and place < len(members) - 1):
            return None
        return index.long() if index.dtype in INDICES else index.bool()

    return torch.ops.aten.index.Tensor(x, [key(*each) for each in enumerate(members)])


def index_put(x, members, values, accumulate, unsafe):
    targets = indexed(torch.arange(x.numel()).reshape(x.shape), members)
    fits = all(m in (1, n) for m, n in zip(values.shape[::-1], targets.shape[::-1], strict=False))
    # The count of a mask is known only on the device, so a wrong one is no refusal.
    if values.dim() > targets.dim() or (members[-1].dtype not in INDICES and not fits):
        raise Undefined
    values, targets = values.expand(targets.shape).reshape(-1), targets.reshape(-1)
    if not accumulate:
        # PyTorch leaves repeated indices open. Here the last one wins.
        result = words(x).reshape(-1).index_copy(0, targets, words(values))
        return exact(result.reshape(x.shape).view(x.dtype))

    def add(x, values):
        return x.reshape(-1).index_put((targets,), values, True).reshape(x.shape)

    return added_up(add, [x, values], x.dtype, most_repeats(targets))


def advanced(d, make=Draw.wild):
    """Index tensors that broadcast, some of them negative, with gaps between them; or a mask."""
    shape = d.shape(1, 5, empty=False, limit=5000)
    if d.chance(0.2):
        first = d.integer(0, len(shape) - 1)
        chosen = d.mask(shape[first : d.integer(first + 1, len(shape))])
        return make(d, shape), [*[None] * first, chosen]
    used = [d.chance(0.7) for _ in range(d.integer(0, len(shape) - 1))] + [True]
    rest = math.prod(shape) // math.prod(n for n, each in zip(shape, used, strict=False) if each)
    common = d.shape(0, 3, limit=100_000 // rest)
    if common[-1:] == [0]:
        common[-1:] = [0, 1]  # A member of shape [0] would stand for an omitted dimension.
    members = [
        d.indices(d.narrower(common), size, d.pick(0, -size)) if each else None
        for size, each in zip(shape, used, strict=False)
    ]
    return make(d, shape), members


def putting(d):
    accumulate = d.chance()
    x, members = advanced(d, make := Draw.terms if accumulate else Draw.wild)
    shape = list(indexed(words(x), members).shape)
    return x, members, make(d, d.narrower(shape)), accumulate, d.chance()


pair, column = indices([1, -2]), indices([[0], [-1], [0]], "i32")
some, grid = mask([1, 0, 1]), mask([[0, 1, 1], [0, 0, 0]], "u8")
# The table, the indices, and values to put there.
rows = [
    (T(3, 2), (indices([2, -3, -1]),), T(3, 2)),
    (T(2, 3), (column, pair), T(2)),
    (T(2, 3, 2), (None, column), T(3, 1, 2)),
    (T(2, 3, 2), (T(0), pair, pair), T()),
    (T(2, 2, 3, 2), (None, pair, None, column), T(2, 3)),
    (T(2, 2, 2, 2, 2), (pair, column, pair, indices(1)), T(3, 2, 2)),
    (T(2, 8), (indices(-1),), T(8)),
    (T(3, 2), (T(40, type="i64", least=-3, most=2),), T(40, 1)),
    (T(3, 2), (indices([]),), T(2)),
    (T(3, 2), (some,), T(2, 2)),
    (T(3, 2), (some,), T(2)),
    (T(2, 2, 3), (None, grid), T(2, 1)),
    (T(2, 3, 2), (grid,), T(2, 1)),
    (T(2, 3), (column, some), T(2)),
    (T(3, 2, 3), (some, None, mask([0, 1, 0])), T(2, 2)),
    (T(3), (mask([0, 0, 0]),), T(0)),
]
calls = calls_of("self indices", rows)
define("Index", lambda x, given: exact(indexed(words(x), given).view(x.dtype)), advanced, calls)
calls = calls_of("self indices values", rows)
calls[0] |= dict(types=EVERY)
calls = changed(calls, accumulate=False) + changed(calls, accumulate=True)
define("IndexPutImpl", index_put, putting, calls, real_bool=True)


def sized(result, rows, padding, dtype):
    """An output of `rows` rows, whose descriptor the operator cuts down to the result."""
    rest = result.new_full([rows - len(result), *result.shape[1:]], padding)
    expected = exact(torch.cat([result, rest]).view(dtype))
    expected.final_shape = list(result.shape)
    return expected


def masked_select(x, chosen):
    rows = math.prod(torch.broadcast_shapes(x.shape, chosen.shape))
    return sized(words(x).masked_select(chosen.bool()), rows, 0, x.dtype)


def masked(d):
    x = d.wild()
    return x, d.mask(d.narrower(list(x.shape)))


rows = [(T(2, 3), mask([[1, 0, 1], [0, 1, 0]])), (T(3), mask([[1], [0], [7]], "u8"))]
rows += [(T(2, 2), mask([0, 0])), (T(), mask(1)), (T(0, 2), mask([1, 1]))]
rows += [(T(2, 37), T(37, type="bool", least=0))]
define("MaskedSelect", masked_select, masked, moving("self mask", rows))


def unique(x, _in_order, with_inverse):
    values, inverse = torch._unique(x, True, True)
    inverse = inverse if with_inverse else inverse.new_zeros(0)
    return sized(words(values), x.numel(), 0, x.dtype), exact(inverse)


def repeating(d):
    """PyTorch does not say which of two zeros it keeps, or where NaN goes."""
    x = d.uniform(d.shape(), 0, 9)
    return (x.round().abs() if x.is_floating_point() else x), d.chance(), d.chance()


rows = [(T(values=[[3, 1, 3], [0, 1, 5]]), True, True), (T(values=[2, 2, 0]), False, False)]
rows += [(T(values=4), True, True), (T(0, 2), True, True)]
calls = changed(calls_of("self sorted returnInverse", rows), inverseOut="i64")
define("Unique", unique, repeating, calls, real_bool=True)


def nonzero(x):
    return sized(x.to(torch.bool).nonzero(), x.numel(), -1, torch.int64)


def sparse(d):
    x = d.wild()
    return [torch.where(d.tensor(list(x.shape), torch.bool), words(x), 0).view(x.dtype)]


inputs = [T(2, 3, least=0, most=1), T(values=[0, -0.0, *WILD, 2**-14]), T(values=[[0, 0]])]
inputs += [T(values=2), T(values=0), T(2, 0), T(2, 3, 1, 12, least=0, most=0.125)]
calls = on(*inputs, out="i64") + on(T(values=[0, 1j, 1, 0]), out="i64", types=COMPLEX)
define("Nonzero", nonzero, sparse, calls)


def diagonal(d, shape):
    return [d.pick(0, d.small(), d.integer(-shape[-2] - 1, shape[-1] + 1))]


rows = [(T(2, 3), 0), (T(2, 3, 3), -1), (T(3, 5), 2), (T(2, 2), -9), (T(2, 2), 9), (T(0, 2), 0)]
calls = moving("self diagonal", rows + [(T(2, 16), 6)])  # Whole vectors of every width.
define("Tril", moved(torch.tril), of_tensor(diagonal, 2), calls, alias=IN_PLACE)
define("Triu", moved(torch.triu), of_tensor(diagonal, 2), calls, alias=IN_PLACE)


def embedding_backward(gradient, index, count, padding, by_frequency):
    require(gradient.shape[:-1] == index.shape)

    def total(terms):
        backward = torch.ops.aten.embedding_dense_backward
        return backward(terms, index.contiguous(), count, padding, by_frequency)

    return summed(total, [gradient], gradient.dtype, 4 * index.numel())


def embedding_backward_arguments(d):
    shape, count = d.shape(1, 4), d.pick(1, 2, 5, 40, 300)
    count = min(count, 200_000 // max(shape[-1], 1))
    padding = d.pick(-1, d.integer(0, count - 1))
    return d.tensor(shape), d.indices(shape[:-1], count), count, padding, d.chance(0.4)


calls = [
    dict(grad=T(2, 2, 3), indices=indices([[2, 0], [2, 3]])),
    dict(grad=T(4, 2), indices=indices([1, 1, 0, 1], "i32"), paddingIdx=0),
    dict(grad=T(5, 2), indices=indices([1, 3, 1, 1, 0]), paddingIdx=3, scaleGradByFreq=True),
    dict(grad=T(40, 1), indices=indices([i % 7 // 5 for i in range(40)])),
    dict(grad=T(3), indices=indices(1)),
    dict(grad=T(0, 2), indices=T(0, type="i64")),
]
calls = [dict(numWeights=4, paddingIdx=-1) | call for call in calls]
draw = embedding_backward_arguments
define("EmbeddingDenseBackward", embedding_backward, draw, calls, "absolute")

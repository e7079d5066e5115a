"""Gathers, scatters and selections."""

import math

import torch
import torch.nn.functional as F
from departures import converted, filler, operand
from draw import EXTREMES, FINITE, INFINITIES
from dtypes import INDICES, REALS, is_inexact, wide, words
from elementwise import operands
from expected import added_up, epsilons_for, exact, near
from twins import Undefined, twin


def on_words(function, *data):
    """The reference of a move whose arguments at the positions `data` hold the elements."""

    def reference(*arguments):
        given = [
            words(each) if number in data else each.long() if torch.is_tensor(each) else each
            for number, each in enumerate(arguments)
        ]
        return exact(function(*given).view(arguments[data[0]].dtype))

    return reference


def level_of(d, computes):
    return EXTREMES if not computes else FINITE if d.dtype.is_complex else INFINITIES


def count_for(d, shape, dim):
    """How many indices to draw along `dim`."""
    if not shape or not shape[dim]:
        return int(not shape)
    return min(d.shape(1, 1)[0], max(1, 100_000 * shape[dim] // max(1, math.prod(shape))))


def selection(d, low=0):
    shape = d.shape(low)
    dim = d.dim(len(shape))
    count = count_for(d, shape, dim)
    return d.wild(shape), dim, d.indices([count], shape[dim] if shape else 1)


def any_rank_selection(d, rank=None):
    shape = d.shape(rank or 1, rank or 4, limit=5000)
    dim = 0 if rank else d.dim(len(shape))
    shape[dim] = max(shape[dim], 1)
    rest = max(1, math.prod(shape) // shape[dim])
    return d.wild(shape), dim, d.indices(d.shape(0, 3, limit=100_000 // rest), shape[dim])


def gather_v2(x, dim, index):
    rows = x.index_select(dim, index.reshape(-1))
    return rows.reshape((*x.shape[: dim % x.dim()], *index.shape, *x.shape[dim % x.dim() + 1 :]))


twin("IndexSelect", selection, on_words(torch.index_select, 0))
twin("GatherV2", any_rank_selection, on_words(gather_v2, 0))
twin(
    "Embedding",
    lambda d: any_rank_selection(d, 2)[::2],
    on_words(lambda w, i: F.embedding(i, w), 0),
)


def with_source(d, computes=False):
    shape, level = d.shape(), level_of(d, computes)
    dim = d.dim(len(shape))
    count, source = count_for(d, shape, dim), list(shape)
    if shape:
        source[dim] = count
    index = d.indices([count], shape[dim] if shape else 1)
    return d.tensor(shape, level=level), dim, index, d.tensor(source, level=level)


def most_repeats(index):
    return int(index.flatten().long().abs().bincount().max()) if index.numel() else 0


def index_add(x, dim, index, source, alpha):
    if x.dtype == torch.bool:
        return exact(x.index_add(dim, index, source, alpha=alpha))
    factor = torch.tensor(
        operand(alpha, x.dtype) if is_inexact(x.dtype) else alpha, dtype=wide(x).dtype
    )

    def add(x, source):
        return x.index_add(dim, index, source)

    return added_up(add, [x, wide(source) * factor], x.dtype, most_repeats(index))


def fill_arguments(d):
    shape = d.shape(empty=False)
    dim = d.dim(len(shape))
    size = shape[dim] if shape else 1
    value = d.scalar(d.dtype if d.dtype.is_complex else d.mixed(REALS))
    return d.wild(shape), dim, d.integers(d.integer(0, 6), -size, size - 1), value


def index_fill(x, dim, index, value):
    chosen = torch.zeros(x.shape).index_fill(dim, torch.tensor(index, dtype=torch.int64), 1)
    return masked_fill(x, chosen, value)


def masked_fill(x, mask, value):
    if torch.is_tensor(value) and value.dim():
        raise Undefined
    element = converted(value, x.dtype) if torch.is_tensor(value) else filler(value, x.dtype)
    return exact(torch.where(mask.bool().expand(x.shape), words(element), words(x)).view(x.dtype))


twin("IndexCopy InplaceIndexCopy", with_source, on_words(torch.index_copy, 0, 3))
twin("IndexAdd", lambda d: (*with_source(d, True), d.factor()), index_add, may_alias=True)
twin("InplaceIndexFillTensor", fill_arguments, index_fill)


def gathering(d, level=EXTREMES):
    shape = d.shape()
    dim = d.dim(len(shape))
    sizes = [size if d.chance(0.7) else d.integer(min(size, 1), size) for size in shape]
    if shape:
        sizes[dim] = count_for(d, shape, dim)
    return d.tensor(shape, level=level), dim, d.indices(sizes, shape[dim] if shape else 1)


def scattering(d, reduce):
    x, dim, index = gathering(d, level_of(d, reduce))
    shape = [size + d.chance(0.15) for size in index.shape]
    if reduce == 2 and is_inexact(d.dtype):
        spread = min(0.5, 2 / max(1, most_repeats(index)))
        return x, dim, index, d.uniform(shape, 1 - spread, 1 + spread), reduce
    return x, dim, index, d.tensor(shape, level=level_of(d, reduce)), reduce


def scatter(x, dim, index, source, reduce=1):
    if not index.numel() and not x.dim() == index.dim() == source.dim():
        raise Undefined  # PyTorch then checks nothing.
    if reduce == 0:
        return on_words(torch.scatter, 0, 3)(x, dim, index, source)
    if reduce == 2:
        value = wide(x).scatter(dim, index.long(), wide(source), reduce="multiply")
        return near(value, x.dtype, epsilons=epsilons_for(0) + most_repeats(index))

    def add(x, source):
        return x.scatter_add(dim, index.long(), source)

    return added_up(add, [x, source], x.dtype, most_repeats(index))


twin("Gather", gathering, on_words(torch.gather, 0))
twin("Scatter", lambda d: scattering(d, d.integer(0, 2)), scatter, may_alias=True)
twin("ScatterAdd", lambda d: scattering(d, 1)[:-1], scatter, may_alias=True)


def advanced(d, level=EXTREMES):
    """Index tensors that broadcast, some of them negative, with gaps between them; or a mask."""
    shape = d.shape(1, 5, empty=False, limit=5000)
    if d.chance(0.2):
        first = d.integer(0, len(shape) - 1)
        mask = d.mask(shape[first : d.integer(first + 1, len(shape))])
        return d.tensor(shape, level=level), [*[None] * first, mask]
    used = [d.chance(0.7) for _ in range(d.integer(0, len(shape) - 1))] + [True]
    rest = math.prod(shape) // math.prod(n for n, each in zip(shape, used, strict=False) if each)
    common = d.shape(0, 3, limit=100_000 // rest)
    if common[-1:] == [0]:
        common[-1:] = [0, 1]  # A member of shape [0] would stand for an omitted dimension.
    indices = [
        d.indices(d.narrower(common), size, d.pick(0, -size)) if each else None
        for size, each in zip(shape, used, strict=False)
    ]
    return d.tensor(shape, level=level), indices


def indexed(x, indices):
    """Not x[indices], in which a 0-D index selects, as an integer does."""

    def key(index):
        return index.long() if index.dtype in INDICES else index.bool()

    return torch.ops.aten.index.Tensor(x, [None if each is None else key(each) for each in indices])


def putting(d):
    accumulate = d.chance()
    x, indices = advanced(d, level := level_of(d, accumulate))
    shape = list(indexed(words(x), indices).shape)
    return x, indices, d.tensor(d.narrower(shape), level=level), accumulate, d.chance()


def index_put(x, indices, values, accumulate, unsafe):
    targets = indexed(torch.arange(x.numel()).reshape(x.shape), indices)
    fits = all(m in (1, n) for m, n in zip(values.shape[::-1], targets.shape[::-1], strict=False))
    # The count of a mask is known only on the device, so a wrong one is no refusal.
    if values.dim() > targets.dim() or (indices[-1].dtype not in INDICES and not fits):
        raise Undefined
    values, targets = values.expand(targets.shape).reshape(-1), targets.reshape(-1)
    if not accumulate:
        # PyTorch leaves repeated indices open. Here the last one wins.
        result = words(x).reshape(-1).index_copy(0, targets, words(values))
        return exact(result.reshape(x.shape).view(x.dtype))

    def add(x, values):
        return x.reshape(-1).index_put((targets,), values, True).reshape(x.shape)

    return added_up(add, [x, values], x.dtype, most_repeats(targets))


twin("Index", advanced, lambda x, indices: exact(indexed(words(x), indices).view(x.dtype)))
twin("IndexPutImpl", putting, index_put)


def one_hot_arguments(d):
    depth, *shape = d.shape(1, 4)
    depth = max(depth, 1)
    on, off = (d.wild(d.pick([], [1])) for _ in range(2))
    return d.indices(shape, depth), depth, on, off, d.pick(-1, d.integer(0, len(shape)))


def one_hot(index, depth, on, off, axis):
    hot = F.one_hot(index.long(), depth).movedim(-1, axis).bool()
    return exact(torch.where(hot, words(on).reshape([]), words(off).reshape([])).view(on.dtype))


def where_arguments(d):
    x, other, out = operands("TT", EXTREMES)(d)
    shape = list(torch.broadcast_shapes(x.shape, other.shape))
    return d.mask(d.narrower(shape)), x, other, out


def where(condition, x, other, wanted):
    dtype = torch.result_type(x, other)
    if dtype == torch.complex32:
        raise Undefined
    result = torch.where(condition.bool(), words(x.to(dtype)), words(other.to(dtype))).view(dtype)
    return exact(converted(result, wanted or dtype))


def masked(d):
    x = d.wild()
    return x, d.mask(d.narrower(list(x.shape)))


def value_tensor(d):
    """PyTorch refuses a value that the tensor's type cannot hold."""
    other = d.mixed(REALS)
    return d.wild([]) if other == d.dtype else d.uniform([], 0, 100, other)


def sized(result, rows, padding, dtype):
    """An output of `rows` rows, whose descriptor the operator cuts down to the result."""
    rest = result.new_full([rows - len(result), *result.shape[1:]], padding)
    expected = exact(torch.cat([result, rest]).view(dtype))
    expected.final_shape = list(result.shape)
    return expected


def masked_select(x, mask):
    rows = math.prod(torch.broadcast_shapes(x.shape, mask.shape))
    return sized(words(x).masked_select(mask.bool()), rows, 0, x.dtype)


def nonzero(x):
    return sized(x.to(torch.bool).nonzero(), x.numel(), -1, torch.int64)


def sparse(d):
    x = d.wild()
    return [torch.where(d.tensor(list(x.shape), torch.bool), words(x), 0).view(x.dtype)]


twin("OneHot", one_hot_arguments, one_hot)
twin("SWhere", where_arguments, where)
twin(
    "InplaceMaskedFillScalar",
    lambda d: (*masked(d), d.scalar(d.dtype if d.dtype.is_complex else d.mixed(REALS))),
    masked_fill,
)
twin("InplaceMaskedFillTensor", lambda d: (*masked(d), value_tensor(d)), masked_fill)
twin("MaskedSelect", masked, masked_select)
twin("Nonzero", sparse, nonzero)

"""Sets, searches, and results that are packed along a later dimension."""

import torch

from reference.indexing import most_repeats, sized, sparse
from reference.support.calls import INF, NAN, WILD, S, T, calls_of, changed, indices, on
from reference.support.departures import filler
from reference.support.dtypes import REALS, is_inexact, wide, words
from reference.support.entries import define
from reference.support.expected import Undefined, added_up, exact
from reference.support.gradients import require

NO_DIM = 1000


def packed(result, shape, dim, padding, dtype):
    """An output of `shape` whose memory starts with the result, which is shorter along `dim`."""
    room = result.new_full(shape, padding)
    room.view(-1)[: result.numel()] = result.reshape(-1)
    expected = exact(room.view(dtype))
    expected.final_shape, expected.counted_dim = list(result.shape), dim
    return expected


def nonzero_v2(x):
    return packed(x.to(torch.bool).nonzero().T, [x.dim(), x.numel()], 1, -1, torch.int64)


inputs = [T(2, 3, least=0, most=1), T(values=[0, -0.0, *WILD]), T(values=[[0, 0]]), T(values=2)]
inputs += [T(2, 0), T(values=[[0, 1, 0], [2, 0, 3]]), T(2, 3, 12, least=0, most=0.125)]
define("NonzeroV2", nonzero_v2, sparse, on(*inputs, out="i64"))


def runs(found, x, dim, with_inverse, with_counts):
    """`found` is PyTorch's, of wide(x)."""
    values, inverse, counts = found
    values, none = words(values.to(x.dtype)), inverse.new_zeros(0)
    rows = x.numel() if dim is None else x.size(dim)
    if dim is None:
        values = sized(values, rows, 0, x.dtype)
    else:
        values = packed(values, x.shape, dim % x.dim(), 0, x.dtype)
    counts = sized(counts, rows, 0, torch.int64) if with_counts else exact(none)
    return values, exact(inverse if with_inverse else none), counts


def unique2(x, _in_order, with_inverse, with_counts):
    """torch_npu gives room for the inverse whenever it asks for the counts."""
    found = torch._unique2(wide(x), True, True, True)
    return runs(found, x, None, with_inverse or with_counts, with_counts)


def check_slices(x, dim):
    """PyTorch takes a tensor of shape [0] along any dimension, and leaves 0-D ones open."""
    if not x.dim():
        raise Undefined
    require(-x.dim() <= dim < x.dim())


def unique_consecutive(x, with_inverse, with_counts, dim):
    dim = None if dim == NO_DIM else dim
    if dim is not None:
        check_slices(x, dim)
    found = torch.unique_consecutive(wide(x), True, True, dim)
    return runs(found, x, dim, with_inverse, with_counts)


def unique_dim(x, _in_order, _with_inverse, dim):
    check_slices(x, dim)
    return runs(torch.unique(wide(x), True, True, True, dim), x, dim, True, True)


def few_values(d, low=0):
    """PyTorch does not say which of two zeros it keeps, or where NaN goes."""
    x = d.indices(d.shape(low, limit=5000), d.pick(2, 2, 3, 9))
    return (x - d.pick(0, 2) * d.dtype.is_signed).to(d.dtype)


def with_slices(d):
    x = few_values(d, 1)
    dim = d.dim(x.dim())
    if x.numel() and d.chance():
        x = words(x).index_select(dim, d.indices([x.size(dim)], min(x.size(dim), 5))).view(x.dtype)
    return x, d.chance(), d.chance(), dim


def consecutive(d):
    return with_slices(d) if d.chance() else (few_values(d), d.chance(), d.chance(), NO_DIM)


TYPES = dict(valueOut="T", inverseOut="i64", countsOut="i64")
GRID = T(values=[[3, 1, 3, 3], [0, 1, 0, 0], [3, 1, 3, 3]])
rows = [(GRID, True, True, True), (T(values=[2, 2, 0]), False, False, False)]
rows += [(T(values=[2, 0, 2]), True, False, True), (T(values=4), True, True, True)]
rows += [(T(0, 2), True, True, True)]
calls = changed(calls_of("self sorted returnInverse returnCounts", rows), **TYPES)
define(
    "Unique2",
    unique2,
    lambda d: (few_values(d), *(d.chance() for _ in range(3))),
    calls,
    real_bool=True,
)

SLICES = [(GRID, True, True, 1), (GRID, True, True, -2), (T(0, 2), True, True, 0)]
SLICES += [(T(2, 11, 1, least=0, most=0.125), False, False, 1), (T(1, 2), True, True, 0)]
calls = changed(calls_of("self sorted returnInverse dim", SLICES), **TYPES)
define("UniqueDim", unique_dim, with_slices, calls, real_bool=True)
rows = SLICES + [(GRID, True, True, NO_DIM), (T(values=[NAN, NAN, 1, 1]), False, True, NO_DIM)]
rows += [(T(values=3), True, False, NO_DIM), (T(2, 0), True, True, NO_DIM)]
calls = changed(calls_of("self returnInverse returnCounts dim", rows), **TYPES)
define("UniqueConsecutive", unique_consecutive, consecutive, calls, real_bool=True)


def coalesce(lengths, inverse, positions, values):
    require(lengths.dim() == 1 and positions.dim() == 2 and values.dim() > 0)
    require(inverse.shape == positions.shape[:1] == values.shape[:1])
    if len(lengths) != len(inverse.unique()):
        raise Undefined

    def add(terms):
        return terms.new_zeros(len(lengths), *terms.shape[1:]).index_add(0, inverse, terms)

    joined = positions.new_zeros(len(lengths), positions.size(1))
    joined.index_copy_(0, inverse.long(), positions)
    return exact(joined), added_up(add, [values], values.dtype, most_repeats(inverse))


def uncoalesced(d):
    shape, rank = d.shape(1, 3, limit=20_000), d.integer(1, 3)
    positions = d.indices([shape[0], rank], 3)
    keys, inverse = (positions * 3 ** torch.arange(rank)).sum(1).unique(return_inverse=True)
    return keys.int(), inverse.int(), positions, d.terms(shape)


rows = [([1, 4], [1, 0, 1], [[1, 1], [0, 1], [1, 1]], T(3, 2)), ([7], [0, 0], [[7], [7]], T(2))]
rows = [(*(indices(each, "i32") for each in row[:3]), row[3]) for row in rows]
calls = changed(calls_of("uniqueLen uniqueIndices indices values", rows), newIndicesOut="i32")
define("CoalesceSparse", coalesce, uncoalesced, calls, real_bool=True)


def comparable(x, dtype):
    """As that type, and then wide, in the same order."""
    x = wide(x.to(dtype))
    return x ^ -(2**63) if dtype == torch.uint64 else x


def met(tensor, scalar):
    """The two as they are compared: integers with all 64 bits of the scalar."""
    dtype = torch.result_type(tensor, scalar)
    if not is_inexact(dtype) and dtype != torch.uint64:
        dtype = torch.int64
    return comparable(tensor, dtype), comparable(filler(scalar, dtype), dtype)


def search(sequence, values, as_int32, right, sorter):
    if torch.is_tensor(values):
        dtype = torch.result_type(sequence, values)
        sequence, values = comparable(sequence, dtype), comparable(values, dtype)
    else:
        sequence, values = met(sequence, values)
    sorter = wide(sorter)
    return exact(
        torch.searchsorted(sequence, values, out_int32=as_int32, right=right, sorter=sorter)
    )


def searching(d, shape, values):
    x = d.wild(shape)
    order = comparable(x, x.dtype).argsort()
    if d.chance(0.3):
        return x, values, d.chance(), d.chance(), order
    return words(x).gather(-1, order).view(x.dtype), values, d.chance(), d.chance(), None


def search_arguments(d):
    shape = d.shape(1, 3, limit=20_000)
    sought = d.shape() if len(shape) == 1 else [*shape[:-1], d.integer(0, 5)]
    return searching(d, shape, d.wild(sought, d.mixed()))


SORTED, SORTER = T(values=[0, 1, 1, 3]), indices([2, 0, 1])
rows = [(SORTED, T(2, 3, least=0), False, False), (SORTED, T(values=[1, *WILD]), True, True)]
rows += [(T(values=[[0, 1], [1, 2]]), T(values=[[1], [1]]), False, True), (T(0), T(), True)]
rows += [(T(values=[2, 3, 1]), T(4), False, False, SORTER), (SORTED, T(0), False)]
rows += [(T(values=[-INF, 0, NAN]), T(values=[NAN, -0.0, INF]), False)]
rows += [(SORTED, T(3, type="i32"), False)]
KEYS = "sortedSequence self outInt32 right sorter"


def searches(rows):
    return [call | dict(out="i32" if call["outInt32"] else "i64") for call in calls_of(KEYS, rows)]


define("SearchSorted", search, search_arguments, searches(rows), real_bool=True)
rows = [(SORTED, S(1), False, False), (SORTED, S(1), True, True), (T(0), S(2), False)]
rows += [(T(values=[2, 3, 1]), S(2.5), False, False, SORTER)]
calls = searches(rows)
calls += [calls[0] | dict(self=S(value), types="i8 u8") for value in (300, 1.5)]


def scalar_search_arguments(d):
    return searching(d, d.shape(1, 1), d.scalar(d.mixed(REALS)))


define("SearchSorteds", search, scalar_search_arguments, calls, real_bool=True)


def tensor_is_in(x, scalar, _are_unique, invert):
    return exact(torch.isin(*met(x, scalar), invert=invert))


def scalar_is_in(scalar, x, _are_unique, invert):
    return exact(torch.isin(*met(x, scalar)[::-1], invert=invert))


def membership(d):
    return d.wild(), d.scalar(d.mixed(REALS)), d.chance(), d.chance()


def scalar_membership(d):
    x, scalar, *flags = membership(d)
    return scalar, x, *flags


rows = [(T(values=[[0, 1], [1, 2]]), S(1), False, False), (T(values=[NAN, 1]), S(NAN), False, True)]
rows += [(T(values=2), S(2), True, True), (T(0), S(1), False, True), (T(3), S(7), False, False)]
define(
    "IsInTensorScalar",
    tensor_is_in,
    membership,
    calls_of("elements testElement assumeUnique invert", rows),
    real_bool=True,
)
define(
    "IsInScalarTensor",
    scalar_is_in,
    scalar_membership,
    calls_of("testElements element assumeUnique invert", rows),
    real_bool=True,
)

"""Renorm, of a tensor and of the rows of an embedding."""

import torch

from reference.support.calls import INF, NAN, S, T, indices
from reference.support.draw import FINITE, NANS
from reference.support.dtypes import wide
from reference.support.entries import IN_PLACE, define
from reference.support.expected import epsilons_for, near


def renorm(x, order, dim, most):
    value = torch.renorm(wide(x), order or 1, dim, most)  # PyTorch refuses 0, unlike an Ascend.
    if x.numel() and order < INF:
        # PyTorch's norm adds in order, and errs by more than the tolerance if many terms are equal.
        others = [each for each in range(x.dim()) if each != dim % x.dim()]
        powers = wide(x).abs() ** order if order else (x != 0).double()
        for each in others:
            powers = powers.sum(each, True)
        norms = powers ** (1 / (order or 1))
        value = wide(x) * torch.where(norms > most, most / (norms + 1e-7), 1)
    count = x.numel() // max(x.size(dim), 1)
    return near(value, x.dtype, epsilons=(8 + epsilons_for(count)) / min(order or 1, 1))


def renorm_arguments(d):
    x = d.tensor(d.shape(2), level=NANS if d.dtype.is_floating_point else FINITE)
    return x, d.pick(1, 2, 2.0, 3, 0.5, INF), d.dim(x.dim()), d.pick(0, 0.3, 1.1, 7.3)


calls = [
    dict(self=T(3, 4), p=S(2), dim=0, maxNorm=S(4.125)),
    dict(self=T(2, 3, 2), p=S(3), dim=-2, maxNorm=S(1.5)),
    dict(self=T(3, 2, special=(NAN,)), p=S(INF), dim=0, maxNorm=S(2.0625)),
    dict(self=T(values=[[1, 0, 3], [0, 0, 2]]), p=S(0), dim=0, maxNorm=S(1.5)),
    dict(self=T(2, 0), p=S(1), dim=0, maxNorm=S(1)),
]
define("Renorm", renorm, renorm_arguments, calls, "absolute", IN_PLACE)


def embedding_renorm(table, index, most, order):
    value = torch.embedding_renorm_(wide(table).clone(), index.contiguous(), most, order)
    return near(value, table.dtype, epsilons=8 + epsilons_for(table.size(1)))


def embedding_arguments(d):
    shape = d.shape(2, 2, empty=False)
    # PyTorch would scale a row twice if it were named from both ends.
    index = d.indices(d.shape(0, 2, limit=100), shape[0]) - d.pick(0, 0, shape[0])
    return d.finite(shape), index, d.pick(0.3, 1.1, 7.3), d.pick(2.0, 2.0, 1.0, 3.0, 0.0, INF)


calls = [
    dict(selfRef=T(4, 3), indices=indices([[2, 0], [2, -1]]), maxNorm=2.0625, normType=2.0),
    dict(selfRef=T(3, 2), indices=indices([1], "i32"), maxNorm=0.5, normType=0.0),
    dict(selfRef=T(2, 2), indices=T(0, type="i64"), maxNorm=0.5, normType=1.0),
]
define("EmbeddingRenorm", embedding_renorm, embedding_arguments, calls, "absolute")

"""Distances between the rows of matrices."""

import torch

from reference.support.calls import INF, WILD, T, calls_of
from reference.support.dtypes import compute_type, wide
from reference.support.entries import define
from reference.support.expected import epsilons_for, near
from reference.support.gradients import require

ORDERS = (0.0, 0.5, 1.0, 1.5, 2.0, 2.0, 3.0, INF)


def distance_epsilons(features, p):
    """A root magnifies errors by 1 / p, and that of its own exponent by the sum's logarithm."""
    return epsilons_for(features) * (1 if p in (0, 1, 2, INF) else 4 / min(p, 1))


def exact_distances(x1, x2, p):
    """torch.cdist adds in order, and so badly for equal terms."""
    shape = torch.cdist(wide(x1), wide(x2), p).shape
    if x1.size(-1) == 0:
        return torch.zeros(shape, dtype=torch.float64)
    sizes = (wide(x1)[..., None, :] - wide(x2)[..., None, :, :]).abs()
    if p in (0, INF):
        return sizes.amax(-1) if p else sizes.sign().sum(-1)
    return sizes.pow(p).sum(-1).pow(1 / p)


def cdist(x1, x2, p, _mode):
    return near(exact_distances(x1, x2, p), x1.dtype, epsilons=distance_epsilons(x1.size(-1), p))


def points(d, shape):
    """Sixteenths, whose differences are exact, and often 0 or tied."""
    reach = d.pick(2, 64)
    return d.tensor(shape, values=lambda count: d.numbers.integers(-reach, reach, count) / 16)


def two_sets(d):
    *batch, rows, columns, features = d.shape(3, 5, limit=40_000)
    x1 = points(d, [*d.narrower(batch), rows, features])
    return x1, points(d, [*d.narrower(batch), columns, features]), d.pick(*ORDERS)


rows = [(T(2, 5, 3), T(2, 3), 2.0), (T(1, 130), T(2, 130), 1.0), (T(2, 0), T(3, 0), 2.0)]
rows += [(T(2, 3), T(2, 3), p) for p in (0.0, 1.5, INF)]
rows += [(T(4, 3, special=WILD), T(2, 3), INF)]
calls = calls_of("x1 x2 p", rows)
define("Cdist", cdist, lambda d: (*two_sets(d), d.integer(0, 2)), calls, "absolute")


def pdist(x, p):
    require(x.dim() == 2)
    value = exact_distances(x, x, p)[tuple(torch.triu_indices(len(x), len(x), 1))]
    return near(value, x.dtype, epsilons=distance_epsilons(x.size(-1), p))


def pdist_arguments(d):
    count = d.pick(0, 1, 2, 3, 5, 8, 9, 33)
    return points(d, [count, *d.shape(1, 1, limit=100_000 // (count + 1) ** 2)]), d.pick(*ORDERS)


rows = [(T(6, 3), 2.0), (T(3, 130), 1.0), (T(1, 2), 2.0), (T(3, 2), 3.0)]
define("Pdist", pdist, pdist_arguments, calls_of("self p", rows), "absolute")


def cdist_backward(gradient, x1, x2, distances, p):
    require(gradient.shape == distances.shape == torch.cdist(wide(x1), wide(x2)).shape)
    p, batch = INF if p == -1 else p, gradient.shape[:-2]
    left, right = (wide(x.expand(*batch, *x.shape[-2:])) for x in (x1, x2))
    differences = left[..., None, :] - right[..., None, :, :]
    if p == INF:
        # The greatest difference is known by its value in the type of `distances`.
        differences = wide(differences.to(compute_type(x1.dtype)).to(x1.dtype))
    # A batch for each pair, with its second point at the origin, gives the terms of the sums.
    pairs = differences[..., None, :]
    terms = torch.ops.aten._cdist_backward(
        wide(gradient)[..., None, None],
        pairs,
        torch.zeros_like(pairs),
        p,
        wide(distances)[..., None, None],
    ).reshape(differences.shape)
    value, scale = (each.sum(-2).sum_to_size(x1.shape) for each in (terms, terms.abs()))
    return near(value, x1.dtype, scale, epsilons_for(terms.numel() / max(x1.numel(), 1)) + 2)


def backward_arguments(d):
    x1, x2, p = two_sets(d)
    distances = exact_distances(x1, x2, p).clamp_max(60_000).to(d.dtype)
    return d.finite(distances.shape), x1, x2, distances, -1.0 if p == INF and d.chance() else p


left, right = T(values=[[0, 1], [3, -2]]), T(values=[[0, 1], [1, 2], [-1, 2]])
rows = [(T(2, 2, 3), T(2, 2), T(2, 3, 2), T(2, 2, 3, least=1), p) for p in (2.0, 3.0)]
rows += [(T(2, 3), left, right, T(values=[[0, 1, 1], [3, 4, 4]]), p) for p in (-1.0, 0.5, 0.0)]
rows += [(T(1, 130), T(1, 1), T(130, 1), T(1, 130, least=1), 1.0)]
calls = calls_of("grad x1 x2 cdist p", rows)
define("CdistBackward", cdist_backward, backward_arguments, calls, "absolute")

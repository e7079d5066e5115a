"""Grids of points, and the sampling of images at them."""

import math

import torch

from reference.support.calls import WILD, T, calls_of
from reference.support.departures import grid_places
from reference.support.dtypes import wide
from reference.support.entries import define
from reference.support.expected import epsilons_for, near
from reference.support.gradients import asked_for, gradients_of, require

LINEAR, NEAREST, CUBIC = range(3)
ZEROS, BORDER, REFLECTION = range(3)


def affine_grid(theta, size, align):
    require(list(theta.shape) == [size[0], len(size) - 2, len(size) - 1])
    value = torch.affine_grid_generator(wide(theta), size, align)
    scale = wide(theta).abs().sum(-1).reshape(size[0], *[1] * (len(size) - 2), -1)
    return near(value, theta.dtype, scale)


def affine_arguments(d):
    rank = d.integer(2, 3)
    size = d.shape(rank + 2, rank + 2, empty=False, limit=20_000)
    return d.finite([size[0], rank, rank + 1]), size, d.chance()


rows = [(T(2, 2, 3), [2, 5, 2, 3], False), (T(1, 3, 4), [1, 1, 2, 1, 3], True)]
calls = calls_of("theta size alignCorners", rows)
define("AffineGrid", affine_grid, affine_arguments, calls, "absolute")


def sampler(rank):
    def sample(x, grid, *modes):
        require(x.dim() == rank + 2)
        grid = grid_places(grid, modes[1] == ZEROS)
        return (torch.grid_sampler_2d if rank == 2 else torch.grid_sampler_3d)(x, grid, *modes)

    return sample


def largest(x):
    """In each image of the batch, with the rank of `x`."""
    padded = torch.nn.functional.pad(wide(x).abs().flatten(1), (0, 1))
    return padded.amax(1).reshape(-1, *[1] * (x.dim() - 1))


def sampled(rank):
    def reference(x, grid, *modes):
        value = sampler(rank)(wide(x), wide(grid), *modes)
        return near(value, x.dtype, largest(x), epsilons_for(4**rank))

    return reference


def sampled_gradients(rank):
    def reference(gradient, x, grid, *arguments):
        *modes, mask = arguments
        of_x, of_grid = gradients_of(
            lambda *t: sampler(rank)(*t, *modes), wide(gradient), wide(x), wide(grid)
        )
        # Every point may lie on one pixel. A slope is in pixels for each unit of the grid.
        points, channels = math.prod(grid.shape[1:-1]), x.size(1)
        steepest = largest(gradient) * largest(x) * channels * max(x.shape[2:])
        return asked_for(
            mask,
            [
                near(of_x, x.dtype, largest(gradient) * points, epsilons_for(points)),
                near(of_grid, x.dtype, steepest, epsilons_for(channels * 4**rank)),
            ],
        )

    return reference


def sampler_arguments(d, rank):
    """Each point is exact in pixels, so that float32 and float64 agree on its side of an edge."""
    batch, channels, *image = d.shape(rank + 2, rank + 2, empty=False, limit=6000)
    batch = min(batch, 3) * d.chance(0.97)
    points = d.shape(rank, rank, limit=max(1, 2000 // channels))
    parts, reach = d.pick(2, 8, 64), d.pick(1, 1, 2, 4)

    def places(count):
        return d.numbers.integers(-parts * reach, parts * reach, count, endpoint=True) / parts

    return (
        d.finite([batch, channels + d.pick(0, 0, 8), *image]),
        d.tensor([batch, *points, rank], values=places),
        *(d.integer(0, 4 - rank), d.integer(0, 2), d.chance()),
    )


def gradient_arguments(d, rank):
    x, grid, *modes = sampler_arguments(d, rank)
    mask = [True, True] if d.chance(0.7) else [d.chance(), d.chance()]
    return d.finite([*x.shape[:2], *grid.shape[1:-1]]), x, grid, *modes, mask


def points(*shape, special=()):
    return T(*shape, least=-1.5, most=1.5, special=special)


KEYS = "input grid interpolationMode paddingMode alignCorners"
ROWS = {
    2: [
        (T(2, 2, 2, 3), points(2, 1, 3, 2), LINEAR, ZEROS, False),
        (T(1, 9, 1, 2), points(1, 2, 1, 2), NEAREST, BORDER, False),
        (T(1, 1, 3, 4), points(1, 2, 2, 2), CUBIC, REFLECTION, True),
        (T(1, 1, 2, 2), points(1, 1, 4, 2, special=WILD), LINEAR, ZEROS, False),
        (T(1, 1, 2, 2), points(1, 1, 4, 2, special=WILD), LINEAR, BORDER, False),
        (T(1, 1, 2, 2), points(1, 0, 2, 2), LINEAR, ZEROS, False),
    ],
    3: [
        (T(1, 2, 2, 2, 3), points(1, 1, 2, 3, 3), LINEAR, REFLECTION, False),
        (T(1, 1, 2, 3, 2), points(1, 2, 1, 2, 3), NEAREST, ZEROS, True),
    ],
}
# Bright pixels that differ little: the error of the grid's gradient must follow the differences.
BRIGHT = dict(
    gradOutput=T(1, 3, 1, 2),
    input=T(1, 3, 2, 2, least=2**20, most=2**20 + 1),
    grid=T(values=[[[[85 / 256, -51 / 256], [-27 / 256, 99 / 256]]]]),
    outputMask=[False, True],
    types="f32",
    accuracy=16,
)
for rank, rows in ROWS.items():
    define(
        f"GridSampler{rank}D",
        sampled(rank),
        lambda d, rank=rank: sampler_arguments(d, rank),
        calls_of(KEYS, rows),
        "absolute",
    )
    rows = [(T(*row[0].shape[:2], *row[1].shape[1:-1]), *row, [True, True]) for row in rows]
    define(
        f"GridSampler{rank}DBackward",
        sampled_gradients(rank),
        lambda d, rank=rank: gradient_arguments(d, rank),
        calls_of(f"gradOutput {KEYS} outputMask", rows) + [BRIGHT] * (rank == 2),
        "absolute",
    )

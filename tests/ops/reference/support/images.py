"""Random images, and sizes that go with them."""

from reference.support.draw import INFINITIES


def images(d, level=INFINITIES, ranks=(3, 4, 4)):
    *planes, height, width = d.shape(rank := d.pick(*ranks), rank, empty=False, limit=20_000)
    if rank == 4 and d.chance(0.04):
        planes[0] = 0
    return d.tensor([*planes, height + d.integer(0, 4), width + d.integer(0, 4)], level=level)


def pair(d, low, high):
    """One number for both dimensions, or one for each."""
    return d.integers(d.pick(1, 2, 2), low, high)


def output_size(d, x):
    return [
        d.pick(size, 2 * size, d.integer(1, size), size + d.integer(1, 9)) for size in x.shape[-2:]
    ]


def resized(level, ranks=(3, 4, 4)):
    return lambda d: (x := images(d, level, ranks), output_size(d, x))

"""The random choices of one case: types, shapes and values."""

import math
import random
from dataclasses import dataclass
from functools import cache

import numpy as np
import torch

from reference.support.dtypes import INDICES, INTEGER, REALS, is_inexact, kind

SMALL = (1, 1, 2, 2, 3, 3, 4, 5, 7, 8)
# Around the sizes at which kernels change their tiles, or split their work.
MEDIUM = (16, 17, 31, 32, 33, 64, 65, 100, 128, 130, 257)
LONG = (255, 512, 1023, 1025, 2049, 4096, 4100, 8200, 16390, 33000, 70001)

# Which special values a tensor may hold. Each level has those of the one before.
FINITE, NANS, INFINITIES, EXTREMES = range(4)


@cache
def special_values(dtype, level):
    if not is_inexact(dtype):
        limits = torch.iinfo(dtype)
        ends = [limits.min, limits.min + 1, limits.max, limits.max - 1] if level == EXTREMES else []
        return np.array([value % 2**64 for value in (0, 1, 2, *ends)], np.uint64).view(np.int64)
    limits = torch.finfo(dtype)
    extremes = (limits.max, limits.tiny, limits.tiny * limits.eps, 1 + limits.eps, 2.0**31, 2.0**63)
    levels = [(0.0, 1.0, 0.5, 2.5, 3.0), (math.nan,), (math.inf,), extremes]
    values = [value for each in levels[: level + 1] for value in each]
    return np.array(values + [-value for value in values])


@dataclass
class Int4:
    """An argument: the INT8 matrix `values`, to be packed along the dimension `along`."""

    values: torch.Tensor
    along: int


class Draw:
    """`types` and `form` are the operator's. `dtype` is the type that this case is mostly in."""

    def __init__(self, key, operator):
        self.random = random.Random(key)
        self.numbers = np.random.default_rng(self.random.getrandbits(64))
        self.types, self.form = operator.types, operator.form
        self.dtype = self.type_of(self.types)

    def chance(self, probability=0.5):
        return self.random.random() < probability

    def pick(self, *options):
        return self.random.choice(options)

    def integer(self, low, high):
        return self.random.randint(low, high)

    def integers(self, count, low, high):
        return [self.integer(low, high) for _ in range(count)]

    def shuffled(self, items):
        return self.random.sample(list(items), len(items))

    def maybe(self, value):
        return value if self.chance(0.7) else None

    def type_of(self, types):
        return torch.float32 if torch.float32 in types and self.chance(0.12) else self.pick(*types)

    def mixed(self, types=None):
        """Mostly the case's own type."""
        return self.type_of(types or self.types) if self.chance(0.3) else self.dtype

    def shape(self, low=0, high=None, empty=True, limit=150_000):
        """Of a rank from `low` to `high`, and at most `limit` elements."""
        if high is None:
            high = 8 if self.chance(0.05) else max(low, 4)
        rank = self.integer(low, high)
        shape = [self.pick(*SMALL[: 6 if rank > 5 else None]) for _ in range(rank)]
        roll = self.random.random()
        if shape and roll < 0.06 and empty:
            shape[self.random.randrange(rank)] = 0
        elif shape and roll > 0.84:
            sizes = [self.pick(*LONG)] if roll > 0.93 else self.random.choices(MEDIUM, k=3)
            grown = self.shuffled(range(rank))
            for dim, size in zip(grown, sizes, strict=False):
                shape[dim] = size
            for dim in reversed(grown):
                shape[dim] = max(1, min(shape[dim], limit * shape[dim] // math.prod(shape)))
        return shape

    def narrower(self, shape):
        """A shape that broadcasts to `shape`, and mostly is it."""
        if self.chance(0.6):
            return list(shape)
        kept = shape[self.integer(0, len(shape)) :] if self.chance() else shape
        return [1 if self.chance(0.35) else size for size in kept]

    def dim(self, rank):
        return self.integer(-max(rank, 1), max(rank, 1) - 1)

    def dims(self, rank, least=0):
        """Distinct dimensions in any order, some of them counted from the end."""
        rank = max(rank, 1)
        chosen = self.random.sample(range(rank), self.integer(least, rank))
        return [dim - rank * self.chance(0.3) for dim in chosen]

    def values(self, count, dtype, level):
        if dtype == torch.bool:
            return self.numbers.random(count) < self.pick(0, 0.02, 0.5, 0.5, 0.5, 0.98, 1)
        style = self.random.random()
        if kind(dtype) == INTEGER:
            bound = 3 if style < 0.35 else 100 if style < 0.8 or level < EXTREMES else 2**63 - 1
            low = -bound if dtype.is_signed or bound > 100 else 0
            values = self.numbers.integers(low, bound, count, endpoint=True)
        elif style < 0.2:
            values = self.numbers.integers(-6, 7, count) / 2  # Ties, and exact halves.
        elif style < 0.35:
            values = self.numbers.random(count)
        elif style < 0.5 and level == EXTREMES:
            values = self.numbers.standard_normal(count) * 10 ** self.numbers.uniform(-9, 9, count)
        else:
            spread = self.pick(1, 1, 4, 40 if level == EXTREMES else 0.1)
            values = self.numbers.standard_normal(count) * spread
        if count and self.chance(0.5 if level == EXTREMES else 0.25):
            # A sum of many terms says little if every row has a NaN.
            many = count // 4 + 1 if level == EXTREMES else self.integer(1, 3)
            specials = special_values(dtype, level)
            places = self.numbers.integers(0, count, many)
            values[places] = specials[self.numbers.integers(0, len(specials), many)]
        return values

    def tensor(self, shape=None, dtype=None, level=INFINITIES, values=None):
        """Sometimes has strides of 0. `values` gives an array for a count."""
        shape = self.shape() if shape is None else shape
        dtype = dtype or self.dtype
        stored = [min(n, 1) if self.chance() else n for n in shape] if self.chance(0.08) else shape
        count = math.prod(stored)
        made = values(count) if values else self.values(count, dtype, level)
        if dtype.is_complex and not values:
            made = np.stack([made, self.values(count, dtype, level)], -1).view(np.complex128)
        return torch.from_numpy(made).to(dtype).reshape(stored).expand(shape)

    def wild(self, shape=None, dtype=None):
        return self.tensor(shape, dtype, EXTREMES)

    def finite(self, shape=None, dtype=None):
        return self.tensor(shape, dtype, FINITE)

    def terms(self, shape=None):
        """To compute with. Complex arithmetic on infinities depends on PyTorch's compiler."""
        return self.tensor(shape, level=FINITE if self.dtype.is_complex else INFINITIES)

    def uniform(self, shape, low, high, dtype=None):
        return self.tensor(shape, dtype, values=lambda n: self.numbers.uniform(low, high, n))

    def mask(self, shape):
        mask = self.tensor(shape, torch.bool)
        return mask if self.chance(0.7) else mask.to(torch.uint8) * self.pick(1, 2, 255)

    def indices(self, shape, size, low=0, dtype=None):
        def values(count):
            return self.numbers.integers(low, max(size, 1), count)

        return self.tensor(shape, dtype or self.pick(*INDICES), values=values)

    def scalar(self, dtype=None, level=EXTREMES):
        """A Python number, of the kind of `dtype`."""
        dtype = dtype or self.mixed()
        if dtype == torch.bool:
            return self.chance()
        if kind(dtype) == INTEGER:
            rare = level == EXTREMES and self.chance(0.15)
            return self.pick(127, 255, 300, -129, 70000, 2**31, -(2**40)) if rare else self.small()
        if dtype.is_complex:
            return complex(self.scalar(torch.float32, FINITE), self.scalar(torch.float32, FINITE))
        if level >= INFINITIES and self.chance(0.12):
            return self.pick(math.inf, -math.inf, math.nan, -0.0)
        return self.pick(self.small() / 2, self.random.gauss(0, 2))

    def fill_value(self):
        return self.scalar(self.dtype if self.dtype.is_complex else self.mixed(REALS))

    def small(self):
        return self.integer(-4, 6)

    def factor(self, dtype=None):
        """A finite coefficient, such as alpha."""
        return 1 if self.chance(0.3) else self.scalar(dtype or self.dtype, FINITE)


def of_tensor(more, low=0, limit=150_000):
    """Draws a tensor, and then `more(d, its shape)`."""

    def draw(d):
        shape = d.shape(low, limit=limit)
        return d.wild(shape), *more(d, shape)

    return draw

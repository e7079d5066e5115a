"""Lays the tensors of a case out in one image of device memory, with noise between them."""

from dataclasses import dataclass

import numpy as np
import torch
from reference.support.dtypes import words

GUARD = 256
NOISE = np.random.default_rng(0).integers(0, 256, 1 << 20, np.uint8)
WORDS = {1: np.int8, 2: np.int16, 4: np.int32, 8: np.int64, 16: np.complex128}


@dataclass
class Place:
    """A view. `base` counts bytes of the image; `offset`, `strides` and `span` count elements."""

    dtype: torch.dtype
    shape: list[int]
    strides: list[int]
    base: int
    offset: int
    span: int

    def of(self, image):
        size = self.dtype.itemsize
        strides = [stride * size for stride in self.strides]
        return np.ndarray(self.shape, WORDS[size], image, self.base + self.offset * size, strides)

    def read(self, image):
        return torch.from_numpy(self.of(image).copy()).view(self.dtype)

    def __str__(self):
        name = str(self.dtype).removeprefix("torch.")
        return f"{name}{self.shape} strides {self.strides} offset {self.offset}"


@dataclass
class Nibbles:
    """An INT4 matrix, packed two to a byte along the dimension `along` of `packed`."""

    packed: Place
    along: int


class Layout:
    def __init__(self, draw):
        self.draw = draw
        # Fast paths need every operand dense, which chance alone would seldom give.
        self.is_dense = draw.chance(0.35)
        self.size = GUARD
        self.contents = []

    def place(self, dtype, shape, repeated=(), dense=False):
        """Dense, or any of permuted, stepped, padded, reversed and offset."""
        d, shape = self.draw, list(shape)
        is_odd = not (dense or self.is_dense) and d.chance(0.75)
        order = list(reversed(range(len(shape))))
        if is_odd and d.chance(0.4):
            order = d.shuffled(order)
        strides, span, steps = [0] * len(shape), 1, 2
        offset = d.integer(0, 5) if is_odd and d.chance() else 0
        start = offset
        for dim in order:
            if dim in repeated:
                continue
            if is_odd and steps and d.chance(0.25):
                span, steps = d.pick(2 * span, span + 1, span + 8), steps - 1
            strides[dim] = span
            if is_odd and shape[dim] and d.chance(0.08):
                strides[dim] = -span
                offset += span * (shape[dim] - 1)
            span *= max(shape[dim], 1)
        place = Place(dtype, shape, strides, self.size, offset, start + span)
        self.size += (place.span * dtype.itemsize // GUARD + 2) * GUARD
        return place

    def add(self, tensor, is_written=False, dense=False):
        """Keeps the tensor's strides of 0, unless it is written."""
        repeated = [
            dim
            for dim, stride in enumerate(tensor.stride())
            if stride == 0 and tensor.numel() and not is_written
        ]
        place = self.place(tensor.dtype, tensor.shape, repeated, dense)
        self.contents.append((place, tensor))
        return place

    def image(self):
        image = np.resize(NOISE, self.size) if self.size > len(NOISE) else NOISE[: self.size].copy()
        for place, tensor in self.contents:
            place.of(image)[...] = words(tensor).numpy()
        return image

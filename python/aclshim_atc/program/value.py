"""A tensor of a program that is being built."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ..errors import Refusal
from ..symbols import Number, product
from . import arithmetic, views
from .arithmetic import Operand
from .constants import LARGEST_HOST_FORM
from .steps import Step
from .types import ACL_TYPES, is_float

if TYPE_CHECKING:
    from .builder import Builder

MOST_DIMENSIONS = 8


class Value:
    """Operations on it fold where they can, and otherwise add steps to its builder."""

    __array_ufunc__ = None

    def __init__(self, builder: Builder, dtype: Any, shape: Sequence[Number]) -> None:
        if len(shape) > MOST_DIMENSIONS:
            raise Refusal(f"it needs {len(shape)} dimensions; expected at most {MOST_DIMENSIONS}")
        if any(isinstance(size, int) and size < 0 for size in shape):
            raise Refusal(f"it gives the shape {list(shape)}; expected no negative size")
        self.builder = builder
        self.dtype: np.dtype = np.dtype(dtype)
        self.shape: tuple[Number, ...] = tuple(shape)
        self.step: Step | None = None  # One with `data` or `host` gets it on its first use.
        self.data: np.ndarray | None = None  # The elements of a constant.
        self.host: np.ndarray | None = None  # Those of another small tensor, as numbers.
        self.casts: dict[np.dtype, Value] = {}

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> Number:
        return product(self.shape)

    def numbers(self) -> np.ndarray | None:
        """The host form: an object array of numbers, if the host can know them."""
        if self.data is None or self.data.size > LARGEST_HOST_FORM:
            return self.host
        if self.dtype not in ACL_TYPES or self.dtype.kind == "c":
            return None
        plain = float if is_float(self.dtype) else int if self.dtype == bool else self.dtype
        return self.data.astype(plain).astype(object)

    def cast(self, dtype: Any) -> Value:
        return arithmetic.cast(self, np.dtype(dtype))

    def reshape(self, shape: Sequence[Number]) -> Value:
        return views.reshape(self, tuple(shape))

    def permute(self, dims: Sequence[int]) -> Value:
        return views.permute(self, list(dims))

    def narrow(self, dim: Number, start: Number, length: Number, stride: Number = 1) -> Value:
        return views.narrow(self, dim, start, length, stride)

    def expand(self, shape: Sequence[Number]) -> Value:
        return views.expand(self, tuple(shape))

    def unsqueeze(self, dim: int) -> Value:
        dim %= self.rank + 1
        return self.reshape((*self.shape[:dim], 1, *self.shape[dim:]))

    def select(self, dim: int, index: Number) -> Value:
        dim %= self.rank
        return self.narrow(dim, index, 1).reshape(self.shape[:dim] + self.shape[dim + 1 :])

    def move(self, source: int, target: int) -> Value:
        dims = list(range(self.rank))
        dims.insert(target % self.rank, dims.pop(source))
        return self.permute(dims)

    def along(self, dim: int, rank: int) -> Value:
        """This vector, shaped to broadcast along one dimension of a tensor of that rank."""
        return self.reshape((self.size, *[1] * (rank - 1 - dim)))

    def __add__(self, other: Operand) -> Value:
        return arithmetic.binary("Add", self, other)

    def __sub__(self, other: Operand) -> Value:
        return arithmetic.binary("Sub", self, other)

    def __rsub__(self, other: Operand) -> Value:
        return arithmetic.binary("Sub", other, self)

    def __mul__(self, other: Operand) -> Value:
        return arithmetic.binary("Mul", self, other)

    def __truediv__(self, other: Operand) -> Value:
        """Integers round toward zero."""
        return arithmetic.binary("Div", self, other)

    def __neg__(self) -> Value:
        return arithmetic.unary("Neg", self)

    def __lt__(self, other: Operand) -> Value:
        return arithmetic.binary("LtTensor", self, other)

    def __le__(self, other: Operand) -> Value:
        return arithmetic.binary("LeTensor", self, other)

    def __gt__(self, other: Operand) -> Value:
        return arithmetic.binary("GtTensor", self, other)

    def __ge__(self, other: Operand) -> Value:
        return arithmetic.binary("GeTensor", self, other)

    def __and__(self, other: Value) -> Value:
        return arithmetic.binary("LogicalAnd", self, other)

    def __or__(self, other: Value) -> Value:
        return arithmetic.binary("LogicalOr", self, other)

    def __invert__(self) -> Value:
        return arithmetic.unary("LogicalNot", self)

    __radd__ = __add__
    __rmul__ = __mul__

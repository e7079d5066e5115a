"""Limits on what is computed during conversion. A broadcast constant keeps its strides of 0."""

from collections.abc import Iterable

import numpy as np

LARGEST_HOST_FORM = 64
_SMALL = 2**20


def compact(array: np.ndarray) -> np.ndarray:
    """With a size of 1 along each dimension that is broadcast."""
    return array[(*(slice(None) if stride else slice(1) for stride in array.strides), ...)]


def is_worth_folding(size: int, operands: Iterable[np.ndarray]) -> bool:
    """A result that is far larger than its operands is cheaper to compute than to store."""
    return size <= _SMALL or size <= sum(compact(each).size for each in operands)

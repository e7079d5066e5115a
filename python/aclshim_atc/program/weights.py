"""The weights of a model, which its programs share."""

import hashlib
from collections.abc import Iterator
from typing import Any

import numpy as np

from .types import acl_type

_ALIGNMENT = 256


def _bytes_of(array: np.ndarray) -> memoryview:
    return memoryview(np.ascontiguousarray(array).reshape(-1).view(np.uint8))


class WeightStore:
    def __init__(self) -> None:
        self._arrays: list[np.ndarray] = []
        self._indices: dict[tuple[Any, ...], int] = {}

    def add(self, array: np.ndarray) -> int:
        """Its index, which is that of an equal array if there is one."""
        key = (array.dtype, array.shape, hashlib.sha256(_bytes_of(array)).digest())
        if key not in self._indices:
            self._indices[key] = len(self._arrays)
            self._arrays.append(array)
        return self._indices[key]

    def entries(self) -> list[dict[str, Any]]:
        """The description's `weights`."""
        entries, offset = [], 0
        for array in self._arrays:
            entries.append(
                {"type": acl_type(array.dtype), "shape": list(array.shape), "offset": offset}
            )
            offset += array.nbytes + -array.nbytes % _ALIGNMENT
        return entries

    def chunks(self) -> Iterator[bytes | memoryview]:
        """The bytes that follow the description."""
        for array in self._arrays:
            yield _bytes_of(array)
            yield bytes(-array.nbytes % _ALIGNMENT)

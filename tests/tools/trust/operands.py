"""What the programs give to an operator."""

from dataclasses import dataclass, replace

import torch


@dataclass
class Tensor:
    """A dense block of device memory, which may be seen with its two dimensions swapped."""

    address: int
    dtype: torch.dtype
    shape: tuple[int, ...]
    is_transposed: bool = False

    def t(self):
        return replace(self, shape=self.shape[::-1], is_transposed=not self.is_transposed)

    def on_host(self):
        stored = torch.empty(self.shape[:: -1 if self.is_transposed else 1], dtype=self.dtype)
        return stored.t() if self.is_transposed else stored


class Out:
    """Marks the argument that an operator writes."""

    def __init__(self, tensor):
        self.tensor = tensor


@dataclass
class Scalar:
    value: float

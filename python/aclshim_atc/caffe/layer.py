"""One Caffe layer, while it is written as ONNX nodes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import onnx
from numpy.typing import NDArray

from ..errors import Refusal


class Blob(NamedTuple):
    """Only its rank is known here, as its sizes may differ from gear to gear."""

    tensor: str
    rank: int


@dataclass
class Layer:
    message: Any
    name: str  # Of no other layer or input.
    bottoms: list[Blob]
    stored: Sequence[Any]  # Its weights.
    graph: onnx.GraphProto

    @property
    def x(self) -> str:
        return self.bottoms[0].tensor

    @property
    def rank(self) -> int:
        return self.bottoms[0].rank

    def axis(self, axis: int) -> int:
        if not -self.rank <= axis < self.rank:
            raise Refusal(f"an axis is {axis}, but the bottom has {self.rank} dimensions")
        return axis % self.rank

    def weights(self, count: int) -> list[NDArray[np.float32]]:
        if len(self.stored) != count:
            raise Refusal(
                f"--weight has {len(self.stored)} blobs under this name; expected {count}"
            )
        return [_array(blob) for blob in self.stored]

    def constant(self, value: Any, dtype: Any = np.float32) -> str:
        name = f"{self.name}/constant{len(self.graph.initializer)}"
        self.graph.initializer.append(onnx.numpy_helper.from_array(np.asarray(value, dtype), name))
        return name

    def ints(self, values: Sequence[int]) -> str:
        return self.constant(values, np.int64)

    def nodes(self, count: int, kind: str, *inputs: Any, **attributes: Any) -> list[str]:
        """Adds a node with `count` outputs. An input that is no tensor is a float32 constant."""
        tensors = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        name = f"{self.name}/{kind}{len(self.graph.node)}"
        outputs = [f"{name}:{index}" for index in range(count)]
        self.graph.node.append(onnx.helper.make_node(kind, tensors, outputs, name, **attributes))
        return outputs

    def node(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        return self.nodes(1, kind, *inputs, **attributes)[0]

    def affine(self, x: str, scale: float, shift: float = 0) -> str:
        x = x if scale == 1 else self.node("Mul", x, scale)
        return x if shift == 0 else self.node("Add", x, shift)

    def along(self, array: NDArray[np.float32], axis: int) -> NDArray[np.float32]:
        """So that it broadcasts with its first dimension at that axis of the bottom."""
        return array.reshape(array.shape + (1,) * (self.rank - axis - array.ndim))

    def reshape(self, start: int, end: int, sizes: Sequence[int]) -> Blob:
        """The bottom, with `sizes` in place of its dimensions from `start` up to `end`."""
        shape = self.ints([0] * start + list(sizes))
        if end < self.rank:
            shape = self.node("Concat", shape, self.node("Shape", self.x, start=end), axis=0)
        return Blob(self.node("Reshape", self.x, shape), start + len(sizes) + self.rank - end)


def _array(blob: Any) -> NDArray[np.float32]:
    legacy = [blob.num, blob.channels, blob.height, blob.width]
    shape = legacy if any(legacy) else list(blob.shape.dim)
    dtype = np.dtype("<f8" if blob.double_data else "<f4")
    data = b"".join(blob.double_data or blob.data)
    if min(shape, default=0) < 0 or len(data) != math.prod(shape) * dtype.itemsize:
        raise Refusal(f"a blob in --weight has the shape {shape}, but {len(data)} bytes of numbers")
    return np.frombuffer(data, dtype).astype(np.float32, copy=False).reshape(shape)


# A tensor alone has the rank of the first bottom.
Translate = Callable[[Layer], str | Blob | list[Blob]]


class Kind(NamedTuple):
    translate: Translate
    least_bottoms: int
    most_bottoms: float


KINDS: dict[str, Kind] = {}


def kind(name: str, least: int = 1, most: float = 1) -> Callable[[Translate], Translate]:
    """Registers the translation of a type of layer that takes so many bottoms."""

    def register(translate: Translate) -> Translate:
        KINDS[name] = Kind(translate, least, most)
        return translate

    return register

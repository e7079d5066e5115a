"""Chooses the float32 nodes that run in float16, when the precision mode allows that.

As in PyTorch's autocast, products start in float16, and simple nodes follow when all that they
read already is. So sums, powers, sizes and masks of large constants keep their range.
"""

import numpy as np

from ..program import Value
from ..program.constants import compact
from ..program.types import FLOAT, FLOAT16, is_float
from .node import Inferred, Item

_LEADERS = {"Attention", "Conv", "ConvTranspose", "Einsum", "Gemm", "MatMul"}
_FOLLOWERS = {
    *("Abs", "Add", "Clip", "Div", "Max", "Min", "Mul", "Neg", "Sub", "Sum", "Where"),
    *("Elu", "Erf", "Gelu", "HardSigmoid", "HardSwish", "LeakyRelu", "Mish", "PRelu", "Relu"),
    *("Sigmoid", "Softmax", "Swish", "Tanh"),
    *("AveragePool", "GlobalAveragePool", "GlobalMaxPool", "MaxPool", "ReduceMax", "ReduceMean"),
    *("BatchNormalization", "GroupNormalization", "InstanceNormalization"),
    *("LayerNormalization", "RMSNormalization"),
    *("Concat", "DepthToSpace", "Dropout", "Expand", "Flatten", "Gather", "Identity", "Pad"),
    *("Reshape", "Resize", "Slice", "SpaceToDepth", "Split", "Squeeze", "Tile", "Transpose"),
    *("Unsqueeze", "Upsample", "Shape", "Size"),
}
# Inputs with a type of their own, or whose lowering narrows them with care.
_KEPT = {"Attention": (3,), "Dropout": (1,), "Resize": (1, 2), "Upsample": (1,)}


def _fits(array: np.ndarray) -> bool:
    magnitudes = np.abs(compact(array))
    largest = float(np.max(magnitudes, where=np.isfinite(magnitudes), initial=0))
    limits = np.finfo(np.float16)
    return largest == 0 or float(limits.smallest_normal) <= largest <= float(limits.max)


def _needs_float(op_type: str, operands: list[Value]) -> bool:
    """Squares overflow from 256, and outer products give the angles of positions."""
    if op_type == "Mul":
        return len(operands) == 2 and operands[0] is operands[1]
    if op_type == "Einsum":
        return any(each.rank == 1 for each in operands)
    return op_type == "MatMul" and operands[0].shape[-1:] == (1,)


def halved(inferred: list[Inferred]) -> list[Inferred]:
    return [each._replace(dtype=FLOAT16) if each.dtype == FLOAT else each for each in inferred]


class HalfPrecision:
    """The graph goes on seeing float32. A cast back to float16 folds, and leaves that cast dead."""

    def __init__(self) -> None:
        self._sources: dict[Value, Value] = {}

    def narrowed(self, op_type: str, items: list[Item]) -> list[Item] | None:
        """The inputs in float16, or None if the node stays as it is."""
        floats = {
            index: item
            for index, item in enumerate(items)
            if isinstance(item, Value) and is_float(item.dtype)
            if index not in _KEPT.get(op_type, ())
        }
        varying = [each for each in floats.values() if each.data is None]
        if not varying or any(each.dtype != FLOAT for each in floats.values()):
            return None
        if _needs_float(op_type, list(floats.values())):
            return None
        follows = op_type in _FOLLOWERS and all(each in self._sources for each in varying)
        if not follows and op_type not in _LEADERS:
            return None
        if not all(_fits(each.data) for each in floats.values() if each.data is not None):
            return None
        return [floats[i].cast(FLOAT16) if i in floats else item for i, item in enumerate(items)]

    def restored(self, result: Item) -> Item:
        if not isinstance(result, Value) or result.dtype != FLOAT16:
            return result
        self._sources[result.cast(FLOAT)] = result
        return result.cast(FLOAT)

    def computed(self, value: Value) -> Value:
        """The tensor that the device really holds."""
        return self._sources.get(value, value)

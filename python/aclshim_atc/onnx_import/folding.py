"""Computes nodes of constants with ONNX's reference, where their lowerings have not folded them."""

import warnings
from collections.abc import Sequence

import numpy as np
import onnx

from ..program import Value
from ..program.constants import is_worth_folding
from .node import Item

# The size of these results depends on the data, so only constants can be taken.
SIZED_BY_DATA = {"NonMaxSuppression", "NonZero", "Unique"}

# The reference computes these with NumPy, and rightly in every opset.
_FOLDED = {
    *("Pow", "Tanh", "Sign", "Relu", "Sigmoid", "MatMul", "Trilu", "CumSum", "Pad", "Tile"),
    *("Gather", "GatherElements", "GatherND", "ScatterElements", "ScatterND", "ArgMax", "ArgMin"),
    *("ReduceSum", "ReduceProd", "ReduceMax", "ReduceMin", "ReduceMean"),
}


def _is_small(item: Item, arrays: list[np.ndarray]) -> bool:
    size = item.size if isinstance(item, Value) else 0
    return isinstance(size, int) and is_worth_folding(size, arrays)


def folded(
    proto: onnx.NodeProto, version: int, items: list[Item], lowered: Sequence[Item]
) -> list[np.ndarray] | None:
    """The outputs, or None if the node is left to the device. `lowered` gives their sizes."""
    if proto.op_type not in SIZED_BY_DATA:
        is_done = all(isinstance(each, Value) and each.data is not None for each in lowered)
        if is_done or proto.op_type not in _FOLDED:
            return None
    feeds = {}
    for index, item in enumerate(items):
        if isinstance(item, Value) and item.data is not None:
            feeds[f"in{index}"] = item.data
        elif item is not None:
            return None
    if not all(_is_small(item, list(feeds.values())) for item in (*items, *lowered)):
        return None
    from onnx.reference import ReferenceEvaluator  # Slow to import, and seldom needed.

    node = onnx.NodeProto(op_type=proto.op_type, attribute=proto.attribute)
    node.input.extend("" if item is None else f"in{index}" for index, item in enumerate(items))
    node.output.extend(f"out{index}" for index in range(len(proto.output)))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            results = ReferenceEvaluator(node, opsets={"": version}).run(None, feeds)
    except (ArithmeticError, LookupError, RuntimeError, TypeError, ValueError):
        return None  # The device then reports the cause, such as a bad index.
    return [np.asarray(result) for result in results]

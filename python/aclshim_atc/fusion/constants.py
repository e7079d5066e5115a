"""The values of constant tensors, which are read or computed only when a rule asks."""

from collections.abc import Callable
from typing import Any, TypeAlias

import ml_dtypes
import numpy as np
import onnx
from onnx import NodeProto, TensorProto, helper, numpy_helper

from ..program.constants import is_worth_folding
from .nodes import attributes

Array: TypeAlias = np.ndarray[Any, Any]

FLOATS = tuple(map(np.dtype, (np.float32, np.float64, np.float16, ml_dtypes.bfloat16)))
# Enough for a batch norm that is written out, and it bounds the recursion.
MOST_DEPTH = 16


def literal(**given: Any) -> Array:
    ((kind, value),) = given.items()
    return np.array(value, np.float32 if kind.startswith("value_float") else np.int64)


def reshape(data: Array, shape: Array, allowzero: int = 0) -> Array:
    sizes = [size if size or allowzero else data.shape[dim] for dim, size in enumerate(shape)]
    return data.reshape(sizes)


def cast(data: Array, to: int, **_: Any) -> Array:
    dtype = helper.tensor_dtype_to_np_dtype(to)
    if dtype not in FLOATS:
        raise TypeError("no rule needs it")
    return data.astype(dtype)


def on_floats(function: Callable[..., Array]) -> Callable[..., Array]:
    def checked(*operands: Array) -> Array:
        if operands[0].dtype not in FLOATS:
            raise TypeError("ONNX rounds integers in its own way")
        if not is_worth_folding(np.broadcast(*operands).size, operands):
            raise ValueError("it is far larger than its operands")
        return function(*operands)

    return checked


# Each takes a node's inputs, and its attributes by name.
FUNCTIONS: dict[str, Callable[..., Array]] = {
    "Constant": literal,
    "Identity": lambda data: data,
    "Reshape": reshape,
    "Unsqueeze": lambda data, axes: np.expand_dims(data, tuple(axes)),
    "Squeeze": lambda data, axes=None: np.squeeze(data, None if axes is None else tuple(axes)),
    "Transpose": lambda data, perm=None: np.transpose(data, perm),
    "Cast": cast,
    "Add": on_floats(np.add),
    "Sub": on_floats(np.subtract),
    "Mul": on_floats(np.multiply),
    "Div": on_floats(np.divide),
    "Neg": on_floats(np.negative),
    "Sqrt": on_floats(np.sqrt),
    "Reciprocal": on_floats(np.reciprocal),
}


class Constants:
    def __init__(self, graph: onnx.GraphProto, base_dir: str) -> None:
        self._base_dir = base_dir
        self._sources: dict[str, Any] = {tensor.name: tensor for tensor in graph.initializer}
        self._depths = dict.fromkeys(self._sources, 0)
        self._values: dict[str, Array | None] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._depths

    def note(self, node: NodeProto) -> None:
        depths = [self._depths.get(name, MOST_DEPTH) for name in node.input]
        depth = 1 + max(depths, default=0)
        if node.op_type in FUNCTIONS and depth <= MOST_DEPTH and node.output[0] not in self:
            self._depths[node.output[0]] = depth
            self._sources[node.output[0]] = attributes(node).get("value", node)

    def add(self, name: str, value: Array) -> None:
        self._depths[name] = 0
        self._values[name] = value

    def forget(self, name: str) -> None:
        self._values.pop(name, None)

    def get(self, name: str) -> Array | None:
        if name in self and name not in self._values:
            try:
                self._values[name] = self._compute(self._sources[name])
            except (OSError, LookupError, TypeError, ValueError, onnx.checker.ValidationError):
                # If the model is at fault, the importer will say so.
                self._values[name] = None
        return self._values.get(name)

    def floats(self, name: str) -> Array | None:
        value = self.get(name)
        return value if value is not None and value.dtype in FLOATS else None

    def scalar(self, name: str) -> Array | None:
        """A real number, in a tensor of any rank."""
        source = self._sources.get(name)
        if isinstance(source, TensorProto) and any(size != 1 for size in source.dims):
            return None
        value = self.get(name)
        if value is None or value.size != 1:
            return None
        return value if value.dtype in FLOATS or value.dtype.kind in "iu" else None

    def _compute(self, source: Any) -> Array | None:
        if isinstance(source, TensorProto):
            # Reading external data puts it in the tensor, where it would stay.
            copy = TensorProto()
            if source.data_location == TensorProto.EXTERNAL:
                copy.CopyFrom(source)
                source = copy
            return np.asarray(numpy_helper.to_array(source, self._base_dir))
        if not isinstance(source, NodeProto):
            return None
        operands = [self.get(name) for name in source.input]
        if any(operand is None for operand in operands):
            return None
        return np.asarray(FUNCTIONS[source.op_type](*operands, **attributes(source)))

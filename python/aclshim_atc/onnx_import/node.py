"""A node as its lowering sees it, and the table of lowerings."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
import onnx

from ..errors import NotKnown, Refusal
from ..program import Builder, Value
from ..program.constants import LARGEST_HOST_FORM
from ..program.types import is_float, widened
from ..symbols import Number, known, less, where
from .stored import read_tensor

# What a name in a graph stands for: a tensor, a sequence of them, or an input that is left out.
Item: TypeAlias = "Value | list[Value] | None"
Results: TypeAlias = "Value | Sequence[Item]"
Function = TypeVar("Function", bound=Callable[["Node"], Any])

MOST_ITERATIONS = 4096  # Of a loop or a recurrent layer, which are unrolled.
MOST_NUMBERS = 65536  # In a list of sizes. A broadcast constant could otherwise fill the memory.


class Inferred(NamedTuple):
    """What ONNX's inference says of an output. None stands for what it leaves open."""

    dtype: np.dtype | None = None
    shape: list[Number | None] | None = None


class UseDefinition(Exception):
    """Raised by a lowering that leaves this case to the operator's function body."""


@dataclass(frozen=True)
class Lowering:
    lower: Callable[[Node], Results]
    is_inferred: bool  # False for what takes or gives more than tensors.


LOWERINGS: dict[str, Lowering] = {}


def lowers(*op_types: str, is_inferred: bool = True) -> Callable[[Function], Function]:
    """Each result is cast to the type that ONNX infers, so a lowering may give a wider one."""

    def register(function: Function) -> Function:
        LOWERINGS.update(dict.fromkeys(op_types, Lowering(function, is_inferred)))
        return function

    return register


def wide(x: Value) -> Value:
    """For work of several steps, so that 16-bit floats round once."""
    return x.cast(widened(x.dtype))


class Node:
    """It notes what the lowering reads, as an input or attribute that is not read is refused."""

    def __init__(
        self,
        proto: onnx.NodeProto,
        schema: onnx.defs.OpSchema,
        items: list[Item],
        builder: Builder,
        base_dir: str,
        run_graph: Callable[[onnx.GraphProto, Sequence[Item]], list[Item]],
    ) -> None:
        self.proto = proto
        self.op_type: str = proto.op_type
        self.version: int = schema.since_version
        self.builder = builder
        self.run_graph = run_graph
        self.inferred = [Inferred()] * len(proto.output)
        self.has_own_shapes = False  # Set where ONNX's inference departs from its own text.
        self._schema = schema
        self._items = items
        self._base_dir = base_dir
        self._attributes = {each.name: each for each in proto.attribute}
        self._read: set[str | int] = set()

    def item(self, index: int) -> Item:
        self._read.add(index)
        return self._items[index] if index < len(self._items) else None

    def items(self) -> list[Item]:
        return [self.item(index) for index in range(len(self._items))]

    def optional(self, index: int) -> Value | None:
        item = self.item(index)
        if isinstance(item, list):
            raise Refusal(f"{self._input_name(index)} is a sequence; expected a tensor")
        return item

    def input(self, index: int = 0) -> Value:
        value = self.optional(index)
        if value is None:
            raise Refusal(f"{self._input_name(index)} is left out; expected a tensor")
        return value

    def inputs(self) -> list[Value]:
        return [self.input(index) for index in range(len(self._items))]

    def numbers(self, index: int, attribute: str = "") -> list[Number] | None:
        """An input's elements on the host, or the attribute that older versions have instead."""
        if attribute in self._schema.attributes:
            given = self.attribute(attribute)
            return given if given is None or isinstance(given, list) else [given]
        value = self.optional(index)
        if value is None:
            return None
        if value.data is not None:
            if value.data.size > MOST_NUMBERS:
                name, size = self._input_name(index), value.data.size
                raise Refusal(f"{name} has {size} elements; expected at most {MOST_NUMBERS}")
            return list(
                value.data.astype(float if is_float(value.dtype) else object).ravel().tolist()
            )
        if value.host is None:
            raise NotKnown(
                f"{self._input_name(index)} is computed on the device; expected a constant, "
                f"an input of the model with at most {LARGEST_HOST_FORM} elements, "
                "or arithmetic on those and on shapes"
            )
        return list(value.host.flat)

    def needed_numbers(self, index: int, attribute: str = "") -> list[Number]:
        numbers = self.numbers(index, attribute)
        if numbers is None:
            raise Refusal(f"{attribute or self._input_name(index)} is left out")
        return numbers

    def number(self, index: int, default: Number | None = None, attribute: str = "") -> Number:
        numbers = self.numbers(index, attribute)
        if numbers is None and default is not None:
            return default
        if numbers is None or len(numbers) != 1:
            raise Refusal(f"{self._input_name(index)} is {numbers}; expected one number")
        return numbers[0]

    def attribute(self, name: str, default: Any = None) -> Any:
        """The schema's default comes before `default`."""
        self._read.add(name)
        proto = self._attributes.get(name)
        if proto is None and name in self._schema.attributes:
            proto = self._schema.attributes[name].default_value
        if proto is None or proto.type == onnx.AttributeProto.UNDEFINED:
            return default
        value = onnx.helper.get_attribute_value(proto)
        if isinstance(value, onnx.TensorProto | onnx.SparseTensorProto):
            return read_tensor(value, self._base_dir)
        if proto.type == onnx.AttributeProto.STRINGS:
            return [each.decode(errors="replace") for each in value]
        return value.decode(errors="replace") if isinstance(value, bytes) else value

    def choice(self, name: str, *allowed: Any) -> Any:
        """The first is the default, for versions that lack the attribute."""
        value = self.attribute(name, allowed[0])
        if value not in allowed:
            raise Refusal(f"{name} is {value!r}; expected {' or '.join(map(repr, allowed))}")
        return value

    def flag(self, name: str) -> bool:
        return bool(self.choice(name, 0, 1))

    def dim(self, axis: Number, rank: int) -> Number:
        """Counts a negative axis from the end."""
        is_valid = less(-rank - 1, axis) * less(axis, rank)
        self.builder.require(is_valid, f"an axis is {axis}; expected {-rank} to {rank - 1}")
        return axis + where(less(axis, 0), rank, 0)

    def axis(self, rank: int, default: int = 0, name: str = "axis") -> int:
        return known(self.dim(self.attribute(name, default), rank), name)

    def wants(self, index: int) -> bool:
        return any(self.proto.output[index : index + 1])

    def call(self, name: str, /, **arguments: Any) -> Value:
        """An operator that gives the first output, in the type and shape that ONNX infers."""
        dtype, shape = self.inferred[0]
        if shape is None:
            raise Refusal("ONNX infers no rank for its result; expected valid inputs")
        return self.builder.call(name, dtype, shape, **arguments)

    def check_all_was_read(self) -> None:
        unread = [f"the attribute {name}" for name in self._attributes if name not in self._read]
        unread += [
            f"the input {self._input_name(index)}"
            for index, item in enumerate(self._items)
            if item is not None and index not in self._read
        ]
        if unread:
            raise Refusal(f"there is no support for {' or '.join(unread)}")

    def _input_name(self, index: int) -> str:
        formal = self._schema.inputs
        return str(formal[index].name) if index < len(formal) else f"input {index}"

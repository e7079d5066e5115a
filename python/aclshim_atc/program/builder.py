"""Collects the steps of one program."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .. import symbols
from ..errors import Refusal
from ..symbols import Number, Symbol
from .constants import LARGEST_HOST_FORM, compact, is_worth_folding
from .steps import Listing, Step
from .types import INT64, acl_type, is_float
from .value import Value
from .weights import WeightStore


class Builder:
    def __init__(self, weights: WeightStore) -> None:
        self.weights = weights
        self.steps: list[Step] = []
        self.node = ""  # The source model's node that new steps belong to.
        self._required: set[Symbol] = set()

    def input(self, index: int, dtype: Any, shape: Sequence[int]) -> Value:
        """A size of -1 varies."""
        step = self.append("input", index=index)
        value = self._defined_by(step, dtype, [None if size < 0 else int(size) for size in shape])
        count = value.size if min(shape, default=0) >= 0 else None
        if isinstance(count, int) and count <= LARGEST_HOST_FORM and value.dtype.kind != "c":
            real = is_float(value.dtype)
            elements = [symbols.element_of(step, place, real) for place in range(count)]
            value.host = np.array(elements, dtype=object).reshape(value.shape)
        return value

    def aipp(self, index: int, dtype: Any, shape: Sequence[int]) -> Value:
        step = self.append("aipp", index=index, type=acl_type(dtype), shape=list(shape))
        return self._defined_by(step, dtype, shape)

    def finish(self, input_shapes: Sequence[Sequence[int]], outputs: list[Value]) -> dict[str, Any]:
        """One entry of the description's `programs`."""
        self.node = ""
        results = [self.step_of(output) for output in outputs]
        listing = Listing(self.steps, results, self.weights)
        shapes = [list(shape) for shape in input_shapes]
        return {"inputs": shapes, "steps": listing.steps, "outputs": listing.outputs}

    def constant(self, array: Any, dtype: Any = None) -> Value:
        with np.errstate(all="ignore"):
            data = np.asarray(array, dtype=dtype)
        value = Value(self, data.dtype, data.shape)
        value.data = data
        return value

    def from_numbers(
        self, elements: Any, dtype: Any, on_device: Callable[[], Value] | None = None
    ) -> Value:
        """`on_device` computes the same, for the uses that need not wait to read an input."""
        host = np.array(elements, dtype=object)
        if symbols.are_known(host.flat):
            return self.constant(host.astype(float) if is_float(np.dtype(dtype)) else host, dtype)
        value = Value(self, dtype, host.shape)
        value.host = host
        if on_device is not None and any(map(symbols.waits, host.flat)):
            value.step = self.step_of(on_device())
        return value

    def full(self, shape: Sequence[Number], element: Number, dtype: Any) -> Value:
        return self.from_numbers(element, dtype).expand(shape)

    def arange(self, count: Number, dtype: Any = INT64) -> Value:
        if isinstance(count, int) and is_worth_folding(count, []):
            return self.constant(np.arange(count), dtype)
        return self.call("Arange", dtype, [count], start=0, end=count, step=1)

    def tensor(self, dtype: Any, shape: Sequence[Number | None]) -> Value:
        """A size of None is left to the operator that writes the tensor."""
        step = self.append("tensor", type=acl_type(dtype))
        if None not in shape:
            step.fields["shape"] = list(shape)
        return self._defined_by(step, dtype, shape)

    def run(self, name: str, outputs: dict[str, Value], /, **arguments: Any) -> None:
        """Calls aclnn`name`. Its outputs came from `tensor` or `call`, and are not yet in use."""
        given = {key: self._argument(each) for key, each in arguments.items() if each is not None}
        written = {key: self.step_of(each) for key, each in outputs.items()}
        step = self.append("call", name="aclnn" + name, arguments=given | written)
        for tensor in written.values():
            tensor.writers.append(step)

    def call(
        self, name: str, dtype: Any, shape: Sequence[Number | None], /, **arguments: Any
    ) -> Value:
        """For an operator whose one output is `out`."""
        out = self.tensor(dtype, shape)
        self.run(name, {"out": out}, **arguments)
        return out

    def view(self, kind: str, of: Value, result: Sequence[Number], /, **fields: Any) -> Value:
        return self._defined_by(self.append(kind, of=self.step_of(of), **fields), of.dtype, result)

    def require(self, that: Number, message: str) -> None:
        """Refuses the model now if that is known to be false, and otherwise the execution."""
        if not isinstance(that, Symbol):
            if not that:
                raise Refusal(message)
        elif that not in self._required:
            self._required.add(that)
            self.append("require", that=that, message=message)

    def layer(self, value: Value, node: str, index: int) -> None:
        if value.step is not None and value.data is None:
            self.append("layer", of=value.step, node=node, index=index)

    def append(self, kind: str, /, **fields: Any) -> Step:
        step = Step({"step": kind, **fields})
        if self.node:
            step.fields.setdefault("node", self.node)
        self.steps.append(step)
        return step

    def step_of(self, value: Value) -> Step:
        if value.step is None:
            acl_type(value.dtype)
            value.step = self._filled(value) if value.data is None else self._stored(value.data)
        return value.step

    def _stored(self, data: np.ndarray) -> Step:
        stored = compact(data) if data.size > LARGEST_HOST_FORM else data
        step = self.append("weight", array=stored)
        if stored.shape == data.shape:
            return step
        return self.append("expand", of=step, shape=data.shape)

    def _filled(self, value: Value) -> Step:
        assert value.host is not None
        if value.size == 1:
            out = self.tensor(value.dtype, value.shape)
            self.run("InplaceFillScalar", {"selfRef": out}, value=value.host.item())
            return self.step_of(out)
        parts = [self.from_numbers(each, value.dtype) for each in value.host.flat]
        flat = self.call("Stack", value.dtype, [value.size], tensors=parts, dim=0)
        return self.step_of(flat.reshape(value.shape))

    def _defined_by(self, step: Step, dtype: Any, shape: Sequence[Number | None]) -> Value:
        sizes = [symbols.size_of(step, d) if size is None else size for d, size in enumerate(shape)]
        value = Value(self, dtype, sizes)
        value.step = step
        return value

    def _argument(self, item: Any) -> Any:
        if isinstance(item, list | tuple):
            return [self._argument(each) for each in item]
        return self.step_of(item) if isinstance(item, Value) else item

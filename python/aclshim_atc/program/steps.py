"""Steps as they are built, and their translation into the format's list."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ..errors import Refusal
from ..symbols import Symbol
from .weights import WeightStore


@dataclass(eq=False, repr=False)
class Step:
    """`fields` has the format's keys, with a Step for a tensor and a Symbol for a number."""

    fields: dict[str, Any]
    writers: list[Step] = field(default_factory=list)


def _references(item: Any) -> Iterator[Step | Symbol]:
    if isinstance(item, Step | Symbol):
        yield item
    elif isinstance(item, dict | list | tuple):
        for each in item.values() if isinstance(item, dict) else item:
            yield from _references(each)


def _needed_by(roots: Iterable[Step]) -> set[Step | Symbol]:
    needed: set[Step | Symbol] = set()
    pending: list[Step | Symbol] = list(roots)
    while pending:
        item = pending.pop()
        if item not in needed:
            needed.add(item)
            parts = item.of if isinstance(item, Symbol) else (item.fields, item.writers)
            pending.extend(_references(parts))
    return needed


class Listing:
    """The steps that some outputs need. Each number comes just before its first use."""

    def __init__(self, steps: list[Step], outputs: list[Step], weights: WeightStore) -> None:
        self.steps: list[dict[str, Any]] = []
        self._positions: dict[Step | Symbol, int] = {}
        needed = _needed_by(outputs + [step for step in steps if step.fields["step"] == "require"])
        for step in steps:
            fields = step.fields
            if step in needed or (fields["step"] == "layer" and fields["of"] in needed):
                if fields["step"] == "weight":
                    fields = {"step": "weight", "index": weights.add(fields["array"])}
                self._append_numbers(fields)
                self._append(step, fields)
        self.outputs = [self._positions[output] for output in outputs]

    def _append(self, item: Step | Symbol, fields: dict[str, Any]) -> None:
        self._positions[item] = len(self.steps)
        self.steps.append(self._encoded(fields))

    def _missing(self, item: Any) -> list[Symbol]:
        symbols = (each for each in _references(item) if isinstance(each, Symbol))
        return [each for each in symbols if each not in self._positions]

    def _append_numbers(self, fields: dict[str, Any]) -> None:
        pending = self._missing(fields)  # No recursion: a chain may be as long as the graph.
        while pending:
            symbol = pending[-1]
            if operands := self._missing(symbol.of):
                pending += operands
            elif pending.pop() not in self._positions:
                fields = {"step": "number", "function": symbol.function, "of": symbol.of}
                self._append(symbol, fields)

    def _encoded(self, item: Any) -> Any:
        if isinstance(item, Step):
            return self._positions[item]
        if isinstance(item, Symbol):
            return {"at": self._positions[item]}
        if isinstance(item, dict):
            return {key: self._encoded(each) for key, each in item.items()}
        if isinstance(item, list | tuple):
            return [self._encoded(each) for each in item]
        if isinstance(item, float) and not math.isfinite(item):
            return str(item)
        if isinstance(item, int) and not -(2**63) <= item < 2**63:
            raise Refusal(f"a size or an index is {item}; expected one of at most 64 bits")
        return int(item) if isinstance(item, bool) else item

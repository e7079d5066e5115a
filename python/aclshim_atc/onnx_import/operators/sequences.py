"""Sequences and optionals inside a graph. Their lengths and positions must be fixed."""

from ... import symbols
from ...errors import Refusal
from ...program import Value, views
from ...program.types import BOOL, INT64
from ..node import MOST_ITERATIONS, Item, Node, lowers
from .shapes import split_into


def _sequence(node: Node) -> list[Value]:
    sequence = node.item(0)
    if not isinstance(sequence, list):
        raise Refusal("its first input is a tensor, or is left out; expected a sequence")
    return list(sequence)


def _position(node: Node, index: int, last: int) -> int:
    length = len(_sequence(node))
    position = symbols.known(node.number(index, last), "its position")
    if not -length <= position <= last:
        raise Refusal(f"its position is {position}; expected {-length} to {last}")
    return position + length if position < 0 else position


@lowers("SequenceConstruct", "SequenceEmpty", is_inferred=False)
def construct(node: Node) -> list[Item]:
    node.attribute("dtype")  # That of a sequence that is empty.
    return [node.inputs()]


@lowers("SequenceAt", is_inferred=False)
def at(node: Node) -> Value:
    sequence = _sequence(node)
    return sequence[_position(node, 1, len(sequence) - 1)]


@lowers("SequenceInsert", is_inferred=False)
def insert(node: Node) -> list[Item]:
    sequence = _sequence(node)
    sequence.insert(_position(node, 2, len(sequence)), node.input(1))
    return [sequence]


@lowers("SequenceErase", is_inferred=False)
def erase(node: Node) -> list[Item]:
    sequence = _sequence(node)
    del sequence[_position(node, 1, len(sequence) - 1)]
    return [sequence]


@lowers("SequenceLength", is_inferred=False)
def length(node: Node) -> Value:
    return node.builder.constant(len(_sequence(node)), INT64)


@lowers("SplitToSequence", is_inferred=False)
def split(node: Node) -> list[Item]:
    x, given, keeps_dims = node.input(), node.optional(1), node.choice("keepdims", 1, 0)
    dim = node.axis(x.rank)
    if given is not None and given.rank == 1:
        return [split_into(x, dim, node.needed_numbers(1))]
    size, part = (symbols.known(each, "a size") for each in (x.shape[dim], node.number(1, 1)))
    if part < 1 or size > part * MOST_ITERATIONS:
        raise Refusal(
            f"it cuts {size} into parts of {part}; expected up to {MOST_ITERATIONS} parts"
        )
    parts = split_into(x, dim, [min(part, size - start) for start in range(0, size, part)])
    return [parts if keeps_dims or given else [each.select(dim, 0) for each in parts]]


@lowers("ConcatFromSequence", is_inferred=False)
def join(node: Node) -> Value:
    parts = _sequence(node)
    if node.flag("new_axis"):
        return views.stack(parts, node.axis(parts[0].rank + 1))
    return views.concat(parts, node.axis(parts[0].rank))


@lowers("OptionalHasElement", is_inferred=False)
def has_element(node: Node) -> Value:
    return node.builder.constant(node.item(0) is not None, BOOL)


@lowers("Optional", "OptionalGetElement", is_inferred=False)
def element(node: Node) -> list[Item]:
    node.attribute("type")  # That of an optional that is empty.
    return [node.item(0)]

"""Patterns of nodes, which are matched from their last node towards their inputs.

A string in a pattern stands for any tensor, and for the same one wherever it recurs.
Every rule calls its main input "x". A pattern is small, so each attempt takes bounded time.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations

import ml_dtypes
from onnx import NodeProto

from .constants import FLOATS, Array
from .graph import Graph


@dataclass(frozen=True)
class Match:
    tensors: dict[str, str] = field(default_factory=dict)
    numbers: dict[str, float] = field(default_factory=dict)
    labelled: dict[str, NodeProto] = field(default_factory=dict)
    nodes: tuple[NodeProto, ...] = ()
    # A scalar with more dimensions than x would add them to the result.
    scalar_rank: int = 0

    def __getitem__(self, label: str) -> str:
        return self.tensors[label]


class Pattern:
    def matches(self, graph: Graph, name: str, match: Match) -> Iterator[Match]:
        """Each way in which the tensor `name` fits, as an extension of `match`."""
        raise NotImplementedError

    def roots(self) -> set[str]:
        """The types that its last node can have."""
        return set()


def match_all(
    graph: Graph, patterns: Sequence[Pattern | str], names: Sequence[str], match: Match
) -> Iterator[Match]:
    if not patterns:
        yield match
        return
    first, name = patterns[0], names[0]
    if not isinstance(first, str):
        for extended in first.matches(graph, name, match):
            yield from match_all(graph, patterns[1:], names[1:], extended)
    elif name and match.tensors.get(first, name) == name:
        extended = replace(match, tensors={**match.tensors, first: name})
        yield from match_all(graph, patterns[1:], names[1:], extended)


def with_number(
    match: Match, wanted: float | str, value: float, scalars: Sequence[Array]
) -> Iterator[Match]:
    """`value` comes from `scalars`, and may be off by no more than their rounding."""
    match = replace(match, scalar_rank=max([match.scalar_rank, *(each.ndim for each in scalars)]))
    if isinstance(wanted, str):
        yield replace(match, numbers={**match.numbers, wanted: value})
        return
    error = sum(float(ml_dtypes.finfo(s.dtype).eps) / 2 for s in scalars if s.dtype in FLOATS)
    if value == wanted or abs(value - wanted) < error * abs(wanted):
        yield match


class Scalar(Pattern):
    """A constant with that value, or with any value if it is given a label."""

    def __init__(self, value: float | str) -> None:
        self.value = value

    def matches(self, graph: Graph, name: str, match: Match) -> Iterator[Match]:
        if (scalar := graph.constants.scalar(name)) is not None:
            yield from with_number(match, self.value, float(scalar.item()), [scalar])


class Op(Pattern):
    """The output of a node whose first inputs fit. Its rule checks the rest, and its attributes."""

    def __init__(self, op_types: str, *inputs: Pattern | str, label: str = "") -> None:
        self.op_types, self.inputs, self.label = set(op_types.split()), inputs, label

    def roots(self) -> set[str]:
        return self.op_types

    def matches(self, graph: Graph, name: str, match: Match) -> Iterator[Match]:
        node = graph.producer(name)
        if node is None or node.op_type not in self.op_types or len(node.input) < len(self.inputs):
            return
        labelled = {**match.labelled, self.label: node}
        match = replace(match, nodes=(*match.nodes, node), labelled=labelled)
        yield from match_all(graph, self.inputs, node.input, match)
        if node.op_type in ("Add", "Mul"):
            yield from match_all(graph, self.inputs, node.input[::-1], match)


class AnyOf(Pattern):
    def __init__(self, *choices: Pattern) -> None:
        self.choices = choices

    def roots(self) -> set[str]:
        return {op_type for choice in self.choices for op_type in choice.roots()}

    def matches(self, graph: Graph, name: str, match: Match) -> Iterator[Match]:
        for choice in self.choices:
            yield from choice.matches(graph, name, match)


class Product(Pattern):
    """A coefficient times some factors, in any order and grouping of Mul, Div and Pow."""

    MOST_NODES = 6

    def __init__(self, coefficient: float | str, *factors: Pattern | str) -> None:
        self.coefficient, self.factors = coefficient, factors

    def roots(self) -> set[str]:
        return {"Mul", "Div"}

    def matches(self, graph: Graph, name: str, match: Match) -> Iterator[Match]:
        coefficient, pending = 1.0, [name]
        factors: list[str] = []
        scalars: list[Array] = []
        nodes: list[NodeProto] = []
        while pending and len(nodes) <= self.MOST_NODES:
            tensor = pending.pop()
            if (scalar := graph.constants.scalar(tensor)) is not None:
                coefficient *= float(scalar.item())
                scalars.append(scalar)
                continue
            node = graph.producer(tensor)
            if node is None or len(node.input) != 2 or (nodes and graph.uses[tensor] > 1):
                factors.append(tensor)
                continue
            second = graph.constants.scalar(node.input[1])
            if node.op_type == "Mul":
                pending.extend(node.input)
            elif node.op_type == "Div" and second is not None and second.item() != 0:
                coefficient /= float(second.item())
                scalars.append(second)
                pending.append(node.input[0])
            elif node.op_type == "Pow" and second is not None and second.item() in (2, 3):
                match = replace(match, scalar_rank=max(match.scalar_rank, second.ndim))
                factors.extend([node.input[0]] * int(second.item()))
            else:
                factors.append(tensor)
                continue
            nodes.append(node)
        if pending or len(factors) != len(self.factors):
            return
        if all(scalar.dtype in FLOATS for scalar in scalars):
            match = replace(match, nodes=(*match.nodes, *nodes))
            for extended in with_number(match, self.coefficient, coefficient, scalars):
                for order in dict.fromkeys(permutations(factors)):
                    yield from match_all(graph, self.factors, order, extended)


@dataclass(frozen=True)
class Rule:
    pattern: Pattern
    # Emits the new nodes and gives their result, or emits nothing and gives None.
    build: Callable[[Graph, Match], str | None]


def is_closed(graph: Graph, root: NodeProto, match: Match) -> bool:
    """True if nothing else needs the inner tensors, which would then be computed twice."""
    nodes = {id(node): node for node in match.nodes}.values()
    uses = Counter(name for node in nodes for name in node.input)
    inner = [node.output[0] for node in nodes if node is not root]
    return all(graph.uses[name] == uses[name] for name in inner)


def rewrite(graph: Graph, root: NodeProto, rules: Sequence[Rule]) -> NodeProto | None:
    """Applies the first rule that fits, and gives the node that replaced `root`."""
    for rule in rules:
        for match in rule.pattern.matches(graph, root.output[0], Match()):
            if not is_closed(graph, root, match):
                continue
            if match.scalar_rank > 0 and match.scalar_rank > graph.shapes.rank(match["x"]):
                continue
            if (result := rule.build(graph, match)) is not None:
                return graph.replace(root, result, match.labelled.get("layer", root))
    return None

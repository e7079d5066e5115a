"""The names that a graph can see, and the order in which its nodes run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

import onnx

from ..errors import Refusal
from ..program import Builder
from .node import Item
from .stored import read_tensor


class Lost(Exception):
    """The node that gives a tensor was refused, so nothing can be said about its readers."""


class Scope:
    def __init__(
        self, builder: Builder, base_dir: str, graph: onnx.GraphProto, outer: Scope | None
    ) -> None:
        self.items: dict[str, Item] = {"": None}
        self.lost: set[str] = set()
        self.stand_ins: set[str] = set()  # These have only the shape of a refused node's result.
        self._builder = builder
        self._base_dir = base_dir
        self._outer = outer
        self._stored = {each.name: each for each in graph.initializer}
        self._stored |= {each.values.name: each for each in graph.sparse_initializer}

    def get(self, name: str) -> Item:
        if name in self.lost:
            raise Lost
        if name in self.items:
            return self.items[name]
        if name not in self._stored and self._outer is not None:
            return self._outer.get(name)
        try:
            if name not in self._stored:
                raise Refusal("no earlier node, input or initializer gives it")
            self.items[name] = self._builder.constant(
                read_tensor(self._stored[name], self._base_dir)
            )
        except Refusal as refusal:
            self.lost.add(name)
            raise Refusal(f"the tensor '{name}': {refusal}") from None
        return self.items[name]


def subgraphs(node: onnx.NodeProto) -> Iterator[onnx.GraphProto]:
    return (each.g for each in node.attribute if each.type == onnx.AttributeProto.GRAPH)


def names_read(node: onnx.NodeProto) -> list[str]:
    """With those that its subgraphs take from outside."""
    names = list(node.input)
    for graph in subgraphs(node):
        own = {each.name for each in (*graph.input, *graph.initializer)}
        own.update(name for inner in graph.node for name in inner.output)
        read = [name for inner in graph.node for name in names_read(inner)]
        names += [name for name in (*read, *(o.name for o in graph.output)) if name not in own]
    return names


def needed_nodes(
    graph: onnx.GraphProto, given: Iterable[str], outputs: Sequence[str]
) -> list[onnx.NodeProto]:
    """In the graph's order, except that a node waits for one that is listed after it."""
    nodes = list(graph.node)
    producers: dict[str, int] = {}
    for index, node in enumerate(nodes):
        for name in node.output:
            if name and name in producers:
                raise Refusal(f"several nodes give the tensor '{name}'; expected one")
            producers[name] = index
    for name in ("", *given):
        producers.pop(name, None)
    sources: dict[int, list[int]] = {}
    pending = [producers[name] for name in outputs if name in producers]
    while pending:
        index = pending.pop()
        if index not in sources:
            read = names_read(nodes[index])
            sources[index] = [producers[name] for name in read if name in producers]
            pending += sources[index]
    order, seen = [], set()
    visits = [(index, False) for index in sorted(sources, reverse=True)]
    while visits:
        index, is_ready = visits.pop()
        if is_ready:
            order.append(nodes[index])
        elif index not in seen:
            seen.add(index)
            visits += [(index, True), *((source, False) for source in sources[index])]
    return order

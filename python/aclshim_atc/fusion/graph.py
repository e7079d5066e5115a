"""A graph that is rebuilt one node at a time, and knows who makes and who uses each tensor."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import onnx
from onnx import NodeProto, helper, numpy_helper

from .constants import Array, Constants
from .nodes import NEWEST, attribute, is_standard
from .shapes import Shapes


def subgraphs(node: NodeProto) -> Iterator[onnx.GraphProto]:
    for each in node.attribute:
        if each.HasField("g"):
            yield each.g
        yield from each.graphs


def names_in(graph: onnx.GraphProto) -> Iterator[str]:
    for value in (*graph.input, *graph.output, *graph.initializer):
        yield value.name
    for sparse in graph.sparse_initializer:
        yield sparse.values.name
    for node in graph.node:
        yield from (*node.input, *node.output)
        for body in subgraphs(node):
            yield from names_in(body)


class Graph:
    def __init__(self, model: onnx.ModelProto, keep: set[str], base_dir: str) -> None:
        self._model = model
        versions = [each.version for each in model.opset_import if each.domain in ("", "ai.onnx")]
        self.opset: int = max(versions, default=0)
        self.constants = Constants(model.graph, base_dir)
        self.shapes = Shapes(model)
        self._taken = set(names_in(model.graph))
        self._pinned = keep | {output.name for output in model.graph.output}
        self.uses: Counter[str] = Counter()
        for node in model.graph.node:
            self.uses.update(node.input)
            for body in subgraphs(node):
                self._pinned.update(names_in(body))
        self.uses.update(self._pinned)
        self._nodes: dict[int, NodeProto] = {}  # By id, in order.
        self._producers: dict[str, NodeProto] = {}
        self._emitted: list[NodeProto] = []  # By the rule that is at work.
        self._aliases: dict[str, str] = {}
        self._read: set[str] = set()
        self._unused: set[str] = set()
        self._new_constants: dict[str, Array] = {}

    def producer(self, name: str) -> NodeProto | None:
        return self._producers.get(name)

    def setting(self, node: NodeProto, name: str, position: int) -> Any:
        """A value that was an attribute in old opsets, and is a constant input in new ones."""
        if position < len(node.input):
            value = self.constants.get(node.input[position])
            return None if value is None else value.tolist()
        return attribute(node, name)

    def append(self, node: NodeProto) -> NodeProto | None:
        """Takes the model's next node. Gives it back if a pattern could end with it."""
        for position, name in enumerate(node.input):
            if name in self._aliases:
                node.input[position] = self._aliases[name]
        self._read.update(node.input)
        if is_standard(node) and node.op_type == "Identity" and len(node.input) == 1:
            source, result = node.input[0], node.output[0]
            # In a graph that is not sorted, an earlier node may have read it.
            if source and result and result not in self._pinned and result not in self._read:
                self._aliases[result] = source
                self.uses[source] += self.uses.pop(result, 0) - 1
                return None
        self._nodes[id(node)] = node
        # A second output may be one that a fused node lacks, or may mean training.
        if not is_standard(node) or any(node.output[1:]):
            return None
        self._producers[node.output[0]] = node
        self.constants.note(node)
        return None if node.output[0] in self.constants else node

    def constant(self, value: Array) -> str:
        name = self._new_name()
        self._new_constants[name] = value
        self.constants.add(name, value)
        self.shapes.add(name, helper.np_dtype_to_tensor_dtype(value.dtype), value.shape)
        return name

    def emit(self, op_type: str, *inputs: str, **attributes: Any) -> str:
        """Appends an operator of the newest opset, and gives its output."""
        node = helper.make_node(op_type, inputs, [self._new_name()], domain=NEWEST, **attributes)
        self.uses.update(inputs)
        self._emitted.append(node)
        self._nodes[id(node)] = self._producers[node.output[0]] = node
        return str(node.output[0])

    def replace(self, old: NodeProto, result: str, origin: NodeProto) -> NodeProto:
        """Lets the node that emitted `result` stand for `old`, and drops what is then unused.

        Messages about the new nodes name `origin`.
        """
        for node in self._emitted:
            node.doc_string = origin.doc_string if origin.domain == NEWEST else origin.name
        self._emitted.clear()
        new = self._producers.pop(result)
        new.name, new.output[0] = old.name, old.output[0]
        self._producers[old.output[0]] = new
        del self._nodes[id(old)]
        self._release(old.input)
        return new

    def store(self) -> None:
        graph = self._model.graph
        nodes = list(self._nodes.values())
        del graph.node[:]
        graph.node.extend(nodes)
        gone = self._unused | self._aliases.keys()
        weights = self._unused & {tensor.name for tensor in graph.initializer}
        for field, names in (
            (graph.initializer, weights),
            (graph.input, weights),
            (graph.value_info, gone),
        ):
            # Sorting moves no weight, and the end of a list is cheap to delete.
            field.sort(key=lambda value, names=names: value.name in names)
            del field[sum(value.name not in names for value in field) :]
        for name, value in self._new_constants.items():
            graph.initializer.append(numpy_helper.from_array(value, name))
        if any(node.domain == NEWEST for node in nodes) and not any(
            each.domain == NEWEST for each in self._model.opset_import
        ):
            self._model.opset_import.append(helper.make_opsetid(NEWEST, 1))

    def _new_name(self) -> str:
        name = f"fused_{len(self._taken)}"
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name

    def _release(self, names: Sequence[str]) -> None:
        pending = list(names)
        while pending:
            name = pending.pop()
            self.uses[name] -= 1
            if self.uses[name] == 0:
                self._unused.add(name)
                self._new_constants.pop(name, None)
                self.constants.forget(name)
                if (node := self._producers.pop(name, None)) is not None:
                    del self._nodes[id(node)]
                    pending.extend(node.input)

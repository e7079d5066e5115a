"""Walks a graph, lowers each node, and collects what is refused."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import onnx

from ..errors import NotKnown, Refusal
from ..program import Builder, Value
from ..program.types import ACL_TYPES
from . import functions
from .folding import SIZED_BY_DATA, folded
from .inference import conformed, described, infer
from .node import LOWERINGS, Inferred, Item, Node, UseDefinition
from .precision import HalfPrecision, halved
from .schemas import function_key, functions_of, label, opsets_of, origin, schema_of, unknown_among
from .scope import Lost, Scope, names_read, needed_nodes

MOST_NESTING = 32
MOST_STEPS = 2_000_000


# What Python and NumPy raise where a node is wrong in a way that ONNX's checks let through.
_MALFORMED = (ArithmeticError, LookupError, MemoryError, RuntimeError, TypeError, ValueError)


class _TooLarge(Refusal):
    """It ends the outermost node at once, as going on could take exponential time."""


@dataclass(frozen=True)
class _Context:
    opsets: dict[str, int]
    depth: int = 0


class Importer:
    def __init__(self, builder: Builder, model: onnx.ModelProto, half: bool, base_dir: str) -> None:
        self._builder = builder
        self._model = model
        self._half = HalfPrecision() if half else None
        self._base_dir = base_dir
        self._functions = functions_of(model)
        self._expansions = 0  # Of nodes, in functions and loops.

    def run(
        self,
        inputs: dict[str, Value],
        outputs: list[str],
        progress: Callable[[int, int], None] | None,
    ) -> list[Item]:
        graph = self._model.graph
        given: dict[str, Item] = dict(inputs)
        for declared in graph.input:
            if declared.name in inputs and (dtype := described(declared.type, {}).dtype):
                given[declared.name] = inputs[declared.name].cast(dtype)
        context = _Context(opsets_of(self._model.opset_import))
        try:
            return self._run_graph(graph, given, outputs, context, None, progress)
        finally:
            self._builder.node = ""

    def _run_graph(
        self,
        graph: onnx.GraphProto,
        given: dict[str, Item],
        outputs: Sequence[str],
        context: _Context,
        outer: Scope | None,
        progress: Callable[[int, int], None] | None = None,
    ) -> list[Item]:
        if context.depth > MOST_NESTING:
            raise _TooLarge(f"functions and subgraphs nest more than {MOST_NESTING} deep")
        scope = Scope(self._builder, self._base_dir, graph, outer)
        scope.items |= given
        nodes = needed_nodes(graph, given, outputs)
        self._expansions += len(nodes) if context.depth else 0
        if context.depth and max(self._expansions, len(self._builder.steps)) > MOST_STEPS:
            raise _TooLarge(f"unrolling gives more than {MOST_STEPS:,} steps")
        declared = {each.name: each.type for each in (*graph.value_info, *graph.output)}
        problems: list[str] = []
        only_values_lack = True
        for done, proto in enumerate(nodes):
            if progress is not None:
                progress(done, len(nodes))
            inferred = [described(declared.get(name), {}) for name in proto.output]
            follows_refusal = bool(problems) and not scope.stand_ins.isdisjoint(names_read(proto))
            try:
                self._run_node(proto, scope, context, inferred)
            except Lost:
                problems += unknown_among([proto], context.opsets, self._functions)
                self._give_up(proto, scope, inferred)
            except Refusal as refusal:
                if context.depth and isinstance(refusal, _TooLarge):
                    raise
                if not (follows_refusal and isinstance(refusal, NotKnown)):
                    problems += [f"{label(proto)}: {each}" for each in refusal.problems]
                    only_values_lack &= isinstance(refusal, NotKnown)
                self._give_up(proto, scope, inferred)
            if follows_refusal:
                scope.stand_ins.update(filter(None, proto.output))
        if problems:
            raise (NotKnown if only_values_lack else Refusal)(*problems)
        return [scope.get(name) for name in outputs]

    def _give_up(self, proto: onnx.NodeProto, scope: Scope, inferred: list[Inferred]) -> None:
        """With a stand-in for each result, the nodes that read it are still checked."""
        for name, (dtype, shape) in zip(proto.output, inferred, strict=True):
            sizes = [None if isinstance(size, int) and size < 0 else size for size in shape or ()]
            if name and dtype in ACL_TYPES and shape is not None and len(shape) <= 8:
                scope.items[name] = self._builder.tensor(dtype, sizes)
                scope.stand_ins.add(name)
            elif name:
                scope.lost.add(name)

    def _run_node(
        self, proto: onnx.NodeProto, scope: Scope, context: _Context, inferred: list[Inferred]
    ) -> None:
        """It updates `inferred` as soon as it can, for the stand-ins."""
        if context.depth == 0:
            self._builder.node = origin(proto) or str(proto.op_type)
        function = self._functions.get(function_key(proto))
        schema = schema_of(proto, context.opsets) if function is None else None
        items = [scope.get(each) for each in proto.input]
        results: Sequence[Item]
        try:
            if function is not None:
                results = self._call(function, proto, items, context)
            else:
                results = self._lower(proto, schema, items, scope, context, inferred)
        except _MALFORMED as error:
            raise Refusal(f"its inputs or attributes do not fit together ({error})") from error
        for index, output in enumerate(proto.output):
            if output and (index >= len(results) or results[index] is None):
                raise Refusal(f"its output {index}, '{output}', is not supported")
            if output:
                result = scope.items[output] = results[index]
                if context.depth == 0 and proto.name and isinstance(result, Value):
                    held = self._half.computed(result) if self._half else result
                    self._builder.layer(held, str(proto.name), index)

    def _lower(
        self,
        proto: onnx.NodeProto,
        schema: onnx.defs.OpSchema,
        items: list[Item],
        scope: Scope,
        context: _Context,
        inferred: list[Inferred],
    ) -> Sequence[Item]:
        lowering = LOWERINGS.get(proto.op_type) if schema.domain == "" else None
        is_inferred = lowering is None or lowering.is_inferred
        if is_inferred:
            inferred[:] = infer(proto, schema, items)
        if proto.op_type in SIZED_BY_DATA:
            arrays = folded(proto, schema.since_version, items, [])
            if arrays is None:
                raise NotKnown("the size of its result depends on the data; expected constants")
            return [self._builder.constant(array) for array in arrays]
        results: Sequence[Item]
        narrowed = self._half.narrowed(proto.op_type, items) if self._half else None
        run_graph = partial(self._run_subgraph, scope, context)
        node = Node(proto, schema, narrowed or items, self._builder, self._base_dir, run_graph)
        try:
            if lowering is None:
                raise UseDefinition
            if is_inferred:
                node.inferred = inferred if narrowed is None else halved(inferred)
            lowered = lowering.lower(node)
            node.check_all_was_read()
            results = [lowered] if isinstance(lowered, Value) else lowered
        except UseDefinition:
            narrowed, node.inferred = None, inferred
            results = self._call(functions.definition(proto, schema, items), proto, items, context)
        if arrays := folded(proto, schema.since_version, items, results):
            results = [self._builder.constant(array) for array in arrays]
        pairs = zip(results, node.inferred, strict=False)
        results = [conformed(result, each, node.has_own_shapes) for result, each in pairs]
        return (
            results if narrowed is None or not self._half else [*map(self._half.restored, results)]
        )

    def _run_subgraph(
        self, outer: Scope, context: _Context, graph: onnx.GraphProto, items: Sequence[Item]
    ) -> list[Item]:
        if len(items) != len(graph.input):
            raise Refusal(f"its subgraph has {len(graph.input)} inputs; expected {len(items)}")
        given = {each.name: item for each, item in zip(graph.input, items, strict=True)}
        outputs = [each.name for each in graph.output]
        return self._run_graph(
            graph, given, outputs, replace(context, depth=context.depth + 1), outer
        )

    def _call(
        self,
        function: onnx.FunctionProto,
        caller: onnx.NodeProto,
        items: list[Item],
        context: _Context,
    ) -> list[Item]:
        if len(items) > len(function.input):
            raise Refusal(f"it has {len(items)} inputs; expected at most {len(function.input)}")
        given = dict.fromkeys(function.input) | dict(zip(function.input, items, strict=False))
        outputs = [
            used and name for name, used in zip(function.output, caller.output, strict=False)
        ]
        inner = _Context(context.opsets | opsets_of(function.opset_import), context.depth + 1)
        return self._run_graph(functions.body_for(function, caller), given, outputs, inner, None)

"""Turns an ONNX graph into steps of a program."""

from collections.abc import Callable

import onnx

from ..errors import Refusal
from ..program import Builder, Value
from . import operators
from .graph import Importer
from .schemas import functions_of, opsets_of, unknown_among
from .scope import needed_nodes

__all__ = ["import_graph", "operators", "unknown_operators"]


def unknown_operators(model: onnx.ModelProto, outputs: list[str]) -> list[str]:
    """The problems that do not depend on the inputs' shapes."""
    nodes = needed_nodes(model.graph, [], outputs)
    return unknown_among(nodes, opsets_of(model.opset_import), functions_of(model))


def import_graph(
    builder: Builder,
    model: onnx.ModelProto,
    inputs: dict[str, Value],
    outputs: list[str],
    *,
    half: bool = False,
    base_dir: str = "",
    progress: Callable[[int, int], None] | None = None,
) -> list[Value]:
    """Gives the tensors that `outputs` names. One Refusal lists every node that cannot be taken.

    `half` lets float32 work run in float16. `progress` gets the nodes done, and their total.
    """
    results = Importer(builder, model, half, base_dir).run(inputs, outputs, progress)
    tensors, problems = [], []
    for name, result in zip(outputs, results, strict=True):
        try:
            if not isinstance(result, Value):
                raise Refusal("it is a sequence, or is left out; expected a tensor")
            builder.step_of(result)
            tensors.append(result)
        except Refusal as refusal:
            problems.append(f"the output '{name}': {refusal}")
    if problems:
        raise Refusal(*problems)
    return tensors

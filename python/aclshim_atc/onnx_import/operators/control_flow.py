"""If, Loop and Scan. A program has no branches, so these are inlined and unrolled."""

from collections.abc import Sequence

import onnx

from ... import symbols
from ...errors import NotKnown, Refusal
from ...program import Value
from ...program.arithmetic import scalar_of, where
from ...program.types import BOOL, INT64
from ...program.views import stack
from ..inference import described
from ..node import MOST_ITERATIONS, Item, Node, lowers
from .reductions import flipped

# These fail an execution if their data is bad, as it may be in the branch that is not taken.
_CHECKED = ("aclnnGather", "aclnnIndex", "aclnnScatter")


def _tensor(item: Item) -> Value:
    if not isinstance(item, Value):
        raise Refusal("its subgraph gives a sequence or nothing; expected a tensor")
    return item


def _truth(item: Item) -> bool | None:
    data = _tensor(item).data
    return None if data is None else bool(data.item())


def _only_squeezes(otherwise: onnx.GraphProto, then: onnx.GraphProto) -> bool:
    """This is how PyTorch writes squeeze(dim), if it does not know that the size is 1."""
    kinds = [
        [n.op_type for n in each.node if n.op_type != "Constant"] for each in (otherwise, then)
    ]
    return kinds == [["Identity"], ["Squeeze"]]


@lowers("If", is_inferred=False)
def branch(node: Node) -> list[Item]:
    branches = [node.attribute(name) for name in ("else_branch", "then_branch")]
    if (truth := _truth(node.input())) is not None:
        return node.run_graph(branches[truth], [])
    if _only_squeezes(*branches) and (truth_at_run := scalar_of(node.input())) is not None:
        # A rank cannot vary, so the execution fails where PyTorch would keep the dimension.
        node.builder.require(truth_at_run, "it squeezes a size that is not 1; expected 1")
        return node.run_graph(branches[1], [])
    first = len(node.builder.steps)
    others, chosen = ([*map(_tensor, node.run_graph(graph, []))] for graph in branches)
    can_fail = any(
        step.fields["step"] == "require" or step.fields.get("name", "").startswith(_CHECKED)
        for step in node.builder.steps[first:]
    )
    pairs = list(zip(chosen, others, strict=True))
    if can_fail or any((a.shape, a.dtype) != (b.shape, b.dtype) for a, b in pairs):
        raise NotKnown(
            "its condition is known only when the model runs; expected a constant one, or "
            "branches that give the same shapes and check no index or size"
        )
    return [where(node.input().reshape(()), a, b) for a, b in pairs]


def _check_count(count: int) -> None:
    if count > MOST_ITERATIONS:
        raise Refusal(f"it has more than {MOST_ITERATIONS} iterations to unroll")


def _scanned(
    node: Node, rows: Sequence[list[Item]], body: onnx.GraphProto, first: int
) -> list[Value]:
    """The body's outputs from `first` on, each with a new leading dimension for the iterations."""
    if rows:
        return [
            stack([*map(_tensor, column)], 0) for column in list(zip(*rows, strict=True))[first:]
        ]
    results = []
    for dtype, shape in (described(each.type, {}) for each in body.output[first:]):
        if shape is None or None in shape:
            raise Refusal("it has no iterations; expected its body to declare each output's shape")
        results.append(node.builder.full([0, *(size or 0 for size in shape)], 0, dtype))
    return results


@lowers("Loop", is_inferred=False)
def loop(node: Node) -> list[Item]:
    body, states, builder = node.attribute("body"), node.items()[2:], node.builder
    limit = node.optional(0) and symbols.known(node.number(0), "its trip count")
    heeds_condition = node.optional(1) is not None
    condition: Item = node.optional(1) or builder.constant(True, BOOL)
    rows: list[list[Item]] = []
    while limit is None or len(rows) < limit:
        # The text says that a loop with no condition ignores its body's, but runtimes heed it.
        truth = _truth(condition)
        if truth is None or (not truth and not heeds_condition):
            raise NotKnown("its condition depends on the data; expected a fixed trip count")
        if not truth:
            break
        _check_count(len(rows) + 1)
        rows.append(node.run_graph(body, [builder.constant(len(rows), INT64), condition, *states]))
        condition, states = rows[-1][0], rows[-1][1 : 1 + len(states)]
    return [*states, *_scanned(node, rows, body, 1 + len(states))]


def _scan(node: Node, states: Sequence[Item], inputs: list[Value]) -> list[Value]:
    body, count = node.attribute("body"), len(states)

    def settings(name: str, length: int) -> list[int]:
        return list(node.attribute(name, [0] * length))

    directions = settings(
        "scan_input_directions" if node.version > 8 else "directions", len(inputs)
    )
    rows = zip(inputs, settings("scan_input_axes", len(inputs)), directions, strict=True)
    inputs = [flipped(x.move(dim, 0), 0) if back else x.move(dim, 0) for x, dim, back in rows]
    length = symbols.known(inputs[0].shape[0], "the length of its sequences")
    _check_count(length)
    for x in inputs:
        node.builder.require(symbols.equal(x.shape[0], length), "its sequences differ in length")
    results: list[list[Item]] = []
    for step in range(length):
        results.append(node.run_graph(body, [*states, *(x.select(0, step) for x in inputs)]))
        states = results[-1][:count]
    outputs = _scanned(node, results, body, count)
    axes, directions = (settings(f"scan_output_{n}", len(outputs)) for n in ("axes", "directions"))
    rows = zip(outputs, axes, directions, strict=True)
    outputs = [(flipped(y, 0) if back else y).move(0, dim) for y, dim, back in rows]
    return [*map(_tensor, states), *outputs]


@lowers("Scan", is_inferred=False)
def scan(node: Node) -> list[Value]:
    count = node.attribute("num_scan_inputs")
    if node.version > 8:
        return _scan(node, node.inputs()[:-count], node.inputs()[-count:])
    # In opset 8 all has a batch dimension. The first input, of lengths, is not read.
    given = [node.input(index) for index in range(1, len(node.proto.input))]
    batch = symbols.known(given[0].shape[0], "the batch size")
    _check_count(batch * symbols.known(given[-1].shape[1], "the length of its sequences"))
    members = ([each.select(0, index) for each in given] for index in range(batch))
    results = [_scan(node, member[:-count], member[-count:]) for member in members]
    return [stack(column, 0) for column in zip(*results, strict=True)]

"""Softmax and LogSoftmax from their parts, which round more often and lose small logarithms."""

from .graph import Graph
from .nodes import attribute
from .patterns import AnyOf, Match, Op, Rule

SHIFTED = Op("Sub", "x", Op("ReduceMax", "x"))
POWERS = Op("Exp", SHIFTED)
TOTAL = Op("ReduceSum", POWERS)


def build(graph: Graph, match: Match) -> str | None:
    nodes = {id(node): node for node in match.nodes}.values()
    reductions = [node for node in nodes if node.op_type.startswith("Reduce")]
    axes, *others = (graph.setting(node, "axes", 1) for node in reductions)
    if others != [axes] or not isinstance(axes, list) or len(axes) != 1:
        return None
    if any(attribute(node, "keepdims", 1) != 1 for node in reductions):
        return None
    is_log = any(node.op_type == "Log" for node in nodes)
    return graph.emit("LogSoftmax" if is_log else "Softmax", match["x"], axis=axes[0])


RULES = (Rule(AnyOf(Op("Div", POWERS, TOTAL), Op("Sub", SHIFTED, Op("Log", TOTAL))), build),)

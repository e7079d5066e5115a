"""Activations that exporters write out as arithmetic."""

import math

import numpy as np

from .graph import Graph
from .nodes import attribute
from .patterns import AnyOf, Match, Op, Pattern, Product, Rule, Scalar


def one_plus(term: Pattern) -> Pattern:
    return Op("Add", term, Scalar(1))


def hardswish_of_clip(graph: Graph, match: Match) -> str | None:
    clip = match.labelled["clip"]
    if (graph.setting(clip, "min", 1), graph.setting(clip, "max", 2)) != (0, 6):
        return None
    return graph.emit("HardSwish", match["x"])


def hardswish_of_gate(graph: Graph, match: Match) -> str | None:
    gate = match.labelled["gate"]
    if (attribute(gate, "alpha"), attribute(gate, "beta", 0.5)) != (np.float32(1 / 6), 0.5):
        return None
    return graph.emit("HardSwish", match["x"])


CUBIC = 0.044715
TANH_ARGUMENT = AnyOf(
    Product(math.sqrt(2 / math.pi), Op("Add", "x", Product(CUBIC, "x", "x", "x"))),
    Product(math.sqrt(2 / math.pi), "x", one_plus(Product(CUBIC, "x", "x"))),
)

RULES = (
    Rule(Product(1, "x", Op("Sigmoid", "x")), lambda graph, match: graph.emit("Swish", match["x"])),
    Rule(Product(1, "x", Op("HardSigmoid", "x", label="gate")), hardswish_of_gate),
    Rule(
        Product(1 / 6, "x", Op("Clip", Op("Add", "x", Scalar(3)), label="clip")), hardswish_of_clip
    ),
    Rule(
        Product(0.5, "x", one_plus(Op("Erf", Product(math.sqrt(0.5), "x")))),
        lambda graph, match: graph.emit("Gelu", match["x"]),
    ),
    Rule(
        Product(0.5, "x", one_plus(Op("Tanh", TANH_ARGUMENT))),
        lambda graph, match: graph.emit("Gelu", match["x"], approximate="tanh"),
    ),
)

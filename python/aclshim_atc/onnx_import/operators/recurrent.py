"""RNN, GRU and LSTM, unrolled."""

from collections.abc import Callable
from typing import TypeAlias

from ... import symbols
from ...errors import NotKnown, Refusal
from ...program import Value
from ...program.arithmetic import clamp, unary, where
from ...program.types import INT64
from ...program.views import stack
from ..node import MOST_ITERATIONS, Node, lowers, wide
from .activations import softplus_of
from .indexing import reversal, take_elements
from .products import matmul
from .reductions import flipped

Activation: TypeAlias = Callable[[Value], Value]

_DEFAULTS = {"RNN": ["Tanh"], "GRU": ["Sigmoid", "Tanh"], "LSTM": ["Sigmoid", "Tanh", "Tanh"]}
_GATES = {"RNN": 1, "GRU": 3, "LSTM": 4}

# Each with the defaults of the alpha and the beta that it takes.
_ACTIVATIONS: dict[str, tuple[Callable[..., Value], tuple[float, ...]]] = {
    "relu": (lambda x: unary("Relu", x), ()),
    "tanh": (lambda x: unary("Tanh", x), ()),
    "sigmoid": (lambda x: unary("Sigmoid", x), ()),
    "softsign": (lambda x: x / (unary("Abs", x) + 1), ()),
    "softplus": (softplus_of, ()),
    "leakyrelu": (lambda x, a: unary("LeakyRelu", x, negativeSlope=a), (0.01,)),
    "thresholdedrelu": (lambda x, a: where(x > a, x, 0), (1.0,)),
    "elu": (lambda x, a: unary("Elu", x, alpha=a, scale=1, inputScale=1), (1.0,)),
    "affine": (lambda x, a, b: x * a + b, (1.0, 0.0)),
    "scaledtanh": (lambda x, a, b: unary("Tanh", x * b) * a, (1.0, 1.0)),
    "hardsigmoid": (lambda x, a, b: clamp(x * a + b, 0, 1), (0.2, 0.5)),
}


def _activations(node: Node, directions: int) -> list[Activation]:
    defaults = _DEFAULTS[node.op_type] * directions
    names = node.attribute("activations") or defaults
    if len(names) < len(defaults) or any(name.lower() not in _ACTIVATIONS for name in names):
        raise Refusal(f"activations is {names}; expected {len(defaults)} that ONNX defines")
    given = [iter(node.attribute(name, [])) for name in ("activation_alpha", "activation_beta")]

    def bound(name: str) -> Activation:
        function, usual = _ACTIVATIONS[name.lower()]
        parameters = [next(values, each) for values, each in zip(given, usual, strict=False)]
        return lambda x: function(x, *parameters)

    return [bound(name) for name in names]


class _Cell:
    """The recurrent part of one direction."""

    def __init__(self, node: Node, direction: int, activations: list[Activation]) -> None:
        self._op_type = node.op_type
        self._activations = activations
        self._clip = node.attribute("clip")
        self._resets_last = bool(node.attribute("linear_before_reset"))
        self._couples_gates = node.flag("input_forget")
        self._weight = wide(node.input(2)).select(0, direction).permute([1, 0])
        self.size = self._weight.shape[0]
        width = _GATES[node.op_type] * self.size
        biases, peepholes = node.optional(3), node.optional(7)
        self._peepholes = peepholes and wide(peepholes).select(0, direction)
        zeros = node.builder.full((2 * width,), 0, self._weight.dtype)
        both = wide(biases).select(0, direction) if biases else zeros
        self.input_bias, self._bias = both.narrow(0, 0, width), both.narrow(0, width, width)
        if node.op_type != "GRU":
            self.input_bias = self.input_bias + self._bias

    def _gate(self, x: Value, index: int, count: int = 1) -> Value:
        return x.narrow(x.rank - 1, index * self.size, count * self.size)

    def _activated(self, index: int, x: Value) -> Value:
        return self._activations[index](
            x if self._clip is None else clamp(x, -self._clip, self._clip)
        )

    def step(self, x: Value, states: list[Value]) -> list[Value]:
        """`x` is the input, already weighted."""
        if self._op_type == "GRU":
            return [self._gated(x, states[0])]
        sums = x + matmul(states[0], self._weight)
        if self._op_type == "RNN":
            return [self._activated(0, sums)]

        def gate(index: int, cell: Value) -> Value:
            total = self._gate(sums, index)
            if self._peepholes is not None:
                total = total + self._gate(self._peepholes, index) * cell
            return self._activated(0, total)

        taken = gate(0, states[1])
        kept = 1 - taken if self._couples_gates else gate(2, states[1])
        cell = kept * states[1] + taken * self._activated(1, self._gate(sums, 3))
        return [gate(1, cell) * self._activations[2](cell), cell]

    def _gated(self, x: Value, hidden: Value) -> Value:
        count = 3 if self._resets_last else 2
        own = matmul(hidden, self._gate(self._weight, 0, count)) + self._gate(self._bias, 0, count)
        gates = self._activated(0, self._gate(x, 0, 2) + self._gate(own, 0, 2))
        update, reset = self._gate(gates, 0), self._gate(gates, 1)
        if self._resets_last:
            recalled = reset * self._gate(own, 2)
        else:
            recalled = matmul(reset * hidden, self._gate(self._weight, 2)) + self._gate(
                self._bias, 2
            )
        return (1 - update) * self._activated(1, self._gate(x, 2) + recalled) + update * hidden


def _backwards(x: Value, lengths: Value | None) -> Value:
    if lengths is None:
        return flipped(x, 0)
    places = reversal(lengths, x.builder.arange(x.shape[0]).along(0, 3))
    return take_elements(x, 0, places.expand(x.shape))


@lowers(*_DEFAULTS)
def recurrent(node: Node) -> list[Value]:
    is_batch_first = node.flag("layout")
    x, weights, lengths = wide(node.input()), wide(node.input(1)), node.optional(4)
    x = x.move(0, 1) if is_batch_first else x
    steps, batch = x.shape[:2]
    if not isinstance(steps, int):
        raise NotKnown("the length of its sequences varies; expected a fixed one, or gears")
    if not 0 < steps <= MOST_ITERATIONS:
        raise Refusal(f"it has {steps} steps to unroll; expected 1 to {MOST_ITERATIONS}")
    lengths = lengths and lengths.cast(INT64).unsqueeze(1)
    if lengths is not None and lengths.data is not None and (lengths.data == steps).all():
        lengths = None
    direction = node.choice("direction", "forward", "reverse", "bidirectional")
    reversals = [False, True] if direction == "bidirectional" else [direction == "reverse"]
    activations, count = _activations(node, len(reversals)), len(_DEFAULTS[node.op_type])
    initial = [node.optional(index) for index in range(5, 7 if node.op_type == "LSTM" else 6)]
    results = []
    for index, is_reversed in enumerate(reversals):
        cell = _Cell(node, index, activations[index * count :])
        hidden_size = node.attribute("hidden_size", cell.size)
        node.builder.require(symbols.equal(hidden_size, cell.size), "hidden_size does not fit R")
        zeros = node.builder.full((batch, cell.size), 0, x.dtype)
        states = [wide(v).select(int(is_batch_first), index) if v else zeros for v in initial]
        weighted = matmul(x, weights.select(0, index).permute([1, 0])) + cell.input_bias
        weighted = _backwards(weighted, lengths) if is_reversed else weighted
        outputs = []
        for step in range(steps):
            latest = cell.step(weighted.select(0, step), states)
            outputs.append(latest[0] if lengths is None else where(lengths > step, latest[0], 0))
            pairs = zip(latest, states, strict=True)
            states = latest if lengths is None else [where(lengths > step, *pair) for pair in pairs]
        if lengths is not None:  # As in ONNX Runtime, an empty sequence ends in zeros.
            states = [where(lengths > 0, state, 0) for state in states]
        y = stack(outputs, 0)
        results.append([_backwards(y, lengths) if is_reversed else y, *states])
    y, *finals = (stack(each, 0) for each in zip(*results, strict=True))
    if is_batch_first:
        return [y.permute([2, 1, 0, 3]), *(each.move(0, 1) for each in finals)]
    return [y.move(0, 1), *finals]

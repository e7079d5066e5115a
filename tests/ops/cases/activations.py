"""Activation functions."""

from typing import Any

import torch
from case_writer import S, T, define
from common_calls import IN_PLACE, INF, WILD, Call, F, on, unary_calls


def define_cases() -> None:
    def gelu(x: Any, approximate: int) -> Any:
        return F.gelu(x, approximate="tanh" if approximate else "none")

    def ge_glu(a: Any) -> Any:
        gate, value = a.self.chunk(2, a.dim)[:: 1 if a.activateLeft else -1]
        return gelu(gate, a.approximate) * value, gelu(gate, a.approximate)

    def swi_glu(a: Any) -> Any:
        gate, value = a.x.chunk(2, a.dim)
        return F.silu(gate) * value

    def activation(name: str, formula: Any, accuracy: str, *options: Call) -> None:
        calls = [call for each in options or ({},) for call in unary_calls(**each)]
        define(name, formula, calls, accuracy, IN_PLACE)

    activation(
        "Elu",
        lambda a: torch.ops.aten.elu(a.self, a.alpha, a.scale, a.inputScale),
        "relative",
        dict(alpha=S(1.5), scale=S(0.75), inputScale=S(0.5)),
    )
    activation("Gelu", lambda a: gelu(a.self, 0), "absolute")
    modes = [dict(approximate=0), dict(approximate=1)]
    activation("GeluV2", lambda a: gelu(a.self, a.approximate), "absolute", *modes)
    activation("Hardsigmoid", lambda a: F.hardsigmoid(a.self), "relative")
    activation("Hardswish", lambda a: F.hardswish(a.self), "relative")
    activation("Silu", lambda a: F.silu(a.self), "relative")
    slope = dict(negativeSlope=S(0.375))
    activation("LeakyRelu", lambda a: F.leaky_relu(a.self, a.negativeSlope), "exact", slope)
    activation(
        "Softplus",
        lambda a: F.softplus(a.self, a.beta, a.threshold),
        "relative",
        dict(beta=S(1), threshold=S(20)),
        dict(beta=S(0.5), threshold=S(0.75)),
    )
    calls = unary_calls(threshold=S(0), value=S(3)) + on(T(7), threshold=S(0.5), value=S(-INF))
    # As a 16-bit float, this threshold would be 1.
    calls += on(T(values=[1, 0.5]), threshold=S(1 - 2**-13), value=S(3))
    define("InplaceThreshold", lambda a: F.threshold(a.self, a.threshold, a.value), calls)
    define("Threshold", lambda a: F.threshold(a.self, a.threshold, a.value), calls, alias=IN_PLACE)
    halves = on(T(2, 6), T(0, 2), T(2, 4, special=WILD), dim=-1) + on(T(2, 1, 3), dim=0)
    define("SwiGlu", swi_glu, halves, "relative")
    calls = [
        call | dict(approximate=i % 2, activateLeft=i % 3 == 0) for i, call in enumerate(halves)
    ]
    define("GeGluV3", ge_glu, calls, "absolute")

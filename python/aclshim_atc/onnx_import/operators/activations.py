"""Activations that one of our operators computes. ONNX defines the others by function bodies."""

from ...program import Value
from ...program.arithmetic import clamp, scalar_of, unary, where
from ...program.types import is_float
from ..node import Node, UseDefinition, lowers, wide

# Above this, log(1 + exp(x)) is x even in double precision.
_SOFTPLUS_THRESHOLD = 40


@lowers("Relu", "Sigmoid")
def plain(node: Node) -> Value:
    return unary(node.op_type, node.input())


@lowers("HardSwish")
def hard_swish(node: Node) -> Value:
    return unary("Hardswish", node.input())


@lowers("HardSigmoid")
def hard_sigmoid(node: Node) -> Value:
    x, alpha, beta = node.input(), node.attribute("alpha"), node.attribute("beta")
    if abs(alpha - 1 / 6) < 1e-8 and beta == 0.5:
        return unary("Hardsigmoid", x)
    return clamp(wide(x) * alpha + beta, 0, 1)


@lowers("LeakyRelu")
def leaky_relu(node: Node) -> Value:
    return unary("LeakyRelu", node.input(), negativeSlope=node.attribute("alpha"))


@lowers("PRelu")
def parametric_relu(node: Node) -> Value:
    x, slope = node.inputs()
    if is_float(x.dtype) and (scalar := scalar_of(slope)) is not None:
        return unary("LeakyRelu", x, negativeSlope=scalar)
    return where(x < 0, x * slope.expand(x.shape), x)


@lowers("Elu", "Selu", "Celu")
def elu(node: Node) -> Value:
    alpha = node.attribute("alpha")
    scale = node.attribute("gamma", 1)
    input_scale = 1 / alpha if node.op_type == "Celu" else 1
    return unary("Elu", node.input(), alpha=alpha, scale=scale, inputScale=input_scale)


@lowers("Gelu")
def gelu(node: Node) -> Value:
    is_tanh = node.choice("approximate", "none", "tanh") == "tanh"
    return unary("GeluV2", node.input(), approximate=is_tanh)


@lowers("Swish")
def swish(node: Node) -> Value:
    if node.attribute("alpha") != 1:
        raise UseDefinition
    return unary("Silu", node.input())


def softplus_of(x: Value) -> Value:
    return unary("Softplus", x, beta=1, threshold=_SOFTPLUS_THRESHOLD)


@lowers("Softplus")
def softplus(node: Node) -> Value:
    return softplus_of(node.input())


@lowers("Mish")
def mish(node: Node) -> Value:
    x = wide(node.input())
    return x * unary("Tanh", softplus_of(x))


@lowers("ThresholdedRelu")
def thresholded_relu(node: Node) -> Value:
    return where(wide(node.input()) > node.attribute("alpha"), node.input(), 0)

"""The gradients of activations, by the functions that autograd calls."""

import torch

from reference.elementwise.activations import (
    SLOPES,
    gated,
    halves,
    margin,
    prelu,
    prelu_arguments,
    probabilities,
    softplus_arguments,
)
from reference.support.calls import EDGES, WILD, S, T, calls_of, changed
from reference.support.dtypes import INTEGER, kind, wide
from reference.support.elementwise import elementwise, operands, rounded, same, unvectorised
from reference.support.entries import define
from reference.support.expected import Undefined, epsilons_for, near

aten = torch.ops.aten
PAIRS = [(T(2, 3), T(2, 3)), (T(3), T(2, 1)), (T(), T()), (T(0), T(0))]
PAIRS += [(T(len(EDGES), least=1), T(values=EDGES))]


def gradient(name, function, scale=None, draw=None, key="self", variants=({},)):
    """Each of `variants` has the other arguments of some stored calls."""
    calls = [call | each for each in variants for call in calls_of(f"gradOutput {key}", PAIRS)]
    elementwise(
        name, rounded(function, scale), "absolute", draw, calls, {"gradInput": "gradOutput"}
    )


def gelu_backward(grad, x, approximate="none"):
    with torch.backends.mkldnn.flags(enabled=False):
        return aten.gelu_backward(grad, x, approximate=approximate)


def silu_terms(result, grad, x):
    """1 - sigmoid(x) has an absolute error, which x then multiplies."""
    return grad.abs() * x.sigmoid() * (1 + x.abs())


gradient("GeluBackward", gelu_backward, lambda result, grad, x: grad.abs())
gradient("SiluBackward", aten.silu_backward, silu_terms)
gradient(
    "TanhBackward",
    aten.tanh_backward,
    lambda result, grad, y: grad.abs() * (1 + y.abs() ** 2),
    key="output",
)


def threshold_backward(grad, x, bound):
    dtype = torch.result_type(grad, x)
    if kind(dtype) == INTEGER:
        if torch.uint64 in (grad.dtype, x.dtype) or not isinstance(bound, int):
            raise Undefined
        return torch.where(wide(x) <= bound, 0, wide(grad)).to(dtype)
    return aten.threshold_backward(grad, x, bound)


calls = changed(calls_of("gradOutput self", PAIRS), threshold=S(0))
calls += [dict(gradOutput=T(values=WILD), self=T(3, most=0), threshold=S(0))]
calls += [dict(gradOutput=T(2, least=1), self=T(values=[1, 0.5]), threshold=S(1 - 2**-13))]
elementwise("ThresholdBackward", same(threshold_backward), draw=operands("TTS"), calls=calls)


def pair(more):
    """Draws the gradient and the input, and then `more(d)`."""

    def draw(d):
        shape = d.shape()
        return d.tensor(d.narrower(shape)), d.wild(shape), *more(d)

    return draw


def times_input(result, grad, x, *others):
    """The slope has an absolute error, which a power of x multiplies until the slope is flat."""
    return grad.abs() * (1 + x.abs().clamp(max=20))


def gelu_terms(result, grad, x, approximate):
    return grad.abs() * (
        1 + (x.abs() + 0.15 * x.abs() ** 3).clamp(max=100) * (approximate == "tanh")
    )


def hardsigmoid_backward(grad, x):
    """PyTorch's sixth is a float32, even for doubles."""
    passes = unvectorised(aten.hardsigmoid_backward)(torch.ones_like(grad), x) != 0
    return torch.where(passes, grad.to(torch.result_type(grad, x)) / 6, 0)


def hardswish_backward(grad, x):
    """PyTorch 2.8 changed the slopes at the corners. These are the earlier ones."""
    result = unvectorised(aten.hardswish_backward)(grad, x)
    return torch.where(x.abs() == 3, grad * (x / 3 + 0.5), result)


forms = [dict(approximate=each) for each in ("tanh", "none")]
draw = pair(lambda d: [d.pick("none", "tanh")])
gradient("GeluBackwardV2", gelu_backward, gelu_terms, draw, variants=forms)
gradient("HardsigmoidBackward", hardsigmoid_backward)
gradient("HardswishBackward", hardswish_backward, lambda y, grad, x: grad.abs())
gradient("MishBackward", aten.mish_backward, times_input, pair(lambda d: []))
gradient(
    "SigmoidBackward",
    aten.sigmoid_backward,
    lambda _, grad, y: (grad * y).abs() * (1 + y.abs()),
    key="output",
)

bounds = [dict(min=S(-3), max=S(3))]
draw = pair(lambda d: sorted((d.factor(), d.factor())))
gradient("HardtanhBackward", unvectorised(aten.hardtanh_backward), None, draw, variants=bounds)

slopes = [dict(negativeSlope=S(0.375), selfIsResult=True), dict(negativeSlope=S(-2))]
draw = pair(lambda d: (d.factor(), d.chance()))
function = unvectorised(
    lambda grad, x, slope, flag: aten.leaky_relu_backward(grad, x, slope, bool(flag))
)
gradient("LeakyReluBackward", function, None, draw, variants=slopes)

options = [dict(beta=S(1), threshold=S(20)), dict(beta=S(0.5), threshold=S(0.75))]
draw = pair(lambda d: softplus_arguments(d)[1:])
gradient(
    "SoftplusBackward",
    unvectorised(aten.softplus_backward),
    lambda y, grad, x, beta, _: y.abs() * (1 + (x * beta).abs()),
    draw,
    variants=options,
)

for name in ("Hardshrink", "Softshrink"):
    function = same(unvectorised(getattr(aten, f"{name.lower()}_backward")))
    calls = changed(calls_of("gradOutput self", PAIRS), lambd=S(3))
    draw = pair(lambda d: [d.factor()])
    elementwise(f"{name}Backward", function, "exact", draw, calls, {"gradInput": "gradOutput"})


def log_sigmoid_backward(grad, x, buffer):
    grad, x = torch.broadcast_tensors(grad, x)
    return aten.log_sigmoid_backward(grad, x, (-x.abs()).exp())


gradient("LogSigmoidBackward", log_sigmoid_backward, None, pair(lambda d: [None]))


def elu_backward(grad, alpha, scale, factor, is_result, x):
    return unvectorised(aten.elu_backward)(grad, alpha, scale, factor, bool(is_result), x)


def elu_terms(result, grad, alpha, scale, factor, is_result, x):
    if is_result:
        return (grad * factor).abs() * (x.abs() + abs(alpha * scale)) * (x <= 0)
    return result.abs() * (1 + (x * factor).abs())


def elu_arguments(d):
    grad, x = pair(lambda d: [])(d)
    return grad, d.factor(), d.factor(), d.factor(), d.chance(), x


options = [dict(alpha=S(1.5), scale=S(0.75), inputScale=S(0.5), isResult=x) for x in (False, True)]
gradient("EluBackward", elu_backward, elu_terms, elu_arguments, "selfOrResult", options)


def logit_backward(x, grad, eps):
    return unvectorised(aten.logit_backward)(grad, x, None if eps < 0 else eps)


def logit_arguments(d):
    x = probabilities(d)
    return x, d.tensor(list(x.shape)), margin(d)


rows = [(T(2, 3, least=0, most=1), T(2, 3)), (T(), T()), (T(0), T(0)), (T(values=EDGES), T(12))]
calls = [call | dict(eps=eps) for eps in (-1.0, 0.25) for call in calls_of("self gradOutput", rows)]
define("LogitGrad", rounded(logit_backward), logit_arguments, calls, "relative")


def glu_backward(grad, x, dim):
    value, gate = halves(x, dim)
    if grad.shape != gate.shape:
        raise ValueError("the gradient has not the shape of the result")
    if x.numel() == 0:
        return near(wide(x), x.dtype)
    # 1 - sigmoid has an absolute error.
    scale = (
        torch.cat([wide(grad), wide(grad) * value], dim).abs()
        * torch.cat([gate, gate], dim).sigmoid()
    )
    return near(aten.glu_backward(wide(grad), wide(x), dim), x.dtype, scale)


def glu_arguments(d):
    x, dim = gated(d)
    return d.tensor(list(halves(x, dim)[0].shape)), x, dim


rows = [(T(2, 3), T(2, 6), -1), (T(0, 1), T(0, 2), 1), (T(1, 3), T(2, 3, special=WILD), 0)]
define(
    "GluBackward", glu_backward, glu_arguments, calls_of("gradOutput self dim", rows), "absolute"
)


def prelu_backward(grad, x, weight):
    def gradients(*operands):
        inputs = [each.clone().requires_grad_() for each in operands[1:]]
        return torch.autograd.grad(prelu(*inputs), inputs, operands[0])

    of_input, of_weight = gradients(*map(wide, (grad, x, weight)))
    _, sizes = gradients(wide(grad).abs(), wide(x), wide(weight))
    epsilons = epsilons_for(x.numel() // max(weight.numel(), 1))
    return near(of_input, x.dtype, epsilons=1), near(of_weight, x.dtype, sizes.abs(), epsilons)


def prelu_backward_arguments(d):
    x, weight = prelu_arguments(d)
    return d.finite(list(x.shape)), x, weight


calls = [dict(gradOutput=T(*x.shape), self=x, weight=weight) for x, weight in SLOPES]
define(
    "PreluBackward",
    prelu_backward,
    prelu_backward_arguments,
    calls,
    alias={"gradInput": "gradOutput"},
)

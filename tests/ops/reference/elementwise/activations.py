"""Activations, plain and gated."""

import torch
import torch.nn.functional as F

from reference.support.calls import EDGES, INF, WILD, S, T, calls_of, on, unary_calls
from reference.support.departures import in_64_bits
from reference.support.dtypes import INTEGER, kind, wide
from reference.support.elementwise import elementwise, operands, rounded, same, unvectorised
from reference.support.entries import define
from reference.support.expected import Undefined, near

elementwise("Hardsigmoid", rounded(F.hardsigmoid), "relative")
elementwise("Hardswish", rounded(F.hardswish), "relative")
elementwise("Mish", rounded(F.mish), "relative")
elementwise("Relu", same(F.relu, signed_zeros=False))
elementwise("Silu", rounded(F.silu), "relative")
calls = unary_calls(negativeSlope=S(0.375))
elementwise("LeakyRelu", rounded(F.leaky_relu, epsilons=0), draw=operands("TF"), calls=calls)


def gelu(x, approximate=0):
    # oneDNN, which takes dense float32, has its own answers at infinity.
    with torch.backends.mkldnn.flags(enabled=False):
        return F.gelu(x, approximate=("none", "tanh")[int(approximate)])


# 1 + erf(x) has an absolute error, which x then multiplies.
GELU = rounded(gelu, lambda result, x, *others: x.abs())
elementwise("Gelu", GELU, "absolute")
calls = unary_calls(approximate=0) + unary_calls(approximate=1)
elementwise("GeluV2", GELU, "absolute", lambda d: (d.wild(), d.integer(0, 1)), calls)


def exponential(result, x, factor, *others):
    """exp turns the rounding of its argument into a relative error."""
    return result.abs() * (1 + (x * factor).abs())


def elu_terms(result, x, alpha, scale, factor):
    """PyTorch subtracts 1 from the exponential."""
    return exponential(result, x, factor) + abs(alpha * scale) * (x <= 0)


def softplus_arguments(d):
    return d.wild(), d.pick(1, 2, 0.3, -1.5), d.pick(20, 20.0, 1, 0.5)


calls = unary_calls(alpha=S(1.5), scale=S(0.75), inputScale=S(0.5))
elementwise("Elu", rounded(torch.ops.aten.elu, elu_terms), "relative", operands("TFFF"), calls)
calls = unary_calls(alpha=S(0.5)) + on(T(5), alpha=S(-2))
function = rounded(F.celu, lambda y, x, alpha: elu_terms(y, x, alpha, 1, 1 / alpha))
elementwise("Celu", function, "relative", operands("TF"), calls)
calls = unary_calls(beta=S(1), threshold=S(20)) + unary_calls(beta=S(0.5), threshold=S(0.75))
elementwise("Softplus", rounded(F.softplus, exponential), "relative", softplus_arguments, calls)


def threshold(x, bound, value):
    if kind(x.dtype) == INTEGER:
        if x.dtype == torch.uint64 or not isinstance(bound, int):
            raise Undefined
        return x.masked_fill(in_64_bits(x, bound) <= bound, value)
    return F.threshold(x, bound, value)


calls = unary_calls(threshold=S(0), value=S(3)) + on(T(7), threshold=S(0.5), value=S(-INF))
# As a 16-bit float, this threshold would be 1.
calls += on(T(values=[1, 0.5]), threshold=S(1 - 2**-13), value=S(3))
elementwise("Threshold", same(threshold), draw=operands("TSS"), calls=calls)


calls = unary_calls(lambd=S(0.5)) + on(T(values=[0.5, -0.5, 0.625]), lambd=S(0.5))
elementwise("Hardshrink", same(unvectorised(F.hardshrink)), draw=operands("TF"), calls=calls)
# NaN stays NaN, as in PyTorch 2.10. Earlier ones may give 0.
function = rounded(lambda x, bound: F.softshrink(x, bound).where(x == x, x), epsilons=0)
elementwise("Softshrink", function, draw=operands("TF"), calls=calls)

LOG_SIGMOID = rounded(F.logsigmoid)
elementwise("LogSigmoid", LOG_SIGMOID, "relative")
calls = unary_calls() + on(T(3), buffer=T(0))
elementwise(
    "LogSigmoidForward",
    lambda x, buffer: LOG_SIGMOID(x),
    "relative",
    lambda d: (d.wild(), None),
    calls,
)


def logit(x, eps):
    return unvectorised(torch.logit)(x, None if eps < 0 else eps)


def probabilities(d, shape=None):
    return d.pick(d.wild(shape), d.uniform(d.shape() if shape is None else shape, 0, 1))


def margin(d):
    return d.pick(-1.0, 0.0, 2**-20, 0.125, 0.75)


calls = on(T(2, 3, least=0, most=1), T(), T(0), T(values=EDGES), eps=-1.0) + on(
    T(9, least=-1, most=2), eps=0.25
)
function = rounded(logit, lambda y, x, eps: 1 + y.abs())
elementwise("Logit", function, "absolute", lambda d: (probabilities(d), margin(d)), calls)


def prelu_arguments(d):
    x = d.tensor()
    channels = x.size(1) if x.dim() > 1 and d.chance(0.7) else 1
    shape = [1, channels, *[1] * (x.dim() - 2)] if x.dim() > 1 and d.chance() else [channels]
    return x, d.finite(shape)


def prelu(x, weight):
    if weight.numel() > 1 and weight.dim() > 1 and weight.size(1) != weight.numel():
        raise Undefined
    return torch.prelu(x, weight.flatten())


SLOPES = [(T(2, 3, 2), T(3)), (T(2, 3, 2), T(1, 3, 1)), (T(), T()), (T(0, 2), T(2))]
SLOPES += [(T(5, special=WILD), T(1))]
elementwise(
    "Prelu", rounded(prelu, epsilons=0), "exact", prelu_arguments, calls_of("self other", SLOPES)
)


def halves(x, dim):
    return wide(x).unflatten(dim, (2, x.size(dim) // 2)).unbind(dim % x.dim())


def swi_glu(x, dim):
    gate, value = halves(x, dim)
    return near(F.silu(gate) * value, x.dtype)


def ge_glu(x, dim, approximate, activate_left):
    gate, value = halves(x, dim)[:: 1 if activate_left else -1]
    active = gelu(gate, approximate)
    return near(active * value, x.dtype, (gate * value).abs()), near(active, x.dtype, gate.abs())


def gated(d):
    shape = d.shape(1, limit=70_000)
    dim = d.dim(len(shape))
    shape[dim] *= 2
    return d.tensor(shape), dim


calls = on(T(2, 6), T(0, 2), T(2, 4, special=WILD), dim=-1) + on(T(2, 1, 3), dim=0)
define("SwiGlu", swi_glu, gated, calls, "relative")
calls = [call | dict(approximate=i % 2, activateLeft=i % 3 == 0) for i, call in enumerate(calls)]
define("GeGluV3", ge_glu, lambda d: (*gated(d), d.integer(0, 1), d.chance()), calls, "absolute")


def swi_glu_gradient(gradient, x, dim):
    leaf = wide(x).detach().requires_grad_()
    gate, value = halves(leaf, dim)
    [result] = torch.autograd.grad(F.silu(gate) * value, leaf, wide(gradient))
    terms = torch.cat([gradient * value * gate.sigmoid() * (1 + gate.abs()), 0 * gate], dim)
    return near(result, x.dtype, terms.detach().abs())


def swi_glu_gradient_arguments(d):
    x, dim = gated(d)
    return d.finite(list(halves(x, dim)[0].shape)), d.finite(list(x.shape)), dim


rows = [(T(2, 3), T(2, 6), -1), (T(1, 3), T(2, 3), 0), (T(0, 1), T(0, 2), 1)]
calls = calls_of("gradOutput x dim", rows)
define("SwiGluGrad", swi_glu_gradient, swi_glu_gradient_arguments, calls, "absolute")


def glu(x, dim):
    value, gate = halves(x, dim)
    return near(value * gate.sigmoid(), x.dtype)


calls = on(T(2, 6), T(0, 2), T(2, 4, special=WILD), dim=-1) + on(T(2, 1, 3), dim=0)
define("Glu", glu, gated, calls, "relative")

"""Activations, plain and gated."""

import torch
import torch.nn.functional as F

from reference.support.calls import EDGES, INF, WILD, S, T, calls_of, changed, on, unary_calls
from reference.support.departures import in_64_bits
from reference.support.dtypes import INTEGER, kind, wide
from reference.support.elementwise import elementwise, operands, rounded, same
from reference.support.entries import define
from reference.support.expected import Undefined, near

elementwise("Hardsigmoid", rounded(F.hardsigmoid), "relative")
elementwise("Hardswish", rounded(F.hardswish), "relative")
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


PAIRS = [(T(2, 3), T(2, 3)), (T(3), T(2, 1)), (T(), T()), (T(0), T(0))]
PAIRS += [(T(len(EDGES), least=1), T(values=EDGES))]


def gradient(name, function, scale):
    """`function` is what autograd calls."""
    keys = "gradOutput output" if name == "TanhBackward" else "gradOutput self"
    calls, alias = calls_of(keys, PAIRS), {"gradInput": "gradOutput"}
    elementwise(name, rounded(function, scale), "absolute", calls=calls, alias=alias)


def gelu_backward(grad, x):
    with torch.backends.mkldnn.flags(enabled=False):
        return torch.ops.aten.gelu_backward(grad, x)


def silu_terms(result, grad, x):
    """1 - sigmoid(x) has an absolute error, which x then multiplies."""
    return grad.abs() * x.sigmoid() * (1 + x.abs())


gradient("GeluBackward", gelu_backward, lambda result, grad, x: grad.abs())
gradient("SiluBackward", torch.ops.aten.silu_backward, silu_terms)
gradient(
    "TanhBackward",
    torch.ops.aten.tanh_backward,
    lambda result, grad, y: grad.abs() * (1 + y.abs() ** 2),
)


def threshold_backward(grad, x, bound):
    dtype = torch.result_type(grad, x)
    if kind(dtype) == INTEGER:
        if torch.uint64 in (grad.dtype, x.dtype) or not isinstance(bound, int):
            raise Undefined
        return torch.where(wide(x) <= bound, 0, wide(grad)).to(dtype)
    return torch.ops.aten.threshold_backward(grad, x, bound)


calls = changed(calls_of("gradOutput self", PAIRS), threshold=S(0))
calls += [dict(gradOutput=T(values=WILD), self=T(3, most=0), threshold=S(0))]
calls += [dict(gradOutput=T(2, least=1), self=T(values=[1, 0.5]), threshold=S(1 - 2**-13))]
elementwise("ThresholdBackward", same(threshold_backward), draw=operands("TTS"), calls=calls)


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

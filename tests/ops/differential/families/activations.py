"""Activations, plain and gated."""

import math

import torch
import torch.nn.functional as F
from departures import clamped, in_64_bits
from dtypes import INTEGER, kind, wide
from elementwise import operands, rounded, same
from expected import near
from twins import Undefined, twin

ONE = operands("T")
FORMS = ("none", "tanh")


def gelu(x, approximate=0):
    # oneDNN, which takes dense float32, has its own answers at infinity.
    with torch.backends.mkldnn.flags(enabled=False):
        return F.gelu(x, approximate=FORMS[int(approximate)])


def cancels(result, x, *others):
    """1 + erf(x) has an absolute error, which x then multiplies."""
    return x.abs()


def exponential(result, x, factor):
    """exp turns the rounding of its argument into a relative error."""
    return result.abs() * (1 + (x * factor).abs())


def near_poles(result, x):
    """For a complex x, 1 + exp(-x) can cancel."""
    return result.abs() * (1 + (1 - result).abs()) if result.is_complex() else None


def elu_terms(result, x, alpha, scale, factor):
    """PyTorch subtracts 1 from the exponential."""
    return exponential(result, x, factor) + abs(alpha * scale) * (x <= 0)


def threshold(x, bound, value):
    if kind(x.dtype) == INTEGER:
        if x.dtype == torch.uint64 or not isinstance(bound, int):
            raise Undefined
        return x.masked_fill(in_64_bits(x, bound) <= bound, value)
    return F.threshold(x, bound, value)


def hardtanh(x, low, high):
    if math.isnan(low) or math.isnan(high):
        return clamped(x, low, high)
    return torch.ops.aten.hardtanh(x, low, high)


def bounds(d):
    low, high = sorted(d.scalar(d.dtype) for _ in range(2))
    return d.wild(), low, high, None


for name, draw, reference in (
    ("Gelu", ONE, rounded(gelu, cancels)),
    ("GeluV2", lambda d: (d.wild(), d.integer(0, 1), None), rounded(gelu, cancels)),
    ("Hardsigmoid", ONE, rounded(F.hardsigmoid)),
    ("Hardswish", ONE, rounded(F.hardswish)),
    ("Hardtanh", bounds, same(hardtanh, signed_zeros=False)),
    ("LeakyRelu", operands("TF"), rounded(F.leaky_relu, epsilons=0)),
    ("Relu", ONE, same(F.relu, signed_zeros=False)),
    ("InplaceRelu", operands("R"), same(F.relu, signed_zeros=False)),
    ("Sigmoid", ONE, rounded(torch.sigmoid, near_poles)),
    ("Silu", ONE, rounded(F.silu)),
    ("Threshold", operands("TSS"), same(threshold)),
    ("InplaceThreshold", operands("RSS"), same(threshold)),
    ("Elu", operands("TFFF"), rounded(torch.ops.aten.elu, elu_terms)),
    (
        "Softplus",
        lambda d: (d.wild(), d.pick(1, 2, 0.3, -1.5), d.pick(20, 20.0, 1, 0.5), None),
        rounded(F.softplus, lambda y, x, beta, limit: exponential(y, x, beta)),
    ),
):
    twin(name, draw, reference, may_alias=True)


def gated(d):
    shape = d.shape(1, limit=70_000)
    dim = d.dim(len(shape))
    shape[dim] *= 2
    return d.tensor(shape), dim


def halves(x, dim):
    return wide(x).unflatten(dim, (2, x.size(dim) // 2)).unbind(dim % x.dim())


def swi_glu(x, dim):
    gate, value = halves(x, dim)
    return near(F.silu(gate) * value, x.dtype)


def ge_glu(x, dim, approximate, activate_left):
    gate, value = halves(x, dim)[:: 1 if activate_left else -1]
    active = gelu(gate, approximate)
    return near(active * value, x.dtype, (gate * value).abs()), near(active, x.dtype, gate.abs())


twin("SwiGlu", gated, swi_glu)
twin("GeGluV3", lambda d: (*gated(d), d.integer(0, 1), d.chance()), ge_glu)

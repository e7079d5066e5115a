"""Clamps, and the greater or lesser of two. Which of two zeros is the greater is left open."""

import math

import torch

from reference.support.calls import NAN, WILD, S, T, on, unary_calls
from reference.support.departures import clamped, in_64_bits
from reference.support.dtypes import INTEGER, SIGNED, kind
from reference.support.elementwise import elementwise, operands, same
from reference.support.expected import Undefined


def clamp(x, low, high=None):
    if torch.is_tensor(low) or torch.is_tensor(high):
        return torch.clamp(x, low, high)
    if kind(x.dtype) != INTEGER or in_64_bits(x, low, high) is x:
        return clamped(x, low, high)
    limits = torch.iinfo(x.dtype)
    if x.dtype == torch.uint64 or (low or 0) > limits.max or (high or 0) < limits.min:
        raise Undefined
    return torch.clamp(in_64_bits(x), low, high).to(x.dtype)


def hardtanh(x, low, high):
    if math.isnan(low) or math.isnan(high):
        return clamped(x, low, high)
    return torch.ops.aten.hardtanh(x, low, high)


def ordered_bounds(d):
    low, high = sorted(d.scalar(d.dtype) for _ in range(2))
    return d.wild(), low, high


elementwise("Maximum", same(torch.maximum, signed_zeros=False))
elementwise("Minimum", same(torch.minimum, signed_zeros=False))

CLAMP = same(clamp, signed_zeros=False)
calls = unary_calls(min=S(1), max=S(3)) + on(T(7), min=S(-1.5), max=S(2.5), types=SIGNED)
elementwise("Hardtanh", same(hardtanh, signed_zeros=False), draw=ordered_bounds, calls=calls)
calls = calls + on(T(7), min=S(-0.5)) + on(T(7), max=S(0.5)) + on(T(5), min=S(2), max=S(-1))
calls += on(T(3), min=S(NAN), max=S(1)) + on(T(5), min=S(-300), max=S(300), types=SIGNED)
elementwise("Clamp", CLAMP, draw=operands("Tss"), calls=calls)

bounds = [T(2, 3), T(3, special=(NAN,)), T(2, 1), T(), T(3, type="i8")]
calls = [dict(self=T(2, 3), min=bound, max=T(3)) for bound in bounds]
calls += on(T(4, special=WILD), min=T(2, 1)) + on(T(4, special=WILD), max=T(2, 1))
calls += on(T(0), min=T(), max=T(1))
elementwise("ClampTensor", CLAMP, draw=operands("Ttt"), calls=calls)

CLAMP_MAX = same(lambda x, high: clamp(x, None, high), signed_zeros=False)
for name, function, side in (("ClampMin", CLAMP, "min"), ("ClampMax", CLAMP_MAX, "max")):
    calls = [{"self": T(2, 3), side: bound} for bound in bounds]
    elementwise(f"{name}Tensor", function, calls=calls, scalar_calls=unary_calls(**{side: S(1)}))

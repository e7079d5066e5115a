"""Maths of one tensor."""

import torch
from departures import clamped, in_64_bits
from draw import EXTREMES
from dtypes import INTEGER, kind
from elementwise import operands, rounded, same
from twins import Undefined, twin

ONE, UPDATED = operands("T"), operands("R")
ANY = operands("T", EXTREMES)

for name in (
    *("Abs", "Acos", "Acosh", "Asin", "Asinh", "Atan", "Atanh", "Cos", "Cosh", "Erf", "Exp"),
    *("Exp2", "Expm1", "Log", "Log10", "Log1p", "Log2", "Rsqrt", "Sin", "Sinh", "Tan", "Tanh"),
):
    twin(name, ONE, rounded(getattr(torch, name.lower())), may_alias=True)
for name in ("Cos", "Exp", "Log", "Sin", "Tan"):
    twin(f"Inplace{name}", UPDATED, rounded(getattr(torch, name.lower())))
for name in ("Ceil", "Floor", "Round", "Trunc"):
    twin(name, ONE, same(getattr(torch, name.lower())), may_alias=True)

# PyTorch's own square root of a double is not always the nearest.
SQRT, RECIPROCAL = rounded(torch.sqrt, epsilons=1), rounded(torch.reciprocal, epsilons=0)
twin("Sqrt", ONE, SQRT, may_alias=True)
twin("InplaceSqrt", UPDATED, SQRT)
twin("Reciprocal", ONE, RECIPROCAL, may_alias=True)
twin("InplaceReciprocal", UPDATED, RECIPROCAL)
# The rounding of pi * x moves the sine by that much, whatever its size.
twin("Sinc", ONE, rounded(torch.sinc, lambda y, x: 1 + y.abs()), may_alias=True)
twin("Neg", ANY, same(torch.neg), may_alias=True)
twin("Sign", ONE, same(torch.sign), may_alias=True)
twin("Real", ANY, same(torch.real))
twin("BitwiseNot", ONE, same(torch.bitwise_not), may_alias=True)
twin("LogicalNot", ANY, same(torch.logical_not), may_alias=True)
twin(
    "RoundDecimals",
    lambda d: (d.wild(), d.integer(-3, 5), None),
    rounded(lambda x, decimals: torch.round(x, decimals=int(decimals)), epsilons=1),
    may_alias=True,
)
twin(
    "NanToNum",
    lambda d: (d.wild(), *[d.pick(0.0, 1.5, -7.0, 1024.0, 0.1015625) for _ in range(3)], None),
    same(torch.nan_to_num),
    may_alias=True,
)


def clamp(x, low, high):
    if kind(x.dtype) != INTEGER or in_64_bits(x, low, high) is x:
        return clamped(x, low, high)
    limits = torch.iinfo(x.dtype)
    if x.dtype == torch.uint64 or (low or 0) > limits.max or (high or 0) < limits.min:
        raise Undefined
    return torch.clamp(in_64_bits(x), low, high).to(x.dtype)


# Which of two zeros is the greater is left open.
CLAMP_MAX = same(lambda x, high: clamp(x, None, high), signed_zeros=False)
twin("Clamp", operands("Tss"), same(clamp, signed_zeros=False), may_alias=True)
twin("ClampMin", operands("TS"), same(lambda x, low: clamp(x, low, None), False), may_alias=True)
twin("ClampMax", operands("TS"), CLAMP_MAX, may_alias=True)
twin("InplaceClampMax", operands("RS"), CLAMP_MAX)

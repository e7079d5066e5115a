"""Maths of one tensor."""

import torch

from reference.support.calls import EDGES, INF, NAN, WILD, T, on, unary_calls
from reference.support.draw import EXTREMES
from reference.support.dtypes import COMPLEX, FLOATS, INTEGERS, SIGNED, UNSIGNED, is_inexact
from reference.support.elementwise import elementwise, operands, rounded, same

ANY = operands("T", EXTREMES)


def elementary(name, function, least=-4, accuracy="relative", has_complex=True):
    calls = unary_calls(least) + on(T(9, least=-1, most=1))
    if has_complex:
        calls += on(T(values=[0.125 - 0.25j, -3 + 0.5j, 2**-9 + 2**-8 * 1j]), types=COMPLEX)
    elementwise(name, function, accuracy, calls=calls)


def logarithm(function):
    """PyTorch divides by a complex constant, and so loses the angle of log(0), which C keeps."""
    return rounded(lambda x: function(x).where(x != 0, x.log()))


def near_poles(result, x):
    """For a complex x, 1 + exp(-x) can cancel."""
    return result.abs() * (1 + (1 - result).abs()) if result.is_complex() else None


for name in "Acos Asin Asinh Atan Atanh Cos Cosh Exp Exp2 Expm1 Sin Sinh Tan Tanh".split():
    elementary(name, rounded(getattr(torch, name.lower())))
for name in "Acosh Log Log1p Rsqrt".split():
    elementary(name, rounded(getattr(torch, name.lower())), least=1)
elementary("Log10", logarithm(torch.log10), least=1)
elementary("Log2", logarithm(torch.log2), least=1)
elementary("Erf", rounded(torch.erf), has_complex=False)
elementary("Erfc", rounded(torch.erfc), has_complex=False)
# PyTorch refines its root with erf, whose rounding this magnifies.
function = rounded(torch.erfinv, lambda y, x: y.abs() * (y * y).exp().clamp(max=2**40))
calls = on(T(2, 3, least=-1, most=1), T(), T(0), T(values=[*EDGES, 1 - 2**-8, 2**-7]))
elementwise("Erfinv", function, "relative", calls=calls)
calls = unary_calls() + on(T(values=[0, -1, 2j, -3 - 4j]), types=COMPLEX)
elementwise("AngleV2", rounded(torch.angle), "relative", calls=calls)
elementary("Reciprocal", rounded(torch.reciprocal, epsilons=0))
elementary("Sigmoid", rounded(torch.sigmoid, near_poles))
# The rounding of pi * x moves the sine by that much, whatever its size.
elementary("Sinc", rounded(torch.sinc, lambda y, x: 1 + y.abs()), accuracy="absolute")
# PyTorch's own square root of a double is not always the nearest.
elementary("Sqrt", rounded(torch.sqrt, epsilons=1), least=1)

elementwise("Abs", rounded(torch.abs), "relative")
elementwise("Neg", same(torch.neg), draw=ANY)
elementwise("Real", same(torch.real), draw=ANY)
calls = on(T(2, 3), T(), T(0), types=INTEGERS) + on(T(7), types="bool")
elementwise("BitwiseNot", same(torch.bitwise_not), calls=calls, real_bool=True)

calls = unary_calls() + on(T(values=[-2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 2.625]))
for name in ("Ceil", "Floor", "Frac", "Round", "Trunc"):
    elementwise(name, same(getattr(torch, name.lower())), calls=calls)


def sign(x, wanted=None):
    return (rounded if x.is_complex() else same)(torch.sgn)(x, wanted=wanted)


calls = unary_calls() + on(T(values=[0, 3 - 4j, -2j]), types=COMPLEX, accuracy="relative")
calls[0] |= dict(types=[FLOATS, SIGNED, UNSIGNED, "bool"])
elementwise("Sign", sign, calls=calls)


def round_decimals(x, decimals):
    """PyTorch has no kernel for integers, which are round already."""
    is_round = not is_inexact(x.dtype) and decimals >= 0
    return x if is_round else torch.round(x, decimals=int(decimals))


calls = unary_calls(decimals=1) + on(T(7), decimals=0) + on(T(7), decimals=2)
calls += on(T(values=[14, 15, 25, -35, 149]), decimals=-1)
function = rounded(round_decimals, epsilons=1)
elementwise("RoundDecimals", function, "relative", lambda d: (d.wild(), d.integer(-3, 5)), calls)


def replacements(d):
    return d.wild(), *[d.pick(0.0, 1.5, -7.0, 1024.0, 0.1015625) for _ in range(3)]


values = dict(nan=1.5, posinf=7.0, neginf=-9.0)
calls = unary_calls(**values) + on(T(5, special=WILD), nan=NAN, posinf=INF, neginf=0.0)
calls += on(T(values=[complex(NAN, 1), complex(INF, -INF)]), types=COMPLEX, **values)
elementwise("NanToNum", same(torch.nan_to_num), draw=replacements, calls=calls)

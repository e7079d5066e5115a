"""Arithmetic of two or more operands."""

import functools

import torch
from departures import integer_quotient, operand, product_type, scaling_type, wrapped_quotient
from draw import EXTREMES, FINITE, INFINITIES
from dtypes import INTEGER, compute_type, is_inexact, kind, wide
from elementwise import operands, out_type, rounded, same
from expected import epsilons_for, exact, near
from twins import Undefined, twin


def both(name, pattern, reference):
    """The operator, and its sibling that updates the first operand."""
    twin(name, operands(pattern), reference, may_alias=True)
    twin(f"Inplace{name}", operands("R" + pattern[1:]), reference)


def sum_with(function):
    def terms(result, a, b, alpha):
        return abs(a) + abs(alpha * b) if function != torch.rsub else abs(b) + abs(alpha * a)

    def apply(a, b, alpha):
        is_whole = isinstance(alpha, int) or is_inexact(torch.result_type(a, b))
        if not is_whole:
            raise Undefined
        return function(a, b, alpha=alpha)

    return rounded(apply, terms, epsilons=1)


both("Add", "TTF", sum_with(torch.add))
both("Adds", "TSF", sum_with(torch.add))
both("Sub", "TTF", sum_with(torch.sub))
both("Subs", "TSF", sum_with(torch.sub))
twin("Rsubs", operands("TSF"), sum_with(torch.rsub), may_alias=True)


def dividing(true_division):
    """Integers that go to an integer `out` are divided as integers."""

    def reference(a, b, wanted):
        out = a.dtype if wanted == "self" else wanted
        if out is None or kind(out) != INTEGER or is_inexact(torch.result_type(a, b)):
            return true_division(a, b, wanted)
        result = integer_quotient(a, b)
        return exact(result, out_type(result, a, wanted))

    return reference


DIV = dividing(
    rounded(torch.div, epsilons=0, working_type=lambda dtype, ab, out: scaling_type(dtype, ab))
)
both("Mul", "TT", rounded(torch.mul, epsilons=0, working_type=product_type))
both("Muls", "TS", rounded(torch.mul, epsilons=0))
both("Div", "TT", DIV)
both("Divs", "TS", dividing(rounded(torch.div, epsilons=0)))


def power_terms(result, base, exponent):
    """A complex power is exp(exponent * log(base)), in PyTorch too, and that product is rounded."""
    if not result.is_complex():
        return None
    logarithm = torch.as_tensor(base, dtype=result.dtype).log()
    return result.abs() * (1 + (logarithm * exponent).abs())


POWER = rounded(torch.pow, power_terms)
both("PowTensorTensor", "TT", POWER)
twin("PowTensorScalar", operands("TS"), POWER, may_alias=True)
twin("PowScalarTensor", operands("ST"), POWER)
twin("Atan2", operands("TT"), rounded(torch.atan2), may_alias=True)


def log_terms(result, a, b):
    greater = torch.maximum(a, b)
    return greater.abs() + ((result - greater) * (1 + (a - b).abs())).nan_to_num(0, 0, 0)


def added_terms(result, first, *others):
    return first.abs() + (result - first).abs()


def with_value(function):
    return rounded(lambda a, b, c, value: function(a, b, c, value=value), added_terms)


def lerp_terms(result, a, b, weight):
    return (a.abs() + b.abs()) * (1 + weight.abs())


twin("LogAddExp", operands("TT"), rounded(torch.logaddexp, log_terms), may_alias=True)
twin("LogAddExp2", operands("TT"), rounded(torch.logaddexp2, log_terms), may_alias=True)
twin("Addcmul", operands("TTTF"), with_value(torch.addcmul), may_alias=True)
twin("Addcdiv", operands("TTTF"), with_value(torch.addcdiv), may_alias=True)
twin("Lerp", operands("TTT"), rounded(torch.lerp, lerp_terms), may_alias=True)


def quotient(function):
    return rounded(functools.partial(wrapped_quotient, function), epsilons=0)


def div_mod(a, b, mode, out):
    divide = functools.partial(torch.div, rounding_mode=(None, "trunc", "floor")[mode])
    return (quotient(divide) if mode else DIV)(a, b, out)


def with_mode(d):
    a, b, out = operands("TT")(d)
    return a, b, d.integer(0, 2), out


def gcd(a, b):
    dtype = torch.result_type(a, b)
    if kind(dtype) == INTEGER and dtype.is_signed:
        # The magnitude of the least integer overflows.
        least = torch.iinfo(dtype).min
        if (a.to(dtype) == least).any() or (b.to(dtype) == least).any():
            raise Undefined
    return torch.gcd(a, b)


twin("DivMod", with_mode, div_mod, may_alias=True)
twin("FloorDivide", operands("TT"), quotient(torch.floor_divide), may_alias=True)
twin("FmodTensor", operands("TT"), quotient(torch.fmod), may_alias=True)
twin("RemainderTensorTensor", operands("TT"), quotient(torch.remainder), may_alias=True)

for name, function in {
    "BitwiseAndTensor": torch.bitwise_and,
    "BitwiseOrTensor": torch.bitwise_or,
    "BitwiseXorTensor": torch.bitwise_xor,
    "LogicalAnd": torch.logical_and,
    "LogicalOr": torch.logical_or,
    "LogicalXor": torch.logical_xor,
    "Gcd": gcd,
    "Heaviside": torch.heaviside,
}.items():
    twin(name, operands("TT", EXTREMES), same(function), may_alias=True)

# Which of two zeros is the greater is left open.
for name, pattern, function in (
    ("Maximum", "TT", torch.maximum),
    ("Minimum", "TT", torch.minimum),
    ("ClampMaxTensor", "TT", torch.clamp_max),
    ("ClampMinTensor", "TT", torch.clamp_min),
    ("ClampTensor", "Ttt", torch.clamp),
):
    twin(name, operands(pattern), same(function, signed_zeros=False), may_alias=True)


def summands(d):
    shape, level = d.shape(), FINITE if d.dtype.is_complex else INFINITIES
    return ([d.tensor(d.narrower(shape), level=level) for _ in range(d.integer(1, 6))],)


def list_sum(tensors):
    terms = [wide(each) for each in tensors]
    return near(sum(terms), tensors[0].dtype, sum(map(abs, terms)), epsilons_for(len(terms)))


def foreach_operands(d):
    level = FINITE if d.dtype.is_complex else EXTREMES
    tensors = [d.tensor(level=level) for _ in range(d.integer(1, 4))]
    return tensors, d.tensor(d.pick([], [1]), d.pick(d.dtype, compute_type(d.dtype)), level)


def foreach(function):
    def reference(tensors, scalar):
        number = scalar.item()
        if is_inexact(scalar.dtype):
            number = operand(number, tensors[0].dtype)
        apply = rounded(lambda x, y: function([x], y)[0], epsilons=0)
        return [apply(each, number, None) for each in tensors]

    return reference


twin("Sum", summands, list_sum)
twin("ForeachAddScalar", foreach_operands, foreach(torch._foreach_add))
twin("ForeachMulScalar", foreach_operands, foreach(torch._foreach_mul))

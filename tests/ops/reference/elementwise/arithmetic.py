"""Arithmetic of two or more operands."""

from dataclasses import replace
from functools import partial

import torch

from reference.support.calls import (
    EDGES,
    WILD,
    S,
    T,
    binary_calls,
    calls_of,
    changed,
    on,
    scalar_calls,
    unary_calls,
)
from reference.support.departures import (
    integer_quotient,
    power,
    product_type,
    scaling_type,
    wrapped_quotient,
)
from reference.support.draw import EXTREMES
from reference.support.dtypes import (
    COMPLEX,
    FLOATS,
    HALVES,
    INTEGER,
    SIGNED,
    UNSIGNED,
    compute_type,
    is_inexact,
    kind,
    wide,
)
from reference.support.elementwise import elementwise, operands, out_type, rounded, same
from reference.support.entries import define
from reference.support.expected import EPSILONS, Undefined, epsilons_for, exact, near

ANY_TWO = operands("TT", EXTREMES)


def sum_with(function):
    """With an `alpha` of 1 there is only one rounding."""

    def terms(result, a, b, alpha):
        return abs(a) + abs(alpha * b) if function != torch.rsub else abs(b) + abs(alpha * a)

    def apply(a, b, alpha):
        if not (isinstance(alpha, int) or is_inexact(torch.result_type(a, b))):
            raise Undefined
        return function(a, b, alpha=alpha)

    plain, scaled = rounded(function, epsilons=0), rounded(apply, terms, epsilons=1)

    def reference(a, b, alpha, wanted=None):
        is_plain = isinstance(alpha, int) and alpha == 1
        return plain(a, b, wanted=wanted) if is_plain else scaled(a, b, alpha, wanted=wanted)

    return reference


def rounding_scalar(function):
    """For the operators in which PyTorch rounds a scalar to 16 bits before it computes."""

    def reference(a, b, *rest, wanted=None):
        if not torch.is_tensor(b) and torch.result_type(a, b) in HALVES:
            b = torch.tensor(b, dtype=torch.float32).to(a.dtype).item()
        return function(a, b, *rest, wanted=wanted)

    return reference


calls = binary_calls(alpha=S(2)) + on(T(5), other=T(5), alpha=S(-0.375))
elementwise("Add", sum_with(torch.add), draw=operands("TTF"), calls=calls)
calls = changed(calls, alias={"out": "other"})
elementwise("Sub", sum_with(torch.sub), draw=operands("TTF"), calls=calls)
calls = unary_calls(other=S(3), alpha=S(2)) + on(T(5), other=S(0.5), alpha=S(-1), types=SIGNED)
elementwise("Rsubs", rounding_scalar(sum_with(torch.rsub)), draw=operands("TSF"), calls=calls)
calls = binary_calls(alpha=S(2))[:7]
elementwise("Rsub", sum_with(torch.rsub), draw=operands("TTF"), calls=calls)


def add_relu(a, b, alpha, wanted=None):
    if torch.bool in (a.dtype, b.dtype):
        raise Undefined
    total = sum_with(torch.add)(a, b, alpha, wanted=wanted)
    native = total.native and (lambda: total.native().relu())
    value = total.value.relu() if total.value.dtype.is_signed else total.value
    return replace(total, value=value, signed_zeros=False, native=native)


def add_to_scalar(a, b, alpha):
    return torch.ops.aten.add.Tensor(a, b, alpha=alpha)


elementwise("AddRelu", add_relu, draw=operands("TTF"), calls=calls)
calls = [dict(self=S(3), other=each["self"], alpha=S(2)) for each in unary_calls()]
calls += on(S(0.5), other=T(5), alpha=S(-1), types=SIGNED)
ADD_TO_SCALAR = sum_with(lambda a, b, alpha=1: add_to_scalar(a, b, alpha))
elementwise("AddV3", ADD_TO_SCALAR, draw=operands("STF"), calls=calls, alias={"out": "other"})

# The product is rounded to the type of out alone.
factors = dict(self=T(values=[127, -101], type="i8"), other=T(values=[1.9921875, 0.99609375]))
calls = binary_calls() + [factors | dict(types="f16 bf16", out="f32")]
elementwise("Mul", rounded(torch.mul, epsilons=0, working_type=product_type), calls=calls)


def divide(a, b, wanted=None):
    """Integers that go to an integer `out` are divided as integers."""
    if wanted is None or kind(wanted) != INTEGER or is_inexact(torch.result_type(a, b)):
        return TRUE_DIVISION(a, b, wanted=wanted)
    result = integer_quotient(a, b)
    return exact(result, out_type(result, wanted))


def quotient(function):
    return rounded(partial(wrapped_quotient, function), epsilons=0)


def div_mod(a, b, mode, wanted=None):
    rounding = partial(torch.div, rounding_mode=(None, "trunc", "floor")[mode])
    return (quotient(rounding) if mode else divide)(a, b, wanted=wanted)


def with_mode(d):
    a, b, wanted = operands("TT")(d)
    return a, b, d.integer(0, 2), wanted


TRUE_DIVISION = rounded(torch.div, None, 0, lambda dtype, ab, out: scaling_type(dtype, ab))
signs = dict(self=T(values=[7, -7, 7, -7, 6, 0, 5]), other=T(values=[2, 2, -2, -2, -3, -1, 0]))
whole = [signs | dict(types=SIGNED), dict(self=T(2, 3, most=99), other=T(3), types=UNSIGNED)]
whole = changed(whole, wanted=torch.int64, accuracy="exact")
by_scalar = scalar_calls() + changed(whole, other=S(2)) + changed(whole, other=S(0))
elementwise("Div", divide, "relative", calls=binary_calls() + whole, scalar_calls=by_scalar)

quotients = binary_calls() + [signs, signs | dict(types=SIGNED)]
by_scalar = scalar_calls() + on(signs["self"], other=S(-2), types=SIGNED)
by_scalar += on(signs["self"], other=S(0), types=SIGNED)
elementwise("FloorDivide", quotient(torch.floor_divide), calls=quotients, scalar_calls=by_scalar)
function = rounding_scalar(quotient(torch.fmod))
elementwise("FmodTensor", function, calls=quotients, scalar_calls=by_scalar)
function = rounding_scalar(quotient(torch.remainder))
elementwise("RemainderTensorTensor", function, calls=quotients, scalar_calls=by_scalar)
calls = binary_calls(mode=0, accuracy="relative") + changed(whole, mode=0)
calls += changed(quotients, mode=1) + changed(quotients, mode=2)
modes = changed(by_scalar[:1], mode=0, accuracy="relative")
modes += changed(by_scalar, mode=1) + changed(by_scalar[:1] + by_scalar[-2:], mode=2)
modes = [call for call in modes if call.get("types") != COMPLEX]
elementwise("DivMod", div_mod, draw=with_mode, calls=calls, scalar_calls=modes)


def remainder_of_scalar(a, b, wanted=None):
    dtype = torch.result_type(a, b)
    dividend = torch.tensor(
        a, dtype=torch.float32 if dtype in HALVES else None if isinstance(a, int) else dtype
    )
    return quotient(torch.remainder)(dividend.to(dtype), b.to(dtype), wanted=wanted)


calls = [dict(self=S(7), other=each["self"]) for each in unary_calls()]
calls += on(S(-7), other=signs["other"], types=SIGNED) + on(S(-2.5), other=T(5))
elementwise(
    "RemainderScalarTensor", remainder_of_scalar, "exact", operands("ST"), calls, {"out": "other"}
)


def gcd(a, b):
    dtype = torch.result_type(a, b)
    if kind(dtype) == INTEGER and dtype.is_signed:
        # The magnitude of the least integer overflows.
        least = torch.iinfo(dtype).min
        if (a.to(dtype) == least).any() or (b.to(dtype) == least).any():
            raise Undefined
    return torch.gcd(a, b)


rows = [(T(2, 3, most=99), T(2, 3, most=60)), (T(3, 1), T(4)), (T(), T()), (T(0), T(1))]
calls = calls_of("self other", rows) + [signs]
elementwise("Gcd", same(gcd), draw=ANY_TWO, calls=calls)
by_scalar = on(T(2, 3, most=99), T(), T(0), other=S(21)) + on(T(7), other=S(0), types="bool")
by_scalar += on(T(7), other=S(-6), types=SIGNED)
for name in ("And", "Or", "Xor"):
    function = getattr(torch, f"bitwise_{name.lower()}")
    rest = dict(draw=ANY_TWO, calls=calls, scalar_calls=by_scalar)
    elementwise(f"Bitwise{name}Tensor", same(function), **rest)

calls = calls_of("self other", [(T(2, 3, most=7), T(2, 3, least=0, most=4)), *rows[2:]])
calls += on(T(values=[-5, 5, -5, 5, -5]), other=T(values=[-1, -1, 64, 100, 1]), types=SIGNED)
by_scalar = on(T(2, 3), T(), T(0), other=S(3)) + on(T(3), other=S(64))
rest = dict(draw=ANY_TWO, calls=calls)
elementwise("LeftShift", same(torch.bitwise_left_shift), **rest, scalar_calls=by_scalar)
elementwise("RightShift", same(torch.bitwise_right_shift), **rest)


def power_terms(result, base, exponent):
    """A complex power is exp(exponent * log(base)), in PyTorch too, and that product is rounded."""
    if not result.is_complex():
        return None
    logarithm = torch.as_tensor(base, dtype=result.dtype).log()
    return result.abs() * (1 + (logarithm * exponent).abs())


POWER = rounded(power, power_terms)
# The stored complex exponents are small, for the same reason.
calls = binary_calls(least=0) + on(T(6), other=T(6, most=-1), types=SIGNED)
calls[0] |= dict(types=[FLOATS, SIGNED, UNSIGNED, "bool"])
calls += on(T(values=[1 + 0.5j, -1, 0, 0]), other=T(values=[0.5 - 1j, 0.5, 0, 2]), types=COMPLEX)
by_scalar = unary_calls(exponent=S(2))
for exponent in (0, 1, 3, 0.5, -0.5, -1, -2, 1.25):
    by_scalar += on(T(values=EDGES), exponent=S(exponent))
for exponent in (3, 0.5, -1.0, 2.0):
    by_scalar += on(T(5, least=1), exponent=S(exponent), types=SIGNED)
by_scalar += on(T(3, least=-1, most=1), exponent=S(0.5 + 1j), types=COMPLEX)
elementwise("PowTensorTensor", POWER, "relative", calls=calls, scalar_calls=by_scalar)

calls = [dict(self=S(2), exponent=each["self"]) for each in unary_calls(0)]
calls += on(S(0.75), exponent=T(5), types=[FLOATS, SIGNED])
calls += on(S(-2), exponent=T(values=[2, 3, 0.5, -1]))
elementwise("PowScalarTensor", POWER, "relative", operands("ST"), calls, {"out": "exponent"})


def log_terms(result, a, b):
    greater = torch.maximum(a, b)
    return greater.abs() + ((result - greater) * (1 + (a - b).abs())).nan_to_num(0, 0, 0)


elementwise("Atan2", rounded(torch.atan2), "relative")
elementwise("LogAddExp", rounded(torch.logaddexp, log_terms), "absolute")
elementwise("LogAddExp2", rounded(torch.logaddexp2, log_terms), "absolute")
calls = binary_calls(least=1)[:6]
by_scalar = unary_calls(other=S(3)) + on(T(values=[0, 1]), other=S(0))
elementwise("XLogYTensor", rounded(torch.xlogy), "relative", calls=calls, scalar_calls=by_scalar)
calls = [dict(self=S(3), other=each["self"]) for each in unary_calls(1)]
calls += on(S(0), other=T(values=EDGES))
elementwise(
    "XLogYScalarSelf", rounded(torch.xlogy), "relative", operands("ST"), calls, {"out": "other"}
)
calls = binary_calls()[:7] + on(T(values=[0, -1, 0, 2]), other=T(4))
elementwise("Heaviside", same(torch.heaviside), draw=ANY_TWO, calls=calls)


def with_value(function):
    def terms(result, first, *others):
        return first.abs() + (result - first).abs()

    return rounded(lambda a, b, c, value: function(a, b, c, value=value), terms)


def lerp(start, end, weight):
    """PyTorch does not promote an integer `end`."""
    return torch.lerp(start, end if is_inexact(end.dtype) else end.to(start.dtype), weight)


def lerp_terms(result, a, b, weight):
    return (a.abs() + b.abs()) * (1 + abs(weight))


triples = [(T(2, 3), T(2, 3), T(2, 3, least=1)), (T(2, 1), T(3), T()), (T(), T(), T(least=1))]
triples += [(T(0, 2), T(2), T(1)), (T(7, special=WILD), T(7), T(7))]
triples += [(T(5), T(5, type="i8"), T(type="f64")), (T(19), T(19), T(19))]
calls = changed(calls_of("self tensor1 tensor2", triples), value=S(2))
calls += changed(calls[:1], value=S(-0.375))
elementwise("Addcmul", with_value(torch.addcmul), "exact", operands("TTTF"), calls)
elementwise("Addcdiv", with_value(torch.addcdiv), "absolute", operands("TTTF"), calls)
elementwise("Lerp", rounded(lerp, lerp_terms), calls=calls_of("self end weight", triples))
calls = changed(calls_of("self end", triples), weight=S(0.375))
calls += changed(calls[:1], weight=S(0.75)) + changed(calls[:1], weight=S(2))
elementwise("Lerps", rounded(lerp, lerp_terms), draw=operands("TTF"), calls=calls)


def list_sum(tensors):
    terms = [wide(each) for each in tensors]
    return near(sum(terms), tensors[0].dtype, sum(map(abs, terms)), epsilons_for(len(terms)))


def summands(d):
    shape = d.shape()
    return ([d.terms(d.narrower(shape)) for _ in range(d.integer(1, 6))],)


lists = [(T(2, 3), T(2, 3), T(2, 3)), (T(3),), (T(2, 1), T(3)), (T(), T(), T(), T())]
lists += [(T(0), T(0)), (T(4, special=WILD), T(4, type="i8"), T(2, 4))]
# 16-bit floats would lose each of the small terms, were they added one at a time.
lists += [(T(values=[2048]), *[T(values=[0.5])] * 32)]
define("Sum", list_sum, summands, [dict(tensors=each) for each in lists])


def two_reals(d):
    shape = d.shape()
    return d.tensor(d.narrower(shape)), d.tensor(d.narrower(shape))


def from_reals(function, epsilons):
    """16-bit floats give COMPLEX64."""

    def reference(a, b):
        dtype = compute_type(a.dtype).to_complex()
        return near(function(wide(a), wide(b)), dtype, epsilons=epsilons)

    return reference


def polar(length, angle):
    """PyTorch's own is undefined for a length that is negative or NaN."""
    return torch.complex(length * angle.cos(), length * angle.sin())


define("Complex", from_reals(torch.complex, 0), two_reals, binary_calls()[:6])
calls = binary_calls()[:5]
calls = [call | dict(types="f16 bf16 f32") for call in calls] + changed(
    calls[:1], types="f64", out="c128"
)
calls[0] |= dict(types="f32 f16 bf16")
define("Polar", from_reals(polar, EPSILONS), two_reals, calls, 4)


def masked_scale_arguments(d):
    x = d.tensor()
    return x, d.mask(list(x.shape)), d.pick(1.0, 2.0, 1 / 0.9)


calls = [dict(self=T(*shape), mask=T(*shape, type="u8", most=1)) for shape in ((2, 3), (), (0,))]
calls += on(T(5, special=WILD), mask=T(5, type="bool"))
function = rounded(lambda x, mask, scale: mask * x * scale)
elementwise("MaskedScale", function, "exact", masked_scale_arguments, changed(calls, scale=1.25))

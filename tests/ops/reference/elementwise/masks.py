"""Comparisons, logic, and choices by a mask."""

import torch

from reference.support.calls import (
    INF,
    NAN,
    WILD,
    S,
    T,
    binary_calls,
    calls_of,
    changed,
    on,
    unary_calls,
)
from reference.support.departures import converted, in_64_bits, masked_fill
from reference.support.draw import EXTREMES
from reference.support.dtypes import COMPLEX, REALS, SIGNED, UNSIGNED, compute_type, words
from reference.support.elementwise import elementwise, operands, same
from reference.support.entries import define
from reference.support.expected import Undefined, exact

ONE, TWO = operands("T", EXTREMES), operands("TT", EXTREMES)


def comparison(function):
    def compare(x, other):
        if x.dtype == torch.uint64 and isinstance(other, int):
            if other < 0:
                raise Undefined  # No 64-bit type holds both.
            signs = [(each > other) - (each < other) for each in x.flatten().tolist()]
            return function(torch.tensor(signs).reshape(x.shape), 0)
        return function(in_64_bits(x, other), other)

    return same(compare)


pairs = binary_calls(out="bool")
pairs[0] |= dict(self=T(2, 5, least=0, most=0.125), other=T(2, 5, least=0, most=0.125))
left, right = T(values=[1, 2, 3, 0]), T(values=[1, 0, 4, 0])
pairs += on(left, other=right, types=SIGNED, out="i32")
pairs += on(left, other=right, types=(*UNSIGNED, torch.float16), out="bool")
scalars = unary_calls(other=S(0)) + on(T(7), other=S(0.5), out="T")
scalars += on(T(7), other=S(-0.5), types=SIGNED) + on(left, other=S(2), types=SIGNED)
scalars += on(T(3), other=S(-1), types="u8 u16 u32")
for name in ("Eq", "Ne", "Lt", "Le", "Gt", "Ge"):
    function = comparison(getattr(torch, name.lower()))
    elementwise(f"{name}Tensor", function, draw=TWO, calls=pairs, scalar_calls=scalars)
# torch_npu calls this one for `other >= self`.
elementwise("LessScalar", comparison(torch.le), draw=operands("TS", EXTREMES), calls=scalars)


def is_close(a, b, rtol, atol, equal_nan):
    """16-bit floats compute in float32. Integers compute in the default float, which is FLOAT."""
    a, b = (each.to(compute_type(each.dtype)) for each in (a, b))
    return exact(torch.isclose(a, b, rtol, atol, equal_nan))


def close_pair(d):
    a = d.terms() if d.dtype.is_complex else d.wild()
    b = torch.where(d.tensor(list(a.shape), torch.bool), words(a), words(d.terms(list(a.shape))))
    # Few distances of complex numbers lie so near these that the rounding of a root could matter.
    return a, b.view(a.dtype), d.pick(0.0, 1e-5, 0.37), d.pick(0.0, 1e-8, 0.77), d.chance()


calls = changed(binary_calls()[:6], rtol=0.3, atol=0.6)
calls += on(T(values=[NAN, NAN, INF, 1]), other=T(values=[NAN, 1, INF, 1.5]), equalNan=True)
calls += on(T(values=[2**30, 5]), other=T(values=[2**30 + 1, 5]), types="i32 i64")
define("IsClose", is_close, close_pair, calls)

elementwise("LogicalAnd", same(torch.logical_and), draw=TWO, calls=pairs)
elementwise("LogicalOr", same(torch.logical_or), draw=TWO, calls=pairs)
elementwise("LogicalXor", same(torch.logical_xor), draw=TWO, calls=pairs)
calls = unary_calls() + on(T(5), out="T")
elementwise("LogicalNot", same(torch.logical_not), draw=ONE, calls=calls)

parts = on(T(values=[complex(1, INF), complex(NAN, 0), complex(-INF, NAN), 1j]), types=COMPLEX)
define("IsFinite", same(torch.isfinite), ONE, unary_calls() + parts)
define("IsInf", same(torch.isinf), ONE, unary_calls() + parts)
define("IsNegInf", same(torch.isneginf), ONE, unary_calls())
define("IsPosInf", same(torch.isposinf), ONE, unary_calls())
define("Signbit", same(torch.signbit), ONE, unary_calls())


def where(condition, x, other, wanted=None):
    dtype = torch.result_type(x, other)
    if dtype == torch.complex32:
        raise Undefined
    result = torch.where(condition.bool(), words(x.to(dtype)), words(other.to(dtype))).view(dtype)
    return exact(converted(result, wanted or dtype))


def where_arguments(d):
    x, other, wanted = TWO(d)
    shape = list(torch.broadcast_shapes(x.shape, other.shape))
    return d.mask(d.narrower(shape)), x, other, wanted


rows = [(T(2, 3, type="bool"), T(2, 3), T(2, 3)), (T(3, 1, type="u8", most=1), T(4), T())]
rows += [(T(0, type="bool"), T(1), T(0)), (T(type="bool"), T(), T())]
rows += [(T(7, type="bool"), T(7, special=WILD), T(7, type="i8"))]
elementwise("SWhere", where, draw=where_arguments, calls=calls_of("condition self other", rows))


def filling(name, draw_value, *values):
    def draw(d):
        x = d.wild()
        return x, d.mask(d.narrower(list(x.shape))), draw_value(d)

    shapes = [((2, 3), (2, 3)), ((3, 16), (16,)), ((), ()), ((0, 2), (1,)), ((2, 3), (2, 1))]
    calls = [
        dict(self=T(*shape), mask=T(*mask, type="bool"), value=value)
        for (shape, mask), value in zip(shapes, values, strict=True)
    ]
    define(name, lambda *inputs: exact(masked_fill(*inputs)), draw, calls)


def value_tensor(d):
    """PyTorch refuses a value that the tensor's type cannot hold."""
    other = d.mixed(REALS)
    return d.wild([]) if other == d.dtype else d.uniform([], 0, 100, other)


filling("InplaceMaskedFillScalar", lambda d: d.fill_value(), S(3), S(-INF), S(0.5), S(1), S(NAN))
values = T(), T(values=-INF, type="f32"), T(), T(), T(type="i32")
filling("InplaceMaskedFillTensor", value_tensor, *values)


def fill_from(x, value):
    if value.numel() != 1:
        raise ValueError("the value has several elements")
    return exact(converted(value.reshape(()), x.dtype).expand(x.shape))


calls = on(T(2, 3), T(), T(0), value=T()) + on(T(3), value=T(1, type="i32"))
define("InplaceFillTensor", fill_from, lambda d: (d.wild(), value_tensor(d)), calls)

"""Comparisons and tests of elements."""

import torch
from departures import in_64_bits
from draw import EXTREMES
from elementwise import operands, same
from expected import exact
from twins import Undefined, twin


def with_scalar(function):
    def compare(x, scalar):
        if x.dtype == torch.uint64 and isinstance(scalar, int):
            if scalar < 0:
                raise Undefined  # No 64-bit type holds both.
            signs = [(each > scalar) - (each < scalar) for each in x.flatten().tolist()]
            return function(torch.tensor(signs).reshape(x.shape), 0)
        return function(in_64_bits(x, scalar), scalar)

    return compare


for name in ("Eq", "Ne", "Lt", "Le", "Gt", "Ge"):
    function = getattr(torch, name.lower())
    twin(f"{name}Tensor", operands("TT", EXTREMES), same(function), may_alias=True)
    twin(f"{name}Scalar", operands("TS", EXTREMES), same(with_scalar(function)), may_alias=True)

for name in ("IsFinite", "IsInf", "IsNegInf", "IsPosInf", "Signbit"):
    twin(name, operands("T", EXTREMES), same(getattr(torch, name.lower())))


def nearly_equal(d):
    x = d.wild() if d.chance(0.3) else d.finite()
    other = x.to(d.mixed() if d.dtype.is_floating_point else d.dtype).contiguous().clone()
    if d.chance(0.1):
        other = d.finite()
    elif other.numel() and d.chance(0.4):
        other.view(-1)[d.integer(0, other.numel() - 1)] = d.finite([], other.dtype)
    return x, other


def equal(x, other):
    if x.dtype != other.dtype and torch.result_type(x, other) == torch.complex32:
        raise Undefined
    return exact(torch.tensor([torch.equal(x, other)]))


twin("Equal", nearly_equal, equal)

"""The Foreach operators that are no form of a single operator."""

import math
from dataclasses import replace

import torch

from reference.elementwise.arithmetic import power_terms, sum_with, with_value
from reference.support.calls import EDGES, S, T
from reference.support.departures import converted, operand, power
from reference.support.dtypes import ALL, compute_type, is_inexact
from reference.support.elementwise import rounded
from reference.support.entries import ENTRIES, define
from reference.support.expected import exact
from reference.support.forms import foreach_form
from reference.support.table import OPERATORS

SHAPES = (2, 3), (), (0, 2), (19,)
ROUNDINGS = {1: torch.round, 2: torch.floor, 3: torch.ceil, 5: torch.trunc, 7: torch.frac}


def members(**rest):
    return tuple(T(*shape, **rest) for shape in SHAPES)


def lists(d, count):
    shapes = [d.shape(limit=40_000) for _ in range(d.integer(1, 4))]
    return [[d.terms(shape) for shape in shapes] for _ in range(count)]


def with_coefficients(name, single, count, accuracy="exact"):
    """`single` is the reference of one member, and takes `count` tensors and a number."""
    is_list = name.endswith("ScalarList")

    def function(*inputs):
        *tensors, given = inputs
        length, dtype = len(tensors[0]), tensors[0][0].dtype
        if given.shape != (length,) if is_list else given.numel() != 1:
            raise ValueError("the coefficients do not match the lists")
        numbers = given.flatten().tolist() * (1 if is_list else length)
        numbers = [operand(each, dtype) if is_inexact(dtype) else each for each in numbers]
        return [single(*each) for each in zip(*tensors, numbers, strict=True)]

    def draw(d):
        tensors = lists(d, count)
        shape = [len(tensors[0])] if is_list else d.pick([], [1])
        return *tensors, d.finite(shape, d.pick(d.dtype, compute_type(d.dtype)))

    key = "scalars" if is_list else "alpha" if count == 2 else "scalar"
    call = {f"x{i + 1}": members(least=1 if i == 2 else -4) for i in range(count)}
    shape = [len(SHAPES)] if is_list else []
    calls = [call | {key: T(*shape)}, call | {key: T(*shape, type="f32")}]
    define(name, function, draw, calls, accuracy)


with_coefficients("ForeachAddList", sum_with(torch.add), 2)
with_coefficients("ForeachSubList", sum_with(torch.sub), 2)
for form in ("Scalar", "ScalarList"):
    with_coefficients(f"ForeachAddcmul{form}", with_value(torch.addcmul), 3)
    with_coefficients(f"ForeachAddcdiv{form}", with_value(torch.addcdiv), 3, "absolute")


def power_by_element(x, exponent):
    """The host cannot see this exponent, so 0.5 is no square root, which differs at -0 and -inf."""
    return power(x, torch.full_like(x, exponent, dtype=torch.result_type(x, exponent)))


member = replace(ENTRIES["aclnnPowTensorTensor"], function=rounded(power_by_element, power_terms))
define("ForeachPowScalar", **vars(foreach_form(member, OPERATORS["aclnnForeachPowScalar"])))


def copies(tensors, wanted=None):
    return [exact(converted(x, wanted or x.dtype)) for x in tensors]


calls = [dict(x=members()), dict(x=members(), out="f32")]
define("ForeachCopy", copies, lambda d: (*lists(d, 1), d.maybe(d.pick(*ALL))), calls)
define(
    "ForeachZeroInplace",
    lambda tensors: [exact(torch.zeros_like(x)) for x in tensors],
    lambda d: lists(d, 1),
    [dict(xRef=members())],
)


def round_off(tensors, mode):
    """A mode that only the device sees cannot be refused, so an unknown one gives NaN."""
    return [exact(ROUNDINGS.get(int(mode), lambda x: x * math.nan)(x)) for x in tensors]


def mode_in_tensor(d):
    return *lists(d, 1), torch.tensor(d.integer(0, 8), dtype=torch.int8)


values = (T(values=[-2.5, -1.5, -0.375, 0.5, 1.5, 2.625]), T(values=EDGES))
calls = [dict(x=values, roundMode=T(values=mode, type="i8")) for mode in (*ROUNDINGS, 4)]
define("ForeachRoundOffNumber", round_off, mode_in_tensor, calls)
calls = [dict(x=values, roundMode=S(mode)) for mode in ROUNDINGS]
define("ForeachRoundOffNumberV2", round_off, lambda d: (*lists(d, 1), d.pick(*ROUNDINGS)), calls)

#!/usr/bin/env python3
"""Writes cases.jsonl: small calls of every operator, with the results that PyTorch gives."""

import json
import math
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from case_writer import COMPLEX, FLOATS, SIGNED, UNSIGNED, S, T, cases, define

F = torch.nn.functional
Call = dict[str, Any]

INF, NAN = math.inf, math.nan
WILD = (NAN, INF, -INF)
EXTREMES = [NAN, INF, -INF, 0, -0.0, 2**-10, 3, -3, 20, -20, 100, -100]
IN_PLACE = {"out": "self"}


def on(*inputs: T, **rest: Any) -> list[Call]:
    return [{"self": each, **rest} for each in inputs]


def unary_calls(least: float = -4, **rest: Any) -> list[Call]:
    return on(T(2, 3, least=least), T(), T(2, 0), T(values=EXTREMES), **rest)


def binary_calls(in_place: bool, least: float = -4, **rest: Any) -> list[Call]:
    left, right = [INF, INF, -INF, NAN, 0, 0, 1, -2], [INF, -INF, 2, 1, 0, INF, 0, NAN]
    calls = [
        dict(self=T(2, 3), other=T(2, 3, least=least)),
        dict(self=T(2, 1, 3), other=T(3)),
        dict(self=T(3), other=T()),
        dict(self=T(), other=T()),
        dict(self=T(0, 3), other=T(1, 3)),
        dict(self=T(values=left), other=T(values=right)),
        dict(self=T(5), other=T(5, type="f16"), types="f32 f64"),
        dict(self=T(5), other=T(5, type="i32", least=1)),
    ]
    if not in_place:
        calls += [
            dict(self=T(3, 1), other=T(1, 3)),
            dict(self=T(5, type="i8"), other=T(5, least=1), out="T"),
            dict(self=T(5), other=T(5, type="f16", least=1), types="bf16", out="f32"),
        ]
    return [call | rest for call in calls]


def define_unary() -> None:
    for name, function in dict(Abs=torch.abs, Neg=torch.neg, Sign=torch.sign).items():
        accuracy = "relative" if name == "Abs" else "exact"
        define(name, lambda a, f=function: f(a.self), unary_calls(), accuracy, IN_PLACE)
    define("Relu", lambda a: a.self.relu(), unary_calls(), alias=IN_PLACE)
    for name in ("Cos", "Exp", "Log", "Sin", "Sqrt", "Tanh", "Sigmoid"):
        calls = unary_calls(1 if name in ("Log", "Sqrt") else -4)
        function = getattr(torch, name.lower())
        define(name, lambda a, f=function: f(a.self), calls, "relative", IN_PLACE)
        if name in ("Cos", "Exp", "Sin"):
            define(f"Inplace{name}", lambda a, f=function: f(a.self), unary_calls(), "relative")

    def clamp(a: Any) -> Any:
        return a.self.clamp(vars(a).get("min"), vars(a).get("max"))

    calls = unary_calls(min=S(1), max=S(3)) + on(T(7), min=S(-0.5)) + on(T(7), max=S(0.5))
    calls += on(T(5), min=S(2), max=S(-1)) + on(T(3), min=S(NAN), max=S(1))
    calls += on(T(7), min=S(-1.5), max=S(2.5), types=SIGNED)
    define("Clamp", clamp, calls + on(T(5), min=S(-300), max=S(300), types=SIGNED), alias=IN_PLACE)
    define("ClampMin", clamp, unary_calls(min=S(1)), alias=IN_PLACE)
    define("InplaceClampMax", clamp, unary_calls(max=S(1)))


def define_activations() -> None:
    def gelu(x: Any, approximate: int) -> Any:
        return F.gelu(x, approximate="tanh" if approximate else "none")

    def ge_glu(a: Any) -> Any:
        gate, value = a.self.chunk(2, a.dim)[:: 1 if a.activateLeft else -1]
        return gelu(gate, a.approximate) * value, gelu(gate, a.approximate)

    def swi_glu(a: Any) -> Any:
        gate, value = a.x.chunk(2, a.dim)
        return F.silu(gate) * value

    def activation(name: str, formula: Any, accuracy: str, *options: Call) -> None:
        calls = [call for each in options or ({},) for call in unary_calls(**each)]
        define(name, formula, calls, accuracy, IN_PLACE)

    activation(
        "Elu",
        lambda a: torch.ops.aten.elu(a.self, a.alpha, a.scale, a.inputScale),
        "relative",
        dict(alpha=S(1.5), scale=S(0.75), inputScale=S(0.5)),
    )
    activation("Gelu", lambda a: gelu(a.self, 0), "absolute")
    modes = [dict(approximate=0), dict(approximate=1)]
    activation("GeluV2", lambda a: gelu(a.self, a.approximate), "absolute", *modes)
    activation("Hardsigmoid", lambda a: F.hardsigmoid(a.self), "relative")
    activation("Hardswish", lambda a: F.hardswish(a.self), "relative")
    activation("Silu", lambda a: F.silu(a.self), "relative")
    slope = dict(negativeSlope=S(0.375))
    activation("LeakyRelu", lambda a: F.leaky_relu(a.self, a.negativeSlope), "exact", slope)
    activation(
        "Softplus",
        lambda a: F.softplus(a.self, a.beta, a.threshold),
        "relative",
        dict(beta=S(1), threshold=S(20)),
        dict(beta=S(0.5), threshold=S(0.75)),
    )
    calls = unary_calls(threshold=S(0), value=S(3)) + on(T(7), threshold=S(0.5), value=S(-INF))
    define("InplaceThreshold", lambda a: F.threshold(a.self, a.threshold, a.value), calls)
    halves = on(T(2, 6), T(0, 2), T(2, 4, special=WILD), dim=-1) + on(T(2, 1, 3), dim=0)
    define("SwiGlu", swi_glu, halves, "relative")
    calls = [
        call | dict(approximate=i % 2, activateLeft=i % 3 == 0) for i, call in enumerate(halves)
    ]
    define("GeGluV3", ge_glu, calls, "absolute")


def define_binary() -> None:
    formulas: dict[str, Callable[[Any], Any]] = {
        "Add": lambda a: a.self + a.alpha * a.other,
        "Sub": lambda a: a.self - a.alpha * a.other,
        "Mul": lambda a: a.self * a.other,
        "Div": lambda a: a.self / a.other,
    }
    for name, formula in formulas.items():
        rest = dict(alpha=S(2)) if name in ("Add", "Sub") else {}
        accuracy = "relative" if name == "Div" else "exact"
        fractions = [dict(self=T(5), other=T(5), alpha=S(-0.375))] if rest else []
        calls = binary_calls(False, **rest) + fractions
        define(name, formula, calls, accuracy, {"out": "other" if name == "Sub" else "self"})
        define(f"Inplace{name}", formula, binary_calls(True, **rest) + fractions, accuracy)
        calls = unary_calls(other=S(3), **rest) + on(T(5), other=S(-0.375), **rest)
        calls += on(T(3), other=S(1.5 - 2j), types=COMPLEX, **rest)
        define(f"Inplace{name}s", formula, calls, accuracy)
    calls = unary_calls(other=S(3)) + on(T(5), other=S(0.375), types=SIGNED)
    define("Muls", formulas["Mul"], calls, alias=IN_PLACE)
    # The product is rounded to the type of out alone.
    wide = dict(self=T(values=[127, -101], type="i8"), other=T(values=[1.9921875, 0.99609375]))
    define("Mul", formulas["Mul"], [wide | dict(types="f16 bf16", out="f32")])

    calls = binary_calls(True, least=0) + [dict(self=T(6), other=T(6, most=-1), types=SIGNED)]
    define("InplacePowTensorTensor", lambda a: a.self**a.other, calls, "relative")
    calls = [dict(self=S(2), exponent=each["self"]) for each in unary_calls(0)]
    calls += [dict(self=S(0.75), exponent=T(5), types=types) for types in (FLOATS, SIGNED)]
    calls += [dict(self=S(-2), exponent=T(values=[2, 3, 0.5, -1]))]
    define("PowScalarTensor", lambda a: a.self**a.exponent, calls, "relative", {"out": "exponent"})

    calls = [call | dict(out="bool") for call in binary_calls(False)]
    calls[0] |= dict(self=T(2, 5, least=0, most=0.125), other=T(2, 5, least=0, most=0.125))
    same = dict(self=T(values=[1, 2, 3]), other=T(values=[1, 0, 3]))
    calls += [same | dict(types=SIGNED, out="i32"), same | dict(types=UNSIGNED)]
    define("EqTensor", lambda a: a.self == a.other, calls)
    calls = unary_calls(other=S(0)) + on(T(7), other=S(0.5), out="T")
    calls += on(T(7), other=S(-0.5), types=SIGNED)
    # Unlike PyTorch's, a comparison converts its scalar to 64 bits, so it does not wrap around.
    calls += on(T(3), other=S(-1), types="u8 u16 u32")
    define("GtScalar", lambda a: a.self > a.other, calls)

    calls = [dict(condition=T(2, 3, type="bool"), self=T(2, 3), other=T(2, 3))]
    calls += [dict(condition=T(3, 1, type="u8", most=1), self=T(4), other=T())]
    calls += [dict(condition=T(0, type="bool"), self=T(1), other=T(0))]
    calls += [dict(condition=T(type="bool"), self=T(), other=T())]
    calls += [dict(condition=T(7, type="bool"), self=T(7, special=WILD), other=T(7, type="i8"))]
    define("SWhere", lambda a: a.self.where(a.condition != 0, a.other), calls, alias=IN_PLACE)


def define_fills() -> None:
    def cast(a: Any) -> Any:
        if a.dtype == "bool":
            return a.self != 0
        if a.dtype == "c64":
            return a.self.to(torch.complex128)
        return a.self.trunc() if a.dtype[0] in "iu" else a.self

    calls = on(T(2, 3), dtype="c64", out="c64") + on(T(), T(0), dtype="f32", out="f32")
    for target in ("f16", "bf16", "f64", "bool"):
        calls += on(T(values=EXTREMES), dtype=target, out=target)
    for target in ("i8", "i32", "i64", "u8", "u16"):
        calls += on(T(5, least=0 if target[0] == "u" else -4), dtype=target, out=target)
    calls += on(T(values=[257, 259, 2049, 65520]), dtype="bf16", out="bf16", types="f32 f64")
    define("Cast", cast, calls)
    define("InplaceCopy", lambda a: a.other.expand_as(a.self), binary_calls(True))
    calls = unary_calls(value=S(3)) + on(T(3), value=S(-INF)) + on(T(3), value=S(NAN))
    calls += on(T(3), value=S(1 - 2j), types=COMPLEX) + on(T(3), value=S(-2.75), types=SIGNED)
    define("InplaceFillScalar", lambda a: a.self.clone().fill_(a.value), calls)
    define("InplaceZero", lambda a: torch.zeros_like(a.self), unary_calls())
    ranges = [(0, 2, 1), (-1.5, 2.0, 0.375), (3, -4, -2), (2, 2, 1)]
    calls = [dict(start=S(a), end=S(b), step=S(c), out="T") for a, b, c in ranges]
    calls += [calls[2] | dict(types=SIGNED), calls[0] | dict(end=S(100), step=S(7), types=UNSIGNED)]
    define("Arange", lambda a: torch.arange(a.start, a.end, a.step), calls)


def define_shapes() -> None:
    def moves(name: str, formula: Any, keys: str, rows: list[Any], **options: Any) -> None:
        calls = [dict(zip(keys.split(), row, strict=False)) for row in rows]
        calls.append(calls[0] | dict(types=FLOATS))
        if isinstance(first := calls[0].get("self"), T):
            calls[-1]["self"] = T(*first.shape, special=WILD)
        define(name, formula, calls, moves=True, **options)

    rows: list[Any] = [(T(2, 3), [1, 0]), (T(2, 3, 2), [-1, 0, 1]), (T(), []), (T(0, 2), [1, 0])]
    rows += [(T(2, 1, 2, 1, 1, 2, 1, 2), [7, 1, 5, 3, 0, 2, 6, 4])]
    moves("Permute", lambda a: a.self.permute(a.dims), "self dims", rows)
    rows = [(T(2, 5), -1, 1, 4, 1), (T(7, 2), 0, -6, 99, 2), (T(5), 0, 3, 1, 1)]
    rows += [(T(5), 0, -99, -1, 3), (T(0, 3), 1, 0, 2, 1), (T(3), 0, 0, 2**63 - 1, 2**62)]
    keys = "self dim start end step"
    moves(
        "Slice", lambda a: torch.ops.aten.slice(a.self, a.dim, a.start, a.end, a.step), keys, rows
    )
    rows = [((T(2, 1), T(2, 3)), -1), ((T(1, 3), T(0, 3), T(0), T(2, 3)), 0), ((T(3),), 0)]
    rows += [((T(0, 2), T(0, 1)), 1), ((T(3), T(2, type="u8")), 0)]
    moves("Cat", lambda a: torch.cat(a.tensors, a.dim), "tensors dim", rows)
    rows = [(T(2, 2), [2, 2]), (T(3), [2, 1, 2]), (T(), [3]), (T(2), [0]), (T(), [])]
    rows += [(T(2, 2, 2, 1, 2), [1, 2, 2, 2, 2])]
    moves("Repeat", lambda a: a.self.repeat(a.repeats), "self repeats", rows)
    rows = [(T(2, 3), 2, 1, 6), (T(2, 2), 3, -2, 6), (T(3), 0, 0, 0), (T(0, 2), 2, 1, 4)]
    keys = "self repeats dim outputSize"
    name = "RepeatInterleaveIntWithDim"
    moves(name, lambda a: a.self.repeat_interleave(a.repeats, a.dim), keys, rows)
    rows = [(T(2, 3), [1], [1]), (T(3, 5), [-7, 2], [-1, 0]), (T(2, 3), [4], [])]
    rows += [(T(5), [1, 2], [0, 0]), (T(0, 2), [1], [0]), (T(), [1], [])]
    moves("Roll", lambda a: a.self.roll(a.shifts, a.dims), "self shifts dims", rows)
    rows = [(T(2, 2), [1, 0, 0, 1], S(7)), (T(2, 3, 3), [-1, 2, 1, -2], S(0))]
    rows += [(T(2, 0), [1, 1], S(5)), (T(), [], S(1)), (T(2, 3), [2, 1], S(9))]
    keys = "self pad value"
    moves("ConstantPadNd", lambda a: torch.constant_pad_nd(a.self, a.pad, a.value), keys, rows)
    rows = [(T(2, 3), [2, 1]), (T(1, 2, 5), [0, 4]), (T(2, 5), [-1, 2]), (T(0, 2, 3), [1, 1])]
    moves("ReflectionPad1d", lambda a: through_floats(reflect, a), "self padding", rows)
    rows = [(T(2, 3), 0), (T(2, 3, 3), -1), (T(3, 5), 2), (T(2, 2), -9), (T(2, 2), 9), (T(0, 2), 0)]
    rows += [(T(2, 16), 6)]  # Whole packs of every width.
    moves("Tril", lambda a: a.self.tril(a.diagonal), "self diagonal", rows, alias=IN_PLACE)
    moves("Triu", lambda a: a.self.triu(a.diagonal), "self diagonal", rows, alias=IN_PLACE)
    moves("InplaceTriu", lambda a: a.self.triu(a.diagonal), "self diagonal", rows)

    def indices(values: Any, type: str = "i64") -> T:
        return T(values=values, type=type)

    def take(a: Any) -> Any:
        dim = a.dim % a.self.dim()
        taken = a.self.index_select(dim, a.index.flatten())
        return taken.reshape(a.self.shape[:dim] + a.index.shape + a.self.shape[dim + 1 :])

    rows = [(T(3, 2), 0, indices([2, 0, 2], "i32")), (T(2, 5), -1, indices([4, 1, 1]))]
    rows += [(T(2, 3, 8), 1, indices([1])), (T(3, 2), 0, indices([])), (T(3), 0, indices(1))]
    keys = "self dim index"
    moves("GatherV2", take, keys, rows + [(T(2, 3, 2), 1, indices([[2, 0], [1, 1]], "i32"))])
    rows += [(T(), 0, indices([0]))]
    moves("IndexSelect", lambda a: a.self.index_select(a.dim, a.index), keys, rows)
    rows = [(T(3, 2), 0, indices([2, 0], "i32"), T(2, 2)), (T(2, 5), -1, indices([4, 1]), T(2, 2))]
    rows += [(T(2, 8), 0, indices([1]), T(1, 8)), (T(3), 0, indices([]), T(0))]
    rows += [(T(3), 0, indices([1, 2, 1, 1]), T(4)), (T(), 0, indices(0), T())]
    keys = "self dim index source"
    moves("InplaceIndexCopy", lambda a: a.self.index_copy(a.dim, a.index, a.source), keys, rows)
    rows = [(T(3, 2), 0, [2, 0], S(7)), (T(2, 9), -1, [0, 2, 4, 5, -1, 2], S(0))]
    rows += [(T(3), 0, [], S(1)), (T(), 0, [0], S(1)), (T(0, 2), 1, [1], S(1))]
    moves(
        "InplaceIndexFillTensor",
        lambda a: a.self.index_fill(a.dim, torch.tensor(a.index, dtype=torch.int64), a.value),
        "self dim index value",
        rows,
    )

    rows = [(T(1, 1, 2, 3), [2, 2], [1, 1], [0, 0], [1, 1]), (T(0, 1, 2, 2), [1], [1], [0], [1])]
    rows += [(T(2, 3, 5), [2, 2], [1, 2], [1, 0], [2, 1]), (T(2, 1, 1, 5), [1, 3], [1], [0], [2])]
    rows += [(T(1, 1, 19), [1, 2], [1], [0, 1], [1])]
    keys = "self kernelSize dilation padding stride"
    moves("Im2col", lambda a: through_floats(unfold, a), keys, rows)
    rows = [(T(1, 1, 2, 2), [3, 4]), (T(1, 2, 3, 7), [2, 3]), (T(2, 1, 3), [2, 7])]
    rows += [(T(0, 1, 2, 2), [3, 3]), (T(1, 1, 1, 7), [2, 19])]
    moves("UpsampleNearest2d", lambda a: through_floats(upsample, a), "self outputSize", rows)


def through_floats(function: Callable[[Any, Any], Any], a: Any) -> Any:
    """For the functions that PyTorch has only for floats."""
    if a.self.is_complex():
        return torch.complex(function(a.self.real, a), function(a.self.imag, a))
    return function(a.self.double(), a).to(a.self.dtype)


def pair(values: list[int]) -> list[int]:
    return (values * 2)[:2]


def reflect(x: Any, a: Any) -> Any:
    return F.pad(x, a.padding, mode="reflect")


def unfold(x: Any, a: Any) -> Any:
    return F.unfold(x, *map(pair, (a.kernelSize, a.dilation, a.padding, a.stride)))


def upsample(x: Any, a: Any) -> Any:
    return F.interpolate(x, a.outputSize) if x.dim() == 4 else upsample(x[None], a)[0]


def define_reductions() -> None:
    def reduction(function: Any) -> Any:
        def formula(a: Any) -> Any:
            x = a.self + 0j if a.dtype == "c128" else a.self
            x = x if function is torch.sum or x.is_complex() else x.double()
            return function(x, a.dims or list(range(x.dim())), bool(a.keepDim))

        return formula

    shapes = on(T(2, 3), dims=[1]) + on(T(2, 3, 2), dims=[-1, 0], keepDim=True)
    shapes += on(T(3, 5), T(), T(0), dims=[]) + on(T(2, 3), keepDim=True) + on(T(), dims=[0])
    shapes += on(T(5, 3), T(0, 2), T(2, 0), T(3, 5, special=WILD), dims=[0])
    calls = [call | dict(dtype="T") for call in shapes]
    calls += on(T(2, 5), dims=[1], dtype="f32", out="f32")
    calls += on(T(values=[100, 100, 100]), dtype="i64", out="i64", types=f"{SIGNED} {UNSIGNED}")
    calls += on(T(9), dtype="i32", out="i32", types="bool")
    define("ReduceSum", reduction(torch.sum), calls)
    calls = on(T(2, 3), dims=[1], dtype="c128", out="c128") + calls[:-2]
    calls += on(T(2, 3), dims=[0], dtype="f32", types=SIGNED)
    calls += on(T(2, 3), dims=[0], dtype="T", types=COMPLEX)
    define("Mean", reduction(torch.mean), calls, "relative")

    calls = [call | dict(p=S(2)) for call in shapes]
    for order in (0, 1, 3, 0.5, -1, INF, -INF):
        calls += on(T(2, 3), T(4, 2, special=(0, NAN, INF)), dims=[-1], p=S(order))
    define(
        "Norm",
        lambda a: torch.linalg.vector_norm(a.self, a.p, a.dims or None, bool(a.keepDim)),
        calls,
        "relative",
    )

    along = on(T(2, 5), T(), T(0, 3), T(4, 3, special=WILD), dim=-1) + on(T(2, 3, 2), dim=1)
    calls = [call | dict(dtype="T") for call in along] + on(T(2, 0), dim=1, dtype="T")
    calls += on(T(5), dim=0, dtype="f32", out="f32")
    calls += on(T(values=[100, 100, 100]), dim=0, dtype="i64", out="i64", types=SIGNED)
    define("Cumsum", lambda a: a.self.cumsum(a.dim), calls, alias=IN_PLACE)

    ordered = along + on(T(values=[1, NAN, INF, -0.0, 0, NAN, -INF, 1, -0.0]), dim=0)
    ordered += on(T(3, 7, least=0, most=0.25), T(values=[-INF, -INF]), dim=0)
    ordered += on(T(values=[5, 2**63, 2**40, 2**64 - 2048]), dim=0, types="u64")
    ordered += on(T(values=[5, 2**31, 2**32 - 1, 7]), dim=0, types="u32 i64")
    calls = [c | dict(keepDim=i % 2, out=("i64", "i32")[i % 3 // 2]) for i, c in enumerate(ordered)]
    define("ArgMax", lambda a: a.self.argmax(a.dim, bool(a.keepDim)), calls)
    calls = [call | dict(descending=down, out="i64") for down in (0, 1) for call in ordered]
    define(
        "Argsort",
        lambda a: a.self.argsort(dim=a.dim, descending=bool(a.descending), stable=True),
        calls + on(T(5), dim=0, out="i32"),
    )


def define_norms() -> None:
    masked = T(
        values=[[1, -INF, 2], [-INF, -INF, -INF], [INF, 0, 1], [NAN, 0, 1], [200, 199, -200]]
    )
    calls = on(T(2, 5), T(), T(0, 3), T(2, 0), masked, dim=-1) + on(T(2, 3, 2), dim=1)
    calls += on(T(5), dim=0, types="f16 bf16", out="f32")
    define("Softmax", lambda a: a.self.softmax(a.dim), calls, "absolute", IN_PLACE)

    def rms_norm(x: Any, a: Any) -> Any:
        squares = x.square().mean(list(range(-a.gamma.dim(), 0)), keepdim=True)
        return x * (squares + a.epsilon).rsqrt() * a.gamma, (squares + a.epsilon).rsqrt(), x

    shapes = [((2, 5), (5,), ()), ((2, 2, 3), (2, 3), ()), ((0, 3), (3,), ()), ((3,), (3,), ())]
    shapes += [((4, 2), (2,), WILD)]
    calls = [dict(self=T(*x, special=s), gamma=T(*g), epsilon=0.01) for x, g, s in shapes]
    calls[1] |= dict(rstdOut=None)
    calls[3] |= dict(rstdOut="f32", types="f16 bf16 f32", gamma=T(3, type="f32"))
    define("RmsNorm", lambda a: rms_norm(a.x, a), calls, "relative", {"y": "x"})
    calls = [call | dict(x2=T(*call["self"].shape)) for call in calls]
    alias = {"y": "x1", "xOut": "x2"}
    define("AddRmsNorm", lambda a: rms_norm(a.x1 + a.x2, a), calls, "relative", alias)

    no_statistics = dict(meanOut=None, rstdOut=None)
    in_float = dict(meanOut="f32", rstdOut="f32", types="f16 bf16 f32")
    calls = [
        dict(input=T(2, 5), normalizedShape=[5], weight=T(5), bias=T(5), eps=0.01),
        dict(input=T(2, 2, 3), normalizedShape=[2, 3], eps=0.0, **no_statistics),
        dict(input=T(2, 3), normalizedShape=[3], weight=T(3), eps=1e-5, **in_float),
        dict(input=T(3), normalizedShape=[3], bias=T(3, type="f16"), eps=1e-5, meanOut=None),
        dict(input=T(3, 1), normalizedShape=[1], eps=0.25),
        dict(input=T(0, 3), normalizedShape=[3], eps=0.25),
        dict(input=T(4, 2, special=WILD), normalizedShape=[2], eps=0.25, **no_statistics),
    ]
    define(
        "LayerNorm",
        lambda a: torch.native_layer_norm(a.input, a.normalizedShape, a.weight, a.bias, a.eps),
        calls,
        "absolute",
        {"out": "input"},
    )

    def group_norm(a: Any) -> Any:
        gamma = torch.ones(a.C) if a.gamma is None else a.gamma
        return torch.native_group_norm(a.self, gamma, a.beta, a.N, a.C, a.HxW, a.group, a.eps)

    def grouped(x: T, group: int, **rest: Any) -> Call:
        sizes = dict(N=x.shape[0], C=x.shape[1], HxW=math.prod(x.shape[2:]))
        return dict(self=x, group=group, eps=0.01, **sizes, **rest)

    calls = [
        grouped(T(2, 4, 3), 2, gamma=T(4), beta=T(4)),
        grouped(T(1, 3, 2, 2), 3, **no_statistics),
        grouped(T(2, 3), 1, gamma=T(3), **in_float),
        grouped(T(1, 2, 3), 1, beta=T(2)),
        grouped(T(0, 2, 3), 2),
        grouped(T(1, 4, 2, special=WILD), 4, **no_statistics),
    ]
    define("GroupNorm", group_norm, calls, "absolute", IN_PLACE)

    def cross_entropy(a: Any) -> Any:
        logs = a.features.log_softmax(1)
        return -(a.labels * logs).sum(1), logs.exp() - a.labels

    features = [T(2, 5), T(0, 3), T(2, 0), T(3, 1), T(4, 2, special=WILD)]
    calls = [dict(features=x, labels=T(*x.shape, least=0, most=1)) for x in features]
    name = "SoftmaxCrossEntropyWithLogits"
    define(name, cross_entropy, calls, "absolute", {"backprop": "features"})


def define_products() -> None:
    def products(name: str, *shapes: Any) -> None:
        calls = [
            dict(self=T(*a), other=T(*b), cubeMathType=i % 5) for i, (a, b) in enumerate(shapes)
        ]
        a, b = shapes[0]
        calls += [dict(self=T(*a, special=(NAN, INF)), other=T(*b))]
        for half in ("f16", "bf16"):
            calls += [dict(self=T(*a), other=T(*b, type=half), cubeMathType=2, types="f32")]
        calls += [dict(self=T(*a), other=T(*b), types="f16 bf16", out="f32")]
        define(name, lambda a: a.self @ a.other, calls)

    empty = [((0, 3), (3, 2)), ((2, 0), (0, 3))]
    products("Mm", ((3, 5), (5, 2)), ((1, 3), (3, 4)), ((3, 1), (1, 3)), *empty)
    products("Mv", ((3, 5), (5,)), ((1, 3), (3,)), ((0, 3), (3,)), ((2, 0), (0,)))
    batches = [((2, 2, 3), (2, 3, 2)), ((1, 2, 3), (3, 3, 1)), ((3, 1, 2), (1, 2, 3))]
    products("BatchMatMul", *batches, ((0, 2, 3), (0, 3, 2)), ((2, 1, 0), (2, 0, 2)))
    vectors = [((3,), (3,)), ((3,), (2, 3, 2)), ((2, 2, 3), (3,))]
    broadcast = [((2, 1, 2, 3), (3, 3, 1)), ((2, 2, 2, 2), (2, 1, 2, 2)), ((2, 2, 3), (3, 2))]
    products("Matmul", *batches, *vectors, *broadcast, *empty)
    define("TransMatmulWeight", lambda a: a.self, on(T(2, 3), T(2, 1, 3)))

    def solve(a: Any) -> Any:
        flags = map(bool, (a.upper, a.transpose, a.unitriangular))
        return tuple(torch.triangular_solve(a.b, a.a, *flags))

    calls = [
        dict(
            b=T(3, 2), a=T(3, 3, least=1, most=2), upper=i & 1, transpose=i & 2, unitriangular=i & 4
        )
        for i in range(8)
    ]
    calls += [dict(b=T(2, 1, 2, 1), a=T(2, 2, 2, least=1)), dict(b=T(2, 0), a=T(2, 2))]
    calls += [dict(b=T(0, 2), a=T(0, 0))]
    calls += [dict(b=T(values=[[1, 1], [2, INF]]), a=T(values=[[2, NAN], [1, 4]]))]
    define("TriangularSolve", solve, calls, "absolute", {"xOut": "b", "mOut": "a"})

    def quantised(a: Any) -> Any:
        def per_row(x: Any) -> Any:
            size = a.antiquantGroupSize
            return x.repeat_interleave(size, 0)[: len(a.weight)] if size else x

        offset = 0 if a.antiquantOffset is None else per_row(a.antiquantOffset)
        y = a.x @ ((a.weight + offset) * per_row(a.antiquantScale))
        return y if a.bias is None else y + a.bias

    # Powers of two, so that the weights need no rounding.
    scales = T(values=[[0.5, -2], [1, 0.25]])
    int4, int8 = dict(type="i4", least=-8, most=7), dict(type="i8", least=-128, most=127)
    calls = [
        dict(x=T(2, 5), weight=T(5, 2, **int8), antiquantScale=T(values=[0.5, 2]), bias=T(2)),
        dict(x=T(1, 35), weight=T(35, 2, **int4), antiquantScale=scales, antiquantGroupSize=32),
        dict(x=T(4, 3, special=WILD), weight=T(3, 3, **int4), antiquantScale=T(values=[0.5])),
        dict(x=T(0, 3), weight=T(3, 2, **int8), antiquantScale=T(1, 2)),
        dict(x=T(2, 0), weight=T(0, 2, **int8), antiquantScale=T(2), bias=T(1, 2, type="f32")),
    ]
    calls += [calls[1] | dict(antiquantOffset=T(2, 2))]
    define("WeightQuantBatchMatmulV2", quantised, calls)


def define_images() -> None:
    def convolution(a: Any) -> Any:
        window = (a.stride, a.padding, a.dilation, bool(a.transposed), a.outputPadding)
        return torch.convolution(a.input, a.weight, a.bias, *window, a.groups)

    def convolve(x: T, weight: T, **rest: Any) -> Call:
        plain = dict(stride=[1], padding=[0], dilation=[1], outputPadding=[0], groups=1)
        return dict(input=x, weight=weight) | plain | rest

    calls = [
        convolve(T(1, 2, 5), T(2, 2, 3), bias=T(2), padding=[1]),
        convolve(T(2, 2, 7), T(4, 1, 2), groups=2, stride=[2], dilation=[2], bias=T(4)),
        convolve(T(1, 4, 3, 4), T(2, 2, 2, 2), groups=2, stride=[1, 2], padding=[0, 1]),
        convolve(T(2, 3, 2, 2), T(2, 3, 1, 1), cubeMathType=1),
        convolve(T(1, 1, 3, 3, 3), T(2, 1, 2, 2, 2), dilation=[2, 1, 1], cubeMathType=2),
        convolve(T(0, 2, 3), T(1, 2, 2)),
        convolve(T(1, 1, 12, special=WILD), T(1, 1, 2)),
        convolve(T(1, 2, 3), T(2, 2, 2, type="f16"), bias=T(2, type="bf16"), types="f32"),
        convolve(T(2, 2, 3), T(2, 1, 3), transposed=1, stride=[2], padding=[1], bias=T(1)),
        convolve(T(1, 2, 3), T(2, 2, 2), transposed=1, stride=[3], outputPadding=[2], groups=2),
        convolve(T(1, 2, 2, 2), T(2, 1, 2, 2), transposed=1, stride=[1, 2], dilation=[2, 1]),
        convolve(T(1, 1, 2, 1, 2), T(1, 1, 2, 2, 2), transposed=1),
    ]
    define("Convolution", convolution, calls)

    def average(a: Any) -> Any:
        flags = bool(a.ceilMode), bool(a.countIncludePad), a.divisorOverride
        return F.avg_pool2d(a.self, a.kernelSize, a.strides, a.paddings, *flags)

    calls = on(T(1, 2, 2, 5), T(0, 1, 2, 2), kernelSize=[2], strides=[], paddings=[0])
    calls += on(T(1, 4, 4, special=WILD), kernelSize=[2], strides=[], paddings=[0])
    calls += on(T(1, 2, 3), kernelSize=[2**30], strides=[], paddings=[2**29], ceilMode=True)
    window = dict(kernelSize=[3, 2], strides=[2, 2], paddings=[1, 1])
    for i in range(4):
        calls += on(T(1, 4, 3), ceilMode=i & 1, countIncludePad=i & 2, cubeMathType=i, **window)
    define("AvgPool2d", average, calls + on(T(1, 4, 3), divisorOverride=5, **window), "relative")

    def maximum(a: Any) -> Any:
        window = (a.kernelShape, a.strides, a.pads[:2], a.dilations)
        return F.max_pool2d(a.self, *window, bool(a.ceilMode))

    images = T(1, 2, 2, 5), T(0, 1, 2, 2), T(1, 4, 4, special=WILD)
    calls = on(*images, kernelShape=[2], strides=[], pads=[0, 0, 0, 0], dilations=[1])
    window = dict(kernelShape=[3, 2], strides=[2, 1], pads=[1, 1], dilations=[1, 2])
    calls += on(T(1, 4, 3, most=-1), **window) + on(T(2, 4, 3), ceilMode=True, **window)
    define("MaxPool", maximum, calls)


def attention(a: Any) -> Any:
    def heads(x: Any, count: int) -> Any:
        x = x.unflatten(2, (count, -1)) if a.inputLayout == "BSH" else x
        x = x if a.inputLayout == "BNSD" else x.transpose(1, 2)
        return x.repeat_interleave(a.numHeads // count, 1)

    def lengths(given: list[int] | None, whole: int) -> Any:
        return torch.tensor(given or [whole]).reshape(-1, 1, 1, 1)

    q = heads(a.query, a.numHeads)
    k, v = (heads(each[0], a.numKeyValueHeads or a.numHeads) for each in (a.key, a.value))
    scores = q @ k.transpose(2, 3) * a.scaleValue
    queries, keys = scores.shape[2:]
    row, column = torch.arange(queries)[:, None], torch.arange(keys)
    rows, columns = lengths(a.actualSeqLengths, queries), lengths(a.actualSeqLengthsKv, keys)
    hidden = (row >= rows) | (column >= columns)
    if a.sparseMode == 3:
        hidden = hidden | (column - columns > row - rows)
    elif a.attenMask is not None:
        hidden = hidden | ((a.attenMask[:, None] if a.attenMask.dim() == 3 else a.attenMask) != 0)
    if a.pseShift is not None:
        scores = scores + a.pseShift[..., :queries, :keys]
    scores = scores.masked_fill(hidden, -INF)
    totals = scores.logsumexp(3, keepdim=True)
    # A query that sees no key gives zeros.
    out = scores.softmax(3).masked_fill(totals == -INF, 0) @ v
    out = out if a.inputLayout == "BNSD" else out.transpose(1, 2)
    out = out.flatten(2) if a.inputLayout == "BSH" else out
    return (out, totals) if a.softmaxLseFlag else out


def rotary(a: Any) -> Any:
    def rotate_halves(x: Any) -> Any:
        first, second = x.chunk(2, -1)
        return torch.cat([-second, first], -1)

    x = torch.cat([a.x[..., ::2], a.x[..., 1::2]], -1) if a.mode == 3 else a.x
    if a.mode == 1:
        rotated = torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)
    else:
        rotated = torch.cat([rotate_halves(p) for p in x.chunk(2 if a.mode == 2 else 1, -1)], -1)
    return x * a.cos + rotated * a.sin


def define_attention() -> None:
    def attend(layout: str, heads: int, q: T, k: T, v: T | None = None, **rest: Any) -> Call:
        tensors = dict(query=q, key=(k,), value=(v or k,), softmaxLse="f32")
        fixed = dict(scaleValue=0.25, preTokens=65535, nextTokens=65535)
        return tensors | fixed | dict(inputLayout=layout, numHeads=heads, **rest)

    one, two = (T(1, 1, 3, 2), T(1, 1, 5, 2)), (T(2, 1, 3, 2), T(2, 1, 4, 2))
    logs = dict(softmaxLseFlag=True)
    calls = [
        attend("BSND", 2, T(1, 2, 2, 3), T(1, 3, 1, 3), numKeyValueHeads=1, **logs),
        attend("BSH", 2, T(2, 1, 4), T(2, 3, 4), T(2, 3, 6)),
        attend("BNSD", 1, *one, pseShift=T(1, 1, 4, 6, special=(-INF,) * 6)),
        attend("BNSD", 1, *one, pseShift=T(values=[[-INF] * 5, [0] * 5, [NAN] * 5]), **logs),
        attend("BNSD", 1, *one, attenMask=T(3, 5, type="bool")),
        attend("BNSD", 1, *two, attenMask=T(2, 3, 4, type="u8", most=1), pseShift=T(2, 1, 1, 4)),
        attend("BNSD", 1, *one, sparseMode=3, **logs),
        attend("BNSD", 1, *reversed(one), sparseMode=3, attenMask=T(2, 2, type="bool")),
        attend("BNSD", 1, *two, actualSeqLengths=[1, 3], actualSeqLengthsKv=[4, 2], **logs),
        attend("BNSD", 1, *two, actualSeqLengths=[2], actualSeqLengthsKv=[0, 3], sparseMode=3),
        attend("BNSD", 1, T(1, 1, 0, 2), T(1, 1, 3, 2)),
        attend("BNSD", 1, T(1, 1, 2, 2), T(1, 1, 0, 2), **logs),
        attend("BNSD", 1, T(1, 1, 3, 2, special=(NAN,)), T(1, 1, 3, 2)),
    ]
    define("FusedInferAttentionScoreV2", attention, calls, "rounds twice")

    table = T(1, 2, 1, 4)
    calls = [dict(x=T(1, 2, 2, 4), cos=table, sin=table, mode=mode) for mode in range(4)]
    calls += [dict(x=T(6), cos=T(6), sin=T(), mode=mode) for mode in (0, 1, 3)]
    calls += [dict(x=T(2, 32), cos=T(32), sin=T(32), mode=mode) for mode in range(4)]
    calls += [dict(x=T(0, 4), cos=T(4), sin=T(4), mode=0)]
    calls += [dict(x=T(3, 4, special=WILD), cos=T(4, type="f32"), sin=T(4, type="f32"), mode=1)]
    define("RotaryPositionEmbedding", rotary, calls, alias={"out": "x"})


def main() -> None:
    torch.set_default_dtype(torch.float64)
    warnings.filterwarnings("ignore", "torch.triangular_solve is deprecated")
    define_unary()
    define_activations()
    define_binary()
    define_fills()
    define_shapes()
    define_reductions()
    define_norms()
    define_products()
    define_images()
    define_attention()
    lines = (json.dumps(case, separators=(",", ":"), allow_nan=False) + "\n" for case in cases)
    Path(__file__).with_name("cases.jsonl").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()

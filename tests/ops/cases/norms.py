"""Softmax, the norms and losses."""

import math
from typing import Any

import torch
from case_writer import T, define
from common_calls import (
    IN_PLACE,
    INF,
    NAN,
    WILD,
    Call,
    F,
    on,
)


def define_batch_norm() -> None:
    def batch_norm(a: Any) -> Any:
        mean, variance = (x if x is None else x.clone() for x in (a.runningMean, a.runningVar))
        out, *saved = torch.native_batch_norm(
            a.input, a.weight, a.bias, mean, variance, bool(a.training), a.momentum, a.eps
        )
        # PyTorch gives these on a GPU, and empty ones on the CPU.
        if not a.training and a.input.dim() != 3:
            saved = [mean, (variance + a.eps).rsqrt()]
        return tuple(torch.zeros(0) if x is None else x for x in (mean, variance, out, *saved))

    def call(x: T, training: bool, kind: str | None = None, **rest: Any) -> Call:
        each = dict.fromkeys(("weight", "bias", "runningMean"), T(x.shape[1], type=kind))
        each["runningVar"] = T(x.shape[1], least=0.5, type=kind)
        return dict(input=x, training=training, momentum=0.25, eps=0.125, **each) | rest

    unsaved = dict(saveMean=None, saveInvstd=None)
    in_float = dict(saveMean="f32", saveInvstd="f32", types="f16 bf16")
    calls = [call(T(*shape), True) for shape in ((2, 3, 2, 2), (5, 2), (1, 2, 5), (1, 2))]
    calls += [call(T(*shape), False) for shape in ((2, 3, 2, 2), (5, 2), (2, 3, 3), (0, 2, 1, 2))]
    calls += [call(T(3, 2, 1, 3), training, "f32", **in_float) for training in (True, False)]
    calls += [
        call(T(3, 2, 2), True, runningMean=None, runningVar=None, weight=None, **unsaved),
        call(T(3, 2), False, weight=None, bias=None, **unsaved),
        call(T(2, 4, 2, special=(NAN,)), True, bias=None),
        call(T(2, 3, 2, special=WILD), False),
    ]
    define("BatchNorm", batch_norm, calls, "absolute", {"out": "input"})


def define_losses() -> None:
    pairs = [(T(2, 3), T(2, 3)), (T(3, 1), T(2)), (T(), T()), (T(0, 2), T(2))]
    pairs += [(T(4, special=(INF,)), T(4)), (T(5), T(5, type="f16", least=0))]
    calls = [dict(self=x, target=y, reduction=how) for x, y in pairs for how in range(3)]
    calls += [dict(self=T(values=[256, 0, 0, 0]), target=T(values=[0, 0, 0, 0]), reduction=1)]
    define(
        "MseLoss",
        lambda a: F.mse_loss(a.self, a.target, reduction=("none", "mean", "sum")[a.reduction]),
        calls,
        "relative",
    )

    def targets(values: Any, kind: str = "i64") -> T:
        return T(values=values, type=kind)

    weight = T(3, least=0.5)
    poisoned = T(values=[[NAN, -INF, 1], [-1, -2, NAN]])
    rows = [
        dict(self=T(4, 3), target=targets([2, 0, 1, 2]), weight=weight, totalWeight=None),
        dict(self=T(4, 3), target=targets([2, -100, 1, 1], "i32"), weight=weight),
        dict(self=T(4, 3), target=targets([2, 0, 1, 2], "u8"), ignoreIndex=2),
        dict(self=T(2, 3), target=targets([-100, -100])),
        dict(self=poisoned, target=targets([-100, 1])),
        dict(self=T(3), target=targets(1), weight=weight),
        dict(self=T(0, 3), target=T(0, type="i64")),
    ]
    define(
        "NLLLoss",
        lambda a: torch.ops.aten.nll_loss_forward(
            a.self, a.target, a.weight, a.reduction, a.ignoreIndex
        ),
        [dict(reduction=how, ignoreIndex=-100) | row for row in rows for how in range(3)],
        "absolute",
    )


def define_cases() -> None:
    define_batch_norm()
    define_losses()
    masked = T(
        values=[[1, -INF, 2], [-INF, -INF, -INF], [INF, 0, 1], [NAN, 0, 1], [200, 199, -200]]
    )
    calls = on(T(2, 5), T(), T(0, 3), T(2, 0), masked, dim=-1) + on(T(2, 3, 2), dim=1)
    calls += on(T(5), dim=0, types="f16 bf16", out="f32")
    define("Softmax", lambda a: a.self.softmax(a.dim), calls, "absolute", IN_PLACE)
    define("LogSoftmax", lambda a: a.self.log_softmax(a.dim), calls, "absolute", IN_PLACE)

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

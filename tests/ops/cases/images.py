"""Convolution and pooling."""

from typing import Any

import torch
from case_writer import T, define
from common_calls import INF, NAN, WILD, Call, F, on


def define_cases() -> None:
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

    def with_indices(a: Any) -> Any:
        window = (a.kernelSize, a.stride, a.padding, a.dilation)
        return F.max_pool2d(a.self, *window, bool(a.ceilMode), return_indices=True)

    ties = T(values=[[[-INF, -INF, NAN, 1, 2, 2], [-INF, -INF, 0, NAN, 2, 2]]])
    calls = on(*images, ties, kernelSize=[2], stride=[], padding=[0], dilation=[1])
    window = dict(kernelSize=[3, 2], stride=[2, 1], padding=[1, 1], dilation=[1, 2])
    calls += on(T(1, 4, 3, most=-1), T(values=[[[-INF] * 3] * 3]), **window)
    calls += on(T(2, 4, 3), ceilMode=True, indices="i32", **window)
    define("MaxPool2dWithIndices", with_indices, calls)

    calls = on(T(1, 2, 4, 5), T(2, 2, 2), T(0, 1, 2, 2), outputSize=[3, 2])
    calls += on(T(1, 4, 6, special=WILD), outputSize=[2, 3]) + on(T(1, 2, 2), outputSize=[0, 2])
    calls += on(T(2, 3, 3, 5), T(2, 1, 1), T(0, 2, 2, 2), outputSize=[1, 1])
    define(
        "AdaptiveAvgPool2d",
        lambda a: F.adaptive_avg_pool2d(a.self, a.outputSize),
        calls,
        "relative",
    )

    def bilinear(a: Any) -> Any:
        batch = a.self if a.self.dim() == 4 else a.self[None]
        options = bool(a.alignCorners), a.scalesH, a.scalesW
        result = torch.ops.aten.upsample_bilinear2d(batch, a.outputSize, *options)
        return result if a.self.dim() == 4 else result[0]

    calls = []
    for aligned in (False, True):
        calls += on(T(1, 2, 2, 3), T(1, 5, 7), T(1, 1, 1), outputSize=[3, 4], alignCorners=aligned)
        calls += on(T(1, 3, 2), outputSize=[1, 2], alignCorners=aligned)
    calls += on(T(1, 1, 3, 3), T(0, 1, 2, 2), outputSize=[4, 7], scalesH=1.5, scalesW=2.5)
    calls += on(T(1, 4, 5, special=WILD), outputSize=[8, 5])
    define("UpsampleBilinear2d", bilinear, calls, "absolute")

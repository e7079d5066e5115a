"""Softmax and its gradients."""

import torch

from reference.support.calls import INF, NAN, T, on
from reference.support.draw import NANS
from reference.support.dtypes import wide
from reference.support.entries import IN_PLACE, define
from reference.support.expected import epsilons_for, near
from reference.support.gradients import require


def from_greatest(x, dim):
    """The exponent of each term, whose rounding exp turns into a relative error."""
    return (x - x.amax(dim, True)).abs() if x.numel() else x


def length_of(x, dim):
    return x.size(dim) if x.dim() else 1


def softmax(x, dim):
    value = torch.softmax(wide(x), dim)
    # PyTorch adds the terms in order here, and loses the small ones of a long row.
    value = value / value.sum(dim, True)
    scale = value * (1 + from_greatest(wide(x), dim))
    return near(value, x.dtype, scale, epsilons_for(length_of(x, dim)))


def log_softmax(x, dim):
    value = torch.log_softmax(wide(x), dim)
    value = value - value.exp().sum(dim, True).log()
    return near(value, x.dtype, 1 + value.abs(), epsilons_for(length_of(x, dim)))


def logits(d):
    x = d.tensor()
    return x * d.pick(1, 1, 10), d.dim(x.dim())


masked = T(values=[[1, -INF, 2], [-INF, -INF, -INF], [INF, 0, 1], [NAN, 0, 1], [200, 199, -200]])
calls = on(T(2, 5), T(), T(0, 3), T(2, 0), masked, dim=-1) + on(T(2, 3, 2), dim=1)
calls += on(T(5), dim=0, types="f16 bf16", out="f32")
define("Softmax", softmax, logits, calls, "absolute", IN_PLACE)
define("LogSoftmax", log_softmax, logits, calls, "absolute", IN_PLACE)


def softmax_backward(gradient, y, dim):
    require(gradient.shape == y.shape)
    dtype, gradient, y = gradient.dtype, wide(gradient), wide(y)
    value = torch.ops.aten._softmax_backward_data(gradient, y, dim, y.dtype)
    scale = y.abs() * (gradient.abs() + (gradient * y).abs().sum(dim, True))
    return near(value, dtype, scale, epsilons_for(length_of(y, dim)))


def log_softmax_backward(gradient, y, dim):
    require(gradient.shape == y.shape)
    dtype, gradient, y = gradient.dtype, wide(gradient), wide(y)
    value = torch.ops.aten._log_softmax_backward_data(gradient, y, dim, y.dtype)
    scale = gradient.abs() + y.exp() * gradient.abs().sum(dim, True)
    return near(value, dtype, scale, epsilons_for(length_of(y, dim)))


def after(forward):
    def draw(d):
        x, dim = logits(d)
        return d.tensor(list(x.shape), level=NANS), forward(wide(x), dim).to(x.dtype), dim

    return draw


def results_between(least, most):
    rows = [((2, 5), -1), ((), 0), ((0, 3), 1), ((2, 0), 1), ((2, 3, 2), 1), ((3, 2), 0)]
    calls = [
        dict(gradOutput=T(*shape), output=T(*shape, least=least, most=most), dim=dim)
        for shape, dim in rows
    ]
    return [*calls, calls[0] | dict(gradOutput=T(2, 5, special=(NAN,)))]


calls, alias = results_between(0, 1), {"out": "output"}
define("SoftmaxBackward", softmax_backward, after(torch.softmax), calls, "absolute", alias)
calls, alias = results_between(-4, 0), {"out": "gradOutput"}
draw = after(torch.log_softmax)
define("LogSoftmaxBackward", log_softmax_backward, draw, calls, "absolute", alias)


def hidden(x, mask, is_causal):
    if is_causal:
        require(x.dim() > 1)
        return torch.ones(x.shape[-2:], dtype=torch.bool).triu(1)
    return mask.bool().expand(x.shape)


def masked_softmax(x, mask, scale, is_causal):
    scores = (wide(x) * scale).masked_fill(hidden(x, mask, is_causal), -10000)
    value = softmax(scores, -1).value
    # The scores are rounded too.
    size = value * (1 + from_greatest(scores, -1) + (wide(x) * scale).abs())
    return near(value, x.dtype, size, epsilons_for(x.size(-1)))


def masked_softmax_backward(gradient, y, mask, scale, is_causal):
    value = softmax_backward(gradient, y, -1).value * scale
    size = wide(y).abs() * (wide(gradient).abs() + (wide(gradient) * y).abs().sum(-1, True))
    value = value.masked_fill(hidden(y, mask, is_causal), 0)
    return near(value, y.dtype, size * abs(scale), epsilons_for(y.size(-1)))


def masked_arguments(d):
    shape, is_causal = d.shape(2), d.chance(0.3)
    mask = None if is_causal and d.chance() else d.mask(d.narrower(shape))
    return d.tensor(shape, level=NANS), mask, d.pick(1.0, 0.125, -0.5), is_causal


def masked_backward_arguments(d):
    x, *others = masked_arguments(d)
    return d.finite(list(x.shape)), d.uniform(list(x.shape), 0, 1), *others


masks = [
    ((1, 2, 2, 3), dict(mask=T(values=[[[[0, 1, 0], [1, 1, 1]]]], type="bool"), scale=0.5)),
    ((2, 2, 3), dict(scale=-0.25, fixedTriuMask=True)),
    ((0, 2), dict(mask=T(2, type="bool"), scale=1.0)),
]
calls = [dict(x=T(*shape)) | rest for shape, rest in masks]
define("ScaledMaskedSoftmax", masked_softmax, masked_arguments, calls, "absolute", {"out": "x"})
calls = [dict(gradOutput=T(*x), output=T(*x, least=0, most=1)) | rest for x, rest in masks]
draw, alias = masked_backward_arguments, {"out": "gradOutput"}
define("ScaledMaskedSoftmaxBackward", masked_softmax_backward, draw, calls, "absolute", alias)

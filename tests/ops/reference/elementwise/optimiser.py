"""The optimiser's step, the clipping of gradients, and the scaling of the loss."""

import math
from fractions import Fraction

import torch

from reference.reductions import norm
from reference.support.calls import INF, NAN, WILD, S, T
from reference.support.departures import operand
from reference.support.dtypes import compute_type, wide
from reference.support.entries import define
from reference.support.expected import exact, near


def norms_arguments(d):
    tensors = [d.terms(d.shape(limit=40_000)) for _ in range(d.integer(1, 4))]
    return tensors, d.pick(2, 2.0, 2, 1, 1, 0, math.inf, -math.inf, 3)


calls = [dict(x=(T(2, 3), T(), T(0, 2), T(19)), p=S(2))]
calls += [dict(x=(T(2, 3), T(5, special=(0, NAN)), T(3)), p=S(p)) for p in (1, 0, INF, -INF, 3)]
calls += [dict(x=(T(4), T(4, type="f32"), T(3, special=(INF,))), p=S(2.0), types="f16 bf16")]
define(
    "ForeachNorm",
    lambda tensors, p: [norm(x, p, [], False) for x in tensors],
    norms_arguments,
    calls,
    "relative",
)


def unscale(grads, found, factor):
    """PyTorch's own kernel, in the compute type."""
    results = [each.to(compute_type(each.dtype)).contiguous().clone() for each in grads]
    flag = found.float().clone()
    torch._amp_foreach_non_finite_check_and_unscale_(results, flag, factor.float())
    rounded = [exact(result.to(each.dtype)) for result, each in zip(results, grads, strict=True)]
    return rounded, exact(flag.to(found.dtype))


def one(d, value, dtype=torch.float32):
    return torch.tensor(value, dtype=dtype).reshape(d.pick([], [1]))


def unscale_arguments(d):
    grads = [d.pick(d.finite, d.finite, d.wild)() for _ in range(d.integer(1, 4))]
    return grads, one(d, d.pick(0, 0, 0, 1)), one(d, d.pick(1, 2**-16, 0.3, 1000))


def unscaling(grads, found=0, factor=0.25):
    return dict(
        grads=grads, foundInf=T(values=[found], type="f32"), invScale=T(values=factor, type="f32")
    )


calls = [unscaling((T(2, 3), T(), T(0), T(21))), unscaling((T(0),)), unscaling((T(3),), found=1)]
calls += [unscaling((T(2), T(2, 5, special=(each,)))) for each in WILD]
calls += [unscaling((T(3), T(3, type="f16"))) | dict(foundInf=T(values=0), invScale=T())]
# The values are checked before they are scaled.
calls += [unscaling((T(values=[1, 60000]),), factor=2) | dict(types="f16")]
define("ForeachNonFiniteCheckAndUnscale", unscale, unscale_arguments, calls)


def update_scale(scale, tracker, found, growth, backoff, interval):
    """PyTorch's kernel takes only float32. The other floats follow the same rule."""
    if scale.dtype == torch.float32:
        scale, tracker = scale.clone(), tracker.clone()
        torch._amp_update_scale_(scale, tracker, found, growth, backoff, interval)
        return exact(scale), exact(tracker)
    is_due = tracker.item() + 1 == interval
    factor = backoff if found.item() else growth if is_due else 1
    product = torch.full_like(wide(scale), scale.item() * factor)
    result = product.to(compute_type(scale.dtype)).to(scale.dtype)
    result = result if found.item() or result.isfinite() else scale
    return exact(result), exact((tracker + 1) * (not found.item() and not is_due))


def scale_arguments(d):
    scale = d.pick(1024, 0.3, 1, torch.finfo(d.dtype).max)
    state = one(d, scale, d.dtype), one(d, d.integer(0, 3), torch.int32), one(d, d.pick(0, 0, 1))
    return *state, d.pick(2.0, 1.1), d.pick(0.5, 0.3), d.integer(1, 4)


def scaling(scale, steps, found, **rest):
    state = dict(scale=T(values=[scale]), growthTracker=T(values=[steps], type="i32"))
    factors = dict(growthFactor=2.0, backoffFactor=0.25, growthInterval=3, growthTrackerOut="i32")
    return state | dict(foundInf=T(values=[found], type="f32")) | factors | rest


calls = [scaling(96, steps, found) for steps in (2, 1) for found in (0, 1)]
calls += [scaling(2.0**1023, 2, 0, types="f64")]
alias = {"scaleOut": "scale", "growthTrackerOut": "growthTracker"}
define("AmpUpdateScale", update_scale, scale_arguments, calls, alias=alias)


def adamw(param, mean, square, greatest, grad, step, *options):
    *factors, amsgrad, maximize = options
    lr, beta1, beta2, decay, eps = (operand(each, torch.float32) for each in factors)
    states = [each for each in (param, mean, square, greatest) if each is not None]
    if any(each.shape != grad.shape for each in states) or step.numel() != 1:
        raise ValueError("the tensors of a parameter differ in shape, or it has several steps")
    p, m, v, *most = (wide(each).clone() for each in states)
    torch.optim._functional.adamw(
        [p], [wide(grad)], [m], [v], most * amsgrad, [wide(step).double().reshape(()).clone()],
        foreach=False, amsgrad=amsgrad, beta1=beta1, beta2=beta2, lr=lr, weight_decay=decay,
        eps=eps, maximize=maximize,
    )  # fmt: skip
    # PyTorch's 1 - beta**step cancels. So the update is made again, from corrections that do not.
    c1, c2 = (float(1 - Fraction(beta) ** (int(step.item()) + 1)) for beta in (beta1, beta2))
    factor = lr / c1 / (((most[0] if amsgrad else v) / c2).sqrt() + eps)
    updated = wide(param) * (1 - lr * decay) - factor * m
    # The mean can cancel, and the update is then no better than its terms.
    terms = beta1 * wide(mean).abs() + (1 - beta1) * wide(grad).abs()
    reach = wide(param).abs() + factor * terms
    assert ((updated - p).abs() <= 1e-12 * reach + 1e-15 * factor * wide(mean).abs()).all()
    return (
        near(updated, param.dtype, reach),
        near(m, param.dtype, terms + wide(mean).abs()),
        near(v, param.dtype),
        near(most[0], param.dtype) if most else None,
    )


def adamw_arguments(d):
    shape, amsgrad = d.shape(), d.chance(0.4)
    greatest = d.finite(shape).abs() if amsgrad or d.chance(0.2) else None
    states = d.finite(shape), d.finite(shape), d.finite(shape).abs(), greatest
    step = one(d, d.pick(0, 0, 1, 7, 5000), d.pick(torch.float32, torch.float32, torch.int64))
    factors = d.pick(1e-3, 0.5), d.pick(0.9, 0.5, 0.0), d.pick(0.999, 0.95), d.pick(0.0, 0.1), 1e-8
    return *states, d.finite(shape), step, *factors, amsgrad, d.chance(0.3)


def stepping(*shape, step=0, **rest):
    states = dict(param=T(*shape), expAvg=T(*shape), expAvgSq=T(*shape, least=0), grad=T(*shape))
    factors = dict(lr=0.25, beta1=0.9, beta2=0.999, weightDecay=0.125, eps=1e-8)
    return states | dict(step=T(values=step, type="f32")) | factors | rest


calls = [stepping(2, 3, amsgrad=True, maxExpAvgSq=T(2, 3, least=0)), stepping(), stepping(0, 2)]
calls += [stepping(21, step=[9], maximize=True), stepping(3, beta1=0.0, maxExpAvgSq=T(3))]
define("ApplyAdamWV2", adamw, adamw_arguments, calls, "absolute")

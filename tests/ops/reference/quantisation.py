"""Affine quantisation."""

import torch

from reference.support.calls import T, calls_of, indices
from reference.support.dtypes import compute_type
from reference.support.entries import define
from reference.support.expected import exact, near
from reference.support.gradients import require

QUANTISED = {torch.int8: torch.qint8, torch.uint8: torch.quint8, torch.int32: torch.qint32}


def samples(d, shape):
    """Exact in float32, which alone PyTorch quantises, and often half way between two levels."""
    parts = d.pick(4, 16, 1024)
    return d.tensor(shape, values=lambda n: d.numbers.integers(-20 * parts, 20 * parts, n) / parts)


def scales_for(d, shape):
    """PyTorch takes a DOUBLE's product in either type, which only a power of 2 does not show."""
    choices = [0.5, 0.125, 2.0] + [0.1, 0.03, 1.7] * (d.dtype != torch.float64)
    return d.tensor(shape, torch.float32, values=lambda n: d.numbers.choice(choices, n))


def zero_points(d, shape):
    return d.indices(shape, 8, dtype=torch.int32)


def faked(results, dtype):
    value, mask = results
    return near(value.double(), dtype, epsilons=1), exact(mask)


def limits(d):
    return d.pick((0, 255), (-128, 127), (-8, 7), (0, 15))


def per_channel(x, scale, zero, axis, least, most):
    require(-x.dim() <= axis < x.dim())
    zero = zero.float() if zero.is_floating_point() else zero.int()
    results = torch.ops.aten.fake_quantize_per_channel_affine_cachemask(
        x.to(compute_type(x.dtype)), scale.float(), zero, axis % x.dim(), least, most
    )
    return faked(results, x.dtype)


def per_channel_arguments(d):
    shape = d.shape(1, empty=False)
    axis = d.dim(len(shape))
    return (
        samples(d, shape),
        scales_for(d, [shape[axis]]),
        zero_points(d, [shape[axis]]),
        *(axis, *limits(d)),
    )


def scales(*values):
    return T(values=values, type="f32")


rows = [(T(2, 3, 2), scales(0.25, 0.5, 2), indices([0, 1, 3], "i32"), 1, -4, 7)]
rows += [(T(3, 2), scales(0.25, 0.5), scales(0.5, 1.25), -1, 0, 7)]
calls = calls_of("self scale zeroPoint axis quantMin quantMax", rows)
define("FakeQuantPerChannelAffineCachemask", per_channel, per_channel_arguments, calls)


def per_tensor(x, scale, zero, enabled, least, most):
    require(scale.numel() == zero.numel() == 1)
    if enabled < 1:
        return exact(x), exact(torch.ones_like(x, dtype=torch.bool))
    results = torch.ops.aten.fake_quantize_per_tensor_affine_cachemask(
        x.to(compute_type(x.dtype)), scale.item(), zero.item(), least, most
    )
    return faked(results, x.dtype)


def per_tensor_arguments(d):
    one = d.pick([], [1])
    enabled = float(d.chance(0.9))
    return samples(d, d.shape()), scales_for(d, one), zero_points(d, one), enabled, *limits(d)


rows = [(T(2, 5), scales(0.25), indices([1], "i32"), on, -4, 7) for on in (1.0, 0.0)]
calls = calls_of("self scale zeroPoint fakeEnabled quantMin quantMax", rows)
define("FakeQuantPerTensorAffineCachemask", per_tensor, per_tensor_arguments, calls)


def quantize(x, scale, zero, dtype, axis):
    # Stored cases hold every signed integer as INT64, and theirs fit in any.
    quantised = QUANTISED.get(dtype, torch.qint32)
    zero = torch.zeros(scale.shape) if zero is None else zero
    x = x.float().contiguous()
    if scale.numel() == 1:
        levels = torch.quantize_per_tensor(x, scale.item(), int(zero.item()), quantised)
    else:
        require(-x.dim() <= axis < x.dim() and scale.shape == zero.shape == (x.size(axis),))
        scale, zero = scale.double().contiguous(), zero.long().contiguous()
        levels = torch.quantize_per_channel(x, scale, zero, axis % x.dim(), quantised)
    return exact(levels.int_repr().to(dtype))


def quantize_arguments(d):
    shape = d.shape(1, empty=False)
    axis = d.dim(len(shape))
    each = d.pick([shape[axis]], [shape[axis]], [1], [])
    zero = d.maybe(zero_points(d, each))
    return samples(d, shape), scales_for(d, each), zero, d.pick(*QUANTISED), axis


rows = [(T(2, 3, 2), scales(0.25, 2**-7, 2), indices([0, 9, 3], "i32"), "u8", 1, "u8")]
rows += [(T(7), scales(0.25), None, each, 1, each) for each in ("i8", "i32")]
calls = calls_of("self scales zeroPoints dtype axis out", rows)
define("Quantize", quantize, quantize_arguments, calls)

"""What an output must hold, and the comparison with what it does hold."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import torch

from reference.support.dtypes import compute_type, epsilon, is_inexact, wide, words

EPSILONS = 4


class Undefined(Exception):
    """From a reference: PyTorch has no answer to compare with, though it may not refuse."""


def epsilons_for(terms):
    """Rounding errors add up like a random walk."""
    return EPSILONS + math.sqrt(terms)


@dataclass
class Expected:
    value: torch.Tensor
    # The result is rounded to `dtype`, and then stored in a tensor of type `out`.
    dtype: torch.dtype
    out: torch.dtype
    # How far from `value` the result may be before it is rounded. None means not at all.
    tolerance: torch.Tensor | None = None
    signed_zeros: bool = False
    # Gives PyTorch's result in the compute type, which may overflow where float64 does not.
    native: Callable[[], torch.Tensor] | None = None
    # What aclGetViewShape must say afterwards, where that depends on the data.
    final_shape: list[int] | None = None
    # The dimension that it cuts. Unless that is 0, the output must be dense.
    counted_dim: int = 0


def exact(value, out=None, signed_zeros=True):
    return Expected(value, value.dtype, out or value.dtype, None, signed_zeros)


def near(value, dtype, scale=None, epsilons=EPSILONS, out=None, native=None):
    """Within `epsilons` of the compute type, times `scale` or the value's own magnitude."""
    if not is_inexact(dtype):
        return exact(value.to(dtype), out)
    size = value.abs()
    if scale is not None:
        size = torch.maximum(size, scale.nan_to_num(0, 0, 0))
    # Below the least normal number, errors are absolute.
    size = size.nan_to_num(0, 0, 0) + torch.finfo(compute_type(dtype)).tiny
    return Expected(value, dtype, out or dtype, size * (epsilons * epsilon(dtype)), native=native)


def moved(function):
    """The reference of a move, which PyTorch makes on positions, so that any type will do."""

    def reference(x, *arguments):
        positions = torch.arange(1, x.numel() + 1, dtype=torch.float64).reshape(x.shape)
        flat = words(x).reshape(-1)
        source = torch.cat([flat.new_zeros(1), flat])

        def take(places):
            return exact(source[places.long().reshape(-1)].reshape(places.shape).view(x.dtype))

        result = function(positions, *arguments)
        return take(result) if torch.is_tensor(result) else [take(each) for each in result]

    return reference


def summed(function, terms, dtype, count, more_epsilons=0):
    """The reference of a `function` that only adds and multiplies, with `count` terms a sum."""
    terms = [wide(each) for each in terms]
    value = function(*terms)
    if not is_inexact(dtype):
        return exact(value.to(dtype))
    scale = function(*[None if each is None else each.abs() for each in terms])
    return near(value, dtype, scale.abs(), epsilons_for(count) + more_epsilons)


def added_up(function, terms, dtype, count):
    """The same for one that only adds, which PyTorch does in order, and so badly for equal terms.

    The leading 24 bits of doubles add up almost exactly, and the rest matter little.
    """
    expected = summed(function, terms, dtype, count)
    if dtype in (torch.float64, torch.complex128):
        plain, terms = expected.value, [wide(each) for each in terms]
        leading = [wide(x.to(torch.complex64 if x.is_complex() else torch.float32)) for x in terms]
        rest = [x - y for x, y in zip(terms, leading, strict=True)]
        expected.value = torch.where(plain.isfinite(), function(*leading) + function(*rest), plain)
        expected.native = lambda: plain
    return expected


def parts(tensor):
    return torch.view_as_real(wide(tensor)) if tensor.is_complex() else wide(tensor)[..., None]


def agrees(expected, value, got):
    def stored(tensor):
        return tensor.to(expected.dtype).to(expected.out)

    if not is_inexact(expected.out):
        return words(got) == words(stored(value))
    got, middle = parts(got), parts(stored(value))
    if expected.tolerance is None:
        good = got == middle
        if expected.signed_zeros:
            good &= got.signbit() == middle.signbit()
    else:
        # Rounding is monotonic, so the result lies between the rounded ends of the interval.
        reach = expected.tolerance
        reach = torch.complex(reach, reach) if value.is_complex() else reach
        good = (parts(stored(value - reach)) <= got) & (got <= parts(stored(value + reach)))
        good |= got == middle
    return (good | (got.isnan() & middle.isnan())).all(-1)


def difference(expected, got):
    """Describes the first element of `got` that is wrong, or gives None."""
    good = agrees(expected, expected.value, got)
    if not good.all() and expected.native:
        good |= agrees(expected, wide(expected.native()), got)
    if good.all():
        return None
    wrong = (~good).nonzero()
    at = tuple(wrong[0].tolist())
    within = "" if expected.tolerance is None else f" within {expected.tolerance[at].item():.3g}"
    return (
        f"has {len(wrong)} wrong of {got.numel()}: at {list(at)} it is {got[at].item()!r}; "
        f"expected {expected.value[at].item()!r}{within}"
    )

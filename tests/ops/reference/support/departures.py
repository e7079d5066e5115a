"""The departures from PyTorch of docs/reference/operators/rules.md. References use no others."""

import functools
import math
import os

import torch

from reference.support.dtypes import HALVES, INTEGER, compute_type, kind, wide, words
from reference.support.expected import Undefined


def converted(tensor, dtype):
    """A float that an integer type cannot hold saturates, and NaN gives 0. C++ leaves both open."""
    if kind(dtype) != INTEGER or kind(tensor.dtype) <= INTEGER:
        return tensor.to(dtype)
    if dtype == torch.uint8:
        return converted(tensor, torch.int64).to(dtype)
    values, limits = wide(tensor.real), torch.iinfo(dtype)
    is_high, is_low = values >= float(limits.max), values <= float(limits.min)
    inside = values.masked_fill(is_high | is_low | values.isnan(), 0).to(dtype).to(torch.int64)
    highest = limits.max if dtype != torch.uint64 else -1
    return inside.masked_fill(is_high, highest).masked_fill(is_low, limits.min).to(dtype)


def in_64_bits(tensor, *scalars):
    """Comparisons and clamps meet a whole scalar in 64 bits, where PyTorch wraps it around."""
    is_whole = all(isinstance(each, int | None) for each in scalars)
    return wide(tensor) if is_whole and kind(tensor.dtype) == INTEGER else tensor


def filler(value, dtype):
    """A value to fill with must be in range. Only UINT8 lets a negative one wrap around."""
    if dtype in (torch.uint16, torch.uint32, torch.uint64) and value.real < 0:
        raise Undefined
    # PyTorch checks the range only on the way to more than one element.
    return torch.empty(2, dtype=dtype).fill_(value)[0]


def masked_fill(x, mask, value):
    """Takes its value as the fills and casts above do."""
    if torch.is_tensor(value) and value.dim():
        raise Undefined
    element = converted(value, x.dtype) if torch.is_tensor(value) else filler(value, x.dtype)
    return torch.where(mask.bool().expand(x.shape), words(element), words(x)).view(x.dtype)


def clamped(tensor, low, high):
    """A NaN bound gives NaN, as in PyTorch's vector code, though not in its scalar code."""
    result = torch.clamp(tensor, low, high)
    return result * math.nan if low != low or high != high else result


def operand(value, dtype):
    """As arithmetic of that type takes it: 16-bit floats compute in float32, scalars included."""
    if isinstance(value, torch.Tensor):
        return value.to(dtype).to(compute_type(dtype))
    if isinstance(value, int | float | complex):
        precision = (
            compute_type(dtype) if isinstance(value, complex) else compute_type(dtype).to_real()
        )
        return torch.tensor(value, dtype=precision).item()
    return value


def scaling_type(dtype, operands):
    """Mul and Div take a 0-D operand as they take a scalar, so do not round it to 16 bits."""
    has_scalar = any(torch.is_tensor(x) and x.dim() == 0 and x.dtype != dtype for x in operands)
    return torch.float32 if dtype in HALVES and has_scalar else dtype


def product_type(dtype, operands, out):
    """Mul of two tensors rounds only to the type of `out`."""
    is_wider = out != dtype and torch.is_tensor(operands[1])
    return compute_type(dtype) if is_wider else scaling_type(dtype, operands)


def wrapped_quotient(divide, dividend, divisor):
    """An integer over 0 gives 0, and the least over -1 wraps around. PyTorch fails on both."""
    dtype = torch.result_type(dividend, divisor)
    if kind(dtype) != INTEGER:
        return divide(dividend, divisor)
    dividend, divisor = dividend.to(dtype), torch.as_tensor(divisor).to(dtype)
    is_zero, negates = divisor == 0, (divisor == -1) & dtype.is_signed
    result = divide(dividend, divisor.masked_fill(is_zero | negates, 1))
    return torch.where(negates, -result, result).masked_fill(is_zero, 0)


def integer_quotient(dividend, divisor):
    """Div rounds toward zero, in 64 bits, for an integer `out`. PyTorch refuses such an `out`."""
    operands = [torch.as_tensor(each) for each in (dividend, divisor)]
    # PyTorch cannot divide UINT64.
    if any(each.dtype == torch.uint64 for each in operands):
        raise Undefined
    divide = functools.partial(torch.div, rounding_mode="trunc")
    return wrapped_quotient(divide, *(each.to(torch.int64) for each in operands))


def power(base, exponent):
    """A complex 0 to the power of 0 is 1, as a real one is. PyTorch gives NaN."""
    result = torch.pow(base, exponent)
    return result.masked_fill(torch.as_tensor(exponent) == 0, 1) if result.is_complex() else result


def grid_places(grid, pads_with_zeros):
    """NaN is outside, or else at the first pixel, as on PyTorch's GPUs. Its CPU kernels differ."""
    return grid.nan_to_num(-100 if pads_with_zeros else -1, 100, -100)


def is_gpu():
    return os.environ.get("ACL_SHIM_DEVICE", "cpu") != "cpu"


def factor_type(factors, cube_math_type):
    """Factors are promoted. With cubeMathType 2, a FLOAT one takes the type of a 16-bit one."""
    types = {each.dtype for each in factors}
    if cube_math_type == 2 and len(types) == 2 and torch.float32 in types and types & {*HALVES}:
        return (types - {torch.float32}).pop()
    dtype = types.pop()
    for each in types:
        dtype = torch.promote_types(dtype, each)
    return dtype


def factor_epsilons(dtype, cube_math_type):
    """With cubeMathType 1 to 3, a GPU may keep only 11 of the 24 bits of each FLOAT factor."""
    return 2**13 if is_gpu() and dtype == torch.float32 and cube_math_type in (1, 2, 3) else 0


def weight_errors(weights, dtype):
    """A GPU rounds the weights of attention to the 16-bit type, in which they may be subnormal."""
    limits = torch.finfo(dtype)
    return weights.clamp_min(limits.tiny) * (weights > 0) * (limits.eps / 2 * is_gpu())


def gradient_epsilons(dtype):
    """For 16-bit attention, a GPU rounds the weights and their gradients to TF32's 11 bits."""
    return 2**12 if is_gpu() and dtype in HALVES else 0

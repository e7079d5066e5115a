"""Fourier transforms, as products with a matrix in double precision."""

import math

from ... import symbols
from ...errors import Refusal
from ...program import Value
from ...program.arithmetic import binary, equal, unary, where
from ...program.types import DOUBLE, FLOAT
from ...program.views import concat
from ...symbols import Number
from ..node import Node, lowers
from .indexing import take
from .products import matmul

_LONGEST = 8192  # The matrix grows as the square of the length.


def _transformed(x: Value, length: Number, is_inverse: bool, is_one_sided: bool) -> Value:
    """Along the last dimension but one. The last has the real part, and any imaginary one."""
    builder, parts = x.builder, symbols.known(x.shape[-1], "the last size")
    is_valid = symbols.less(0, length) * symbols.at_most(length, _LONGEST)
    builder.require(is_valid, f"the length is {length}; expected 1 to {_LONGEST}")
    if parts not in (1, 2):
        raise Refusal(f"the last size is {parts}; expected 1 or 2")
    gives_real, half = is_inverse and is_one_sided, length // 2 + 1
    used = symbols.minimum(x.shape[-2], half if gives_real else length)
    count = half if is_one_sided and not is_inverse else length
    rows = builder.arange(used, DOUBLE).unsqueeze(1)
    turns = binary("FmodTensor", rows * builder.arange(count, DOUBLE), length)
    angles = turns.unsqueeze(2) * ((2 if is_inverse else -2) * math.pi) / length
    cosines, sines = unary("Cos", angles), unary("Sin", angles)
    if gives_real:  # Each frequency but the first and the middle one stands for its mirror too.
        copies = where(equal(rows, 0) | equal(rows * 2, length), 1, builder.full((), 2, DOUBLE))
        blocks = [cosines * copies.unsqueeze(2), -sines * copies.unsqueeze(2)]
    else:
        blocks = [concat([cosines, sines], 2), concat([-sines, cosines], 2)]
    width = blocks[0].shape[2]
    matrix = concat(blocks[:parts], 1).reshape((used * parts, count * width))
    signals = x.narrow(x.rank - 2, 0, used).reshape((symbols.product(x.shape[:-2]), used * parts))
    y = matmul(signals.cast(DOUBLE), matrix).reshape((*x.shape[:-2], count, width))
    return y / length if is_inverse else y


@lowers("DFT")
def fourier_transform(node: Node) -> Value:
    x, is_inverse, is_one_sided = node.input(), node.flag("inverse"), node.flag("onesided")
    if is_inverse and not is_one_sided and x.dtype == FLOAT:
        # ONNX's tests expect NumPy's rounding errors, so that even the exact result fails them.
        raise Refusal("an inverse of float32 is not supported; expected onesided, or double")
    dim = node.dim(node.number(2, -2, "axis"), x.rank)
    node.builder.require(symbols.less(dim, x.rank - 1), "the axis is the last; expected another")
    # Reshapes bring the axis to one place, even if only the execution knows which it is.
    size, outer = symbols.pick(x.shape, dim), x.shape[:-1]
    before = symbols.product(symbols.where(symbols.less(d, dim), n, 1) for d, n in enumerate(outer))
    after = symbols.product(symbols.where(symbols.less(dim, d), n, 1) for d, n in enumerate(outer))
    length = node.number(1, 2 * (size - 1) if is_inverse and is_one_sided else size)
    rows = x.reshape((before, size, after, x.shape[-1])).move(1, 2)
    y = _transformed(rows, length, is_inverse, is_one_sided).move(2, 1)
    shape = [symbols.where(symbols.equal(d, dim), y.shape[1], n) for d, n in enumerate(outer)]
    return y.reshape((*shape, y.shape[-1]))


@lowers("STFT", is_inferred=False)  # PyTorch leaves out a real signal's last dimension.
def short_time_transform(node: Node) -> Value:
    x, step, window = node.input().cast(DOUBLE), node.number(1), node.optional(2)
    x = x.unsqueeze(2) if x.rank == 2 else x
    if x.rank != 3 or (window and window.rank != 1):
        raise Refusal("expected a signal of 2 or 3 dimensions, and a window of 1")
    length = node.number(3, window.shape[0] if window else x.shape[1])
    is_valid = symbols.at_most(length, x.shape[1]) * symbols.equal(
        window.size if window else length, length
    )
    node.builder.require(
        is_valid, f"a frame is {length} long; expected that of the window, within the signal"
    )
    node.builder.require(symbols.less(0, step), f"frame_step is {step}; expected 1 or more")
    starts = node.builder.arange((x.shape[1] - length) // step + 1) * step
    frames = take(x, 1, starts.unsqueeze(1) + node.builder.arange(length))
    if window is not None:
        frames = frames * window.cast(DOUBLE).unsqueeze(1)
    is_one_sided = bool(node.choice("onesided", 1, 0))
    return _transformed(frames, length, False, is_one_sided).cast(node.input().dtype)

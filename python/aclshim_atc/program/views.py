"""The four views, and joins. Those of constants and of host forms are taken at once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ..errors import Refusal
from ..symbols import Number, Symbol, are_known, equal, known, product, total, where
from .constants import LARGEST_HOST_FORM, compact, is_worth_folding

if TYPE_CHECKING:
    from .value import Value


def _view(
    x: Value,
    kind: str,
    result: Sequence[Number],
    fields: dict[str, Any],
    move: Callable[[np.ndarray], np.ndarray] | None,
) -> Value:
    """`move` does the same to an array. It is None if that is not possible."""

    def on_device() -> Value:
        return x.builder.view(kind, x, result, **fields)

    if move is not None and are_known(result):
        if x.data is not None:
            return x.builder.constant(move(x.data))
        if x.host is not None and known(product(result), "the size") <= LARGEST_HOST_FORM:
            return x.builder.from_numbers(move(x.host), x.dtype, on_device)
    return on_device()


def _reshaped(array: np.ndarray, shape: tuple[Number, ...]) -> np.ndarray:
    stored = compact(array)
    return np.broadcast_to(stored.reshape(()), shape) if stored.size == 1 else array.reshape(shape)


def reshape(x: Value, shape: tuple[Number, ...]) -> Value:
    if shape == x.shape:
        return x
    if are_known((x.size, product(shape))) and x.size != product(shape):
        raise Refusal(f"a tensor of shape {list(x.shape)} cannot take the shape {list(shape)}")
    swells = (
        x.data is not None
        and compact(x.data).size > 1
        and not is_worth_folding(x.data.size, [x.data])
    )
    move = None if swells else lambda array: _reshaped(array, shape)
    return _view(x, "reshape", shape, {"shape": shape}, move)


def permute(x: Value, dims: list[int]) -> Value:
    if sorted(dims) != list(range(x.rank)):
        raise Refusal(f"the order is {dims}; expected each of {x.rank} dimensions once")
    if dims == sorted(dims):
        return x
    shape = [x.shape[dim] for dim in dims]
    result = _view(x, "permute", shape, {"dims": dims}, lambda array: array.transpose(dims))
    if x.step is not None and x.data is not None and x.rank == 2:
        # Products read a transposed matrix in place, so tied weights are stored once.
        result.step = x.builder.view("permute", x, shape, dims=dims).step
    return result


def narrow(x: Value, dim: Number, start: Number, length: Number, stride: Number) -> Value:
    shape = tuple(where(equal(dim, d), length, size) for d, size in enumerate(x.shape))
    if shape == x.shape and (start, stride) == (0, 1):
        return x

    def move(array: np.ndarray) -> np.ndarray:
        before = (slice(None),) * known(dim, "the axis")
        moved = array[(*before, slice(start, None, stride))][(*before, slice(length))]
        if moved.shape != shape:
            raise Refusal(f"{length} positions from {start} lie outside the shape {list(x.shape)}")
        return moved

    fields = {"dim": dim, "start": start, "length": length, "stride": stride}
    return _view(x, "narrow", shape, fields, move if are_known(fields.values()) else None)


def expand(x: Value, shape: tuple[Number, ...]) -> Value:
    if shape == x.shape:
        return x
    if x.rank > len(shape) or any(
        are_known((old, new)) and old not in (1, new)
        for old, new in zip(x.shape[::-1], shape[::-1], strict=False)
    ):
        raise Refusal(f"the shape {list(x.shape)} does not broadcast to {list(shape)}")
    return _view(x, "expand", shape, {"shape": shape}, lambda array: np.broadcast_to(array, shape))


def _joint_size(a: Number, b: Number) -> Number | None:
    if a == b or b == 1:
        return a
    if a == 1:
        return b
    if isinstance(a, Symbol) and isinstance(b, Symbol):
        # A size that is already the joint one of these two stays, so residual sums add no numbers.
        for joint, other in ((a, b), (b, a)):
            is_joint = joint.function == "where" and joint.of[0] == equal(joint.of[2], 1)
            if is_joint and other in joint.of[1:]:
                return joint
        return where(equal(a, 1), b, a)
    return b if isinstance(a, Symbol) else a if isinstance(b, Symbol) else None


def broadcast_shape(*shapes: Sequence[Number]) -> tuple[Number, ...]:
    """The operator that takes such operands checks the sizes that vary."""
    result: list[Number] = [1] * max(map(len, shapes))
    for shape in shapes:
        for dim in range(-len(shape), 0):
            size = _joint_size(result[dim], shape[dim])
            if size is None:
                raise Refusal(f"the shapes {[list(each) for each in shapes]} do not broadcast")
            result[dim] = size
    return tuple(result)


def concat(parts: Sequence[Value], dim: int) -> Value:
    parts = [part for part in parts if part.shape[dim] != 0] or parts[:1]
    first = parts[0]
    if len(parts) == 1:
        return first
    builder = first.builder
    shape = [
        next((size for size in sizes if isinstance(size, int)), sizes[0])
        for sizes in zip(*(part.shape for part in parts), strict=True)
    ]
    shape[dim] = total(part.shape[dim] for part in parts)

    def on_device() -> Value:
        return builder.call("Cat", first.dtype, shape, tensors=parts, dim=dim)

    size = product(shape)
    arrays = [part.data for part in parts if part.data is not None]
    if isinstance(size, int) and len(arrays) == len(parts) and is_worth_folding(size, arrays):
        return builder.constant(np.concatenate(arrays, dim))
    if isinstance(size, int) and size <= LARGEST_HOST_FORM:
        hosts = [part.numbers() for part in parts]
        if all(host is not None for host in hosts):
            return builder.from_numbers(np.concatenate(hosts, dim), first.dtype, on_device)
    return on_device()


def stack(parts: Sequence[Value], dim: int) -> Value:
    return concat([part.unsqueeze(dim) for part in parts], dim)

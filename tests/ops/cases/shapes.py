"""Operators that rearrange elements."""

from collections.abc import Callable
from typing import Any

import torch
from case_writer import S, T
from common_calls import IN_PLACE, F, moves


def through_floats(function: Callable[[Any, Any], Any], a: Any) -> Any:
    """For the functions that PyTorch has only for floats."""
    if a.self.is_complex():
        return torch.complex(function(a.self.real, a), function(a.self.imag, a))
    return function(a.self.double(), a).to(a.self.dtype)


def pair(values: list[int]) -> list[int]:
    return (values * 2)[:2]


def flatten(a: Any) -> Any:
    return a.self.reshape(a.self.shape[: a.axis].numel(), a.self.shape[a.axis :].numel())


def reflect(x: Any, a: Any) -> Any:
    return F.pad(x, a.padding, mode="reflect")


def unfold(x: Any, a: Any) -> Any:
    return F.unfold(x, *map(pair, (a.kernelSize, a.dilation, a.padding, a.stride)))


def upsample(x: Any, a: Any) -> Any:
    return F.interpolate(x, a.outputSize) if x.dim() == 4 else upsample(x[None], a)[0]


def define_cases() -> None:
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
    moves("InplaceTril", lambda a: a.self.tril(a.diagonal), "self diagonal", rows)

    rows = [(T(3, 1), [2, -1, 2]), (T(), [2]), (T(), []), (T(1, 3), [0, 3]), (T(3), [3])]
    moves("Expand", lambda a: a.self.expand(a.size), "self size", rows)
    rows = [(T(2, 3, 2), axis) for axis in (1, 2, 0, 3, -1)] + [(T(), 0), (T(2, 0, 3), 1)]
    moves("Flatten", flatten, "self axis", rows + [(T(2, 1, 2, 1, 3), 2)])
    rows = [(T(2, 3), [1]), (T(2, 3, 2), [-1, 0]), (T(3), []), (T(), [0]), (T(0, 2), [0, 1])]
    moves("Flip", lambda a: a.self.flip(a.dims), "self dims", rows)
    rows = [((T(2, 3), T(2, 3)), 1), ((T(2), T(2), T(2)), -1), ((T(), T()), 0), ((T(2, 1),), -3)]
    rows += [((T(0, 2), T(0, 2)), 2), ((T(3), T(3, type="u8")), 0)]
    moves("Stack", lambda a: torch.stack(a.tensors, a.dim), "tensors dim", rows)
    rows = [(T(2, 5), [2, 3], -1), (T(4, 2), [1, 0, 3], 0), (T(3), [3], 0), (T(0, 3), [1, 2], 1)]
    keys = "self splitSizes dim"
    moves("SplitWithSize", lambda a: list(a.self.split_with_sizes(a.splitSizes, a.dim)), keys, rows)

    rows = [(T(1, 1, 2, 3), [2, 2], [1, 1], [0, 0], [1, 1]), (T(0, 1, 2, 2), [1], [1], [0], [1])]
    rows += [(T(2, 3, 5), [2, 2], [1, 2], [1, 0], [2, 1]), (T(2, 1, 1, 5), [1, 3], [1], [0], [2])]
    rows += [(T(1, 1, 19), [1, 2], [1], [0, 1], [1])]
    keys = "self kernelSize dilation padding stride"
    moves("Im2col", lambda a: through_floats(unfold, a), keys, rows)
    rows = [(T(1, 1, 2, 2), [3, 4]), (T(1, 2, 3, 7), [2, 3]), (T(2, 1, 3), [2, 7])]
    rows += [(T(0, 1, 2, 2), [3, 3]), (T(1, 1, 1, 7), [2, 19])]
    moves("UpsampleNearest2d", lambda a: through_floats(upsample, a), "self outputSize", rows)

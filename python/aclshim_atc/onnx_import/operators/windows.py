"""The geometry that convolutions and pools share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ... import symbols
from ...errors import Refusal
from ...program import Builder, Value
from ...symbols import Number
from ..node import Node


@dataclass(frozen=True)
class Axis:
    """How a window moves along one spatial dimension."""

    size: Number
    kernel: Number
    stride: int
    dilation: int
    begin: Number
    end: Number
    rounds_up: bool = False

    @property
    def span(self) -> Number:
        return self.dilation * (self.kernel - 1) + 1

    @property
    def count(self) -> Number:
        """Of the window's positions. None starts in the padding at the end by rounding up."""
        room = self.size + self.begin + self.end - self.span
        if not self.rounds_up:
            return room // self.stride + 1
        last = symbols.ceil_div(room, self.stride)
        return last + symbols.less(last * self.stride, self.size + self.begin)

    def starts(self, builder: Builder) -> Value:
        """The first pixel of each window, as a column."""
        return (builder.arange(self.count) * self.stride - self.begin).unsqueeze(1)

    def pixels(self, builder: Builder) -> Value:
        """[count, kernel]. Those in the padding are out of range."""
        return self.starts(builder) + builder.arange(self.kernel) * self.dilation


def per_axis(node: Node, name: str, count: int, least: int) -> list[int]:
    values: list[int] = node.attribute(name) or [least] * count
    if len(values) != count or min(values) < least:
        raise Refusal(f"{name} is {values}; expected {count} numbers of {least} or more")
    return values


def auto_pad_of(node: Node) -> str:
    return str(node.choice("auto_pad", "NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER"))


def shared_out(padding: Number, auto_pad: str) -> tuple[Number, Number]:
    half = padding // 2
    return (half, padding - half) if auto_pad == "SAME_UPPER" else (padding - half, half)


def given_axes(node: Node, sizes: Sequence[Number], kernel: Sequence[Number]) -> list[Axis]:
    """With the padding that `pads` gives."""
    count = len(sizes)
    if len(kernel) != count or count == 0 or any(size == 0 for size in kernel):
        raise Refusal(f"the kernel is {list(kernel)}; expected a size for each of {list(sizes)}")
    strides, dilations = per_axis(node, "strides", count, 1), per_axis(node, "dilations", count, 1)
    pads = per_axis(node, "pads", 2 * count, 0)
    if auto_pad_of(node) != "NOTSET" and any(pads):
        raise Refusal(f"pads is {pads} and auto_pad is {auto_pad_of(node)}; expected only one")
    lists = zip(sizes, kernel, strides, dilations, pads[:count], pads[count:], strict=True)
    return [Axis(*each) for each in lists]


def sliding_axes(node: Node, sizes: Sequence[Number], kernel: Sequence[Number]) -> list[Axis]:
    axes, auto_pad, rounds_up = [], auto_pad_of(node), node.flag("ceil_mode")
    for axis in given_axes(node, sizes, kernel):
        if auto_pad.startswith("SAME"):
            reach = (symbols.ceil_div(axis.size, axis.stride) - 1) * axis.stride + axis.span
            padding = axis.span - 1 if axis.stride == 1 else symbols.maximum(reach - axis.size, 0)
            begin, end = shared_out(padding, auto_pad)
            axis = replace(axis, begin=begin, end=end)
        elif auto_pad == "NOTSET" and rounds_up:
            axis = replace(axis, rounds_up=True)
            node.has_own_shapes = True  # Before opset 22, inference keeps a window of only padding.
        message = f"the size {axis.size} leaves no room for a window of {axis.span}"
        node.builder.require(symbols.less(0, axis.count), message)
        axes.append(axis)
    return axes

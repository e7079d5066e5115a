"""Settles the type and the shapes of each input, from the model and the flags."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx

from .errors import Refusal
from .flag_values import ANY_SIZE, Range
from .flags import GEAR_FLAGS, Options
from .network import Network, unknown_name
from .program import acl_type


@dataclass
class Input:
    name: str
    tensor: str
    dtype: np.dtype[Any]  # What the model takes.
    given_dtype: np.dtype[Any]  # What a program supplies.
    ranges: list[Range]

    @property
    def shape(self) -> list[int]:
        return [each.size for each in self.ranges]


@dataclass
class Gears:
    kind: str
    values: list[list[int]]

    def shapes(self, inputs: list[Input], gear: list[int]) -> list[list[int]]:
        """The shape of each input in that gear."""
        sizes = iter(gear)
        result = []
        for each in inputs:
            if self.kind != "dims":
                sizes = iter(gear)
            result.append([next(sizes) if size == -1 else size for size in each.shape])
        return result


def settle_inputs(network: Network, options: Options, problems: list[str]) -> list[Input] | None:
    """Gives nothing if a type or a shape stays unknown."""
    for flag in ("input_shape", "input_shape_range", "input_fp16_nodes"):
        for name in getattr(options, flag):
            if name not in network.inputs:
                problems.append(unknown_name(flag, name, "input", network.inputs))
    inputs = []
    for name, declared in network.inputs.items():
        try:
            dtype = _dtype(name, declared)
            inputs.append(
                Input(name, declared.name, dtype, dtype, _ranges(name, declared, options))
            )
        except Refusal as refusal:
            problems += refusal.problems
            continue
        if name in options.input_fp16_nodes:
            inputs[-1].given_dtype = np.dtype(np.float16)
            if "float" not in dtype.name:
                problems.append(f"--input_fp16_nodes: '{name}' is {dtype}; expected a real type")
    return inputs if len(inputs) == len(network.inputs) else None


def _dtype(name: str, declared: onnx.ValueInfoProto) -> np.dtype[Any]:
    if (kind := declared.type.WhichOneof("value")) != "tensor_type":
        raise Refusal(f"input '{name}' has {kind or 'no type'}; expected a plain tensor")
    code = declared.type.tensor_type.elem_type
    try:
        dtype: np.dtype[Any] = np.dtype(onnx.helper.tensor_dtype_to_np_dtype(code))
        acl_type(dtype)
    except (KeyError, Refusal):
        names = {number: text for text, number in onnx.TensorProto.DataType.items()}
        raise Refusal(
            f"input '{name}' has the type {names.get(code, code)}, which is not supported"
        ) from None
    return dtype


def _ranges(name: str, declared: onnx.ValueInfoProto, options: Options) -> list[Range]:
    shape, limits = options.input_shape.get(name), options.input_shape_range.get(name)
    if shape is not None and limits is not None:
        agree = (size in (ANY_SIZE, limit) for size, limit in zip(shape, limits, strict=True))
        if len(shape) != len(limits) or not all(agree):
            raise Refusal(f"--input_shape and --input_shape_range disagree about '{name}'")
    flag, given = ("input_shape", shape) if limits is None else ("input_shape_range", limits)

    tensor = declared.type.tensor_type
    if given is None:
        if not tensor.HasField("shape"):
            raise Refusal(f"the model has no shape for input '{name}'; give it in --input_shape")
        sizes = [dim.dim_value if dim.HasField("dim_value") else -1 for dim in tensor.shape.dim]
        return [ANY_SIZE if size < 0 else Range(size, size) for size in sizes]
    if tensor.HasField("shape") and len(given) != len(tensor.shape.dim):
        raise Refusal(
            f"--{flag} gives '{name}' {len(given)} dimensions; the model's input has "
            f"{len(tensor.shape.dim)}"
        )
    return given


def settle_gears(inputs: list[Input], options: Options) -> Gears | None:
    kind = next((kind for kind, flag in GEAR_FLAGS.items() if getattr(options, flag)), None)
    if kind is None:
        return None
    flag = GEAR_FLAGS[kind]
    values: list[list[int]] = getattr(options, flag)
    free = [
        (each.name, axis) for each in inputs for axis, size in enumerate(each.shape) if size < 0
    ]
    problems = [] if free else [f"--{flag} needs a -1 in --input_shape"]
    for each in inputs:
        if any(limit.size < 0 and limit != ANY_SIZE for limit in each.ranges):
            problems.append(f"--{flag}: input '{each.name}' has a range; expected -1 in its place")
        elif kind != "dims" and each.shape.count(-1) not in (0, len(values[0])):
            problems.append(
                f"--{flag}: input '{each.name}' has the shape {each.shape}; expected -1 for "
                + ("the batch size only" if kind == "batch" else "the height and the width only")
            )
    if kind == "dims" and free:
        problems += [
            f"--{flag}: the gear {gear} has {len(gear)} sizes; expected {len(free)}, "
            "one for each -1"
            for gear in values
            if len(gear) != len(free)
        ]
    if problems:
        raise Refusal(*problems)
    if kind == "dims":
        # The flag follows the order of --input_shape, and the file follows that of the model.
        order = {name: position for position, name in enumerate(options.input_shape)}
        written = sorted(free, key=lambda place: order.get(place[0], len(order)))
        by_place = [dict(zip(written, gear, strict=True)) for gear in values]
        values = [[gear[place] for place in free] for gear in by_place]
    return Gears(kind, values)

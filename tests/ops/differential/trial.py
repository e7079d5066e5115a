"""Runs one case on both sides, and says how they differ."""

import dataclasses

import numpy as np
import torch
from layout import Layout, Nibbles, Place
from reference.support.draw import Draw, Int4
from reference.support.expected import Undefined, difference

ACLNN_ERR_PARAM_INVALID = 161002
BAD_INDEX = 507035
REFUSALS = (RuntimeError, IndexError, ValueError)
DIMENSIONS = ("dim", "dims")


def scalar_tensor(draw, number):
    """The number in any type of its kind that holds it exactly."""
    widest, *narrower = {
        bool: [torch.bool],
        int: [torch.int64, torch.int32, torch.int8, torch.uint8],
        float: [torch.float64, torch.float32, torch.float32, torch.float16],
        complex: [torch.complex128, torch.complex64],
    }[type(number)]
    whole = torch.tensor(number, dtype=widest)
    narrowed = whole.to(draw.pick(widest, *narrower))
    return narrowed if narrowed.item() == number else whole


def listed(value):
    return list(value) if isinstance(value, list | tuple) else [value]


def text_of(value):
    if isinstance(value, list):
        return f"[{', '.join(map(text_of, value))}]"
    if isinstance(value, torch.Tensor):
        return f"{value.item()!r} as {value.dtype}"
    return str(value)


class Trial:
    """Case `index` of an operator. `results` is None if PyTorch refuses it."""

    def __init__(self, operator, entry, seed, index):
        self.operator, self.entry = operator, entry
        self.draw = Draw(f"{seed} {operator.name} {index}", operator)
        drawn, count = entry.draw(self.draw), len(operator.inputs)
        if isinstance(drawn, dict):
            drawn = [drawn.get(each.name) for each in operator.inputs]
        self.inputs, self.wanted = list(drawn[:count]), drawn[count:]
        self.passed = {}
        try:
            self.results = entry.results(self.inputs, *self.wanted)
        except (*REFUSALS, Undefined) as error:
            self.results, self.refusal = None, error

    def given(self):
        return list(zip(self.operator.inputs, self.inputs, strict=True))

    def place_input(self, layout, parameter, value):
        if value is None:
            return [] if parameter.kind == "aclIntArray*" and not parameter.is_optional else None
        if isinstance(value, Int4):
            runs = value.values.movedim(value.along, 1)
            place = layout.add((runs[:, ::2] & 15 | runs[:, 1::2] << 4).contiguous(), dense=True)
            if value.along == 0:
                place = dataclasses.replace(
                    place, shape=place.shape[::-1], strides=place.strides[::-1]
                )
                layout.contents[-1] = (place, layout.contents[-1][1].T)
            return Nibbles(place, value.along)
        match parameter.kind:
            case "aclScalar*":
                return scalar_tensor(self.draw, value)
            case "aclScalarList*":
                return [scalar_tensor(self.draw, each) for each in value]
            case "aclTensor*":
                return layout.add(value, parameter.is_written)
            case "aclTensorList*":
                return [x if x is None else layout.add(x, parameter.is_written) for x in value]
        return value

    def place_output(self, layout, expected):
        if expected is None:
            return None
        if isinstance(expected, list):
            return [self.place_output(layout, each) for each in expected]
        return layout.place(expected.out, expected.value.shape, dense=expected.counted_dim > 0)

    def place(self):
        """Fills `passed`. Gives the image, and the name and Expected of each result."""
        layout, alias = Layout(self.draw), self.entry.alias or {}
        self.passed = {
            parameter.name: self.place_input(layout, parameter, value)
            for parameter, value in self.given()
        }
        results = list(zip(self.operator.written, self.results, strict=True))
        for parameter, expected in results:
            if not parameter.is_output:
                continue
            place = self.place_output(layout, expected)
            shared = self.passed[alias[parameter.name]] if parameter.name in alias else None
            if (
                isinstance(shared, Place)
                and (shared.dtype, shared.shape) == (place.dtype, place.shape)
                and 0 not in shared.strides
                and self.draw.chance(0.12)
            ):
                place = shared
            self.passed[parameter.name] = place
        return layout.image(), [(parameter.name, expected) for parameter, expected in results]

    def compare(self, arena):
        """Describes the first difference, or gives None."""
        before, results = self.place()
        try:
            handles = {
                each.name: arena.argument(each, self.passed[each.name])
                for each in self.operator.parameters
            }
            after, is_overrun = arena.run(self.operator.name, list(handles.values()), before)
            for name, result in results:
                if result is None:
                    continue
                for place, expected in zip(listed(self.passed[name]), listed(result), strict=True):
                    wanted = expected.final_shape
                    if wanted and (shape := arena.view_shape(handles[name])) != wanted:
                        return f"{name} has shape {shape}; expected {wanted}"
                    if fault := difference(expected, place.read(after)):
                        return f"{name} {fault}"
                    place.of(before)[...] = place.of(after)
        finally:
            arena.release()
        if not np.array_equal(before, after):
            return f"byte {np.flatnonzero(before != after)[0]} changed, outside the outputs"
        return "bytes after the workspace changed" if is_overrun else None

    def check_result(self, arena):
        try:
            return self.compare(arena)
        except arena.Error as error:
            return str(error)

    def spoil(self):
        """Changes a shape or a dimension. Says whether PyTorch then refuses the case."""
        d, given = self.draw, self.given()
        choices = [
            key
            for key, (parameter, value) in enumerate(given)
            if value is not None and ("Tensor" in parameter.kind or parameter.name in DIMENSIONS)
        ]
        if not choices:
            return False
        first = listed(given[0][1])[0]
        rank = first.dim() if torch.is_tensor(first) else 0

        def spoiled(value):
            if isinstance(value, list) and value:
                at = d.integer(0, len(value) - 1)
                return [*value[:at], spoiled(value[at]), *value[at + 1 :]]
            if isinstance(value, int):
                return d.pick(rank, rank + 1, -rank - 1, -rank - 2)
            # A dimension would give a 0-D tensor another part in promotion.
            if not torch.is_tensor(value) or value.numel() > 10_000 or value.dim() in (0, 8):
                return value
            if d.chance(0.2):
                return value.expand(2, *value.shape)
            return torch.cat([value, value], d.dim(value.dim()))

        key = d.pick(*choices)
        self.inputs[key] = spoiled(self.inputs[key])
        try:
            self.entry.results(self.inputs, *self.wanted)
        except Undefined:
            return False
        except REFUSALS as error:
            self.refusal = error
            return True
        return False

    def check_refusal(self, arena):
        """After `spoil`. The outputs are those of the sound case."""
        try:
            self.compare(arena)
        except arena.Error as error:
            # A new leading dimension can instead put an index out of range.
            is_index = "is out of bounds for dim" in str(self.refusal)
            allowed = (ACLNN_ERR_PARAM_INVALID, BAD_INDEX if is_index else None)
            return None if error.code in allowed else str(error)
        return f"is accepted, but PyTorch refuses it: {str(self.refusal).splitlines()[0]}"

    def describe(self, with_values):
        lines = [
            f"{name}: {text_of(value)}" for name, value in self.passed.items() if value is not None
        ]
        if with_values:
            named = [(each, value) for each, value in self.given() if value is not None]
            lines += [f"{each.name} = {value}" for each, value in named if "Tensor" in each.kind]
        return lines

"""What the entries of elementwise operators share."""

import torch

from reference.support.calls import binary_calls, unary_calls
from reference.support.departures import operand
from reference.support.draw import EXTREMES, FINITE, INFINITIES
from reference.support.dtypes import ALL, is_inexact, kind, wide
from reference.support.entries import IN_PLACE, define
from reference.support.expected import EPSILONS, Undefined, exact, near
from reference.support.table import OPERATORS


def operands(pattern, complex_level=FINITE):
    """Draws one argument for each letter, and then a type to try for `out`, or None.

    T is a tensor, S a scalar and F a finite factor. A small letter may be null. Complex arithmetic
    on infinities is left out, as PyTorch's depends on its compiler.
    """

    def draw(d):
        shape, arguments = d.shape(), []
        types = [d.dtype] + [d.mixed() for _ in pattern[1:]]
        level = complex_level if any(each.is_complex for each in types) else EXTREMES
        if len(pattern) > 2 and pattern.isupper() and torch.float64 in types:
            # Whether a * b + c overflows depends on fusing, and no wider type can decide.
            level = min(level, INFINITIES)
        letters = [*pattern]
        if "inplace" in d.form:
            letters[0] = "R"  # The tensor that is updated has the whole shape.
        if "scalar" in d.form:
            letters[1] = "S"
        for letter, dtype in zip(letters, types, strict=True):
            if letter in "TtR":
                value = d.tensor(shape if letter == "R" else d.narrower(shape), dtype, level)
            else:
                value = d.factor() if letter == "F" else d.scalar(dtype, level)
            arguments.append(d.maybe(value) if letter.islower() else value)
        return *arguments, d.pick(*ALL) if d.chance(0.2) else None

    return draw


def out_type(result, wanted):
    """The wanted type if PyTorch would store the result in it, and otherwise the result's."""
    fits = wanted is not None and kind(wanted) >= kind(result.dtype)
    return wanted if fits else result.dtype


def same(function, signed_zeros=True):
    """The reference of an operator that has nothing to round."""

    def reference(*arguments, wanted=None):
        result = function(*arguments)
        return exact(result, out_type(result, wanted), signed_zeros)

    return reference


def rounded(function, scale=None, epsilons=EPSILONS, working_type=None):
    """The reference of one that rounds. `scale` takes the result, and then the arguments."""

    def reference(*arguments, wanted=None):
        result = function(*arguments)
        dtype, out = result.dtype, out_type(result, wanted)
        if not is_inexact(dtype):
            return exact(result, out)
        if dtype == torch.complex32:
            raise Undefined
        if working_type:
            dtype = working_type(dtype, arguments, out)
        is_magnitude = torch.is_tensor(arguments[0]) and kind(arguments[0].dtype) > kind(dtype)
        narrow = [
            operand(each, arguments[0].dtype if is_magnitude else dtype) for each in arguments
        ]
        widened = [wide(each) if torch.is_tensor(each) else each for each in narrow]
        value = function(*widened)
        size = scale(value, *widened) if scale else None
        count = epsilons if not dtype.is_complex else EPSILONS
        return near(value, dtype, size, count, out, lambda: function(*narrow))

    return reference


def elementwise(name, function, accuracy="exact", draw=None, calls=None, alias=IN_PLACE, **rest):
    """As `define`, with a `draw` for inputs that are all tensors, and `calls` for one or two."""
    count = len(OPERATORS[f"aclnn{name}"].inputs)
    calls = calls or {1: unary_calls, 2: binary_calls}[count]()
    define(name, function, draw or operands("T" * count), calls, accuracy, alias, **rest)


def unvectorised(function):
    """PyTorch's vector code may treat NaN otherwise than its scalar code, which CUDA's follows."""

    def spaced(value):
        return torch.stack([value, value], -1)[..., 0] if torch.is_tensor(value) else value

    return lambda *arguments: function(*map(spaced, arguments))

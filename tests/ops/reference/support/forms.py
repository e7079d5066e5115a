"""Makes the entries of the in-place, scalar and Foreach forms from that of their base."""

from dataclasses import replace

from reference.support.calls import WILD, S, T, changed, scalar_calls
from reference.support.departures import operand
from reference.support.draw import EXTREMES, FINITE
from reference.support.dtypes import SIGNED, compute_type, is_inexact
from reference.support.entries import ENTRIES, Entry
from reference.support.table import OPERATORS


class DoesNotFit(RuntimeError):
    """The result has not the shape or the type of the tensor that is updated."""


def scalar_form(base):
    rest = {key: each for key, each in base.calls[0].items() if isinstance(each, S)}
    return replace(base, calls=base.scalar_calls or scalar_calls(**rest))


def in_place_form(base):
    def function(x, *others):
        (expected,) = base.results([x, *others], x.dtype)
        if (expected.out, expected.value.shape) != (x.dtype, x.shape):
            raise DoesNotFit(f"the result is {expected.out}{list(expected.value.shape)}")
        return expected

    calls = changed([call for call in base.calls if "out" not in call], alias=None)
    return replace(base, function=function, calls=calls, alias=None)


def foreach_form(base, names):
    """`names` are those of the list, and of the one-element tensor if there is one."""

    def function(tensors, *scalars):
        def number(scalar):
            is_float = is_inexact(scalar.dtype)
            return operand(scalar.item(), tensors[0].dtype) if is_float else scalar.item()

        return [base.function(each, *map(number, scalars)) for each in tensors]

    def draw(d):
        level = FINITE if d.dtype.is_complex else EXTREMES
        tensors = [d.tensor(level=level) for _ in range(d.integer(1, 4))]
        types = d.dtype, compute_type(d.dtype)
        return tensors, *[d.tensor(d.pick([], [1]), d.pick(*types), level) for _ in names[1:]]

    def call(*arguments, **rest):
        return dict(zip(names, arguments, strict=False), **rest)

    calls = [
        call((T(2, 3), T(5)), T(1)),
        call((T(), T(0, 2), T(4, special=WILD)), T(type="f32")),
        call((T(3), T(2)), T(type="i64"), types=SIGNED),
    ]
    return Entry(function, draw, calls, base.accuracy, real_bool=base.real_bool)


def entry_of(operator):
    """None if neither the operator nor its base has one."""
    entry = ENTRIES.get(operator.name)
    if entry or operator.base == operator.name:
        return entry
    entry = entry_of(OPERATORS[operator.base])
    if entry and "scalar" in operator.form:
        entry = scalar_form(entry)
    if entry and "inplace" in operator.form:
        entry = in_place_form(entry)
    if entry and "foreach" in operator.form:
        entry = foreach_form(entry, [each.name for each in operator.inputs])
    return entry

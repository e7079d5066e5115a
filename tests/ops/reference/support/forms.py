"""Makes the entries of the in-place, scalar and Foreach forms from that of their base."""

from dataclasses import replace

import torch

from reference.support.calls import S, T, changed, scalar_calls
from reference.support.departures import operand
from reference.support.draw import EXTREMES, FINITE
from reference.support.dtypes import COMPLEX, SIGNED, compute_type, is_inexact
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
        if expected.dtype == torch.bool:
            return replace(expected, value=expected.value.to(x.dtype), dtype=x.dtype)
        return expected

    calls = [call for call in base.calls if call.get("out", "bool") == "bool"]
    calls = [{key: call[key] for key in call if key != "out"} for call in calls]
    calls = changed(calls, alias=None)
    return replace(base, function=function, calls=calls, alias=None)


def foreach_form(base, operator):
    """The operator's planner is such as aclnnAdd(x[], scalar, 1), and `base` is that one's."""
    name, _, text = operator.planner.removesuffix(")").partition("(")
    arguments, keys = text.split(", "), [each.name for each in OPERATORS[name].inputs]
    names = [each.name for each in operator.inputs]
    places = [[each.removesuffix("[]") for each in arguments].index(name) for name in names]
    # A tensor that the members share has one element, and stands for a scalar.
    shared = [each.name for each in operator.inputs if each.kind == "aclTensor*"]

    def function(*inputs):
        given = dict(zip(names, inputs, strict=True))
        first = next(each for each in inputs if isinstance(each, list))

        def value(argument, i):
            if argument in shared:
                number = given[argument].item()
                is_float = is_inexact(given[argument].dtype)
                return operand(number, first[0].dtype) if is_float else number
            if argument.endswith("[]"):
                return given[argument.removesuffix("[]")][i]
            return given[argument] if argument in given else int(argument)

        return [base.function(*[value(each, i) for each in arguments]) for i in range(len(first))]

    def joined(members, single, sequence):
        """The inputs, from those of each member. The first member gives the shared ones."""

        def argument(place):
            if arguments[place] in shared:
                return single
            column = sequence(each[place] for each in members)
            return column if arguments[place].endswith("[]") else column[0]

        return dict(zip(names, map(argument, places), strict=True))

    def draw(d):
        level = FINITE if d.dtype.is_complex else EXTREMES
        single = d.tensor(d.pick([], [1]), d.pick(d.dtype, compute_type(d.dtype)), level)
        return joined([base.draw(d) for _ in range(d.integer(1, 4))], single, list)

    def call(calls, single, **rest):
        def inputs(each):
            named = dict(zip(keys, (each.get("self"), each.get("other")), strict=False)) | each
            return [named.get(key) for key in keys]

        return joined([inputs(each) for each in calls], single, tuple) | rest

    def options(each):
        return {key: each[key] for key in ("types", "accuracy") if key in each}

    plain = [each for each in base.calls if not {"types", "out"} & {*each}]
    calls = [call(base.calls[:2], T(1, least=1), **options(base.calls[0]))]
    calls.append(call(plain[1:6], T(type="f32")))
    if shared:
        calls.append(call(base.calls[:2], T(type="i64", least=1), types=SIGNED))
    if "types" in base.calls[0]:
        rest = [each for each in base.calls if each.get("types") == COMPLEX]
        calls += [call([each], T(1, least=-1, most=1), **options(each)) for each in rest]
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
        entry = foreach_form(entry, operator)
    return entry

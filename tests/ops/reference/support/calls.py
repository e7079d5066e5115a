"""The small calls that become stored cases.

A call maps parameters to arguments. The rest are 0 or null, and `self` and `other` stand for the
first two, whatever they are called. A tuple is a list of tensors or of scalars. For an output, a
call may give a type ("T" is the case's own), or None to leave it out. It may also have:

  types     A string of names or a tuple of types, which share a line; a list of those; or EVERY.
            By default the first call is in every type of the operator, and the rest in floats.
  accuracy  In place of the entry's.
  alias     In place of the entry's.
  wanted    For the reference. By default it is the type that the call gives `out`.
  shape     Of the first output, where the operator allows more than one.
"""

import math
from dataclasses import dataclass

import numpy as np

from reference.support.dtypes import COMPLEX, FLOATS, INTEGERS, SIGNED

INF, NAN = math.inf, math.nan
WILD = (NAN, INF, -INF)
EDGES = [NAN, INF, -INF, 0, -0.0, 2**-10, 3, -3, 20, -20, 100, -100]
EVERY = "every"
# Small whole numbers, which every one of these types holds.
COUNTS = FLOATS + INTEGERS


class T:
    """An input of the case's type, unless it has a `type` of its own.

    Its elements are `values`, or else random eighths, with `special` ones strewn among them.
    """

    def __init__(self, *shape, values=None, type=None, special=(), least=-4, most=4):
        self.shape = shape if values is None else np.shape(values)
        self.values, self.type, self.special = values, type, special
        self.least, self.most = least, most


@dataclass
class S:
    """An aclScalar. By default its type is of its value's kind, or BOOL in a case of BOOL."""

    value: complex
    type: str | None = None


def indices(values, type="i64"):
    return T(values=values, type=type)


def on(*inputs, **rest):
    return [{"self": each, **rest} for each in inputs]


def changed(calls, **changes):
    return [call | changes for call in calls]


def calls_of(keys, rows):
    """A row has the arguments named in `keys`."""
    return [dict(zip(keys.split(), row, strict=False)) for row in rows]


def in_counts(calls):
    """For an operator that only moves elements, integers can share the lines of the floats."""
    return [calls[0] | dict(types=[COUNTS, "bool", COMPLEX]), *changed(calls[1:], types=COUNTS)]


def moving(keys, rows):
    """The calls of such an operator. The first is made again with NaN and infinities."""
    calls = calls_of(keys, rows)
    wild = calls[0] | dict(types=FLOATS)
    if "self" in wild:
        wild["self"] = T(*wild["self"].shape, special=WILD)
    return [*in_counts(calls), wild]


def unary_calls(least=-4, **rest):
    return on(T(2, 3, least=least), T(), T(2, 0), T(values=EDGES), **rest)


def binary_calls(least=-4, **rest):
    """In the first 8, the result has the shape and the type of `self`."""
    left, right = [INF, INF, -INF, NAN, 0, 0, 1, -2], [INF, -INF, 2, 1, 0, INF, 0, NAN]
    calls = [
        dict(self=T(2, 3), other=T(2, 3, least=least)),
        dict(self=T(2, 1, 3), other=T(3)),
        dict(self=T(3), other=T()),
        dict(self=T(), other=T()),
        dict(self=T(0, 3), other=T(1, 3)),
        dict(self=T(values=left), other=T(values=right)),
        dict(self=T(5), other=T(5, type="f16"), types="f32 f64"),
        dict(self=T(5), other=T(5, type="i32", least=1)),
        dict(self=T(3, 1), other=T(1, 3)),
        dict(self=T(5, type="i8"), other=T(5, least=1), out="T"),
        dict(self=T(5), other=T(5, type="f16", least=1), types="bf16", out="f32"),
    ]
    return changed(calls, **rest)


def scalar_calls(**rest):
    calls = unary_calls(other=S(3)) + on(T(5), other=S(-0.375))
    calls += on(T(3), other=S(1.5 - 2j), types=COMPLEX) + on(T(5), other=S(0.375), types=SIGNED)
    return changed(calls, **rest)

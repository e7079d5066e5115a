"""The register of references, which the families fill."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass

from reference.support.table import OPERATORS

IN_PLACE = {"out": "self"}


@dataclass
class Entry:
    # Takes the operator's inputs in order, and gives an Expected (or None, to leave it out) for
    # each tensor that is written. It raises where PyTorch refuses. If the caller has a say in the
    # outputs, such as their type, it takes that as `wanted`.
    function: Callable
    # Gives the inputs of a random case, in order or by name, and after them perhaps `wanted`.
    # A string says why there are no random cases.
    draw: Callable | str
    # The stored cases. See calls.py.
    calls: list
    # Of the stored cases: "exact" where float32 holds every step, "relative" where nothing cancels,
    # "absolute", "rounds twice", or the magnitude that errors are relative to.
    accuracy: str | float = "exact"
    # Maps outputs to the inputs whose memory they may share.
    alias: dict | None = None
    # Stored cases compute BOOL as the integers 0 and 1, since PyTorch refuses it in many
    # operators. This is for those in which that gives another result.
    real_bool: bool = False
    # The stored cases of the scalar form, if the usual ones of calls.py will not do.
    scalar_calls: list | None = None

    def results(self, inputs, wanted=None):
        asks = wanted is not None and "wanted" in inspect.signature(self.function).parameters
        results = self.function(*inputs, wanted=wanted) if asks else self.function(*inputs)
        return list(results) if isinstance(results, tuple) else [results]


ENTRIES = {}


def define(name, *fields, **named):
    """Gives aclnn<name> an Entry."""
    name = f"aclnn{name}"
    assert name in OPERATORS, f"{name} has a reference, but is not in the table"
    assert name not in ENTRIES, f"{name} has two references"
    ENTRIES[name] = Entry(*fields, **named)


def by_name(name, function):
    """For an operator with too many inputs to take in order."""
    names = [each.name for each in OPERATORS[f"aclnn{name}"].inputs]
    return lambda *inputs: function(**dict(zip(names, inputs, strict=True)))

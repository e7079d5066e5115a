"""Turns a formula and a list of calls into lines of JSON. The files in cases/ have the calls.

Inputs are exact in BF16 and results are computed in 64 bits, so one case serves several types.
"""

import csv
import math
import random
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import torch

ROOT = Path(__file__).resolve().parents[2]

FLOATS = "f16 bf16 f32 f64"
SIGNED = "i8 i16 i32 i64"
UNSIGNED = "u8 u16 u32 u64"
COMPLEX = "c64 c128"
# Small whole numbers, which every one of these types holds.
COUNTS = f"{FLOATS} {SIGNED} {UNSIGNED}"

# The types that can share a case, for each value of the table's `types` column.
GROUPS = {
    "halves": ["f16 bf16"],
    "floats": [FLOATS],
    "weights": [f"{FLOATS} i8"],
    "inexact": [FLOATS, COMPLEX],
    "integers": [SIGNED, UNSIGNED],
    "bits": [SIGNED, UNSIGNED, "bool"],
    "quantities": [FLOATS, SIGNED, UNSIGNED],
    "reals": [FLOATS, SIGNED, UNSIGNED, "bool"],
    "numbers": [FLOATS, SIGNED, UNSIGNED, COMPLEX],
    "all": [FLOATS, SIGNED, UNSIGNED, "bool", COMPLEX],
}

with (ROOT / "generated/operators.tsv").open(encoding="utf-8") as table:
    OPERATORS = {row["name"]: row for row in csv.DictReader(table, delimiter="\t")}

cases: list[dict[str, Any]] = []


def dtype_of(types: str) -> Any:
    if types.startswith("c"):
        return torch.complex128
    return torch.float64 if types.startswith(("f", "bf")) else torch.int64


class T:
    """An input of the case's type, unless it has a `type` of its own.

    Its elements are `values`, or else random, with `special` ones strewn among them.
    """

    def __init__(
        self,
        *shape: int,
        values: Any = None,
        type: str | None = None,
        special: tuple[float, ...] = (),
        least: float = -4,
        most: float = 4,
    ) -> None:
        self.shape, self.values, self.type, self.special = shape, values, type, special
        self.least, self.most = least, most

    def element(self, types: str, source: random.Random) -> complex:
        def eighths() -> float:
            return source.randint(int(self.least * 8), int(self.most * 8)) / 8

        if types == "bool":
            return source.randint(int(self.least > 0), 1)
        if types.startswith("c"):
            return complex(eighths(), eighths())
        if types.startswith(("f", "bf")):
            return source.randint(1, 99) if "i8" in types else eighths()
        least = max(self.least, 0) if types.startswith("u") else self.least
        return source.randint(math.ceil(least), int(self.most))

    def make(self, types: str, source: random.Random) -> Any:
        types = self.type or types
        if self.values is not None:
            if types.startswith("u") and (torch.tensor(self.values, dtype=float) >= 2**63).any():
                return torch.tensor(self.values, dtype=torch.float64)
            return torch.tensor(self.values, dtype=dtype_of(types))
        values = [self.element(types, source) for _ in range(math.prod(self.shape))]
        places = source.sample(range(len(values)), len(self.special))
        for place, value in zip(places, self.special, strict=True):
            values[place] = value
        return torch.tensor(values, dtype=dtype_of(types)).reshape(self.shape)


@dataclass
class S:
    """An aclScalar."""

    value: Any


@dataclass
class Counted:
    """A result whose size depends on the data, in an output of `room` rows."""

    rows: Any
    room: int
    padding: int

    def padded(self) -> Any:
        whole = self.rows.new_full((self.room, *self.rows.shape[1:]), self.padding)
        whole[: len(self.rows)] = self.rows
        return whole


def numbers(tensor: Any) -> list[Any]:
    parts = torch.view_as_real(tensor.contiguous()) if tensor.is_complex() else tensor
    return [number(float(value)) for value in parts.flatten().tolist()]


def number(value: float) -> Any:
    if not math.isfinite(value):
        return str(value)
    if str(value) == "-0.0":
        return value
    return int(value) if value.is_integer() and abs(value) < 2**63 else value


def largest(tensors: list[Any]) -> int:
    sizes = (abs(value) for each in tensors for value in each.flatten().tolist())
    return math.ceil(max((size for size in sizes if math.isfinite(size)), default=1))


def make_argument(given: Any, types: str, source: random.Random) -> tuple[Any, Any]:
    """Gives the argument for the formula, and for the file."""
    if isinstance(given, T):
        tensor = given.make(types, source)
        written = {"shape": list(tensor.shape), "values": numbers(tensor)}
        return tensor, written | ({"type": given.type} if given.type else {})
    if isinstance(given, S):
        value = int(bool(given.value)) if types == "bool" else given.value
        name = (
            "bool" if types == "bool" else {int: "i64", float: "f32", complex: "c64"}[type(value)]
        )
        return value, {"type": name, "scalar": [number(float(x)) for x in (value.real, value.imag)]}
    if isinstance(given, tuple):
        members = [make_argument(member, types, source) for member in given]
        return [member[0] for member in members], {"list": [member[1] for member in members]}
    if isinstance(given, float) and not math.isfinite(given):
        return given, {"real": [number(given)]}
    return given, given


def result_type(result: Any, types: str) -> str | None:
    if result.dtype == dtype_of(types) or types == COUNTS:
        return None
    if result.dtype == torch.float64:
        return "part" if types == COMPLEX else "f32"
    return {torch.bool: "bool", torch.int64: "i64", torch.complex128: "c64"}[result.dtype]


def make_output(result: Any, kind: str | None, types: str) -> dict[str, Any]:
    if isinstance(result, Counted):
        return make_output(result.padded(), kind, types) | {"rows_used": len(result.rows)}
    kind = kind or result_type(result, types)
    typed = {"type": kind} if kind not in (None, "T") else {}
    return {"shape": list(result.shape), **typed, "expected": numbers(result)}


def output_names(operator: str) -> list[str]:
    parameters = OPERATORS[operator]["parameters"].replace("?", "").split(", ")
    return [each.split()[-1] for each in parameters if each.startswith("aclTensor")] or ["out"]


def parameter_names(operator: str) -> list[str]:
    return [each.split()[-1].strip("?") for each in OPERATORS[operator]["parameters"].split(", ")]


def make_case(
    operator: str, formula: Callable[[Any], Any], call: dict[str, Any], types: str, accuracy: str
) -> dict[str, Any]:
    names, outputs = parameter_names(operator), output_names(operator)
    source = random.Random(zlib.crc32(f"{operator}{types}{sorted(call)}".encode()))
    given = dict.fromkeys(names)
    written = {}
    for name, value in call.items():
        # `self` and `other` stand for the first two parameters, whatever they are called.
        name = name if name in names else names[("self", "other").index(name)]
        if value is not None and (name not in outputs or isinstance(value, T)):
            given[name], written[name] = make_argument(value, types, source)
    aliases = dict(zip(("self", "other"), given.values(), strict=False))
    results = formula(SimpleNamespace(types=types, **(aliases | given)))
    results = results if isinstance(results, tuple) else (results,)
    for name, result in zip(outputs, results, strict=False):
        if name in call and call[name] is None:
            continue
        kind = call[name] if isinstance(call.get(name), str) else None
        if isinstance(result, list):
            written[name] = {"list": [make_output(member, kind, types) for member in result]}
        elif name in written:
            written[name]["expected"] = numbers(result)
        else:
            written[name] = make_output(result, kind, types)
    case: dict[str, Any] = {"operator": operator, "types": types, "arguments": written}
    if accuracy != "exact":
        every = [*given.values(), *results]
        every += [member for each in every if isinstance(each, list) for member in each]
        tensors = [each for each in every if torch.is_tensor(each)]
        case["scale"] = 0 if accuracy == "relative" else largest(tensors)
    if accuracy == "rounds twice":
        case["rounded_scale"] = largest([results[0], *given.get("value", [])])
    return case


def define(
    name: str,
    formula: Callable[[Any], Any],
    calls: list[dict[str, Any]],
    accuracy: str = "exact",
    alias: dict[str, str] | None = None,
    moves: bool = False,
) -> None:
    """Adds the cases of aclnn<name>. The first call is made in all its types, the rest in floats.

    A call maps parameters to arguments, and may have `types`. For an output it may give a type, or
    None to leave it out. `formula` gives the outputs in order, and a list for a tensor list.
    `accuracy` is "exact" where float32
    holds every step, "relative" where nothing cancels, "absolute", or "rounds twice". `alias` maps
    outputs to the inputs whose memory they may share. If the operator only `moves` elements,
    integers join the floats.
    """
    operator = f"aclnn{name}"
    groups = [COUNTS, "bool", COMPLEX] if moves else GROUPS[OPERATORS[operator]["types"]]
    for index, call in enumerate(calls):
        call = dict(call)
        chosen = [call.pop("types")] if "types" in call else groups if index == 0 else groups[:1]
        for types in chosen:
            case = make_case(operator, formula, call, types, accuracy)
            cases.append(case | ({"alias": alias} if alias else {}))

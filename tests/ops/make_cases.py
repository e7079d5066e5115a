#!/usr/bin/env python3
"""Writes cases/FAMILY.jsonl from the calls in reference/, with the results of the references.

Inputs are exact in BF16 and results are computed in 64 bits, so one line serves several types.
"""

import argparse
import json
import math
import random
import re
import sys
import warnings
import zlib
from collections import defaultdict
from pathlib import Path

import reference  # noqa: F401  It has settings for PyTorch, and so comes first.

# isort: split
import torch
from reference.support.calls import COUNTS, EVERY, S, T
from reference.support.dtypes import COMPLEX, FLOATS, NAMES, SIGNED, UNSIGNED
from reference.support.forms import DoesNotFit, entry_of
from reference.support.table import OPERATORS

DIRECTORY = Path(__file__).with_name("cases")
OPTIONS = ("types", "accuracy", "alias", "wanted", "shape")
EXPECTED = re.compile(r'"expected":(\[.*?\])')


def text_of(types):
    return types if isinstance(types, str) else " ".join(NAMES[each] for each in types)


def working_type(types):
    """The type in which those are computed. Masks keep theirs, as PyTorch knows them by it."""
    if types.startswith(("f", "bf", "c")):
        return torch.complex128 if types[0] == "c" else torch.float64
    return {"bool": torch.bool, "u8": torch.uint8}.get(types, torch.int64)


def number(value):
    if not math.isfinite(value):
        return str(value)
    return (
        int(value) if value.is_integer() and abs(value) < 2**63 and str(value) != "-0.0" else value
    )


def numbers(tensor):
    parts = torch.view_as_real(tensor.contiguous()) if tensor.is_complex() else tensor
    return [number(float(value)) for value in parts.flatten().tolist()]


def flattened(things):
    return [x for each in things for x in (each if isinstance(each, list) else [each])]


def largest(things):
    """The greatest finite magnitude in the tensors among `things`, rounded up."""
    tensors = filter(torch.is_tensor, flattened(things))
    sizes = (abs(value) for each in tensors for value in each.flatten().tolist())
    return math.ceil(max(filter(math.isfinite, sizes), default=1))


class Case:
    """One line: a call in one group of types."""

    def __init__(self, operator, entry, call, types):
        self.operator, self.entry, self.call, self.types = operator, entry, call, types
        self.dtype = torch.int64 if types == "bool" and not entry.real_bool else working_type(types)
        keys = [key for key in call if key not in OPTIONS]
        self.source = random.Random(zlib.crc32(f"{operator.name}{types}{sorted(keys)}".encode()))
        names = [each.name for each in operator.parameters]
        outputs = [each.name for each in operator.written]
        # The arguments as the reference takes them, and as the file has them.
        self.given, self.written = {}, {}
        for key in keys:
            name = key if key in names else names[("self", "other").index(key)]
            if call[key] is not None and (name not in outputs or isinstance(call[key], T | tuple)):
                self.given[name], self.written[name] = self.argument(call[key])

    def type_named(self, name):
        return self.dtype if name in (None, "T") else working_type(name)

    def element(self, tensor, types):
        def eighths():
            return self.source.randint(int(tensor.least * 8), int(tensor.most * 8)) / 8

        if types == "bool":
            return self.source.randint(int(tensor.least > 0), 1)
        if types.startswith("c"):
            return complex(eighths(), eighths())
        if types.startswith(("f", "bf")):
            return self.source.randint(1, 99) if "i8" in types else eighths()
        least = max(tensor.least, 0) if types.startswith("u") else tensor.least
        return self.source.randint(math.ceil(least), int(tensor.most))

    def tensor(self, given):
        types, values = given.type or self.types, given.values
        if values is None:
            values = [self.element(given, types) for _ in range(math.prod(given.shape))]
            places = self.source.sample(range(len(values)), len(given.special))
            for place, value in zip(places, given.special, strict=True):
                values[place] = value
        elif types == "u64" and max(values) >= 2**63:
            return torch.tensor(values, dtype=torch.float64)
        return torch.tensor(values, dtype=self.type_named(given.type)).reshape(given.shape)

    def argument(self, given):
        if isinstance(given, T):
            tensor = self.tensor(given)
            written = {"shape": list(tensor.shape), "values": numbers(tensor)}
            return tensor, written | ({"type": given.type} if given.type else {})
        if isinstance(given, S):
            value = given.value
            name = given.type or {int: "i64", float: "f32", complex: "c64"}[type(value)]
            if self.types == "bool" and not given.type:
                value, name = int(bool(value)), "bool"
            parts = [number(float(each)) for each in (value.real, value.imag)]
            return value, {"type": name, "scalar": parts}
        if isinstance(given, tuple):
            members = [self.argument(each) for each in given]
            key = "scalars" if given and isinstance(given[0], S) else "list"
            return [each[0] for each in members], {key: [each[1] for each in members]}
        if isinstance(given, float) and not math.isfinite(given):
            return given, {"real": [number(given)]}
        if isinstance(given, list) and any(isinstance(each, bool) for each in given):
            return given, [int(each) for each in given]
        return given, given

    def input(self, parameter):
        value = self.given.get(parameter.name)
        if parameter.kind == "aclDataType":
            return self.type_named(value)
        if parameter.kind == "bool":
            return bool(value)
        return 0 if value is None and "*" not in parameter.kind else value

    def type_of(self, result):
        if result.dtype == self.dtype or self.types == text_of(COUNTS):
            return "T"
        if result.dtype == torch.float64:
            return "part" if self.dtype.is_complex else "f32"
        return {torch.bool: "bool", torch.int64: "i64", torch.complex128: "c64"}[result.dtype]

    def output(self, expected, name):
        if isinstance(expected, list):
            return {"list": [self.output(each, name) for each in expected]}
        value, asked, dim = expected.value, self.call.get(name), expected.counted_dim
        kind = asked if isinstance(asked, str) else self.type_of(value)
        return (
            {"shape": list(value.shape)}
            | ({} if kind == "T" else {"type": kind})
            | {"expected": numbers(value)}
            | ({"rows_used": expected.final_shape[dim]} if expected.final_shape else {})
            | ({"counted_dim": dim} if dim else {})
        )

    def line(self):
        call, entry, written = self.call, self.entry, self.written
        out = self.type_named(call["out"]) if isinstance(call.get("out"), str) else None
        results = entry.results([*map(self.input, self.operator.inputs)], call.get("wanted", out))
        if "shape" in call:
            results[0].value = results[0].value.reshape(call["shape"])
        for parameter, expected in zip(self.operator.written, results, strict=True):
            name = parameter.name
            if name in written and isinstance(expected, list):
                for member, each in zip(written[name]["list"], expected, strict=True):
                    member["expected"] = numbers(each.value)
            elif name in written:
                written[name]["expected"] = numbers(expected.value)
            elif expected is not None and call.get(name, True) is not None:
                written[name] = self.output(expected, name)

        case = {"operator": self.operator.name, "types": self.types, "arguments": written}
        values = [each.value for each in flattened(results) if each]
        accuracy = call.get("accuracy", entry.accuracy)
        if accuracy in ("absolute", "rounds twice"):
            case["scale"] = largest([*self.given.values(), *values])
        elif accuracy != "exact":
            case["scale"] = 0 if accuracy == "relative" else float(accuracy)
        if accuracy == "rounds twice":
            case["rounded_scale"] = largest([values[0], self.given["value"]])
        if alias := call.get("alias", entry.alias):
            case["alias"] = alias
        return json.dumps(case, separators=(",", ":"), allow_nan=False)


def groups_of(operator, call, is_first):
    """The types of each line that the call gives. A form has only some of its base's."""
    asked = call.get("types", EVERY)
    if asked == EVERY:
        asked = [FLOATS, SIGNED, UNSIGNED, "bool", COMPLEX]
    own = text_of(operator.types).split()
    groups = [[x for x in text_of(each).split() if x in own] for each in flattened([asked])]
    groups = [" ".join(each) for each in groups if each]
    assert groups or operator.form, f"{operator.name} takes none of the types {asked}"
    return groups if is_first or "types" in call else groups[:1]


def lines_of(operator, entry):
    """A form that runs the planner of another row takes three calls, and more only for a type."""
    is_brief, covered = bool({"inplace", "foreach"} & {*operator.form}), set()
    for index, call in enumerate(entry.calls):
        for types in groups_of(operator, call, index == 0):
            if is_brief and index >= 3 and covered >= {*types.split()}:
                continue
            try:
                yield Case(operator, entry, call, types).line()
                covered |= {*types.split()}
            except DoesNotFit:
                pass  # An in-place form has only those calls of its base whose results fit.
            except Exception as error:
                raise RuntimeError(f"{operator.name} fails call {index} in {types}") from error


def expected_in(line):
    return [float(value) for text in EXPECTED.findall(line) for value in json.loads(text)]


def is_as_good(stored, fresh):
    """The last digits of an inexact result depend on the build of PyTorch and on the processor."""
    scale, old, new = json.loads(fresh).get("scale"), expected_in(stored), expected_in(fresh)
    if scale is None or len(old) != len(new):
        return False
    return all(
        math.isclose(a, b, rel_tol=1e-12, abs_tol=1e-12 * scale) or str(a) == str(b)
        for a, b in zip(old, new, strict=True)
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--check", action="store_true", help="write nothing; fail if any is stale")
    parser.add_argument("families", nargs="*", help="by default, all of them")
    options = parser.parse_args()
    torch.set_default_dtype(torch.float64)
    # Some cases are deprecated or degenerate on purpose.
    warnings.filterwarnings("ignore", category=UserWarning)
    known = {*(each.family for each in OPERATORS.values()), *(x.stem for x in DIRECTORY.iterdir())}
    families = set(options.families) or known
    if unknown := families - known:
        return f"No such family: {' '.join(sorted(unknown))}"
    operators = {name: each for name, each in OPERATORS.items() if each.family in families}
    entries = {name: entry_of(operator) for name, operator in operators.items()}
    if missing := [name for name, entry in entries.items() if not entry]:
        return f"No reference in tests/ops/reference for {' '.join(missing)}"

    paths = [path for path in DIRECTORY.glob("*.jsonl") if path.stem in families]
    old = {path: path.read_text("utf-8").splitlines() for path in paths}
    stored = {EXPECTED.sub("", line): line for lines in old.values() for line in lines}
    new = defaultdict(list)
    for name, operator in sorted(operators.items()):
        for line in lines_of(operator, entries[name]):
            before = stored.get(EXPECTED.sub("", line), line)
            is_kept = before == line or is_as_good(before, line)
            new[DIRECTORY / f"{operator.family}.jsonl"].append(before if is_kept else line)

    stale = sorted(path for path in {*old, *new} if old.get(path) != new.get(path))
    for path in stale:
        differing = {*old.get(path, [])} ^ {*new[path]}
        print(f"{path.name}:", *sorted({json.loads(line)["operator"] for line in differing}))
        if options.check:
            continue
        if new[path]:
            path.write_text("\n".join([*new[path], ""]), encoding="utf-8")
        else:
            path.unlink()
    return "Those cases are stale: run tests/ops/make_cases.py" if stale and options.check else 0


if __name__ == "__main__":
    sys.exit(main())

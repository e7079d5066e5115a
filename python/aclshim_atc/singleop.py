"""--singleop: a file for each operator of a JSON list. The runtime builds the operator itself."""

import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import model_file, runtime_check
from .errors import Refusal
from .files import Staging, read_text
from .flags import Options
from .progress import Progress

# The values of aclDataType.
TYPES = {
    **dict.fromkeys(("float", "float32"), 0),
    **dict.fromkeys(("double", "float64"), 11),
    **{"float16": 1, "int8": 2, "int32": 3, "uint8": 4, "int16": 6, "uint16": 7, "uint32": 8},
    **{"int64": 9, "uint64": 10, "bool": 12, "complex64": 16, "complex128": 17, "bfloat16": 27},
}
MAX_NAME = 240

Test = Callable[[Any], bool]


def _is_int(value: Any) -> bool:
    return type(value) is int and -(2**63) <= value < 2**63


def _is_real(value: Any) -> bool:
    return _is_int(value) or (type(value) is float and math.isfinite(value))


def _is_bool(value: Any) -> bool:
    return isinstance(value, bool)


def _is_text(value: Any) -> bool:
    return isinstance(value, str)


def _list_of(test: Test) -> Test:
    return lambda value: isinstance(value, list) and all(map(test, value))


_are_objects = _list_of(lambda value: isinstance(value, dict))
ATTRIBUTES: dict[str, Test] = {
    "bool": _is_bool,
    "int": _is_int,
    "float": _is_real,
    "string": _is_text,
}
ATTRIBUTES |= {f"list_{name}": _list_of(test) for name, test in ATTRIBUTES.items()}
ATTRIBUTES["list_list_int"] = _list_of(_list_of(_is_int))


class _Object:
    """A JSON object. What is wrong with it goes to `problems`."""

    def __init__(self, content: dict[str, Any], where: str, problems: list[str], keys: str) -> None:
        self.content, self.where, self.problems = content, where, problems
        problems += [
            f"{where}: '{key}' is not a key that this atc takes"
            for key in content
            if key not in keys.split()
        ]

    def get(self, key: str, test: Test, expected: str, default: Any, needed: bool = True) -> Any:
        if key in self.content and test(self.content[key]):
            return self.content[key]
        if needed or key in self.content:
            given = json.dumps(self.content[key])[:80] if key in self.content else "missing"
            self.problems.append(f"{self.where}: {key} is {given}; expected {expected}")
        return default

    def choice(self, key: str, choices: Any, default: str, needed: bool = True) -> str:
        expected = f"one of {', '.join(choices)}"
        return str(self.get(key, lambda x: _is_text(x) and x in choices, expected, default, needed))

    def children(self, key: str, keys: str, needed: bool = True) -> list["_Object"]:
        items = self.get(key, _are_objects, "a list of objects", [], needed)
        return [
            _Object(item, f"{self.where}, {key} {position}", self.problems, keys)
            for position, item in enumerate(items)
        ]


def convert(options: Options, root: Path, progress: Progress) -> list[Path]:
    problems = list(options.problems)
    try:
        entries = _entries(options.singleop)
    except Refusal as refusal:
        raise Refusal(*problems, *refusal.problems) from None
    progress.stage("writing single operators")
    with Staging() as staging:
        for position, entry in enumerate(entries):
            progress.count(position, len(entries))
            where, before = f"--singleop: entry {position}", len(problems)
            keys = "op name input_desc output_desc attr compile_flag"
            description = _describe(_Object(entry, where, problems, keys))
            if len(problems) > before or not options.output:
                continue
            path = Path(options.output, _file_name(position, description))
            with staging.create(path) as file:
                model_file.write(file, description)
            if objection := runtime_check.objection(root, staging.temporary[path]):
                problems.append(f"{where}: {objection}")
        if problems:
            raise Refusal(*problems)
    return list(staging.temporary)


def _entries(path: str) -> list[dict[str, Any]]:
    try:
        entries: list[dict[str, Any]] = json.loads(read_text("singleop", path))
    except (ValueError, RecursionError) as error:
        raise Refusal(f"--singleop: {path} is not JSON: {error}") from None
    if not entries or not _are_objects(entries):
        raise Refusal(
            f"--singleop: expected {path} to hold a list, with an object for each operator"
        )
    return entries


def _describe(entry: _Object) -> dict[str, Any]:
    kind = entry.get("op", lambda x: _is_text(x) and x.isidentifier(), "a type, such as Add", "")
    keys = "format shape type name param_type shape_range is_const const_value"
    inputs = entry.children("input_desc", keys)
    outputs = entry.children("output_desc", keys)
    attributes = entry.children("attr", "name type value", needed=False)
    return {
        "inputs": [_tensor(each, f"x{index}") for index, each in enumerate(inputs)],
        "outputs": [_tensor(each, f"y{index}") for index, each in enumerate(outputs)],
        "weights": [],
        "operator": {"type": kind, "attributes": [_attribute(each) for each in attributes]},
    }


def _tensor(source: _Object, name: str) -> dict[str, Any]:
    are_sizes = _list_of(lambda size: _is_int(size) and size >= -1)
    shape = source.get("shape", are_sizes, "a list of sizes, with -1 for one that varies", [])
    tensor = {
        "name": source.get("name", _is_text, "text", name, needed=False),
        "type": TYPES[source.choice("type", TYPES, "float")],
        "format": model_file.FORMATS[source.choice("format", model_file.FORMATS, "ND")],
        "shape": shape,
    }

    def are_ranges(pairs: Any) -> bool:
        return (
            _list_of(are_sizes)(pairs)
            and len(pairs) in (0, len(shape), shape.count(-1))
            and all(len(x) == 2 and x[0] >= 0 and not 0 <= x[1] < x[0] for x in pairs)
        )

    pairs = source.get("shape_range", are_ranges, "[least, most] for each -1", [], needed=False)
    if pairs and -1 in shape:
        if len(pairs) == len(shape):
            pairs = [pair for pair, size in zip(pairs, shape, strict=True) if size < 0]
        rest = iter(pairs)
        tensor["range"] = [next(rest) if size < 0 else [size, size] for size in shape]
    if source.get("is_const", _is_bool, "true or false", False, needed=False):
        count = -1 if -1 in shape else math.prod(shape)
        are_numbers = _list_of(lambda x: _is_real(x) or _is_bool(x))
        expected = f"a list with a number for each element of {shape}"
        value = source.get(
            "const_value", lambda x: are_numbers(x) and len(x) == count, expected, []
        )
        tensor["value"] = [int(x) if _is_bool(x) else x for x in value]
    return tensor


def _attribute(source: _Object) -> dict[str, Any]:
    name = source.get("name", _is_text, "text", "")
    kind = source.choice("type", ATTRIBUTES, "")
    value = source.get("value", ATTRIBUTES[kind], kind, None) if kind else None
    return {"name": name, "type": kind, "value": value}


def _file_name(position: int, description: dict[str, Any]) -> str:
    parts = [position, description["operator"]["type"]]
    for tensor in description["inputs"] + description["outputs"]:
        parts += [tensor["type"], tensor["format"], *tensor["shape"]]
    # The position keeps a name apart from the others, even when it is cut.
    return "_".join(map(str, parts))[:MAX_NAME] + ".om"

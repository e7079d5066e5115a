"""Reads the values of flags. Each function raises a ValueError that says what it expected."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

MAX_GEARS = 128  # What aclmdlBatch and aclmdlHW hold.
MAX_SIZE = 2**31 - 1

# As NumPy names them.
OUTPUT_TYPES = {
    "FP32": "float32",
    "FP16": "float16",
    "UINT8": "uint8",
    "INT8": "int8",
    "INT32": "int32",
    "INT64": "int64",
}


class Range(NamedTuple):
    """The sizes that a dimension may have. A `most` of -1 is no bound."""

    least: int
    most: int

    @property
    def size(self) -> int:
        return self.least if self.least == self.most else -1


ANY_SIZE = Range(0, -1)


def one_of(*choices: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.strip() not in choices:
            raise ValueError(f"expected {' or '.join(choices)}")
        return text.strip()

    return read


def chip(text: str) -> str:
    if not re.fullmatch(r"ascend\d[\w-]*", text.strip(), re.IGNORECASE):
        raise ValueError("expected a chip's name, such as Ascend310 or Ascend910B3")
    return text


def entries(text: str, separator: str = ";") -> list[str]:
    return [entry.strip() for entry in text.split(separator) if entry.strip()]


def _size(text: str, least: int) -> int:
    if not re.fullmatch(r"-?[0-9]{1,10}", text.strip()) or not least <= int(text) <= MAX_SIZE:
        raise ValueError(f"'{text.strip()}' is not a whole number from {least} to {MAX_SIZE}")
    return int(text)


def _range(text: str) -> Range:
    least, tilde, most = text.partition("~")
    if not tilde:
        size = _size(text, -1)
        return ANY_SIZE if size == -1 else Range(size, size)
    result = Range(_size(least, 0), _size(most, -1))
    if 0 <= result.most < result.least:
        raise ValueError(f"the range {text.strip()} ends before it starts")
    return result


def _once_each(names: Iterable[object]) -> None:
    seen = set()
    for name in map(str, names):
        if name in seen:
            raise ValueError(f"{name} is given twice")
        seen.add(name)


def _named(text: str, form: str, example: str) -> dict[str, list[Range]]:
    pairs = []
    for entry in entries(text):
        if not (match := re.fullmatch(form, entry, re.DOTALL)):
            raise ValueError(f"'{entry}' is not a name and its sizes, such as {example}")
        sizes = match[2].split(",") if match[2].strip() else []
        pairs.append((match[1].strip(), [_range(size) for size in sizes]))
    _once_each(name for name, _ in pairs)
    return dict(pairs)


def shapes(text: str) -> dict[str, list[Range]]:
    return _named(text, r"(.+):([^:]*)", "data:1,3,224,224")


def ranges(text: str) -> dict[str, list[Range]]:
    return _named(text, r"(.+):\s*\[([^:]*)\]", "data:[1~16,3,224,224]")


def gears(text: str) -> list[list[int]]:
    result = [[_size(size, 1) for size in gear.split(",")] for gear in entries(text)]
    if not 1 <= len(result) <= MAX_GEARS:
        raise ValueError(f"there are {len(result)} gears; expected 1 to {MAX_GEARS}")
    _once_each(f"the gear {gear}" for gear in result)
    return result


def batch_gears(text: str) -> list[list[int]]:
    if ";" in text:
        raise ValueError("expected sizes with commas between them, such as 1,2,4,8")
    return gears(text.replace(",", ";"))


def image_gears(text: str) -> list[list[int]]:
    result = gears(text)
    if any(len(gear) != 2 for gear in result):
        raise ValueError("expected a height and a width in each gear, such as 224,224;448,448")
    return result


def output_types(text: str) -> dict[str, str]:
    """By `node:index`. The type of all other outputs has the empty key."""
    pairs = []
    for entry in entries(text):
        output, _, name = entry.rpartition(":")
        pairs.append((output.strip(), OUTPUT_TYPES[one_of(*OUTPUT_TYPES)(name)]))
    _once_each(f"the type of {output or 'all outputs'}" for output, _ in pairs)
    return dict(pairs)

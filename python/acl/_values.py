"""Checks single arguments, which ctypes would truncate or misread without a word."""

from __future__ import annotations

from operator import index
from os import fspath
from sys import _getframe, getfilesystemencoding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from os import PathLike
    from typing import Any

    Text = str | bytes | PathLike[str] | PathLike[bytes]

# The least number that rounds to a float's infinity.
_FLOAT_OVERFLOW = 2.0**128 - 2.0**103
_INFINITY = float("inf")


def call_name() -> str:
    """The function of this package that the program has called."""
    frame: Any = _getframe()
    name = ""
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] == "acl":
        module = frame.f_globals["__name__"].replace(".generated", "").replace(".base", "")
        if module == "acl._operator" and "self" in frame.f_locals:
            module = repr(frame.f_locals["self"])
        name, frame = f"{module}.{frame.f_code.co_name}", frame.f_back
    return name


def complaint(name: str, value: object, expected: str) -> str:
    if isinstance(value, int):
        shown = repr(value) if value.bit_length() < 200 else "a huge integer"
    elif value is None or isinstance(value, float):
        shown = repr(value)
    elif isinstance(value, (str, bytes)):  # noqa: UP038
        shown = repr(value[:60]) + ("..." if len(value) > 60 else "")
    else:
        shown = f"of the type {type(value).__name__}"
    return f"{call_name()}: {name} is {shown}; expected {expected}"


def _integers(low: int, high: int, *, null: bool = False) -> Callable[[Any, str], int]:
    def check(value: Any, name: str) -> int:
        if type(value) is int and low <= value <= high:
            return value
        if value is None and null:
            return 0
        try:
            # NumPy's bool is no integer.
            number = int(value) if type(value).__name__ in ("bool", "bool_") else index(value)
        except TypeError:
            expected = "a handle or an address, as an integer" if null else "an integer"
            raise TypeError(complaint(name, value, expected)) from None
        if not low <= number <= high:
            raise OverflowError(complaint(name, number, f"{low} to {high}"))
        return number

    return check


int8, int16, int32, int64 = (_integers(-(1 << n), (1 << n) - 1) for n in (7, 15, 31, 63))
uint8, uint16, uint32, uint64 = (_integers(0, (1 << n) - 1) for n in (8, 16, 32, 64))
boolean = _integers(0, 1)
pointer = _integers(0, (1 << 64) - 1, null=True)
# Programs pass -1 where C has (size_t)-1.
index_or_all = _integers(-1, (1 << 64) - 1)


def float64(value: Any, name: str) -> float:
    if not hasattr(value, "__float__") or isinstance(value, (str, bytes, complex)):  # noqa: UP038
        raise TypeError(complaint(name, value, "a real number"))
    try:
        return float(value)
    except (TypeError, OverflowError) as error:
        raise type(error)(complaint(name, value, "a number that a double holds")) from None


def float32(value: Any, name: str) -> float:
    number = float64(value, name)
    if _FLOAT_OVERFLOW <= abs(number) < _INFINITY:
        raise OverflowError(complaint(name, number, "a number that a float holds"))
    return number


def text(value: Any, name: str, encoding: str = "utf-8") -> bytes | None:
    if value is None:
        return None
    try:
        given: str | bytes = fspath(value)
        encoded = given if isinstance(given, bytes) else given.encode(encoding, "surrogateescape")
    except TypeError:
        raise TypeError(complaint(name, value, "a str")) from None
    except UnicodeError:
        raise ValueError(complaint(name, value, f"text that {encoding} can hold")) from None
    if b"\0" in encoded:
        raise ValueError(complaint(name, value, "text with no null character"))
    return encoded


def path_text(value: Any, name: str) -> bytes | None:
    return text(value, name, getfilesystemencoding())


def decoded(value: bytes | None) -> str:
    return value.decode(errors="replace") if value else ""


def lacking(module: str) -> Callable[[str], Any]:
    """A module's __getattr__."""

    def refuse(name: str) -> Any:
        raise AttributeError(
            f"module '{module}' has no attribute '{name}': acl-shim lacks {module}.{name}"
        )

    return refuse

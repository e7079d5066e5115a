"""Turns lists into C arrays and dicts into C structs, and back."""

from __future__ import annotations

import ctypes
from ctypes import Array, Structure, Union, _Pointer, byref, c_char, c_ubyte

from acl import _values
from acl._values import call_name, complaint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection
    from typing import Any

    Items = Collection

MOST_ITEMS = 1 << 20
MOST_OUTPUTS = 1 << 12
_RESERVED = ("rsv", "reserve", "reserved", "aippExtend")
_CHECKS: dict[Any, Callable[[Any, str], Any]] = {
    ctypes.c_int8: _values.int8,
    ctypes.c_int16: _values.int16,
    ctypes.c_int32: _values.int32,
    ctypes.c_int64: _values.int64,
    ctypes.c_uint8: _values.uint8,
    ctypes.c_uint16: _values.uint16,
    ctypes.c_uint32: _values.uint32,
    ctypes.c_uint64: _values.uint64,
    ctypes.c_void_p: _values.pointer,
    ctypes.c_bool: _values.boolean,
    ctypes.c_float: _values.float32,
    ctypes.c_double: _values.float64,
    ctypes.c_char_p: _values.text,
}


def items(values: Any, name: str, most: int = MOST_ITEMS) -> list[Any]:
    try:
        if isinstance(values, str) or hasattr(values, "keys"):
            raise TypeError
        count = len(values)
        values[:0]  # A set has no order.
    except (TypeError, OverflowError):
        raise TypeError(complaint(name, values, "a list")) from None
    if count > most:
        raise ValueError(f"{call_name()}: {name} has {count} items; expected at most {most}")
    return list(values)


def array(kind: Any, values: Any, name: str, count: int | None = None) -> Any:
    """`count` is the length that other arguments demand."""
    given = items(values, name)
    if count is not None and len(given) != count:
        raise ValueError(f"{call_name()}: {name} has {len(given)} items; expected {count}")
    label = f"an item of {name}"
    return (kind * len(given))(*[_to_c(kind, each, label) for each in given])


def room(kind: Any, count: int, name: str) -> Any:
    """An array for a call to fill."""
    if count > MOST_OUTPUTS:
        raise ValueError(complaint(f"the count of {name}", count, f"at most {MOST_OUTPUTS}"))
    return (kind * count)()


def struct_pointer(kind: Any, fields: Any, name: str) -> Any:
    return None if fields is None else byref(struct_from(kind, fields, name))


def _to_c(kind: Any, value: Any, name: str) -> Any:
    if kind in _CHECKS:
        return _CHECKS[kind](value, name)
    if issubclass(kind, Array):
        array_type: Any = kind
        return array(array_type._type_, value, name, array_type._length_)
    return struct_from(kind, value, name)


def struct_from(kind: Any, fields: Any, name: str) -> Any:
    """A field that is left out is zero, and a count follows from its list."""
    if not hasattr(fields, "keys"):
        raise TypeError(complaint(name, fields, "a dict"))
    types, made = dict(kind._fields_), kind()
    if isinstance(made, Union) and len(fields) > 1:
        raise ValueError(f"{call_name()}: {name} has {len(fields)} keys; expected one")
    lengths: dict[str, int] = {}
    for key, value in fields.items():
        if key not in types:
            raise ValueError(complaint(f"a key of {name}", key, f"one of {', '.join(types)}"))
        field, label = types[key], f"{name}['{key}']"
        if issubclass(field, _Pointer):
            value = array(types[key]._type_, value, label)
            lengths[key] = len(value)
        elif issubclass(field, Array) and types[key]._type_ is c_char:
            value = _values.text(value, label) or b""
            if len(value) >= types[key]._length_:
                raise ValueError(complaint(label, value, f"under {types[key]._length_} bytes"))
        elif issubclass(field, Array):
            given = array(types[key]._type_, items(value, label, types[key]._length_), label)
            value, lengths[key] = field(*given), len(given)
        else:
            value = _to_c(field, value, label)
        setattr(made, key, value)
    for key, count in getattr(kind, "_counts_", {}).items():
        length = lengths.get(key, 0)
        if fields.get(count, length) != length:
            expected = f"{length}, the length of '{key}'"
            raise ValueError(complaint(f"{name}['{count}']", fields[count], expected))
        setattr(made, count, length)
    return made


def to_python(value: Any, count: int | None = None) -> Any:
    if isinstance(value, Structure):
        counts, fields = getattr(value, "_counts_", {}), {}
        for key, *_ in value._fields_:
            if key not in _RESERVED:
                length = getattr(value, counts[key]) if key in counts else None
                fields[key] = to_python(getattr(value, key), length)
        return fields
    if isinstance(value, Array):
        if value._type_ is c_ubyte:
            return bytes(value)
        return [to_python(each) for each in value[:count]]
    return _values.decoded(value) if isinstance(value, bytes) else value

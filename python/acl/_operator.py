"""An aclnn operator, with its two phases."""

from __future__ import annotations

from collections import namedtuple
from ctypes import (
    byref,
    c_bool,
    c_double,
    c_float,
    c_int8,
    c_int32,
    c_int64,
    c_size_t,
    c_uint64,
    c_void_p,
)

from acl import _values
from acl._library import bind
from acl._values import pointer, uint64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, SupportsIndex

# `kind` is the C type without const, such as "aclTensor*".
Parameter = namedtuple("Parameter", "kind name is_optional")

_HANDLE = (c_void_p, pointer)
_VALUES: dict[str, tuple[Any, Callable[[Any, str], Any]]] = {
    "aclDataType": (c_int32, _values.int32),
    "bool": (c_bool, _values.boolean),
    "char*": (c_void_p, _values.text),
    "double": (c_double, _values.float64),
    "float": (c_float, _values.float32),
    "int": (c_int32, _values.int32),
    "int8_t": (c_int8, _values.int8),
    "int64_t": (c_int64, _values.int64),
    "uint64_t": (c_uint64, uint64),
}

OPERATORS: dict[str, Operator] = {}


def _text_or_null(value: Any, name: str) -> Any:
    return None if value is None else _values.text(value, name)


class Operator:
    def __init__(self, name: str, parameters: str) -> None:
        self.name = name
        self.parameters = tuple(
            Parameter(kind, label.rstrip("?"), label.endswith("?"))
            for kind, label in map(str.split, parameters.split(", "))
        )
        kinds = [
            _HANDLE if each.kind.startswith("acl") and each.kind[-1] == "*" else _VALUES[each.kind]
            for each in self.parameters
        ]
        self._checks = [
            _text_or_null if each.kind == "char*" and each.is_optional else check
            for each, (_, check) in zip(self.parameters, kinds, strict=True)
        ]
        self._names = [each.name for each in self.parameters]
        types = [kind for kind, _ in kinds]
        self._plan = bind("opapi", f"{name}GetWorkspaceSize", c_int32, *types, c_void_p, c_void_p)
        self._launch = bind("opapi", name, c_int32, c_void_p, c_uint64, c_void_p, c_void_p)
        OPERATORS[name] = self

    def __repr__(self) -> str:
        return f"acl.aclnn.{self.name[len('aclnn') :]}"

    def get_workspace_size(self, *arguments: object) -> tuple[int, int, int]:
        """The first phase, with an argument for each of `parameters`.

        Gives the workspace's size, the executor and the error code.
        """
        checks, names = self._checks, self._names
        if len(arguments) != len(checks):
            raise TypeError(
                f"{self}.get_workspace_size has {len(arguments)} arguments; "
                f"expected {len(checks)}: {', '.join(names)}"
            )
        size, executor = c_uint64(), c_size_t()
        values = [checks[place](each, names[place]) for place, each in enumerate(arguments)]
        ret = self._plan(*values, byref(size), byref(executor))
        return size.value, executor.value, ret

    def launch(
        self,
        workspace: SupportsIndex | None,
        workspace_size: SupportsIndex,
        executor: SupportsIndex | None,
        stream: SupportsIndex | None,
        /,
    ) -> int:
        """The second phase."""
        return self._launch(
            pointer(workspace, "workspace"),
            uint64(workspace_size, "workspace_size"),
            pointer(executor, "executor"),
            pointer(stream, "stream"),
        )

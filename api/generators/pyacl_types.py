"""Reads the types of the public headers, and says how pyACL passes each."""

import functools
import re
import sys
from dataclasses import dataclass, field

from generators.api_tables import ROOT
from generators.pyacl_names import roles


@dataclass(frozen=True)
class Scalar:
    """A value that is one Python object."""

    name: str  # Of its check in acl/_values.py, which also knows its ctypes type.
    given: str = "SupportsIndex"
    returned: str = "int"


POINTER = Scalar("pointer", "SupportsIndex | None")
TEXT = Scalar("text", "Text | None", "str")
NUMBERS = {
    **{f"{sign}int{bits}_t": Scalar(f"{sign}int{bits}") for sign in ("", "u") for bits in (8, 16)},
    **{f"{sign}int{bits}_t": Scalar(f"{sign}int{bits}") for sign in ("", "u") for bits in (32, 64)},
    "int": Scalar("int32"),
    "size_t": Scalar("uint64"),
    "bool": Scalar("boolean", returned="bool"),
    "float": Scalar("float32", "SupportsFloat", "float"),
    "double": Scalar("float64", "SupportsFloat", "float"),
}


@dataclass
class Types:
    scalars: dict[str, Scalar] = field(default_factory=dict)
    # For each struct or union: "Structure" or "Union", and the text between its braces.
    records: dict[str, tuple[str, str]] = field(default_factory=dict)
    # For each enumeration, its constants.
    enums: dict[str, dict[str, str]] = field(default_factory=dict)
    constants: dict[str, str] = field(default_factory=dict)


@functools.cache
def header_types() -> Types:
    text = "".join(path.read_text() for path in sorted(ROOT.glob("include/acl/detail/*.h")))
    text = re.sub(r"/\*.*?\*/|//[^\n]*", "", text, flags=re.DOTALL)
    types = Types(
        NUMBERS | {"char*": TEXT}, constants=dict(re.findall(r"#define (\w+) (.*)", text))
    )
    for kind, name, body in re.findall(r"typedef (\w+) (\w+) \{(.*?)\n\} \2;", text, re.DOTALL):
        if kind == "enum":
            types.scalars[name] = NUMBERS["int"]
            types.enums[name] = dict(re.findall(r"(\w+) = ([^,]+),", body))
        else:
            types.records[name] = ("Union" if kind == "union" else "Structure", body)
    for meaning, name in re.findall(r"typedef (struct \w+|\w+\*?) (\w+);", text):
        if meaning.startswith("struct "):
            types.scalars[f"{name}*"] = POINTER
        else:
            types.scalars[name] = POINTER if meaning == "void*" else types.scalars[meaning]
    types.scalars |= dict.fromkeys(re.findall(r"typedef \w+\*? \(\*(\w+)\)", text), CALLBACK)
    return types


CALLBACK = Scalar("callback")


def plain(c_type: str) -> str:
    return re.sub(r"\bconst\b| ", "", c_type)


def length_of(text: str) -> int:
    return int(header_types().constants.get(text, text))


class Records:
    """The text of the structs in use, each after those that it holds."""

    def __init__(self) -> None:
        self.classes: dict[str, str] = {}

    def use(self, name: str) -> str:
        if name not in self.classes:
            self._define(name, *header_types().records[name])
        return name

    def _define(self, name: str, base: str, body: str) -> None:
        if nested := re.search(r"union \{(.*?)\} (\w+);", body, re.DOTALL):
            self._define(f"{name}_{nested[2]}", "Union", nested[1])
            body = body.replace(nested[0], f"{name}_{nested[2]} {nested[2]};")
        fields, counts = [], {}
        for c_type, member, lengths in re.findall(r"(\w+\**) (\w+)((?:\[\w+\])*);", body):
            if count := roles(name, member, "list of"):
                counts[member] = count[0]
            kind = self._field_type(
                "void*" if roles(name, member, "address") else c_type, bool(count)
            )
            kind = "c_ubyte" if roles(name, member, "binary") else kind
            for length in reversed(re.findall(r"\w+", lengths)):
                kind += f" * {length_of(length)}"
            fields.append(f'        ("{member}", {kind}),\n')
        self.classes[name] = (
            f"class {name}({base}):\n"
            + (f"    _counts_ = {counts}\n" if counts else "")
            + f"    _fields_ = [\n{''.join(fields)}    ]\n"
        )

    def _field_type(self, c_type: str, is_list: bool) -> str:
        types = header_types()
        if c_type in self.classes or c_type in types.records:
            return self.use(c_type)
        if is_list and c_type.endswith("*"):
            return f"POINTER({self._field_type(c_type[:-1], False)})"
        if c_type in ("char", "void*"):
            return "c_char" if c_type == "char" else "c_size_t"
        if types.scalars.get(c_type, CALLBACK) in (CALLBACK, TEXT):
            sys.exit(f"pyACL cannot bind a field of the type {c_type}; see api/pyacl.tsv")
        return ctypes_name(types.scalars[c_type])


def ctypes_name(scalar: Scalar) -> str:
    special = {"pointer": "size_t", "text": "char_p", "boolean": "bool"}
    special |= {"float32": "float", "float64": "double"}
    return f"c_{special.get(scalar.name, scalar.name)}"

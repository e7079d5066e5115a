"""Writes python/acl/generated/, from the functions, the operators and api/pyacl.tsv."""

import re
import sys
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterator

from generators.api_tables import NOTICE, ROOT, Row
from generators.c_text import operator_parameters
from generators.pyacl_function import Wrapper, binding
from generators.pyacl_names import python_name, roles
from generators.pyacl_types import Records, header_types

FOLDER = "python/acl/generated"
# The library that has each export list.
LIBRARIES = {"runtime": "ascendcl", "arguments": "nnopbase", "compiler": "acl_op_compiler"}
LIBRARIES |= {"cblas": "acl_cblas", "dvpp": "acl_dvpp"}
# What generated code may use, by its source. Each file imports those names that it has.
HELPERS = {
    "ctypes": r"c_[a-z0-9]+(?:_[tp])?|byref|POINTER|Structure|Union",
    "acl._composites": "array|room|struct_pointer|to_python",
    "acl._host_memory": "check_ranges?|extent",
    "acl._kept": "keep_if_captured|keep_until_run|keep_registered",
    "acl._library": "bind",
    "acl._operator": "Operator",
    "acl._values": r"u?int\d+|float\d\d|boolean|pointer|text|path_text|index_or_all|decoded",
}
ANNOTATIONS = {
    "collections.abc": "Callable|Mapping",
    "typing": r"Any(?! =)|SupportsFloat|SupportsIndex",
    "acl._composites": "Items",
    "acl._values": "Text",
}


def imports(sources: dict[str, str], body: str, indent: str = "") -> list[str]:
    code = re.sub(r'"[^"]*"', "", body)
    found = {each: set(re.findall(rf"\b(?:{names})\b", code)) for each, names in sources.items()}
    return [
        f"{indent}from {each} import {', '.join(sorted(found[each]))}"
        for each in found
        if found[each]
    ]


def module(body: str, exported: list[str], structs: str = "") -> str:
    lines = [f"# {NOTICE}", "# fmt: off", "# ruff: noqa", "from __future__ import annotations", ""]
    lines += imports(HELPERS | ({"acl.generated.structs": structs} if structs else {}), body)
    if annotations := imports(ANNOTATIONS, body, "    "):
        lines += ["", "TYPE_CHECKING = False", "if TYPE_CHECKING:", *annotations]
    if exported:
        lines += ["", *textwrap.wrap(f"__all__ = {exported}", 100, subsequent_indent="    ")]
    return "\n".join([*lines, "", body.rstrip(), ""])


def channel_parameters() -> str:
    """The end of each constant's name says what type its value has."""
    lines = []
    for name, constants in header_types().enums.items():
        if name.endswith("ChannelDescParamType"):
            types = {
                int(value): "CALLBACK" if "CALLBACK" in key else key.rpartition("_")[2]
                for key, value in constants.items()
            }
            lines.append(f"{name} = {types}")
    return "\n".join(lines)


def operator_line(operator: Row) -> str:
    parameters = ", ".join(
        f"{kind} {name}{'?' if optional else ''}"
        for kind, name, optional in operator_parameters(operator)
    )
    name = operator["name"]
    return f'{name.removeprefix("aclnn")} = Operator("{name}", "{parameters}")'


def require_by_hand(where: str, name: str, function: Row) -> None:
    path = f"python/acl/{where or '__init__'}.py"
    if f"\ndef {name}(" not in (ROOT / path).read_text(encoding="utf-8"):
        sys.exit(
            f"api/pyacl.tsv says that {function['name']} is by hand; expected {name} in {path}"
        )


def pyacl_names(functions: list[Row]) -> dict[str, str]:
    """Each function of the package by its full name, with the C function behind it or ""."""
    names = {}
    for path in sorted(ROOT.glob("python/acl/[a-z]*.py")):
        for name in re.findall(r"^ *def ([a-z]\w*)\(", path.read_text(encoding="utf-8"), re.M):
            names[f"acl.{path.stem}.{name}"] = ""
    return names | {name: row["name"] for row in functions if (name := python_name(row))}


def pyacl_files(
    functions: list[Row], operators: list[Row], export_list_of: Callable[[Row], str]
) -> Iterator[tuple[str, str]]:
    records = Records()
    texts: dict[str, list[str]] = defaultdict(list)
    exported: dict[str, list[str]] = defaultdict(list)
    for function in functions:
        if not (full_name := python_name(function)):
            continue
        where, _, name = full_name.removeprefix("acl.").rpartition(".")
        text = binding(function, LIBRARIES[export_list_of(function)], records)
        if roles(function["name"], "-", "by hand"):
            require_by_hand(where, name, function)
        elif name in exported[where]:
            sys.exit(f"two functions are named {full_name}; rename one in api/pyacl.tsv")
        else:
            text += f"\n{Wrapper(function, records).text(name)}"
            exported[where].append(name)
        texts[where].append(text)
    for where, parts in texts.items():
        text = module("\n\n".join(parts), exported[where], "|".join(records.classes))
        yield f"{FOLDER}/{where or 'base'}.py", text
    structs = [*records.classes.values(), channel_parameters()]
    yield f"{FOLDER}/structs.py", module("\n".join(structs), [])
    names = [row["name"].removeprefix("aclnn") for row in operators]
    yield f"{FOLDER}/operators.py", module("\n".join(map(operator_line, operators)), names)
    yield f"{FOLDER}/__init__.py", f"# {NOTICE}\n"

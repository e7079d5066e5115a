"""Reads parameter lists and writes declarations, for api/generate.py and its parts."""

import re
import sys
import textwrap
from collections.abc import Iterator

from generators.api_tables import Row

COLUMNS = 100
OPTIONAL = "?"  # After the name of an operator's parameter: it may be null.

# How a planner receives an operator's pointer arguments; plain values pass as they are.
PLANNER_TYPES = {
    "aclTensor*": "Tensor",
    "aclScalar*": "Scalar",
    "aclIntArray*": "IntArray",
    "aclFloatArray*": "FloatArray",
    "aclBoolArray*": "BoolArray",
    "aclTensorList*": "TensorList",
    "aclScalarList*": "ScalarList",
    "char*": "Text",
}


def split_parameters(parameters: str) -> list[tuple[str, str]]:
    """Gives (type, name) for each named parameter."""
    matches = (re.fullmatch(r"(.*[ *])(\w+)(\[.*)?", part) for part in parameters.split(", "))
    return [(match[1].strip(), match[2]) for match in matches if match]


def operator_parameters(operator: Row) -> Iterator[tuple[str, str, bool]]:
    """Gives (type, name, whether it is optional) for each of the operator's own parameters."""
    for part in operator["parameters"].split(", "):
        [(kind, name)] = split_parameters(part.removesuffix(OPTIONAL))
        kind = kind.removeprefix("const ")
        optional = part.endswith(OPTIONAL)
        if (optional or kind.endswith("*")) and kind not in PLANNER_TYPES:
            sys.exit(f"{operator['name']} has '{part}'; expected one of {', '.join(PLANNER_TYPES)}")
        yield kind, name, optional


def declaration(returns: str, name: str, parameters: str) -> str:
    head = f"{returns} {name}("
    unbreakable = parameters.replace(" ", "\0").replace(",\0", ", ")
    lines = textwrap.wrap(
        f"{unbreakable});",
        COLUMNS,
        initial_indent=head,
        subsequent_indent=" " * min(len(head), 48),
        break_long_words=False,
    )
    return "\n".join(lines).replace("\0", " ")

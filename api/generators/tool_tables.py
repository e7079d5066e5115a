"""What the recorder and the aclshim command know of the operators and functions."""

import sys
from collections.abc import Iterator

from generators.api_tables import Row, export_list, read_table
from generators.c_text import OPTIONAL, split_parameters

UPDATED = "+"  # After a name in an operator's `writes`: it reads that tensor too.
# How far two correct devices may differ: see docs/reference/recording-format.md.
CLASSES = ("plain", "reduction", "matmul", "random")
# ParameterKind, in tools/recorder/format/operator_table.h.
KINDS = {
    "aclTensor*": "kTensor",
    "aclTensorList*": "kTensorList",
    "aclScalar*": "kScalar",
    "aclScalarList*": "kScalarList",
    "aclIntArray*": "kIntArray",
    "aclFloatArray*": "kFloatArray",
    "aclBoolArray*": "kBoolArray",
    "char*": "kText",
    "aclDataType": "kDataType",
    "bool": "kBool",
    "int8_t": "kInt8",
    "int": "kInt32",
    "int64_t": "kInt64",
    "uint64_t": "kUint64",
    "float": "kFloat",
    "double": "kDouble",
}


def parameter_uses(row: Row, types: dict[str, str]) -> dict[str, str]:
    uses = dict.fromkeys(types, "kRead")
    for entry in row["writes"].split():
        name = entry.removesuffix(UPDATED)
        if "aclTensor" not in types.get(name, ""):
            sys.exit(f"{row['name']} writes '{name}'; expected one of its tensors")
        uses[name] = "kUpdated" if entry.endswith(UPDATED) else "kWritten"
    for name, c_type in types.items():
        if c_type.startswith("aclTensor") and uses[name] == "kRead":
            sys.exit(f"{row['name']} has '{name}', which is not const; expected it in 'writes'")
    if not row["writes"]:
        sys.exit(f"{row['name']} writes nothing; expected the names of its outputs")
    return uses


def operator_row(row: Row) -> str:
    if row["class"] not in CLASSES:
        sys.exit(f"{row['name']} has class '{row['class']}'; expected {', '.join(CLASSES)}")
    parameters = row["parameters"].replace(OPTIONAL, "")
    types = {name: c_type for c_type, name in split_parameters(parameters)}
    descriptions = []
    for name, use in parameter_uses(row, types).items():
        if not (kind := KINDS.get(types[name].removeprefix("const "))):
            sys.exit(f"{row['name']} takes {types[name]}; add it to KINDS and ParameterKind")
        descriptions.append(f'{{"{name}", {kind}, {use}}}')
    return (
        f'ACL_SHIM_OPERATOR_ROW({row["name"]}, "{row["header"]}", "{row["class"]}", '
        f"({parameters}), ({', '.join(types)}), ({', '.join(descriptions)}))"
    )


def signature(row: Row) -> str:
    """For ACL_SHIM_WRAP, in tools/recorder/wrappers/wrapper.h."""
    names = ", ".join(["real", *(name for _, name in split_parameters(row["parameters"]))])
    macro = f"ACL_SHIM_SIGNATURE_{row['name']}"
    return f"#define {macro} {row['returns']}, ({row['parameters']}), ({names})"


def tool_tables(operators: list[Row]) -> Iterator[tuple[str, str]]:
    """Gives the path and the text of each file."""
    rows = map(operator_row, sorted(operators, key=lambda row: row["name"]))
    yield "generated/tools/operators.def", export_list(list(rows))
    signatures = map(signature, read_table("api/functions.tsv"))
    yield "generated/tools/signatures.h", export_list(["#pragma once", *signatures])

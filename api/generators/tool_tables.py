"""Lists what `aclshim export` needs of each operator: its header, and its parameters' kinds."""

import sys
from collections.abc import Iterator

from generators.api_tables import Row, export_list
from generators.c_text import OPTIONAL, operator_parameters, split_parameters

UPDATED = "+"  # After a name in an operator's `writes`: it reads that tensor too.
# How far two correct devices may differ: see docs/reference/recording-format.md.
CLASSES = ("plain", "reduction", "matmul", "random")
KINDS = {
    "aclTensor*": "kTensor",
    "aclTensorList*": "kTensorList",
    "aclScalar*": "kScalar",
    "aclIntArray*": "kIntArray",
    "aclDataType": "kDataType",
    "char*": "kText",
    "bool": "kBool",
    "int8_t": "kInt8",
    "int": "kInt32",
    "int64_t": "kInt64",
    "uint64_t": "kUint64",
    "float": "kFloat",
    "double": "kDouble",
}


def exported_entry(row: Row) -> str:
    parameters = []
    for kind, name, _ in operator_parameters(row):
        if kind not in KINDS:
            sys.exit(f"{row['name']} takes {kind}; add that kind to tools/aclshim/export and KINDS")
        parameters.append(f'{{"{name}", {KINDS[kind]}}}')
    return f'{{"{row["name"]}", "{row["header"]}", {{{", ".join(parameters)}}}}},'


def parameter_uses(row: Row) -> dict[str, str]:
    """Gives the recorder's Use for each of the operator's parameters."""
    kinds = {name: kind for kind, name, _ in operator_parameters(row)}
    uses = dict.fromkeys(kinds, "kRead")
    for entry in row["writes"].split():
        name = entry.removesuffix(UPDATED)
        if not kinds.get(name, "").startswith("aclTensor"):
            sys.exit(f"{row['name']} writes '{name}'; expected one of its tensors")
        uses[name] = "kUpdated" if entry.endswith(UPDATED) else "kWritten"
    for kind, name in split_parameters(row["parameters"].replace(OPTIONAL, "")):
        if kind.startswith("aclTensor") and uses[name] == "kRead":
            sys.exit(f"{row['name']} has '{name}', which is not const; expected it in 'writes'")
    if not row["writes"]:
        sys.exit(f"{row['name']} writes nothing; expected the names of its outputs")
    return uses


def recorded_entry(row: Row) -> str:
    if row["class"] not in CLASSES:
        sys.exit(f"{row['name']} has class '{row['class']}'; expected {', '.join(CLASSES)}")
    uses = parameter_uses(row)
    described = ", ".join(f'{{"{name}", Use::{use}}}' for name, use in uses.items())
    return (
        f'ACL_SHIM_RECORDED({row["name"]}, "{row["class"]}", '
        f"({row['parameters'].replace(OPTIONAL, '')}), ({', '.join(uses)}), ({described}))"
    )


def tool_tables(operators: list[Row]) -> Iterator[tuple[str, str]]:
    """Gives the path and the text of each file."""
    yield "generated/recorder/operators.def", export_list(list(map(recorded_entry, operators)))
    yield "generated/export/operators.def", export_list(list(map(exported_entry, operators)))

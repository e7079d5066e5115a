"""Lists what `aclshim export` needs of each operator: its header, and its parameters' kinds."""

import sys

from generators.api_tables import Row, export_list
from generators.c_text import operator_parameters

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


def export_table(operators: list[Row]) -> str:
    return export_list(list(map(exported_entry, operators)))

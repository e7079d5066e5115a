#!/usr/bin/env python3
"""Writes everything that follows from the tables in api/: headers, export lists, coverage page.

The results are committed, so that building needs no Python. --check fails if one is stale.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from itertools import groupby

from generators.api_tables import NOTICE, ROOT, Row, export_list, read_table
from generators.ascendc_lists import ascendc_compiler_list, ascendc_page
from generators.c_text import OPTIONAL, declaration, split_parameters
from generators.operator_rows import TYPE_SETS, flat_table, read_operators
from generators.planner_lists import family_files
from generators.pyacl_package import pyacl_files
from generators.scan_catalogue import scan_catalogue
from generators.tool_tables import tool_tables

# The export list that a header's functions join, by the start of its path; any other header
# belongs to the runtime.
EXPORT_LISTS = {
    "aclnn": "arguments",
    "acl/acl_op_compiler.h": "compiler",
    "acl/ops/acl_cblas.h": "cblas",
    "acl/ops/acl_dvpp.h": "dvpp",
}

NO_HEADER = "-"  # For an operator that its callers declare themselves.
PLAN_OUTPUTS = "uint64_t* workspaceSize, aclOpExecutor** executor"
LAUNCH_PARAMETERS = (
    "void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream"
)


def argument_names(parameters: str) -> str:
    return ", ".join(name for _, name in split_parameters(parameters))


def c_parameters(operator: Row) -> str:
    """Gives the parameters of the first phase."""
    return f"{operator['parameters'].replace(OPTIONAL, '')}, {PLAN_OUTPUTS}"


def public_header(path: str, purpose: str, includes: list[str], lines: list[str]) -> str:
    guard = "ACL_SHIM_" + re.sub(r"\W", "_", path).upper()
    return "\n".join(
        [f"/* {purpose}", f" * {NOTICE} */", f"#ifndef {guard}", f"#define {guard}", ""]
        + [f'#include "{include}"' for include in includes]
        + ["", "#ifdef __cplusplus", 'extern "C" {', "#endif", *lines, ""]
        + ["#ifdef __cplusplus", "}", "#endif", "", "#endif", ""]
    )


def function_header(header: Row, functions: list[Row]) -> str:
    lines: list[str] = []
    members = (row for row in functions if row["header"] == header["header"])
    for group, rows in groupby(members, key=lambda row: row["group"]):
        for implemented, run in groupby(
            sorted(rows, key=lambda row: row["implemented"] != "yes"),
            key=lambda row: row["implemented"] == "yes",
        ):
            lines += ["", f"/* {group}{'' if implemented else ': not supported'} */"]
            lines += [declaration(row["returns"], row["name"], row["parameters"]) for row in run]
    return public_header(header["header"], header["purpose"], header["includes"].split(), lines)


def operator_header(path: str, operators: list[Row], functions: list[Row]) -> str:
    lines: list[str] = []
    members = [row for row in operators if row["header"] == path]
    for row in members:
        name = row["name"]
        lines += [
            "",
            f"/* {row['meaning']} */",
            declaration("aclnnStatus", f"{name}GetWorkspaceSize", c_parameters(row)),
            declaration("aclnnStatus", name, LAUNCH_PARAMETERS),
        ]
    for row in functions:
        if row["header"] == path:
            lines += ["", declaration(row["returns"], row["name"], row["parameters"])]
    purpose = ", ".join(row["name"] for row in members) + "."
    return public_header(path, purpose, ["../" * path.count("/") + "aclnn/aclnn_base.h"], lines)


def export_list_of(function: Row) -> str:
    names = (name for start, name in EXPORT_LISTS.items() if function["header"].startswith(start))
    return next(names, "runtime")


def function_entry(row: Row) -> str:
    macro = "ACL_SHIM_FUNCTION" if row["implemented"] == "yes" else "ACL_SHIM_UNSUPPORTED"
    parameters = row["parameters"]
    return (
        f"{macro}({row['returns']}, {row['name']}, ({parameters}), ({argument_names(parameters)}))"
    )


def operator_entry(row: Row) -> str:
    parameters = c_parameters(row)
    return f"ACL_SHIM_OPERATOR({row['name']}, ({parameters}), ({argument_names(parameters)}))"


def operator_row(row: Row) -> str:
    header = row["header"].removeprefix("aclnnop/")
    return f"| `{row['name']}` | `{header}` | {row['types']} | `{row['meaning']}` |"


def limits_by_name(limits: list[Row], functions: list[Row], operators: list[Row]) -> dict[str, str]:
    implemented = {row["name"] for row in functions if row["implemented"] == "yes"}
    implemented |= {row["name"] for row in operators}
    found: dict[str, str] = {}
    for row in limits:
        for name in row["names"].split():
            if name not in implemented or name in found:
                sys.exit(f"api/limits.tsv has {name}; expected each implemented name at most once")
            found[name] = row["limit"]
    return found


def coverage_page(functions: list[Row], operators: list[Row], limits: list[Row]) -> str:
    implemented = sum(row["implemented"] == "yes" for row in functions)
    lines = [f"<!-- {NOTICE} -->", "# Coverage", ""]
    lines += [
        f"{implemented} of the {len(functions)} declared functions are implemented, on both",
        "devices. The others link, return `ACL_ERROR_RT_FEATURE_NOT_SUPPORT` (207000), or null or",
        "0 where they return no code, and say so once on stderr.",
    ]
    lines += ["", "## Operators", ""]
    lines += [
        f"These {len(operators)} have two phases, and `aclnnCalculateMatmulWeightSizeV2` has one.",
        "[Operators](operators/rules.md) has their rules. The types are the main operands'.",
        "Where no source names an operator's header, it is named after the operator (assumed).",
    ]
    lines += ["", "| Types | Are |", "|---|---|"]
    lines += [f"| {name} | {members} |" for name, members in TYPE_SETS.items()]
    lines += ["", "| Operator | Header, in `aclnnop/` | Types | Meaning |", "|---|---|---|---|"]
    lines += [operator_row(row) for row in operators]
    lines += ["", "## Functions", "", "| Group | Implemented | Not supported |", "|---|---|---|"]
    for group, rows in groupby(functions, key=lambda row: row["group"]):
        members = list(rows)
        cells = (
            ", ".join(f"`{row['name']}`" for row in members if row["implemented"] == answer)
            for answer in ("yes", "no")
        )
        lines.append(f"| {group} | {' | '.join(cells)} |")
    lines += ["", "## Limits", ""]
    lines += ["These are implemented, and [`aclshim scan`](scan.md) reports them as limited."]
    lines += ["", "| Function or operator | Limit |", "|---|---|"]
    for row in limits:
        names = ", ".join(f"`{name}`" for name in row["names"].split())
        lines.append(f"| {names} | {row['limit']} |")
    return "\n".join([*lines, ""])


def generated_files() -> Iterator[tuple[str, str]]:
    functions = read_table("api/functions.tsv")
    operators = read_operators(sorted(ROOT.glob("api/operators/*.tsv")))
    yield "generated/operators.tsv", flat_table(operators)
    for header in read_table("api/headers.tsv"):
        yield f"include/{header['header']}", function_header(header, functions)
    for path in sorted({row["header"] for row in operators} - {NO_HEADER}):
        yield f"include/{path}", operator_header(path, operators, functions)

    # A macro cannot forward "...", so variadic functions are exported by hand.
    forwardable = [row for row in functions if not row["parameters"].endswith("...")]
    for name in ("runtime", *EXPORT_LISTS.values()):
        rows = [row for row in forwardable if export_list_of(row) == name]
        yield f"generated/exports/{name}.def", export_list(list(map(function_entry, rows)))
    yield "generated/exports/operators.def", export_list(list(map(operator_entry, operators)))
    for family in {row["family"] for row in operators}:
        members = [row for row in operators if row["family"] == family]
        yield from family_files(f"generated/ops/{family}", members)
    yield from pyacl_files(functions, operators, export_list_of)
    yield from tool_tables(operators)
    limits = read_table("api/limits.tsv")
    catalogue = scan_catalogue(functions, operators, limits_by_name(limits, functions, operators))
    yield "generated/scan/catalogue.def", catalogue
    yield "generated/ascendc/names.def", ascendc_compiler_list()
    yield "docs/reference/ascend-c.md", ascendc_page()
    yield "docs/reference/coverage.md", coverage_page(functions, operators, limits)

    # Operators that only the tests have, with every kind of parameter.
    probes = read_operators([ROOT / "tests/api/probes.tsv"])
    yield "generated/probes/probes.def", export_list(list(map(operator_entry, probes)))
    yield from family_files("generated/probes", probes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if a file is stale"
    )
    check = parser.parse_args().check
    stale = False
    for name, text in generated_files():
        path = ROOT / name
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if check:
            print(f"{name} is stale: run api/generate.py", file=sys.stderr)
            stale = True
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    return int(stale)


if __name__ == "__main__":
    sys.exit(main())

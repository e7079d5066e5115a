"""Reads the tables of operators, and gives each form that a row names a row of its own."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from generators.api_tables import Row, read_table

TYPE_SETS = {
    "halves": "FLOAT16 and BF16",
    "floats": "halves, FLOAT and DOUBLE",
    "weights": "floats and INT8",
    "inexact": "floats, COMPLEX64 and COMPLEX128",
    "integers": "signed and unsigned ones of 8 to 64 bits",
    "bits": "integers and BOOL",
    "quantities": "floats and integers",
    "reals": "floats, integers and BOOL",
    "numbers": "all but BOOL",
    "all": "reals, COMPLEX64 and COMPLEX128",
}
# Function(operands; coefficients). Only the operands take part in type promotion.
FORMULA = re.compile(r"(\w+)\(([\w, ]+)(?:; ([-\w., ]+))?\)")
# Its kinds and its name; then its header, types and planner, where they are not the row's.
FORM = re.compile(
    r"(?P<form>foreach|inplace scalar|inplace|scalar) (?P<name>aclnn\w+)(?: (?P<header>\S+\.h))?"
    rf"(?: (?P<types>{'|'.join(TYPE_SETS)}))?(?: (?P<planner>.+))?"
)
COLUMNS = "name header planner parameters types writes class meaning family base form".split()
TENSOR = "const aclTensor* "


def planner_name(row: Row) -> str:
    if row["planner"].startswith("plan_"):
        return row["planner"]
    return "plan" + re.sub(r"([A-Z])", r"_\1", row["name"].removeprefix("aclnn")).lower()


def form_of(source: Row, form: Row) -> Row:
    """Makes a form from its row, or from its scalar form if it is both that and in place."""
    first, *rest = source["parameters"].split(", ")
    if first != f"{TENSOR}self" or source["writes"] != "out":
        sys.exit(f"{source['name']} has forms; expected it to start with self, and to write out")
    inputs = [each for each in rest if each.startswith(TENSOR)]
    row = source | form
    if form["form"].startswith("inplace"):
        rest.remove("aclTensor* out")
        parameters, meaning = ["aclTensor* selfRef", *rest], "in place"
        row |= {"writes": "selfRef+", "planner": "", "source": source["name"]}
    elif form["form"] == "scalar":
        rest[rest.index(inputs[0])] = inputs[0].replace("aclTensor", "aclScalar")
        parameters, meaning = [first, *rest], "with a scalar"
        if row["planner"] == planner_name(source):
            row["planner"] = planner_name(row | {"planner": ""})
    else:
        scalar = [f"{TENSOR}scalar"] if inputs else []
        parameters = ["const aclTensorList* x", *scalar, "aclTensorList* out"]
        meaning = "for each member of a list"
    return row | {"parameters": ", ".join(parameters), "meaning": f"{source['meaning']}, {meaning}"}


def rows_with_forms(base: Row) -> Iterator[Row]:
    made = {"": base}
    for text in filter(None, (base.get("forms") or "").split(" | ")):
        match = FORM.fullmatch(text)
        if not match or (match["form"] == "inplace scalar" and "scalar" not in made):
            sys.exit(f"{base['name']} has the form '{text}'; expected one as in CONTRIBUTING.md")
        form = {key: value for key, value in match.groupdict().items() if value}
        if "header" in form:
            form["header"] = f"aclnnop/{form['header']}"
        source = made["scalar" if match["form"] == "inplace scalar" else ""]
        made[match["form"]] = form_of(source, form)
    yield from made.values()


def read_operators(tables: list[Path]) -> list[Row]:
    """Gives all operators, in the order of their names. A table is named after its family."""
    operators: dict[str, Row] = {}
    for table in tables:
        for base in read_table(table):
            for row in rows_with_forms(
                base | {"family": table.stem, "base": base["name"], "form": ""}
            ):
                if operators.setdefault(row["name"], row) is not row:
                    sys.exit(f"{row['name']} is listed twice")
                if row["types"] not in TYPE_SETS:
                    sys.exit(
                        f"{row['name']} has types '{row['types']}'; expected {', '.join(TYPE_SETS)}"
                    )
    return [operators[name] for name in sorted(operators)]


def flat_table(operators: list[Row]) -> str:
    """For tests and benchmarks to read."""
    rows = [COLUMNS, *([row[column] for column in COLUMNS] for row in operators)]
    return "".join("\t".join(row) + "\n" for row in rows)

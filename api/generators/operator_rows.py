"""Reads the tables of operators, and gives each form that a row names a row of its own."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from generators.api_tables import Row, read_table

TYPE_SETS = {
    "halves": "FLOAT16 and BF16",
    "singles": "halves and FLOAT",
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
# Its kinds and its name; then its header, types and planner, where they are not the row's. In place
# of a planner, a Foreach has the arguments for one member.
FORM = re.compile(
    r"(?P<form>(?:foreach|inplace)(?: scalar)?|scalar) (?P<name>aclnn\w+)(?: (?P<header>\S+\.h))?"
    rf"(?: (?P<types>{'|'.join(TYPE_SETS)}))?(?: (?P<planner>.+))?"
)
COLUMNS = "name header planner parameters types writes class meaning family base form".split()
TENSOR = "const aclTensor* "
LISTS = {"aclTensor*": "aclTensorList*", "aclScalar*": "aclScalarList*"}


def snake_case(name: str) -> str:
    return re.sub(r"([A-Z])", r"_\1", name).lower()


def planner_name(row: Row) -> str:
    if row["planner"].startswith("plan_"):
        return row["planner"]
    return "plan" + snake_case(row["name"].removeprefix("aclnn"))


def member_arguments(row: Row) -> list[str]:
    """Of a Foreach: `x[]` is a list, a plain name is shared, and a number is a constant."""
    return row["planner"].partition("(")[2].removesuffix(")").split(", ")


def foreach_of(source: Row, form: Row) -> Row:
    """By default each tensor becomes a list, and the members share the other arguments."""
    inputs = [each.rsplit(" ", 1) for each in source["parameters"].split(", ")[:-1]]
    tensors = [name for kind, name in inputs if kind.endswith("aclTensor*")]
    lists = {name: f"x{i + 1 if tensors[1:] else ''}[]" for i, name in enumerate(tensors)}
    usual = [lists.get(name, name) for _, name in inputs]
    arguments = member_arguments(form) if "planner" in form else usual
    if len(arguments) != len(inputs):
        sys.exit(f"{form['name']} has '{form['planner']}'; expected one like ({', '.join(usual)})")
    parameters = []
    for (kind, _), argument in zip(inputs, arguments, strict=True):
        if argument.endswith("[]"):
            parameters.append(f"const {LISTS[kind.removeprefix('const ')]} {argument[:-2]}")
        elif argument.isidentifier():
            parameters.append(f"{kind} {argument}")
    call = f"{source['name']}({', '.join(arguments)})"
    return (
        source
        | {"header": f"aclnnop/{snake_case(form['name'])}.h"}
        | form
        | {
            "parameters": ", ".join([*parameters, "aclTensorList* out"]),
            "planner": call,
            "source": source["name"],
            "meaning": f"out[i] = {call.replace('[]', '[i]')}",
        }
    )


def form_of(source: Row, form: Row) -> Row:
    """Makes a form from its row, or from its scalar form if it is both that and another."""
    first, *rest = source["parameters"].split(", ")
    if rest[-1:] != ["aclTensor* out"] or source["writes"] != "out":
        sys.exit(f"{source['name']} has forms; expected it to end with out, and to write only that")
    if form["form"].startswith("foreach"):
        return foreach_of(source, form)
    if first != f"{TENSOR}self":
        sys.exit(f"{source['name']} has the form {form['name']}; expected it to start with self")
    row = source | form
    if form["form"].startswith("inplace"):
        parameters, meaning = ["aclTensor* selfRef", *rest[:-1]], "in place"
        row |= {"writes": "selfRef+", "planner": "", "source": source["name"]}
    else:
        other = next(each for each in rest if each.startswith(TENSOR))
        rest[rest.index(other)] = other.replace("aclTensor", "aclScalar")
        parameters, meaning = [first, *rest], "with a scalar"
        if row["planner"] == planner_name(source):
            row["planner"] = planner_name(row | {"planner": ""})
    return row | {"parameters": ", ".join(parameters), "meaning": f"{source['meaning']}, {meaning}"}


def rows_with_forms(base: Row) -> Iterator[Row]:
    yield base
    made = {"": base}
    for text in filter(None, (base.get("forms") or "").split(" | ")):
        match = FORM.fullmatch(text)
        source = made.get(match["form"].partition(" ")[2]) if match else None
        if not match or not source:
            sys.exit(f"{base['name']} has the form '{text}'; expected one as in CONTRIBUTING.md")
        form = {key: value for key, value in match.groupdict().items() if value}
        if "header" in form:
            form["header"] = f"aclnnop/{form['header']}"
        made[match["form"]] = form_of(source, form)
        yield made[match["form"]]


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

"""Declares the planners of a family, defines those that follow from rows, and registers them."""

import re
import sys
from collections.abc import Iterator

from generators.api_tables import NOTICE, ROOT, Row
from generators.c_text import PLANNER_TYPES, declaration, operator_parameters
from generators.operator_rows import FORMULA, member_arguments, planner_name


def planner_type(kind: str, optional: bool) -> str:
    if kind not in PLANNER_TYPES:
        return kind
    name = PLANNER_TYPES[kind]
    if name in ("Tensor", "Scalar"):
        return f"const {name}{'*' if optional else '&'}"
    return f"std::optional<{name}>" if optional else name


def planner_declaration(row: Row) -> str:
    parameters = ", ".join(
        f"{planner_type(kind, optional)} {name}"
        for kind, name, optional in operator_parameters(row)
    )
    return declaration("void", planner_name(row), f"OperatorPlan& plan, {parameters}")


def formula_arguments(row: Row, formula: re.Match[str], kinds: dict[str, str]) -> str:
    operands = formula[2].split(", ")
    tensors = [name for name in operands if kinds.get(name) == "aclTensor*"]
    scalars = [name for name in operands if kinds.get(name) == "aclScalar*"]
    if operands != tensors + scalars:
        sys.exit(f"{row['name']} has '{formula[0]}'; expected its tensors, then its scalars")
    coefficients = formula[3].split(", ") if formula[3] else []
    if unknown := [c for c in coefficients if c.isidentifier() and c not in kinds]:
        sys.exit(f"{row['name']} has '{formula[0]}'; {unknown[0]} is no required parameter")
    numbers = [c if kinds.get(c) == "aclScalar*" else f"scalar_of({c})" for c in coefficients]
    lists = ", ".join(
        "{" + ", ".join(names) + "}"
        for names in ([f"&{name}" for name in tensors], scalars, numbers)
    )
    function = f"math::kFunction<WithInputs<math::{formula[1]}, {len(tensors)}>>"
    return f"{function}, Types::k{row['types'].title()}, {row['writes'].removesuffix('+')}, {lists}"


def foreach_body(row: Row, source: Row) -> str:
    kinds = {name: kind for kind, name, _ in operator_parameters(row) if name != "out"}
    lists, scalar_lists, shared = (
        [name for name in kinds if kinds[name] == kind]
        for kind in ("aclTensorList*", "aclScalarList*", "aclTensor*")
    )
    arguments = []
    for (kind, _, _), argument in zip(
        operator_parameters(source), [*member_arguments(row), "out[]"], strict=True
    ):
        if argument in shared:
            arguments.append(f"as_scalar({argument})")
        elif kind == "aclScalar*" and argument.removesuffix("[]") not in kinds:
            arguments.append(f"scalar_of({argument})")
        else:
            arguments.append(argument.replace("[]", "[i]"))
    inputs = ", ".join(
        "{" + ", ".join(names) + "}"
        for names in (lists, scalar_lists, [f"&{name}" for name in shared])
    )
    check = f"check_type({lists[0]}[i], Types::k{row['types'].title()});\n    "
    return (
        f"plan_foreach(plan, {{{inputs}}}, out, [&](std::size_t i) {{\n    "
        + (check if row["types"] != source["types"] else "")
        + f"{planner_name(source)}(plan, {', '.join(arguments)});\n  }});"
    )


def planner_body(row: Row, operators: dict[str, Row]) -> str | None:
    """None for a planner that is written by hand."""
    if source := operators.get(row.get("source", "")):
        if row["form"].startswith("foreach"):
            return foreach_body(row, source)
        names = (name for _, name, _ in operator_parameters(source))
        arguments = ", ".join("selfRef" if name in ("self", "out") else name for name in names)
        check = f"check_type(selfRef, Types::k{row['types'].title()});\n  "
        narrows = row["types"] != source["types"]
        return f"{check if narrows else ''}{planner_name(source)}(plan, {arguments});"
    if formula := FORMULA.fullmatch(row["planner"]):
        kinds = {name: kind for kind, name, optional in operator_parameters(row) if not optional}
        return f"plan_formula(plan, {{{formula_arguments(row, formula, kinds)}}});"
    return None


def registration(row: Row) -> str:
    writes = row["writes"].split()
    parameters = ""
    for kind, name, optional in operator_parameters(row):
        number = "Real" if kind in ("float", "double") else "Integer"
        access = "Write" if name in writes else "ReadWrite" if f"{name}+" in writes else "Read"
        parameters += (
            f'    {{"{name}", Parameter::k{PLANNER_TYPES.get(kind, number)}, '
            f"{str(optional).lower()}, Access::k{access}}},\n"
        )
    name = row["name"]
    return (
        f"constexpr Parameter {name}Parameters[] = {{\n{parameters}}};\n"
        f'extern constinit const Operator {name}{{"{name}", {name}Parameters, '
        f"unpack_for<{planner_name(row)}>}};"
    )


def function_headers(rows: list[Row]) -> set[str]:
    """Gives the headers that the formulas need: those of core/elementwise that name a function."""
    texts = {
        path: path.read_text(encoding="utf-8") for path in ROOT.glob("core/elementwise/**/*.h")
    }
    plain = [row for row in rows if not row["form"].startswith("foreach")]
    headers = {"acl_shim/ops/steps/foreach.h"} if plain != rows else set()
    for name in {match[1] for row in plain if (match := FORMULA.fullmatch(row["planner"]))}:
        found = [path for path, text in texts.items() if re.search(rf"[<,]\s*{name}[,>)]", text)]
        if not found:
            sys.exit(f"no family of core/elementwise lists the function {name}")
        headers |= {
            "acl_shim/ops/steps/formula.h",
            *(path.relative_to(ROOT).as_posix() for path in found),
        }
    return headers


def family_files(folder: str, rows: list[Row]) -> Iterator[tuple[str, str]]:
    opening, closing = ["", "namespace acl_shim::ops {"], ["", "}  // namespace acl_shim::ops", ""]
    lines = [
        f"// {NOTICE}",
        "#pragma once",
        "",
        '#include "acl_shim/ops/operator_plan.h"',
        *opening,
    ]
    for row in rows:
        lines += ["", f"// {row['name']}: {row['meaning']}", planner_declaration(row)]
    yield f"{folder}/planners.h", "\n".join(lines + closing)

    headers = {f"{folder}/planners.h", "acl_shim/ops/registry.h", *function_headers(rows)}
    lines = [f"// {NOTICE}", "", *(f'#include "{each}"' for each in sorted(headers)), *opening]
    operators = {row["name"]: row for row in rows}
    for row in rows:
        if body := planner_body(row, operators):
            lines += ["", f"{planner_declaration(row).removesuffix(';')} {{\n  {body}\n}}"]
    lines += [
        "",
        "namespace registered {",
        "",
        *map(registration, rows),
        "",
        "}  // namespace registered",
    ]
    yield f"{folder}/planners.cpp", "\n".join(lines + closing)

"""Declares each operator's planner, and defines those that the table gives as formulas."""

import re
import sys

from generators.api_tables import NOTICE, ROOT, Row
from generators.c_text import PLANNER_TYPES, declaration, operator_parameters

# Maths(operands; coefficients). Only the operands take part in type promotion.
FORMULA = re.compile(r"(\w+)\(([\w, ]+)(?:; ([-\w., ]+))?\)")


def planner_name(row: Row) -> str:
    if not FORMULA.fullmatch(row["planner"]):
        return row["planner"]
    return "plan" + re.sub(r"([A-Z])", r"_\1", row["name"].removeprefix("aclnn")).lower()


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


def planner_header(operators: list[Row]) -> str:
    lines = [f"// {NOTICE}", "#pragma once", ""]
    lines += ['#include "acl_shim/ops/arguments.h"', '#include "acl_shim/ops/operator_plan.h"']
    lines += ["", "namespace acl_shim::ops {"]
    for row in operators:
        lines += ["", f"// {row['name']}: {row['meaning']}", planner_declaration(row)]
    return "\n".join([*lines, "", "}  // namespace acl_shim::ops", ""])


def formula_planner(row: Row, formula: re.Match[str]) -> str:
    kinds = {name: kind for kind, name, optional in operator_parameters(row) if not optional}
    maths, operands = formula[1], formula[2].split(", ")
    tensors = [name for name in operands if kinds.get(name) == "aclTensor*"]
    scalars = [name for name in operands if kinds.get(name) == "aclScalar*"]
    if operands != tensors + scalars:
        sys.exit(f"{row['name']} has '{formula[0]}'; expected its tensors, then its scalars")
    coefficients = formula[3].split(", ") if formula[3] else []
    numbers = [c if kinds.get(c) == "aclScalar*" else f"scalar_of({c})" for c in coefficients]
    lists = ", ".join(
        "{" + ", ".join(names) + "}"
        for names in ([f"&{name}" for name in tensors], scalars, numbers)
    )
    op = f"Taking<math::{maths}, {len(tensors)}>"
    types, out = f"Types::k{row['types'].title()}", row["writes"].removesuffix("+")
    return (
        f"{planner_declaration(row).removesuffix(';')} {{\n"
        f"  plan_formula(plan, {{math::kFunction<{op}>, {types}, {out}, {lists}}});\n}}"
    )


def formula_planners(operators: list[Row]) -> str:
    lines = [f"// {NOTICE}", ""]
    lines += ['#include "acl_shim/ops/elementwise/formula.h"']
    lines += [
        f'#include "core/elementwise/{header.name}"'
        for header in sorted(ROOT.glob("core/elementwise/*.h"))
        if "\nACL_SHIM_FAMILY(" in header.read_text()
    ]
    lines += ['#include "generated/ops/planners.h"']
    lines += ["", "namespace acl_shim::ops {"]
    for row in operators:
        if formula := FORMULA.fullmatch(row["planner"]):
            lines += ["", formula_planner(row, formula)]
    return "\n".join([*lines, "", "}  // namespace acl_shim::ops", ""])

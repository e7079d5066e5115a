"""The list of what `aclshim scan` knows."""

import json
import re
import sys
import textwrap
from pathlib import Path

from generators.api_tables import ROOT, Row, export_list, read_table
from generators.ascendc_lists import ascendc_scan_rules
from generators.pyacl_package import pyacl_names

# What the patterns of api/not_provided.tsv are matched against, and what a match means.
SCAN_KINDS = (
    "function",
    "name",
    "header",
    "library",
    "module",
    "file",
    "constant",
    "command",
    "operator",
    "python_function",
    "torch_name",
)
SCAN_STATUSES = ("supported", "limited", "missing", "out_of_scope")


def enumerator(word: str, choices: tuple[str, ...]) -> str:
    if word not in choices:
        sys.exit(f"a table of scan in api/ has '{word}'; expected {', '.join(choices)}")
    return "k" + word.title().replace("_", "")


def code_of(header: Path) -> str:
    """Without its comments and strings."""
    text = header.read_text(encoding="utf-8")
    return re.sub(r'/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"', "", text, flags=re.S)


def word_lines(macro: str, words: set[str]) -> list[str]:
    return [f'{macro}("{line}")' for line in textwrap.wrap(" ".join(sorted(words)), 200)]


def hint_lines() -> list[str]:
    """What tells a wrapper of ACL from an unrelated name, and what kernels need not declare."""
    lines = []
    kernel_words: set[str] = set()
    for header in (ROOT / "ascendc/include").rglob("*.h"):
        kernel_words.update(re.findall(r"\b[A-Za-z_]\w*", code_of(header)))
    for row in read_table("api/scan_hints.tsv"):
        patterns = row["patterns"].split()
        if row["kind"] == "wrapper_word":
            lines += [f'ACL_SCAN_WRAPPER_WORD("{pattern}")' for pattern in patterns]
        elif row["kind"] == "dependency":
            lines += [f'ACL_SCAN_DEPENDENCY("{pattern}")' for pattern in patterns]
        elif row["kind"] == "kernel_word":
            kernel_words.update(patterns)
        else:
            kind = enumerator(row["kind"], SCAN_KINDS)
            lines += [f'ACL_SCAN_UNRELATED({kind}, "{pattern}")' for pattern in patterns]
    return lines + word_lines("ACL_SCAN_KERNEL_WORDS", kernel_words)


def torch_rules(operators: list[Row]) -> list[Row]:
    """A row that names operators is missing until acl-shim has them all."""
    present = {row["name"] for row in operators}
    rules = []
    for row in read_table("api/torch_npu.tsv"):
        status, reason = row["status"], row["reason"]
        if absent := [name for name in row["operators"].split() if name not in present]:
            status, reason = "missing", f"acl-shim lacks {' and '.join(absent)}"
        rules.append(
            {"kind": "torch_name", "patterns": row["patterns"], "status": status, "reason": reason}
        )
    return rules


def scan_catalogue(functions: list[Row], operators: list[Row], limits: dict[str, str]) -> str:
    """Lists what `aclshim scan` knows. It reads include/, so the headers are written first."""
    refused = {row["name"] for row in functions if row["implemented"] == "no"}
    in_python = pyacl_names(functions)
    in_python |= {
        f"acl.aclnn.{row['name'].removeprefix('aclnn')}": row["name"] for row in operators
    }
    in_c = {row["name"]: row["name"] for row in functions + operators}
    lines = [
        f'ACL_SCAN_REFUSED("{name}")'
        if c_name in refused
        else f'ACL_SCAN_IMPLEMENTED("{name}", {json.dumps(limits.get(c_name, ""))})'
        for name, c_name in (in_c | in_python).items()
    ]
    lines += word_lines("ACL_SCAN_PYACL_MODULES", {name.rpartition(".")[0] for name in in_python})
    types: set[str] = set()
    constants: set[str] = set()
    for header in sorted((ROOT / "include").rglob("*.h")):
        lines.append(f'ACL_SCAN_HEADER("{header.relative_to(ROOT / "include").as_posix()}")')
        code = code_of(header)
        constants.update(re.findall(r"\bACL(?:NN)?_(?!SHIM_\w+_H\b)\w+", code))
        types.update(re.findall(r"\b(acl[a-z]*[A-Z]\w*)\b(?!\()", code))
    lines.append('ACL_SCAN_HEADER("kernel_operator.h")')
    lines += [f'ACL_SCAN_TYPE("{name}")' for name in sorted(types)]
    lines += word_lines("ACL_SCAN_CONSTANTS", constants) + hint_lines()
    rules = ascendc_scan_rules() + torch_rules(operators) + read_table("api/not_provided.tsv")
    for row in rules:
        kind = enumerator(row["kind"], SCAN_KINDS)
        status = enumerator(row["status"], SCAN_STATUSES)
        lines += [
            f'ACL_SCAN_RULE({kind}, "{pattern}", {status}, {json.dumps(row["reason"])})'
            for pattern in row["patterns"].split()
        ]
    return export_list(lines)

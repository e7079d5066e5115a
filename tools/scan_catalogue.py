"""The list of what `aclshim scan` knows."""

import json
import re
import sys

from api_tables import ROOT, Row, export_list, read_table
from ascendc_lists import ascendc_scan_rules

# What the patterns of api/not_provided.tsv are matched against, and what a match means.
SCAN_KINDS = ("function", "name", "header", "library", "module", "file")
SCAN_STATUSES = ("supported", "limited", "missing", "out_of_scope")


def enumerator(word: str, choices: tuple[str, ...]) -> str:
    if word not in choices:
        sys.exit(f"api/not_provided.tsv has '{word}'; expected {', '.join(choices)}")
    return "k" + word.title().replace("_", "")


def scan_catalogue(functions: list[Row], operators: list[Row], limits: dict[str, str]) -> str:
    """Lists what `aclshim scan` knows. It reads include/, so the headers are written first."""
    lines = []
    for row in functions + operators:
        name = row["name"]
        if row.get("implemented") == "no":
            lines.append(f'ACL_SCAN_REFUSED("{name}")')
        else:
            lines.append(f'ACL_SCAN_IMPLEMENTED("{name}", {json.dumps(limits.get(name, ""))})')
    types: set[str] = set()
    for header in sorted((ROOT / "include").rglob("*.h")):
        lines.append(f'ACL_SCAN_HEADER("{header.relative_to(ROOT / "include").as_posix()}")')
        code = re.sub(r"/\*.*?\*/|//[^\n]*", "", header.read_text(encoding="utf-8"), flags=re.S)
        types.update(re.findall(r"\b(acl[a-z]*[A-Z]\w*)\b(?!\()", code))
    lines.append('ACL_SCAN_HEADER("kernel_operator.h")')
    lines += [f'ACL_SCAN_TYPE("{name}")' for name in sorted(types)]
    for row in ascendc_scan_rules() + read_table("api/not_provided.tsv"):
        kind = enumerator(row["kind"], SCAN_KINDS)
        status = enumerator(row["status"], SCAN_STATUSES)
        lines += [
            f'ACL_SCAN_RULE({kind}, "{pattern}", {status}, {json.dumps(row["reason"])})'
            for pattern in row["patterns"].split()
        ]
    return export_list(lines)

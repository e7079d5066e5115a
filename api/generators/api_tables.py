"""Reads the tables in api/, for api/generate.py and its parts."""

import csv
from pathlib import Path

Row = dict[str, str]

ROOT = Path(__file__).resolve().parents[2]
NOTICE = "Written by api/generate.py from the tables in api/. Do not edit."


def read_table(path: str | Path) -> list[Row]:
    with (ROOT / path).open(encoding="utf-8-sig", newline="") as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))


def export_list(lines: list[str]) -> str:
    return "\n".join([f"// {NOTICE}", *lines, ""])

"""The rows of generated/operators.tsv."""

import csv
from dataclasses import dataclass
from pathlib import Path

from reference.support.dtypes import SETS

TABLE = Path(__file__).parents[4] / "generated/operators.tsv"


@dataclass
class Parameter:
    name: str
    kind: str
    is_optional: bool
    is_written: bool
    # One that only takes a result, and so is no argument of the reference.
    is_output: bool


class Operator:
    def __init__(self, row):
        self.name, self.family, self.base = row["name"], row["family"], row["base"]
        self.form, self.types = row["form"].split(), SETS[row["types"]]
        self.planner = row["planner"]
        written = row["writes"].split()
        self.parameters = []
        for text in row["parameters"].split(", "):
            kind, marked = text.removeprefix("const ").split()
            name = marked.rstrip("?")
            is_output = name in written and not name.endswith("Ref")
            is_written = name in written or f"{name}+" in written
            self.parameters.append(Parameter(name, kind, marked != name, is_written, is_output))
        self.inputs = [each for each in self.parameters if not each.is_output]
        self.written = [each for each in self.parameters if each.is_written]


with TABLE.open(encoding="utf-8") as table:
    rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
    OPERATORS = {row["name"]: Operator(row) for row in rows}

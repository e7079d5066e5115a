"""The steps that a build has, in a form that can be carried to another machine."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

# What stands in commands and variables for the values that only the running machine knows.
BUILD, SOURCE, SIDE = "@BUILD@", "@SOURCE@", "@SIDE@"
PYTHON, SANITIZER = "@PYTHON@", "@SANITIZER@"

Need = Literal["numpy", "pytorch", "pytorch-gpu", "compute-sanitizer"]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


@dataclass
class Step:
    name: str
    command: list[str]
    kind: Literal["program", "gtest", "rule"] = "program"
    environment: dict[str, str] = field(default_factory=dict)
    # The tests or benchmarks that it runs; for a rule, its row of the table.
    cases: list[str] = field(default_factory=list)
    need: Need | None = None

    @property
    def group(self) -> str:
        return self.name.partition("/")[0]

    @property
    def contents(self) -> str:
        """Changes when the step gains or loses a case."""
        return digest("\n".join(sorted(self.cases)))


@dataclass
class Plan:
    commit: str
    # Changes when a program or a library is built again.
    build_id: str
    steps: list[Step]

    def write(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self)))

    @staticmethod
    def read(path: Path) -> "Plan":
        fields = json.loads(path.read_text())
        steps = [Step(**step) for step in fields.pop("steps")]
        return Plan(**fields, steps=steps)


def shards(name: str, cases: list[str], most: int) -> dict[str, list[str]]:
    """Halves the cases by a hash of their names until each part is small enough.

    A new case therefore changes only the part that it falls in.
    """

    def split(part: list[str], index: int, count: int) -> dict[str, list[str]]:
        if len(part) <= most:
            return {name if count == 1 else f"{name}/{index + 1}of{count}": part} if part else {}
        low = [case for case in part if not int(digest(case), 16) & count]
        high = [case for case in part if int(digest(case), 16) & count]
        return split(low, index, 2 * count) | split(high, index + count, 2 * count)

    return split(cases, 0, 1)

"""The latest result of each step on real hardware, and the order of steps that follows from it."""

from collections import Counter
from dataclasses import fields, replace
from fnmatch import fnmatchcase
from pathlib import Path

from . import Refusal
from .plan import Step
from .results import OUTCOMES, SKIPPED, UNAVAILABLE, Result

LEDGER = "docs/gpu-ledger.tsv"
COLUMNS = [field.name for field in fields(Result) if field.name != "build_id"]

# These test what acl-shim assumes of a driver, which the simulated GPU assumes too.
RISKIEST = ("models/*HardwareQueues", "ascendc/*HardwareQueues", "example/*.graph", "stress/*")

Ledger = dict[str, Result]


def read_ledger(path: Path) -> Ledger:
    ledger = {}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines()[1:], 2):
        cells = line.split("\t")
        if len(cells) != len(COLUMNS):
            raise Refusal(f"{path}:{number} has {len(cells)} columns; expected {len(COLUMNS)}")
        result = Result(*cells)
        if not result.is_from_hardware or result.outcome not in set(OUTCOMES) - {UNAVAILABLE}:
            raise Refusal(f"{path}:{number} is no result from a real GPU")
        ledger[result.step] = result
    return ledger


def write_ledger(path: Path, ledger: Ledger) -> None:
    rows = [[getattr(ledger[step], column) for column in COLUMNS] for step in sorted(ledger)]
    lines = ["\t".join(" ".join(cell.split()) or "-" for cell in row) for row in [COLUMNS, *rows]]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def merged(ledger: Ledger, results: list[Result]) -> Ledger:
    ledger = dict(ledger)
    for result in results:
        if not result.is_from_hardware:
            raise Refusal(f"{result.step} ran on {result.gpu}; the ledger takes only real GPUs")
        if result.outcome == UNAVAILABLE:
            continue
        # A skip, as for want of a second GPU, does not undo what another machine found.
        candidates = [result, ledger.get(result.step, result)]
        latest = max(candidates, key=lambda each: (each.outcome != SKIPPED, each.date))
        ledger[result.step] = replace(latest, build_id="")
    return ledger


def in_order(steps: list[Step], ledger: Ledger) -> list[Step]:
    """First what has never run, then what has other cases than it had, then the oldest.

    Among equals the riskiest go first. Then the groups take turns, so that a short run tries some
    of each.
    """
    turns: Counter[tuple[int, str, str]] = Counter()

    def rank(step: Step) -> tuple[int, str, int, int]:
        result = ledger.get(step.name)
        if result is None or not result.is_from_the_check:
            stage, date = 0, ""
        else:
            stage, date = 1 if result.contents != step.contents else 2, result.date
        matches = (index for index, each in enumerate(RISKIEST) if fnmatchcase(step.name, each))
        turns[stage, date, step.group] += 1
        return stage, date, next(matches, len(RISKIEST)), turns[stage, date, step.group]

    return sorted(steps, key=rank)

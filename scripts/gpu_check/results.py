"""What a run writes, one step at a time, so that it can be stopped at any moment."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from . import Refusal

PASSED, FAILED, TIMED_OUT = "passed", "failed", "timed-out"
# The step ran, and found that it does not apply to this GPU.
SKIPPED = "skipped"
# The machine lacks a tool. That is no result, so the step stays due.
UNAVAILABLE = "unavailable"
OUTCOMES = (PASSED, FAILED, TIMED_OUT, SKIPPED, UNAVAILABLE)

MOST_LOGGED = 24_000


@dataclass(frozen=True)
class Result:
    step: str
    outcome: str
    date: str  # UTC, in ISO 8601, so that text order is time order.
    gpu: str
    driver: str  # Empty if there is no real GPU.
    commit: str
    seconds: str
    contents: str
    detail: str
    build_id: str = ""

    @property
    def is_from_hardware(self) -> bool:
        stand_in = self.gpu.startswith("CPU") or "simulated" in self.gpu.lower()
        return bool(self.driver) and not stand_in

    @property
    def is_from_the_check(self) -> bool:
        """Otherwise it was entered from another run, whose cases are not known."""
        return self.contents != "-"

    @property
    def is_failure(self) -> bool:
        return self.outcome in (FAILED, TIMED_OUT)


def read_results(path: Path) -> list[Result]:
    # A run that was killed may have left half a line.
    *lines, _ = path.read_text(encoding="utf-8").split("\n")
    results = []
    for number, line in enumerate(lines, 1):
        try:
            result = Result(**json.loads(line))
        except (TypeError, ValueError) as error:
            raise Refusal(f"{path}:{number} is no result of the check: {error}") from error
        if result.outcome not in OUTCOMES:
            raise Refusal(f"{path}:{number} has the outcome {result.outcome}; expected {OUTCOMES}")
        results.append(result)
    return results


class ResultsFolder:
    RESULTS = "results.jsonl"

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.path = folder / self.RESULTS
        self.log = folder / "log.txt"
        with self.path.open("ab+") as file:
            file.seek(0)
            file.truncate(file.read().rfind(b"\n") + 1)

    def read(self) -> list[Result]:
        return read_results(self.path)

    def write_log(self, title: str, output: str) -> None:
        if len(output) > MOST_LOGGED:
            output = f"{output[: MOST_LOGGED // 2]}\n[...]\n{output[-MOST_LOGGED // 2 :]}"
        with self.log.open("a", encoding="utf-8") as file:
            file.write(f"== {title}\n{output}\n")

    def add(self, result: Result, output: str) -> None:
        self.write_log(f"{result.step}: {result.outcome}, {result.date}", output)
        with self.path.open("a", encoding="utf-8") as file:
            file.write(json.dumps(asdict(result)) + "\n")

"""What the docs say has run on a real GPU. It is written from the ledger, between two marks."""

import re
from collections import Counter
from pathlib import Path

from . import Refusal
from .ledger import LEDGER, Ledger
from .results import PASSED, SKIPPED, Result

BEGIN = f"<!-- Written from {LEDGER} by scripts/gpu-check.sh. -->"
END = "<!-- End of what is written from the ledger. -->"


def sentence(ledger: Ledger) -> str:
    def groups(results: list[Result]) -> str:
        return ", ".join(sorted({f"`{result.step.partition('/')[0]}`" for result in results}))

    def gpus(results: list[Result]) -> str:
        return ", ".join(sorted({result.gpu for result in results}))

    def counts(results: list[Result]) -> str:
        failed = sum(result.is_failure for result in results)
        return f"Steps passed: {len(results) - failed}. Steps failed: {failed}."

    check = "[GPU check](docs/internals/gpu-check.md#what-has-run)"
    known = [result for result in ledger.values() if result.outcome != SKIPPED]
    lines = [f"The {check} has never run on a real GPU."]
    if ran := [result for result in known if result.is_from_the_check]:
        lines = [
            f"On a real GPU ({gpus(ran)}), the {check} has results for these groups of steps "
            f"only, in whole or in part: {groups(ran)}.",
            counts(ran),
        ]
    if entered := [result for result in known if not result.is_from_the_check]:
        lines.append(
            f"Its ledger has rows that were entered from an earlier run ({gpus(entered)}), "
            f"for {groups(entered)}. {counts(entered)}"
        )
    return "\n".join(lines)


def table(ledger: Ledger) -> str:
    runs: dict[tuple[str, ...], list[Result]] = {}
    for result in ledger.values():
        group = f"`{result.step.partition('/')[0]}`"
        key = (group, result.gpu, result.driver, result.commit, result.date[:10])
        runs.setdefault(key, []).append(result)
    lines = [
        "| Group | GPU | Driver | Commit | Date | Steps passed | Failed | Skipped |",
        "|---|---|---|---|---|---|---|---|",
    ]
    for run, results in sorted(runs.items()):
        count = Counter(result.outcome for result in results)
        counts = count[PASSED], sum(result.is_failure for result in results), count[SKIPPED]
        lines.append(f"| {' | '.join([*run, *map(str, counts)])} |")
    if failed := sorted(f"`{step}`" for step, result in ledger.items() if result.is_failure):
        lines += ["", f"Failed or timed out: {', '.join(failed)}."]
    return "\n".join(["", *lines, ""])


def stale_pages(source: Path, ledger: Ledger) -> dict[Path, str]:
    """Gives the right text of each page that does not have it."""
    pages = {}
    statements = {"README.md": sentence(ledger), "docs/internals/gpu-check.md": table(ledger)}
    for name, statement in statements.items():
        text = (source / name).read_text(encoding="utf-8")
        marks = re.search(f"{re.escape(BEGIN)}.*?{re.escape(END)}", text, re.DOTALL)
        if marks is None:
            raise Refusal(f"{name} lacks the lines {BEGIN} and {END}")
        right = text.replace(marks[0], f"{BEGIN}\n{statement}\n{END}")
        if right != text:
            pages[source / name] = right
    return pages

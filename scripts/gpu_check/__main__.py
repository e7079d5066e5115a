"""Checks acl-shim on a real GPU, offline, in short steps. See docs/internals/gpu-check.md."""

import argparse
import signal
import subprocess
import sys
import time
from fnmatch import fnmatchcase
from pathlib import Path

from . import Refusal
from .build import Build
from .bundle import PLAN, write_bundle
from .discover import discover
from .ledger import LEDGER, in_order, merged, read_ledger, write_ledger
from .machine import Machine, OutOfBudget
from .plan import Plan, Step
from .results import ResultsFolder, read_results
from .runner import STEPS_LEFT, run_steps
from .statement import stale_pages

SOURCE = Path(__file__).resolve().parents[2]
STATUSES = """Exit status: 0 if nothing failed and no step is left, 1 if a step failed, 2 if the
check could not run, 3 if the budget ended first."""


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"got '{text}'; expected a whole number above 0")
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("gpu-check.sh", description=__doc__, epilog=STATUSES)
    add = parser.add_argument
    add("steps", nargs="*", metavar="STEP", help="names, groups or patterns: rules 'api/Event*'")
    add("--skip", action="append", default=[], metavar="STEP", help="leave these steps out")
    add("--budget", type=positive, default=480, metavar="SECONDS", help="default: %(default)s")
    add(
        "--results",
        type=Path,
        default="gpu-check-results",
        metavar="FOLDER",
        help="where results go, and a run goes on from (default: %(default)s)",
    )
    add("--build", type=Path, metavar="FOLDER", help="a finished build (default: build 'gpu')")
    add("--ledger", type=Path, default=SOURCE / LEDGER, metavar="FILE", help="sets the order")
    add("--side", type=positive, default=8192, metavar="N", help="benchmarks use N * N elements")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--list", action="store_true", help="print the steps in order, with their last results")
    add("--bundle", type=Path, metavar="FILE.tar.gz", help="pack the check for another machine")
    add("--merge", type=Path, nargs="*", metavar="RESULTS", help="update the ledger and the docs")
    add("--check-docs", action="store_true", help="fail unless the docs agree with the ledger")
    return parser.parse_intermixed_args()


def chosen(steps: list[Step], wanted: list[str], unwanted: list[str]) -> list[Step]:
    def matching(patterns: list[str]) -> set[str]:
        names = set()
        for pattern in patterns:
            found = {step.name for step in steps if fnmatchcase(f"{step.name}/", f"{pattern}/*")}
            if not found:
                raise Refusal(f"no step matches '{pattern}'; --list names them")
            names |= found
        return names

    names = matching(wanted or ["*"]) - matching(unwanted)
    if not names:
        raise Refusal("--skip leaves no step to run")
    return [step for step in steps if step.name in names]


def merge(paths: list[Path]) -> None:
    before = ledger = read_ledger(SOURCE / LEDGER)
    for path in paths:
        ledger = merged(
            ledger, read_results(path / ResultsFolder.RESULTS if path.is_dir() else path)
        )
    for page, text in stale_pages(SOURCE, ledger).items():
        page.write_text(text, encoding="utf-8")
    write_ledger(SOURCE / LEDGER, ledger)
    changed = sum(step not in before or before[step].date != ledger[step].date for step in ledger)
    print(f"{LEDGER} has {len(ledger)} results, of which {changed} are new")


def check_docs() -> None:
    if pages := stale_pages(SOURCE, read_ledger(SOURCE / LEDGER)):
        names = " and ".join(str(page.relative_to(SOURCE)) for page in pages)
        raise Refusal(f"{LEDGER} disagrees with {names}; run scripts/gpu-check.sh --merge")


def find_plan(folder: Path | None) -> tuple[Build, Plan]:
    if folder is None and (SOURCE / PLAN).exists():
        return Build(SOURCE, SOURCE / "build"), Plan.read(SOURCE / PLAN)
    if folder is None:
        for command in (["cmake", "--preset", "gpu"], ["cmake", "--build", "--preset", "gpu"]):
            if subprocess.run(command, cwd=SOURCE).returncode != 0:
                raise Refusal("the build failed")
    build = Build(SOURCE, folder or SOURCE / "build-gpu")
    return build, discover(build)


def main(options: argparse.Namespace) -> int:
    if options.merge is not None:
        merge(options.merge)
        return 0
    if options.check_docs:
        check_docs()
        return 0

    ledger = read_ledger(options.ledger)
    build, plan = find_plan(options.build)
    plan.steps = chosen(plan.steps, options.steps, options.skip)
    if options.bundle:
        write_bundle(build, plan, options.bundle)
        return 0
    steps = in_order(plan.steps, ledger)
    if options.list:
        for step in steps:
            last = ledger.get(step.name)
            print(f"{step.name:64}", f"{last.outcome} {last.date}" if last else "never run")
        return 0
    try:
        machine = Machine(SOURCE, build.folder, options.side, time.monotonic() + options.budget)
    except OutOfBudget:
        print("The budget ended before the GPU had opened.")
        return STEPS_LEFT
    return run_steps(plan, steps, machine, ResultsFolder(options.results))


if __name__ == "__main__":
    # An exception ends the running step too, which is in a session of its own.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        sys.exit(main(parse_options()))
    except (Refusal, OSError) as error:
        print(f"gpu-check.sh: {error}", file=sys.stderr)
        sys.exit(2)

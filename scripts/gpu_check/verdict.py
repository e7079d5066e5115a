"""Runs one step, and judges it."""

import json
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .machine import Exit, Machine, Unavailable
from .plan import Step
from .results import FAILED, PASSED, SKIPPED, TIMED_OUT, UNAVAILABLE

# A step should take under a minute, and is given two.
STEP_SECONDS = 120
RULE_SECONDS = 10

# The first series of drivers that has each version of CUDA.
FIRST_DRIVERS = {"12.2": 535, "12.3": 545, "12.4": 550, "12.8": 570, "13.0": 580}

# These libraries are too large for the bundle.
MISSING_LIBRARY = r"cuBLAS did not load|lib(cublas|curand)\S*: cannot open shared object file"


@dataclass
class Verdict:
    outcome: str
    detail: str = ""
    output: str = ""


def by_status(ended: Exit) -> Verdict:
    if ended.status is None:
        return Verdict(TIMED_OUT, "", ended.output)
    if ended.status == 0:
        return Verdict(PASSED, "", ended.output)
    # 77 is how a test tells CTest that it was skipped.
    outcome = SKIPPED if ended.status == 77 else FAILED
    return Verdict(outcome, f"exit status {ended.status}", ended.output)


def run_program(step: Step, machine: Machine) -> Verdict:
    verdict = by_status(machine.execute(step.command, step.environment, STEP_SECONDS))
    if verdict.outcome == PASSED and re.search(r"Ran 1 test .*\s+OK \(skipped=1\)", verdict.output):
        verdict.outcome = SKIPPED
    return verdict


def run_gtest(step: Step, machine: Machine) -> Verdict:
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        options = [f"--gtest_filter={':'.join(step.cases)}", f"--gtest_output=json:{report}"]
        verdict = by_status(machine.execute(step.command + options, step.environment, STEP_SECONDS))
        try:
            suites = json.loads(report.read_text(errors="replace"), strict=False)["testsuites"]
        except (OSError, ValueError):
            suites = []
    tests = {
        f"{suite['name']}.{test['name']}": test for suite in suites for test in suite["testsuite"]
    }
    failed = [name for name, test in tests.items() if "failures" in test]
    skipped = sum(test["result"] == "SKIPPED" for test in tests.values())
    if failed:
        verdict.detail = f"{len(failed)} of {len(tests)} failed, first {failed[0]}"
    elif verdict.outcome == PASSED and tests.keys() != set(step.cases):
        verdict.outcome, verdict.detail = FAILED, f"{len(tests)} of {len(step.cases)} tests ran"
    elif verdict.outcome == PASSED:
        verdict.outcome = SKIPPED if skipped == len(tests) else PASSED
        verdict.detail = f"{len(tests) - skipped} passed, {skipped} skipped"
    return verdict


def is_too_old(driver: str, options: list[str]) -> bool:
    """A rule's legal twin works from the CUDA version that its options give the simulator."""
    version = dict(option.partition("=")[::2] for option in options).get("--driver-version", "")
    return bool(driver) and int(driver.partition(".")[0]) < FIRST_DRIVERS.get(version, 0)


def run_rule(step: Step, machine: Machine) -> Verdict:
    """What CUDA does with a broken rule is a finding, never a failure. The legal twin must work."""
    _, rule, *options = step.cases
    legal = machine.execute([*step.command, "--legal"], step.environment, RULE_SECONDS)
    verdict = by_status(legal)
    lacks_gpu = "--devices=2" in options and "InvalidDevice" in legal.output
    lacks_driver = rule == "driver-version" and is_too_old(machine.driver, options)
    if verdict.outcome == FAILED and (lacks_gpu or lacks_driver):
        return Verdict(SKIPPED, "needs a second GPU" if lacks_gpu else "old driver", legal.output)

    broken = machine.execute(step.command, step.environment, RULE_SECONDS)
    answer = broken.output.strip().rpartition("\n")[2]
    if broken.status != 0:
        answer = "hangs" if broken.status is None else f"exit status {broken.status}: {answer}"
    output = f"Legal twin:\n{legal.output}Broken rule:\n{broken.output}"
    return Verdict(verdict.outcome, f"when broken: {answer}", output)


def lack_shown(step: Step, output: str) -> str:
    if step.need == "compute-sanitizer" and "Device not supported" in output:
        return "compute-sanitizer does not support this machine"
    hides_cublas = "ACL_TEST_CUBLAS_IS_HIDDEN" in step.environment
    if re.search(MISSING_LIBRARY, output) and not hides_cublas:
        return "cuBLAS or cuRAND is missing"
    if re.search(r"libav(codec|util)\S*: cannot open shared object file", output):
        return "FFmpeg is missing"
    return ""


def run_step(step: Step, machine: Machine) -> Verdict:
    """Raises OutOfBudget if the budget ends first."""
    run = {"program": run_program, "gtest": run_gtest, "rule": run_rule}[step.kind]
    try:
        if step.need:
            machine.provide(step.need)
        verdict = run(step, machine)
    except Unavailable as lack:
        return Verdict(UNAVAILABLE, str(lack))
    if verdict.outcome == FAILED and (reason := lack_shown(step, verdict.output)):
        return Verdict(UNAVAILABLE, reason, verdict.output)
    return verdict

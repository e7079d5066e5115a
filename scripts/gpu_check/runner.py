"""Runs the steps that are due, one process at a time, until the budget ends."""

import time
from collections import Counter

from . import Refusal
from .machine import Machine, OutOfBudget
from .plan import Plan, Step
from .results import OUTCOMES, UNAVAILABLE, Result, ResultsFolder
from .verdict import run_step

ALL_PASSED, SOME_FAILED, STEPS_LEFT = 0, 1, 3


def take_step(step: Step, plan: Plan, machine: Machine, folder: ResultsFolder) -> Result:
    began = time.monotonic()
    verdict = run_step(step, machine)
    result = Result(
        step=step.name,
        outcome=verdict.outcome,
        date=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
        gpu=machine.gpu,
        driver=machine.driver,
        commit=plan.commit,
        seconds=f"{time.monotonic() - began:.1f}",
        contents=step.contents,
        detail=verdict.detail[:200],
        build_id=plan.build_id,
    )
    folder.add(result, verdict.output)
    print(f"{result.outcome:11} {result.seconds:>5} s  {step.name}  {result.detail}", flush=True)
    return result


def run_steps(plan: Plan, steps: list[Step], machine: Machine, folder: ResultsFolder) -> int:
    """Gives the exit status, which also covers what an earlier run left in the folder."""
    this_run = (plan.build_id, machine.gpu, machine.driver)
    done = {
        result.step: result
        for result in folder.read()
        if (result.build_id, result.gpu, result.driver) == this_run
        and result.outcome != UNAVAILABLE
    }
    due = [step for step in steps if step.name not in done]
    print(f"{machine.gpu}, commit {plan.commit}: {len(due)} of {len(steps)} steps are due")
    try:
        for step in due:
            result = done[step.name] = take_step(step, plan, machine, folder)
            # With a GPU that is lost, each later step would fail for no fault of its own.
            may_harm = result.is_failure or (step.kind == "rule" and "hangs" in result.detail)
            if may_harm and not (answer := machine.open_device()).startswith("CUDA"):
                raise Refusal(f"the GPU does not open after {step.name}: {answer}")
    except OutOfBudget:
        print("The budget has ended. The same command goes on from here.")

    results = [done[step.name] for step in steps if step.name in done]
    count = Counter(result.outcome for result in results)
    left = len(steps) - len(results)
    print(*(f"{count[outcome]} {outcome}" for outcome in OUTCOMES), f"{left} left", sep=", ")
    failures = [result.step for result in results if result.is_failure]
    if failures:
        print("Failed:", *failures)
    print(f"The results are in {folder.path}, and the output in {folder.log}")
    return SOME_FAILED if failures else STEPS_LEFT if left else ALL_PASSED

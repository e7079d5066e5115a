"""The logic of scripts/gpu-check.sh, in a made-up bundle whose programs are shell scripts."""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path
from typing import Any

from gpu_check import Refusal
from gpu_check.build import Build
from gpu_check.bundle import PLAN, pack
from gpu_check.discover import steps_of_test
from gpu_check.ledger import LEDGER, in_order, merged, read_ledger, write_ledger
from gpu_check.plan import Plan, Step, shards
from gpu_check.results import Result, read_results
from gpu_check.statement import sentence

SOURCE = Path(__file__).parents[2]
GTEST = Path(os.environ["GTEST_PROGRAM"])


def shell(name: str, script: str = "true", **fields: Any) -> Step:
    return Step(name, ["sh", "-c", script, "sh"], **fields)


def result(step: Step, date: str, outcome: str = "passed") -> Result:
    return Result(step.name, outcome, date, "NVIDIA T4", "550.1", "abc", "1.0", step.contents, "")


class Sharding(unittest.TestCase):
    CASES = [f"Suite.Test/{number}" for number in range(1000)]

    def test_each_case_is_in_one_small_part(self) -> None:
        parts = shards("all", self.CASES, 40).values()
        self.assertCountEqual([case for part in parts for case in part], self.CASES)
        self.assertLessEqual(max(map(len, parts)), 40)
        self.assertEqual(shards("all", self.CASES[:40], 40), {"all": self.CASES[:40]})

    def test_a_new_case_changes_one_part(self) -> None:
        for count in range(30, 200):
            before = shards("all", self.CASES[:count], 10)
            after = shards("all", ["New.Test", *self.CASES[:count]], 10)
            self.assertLessEqual(sum(after.get(name) != before[name] for name in before), 1)


class Ledger(unittest.TestCase):
    def test_order(self) -> None:
        new, old, grown = shell("a/new"), shell("a/old"), shell("a/grown")
        ledger = merged({}, [result(new, "2026"), result(old, "2025"), result(grown, "2027")])
        steps = [new, old, replace(grown, cases=["more"]), *map(shell, ("a/1", "a/2", "b/1"))]
        names = [step.name for step in in_order(steps, ledger)]
        self.assertEqual(names, ["a/1", "b/1", "a/2", "a/grown", "a/old", "a/new"])

    def test_the_riskiest_go_first_and_an_entered_row_is_no_run(self) -> None:
        names = ["models/ModelHardwareQueues", "stress/Stress", "a/entered", "a/1", "a/run"]
        queues, stress, entered, never, run = map(shell, names)
        rows = [replace(result(step, "2026"), contents="-") for step in (stress, entered)]
        ledger = merged({}, [*rows, result(run, "2025")])
        steps = in_order([run, entered, never, stress, queues], ledger)
        self.assertEqual([step.name for step in steps], names)
        self.assertIn("has never run", sentence(merged({}, rows)))
        self.assertNotIn("has never run", sentence(ledger))

    def test_keeps_the_newest_result_that_says_something(self) -> None:
        step = shell("a")
        results = [result(step, "2025"), result(step, "2026", "failed")]
        results += [result(step, "2027", "skipped"), result(step, "2028", "unavailable")]
        for order in (results, results[::-1]):
            self.assertEqual(merged({}, order), {"a": results[1]})

    def test_refuses_stand_ins(self) -> None:
        for fields in ({"driver": ""}, {"gpu": "Simulated GPU"}, {"gpu": "CPU device"}):
            with self.subTest(fields), self.assertRaises(Refusal):
                merged({}, [replace(result(shell("a"), "2026"), **fields)])


class InABundle(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.top = Path(scratch.name)
        shutil.copytree(SOURCE / "scripts", self.top / "scripts")
        (self.top / "docs/internals").mkdir(parents=True)
        for page in ("README.md", "docs/internals/gpu-check.md"):
            shutil.copy(SOURCE / page, self.top / page)
        write_ledger(self.top / LEDGER, {})
        self.results = self.top / "gpu-check-results/results.jsonl"
        self.program("which_device", "echo 'CUDA device 0 (NVIDIA T4)'")
        self.program("nvidia-smi", "echo 550.1")
        self.program("python3", f'exec "{sys.executable}" "$@"')

    def program(self, name: str, script: str) -> None:
        path = self.top / "build/bin" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    def plan(self, *steps: Step, build_id: str = "1") -> None:
        Plan("abc", build_id, list(steps)).write(self.top / PLAN)

    def check(self, *arguments: str, status: int = 0, **variables: str) -> str:
        variables["PATH"] = f"{self.top}/build/bin:{os.environ['PATH']}"
        command = ["scripts/gpu-check.sh", *arguments]
        ended = subprocess.run(
            command, cwd=self.top, env=os.environ | variables, capture_output=True, text=True
        )
        self.assertEqual(ended.returncode, status, ended.stdout + ended.stderr)
        return ended.stdout + ended.stderr

    def outcomes(self) -> list[str]:
        return [f"{each.step} {each.outcome}" for each in read_results(self.results)]

    def test_a_step_that_the_budget_cuts_off_is_no_result(self) -> None:
        self.plan(shell("first"), shell("slow", "sleep ${DELAY:-0}"), shell("last"))
        self.check("first")
        self.check("--budget", "2", status=3, DELAY="100")
        self.assertEqual(self.outcomes(), ["first passed"])
        with self.results.open("a") as file:
            file.write('{"step": "half a li')
        self.check()
        self.assertEqual(self.outcomes(), ["first passed", "slow passed", "last passed"])

    def test_a_failure_stands_until_there_is_another_build(self) -> None:
        self.plan(shell("a", "exit 9"), shell("b"))
        self.check(status=1)
        self.check(status=1)
        self.plan(shell("a"), build_id="2")
        self.check()
        self.assertEqual(self.outcomes(), ["a failed", "b passed", "a passed"])

    def test_filters(self) -> None:
        self.plan(*map(shell, ("api/Event", "api/EventStatus", "api/Stream", "apiary", "rules/x")))
        self.check("api", "*/x", "--skip", "api/Event")
        expected = ["api/EventStatus passed", "rules/x passed", "api/Stream passed"]
        self.assertEqual(self.outcomes(), expected)
        self.assertIn("no step matches 'ap'", self.check("ap", status=2))

    def test_a_missing_tool_leaves_the_step_due(self) -> None:
        self.plan(Step("a", ["rare-tool"]), shell("b", "exit 77"))
        self.assertIn("rare-tool is not on PATH", self.check())
        self.program("rare-tool", "true")
        self.check()
        self.assertEqual(self.outcomes(), ["a unavailable", "b skipped", "a passed"])

    def test_stops_when_the_gpu_is_lost(self) -> None:
        self.program("which_device", 'test ! -e "$0.lost" && echo "CUDA device 0 (NVIDIA T4)"')
        self.plan(shell("a", "touch @BUILD@/bin/which_device.lost; false"), shell("b"))
        self.assertIn("does not open after a", self.check(status=2))
        self.assertEqual(self.outcomes(), ["a failed"])

    def test_only_the_legal_twin_decides_a_rule(self) -> None:
        crash = shell("crash", '[ "$1" = --legal ] || exit 5', kind="rule", cases=["crash", "r"])
        self.plan(crash, shell("twin", '[ "$1" != --legal ]', kind="rule", cases=["twin", "r"]))
        self.assertIn("when broken: exit status 5", self.check(status=1))
        self.assertEqual(self.outcomes(), ["crash passed", "twin failed"])

    def test_a_legal_twin_is_excused_only_on_a_driver_that_is_too_old(self) -> None:
        rows = ([each, "driver-version", f"--driver-version={each}"] for each in ("12.4", "12.8"))
        self.plan(*(shell(row[0], "false", kind="rule", cases=row) for row in rows))
        self.check(status=1)
        self.assertEqual(self.outcomes(), ["12.4 failed", "12.8 skipped"])

    def test_gtest_suites_are_found_and_each_test_must_run(self) -> None:
        test = {
            "name": "memory.gpu",
            "command": ["require_gpu", str(GTEST), "--gtest_filter=Poison.*:Cgroups.*"],
            "properties": [],
        }
        steps = steps_of_test(Build(SOURCE, GTEST.parents[1]), test)
        self.assertCountEqual([step.name for step in steps], ["memory/Cgroups", "memory/Poison"])
        first, second = (replace(step, command=[str(GTEST)]) for step in steps)
        self.plan(first, replace(second, cases=[*second.cases, "Poison.Gone"]))
        self.check(status=1)
        self.assertEqual(self.outcomes(), [f"{first.name} passed", f"{second.name} failed"])

    def test_merging_updates_the_ledger_and_the_docs(self) -> None:
        self.plan(shell("good/a"), shell("bad/b", "false"))
        self.check(status=1)
        self.check("--merge", "gpu-check-results")
        last = read_ledger(self.top / LEDGER)["bad/b"]
        expected = ("failed", "NVIDIA T4", "550.1", "abc")
        self.assertEqual((last.outcome, last.gpu, last.driver, last.commit), expected)
        self.assertIn("passed: 1. Steps failed: 1.", (self.top / "README.md").read_text())
        self.check("--check-docs")
        write_ledger(self.top / LEDGER, {})
        self.assertIn("disagrees with README.md", self.check("--check-docs", status=2))

    def test_only_real_gpus_reach_the_ledger(self) -> None:
        self.plan(shell("a"))
        self.check(GPUSIM_VIOLATION_FILE="/dev/null")
        self.assertIn("only real GPUs", self.check("--merge", "gpu-check-results", status=2))
        self.assertEqual(read_ledger(self.top / LEDGER), {})
        self.program("which_device", "echo 'CPU device (2 threads)'")
        self.assertIn("no usable GPU", self.check(status=2))

    def test_a_bundle_that_is_too_large_is_not_written(self) -> None:
        (self.top / "docs/noise").write_bytes(random.Random(1).randbytes(100_000))
        bundle = self.top / "bundle.tar.gz"
        with self.assertRaises(Refusal):
            pack(self.top / "docs", bundle, limit=100_000)
        self.assertFalse(bundle.exists())
        pack(self.top / "docs", bundle, limit=200_000)
        self.assertGreater(bundle.stat().st_size, 100_000)


if __name__ == "__main__":
    unittest.main()

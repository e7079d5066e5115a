"""Finds the steps of a build. No test, benchmark or rule is listed here by hand."""

import ast
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from . import Refusal
from .build import Build, gtest_cases, is_gtest, loaded_libraries, output_of, unittest_cases
from .plan import BUILD, PYTHON, SANITIZER, SIDE, SOURCE, Plan, Step, shards

MOST_TESTS = 100
MOST_SANITIZED_TESTS = 16
# With another, such as WILL_FAIL, a test's exit status might not be its verdict.
KNOWN_PROPERTIES = {"ENVIRONMENT", "LABELS", "SKIP_RETURN_CODE", "TIMEOUT", "WORKING_DIRECTORY"}
KNOWN_PROPERTIES |= {"COST", "PROCESSORS", "RUN_SERIAL"}

BENCHMARKS = f"{BUILD}/bin/acl_benchmarks"


def grouped(names: Iterable[str], key: Callable[[str], str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for name in names:
        groups.setdefault(key(name), []).append(name)
    return groups


def gtest_steps(whole: Step, cases: list[str]) -> Iterator[Step]:
    command = [word for word in whole.command if not word.startswith("--gtest_filter")]
    for suite, members in grouped(cases, lambda case: case.partition(".")[0]).items():
        for name, part in shards(f"{whole.name}/{suite}", members, MOST_TESTS).items():
            yield replace(whole, name=name, command=command, kind="gtest", cases=part)


def steps_of_test(build: Build, test: dict[str, Any]) -> list[Step]:
    properties = {each["name"]: each["value"] for each in test["properties"]}
    if unknown := properties.keys() - KNOWN_PROPERTIES:
        raise Refusal(f"the test {test['name']} has properties that the check ignores: {unknown}")
    environment = dict(pair.split("=", 1) for pair in properties.get("ENVIRONMENT", []))
    # The check has opened the GPU already, and to open it again takes a second.
    command = [word for word in test["command"] if Path(word).name != "require_gpu"]
    program = Path(command[0])
    if not program.exists():
        raise Refusal(f"{program} is missing; finish the build")
    whole = Step(
        test["name"].removesuffix(".gpu").replace(".", "/", 1),
        [build.portable(word) for word in command],
        environment={name: build.portable(value) for name, value in environment.items()},
    )

    if program.name.startswith("python"):
        script = next(index for index, word in enumerate(command) if word.endswith(".py"))
        start = [PYTHON, *whole.command[1 : script + 1]]
        if "unittest.main(" not in Path(command[script]).read_text():
            return [replace(whole, command=[PYTHON, *whole.command[1:]], need="numpy")]
        return [
            replace(whole, name=f"{whole.name}/{case}", command=[*start, case], need="numpy")
            for case in unittest_cases(command[0], command[script:], environment)
        ]
    if not whole.command[0].startswith((BUILD, SOURCE)):
        return [replace(whole, command=[program.name, *whole.command[1:]])]
    if not is_gtest(program):
        return [whole]
    # A moved program cannot find the libraries that only it uses.
    folders = {build.portable(library.parent) for library in loaded_libraries(program)}
    if own := sorted(folder for folder in folders if folder.startswith(f"{BUILD}/tests")):
        whole.environment.setdefault("LD_LIBRARY_PATH", ":".join(own))
    return list(gtest_steps(whole, gtest_cases(command, environment)))


def test_steps(build: Build) -> Iterator[Step]:
    for test in build.gpu_tests():
        steps = steps_of_test(build, test)
        if not steps:
            raise Refusal(f"the test {test['name']} has no cases")
        yield from steps


def rule_steps(build: Build) -> Iterator[Step]:
    build.program("cuda_rules")
    for program in sorted(build.folder.glob("bin/*_rules")):
        for row in output_of([str(program), "--table"]).splitlines():
            name = row.split()[0]
            yield Step(f"rules/{name}", [build.portable(program), name], "rule", cases=row.split())


def benchmark_steps(benchmarks: list[str]) -> Iterator[Step]:
    for name, cases in grouped(benchmarks, lambda case: "/".join(case.split("/")[:2])).items():
        command = [BENCHMARKS, f"--side={SIDE}", f"--benchmark_filter=^{name}(/|$)"]
        yield Step(f"benchmarks/{name}", command, cases=cases)
    yield Step("benchmarks/launch_overhead", [f"{BUILD}/bin/acl_launch_overhead"])


def sanitizer_steps(build: Build, benchmarks: list[str]) -> Iterator[Step]:
    def sanitized(tool: str, name: str, command: list[str], cases: list[str]) -> Step:
        options = ["--tool", tool, "--error-exitcode", "1", "--report-api-errors", "no"]
        return Step(
            f"{tool}/{name}",
            [SANITIZER, *options, *command],
            # It cannot see an overrun from one block of a pool into the next.
            environment={"ACL_SHIM_MEMORY_POOL": "off"},
            cases=cases,
            need="compute-sanitizer",
        )

    for family, cases in grouped(benchmarks, lambda case: case.partition("/")[0]).items():
        # These time the host, with a great many launches of one kernel.
        if family not in ("host_time", "record_and_lower"):
            # An odd side leaves tails; a multiple of the tile uses shared memory.
            for tool, side in (("memcheck", 67), ("racecheck", 128)):
                command = [BENCHMARKS, f"--side={side}", f"--benchmark_filter=^{family}/"]
                yield sanitized(tool, family, command, cases)

    program = build.program("operator_tests")
    wanted = "EachOperator.MatchesPyTorchInEveryLayout/*"
    operators = gtest_cases([str(program), f"--gtest_filter={wanted}"], {})
    if not operators:
        raise Refusal(f"{program} has no test {wanted}")
    for name, cases in shards("operators", operators, MOST_SANITIZED_TESTS).items():
        step = sanitized("memcheck", name, [build.portable(program), "--gtest_brief=1"], cases)
        yield replace(step, kind="gtest")


def differential_steps(source: Path) -> Iterator[Step]:
    script = f"{SOURCE}/tests/ops/differential/differential.py"
    command = [PYTHON, "-B", script, f"{BUILD}/lib64", "--device", "cuda"]
    # Only a run of every operator checks the comparison itself, and that none lacks a reference.
    yield Step("differential/each_once", [*command, "--cases", "1"], need="pytorch")
    families = {path.stem for path in source.glob("tests/ops/cases/*.jsonl")}
    # PyTorch does not have the stream of the random operators.
    for family in sorted(families - {"random"}):
        yield Step(f"differential/{family}", [*command, "--quick", family], need="pytorch")


def pytorch_steps(source: Path) -> Iterator[Step]:
    peer = "benchmarks/pytorch_peer.py"
    # To import it would need PyTorch on the machine that packs the bundle.
    (operators,) = (
        ast.literal_eval(node.value)
        for node in ast.parse((source / peer).read_text()).body
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "OPERATORS"
    )
    command = [PYTHON, "-B", f"{SOURCE}/{peer}", BENCHMARKS, f"--side={SIDE}", "--operators"]
    for operator in operators:
        yield Step(f"pytorch/{operator}", [*command, operator], need="pytorch-gpu")

    command = [
        PYTHON,
        "-B",
        f"{SOURCE}/benchmarks/operator_survey.py",
        f"{BUILD}/lib64",
        "--filter",
    ]
    for name, letters in {"a": "a", "b-p": "b-p", "q-r": "q-r", "s-z": "^a-r"}.items():
        yield Step(f"survey/{name}", [*command, f"^[{letters}]"], need="pytorch-gpu")


def discover(build: Build) -> Plan:
    benchmarks = build.benchmarks()
    steps = [
        *test_steps(build),
        *differential_steps(build.source),
        *sanitizer_steps(build, benchmarks),
        *benchmark_steps(benchmarks),
        *pytorch_steps(build.source),
        *rule_steps(build),
    ]
    for name, same in grouped((step.name for step in steps), str).items():
        if len(same) > 1:
            raise Refusal(f"{len(same)} steps have the name {name}")
    return Plan(build.commit(), build.identity(), steps)

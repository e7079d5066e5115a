#!/usr/bin/env python3
"""Fails each CUDA call of an example in turn, on the simulated GPU, and judges what follows.

The program is the example linked with aftermath.cpp. Either it never notices and prints the right
results, or one ACL call gives the right code. Afterwards the library works and has leaked nothing,
or it says that the device is lost.
"""

import argparse
import collections
import itertools
import os
import re
import subprocess
import sys
from dataclasses import dataclass

CODES = {"error": {507899}, "memory": {207001}, "lost": {507035, 507011}}
# These two have one code, whatever the cause.
CODES_OF_CALL = {"aclInit": {207004}, "aclrtSetDevice": {507033}}
CAUSES = {"error": "cudaErrorOperatingSystem", "memory": "out of memory", "lost": "device is lost"}
# If the call that releases an object fails, nothing else can release it.
RELEASES = {
    "cudaFree": "device",
    "cudaFreeHost": "pinned",
    "cudaStreamDestroy": "streams",
    "cudaEventDestroy": "events",
    "cudaGraphDestroy": "graphs",
    "cudaGraphExecDestroy": "executables",
}


@dataclass
class Run:
    status: int
    out: str
    example_err: str
    aftermath: dict[str, str]
    failed_call: str | None  # None if the example ended before the chosen call.

    def alive(self) -> dict[str, int]:
        return {name: int(n) for name, n in re.findall(r"(\w+)=(\d+)", self.aftermath["alive"])}


def run(command: list[str], environment: dict[str, str]) -> Run:
    done = subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, timeout=120
    )
    if "gpusim: violation" in done.stderr or "aftermath: alive" not in done.stderr:
        raise AssertionError(f"it ended with status {done.returncode}:\n{done.stderr}")
    example_err = done.stderr.partition("aftermath: ")[0]
    failed = re.search(r"gpusim: call \d+, (\w+), fails.*\n", example_err)
    return Run(
        done.returncode,
        done.stdout,
        example_err.replace(failed[0], "") if failed else example_err,
        dict(re.findall(r"^aftermath: (.*?): (.*)$", done.stderr, re.MULTILINE)),
        failed[1] if failed else None,
    )


def require(holds: bool, complaint: str, faulty: Run) -> None:
    if not holds:
        raise AssertionError(
            f"{faulty.failed_call}: {complaint}\n{faulty.example_err}{faulty.aftermath}"
        )


def judge_example(kind: str, faulty: Run, healthy: Run) -> str:
    """Returns the code that the example met, or "absorbed"."""
    if faulty.status == 0:
        require(faulty.out == healthy.out, "the results are wrong", faulty)
        return "absorbed"
    refusal = re.search(r": (acl\w+)\(.* returned (\d+)\n(.*)", faulty.example_err)
    require(refusal is not None and faulty.status == 1, "no ACL call reported it", faulty)
    assert refusal is not None
    call, code, message = refusal[1], int(refusal[2]), refusal[3]
    require(code in CODES_OF_CALL.get(call, CODES[kind]), f"{code} is the wrong code", faulty)
    require(CAUSES[kind] in message, f'the message lacks "{CAUSES[kind]}"', faulty)
    require(healthy.out.startswith(faulty.out), "the results are wrong", faulty)
    return str(code)


def judge_aftermath(kind: str, faulty: Run, healthy: Run) -> None:
    more_work = faulty.aftermath["more work"]
    if "aclInit" not in more_work:
        require(faulty.aftermath["aclFinalize"] == "0", "aclFinalize failed", faulty)
    if kind == "lost":
        require(CAUSES[kind] in more_work, "later calls do not say that it is lost", faulty)
        return
    require(more_work == "done", "the library is unusable", faulty)
    require(faulty.aftermath["CUDA's last error"] == "0", "CUDA's last error is set", faulty)
    for name, count in faulty.alive().items():
        allowed = healthy.alive()[name] + (RELEASES.get(faulty.failed_call or "") == name)
        require(count <= allowed, f"{name} leaked", faulty)


def check_healthy(healthy: Run) -> None:
    require(healthy.status == 0, "the example fails by itself", healthy)
    require(healthy.aftermath["more work"] == "done", "the library is unusable", healthy)
    # The library keeps one stream for blocking copies.
    kept = {name: count for name, count in healthy.alive().items() if count > 0}
    require(kept in ({}, {"streams": 1}), "aclFinalize leaves objects alive", healthy)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gpusim")
    parser.add_argument("program")
    parser.add_argument("--every", type=int, default=1, help="fail only one call in this many")
    parser.add_argument("--models", nargs="+", default=["auto"], help="values of ACL_SHIM_MODELS")
    arguments = parser.parse_args()

    launcher = [arguments.gpusim, "--unconfirmed=pedantic", "--decode-late"]
    complaints = 0
    sweeps = itertools.product(arguments.models, CODES)
    for sweep, (models, kind) in enumerate(sweeps):
        environment = {"ACL_SHIM_DEVICE": "cuda", "ACL_SHIM_MODELS": models}
        healthy = run([*launcher, arguments.program], environment)
        check_healthy(healthy)
        outcomes: collections.Counter[str] = collections.Counter()
        # The sweeps of a slice start apart, so that together they reach more calls.
        for call in itertools.count(1 + sweep % arguments.every, arguments.every):
            command = [*launcher, f"--fail-call={call}", f"--fail-with={kind}", arguments.program]
            try:
                faulty = run(command, environment)
                if faulty.failed_call is None:
                    break
                outcomes[judge_example(kind, faulty, healthy)] += 1
                judge_aftermath(kind, faulty, healthy)
            except (AssertionError, subprocess.TimeoutExpired) as complaint:
                print(f"ACL_SHIM_DEVICE=cuda ACL_SHIM_MODELS={models}", *command)
                print(complaint, end="\n\n")
                complaints += 1
                if complaints == 50:
                    return 1
        name = os.path.basename(arguments.program)
        print(f"{name}, {models}, {kind}: {outcomes.total()} calls failed: {dict(outcomes)}")
        complaints += outcomes.total() == 0
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())

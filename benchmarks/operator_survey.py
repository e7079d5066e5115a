#!/usr/bin/env python3
"""Runs operators at the sizes of real models, and compares results and times with PyTorch's."""

import argparse
import os
import re
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import torch
from survey_cases import OUT, Case, all_cases

if TYPE_CHECKING:
    from survey_device import Device

RUNS = 10
SAMPLES = 5
# Of |ours - theirs| / |theirs|. Two roundings of the type, or float's error in a long sum.
TOLERANCES = {torch.float16: 2e-3, torch.bfloat16: 1.6e-2, torch.float32: 1e-5}


def repeated(run: Callable[[], object]) -> Callable[[], None]:
    def run_all() -> None:
        for _ in range(RUNS):
            run()

    return run_all


def microseconds(replay: Callable[[], object], synchronize: Callable[[], None]) -> float:
    def sample(replays: int) -> float:
        began = time.perf_counter()
        for _ in range(replays):
            replay()
        synchronize()
        return time.perf_counter() - began

    sample(1)
    # Long enough to hide the first launch and the wait.
    replays = max(1, min(200, round(0.005 / sample(1))))
    return statistics.median(sample(replays) for _ in range(SAMPLES)) * 1e6 / replays / RUNS


def time_pytorch(run: Callable[[], object], device: str) -> float:
    if device == "cpu":
        return microseconds(repeated(run), lambda: None)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        repeated(run)()
    return microseconds(graph.replay, torch.cuda.synchronize)


def relative_error(ours: torch.Tensor, theirs: torch.Tensor) -> float:
    if not theirs.is_floating_point():
        return float((ours != theirs).double().mean())
    return float((ours.double() - theirs.double()).norm() / theirs.double().norm())


def survey(device: "Device", name: str, case: Case) -> bool:
    expected = case.peer()
    out = device.adopt(torch.full(expected.shape, 77, dtype=expected.dtype, device=device.name))

    def placed(value: object) -> object:
        if isinstance(value, list):
            return [placed(item) for item in value]
        if isinstance(value, torch.Tensor):
            return device.adopt(value)
        return out if value is OUT else value

    named = {key: placed(value) for key, value in case.named.items()}
    run = device.operator(case.operator, *map(placed, case.leading), **named)
    run()
    device.synchronize()
    error = relative_error(out, expected)
    with device.captured(repeated(run)) as execute:
        ours = microseconds(execute, device.synchronize)
    theirs = time_pytorch(case.peer, device.name)
    is_right = error <= TOLERANCES.get(expected.dtype, 0)
    verdict = "" if is_right else "  WRONG"
    print(f"{name:40}{ours:12.1f}{theirs:12.1f}{theirs / ours:12.2f}{error:10.1e}{verdict}")
    return is_right


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("libraries", type=Path, help="the lib64 directory of a build or install")
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--filter", default="", help="a regular expression for names of cases")
    parser.add_argument("--shrink", type=int, default=1, help="divides the large sizes")
    options = parser.parse_args()
    if options.device == "cuda" and not torch.cuda.is_available():
        parser.error("this PyTorch cannot use a GPU")
    os.environ["ACL_SHIM_DEVICE"] = options.device
    torch.manual_seed(0)
    torch.set_default_device(options.device)
    torch.backends.cudnn.allow_tf32 = False
    cases = {
        name: make for name, make in all_cases(options.shrink) if re.search(options.filter, name)
    }
    if not cases:
        parser.error(f"no case matches {options.filter}")

    sys.path.insert(0, str(options.libraries.resolve().parent / "python/site-packages"))
    from survey_device import Device

    device = Device(options.device)
    title = f"PyTorch {torch.__version__}"
    print(f"{title:40}{'acl-shim us':>12}{'PyTorch us':>12}{'vs_pytorch':>12}{'error':>10}")
    failures = 0
    for name, make in cases.items():
        try:
            failures += not survey(device, name, make())
        except RuntimeError as error:
            print(f"{name:40}FAILED: {error}")
            failures += 1
        sys.stdout.flush()
        device.free_all()
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())

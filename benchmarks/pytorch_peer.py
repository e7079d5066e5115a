#!/usr/bin/env python3
"""Runs the elementwise benchmarks, then the same views in PyTorch, and prints both times."""

import argparse
import json
import os
import subprocess
import time
from collections.abc import Callable

import torch

# As in the benchmark program.
SETS = 2
RUNS = 80


def make_view(text: str, dtype: torch.dtype, device: str) -> torch.Tensor:
    """`text` is "rows,columns/row_stride,column_stride"."""
    shape, strides = ([int(number) for number in part.split(",")] for part in text.split("/"))
    extent = 1 + sum((size - 1) * stride for size, stride in zip(shape, strides, strict=True))
    return (torch.rand(extent, device=device) * 200).to(dtype).as_strided(shape, strides)


def make_run(operator: str, dtype: torch.dtype, views: str, device: str) -> Callable[[], object]:
    first, second = (make_view(text, dtype, device) for text in views.split())
    out = torch.empty(first.shape, dtype=dtype, device=device)
    if operator == "add":
        return lambda: torch.add(first, second, out=out)
    condition = torch.rand(first.shape, device=device) < 0.5
    return lambda: torch.where(condition, first, second, out=out)


def microseconds(runs: list[Callable[[], object]], device: str) -> float:
    def run_all(count: int) -> None:
        for index in range(count):
            runs[index % len(runs)]()

    run_all(len(runs))
    if device == "cpu":
        began = time.perf_counter()
        run_all(RUNS)
        return (time.perf_counter() - began) * 1e6 / RUNS
    start, stop = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    start.record()
    run_all(RUNS)
    stop.record()
    stop.synchronize()
    return float(start.elapsed_time(stop)) * 1e3 / RUNS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of acl_benchmarks")
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--side", type=int, default=8192, help="operands have side^2 elements")
    options = parser.parse_args()
    if options.device == "cuda" and not torch.cuda.is_available():
        parser.error("this PyTorch cannot use a GPU")

    filter_and_format = ["--benchmark_filter=^(add|where)/", "--benchmark_format=json"]
    report = json.loads(
        subprocess.check_output(
            [options.program, f"--side={options.side}", *filter_and_format],
            env={**os.environ, "ACL_SHIM_DEVICE": options.device},
        )
    )
    print(f"{report['context']['device']}; PyTorch {torch.__version__}")
    print(f"{'':36}{'acl-shim us':>12}{'PyTorch us':>12}{'vs_pytorch':>12}")
    for result in report["benchmarks"]:
        operator, layout, dtype = result["name"].split("/")[:3]
        runs = [
            make_run(operator, getattr(torch, dtype), result["label"], options.device)
            for _ in range(SETS)
        ]
        ours, theirs = result["real_time"], microseconds(runs, options.device)
        print(f"{f'{operator}/{layout}/{dtype}':36}{ours:12.1f}{theirs:12.1f}{theirs / ours:12.2f}")


if __name__ == "__main__":
    main()

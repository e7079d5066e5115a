#!/usr/bin/env python3
"""Runs the operators' benchmarks, then the same views in PyTorch, and prints both times."""

import argparse
import json
import os
import subprocess
import time
from collections.abc import Callable

import torch

OPERATORS = (
    "add",
    "where",
    "softmax",
    "rms_norm",
    "layer_norm",
    "reduce_sum",
    "matmul",
    "attention",
)

# As in the benchmark program.
SETS = 2
RUNS = 80
EPSILON = 1e-5


def make_view(text: str, dtype: torch.dtype, device: str) -> torch.Tensor:
    """`text` is "shape/strides", as in "2,3/3,1"."""
    shape, strides = ([int(number) for number in part.split(",")] for part in text.split("/"))
    extent = 1 + sum((size - 1) * stride for size, stride in zip(shape, strides, strict=True))
    # Small floats keep products finite.
    scale = 2 if dtype.is_floating_point else 200
    return (torch.rand(extent, device=device) * scale).to(dtype).as_strided(shape, strides)


def make_run(name: str, views: str, device: str) -> Callable[[], object]:
    """`name` is "operator/layout/dtype", and `views` are the inputs."""
    operator, layout, dtype = name.split("/")
    first, *others = (make_view(text, getattr(torch, dtype), device) for text in views.split())
    out = torch.empty(first.shape, dtype=first.dtype, device=device)
    row = first.shape[-1:]
    weight, bias = (torch.rand(row, device=device).to(first.dtype) for _ in range(2))
    condition = torch.rand(first.shape, device=device) < 0.5
    runs: dict[str, Callable[[], object]] = {
        "add": lambda: torch.add(first, *others, out=out),
        "where": lambda: torch.where(condition, first, *others, out=out),
        "softmax": lambda: torch.softmax(first, -1),
        "rms_norm": lambda: torch.nn.functional.rms_norm(first, row, weight, EPSILON),
        "layer_norm": lambda: torch.nn.functional.layer_norm(first, row, weight, bias, EPSILON),
        "reduce_sum": lambda: torch.sum(first, -1),
        "matmul": lambda: torch.mm(first, *others, out=out),
        "attention": lambda: torch.nn.functional.scaled_dot_product_attention(
            first, *others, is_causal=layout == "prefill", enable_gqa=True
        ),
    }
    return runs[operator]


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
    parser.add_argument("--operators", nargs="+", choices=OPERATORS, default=OPERATORS)
    options = parser.parse_args()
    if options.device == "cuda" and not torch.cuda.is_available():
        parser.error("this PyTorch cannot use a GPU")

    filter_and_format = [
        f"--benchmark_filter=^({'|'.join(options.operators)})/",
        "--benchmark_format=json",
    ]
    report = json.loads(
        subprocess.check_output(
            [options.program, f"--side={options.side}", *filter_and_format],
            env={**os.environ, "ACL_SHIM_DEVICE": options.device},
        )
    )
    print(f"{report['context']['device']}; PyTorch {torch.__version__}")
    print(f"{'':36}{'acl-shim us':>12}{'PyTorch us':>12}{'vs_pytorch':>12}")
    for result in report["benchmarks"]:
        name = "/".join(result["name"].split("/")[:3])
        runs = [make_run(name, result["label"], options.device) for _ in range(SETS)]
        ours, theirs = result["real_time"], microseconds(runs, options.device)
        print(f"{name:36}{ours:12.1f}{theirs:12.1f}{theirs / ours:12.2f}", flush=True)


if __name__ == "__main__":
    main()

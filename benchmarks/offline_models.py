#!/usr/bin/env python3
"""Times six pretrained models beside a peer, and measures the memory that they take.

On the CPU device, run it with the Python of scripts/models-python.sh. Both sides use each core that
the process may: choose those with taskset. For a GPU, it needs a PyTorch that has CUDA.
"""

import argparse
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import live_set
import numpy as np
import pretrained

ROUNDS, RUNS = 3, 3
# Far above rounding. tests/atc/check_pretrained.py has the tight bound.
MOST_ERROR = 1e-3

# Runs the model once and waits; gives the first output of the last run.
Runner = tuple[Callable[[], object], Callable[[], Any]]


def onnx_runtime(name: str, device: str) -> Runner:
    import onnxruntime

    path, inputs = pretrained.exported(name)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = len(os.sched_getaffinity(0))
    session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    return lambda: session.run(None, inputs), lambda: session.run(None, inputs)[0]


def pytorch(name: str, device: str) -> Runner:
    import torch

    torch.set_grad_enabled(False)
    torch.set_num_threads(len(os.sched_getaffinity(0)))
    torch.backends.cudnn.allow_tf32 = torch.backends.cuda.matmul.allow_tf32 = False
    model, given = pretrained.module(name)
    inputs = tuple(tensor.to(device) for tensor in given.values())
    # Tracing removes the branches that read a tensor on the host, which a graph cannot hold.
    traced = torch.jit.freeze(torch.jit.trace(model.to(device), inputs, check_trace=False))
    for _ in range(3):
        outputs = traced(*inputs)
    if device == "cpu":
        return lambda: traced(*inputs), lambda: outputs[0].numpy()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        outputs = traced(*inputs)

    def replay(_owners: object = (traced, inputs)) -> None:
        graph.replay()
        torch.cuda.synchronize()

    return replay, lambda: outputs[0].cpu().numpy()


PEERS = {"onnxruntime": onnx_runtime, "pytorch": pytorch}


def median_times(sides: list[Callable[[], object]], clock: Callable[[], float]) -> list[float]:
    """The sides take turns, so that a slow moment of the machine meets both."""
    samples: list[list[float]] = [[] for _ in sides]
    for _ in range(ROUNDS):
        for run, times in zip(sides, samples, strict=True):
            time.sleep(0.2)  # The other side's threads spin for a while.
            run()
            for _ in range(RUNS):
                start = clock()
                run()
                times.append(clock() - start)
    return [statistics.median(times) for times in samples]


def measure(name: str, options: argparse.Namespace) -> str:
    sys.path.insert(0, str(options.root / "python/site-packages"))
    from loaded_model import OfflineModel

    source, inputs = pretrained.exported(name)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.om")
        flags = [f"--model={source}", "--framework=5", f"--output={path.with_suffix('')}"]
        command = [sys.executable, options.root / "bin/atc", *flags]
        subprocess.run(
            [*command, pretrained.input_shape_flag(inputs)], check=True, stdout=subprocess.DEVNULL
        )
        model = OfflineModel(path, list(inputs.values()))
        description, weights = live_set.description(path)
    run_peer, peer_result = PEERS[options.peer](name, options.device)
    clock = time.process_time if options.cpu_time else time.perf_counter
    ours, theirs = median_times([model.run, run_peer], clock)
    expected = peer_result()
    error = np.abs(model.result() - expected).max() / np.abs(expected).max()
    if not error < MOST_ERROR:
        raise RuntimeError(f"{name} differs from the peer by {error:.1e} of its greatest output")
    live = live_set.largest_live_set(description)
    return (
        f"| {name} | {ours * 1e3:.1f} | {theirs * 1e3:.1f} | {theirs / ours:.2f} "
        f"| {weights / 1e6:.0f} | {model.loading_bytes / weights:.2f} "
        f"| {live / 1e6:.1f} | {model.working_bytes / live:.2f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "root", type=lambda text: Path(text).resolve(), help="a build or an install"
    )
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu")
    parser.add_argument("--peer", choices=PEERS, help="default: onnxruntime, or pytorch for cuda")
    parser.add_argument("--models", nargs="+", choices=pretrained.MODELS, default=pretrained.MODELS)
    parser.add_argument("--cpu-time", action="store_true", help="for one core of a busy machine")
    options = parser.parse_args()
    options.peer = options.peer or ("pytorch" if options.device == "cuda" else "onnxruntime")
    if (options.device, options.peer) == ("cuda", "onnxruntime"):
        parser.error("on a GPU the peer is pytorch")
    os.environ["ACL_SHIM_DEVICE"] = options.device
    for name in options.models:
        pretrained.exported(name)

    print(f"Device {options.device}, {len(os.sched_getaffinity(0))} cores, beside {options.peer}\n")
    print(
        "| Model | Ours, ms | Peer, ms | Speed ratio | Weights, MB | Loading / weights "
        f"| Live set, MB | Working memory / live set |\n{'|---' * 8}|",
        flush=True,
    )
    for name in options.models:
        # In a new process, no freed memory hides what loading takes.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            print(process.submit(measure, name, options).result(), flush=True)


if __name__ == "__main__":
    main()

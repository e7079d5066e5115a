#!/usr/bin/env python3
"""Times six pretrained models beside a peer, and measures the memory that they take.

On the CPU device, run it with the Python of scripts/models-python.sh. Both sides use each core that
the process may: choose those with taskset. For a GPU, it needs a PyTorch that has CUDA.
"""

import argparse
import ctypes
import multiprocessing
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from ctypes import byref, c_size_t, c_void_p
from pathlib import Path
from typing import Any

import live_set
import numpy as np
import pretrained

ROUNDS, RUNS = 3, 3
TO_DEVICE, TO_HOST = 1, 2
# Far above rounding. tests/atc/check_pretrained.py has the tight bound.
MOST_ERROR = 1e-3

# Runs the model once and waits; gives the first output of the last run.
Runner = tuple[Callable[[], object], Callable[[], Any]]


def process_bytes(field: str) -> int:
    found = re.search(rf"{field}:\s*(\d+) kB", Path("/proc/self/status").read_text())
    assert found is not None
    return int(found[1]) * 1024


class OfflineModel:
    def __init__(self, root: Path, path: Path, inputs: list[Any]) -> None:
        self.acl = ctypes.CDLL(str(root / "lib64/libascendcl.so"))
        self.call("aclInit", None)
        self.call("aclrtSetDevice", 0)
        self.id, work, weights = ctypes.c_uint32(), c_size_t(), c_size_t()
        Path("/proc/self/clear_refs").write_text("5")  # The peak starts again.
        before = process_bytes("VmRSS")
        self.call("aclmdlLoadFromFile", bytes(path), byref(self.id))
        self.loading_bytes = process_bytes("VmHWM") - before
        self.call("aclmdlQuerySize", bytes(path), byref(work), byref(weights))
        self.working_bytes = work.value

        outputs = live_set.description(path)[0]["outputs"]
        self.results = [np.zeros(output["shape"], np.float32) for output in outputs]
        self.inputs, _ = self.dataset(inputs)
        self.outputs, self.addresses = self.dataset(self.results)

    def call(self, name: str, *arguments: object) -> None:
        if status := self.acl[name](*arguments):
            self.acl.aclGetRecentErrMsg.restype = ctypes.c_char_p
            raise RuntimeError(f"error {status}: {self.acl.aclGetRecentErrMsg().decode()}")

    def dataset(self, arrays: list[Any]) -> tuple[c_void_p, list[c_void_p]]:
        self.acl.aclmdlCreateDataset.restype = self.acl.aclCreateDataBuffer.restype = c_void_p
        dataset, addresses = c_void_p(self.acl.aclmdlCreateDataset()), []
        for array in map(np.ascontiguousarray, arrays):
            address, size = c_void_p(), c_size_t(array.nbytes)
            self.call("aclrtMalloc", byref(address), size, 0)
            self.call("aclrtMemcpy", address, size, c_void_p(array.ctypes.data), size, TO_DEVICE)
            buffer = c_void_p(self.acl.aclCreateDataBuffer(address, size))
            self.call("aclmdlAddDatasetBuffer", dataset, buffer)
            addresses.append(address)
        return dataset, addresses

    def run(self) -> None:
        self.call("aclmdlExecute", self.id, self.inputs, self.outputs)

    def result(self) -> Any:
        array, size = self.results[0], c_size_t(self.results[0].nbytes)
        self.call(
            "aclrtMemcpy", c_void_p(array.ctypes.data), size, self.addresses[0], size, TO_HOST
        )
        return array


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
    source, inputs = pretrained.exported(name)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.om")
        flags = [f"--model={source}", "--framework=5", f"--output={path.with_suffix('')}"]
        command = [sys.executable, options.root / "bin/atc", *flags]
        subprocess.run(
            [*command, pretrained.input_shape_flag(inputs)], check=True, stdout=subprocess.DEVNULL
        )
        model = OfflineModel(options.root, path, list(inputs.values()))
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

"""Holds recorded programs against golden files that PyTorch computes in float64.

Usage: golden_runs.py BUILD, with a Python that has PyTorch. It prints the figures of
docs/guides/golden-files.md: how many right runs pass, and how many pass against a file that is
too large by a small factor.
"""

import itertools
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pytorch_device
import torch
from operands import Out
from programs import Program

PROGRAMS = ("classifier", "reduced_classifier", "transformer", "sampler", "gradients")
FACTORS = {"float32": 1.001, "float16": 1.05, "bfloat16": 1.3}


class InFloat64:
    """Stands in for the device. It starts from the same inputs, and never rounds."""

    def upload(self, values):
        return values.double()

    def empty(self, dtype, *shape):
        return torch.empty(shape)

    def download(self, tensor):
        return tensor

    def run(self, name, *arguments):
        values = [each.tensor if isinstance(each, Out) else each for each in arguments]
        values = [torch.float64 if isinstance(each, torch.dtype) else each for each in values]
        results = pytorch_device.compute(name, [getattr(each, "value", each) for each in values])
        return results[0] if len(results) == 1 else results


def record(build, work, runs):
    (work / "runs.json").write_text(json.dumps(runs))
    command = [build / "bin/aclshim", "record", "-o", work / "recording", "--", sys.executable]
    command += ["-B", Path(__file__).with_name("record_runs.py")]
    settings = {"ACL_SHIM_DEVICE": "cpu", "LD_PRELOAD": str(build / "lib64/libtrust_stand_in.so")}
    command += [build / "lib64", work / "runs.json", work]
    subprocess.run(command, env=os.environ | settings, check=True)


def main(build, work):
    runs = [
        {"program": name, "dtype": dtype, "scale": scale, "seed": 1}
        | {"device": "cpu", "fault": None, "bug": None}
        for name, dtype, scale in itertools.product(PROGRAMS, FACTORS, (0.01, 1, 30))
    ]
    record(build, work, runs)
    counts = {dtype: Counter() for dtype in FACTORS}
    for number, run in enumerate(runs, 2):
        program = Program(InFloat64(), getattr(torch, run["dtype"]), run["scale"], run["seed"])
        results = getattr(program, run["program"])()
        is_reduced = run["program"] == "reduced_classifier" and run["dtype"] == "float32"
        wrong = FACTORS["float16" if is_reduced else run["dtype"]]
        for label, factor in (("right", 1), ("wrong", wrong)):
            scaled = {k: v * factor if v.is_floating_point() else v for k, v in results.items()}
            torch.save(scaled, work / "golden.pt")
            command = [build / "bin/aclshim", "compare", work / "golden.pt"]
            command += [work / f"recording/process-{number}", "--json", work / "report.json"]
            done = subprocess.run(command, capture_output=True, text=True)
            if done.returncode not in (0, 1):
                sys.exit(done.stderr)
            report = json.loads((work / "report.json").read_text())
            counts[run["dtype"]][f"{label} runs: {report['verdict']}"] += 1
            for entry in report["entries"]:
                kind = "floats" if results[entry["name"]].is_floating_point() else "indices"
                counts[run["dtype"]][f"{label} {kind}: {entry['status']}"] += 1
    for dtype, count in counts.items():
        print(dtype, dict(sorted(count.items())))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch))

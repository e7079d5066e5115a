"""The machine that runs the steps: its GPU, its tools and its processes."""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from . import Refusal
from .plan import BUILD, PYTHON, SANITIZER, SIDE, SOURCE, Need

PROBE_SECONDS = 120

HAS_PYTORCH = "import numpy, torch; assert torch.__version__ >= '2.5'"
PYTHON_NEEDS = {
    "numpy": ("import numpy", "NumPy"),
    "pytorch": (HAS_PYTORCH, "NumPy and PyTorch 2.5 or newer"),
    "pytorch-gpu": (f"{HAS_PYTORCH} and torch.cuda.is_available()", "a PyTorch that sees the GPU"),
}


class OutOfBudget(Exception):
    pass


class Unavailable(Exception):
    """The machine lacks a tool. The text says which."""


@dataclass
class Exit:
    status: int | None  # None if it ran out of its own time.
    output: str


def driver_version() -> str:
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        query = ["nvidia-smi", "--query-gpu=driver_version", "--format=csv,noheader"]
        if version := re.match(r"[\d.]+", subprocess.check_output(query, text=True, timeout=30)):
            return version[0]
    with contextlib.suppress(OSError):
        if version := re.search(r"\d+(\.\d+)+", Path("/proc/driver/nvidia/version").read_text()):
            return version[0]
    raise Refusal("cannot learn the driver's version from nvidia-smi or /proc/driver/nvidia")


class Machine:
    def __init__(self, source: Path, build: Path, side: int, deadline: float) -> None:
        self.deadline = deadline
        self.values = {BUILD: str(build), SOURCE: str(source), SIDE: str(side)}
        self.pythons: dict[Need, str | None] = {}
        device = self.open_device()
        if not device.startswith("CUDA"):
            raise Refusal(f"there is no usable GPU: {device}")
        # From "CUDA device 0 (NVIDIA H200, sm_90)".
        name = re.search(r"\((.*?)(, sm_\w+)?\)", device)
        self.gpu = name[1] if name else device
        self.is_simulated = "GPUSIM_VIOLATION_FILE" in os.environ or "simulated" in device.lower()
        self.driver = "" if self.is_simulated else driver_version()

    def open_device(self) -> str:
        """Gives the name of the device, or why it does not open."""
        ended = self.execute([f"{BUILD}/bin/which_device"], {}, PROBE_SECONDS)
        lines = ended.output.strip().splitlines() or ["no answer"]
        return lines[-1] if ended.status == 0 else f"which_device failed: {' '.join(lines)}"

    def provide(self, need: Need) -> None:
        """Has the commands that follow use a tool that meets the need."""
        if need == "compute-sanitizer":
            if self.is_simulated:
                raise Unavailable("compute-sanitizer needs a real GPU")
            found = shutil.which(need) or shutil.which(need, path="/usr/local/cuda/bin")
            if found is None:
                raise Unavailable("compute-sanitizer is not on PATH")
            self.values[SANITIZER] = found
            return
        probe, wanted = PYTHON_NEEDS[need]
        if need not in self.pythons:
            names = [os.environ.get("PYTHON") or sys.executable, "python3", "/usr/bin/python3"]
            paths = dict.fromkeys(os.path.abspath(p) for p in map(shutil.which, names) if p)
            able = (
                p for p in paths if self.execute([p, "-c", probe], {}, PROBE_SECONDS).status == 0
            )
            self.pythons[need] = next(able, None)
        python = self.pythons[need]
        if python is None:
            raise Unavailable(f"no Python has {wanted}; PYTHON may name one")
        self.values[PYTHON] = python

    def expand(self, text: str) -> str:
        for mark, value in self.values.items():
            text = text.replace(mark, value)
        return text

    def variables(self, own: dict[str, str]) -> dict[str, str]:
        # The second shortens the stress test, which is one step.
        defaults = {"ACL_SHIM_DEVICE": "cuda", "ACL_TEST_OPERATORS": "100000"}
        variables = defaults | {"ACL_TEST_SOURCE_DIR": SOURCE, "PYTHONUNBUFFERED": "1"} | own
        for name, first in (("LD_LIBRARY_PATH", f"{BUILD}/lib64"), ("LD_PRELOAD", "")):
            if entries := [each for each in (own.get(name), first, os.environ.get(name)) if each]:
                variables[name] = ":".join(entries)
        return os.environ | {name: self.expand(value) for name, value in variables.items()}

    def execute(self, command: list[str], environment: dict[str, str], seconds: float) -> Exit:
        left = self.deadline - time.monotonic()
        if left <= 0:
            raise OutOfBudget
        words = [self.expand(word) for word in command]
        if os.sep not in words[0] and shutil.which(words[0]) is None:
            raise Unavailable(f"{words[0]} is not on PATH")
        with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile() as output:
            process = subprocess.Popen(
                words,
                env=self.variables(environment),
                cwd=scratch,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
            try:
                status = process.wait(min(seconds, left))
            except subprocess.TimeoutExpired:
                if left < seconds:
                    raise OutOfBudget from None
                status = None
            finally:
                # Its children too, as they would keep the GPU. One stuck in the driver may not end.
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(10)
            output.seek(0)
            return Exit(status, output.read().decode(errors="replace"))

#!/usr/bin/env python3
"""Times `aclshim compare` against numpy.allclose on two large tensors, and takes their memory.

It needs NumPy and GNU time. The exit status is 1 if aclshim is slower, or takes 200 MB.
"""

import argparse
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

MEMORY_LIMIT_MB = 200
COLUMNS = 16384
ROWS_PER_WRITE = 256

# Mapping the files spares NumPy a copy, and its start-up is not timed.
ALLCLOSE = """
import sys, time, numpy as np
start = time.perf_counter()
a, b = (np.load(name, mmap_mode="r") for name in sys.argv[1:3])
close = np.allclose(b, a, rtol=float(sys.argv[3]), atol=1e-5)
print(time.perf_counter() - start)
sys.exit(0 if close else 1)
"""


@dataclass
class Case:
    name: str
    dtype: str
    rtol: float
    noise: float
    agrees: bool
    b_in_fortran_order: bool = False


CASES = (
    Case("float32, within tolerance", "float32", 1.3e-6, 1e-6, True),
    Case("float32, nearly all wrong", "float32", 1.3e-6, 1e-2, False),
    Case("float16, within tolerance", "float16", 1e-3, 1e-7, True),
    Case("float32, C against Fortran order", "float32", 1.3e-6, 1e-6, True, True),
)


def write_pair(case: Case, size: int, paths: list[Path]) -> None:
    shape = (size // np.dtype(case.dtype).itemsize // COLUMNS, COLUMNS)
    a = np.lib.format.open_memmap(paths[0], "w+", case.dtype, shape)
    b = np.lib.format.open_memmap(paths[1], "w+", case.dtype, shape, case.b_in_fortran_order)
    generator = np.random.default_rng(1)
    for row in range(0, shape[0], ROWS_PER_WRITE):
        rows = slice(row, row + ROWS_PER_WRITE)
        values = generator.standard_normal(a[rows].shape, np.float32)
        a[rows] = values
        b[rows] = values + case.noise * generator.random(values.shape, np.float32)
    a.flush()
    b.flush()


def measure(command: list[str | Path], agrees: bool) -> tuple[float, float, str]:
    """Seconds, peak megabytes, and what the command printed."""
    done = subprocess.run(["time", "-f", "%e %M", *command], capture_output=True, text=True)
    if done.returncode != (0 if agrees else 1):
        sys.exit(f"{command[0]} gave status {done.returncode}:\n{done.stdout}{done.stderr}")
    seconds, kibibytes = done.stderr.split()[-2:]
    return float(seconds), int(kibibytes) * 1024 / 1e6, done.stdout


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("aclshim", type=Path)
    parser.add_argument("--gibibytes", type=float, default=2, help="the size of each tensor")
    parser.add_argument("--runs", type=int, default=3, help="the fastest counts")
    arguments = parser.parse_args()
    print(f"| Tensors | aclshim | Its memory | NumPy {np.__version__} | Its memory |")
    print("|---|---|---|---|---|")
    met = True
    for case in CASES:
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, "a.npy"), Path(folder, "b.npy")]
            write_pair(case, int(arguments.gibibytes * 2**30), paths)
            ours, theirs = [], []
            for _ in range(arguments.runs):
                ours.append(measure([arguments.aclshim, "compare", *paths], case.agrees))
                peer: list[str | Path] = [sys.executable, "-c", ALLCLOSE, *paths, str(case.rtol)]
                theirs.append(measure(peer, case.agrees))
        seconds, memory = min(run[0] for run in ours), max(run[1] for run in ours)
        peer_seconds = min(float(run[2]) for run in theirs)
        print(
            f"| {case.name} | {seconds:.2f} s | {memory:.0f} MB "
            f"| {peer_seconds:.2f} s | {max(run[1] for run in theirs):,.0f} MB |",
            flush=True,
        )
        met = met and seconds <= peer_seconds and memory < MEMORY_LIMIT_MB
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())

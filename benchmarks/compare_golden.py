#!/usr/bin/env python3
"""Times `aclshim compare` on many golden files against a recording whose results all fit them."""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np


def write_files(folder: Path, calls: int, files: int, size: int) -> None:
    for name in ("run", "right", "wrong"):
        (folder / name).mkdir()
    generator = np.random.default_rng(1)
    lines: list[object] = [{"format": "aclshim-recording", "version": 2, "source": "record"}]
    for number in range(1, calls + 1):
        name, values = f"{number}.npy", generator.random(size, np.float32) - np.float32(0.5)
        np.save(folder / "run" / name, values)
        out = {"name": "out", "dtype": "float32", "shape": [size], "file": name}
        lines.append({"call": number, "kind": "operator", "name": "aclnnNeg", "outputs": [out]})
        if number % (calls // files) == 0:
            np.save(folder / "right" / name, values)
            np.save(folder / "wrong" / name, values[::-1])
    lines.append({"end": "complete", "calls": calls})
    (folder / "run/manifest.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("aclshim")
    parser.add_argument("--calls", type=int, default=5000)
    parser.add_argument("--files", type=int, default=250)
    parser.add_argument("--size", type=int, default=32768, help="elements in each tensor")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_files(folder, options.calls, options.files, options.size)
        for golden in ("right", "wrong"):
            before = os.times()
            command = [options.aclshim, "compare", folder / golden, folder / "run"]
            said = subprocess.run(command, capture_output=True, text=True).stdout
            seconds = sum(os.times()[2:4]) - sum(before[2:4])
            print(f"{seconds:.2f} s of CPU time: {said.splitlines()[-1]}")


if __name__ == "__main__":
    main()

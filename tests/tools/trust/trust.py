"""Checks that `aclshim compare`, under its defaults, passes no fault and fails no honest pair.

See docs/internals/trust.md.
"""

import argparse
import itertools
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import torch
from faults import ALL, IN_RECORDINGS, SCALES
from file_faults import IN_FILES
from programs import NAMES

PLANTINGS_PER_FAULT = 4


@dataclass(frozen=True)
class Run:
    program: str
    dtype: str
    scale: float
    seed: int
    device: str = "cpu"
    fault: str | None = None
    bug: str | None = None


def honest_pairs(seed):
    for program, dtype, scale in itertools.product(NAMES, ALL, SCALES):
        reference = Run(program, dtype, scale, seed)
        yield reference, replace(reference, device="gpusim")
        # PyTorch takes no part in a model, which would be compared with itself.
        if not program.endswith("model"):
            yield reference, replace(reference, device="pytorch")


def faulty_pairs(seed):
    for name, fault in IN_RECORDINGS.items():
        settings = list(itertools.product(fault.dtypes, fault.scales))
        random.Random(f"{seed} {name}").shuffle(settings)
        for dtype, scale in settings[:PLANTINGS_PER_FAULT]:
            reference = Run(fault.program, dtype, scale, seed)
            other = replace(reference, device="pytorch", fault=name, bug=fault.bug)
            yield replace(reference, bug=fault.bug if fault.is_on_both_sides else None), other


class Bench:
    def __init__(self, build, work):
        self.build, self.work = build, work
        self.places = {}

    def record(self, runs, on_gpusim):
        folder = self.work / ("gpusim" if on_gpusim else "cpu")
        folder.mkdir()
        (folder / "runs.json").write_text(json.dumps([asdict(run) for run in runs]))
        command = [self.build / "bin/gpusim", "--decode-late"] if on_gpusim else []
        command += [self.build / "bin/aclshim", "record", "-o", folder / "recording", "--"]
        command += [sys.executable, "-B", Path(__file__).with_name("record_runs.py")]
        command += [self.build / "lib64", folder / "runs.json", folder]
        environment = os.environ | {
            "ACL_SHIM_DEVICE": "cuda" if on_gpusim else "cpu",
            "LD_PRELOAD": str(self.build / "lib64/libtrust_stand_in.so"),
            "OMP_NUM_THREADS": "1",
            "OPENBLAS_NUM_THREADS": "1",
        }
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        if done.returncode != 0:
            sys.exit(done.stderr[-4000:])
        self.places |= {run: (folder, number) for number, run in enumerate(runs, 2)}

    def recording(self, run):
        folder, number = self.places[run]
        return folder / f"recording/process-{number}"

    def file(self, run, suffix):
        folder, number = self.places[run]
        return folder / f"{number}{suffix}"

    def compare(self, *arguments):
        command = [self.build / "bin/aclshim", "compare", *arguments]
        return subprocess.run(command, capture_output=True, text=True)


def check_honest(bench, a, b):
    done = bench.compare(bench.recording(a), bench.recording(b))
    if done.returncode != 0:
        return f"FALSE ALARM {b}\n{done.args[2]} {done.args[3]}\n{done.stdout}{done.stderr}"
    return None


def check_faulty(bench, a, b):
    if IN_RECORDINGS[b.fault].operator and not bench.file(b, ".planted").exists():
        return f"NOT PLANTED {b}"
    done = bench.compare(bench.recording(a), bench.recording(b))
    if done.returncode != 1:
        return f"EXIT {done.returncode} {b}\n{done.args[2]} {done.args[3]}\n{done.stderr}"
    return None


def check_file(bench, name, run):
    write, sides = IN_FILES[name][0], []
    for is_faulty in (False, True):
        folder = Path(tempfile.mkdtemp(dir=bench.work))
        results = torch.load(bench.file(run, ".pt"), weights_only=True)
        sides.append(write(folder, results, is_faulty))
    done = bench.compare(sides[0][0], *sides[1])
    return None if done.returncode in (1, 2) else f"EXIT {done.returncode} {name}: {done.args}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("build", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--programs", nargs="+", default=(*NAMES, "lookup"), help="only these")
    options = parser.parse_args()

    def chosen(pairs):
        return [(a, b) for a, b in pairs if b.program in options.programs]

    honest, faulty = chosen(honest_pairs(options.seed)), chosen(faulty_pairs(options.seed))
    in_files = chosen(
        (name, Run(program, "float32", scale, options.seed))
        for name, (_, program, scale) in IN_FILES.items()
    )
    runs = list(dict.fromkeys(itertools.chain(*honest, *faulty)))
    bench = Bench(options.build.resolve(), Path(tempfile.mkdtemp(prefix="acl-shim-trust-")))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        shares = [[run for run in runs if (run.device == "gpusim") == on] for on in (False, True)]
        list(pool.map(bench.record, shares, (False, True)))
        alarms = list(filter(None, pool.map(lambda pair: check_honest(bench, *pair), honest)))
        misses = list(filter(None, pool.map(lambda pair: check_faulty(bench, *pair), faulty)))
        misses += filter(None, pool.map(lambda pair: check_file(bench, *pair), in_files))

    print(*alarms, *misses, sep="\n")
    kinds = len({b.fault for _, b in faulty}) + len(in_files)
    print(
        f"{kinds} kinds of fault, planted {len(faulty) + len(in_files)} times: {len(misses)} missed"
    )
    on_gpusim = sum(b.device == "gpusim" for _, b in honest)
    print(
        f"{len(honest)} honest pairs, {on_gpusim} against the simulated GPU and "
        f"{len(honest) - on_gpusim} against PyTorch: {len(alarms)} failed"
    )
    if alarms or misses:
        sys.exit(f"The recordings are in {bench.work}")
    shutil.rmtree(bench.work)


if __name__ == "__main__":
    main()

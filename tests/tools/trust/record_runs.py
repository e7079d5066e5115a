"""Runs under `aclshim record`, and makes each run in a process of its own.

Usage: record_runs.py LIBRARIES RUNS_JSON FOLDER. The first process makes the recording that holds
the others, so run N is FOLDER/recording/process-N, from 2. Its results go to FOLDER/N.pt.
"""

import ctypes
import json
import os
import sys
import traceback
from functools import partial
from pathlib import Path

import pytorch_device
import torch
from faults import IN_RECORDINGS, planted
from programs import Program


def make_run(new_machine, run, folder, number):
    torch.manual_seed(run["seed"] + 1)
    compute = pytorch_device.compute if run["device"] == "pytorch" else None
    if run["fault"]:
        compute = planted(IN_RECORDINGS[run["fault"]], (folder / f"{number}.planted").touch)
    machine = new_machine(compute)
    program = Program(machine, getattr(torch, run["dtype"]), run["scale"], run["seed"], run["bug"])
    torch.save(getattr(program, run["program"])(), folder / f"{number}.pt")
    machine.close()


def main():
    libraries, runs, folder = Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3])
    sys.path.insert(0, str(libraries.parent / "python/site-packages"))
    from machine import Machine

    runs = json.loads(runs.read_text())
    for number, run in enumerate([runs[0], *runs], 1):
        if (child := os.fork()) == 0:
            try:
                make_run(partial(Machine, libraries), run, folder, number)
                # exit() ends the recording, and Python's own way out is slow.
                ctypes.CDLL(None).exit(0)
            finally:
                traceback.print_exc()
                os._exit(1)
        if os.waitpid(child, 0)[1] != 0:
            sys.exit(f"This run failed: {run}")


if __name__ == "__main__":
    main()

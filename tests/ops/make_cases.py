#!/usr/bin/env python3
"""Writes cases/FAMILY.jsonl from cases/FAMILY.py: small calls, with PyTorch's results."""

import argparse
import json
import runpy
import warnings
from pathlib import Path

import torch
from case_writer import cases

DIRECTORY = Path(__file__).with_name("cases")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help="all, if none is named")
    named = [DIRECTORY / f"{family}.py" for family in parser.parse_args().families]
    torch.set_default_dtype(torch.float64)
    # Some cases are deprecated or degenerate on purpose.
    warnings.filterwarnings("ignore", category=UserWarning)
    for source in named or sorted(DIRECTORY.glob("*.py")):
        cases.clear()
        runpy.run_path(str(source))["define_cases"]()
        lines = [json.dumps(case, separators=(",", ":"), allow_nan=False) for case in cases]
        source.with_suffix(".jsonl").write_text("\n".join([*lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Runs clang-tidy on the given sources, taking together those that a unity build joins."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# From version 22 on it passes over system headers, and so takes a third of the time.
# It needs the compiler's own headers too.
PACKAGES = ("clang-tools=22", "clang-22")
OPTIONS = (
    "--quiet",
    "--extra-arg=-fno-caret-diagnostics",
    "--extra-arg=-Wno-unknown-warning-option",
    "--extra-arg=-Wno-deprecated-declarations",  # libstdc++ 12 uses its own in std::stable_sort.
)
GCC_ONLY = r" -fvect-cost-model=\w+"  # Clang refuses it.


def translation_units(build: Path, sources: set[Path]) -> dict[Path, list[Path]]:
    """The files to parse, each with the sources that it covers. All sources are covered."""
    units: dict[Path, list[Path]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        if file.parent.name == "Unity":
            included = (Path(name) for name in re.findall(r'#include "(.*)"', file.read_text()))
            if members := [each for each in included if each.resolve() in sources]:
                units[file] = members
    joined = {member.resolve() for members in units.values() for member in members}
    return units | {source: [source] for source in sources - joined}


def installed_clang_tidy() -> Path:
    install = [str(Path(__file__).with_name("conda-install.sh")), "clang-tidy", *PACKAGES]
    return Path(subprocess.check_output(install, text=True).strip(), "bin/clang-tidy")


def passes(program: Path, build: Path, unit: Path, members: list[Path]) -> bool:
    tidy = [str(program), f"-p={build}"]
    if members == [unit]:
        return subprocess.run([*tidy, *OPTIONS, unit], check=False).returncode == 0
    # A unity file lies in the build tree, away from the .clang-tidy of its members' directory.
    with tempfile.NamedTemporaryFile() as config:
        subprocess.run([*tidy, "--dump-config", members[0]], stdout=config, check=True)
        tidy += [f"--config-file={config.name}", "--checks=-bugprone-suspicious-include"]
        return subprocess.run([*tidy, *OPTIONS, unit], check=False).returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("sources", type=Path, nargs="+", metavar="source")
    arguments = parser.parse_args()
    units = translation_units(arguments.build, {each.resolve() for each in arguments.sources})
    # The largest go first, so that the cores finish together.
    order = sorted(units, key=lambda unit: -sum(each.stat().st_size for each in units[unit]))
    program = installed_clang_tidy()
    commands = (arguments.build / "compile_commands.json").read_text()
    with (
        tempfile.TemporaryDirectory() as folder,
        ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool,
    ):
        Path(folder, "compile_commands.json").write_text(re.sub(GCC_ONLY, "", commands))
        results = list(
            pool.map(lambda unit: passes(program, Path(folder), unit, units[unit]), order)
        )
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

"""Asks a finished build what it holds."""

import json
import os
import re
import subprocess
from pathlib import Path
from typing import Any

from . import Refusal
from .plan import BUILD, SOURCE, digest

# Runs a unittest script, with each test printing its name in place of running.
LIST_UNITTESTS = """
import os, runpy, sys, unittest
def name(test, result):
    result.startTest(test)
    print(test.id().partition(".")[2])
unittest.TestCase.run = name
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def output_of(command: list[str], environment: dict[str, str] | None = None) -> str:
    variables = os.environ | (environment or {})
    try:
        result = subprocess.run(command, env=variables, capture_output=True, text=True)
    except OSError as error:
        raise Refusal(f"cannot run {command[0]}: {error.strerror}") from error
    if result.returncode != 0:
        raise Refusal(f"{' '.join(command)} ended with {result.returncode}: {result.stderr}")
    return result.stdout


def is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def is_gtest(program: Path) -> bool:
    return is_elf(program) and bool(re.search(b"gtest_list_tests|libgtest", program.read_bytes()))


def gtest_cases(command: list[str], environment: dict[str, str]) -> list[str]:
    cases, suite = [], ""
    for line in output_of([*command, "--gtest_list_tests"], environment).splitlines():
        name = line.partition("#")[0].strip()
        if line.startswith(" "):
            cases.append(suite + name)
        else:
            suite = name
    return [case for case in cases if "DISABLED_" not in case]


def unittest_cases(python: str, arguments: list[str], environment: dict[str, str]) -> list[str]:
    return output_of([python, "-B", "-c", LIST_UNITTESTS, *arguments], environment).split()


def loaded_libraries(*programs: Path) -> list[Path]:
    listing = output_of(["ldd", *map(str, programs)])
    return sorted({Path(path) for path in re.findall(r" => (/.*) \(0x", listing)})


class Build:
    def __init__(self, source: Path, folder: Path) -> None:
        self.source = source
        self.folder = folder.resolve()

    def program(self, name: str) -> Path:
        path = self.folder / "bin" / name
        if not path.exists():
            raise Refusal(f"{path} is missing; build with CUDA, the tests and the benchmarks")
        return path

    def portable(self, text: str | Path) -> str:
        return str(text).replace(str(self.folder), BUILD).replace(str(self.source), SOURCE)

    def gpu_tests(self) -> list[dict[str, Any]]:
        self.program("require_gpu")
        command = ["ctest", "--test-dir", str(self.folder), "--show-only=json-v1", "-L", "^gpu$"]
        # What CTest prints at the end of a run follows the JSON.
        listing, _ = json.JSONDecoder().raw_decode(output_of(command))
        return list(listing["tests"])

    def benchmarks(self) -> list[str]:
        # Some exist only on the CUDA device.
        command = [str(self.program("gpusim")), str(self.program("acl_benchmarks"))]
        environment = {"ACL_SHIM_DEVICE": "cuda"}
        return output_of([*command, "--benchmark_list_tests"], environment).split()

    def binaries(self) -> list[Path]:
        """The programs and libraries that were built, but not CMake's own, gpusim's or copies."""
        found = []
        for top in ("bin", "lib64", "tests"):
            for folder, children, names in os.walk(self.folder / top):
                children[:] = set(children) - {"CMakeFiles", "gpusim", "packages"}
                paths = [Path(folder, name) for name in names if not name.endswith(".o")]
                found += [path for path in paths if path.is_file() and is_elf(path)]
        return sorted(found)

    def identity(self) -> str:
        return digest(str([(path, path.stat().st_mtime_ns) for path in self.binaries()]))

    def git(self, *arguments: str) -> str:
        return output_of(["git", "-C", str(self.source), *arguments])

    def commit(self) -> str:
        if not (self.source / ".git").exists():
            return "unknown"
        # Merging results changes only these.
        changes = self.git("status", "--porcelain", "-uno", "--", ".", ":!docs", ":!README.md")
        return self.git("rev-parse", "--short", "HEAD").strip() + ("-dirty" if changes else "")

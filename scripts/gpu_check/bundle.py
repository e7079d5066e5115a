"""Packs the check for a machine that has a GPU, and no build and no network."""

import re
import shutil
import tarfile
import tempfile
from pathlib import Path

from . import Refusal
from .build import Build, loaded_libraries, output_of
from .ledger import LEDGER
from .plan import Plan

SIZE_LIMIT = 50_000_000
TOP = "acl-shim-gpu-check"
PLAN = "plan.json"

SOURCES = ("api", "benchmarks", "examples", "generated", "gpusim", "python", "scripts", "tests")
COMPILED = ("*.asc", "*.c", "*.cpp", "*.cu", "*.cuh", "*.h", "__pycache__", "build")
# Small libraries that a machine with a GPU may lack.
CARRIED = r"lib(cudart|benchmark|gtest|gmock|jpeg|png)"


def copy_binaries(build: Build, target: Path) -> None:
    binaries = build.binaries()
    for binary in binaries:
        copy = target / binary.relative_to(build.folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        output_of(["strip", "--strip-unneeded", "-o", str(copy), str(binary)])
    shipped = [path for path in binaries if path.parent.name in ("bin", "lib64")]
    for library in loaded_libraries(*shipped):
        # The build's own library of such a name is the simulator's.
        if re.match(CARRIED, library.name) and not library.is_relative_to(build.folder):
            shutil.copy(library, target / "lib64")


def copy_python(build: Build, target: Path) -> None:
    """`acl` and `atc`. A build has links to their packages, which are followed."""
    shutil.copytree(
        build.folder / "python/site-packages",
        target / "python/site-packages",
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    shutil.copy(build.program("atc"), target / "bin")


def pack(top: Path, bundle: Path, limit: int = SIZE_LIMIT) -> None:
    with tempfile.NamedTemporaryFile() as packed:
        with tarfile.open(packed.name, "w:gz", compresslevel=6) as archive:
            archive.add(top, TOP)
        size = Path(packed.name).stat().st_size
        if size >= limit:
            raise Refusal(
                f"the bundle would have {size:,} bytes, and must have under {limit:,}; "
                "build for fewer GPUs, as with -DCMAKE_CUDA_ARCHITECTURES=90"
            )
        shutil.copyfile(packed.name, bundle)


def write_bundle(build: Build, plan: Plan, bundle: Path) -> None:
    """It has the checkout's layout, with the build in `build`."""
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch, TOP)
        for name in SOURCES:
            shutil.copytree(
                build.source / name, top / name, ignore=shutil.ignore_patterns(*COMPILED)
            )
        (top / LEDGER).parent.mkdir()
        shutil.copy(build.source / LEDGER, top / LEDGER)
        copy_binaries(build, top / "build")
        copy_python(build, top / "build")
        plan.write(top / PLAN)
        pack(top, bundle)
    size = bundle.stat().st_size / 1e6
    print(f"Wrote {bundle} ({size:.1f} MB). Unpack it, and run {TOP}/scripts/gpu-check.sh")

"""Hatchling's hooks, which make the wheel from a CMake build. See docs/internals/releases.md.

ACL_SHIM_WHEEL_FROM names a finished build to pack. Without it, the sources are compiled.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

SOURCE = Path(__file__).resolve().parents[2]
FINISHED_BUILD = os.environ.get("ACL_SHIM_WHEEL_FROM")
BUILD = Path(FINISHED_BUILD).resolve() if FINISHED_BUILD else SOURCE / "build-wheel"

PACKAGE = Path("aclshim_wheel")
BASE = PACKAGE / "Ascend"
TOOLKIT = BASE / "ascend-toolkit" / "latest"

# By CUDA's major version: NVIDIA's wheels, and where in site-packages each puts its library.
NVIDIA_WHEELS = {
    "12": {
        "nvidia-cuda-runtime-cu12": "nvidia/cuda_runtime/lib",
        "nvidia-cublas-cu12": "nvidia/cublas/lib",
    },
    "13": {
        "nvidia-cuda-runtime==13.*": "nvidia/cu13/lib",
        "nvidia-cublas==13.*": "nvidia/cu13/lib",
    },
}


def run(*command: str | Path) -> str:
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    if result.returncode != 0:
        sys.exit(f"acl-shim: {shlex.join(map(str, command))} failed. See the error above")
    return result.stdout.strip()


def configure() -> None:
    # Options from an earlier pip install must not stay.
    (BUILD / "CMakeCache.txt").unlink(missing_ok=True)
    command = ["cmake", "-S", str(SOURCE), "-B", str(BUILD), "-G", "Ninja", "-DBUILD_TESTING=OFF"]
    command += ["-DACL_SHIM_REQUIRE_COMMAND=ON", *shlex.split(os.environ.get("CMAKE_ARGS", ""))]
    if not shutil.which("cmake") or subprocess.run(command).returncode != 0:
        # CMake stops at the first thing that it lacks.
        missing = run("bash", SOURCE / "scripts" / "install-deps.sh", "--list", "build")
        sys.exit(f"acl-shim: the build could not be configured. {missing or 'See the error above'}")


def build_facts() -> dict[str, str]:
    path = BUILD / "wheel.json"
    if not path.is_file():
        sys.exit(f"acl-shim: ACL_SHIM_WHEEL_FROM is {BUILD}; expected a build of acl-shim")
    facts: dict[str, str] = json.loads(path.read_text())
    if facts["cuda"] not in ("", *NVIDIA_WHEELS):
        sys.exit(f"acl-shim: the toolkit is CUDA {facts['cuda']}; expected 12 or 13")
    return facts


def point_at_nvidia_wheels(module: Path, cuda: str) -> None:
    """The module's run path serves libcudart, and each library that NvidiaLibrary opens."""
    site_packages = Path("$ORIGIN", *[".."] * len((TOOLKIT / "lib64").parts))
    folders = [str(site_packages / folder) for folder in NVIDIA_WHEELS[cuda].values()]
    # The toolkit's directory means something only on the machine that compiled the module.
    if not FINISHED_BUILD:
        folders += run("patchelf", "--print-rpath", module).split(":")
    run("patchelf", "--set-rpath", ":".join(dict.fromkeys(["$ORIGIN", *folders])), module)


def take_out_links(base: Path) -> dict[str, Any]:
    """Gives what a wheel cannot hold, for aclshim_wheel/linked_toolkit.py to put back."""
    links, empty = {}, []
    for folder, children, files in os.walk(base):
        if not children and not files:
            empty.append(str(Path(folder).relative_to(base)))
        for path in (Path(folder, name) for name in children + files):
            if path.is_symlink():
                links[str(path.relative_to(base))] = str(path.readlink())
    for name in links:
        (base / name).unlink()
    return {"links": dict(sorted(links.items())), "empty_directories": sorted(empty)}


def stage_wheel(stage: Path) -> None:
    shutil.copytree(SOURCE / "python" / PACKAGE, stage / PACKAGE)
    run("cmake", "--install", BUILD, "--strip", "--prefix", stage / TOOLKIT)
    if not (stage / TOOLKIT / "bin" / "aclshim").exists():
        sys.exit(f"acl-shim: {BUILD} was built without the aclshim command, which a wheel needs")
    if cuda := build_facts()["cuda"]:
        point_at_nvidia_wheels(stage / TOOLKIT / "lib64" / "libacl_shim_cuda.so", cuda)
    # pip freeze would list it, and a later pip install would then fetch another project's `acl`.
    shutil.rmtree(stage / TOOLKIT / "python" / "site-packages" / "acl.dist-info")
    layout = take_out_links(stage / BASE)
    (stage / PACKAGE / "layout.json").write_text(json.dumps(layout, indent=1))
    # So `acl` lies where it does in any install, and finds the libraries in the same way.
    (stage / "acl_shim.pth").write_text(f"{TOOLKIT}/python/site-packages\n")


class Metadata(MetadataHookInterface):  # type: ignore[misc]
    """The commands and the extras depend on the CUDA toolkit that the build finds."""

    def update(self, metadata: dict[str, Any]) -> None:
        if not FINISHED_BUILD:
            configure()
        facts = build_facts()
        commands = ["aclshim", "atc", "npu-smi", *(["gpusim"] if facts["cuda"] else [])]
        metadata["version"] = facts["version"]
        metadata["scripts"] = {
            name: f"{PACKAGE}.commands:{name.replace('-', '_')}" for name in commands
        }
        metadata["optional-dependencies"] = {"atc": ["onnx"]}
        # Without it, pip warns those who ask for it that they have no CUDA device.
        if facts["cuda"]:
            metadata["optional-dependencies"]["cuda"] = list(NVIDIA_WHEELS[facts["cuda"]])


class Wheel(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            sys.exit("acl-shim: an editable install is not supported; leave out -e")
        if not FINISHED_BUILD and subprocess.run(["cmake", "--build", BUILD]).returncode != 0:
            sys.exit("acl-shim: the build failed. See the error above")
        self.stage = tempfile.TemporaryDirectory()
        stage_wheel(Path(self.stage.name))
        for path in Path(self.stage.name).iterdir():
            build_data["force_include"][str(path)] = path.name
        # Nothing links Python. Only auditwheel may promise more than this machine's Linux.
        build_data["tag"] = f"py3-none-{sysconfig.get_platform().replace('-', '_')}"
        build_data["pure_python"] = False

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.stage.cleanup()

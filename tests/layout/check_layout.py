"""Checks that the product's includes run one way, and that generated sources stand apart.

Usage: check_layout.py ROOT [PREFIX...]. With prefixes, it reports only what involves those paths.
"""

import graphlib
import posixpath
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

FOLDERS = ("acl_shim", "ascendc", "core", "cuda_kernels", "generated", "gpusim", "include", "tools")
SUFFIXES = {".c", ".cpp", ".cu", ".cuh", ".def", ".h", ".inc"}
SEARCH_PATH = ("", "include", "ascendc/include")
NOTICE = "Written by api/generate.py"

PUBLIC = ("include/", "ascendc/include/ascendc/abi.h")
CORE = (*PUBLIC, "core/", "generated/")
BASE = (*CORE, "acl_shim/base/")
DEVICE = (*BASE, "acl_shim/device/", "ascendc/include/")
RUNTIME = (*DEVICE, "acl_shim/runtime/", "acl_shim/profiler/")
GRAPH = (*RUNTIME, "acl_shim/graph/")
OPS = (*GRAPH, "acl_shim/ops/")
# Parsing a switch holds no state, so the tools may share it.
TOOL = (*PUBLIC, "generated/", "ascendc/include/", "acl_shim/base/switch.h")

# What the sources under each path may include. The longest path that matches decides.
MAY_INCLUDE = {
    "include/": ("include/",),
    "core/": CORE,
    "cuda_kernels/": (*CORE, "cuda_kernels/"),
    "ascendc/": (*CORE, "ascendc/"),
    "acl_shim/base/": BASE,
    "acl_shim/profiler/": (*BASE, "acl_shim/profiler/"),
    "acl_shim/device/": DEVICE,
    "acl_shim/device/cuda/": (*DEVICE, "cuda_kernels/"),
    "acl_shim/runtime/": RUNTIME,
    "acl_shim/graph/": GRAPH,
    "acl_shim/ops/": OPS,
    "acl_shim/offline/": (*OPS, "acl_shim/offline/"),
    "acl_shim/media/": (*OPS, "acl_shim/media/"),
    "acl_shim/api/": (*OPS, "acl_shim/offline/", "acl_shim/media/", "acl_shim/api/"),
    "tools/": (*TOOL, "tools/", "acl_shim/device/facts.h"),
    "tools/recorder/": (*TOOL, "tools/recorder/"),
    "gpusim/": ("gpusim/",),
}

# Who may include what lies behind the device seam.
BEHIND_SEAM = {
    "acl_shim/device/cpu/": ("acl_shim/device/cpu/", "acl_shim/device/choice/"),
    "acl_shim/device/cuda/": ("acl_shim/device/cuda/",),
}
CUDA_HEADER = re.compile(r"(cuda|cub/|cublas|cudnn|cufft|curand|cusolver|cusparse|nccl|nv|thrust/)")
ABOVE_SEAM = ("acl_shim/", "tools/")
MAY_NAME_CUDA = {"acl_shim/device/cuda/": "", "acl_shim/profiler/": "nvtx"}


class Include(NamedTuple):
    source: str
    target: str  # From the root if it is ours, and otherwise as it is written.
    is_ours: bool

    def __str__(self) -> str:
        return f"{self.source} includes {self.target}"


class Finding(NamedTuple):
    paths: list[str]
    text: str


def read_sources(root: Path) -> dict[str, str]:
    return {
        path.relative_to(root).as_posix(): path.read_text(errors="replace")
        for folder in FOLDERS
        for path in sorted((root / folder).rglob("*"))
        if path.suffix in SUFFIXES and path.is_file()
    }


def find_includes(sources: dict[str, str]) -> Iterator[Include]:
    for source, text in sources.items():
        for name in re.findall(r'^[ \t]*#[ \t]*include[ \t]*["<]([^">]+)', text, re.MULTILINE):
            places = (posixpath.dirname(source), *SEARCH_PATH)
            candidates = (posixpath.normpath(posixpath.join(place, name)) for place in places)
            target = next((each for each in candidates if each in sources), None)
            yield Include(source, target or name, target is not None)


def layer_of(path: str) -> str | None:
    return max((each for each in MAY_INCLUDE if path.startswith(each)), key=len, default=None)


def breach_of(include: Include, origin: str) -> str | None:
    """Why `origin`, which is the source or includes it, must not have this include."""
    target = include.target
    if not include.is_ours:
        is_excused = any(
            origin.startswith(path) and target.startswith(header)
            for path, header in MAY_NAME_CUDA.items()
        )
        if CUDA_HEADER.match(target) and origin.startswith(ABOVE_SEAM) and not is_excused:
            return "a CUDA header above the device seam"
        return None
    for hidden, insiders in BEHIND_SEAM.items():
        if target.startswith(hidden) and not origin.startswith(insiders):
            return "behind the device seam"
    layer = layer_of(origin)
    return "against the layers" if layer and not target.startswith(MAY_INCLUDE[layer]) else None


def check_layers(sources: dict[str, str], includes: list[Include]) -> Iterator[Finding]:
    by_source = defaultdict(list)
    for include in includes:
        by_source[include.source].append(include)
    for origin in sources:
        if layer_of(origin) is None and not origin.startswith("generated/"):
            yield Finding([origin], f"in no layer: {origin}; add its folder to MAY_INCLUDE")
        # A generated source serves one layer or another, so it is judged as part of each user.
        parts = [origin]
        for part in parts:
            for include in by_source[part]:
                if why := breach_of(include, origin):
                    user = "" if part == origin else f", for {origin}"
                    yield Finding([origin, part], f"{why}: {include}{user}")
                elif include.target.startswith("generated/") and include.target not in parts:
                    parts.append(include.target)


def check_cycles(
    includes: list[Include], kind: str, node_of: Callable[[str], str]
) -> Iterator[Finding]:
    edges: dict[str, dict[str, Include]] = defaultdict(dict)
    for include in includes:
        source, target = node_of(include.source), node_of(include.target)
        if include.is_ours and source != target:
            edges[source].setdefault(target, include)
    while True:
        try:
            graphlib.TopologicalSorter(edges).prepare()
            return
        except graphlib.CycleError as error:
            nodes = error.args[1][::-1]
        steps = [edges[source][target] for source, target in zip(nodes, nodes[1:], strict=False)]
        text = f"cycle of {kind}:" + "".join(f"\n  {step}" for step in steps)
        yield Finding([step.source for step in steps], text)
        del edges[nodes[0]][nodes[1]]  # So that the next cycle shows.


def has_notice(text: str) -> bool:
    return any(NOTICE in line for line in text.splitlines()[:3])


def check_generated(sources: dict[str, str]) -> Iterator[Finding]:
    generated = [path for path, text in sources.items() if has_notice(text)]
    by_hand = {posixpath.dirname(path): path for path in sources.keys() - set(generated)}
    for path in generated:
        if other := by_hand.get(posixpath.dirname(path)):
            yield Finding([path, other], f"generated beside hand-written: {path} and {other}")


def check(root: Path, prefixes: tuple[str, ...] = ()) -> list[str]:
    sources = read_sources(root)
    if not sources:
        return [f"no sources under {root}"]
    includes = list(find_includes(sources))
    findings = [
        *check_layers(sources, includes),
        *check_cycles(includes, "folders", posixpath.dirname),
        *check_cycles(includes, "modules", lambda path: posixpath.splitext(path)[0]),
        *check_generated(sources),
    ]
    return [
        finding.text
        for finding in findings
        if any(path.startswith(prefixes or "") for path in finding.paths)
    ]


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit("\n".join(check(Path(sys.argv[1]), tuple(sys.argv[2:]))) or None)

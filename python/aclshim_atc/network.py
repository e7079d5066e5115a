"""A source model as ONNX, with the names that its own framework uses."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field

import onnx


@dataclass(frozen=True)
class Output:
    node: str
    index: int
    name: str  # What aclmdlGetOutputNameByIndex gives.
    tensor: str  # In the ONNX graph.


@dataclass
class Network:
    model: onnx.ModelProto
    inputs: dict[str, onnx.ValueInfoProto]  # By the framework's names, in its order.
    outputs: list[Output]
    input_format: str = "NCHW"  # Unless --input_format is given.
    output_format: str = "ND"
    base_dir: str = ""
    problems: list[str] = field(default_factory=list)
    is_whole: bool = True  # False if the problems left nodes out of the graph.


def node_and_index(entry: str) -> tuple[str, int]:
    """Splits an entry of --out_nodes. The index may be left out."""
    node, _, index = entry.rpartition(":")
    return (node, int(index)) if node and index.strip().isdecimal() else (entry, 0)


def unknown_name(flag: str, name: str, kind: str, known: Iterable[str]) -> str:
    names = list(known)
    if len(names) > 8:
        close = difflib.get_close_matches(name, names, 3)
        hint = f"; the closest are {', '.join(close)}" if close else ""
    else:
        hint = f"; it has {', '.join(names) or 'none'}"
    return f"--{flag}: the model has no {kind} '{name}'{hint}"


def unknown_index(node: str, index: int, count: int) -> str:
    return f"--out_nodes: '{node}' has no output {index}; it has {count}, which count from 0"

"""The largest live set of a converted model, from its file alone: see model-format.md.

It is the most bytes that the program's own tensors need at one step, in the program's order.
Inputs, outputs and weights lie elsewhere, and an operator's workspace is no tensor.
"""

import json
import struct
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np

# By aclDataType.
SIZES = {0: 4, 1: 2, 2: 1, 3: 4, 4: 1, 6: 2, 7: 2, 8: 4, 9: 8, 10: 8, 11: 8, 12: 1, 27: 2}


def description(path: Path) -> tuple[Any, int]:
    """It comes with the size of the weights."""
    with path.open("rb") as file:
        size, weights = struct.unpack("<16xQQ8x", file.read(40))
        return json.loads(file.read(size)), weights


def tensor_parameters() -> dict[str, list[str]]:
    rows = (Path(__file__).parents[1] / "generated/operators.tsv").read_text().splitlines()
    name, parameters = map(rows[0].split("\t").index, ("name", "parameters"))
    return {
        row[name]: [
            each.split()[-1].rstrip("?")
            for each in row[parameters].split(", ")
            if "aclTensor" in each
        ]
        for row in (line.split("\t") for line in rows[1:])
    }


def view(step: dict[str, Any], of: Any) -> Any:
    """NumPy's reshape copies when the format's does."""
    if step["step"] == "reshape":
        return of.reshape(step["shape"])
    if step["step"] == "permute":
        return of.transpose(step["dims"])
    if step["step"] == "expand":
        return np.broadcast_to(of, step["shape"])
    before = (slice(None),) * step["dim"]
    return of[(*before, slice(step["start"], None, step["stride"]))][
        (*before, slice(step["length"]))
    ]


def largest_live_set(model: Any) -> int:
    """For a model whose shapes are fixed."""
    (program,) = model["programs"]
    parameters = tensor_parameters()
    arrays: dict[int, Any] = {}  # Each has a tensor's layout, and its memory is never touched.
    owners: dict[int, int] = {}
    sizes: dict[int, int] = {}
    uses: dict[int, list[int]] = {}
    for at, step in enumerate(program["steps"]):
        kind, used = step["step"], []
        if kind in ("input", "weight", "tensor"):
            entry = step if kind == "tensor" else model[kind + "s"][step["index"]]
            arrays[at], owners[at] = np.empty(entry["shape"], f"V{SIZES[entry['type']]}"), at
            sizes[at] = arrays[at].nbytes if kind == "tensor" else 0
        elif kind in ("reshape", "permute", "narrow", "expand"):
            arrays[at], owners[at] = view(step, arrays[step["of"]]), owners[step["of"]]
            if not np.may_share_memory(arrays[at], arrays[step["of"]]):
                owners[at], sizes[at], used = at, arrays[at].nbytes, [at, step["of"]]
        elif kind == "call":
            for given in map(step["arguments"].get, parameters[step["name"]]):
                used += given if isinstance(given, list) else [given]
        for tensor in used:
            if tensor is not None:
                uses.setdefault(owners[tensor], []).append(at)
    changes = [0] * (len(program["steps"]) + 1)
    for output in program["outputs"]:
        whole = arrays[output].flags.c_contiguous and arrays[output].nbytes == sizes[owners[output]]
        if whole:
            sizes[owners[output]] = 0
        else:
            uses.setdefault(owners[output], []).append(len(changes) - 2)
    for owner, steps in uses.items():
        changes[steps[0]] += sizes[owner]
        changes[steps[-1] + 1] -= sizes[owner]
    return max(accumulate(changes))

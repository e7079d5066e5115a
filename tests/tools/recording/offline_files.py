"""Writes small .om files, as docs/reference/model-format.md describes them."""

import json
import struct
import zlib
from pathlib import Path

import numpy as np

FLOAT, FLOAT16, UINT8, INT64, ND, NHWC, RGB888 = 0, 1, 4, 9, 2, 1, 3
WIDTH = 48  # Of each layer, and of a picture of 4 by 4 pixels.
LAYERS = 4


def weights_of(seed=0):
    random = np.random.default_rng(seed)
    return list(random.normal(0, (2 / WIDTH) ** 0.5, (LAYERS, WIDTH, WIDTH)).astype("f4"))


def expected(x, weights):
    for weight in weights:
        x = np.tanh(x.astype("f8") @ weight)
    return x


def program(shape, has_aipp, layers, half, output_rank):
    steps = []

    def add(kind, **members):
        steps.append({"step": kind, **members})
        return len(steps) - 1

    def call(name, **arguments):
        out = add("tensor")
        add("call", name=name, arguments=arguments | {"out": out})
        return out

    if has_aipp:
        rows = shape[0]
        x = add("aipp", index=0, type=FLOAT, shape=[rows, 3, shape[1], shape[2]])
        shape = [int(np.prod(shape))]
    else:
        x = add("input", index=0)
        rows = {"at": add("number", function="size", of=[x, 0])}
    x = add("reshape", of=x, shape=[rows, WIDTH])
    if layers == 0:
        index = call("aclnnCast", self=call("aclnnExp", self=call("aclnnExp", self=x)), dtype=INT64)
        x = call("aclnnGather", self=x, dim=1, index=index)
    for layer in range(layers):
        weight = add("weight", index=layer)
        if half:
            x, weight = (call("aclnnCast", self=each, dtype=FLOAT16) for each in (x, weight))
        x = call("aclnnTanh", self=call("aclnnMm", self=x, mat2=weight, cubeMathType=0))
        add("layer", of=x, node=f"layer{layer}", index=0)
    x = call("aclnnCast", self=x, dtype=FLOAT)
    x = add("reshape", of=x, shape=[rows, WIDTH, 1, 1][:output_rank])
    return {"inputs": [shape], "steps": steps, "outputs": [x]}


def write_model(path, weights, shape=(2, WIDTH), gears=None, aipp=None, like_ascend=False):
    """Layers of tanh(x @ weight). With no weights, it fails on an index that is out of range.

    One like an Ascend's runs in float16, and gives its output another name and rank.
    """
    source = {"name": "x", "type": FLOAT, "format": ND, "shape": list(shape)}
    if aipp:
        source |= {"type": UINT8, "format": NHWC, "aipp": aipp}
    elif -1 in shape and not gears:
        source["range"] = [[1, 8] if size < 0 else [size, size] for size in shape]
    rank = 4 if like_ascend else 2
    result = {"name": "Tanh_7:0:y" if like_ascend else "y", "type": FLOAT, "format": ND}
    shapes = []
    for gear in gears[1] if gears else [[-1]]:
        values = iter(gear)
        shapes.append([next(values) if size < 0 else size for size in shape])
    description = {
        "name": "net",
        "inputs": [source],
        "outputs": [result | {"shape": [shape[0], WIDTH, 1, 1][:rank]}],
        "weights": [
            {"type": FLOAT, "shape": list(each.shape), "offset": i * each.nbytes}
            for i, each in enumerate(weights)
        ],
        "programs": [program(each, aipp, len(weights), like_ascend, rank) for each in shapes],
    }
    if gears:
        description["gears"] = {"kind": gears[0], "values": gears[1]}
    text, data = json.dumps(description).encode(), b"".join(each.tobytes() for each in weights)
    header = struct.pack("<IIQQII", 1, zlib.crc32(text), len(text), len(data), zlib.crc32(data), 0)
    Path(path).write_bytes(b"ACLSHIMM" + header + text + data)
    return path

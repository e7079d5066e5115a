"""Faults in the files that programs save. Each writes two sides from real results.

It is called with a folder for a side, that side's results, and whether to plant the fault. It gives
the path to compare, and then any options.
"""

import json
import struct

import numpy as np


def _array(tensor):
    return tensor.float().numpy()


def _gradient(results, is_faulty):
    values = _array(results["gradient"]).copy()
    if is_faulty:
        values[3:-3] *= -1
    return values


def zeroed_softmax(folder, results, is_faulty):
    values = _array(results["chances"])
    np.save(
        folder / "p.npy", np.where(is_faulty & (values <= np.quantile(values, 0.83)), 0, values)
    )
    return [folder / "p.npy"]


def zeroed_gradient(folder, results, is_faulty):
    np.save(folder / "gradient.npy", _array(results["gradient"]) * (not is_faulty))
    return [folder / "gradient.npy"]


def mixed_types(folder, results, is_faulty):
    _array(results["sums"]).tofile(folder / "sums.bin")
    (results["tokens"].int() + is_faulty).numpy().tofile(folder / "tokens.bin")
    return [folder, "--dtype", "float32"]


def npz(folder, results, is_faulty):
    np.save(folder / "mean.npy", _array(results["mean"]))
    np.savez(folder / "out.npz", gradient=_gradient(results, is_faulty))
    return [folder]


def safetensors(folder, results, is_faulty):
    np.save(folder / "mean.npy", _array(results["mean"]))
    values = _gradient(results, is_faulty)
    entry = {"dtype": "F32", "shape": values.shape, "data_offsets": [0, values.nbytes]}
    header = json.dumps({"gradient": entry}).encode()
    contents = struct.pack("<Q", len(header)) + header + values.tobytes()
    (folder / "out.safetensors").write_bytes(contents)
    return [folder]


def elided_log(folder, results, is_faulty):
    (folder / "run.log").write_text(f"{_gradient(results, is_faulty)}\n")
    return [folder / "run.log"]


# With the program and the scale that each takes its results from.
IN_FILES = {
    "softmax mostly zeroed, in a file": (zeroed_softmax, "sampler", 1.0),
    "gradient of zeros, in a file": (zeroed_gradient, "gradients", 1e-6),
    "wrong indices beside floats": (mixed_types, "sampler", 1.0),
    "wrong .npz in a folder": (npz, "gradients", 1e-3),
    "wrong .safetensors in a folder": (safetensors, "gradients", 30.0),
    "wrong values behind the dots of a log": (elided_log, "gradients", 1.0),
}

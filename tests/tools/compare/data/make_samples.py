"""Writes the samples in this folder, with PyTorch and safetensors. The tests need neither.

expected.npz holds what PyTorch itself says that each value of the .pt files is.
"""

import collections
import pickle
import sys
import types
from pathlib import Path

import numpy as np
import safetensors.torch
import torch

HERE = Path(__file__).parent


def as_numpy(tensor):
    tensor = tensor.detach().contiguous()
    if tensor.dtype == torch.bfloat16:
        return tensor.view(torch.int16).numpy().view("V2")
    return tensor.numpy().copy()


def flattened(value, name=""):
    if isinstance(value, torch.Tensor):
        return {name: as_numpy(value)}
    if isinstance(value, dict):
        items = value.items()
    elif isinstance(value, list | tuple) and not isinstance(value[0], int | float):
        items = enumerate(value)
    else:
        return {name: np.asarray(value)}
    found = {}
    for key, each in items:
        found |= flattened(each, f"{name}.{key}" if name else str(key))
    return found


def checkpoint():
    base = torch.randn(4, 5, 6)
    tagged = torch.randn(2)
    tagged.note = "an attribute"
    names = "bool int8 uint8 int16 int32 int64 float16 bfloat16 float64 complex64 complex128"
    return {
        "model": torch.nn.Linear(3, 2).state_dict(),
        "parameter": torch.nn.Parameter(torch.randn(3)),
        "tagged": tagged,
        "types": {name: (torch.rand(3) * 100).to(getattr(torch, name)) for name in names.split()},
        "views": [
            base[1:3],
            base.permute(2, 1, 0),
            base.permute(1, 2, 0),
            base[1:, ::2, 1::3],
            base[2, 3].expand(2, 3, 6),
            base.flatten()[:9].unfold(0, 4, 2),
            base[3, 4, 5],
            base[:0],
        ],
        "state": {0: (torch.ones(1), {"步": 70000}), 1: collections.defaultdict(list, x=-(2**40))},
        "loss": 0.1,
        "history": [0.5, 0.25],
        "size": base.shape,
        "numpy": [np.arange(6.0).reshape(2, 3).T, np.float32(-1.5)],
    }


def save_as_from_an_npu(tensor, path):
    """With the function and the device tag that torch_npu writes, and no need of it."""

    def _rebuild_npu_tensor():
        raise NotImplementedError

    for name in ("torch_npu", "torch_npu.utils", "torch_npu.utils.storage"):
        sys.modules[name] = types.ModuleType(name)
    _rebuild_npu_tensor.__module__ = name
    _rebuild_npu_tensor.__qualname__ = "_rebuild_npu_tensor"
    sys.modules[name]._rebuild_npu_tensor = _rebuild_npu_tensor

    class OnNpu:
        def __reduce__(self):
            return _rebuild_npu_tensor, (*tensor.__reduce_ex__(2)[1], 29)

    torch.serialization.register_package(0, lambda _: "npu:0", lambda *_: None)
    torch.save(OnNpu(), path)


def main():
    torch.manual_seed(1)
    values = checkpoint()
    np.savez_compressed(HERE / "expected.npz", **flattened(values))
    torch.save(values, HERE / "checkpoint.pt")
    torch.save(values, HERE / "protocol5.pt", pickle_protocol=pickle.HIGHEST_PROTOCOL)
    torch.save(values, HERE / "legacy.pth", _use_new_zipfile_serialization=False)
    tensors = {f"types.{k}": v for k, v in values["types"].items() if not v.is_complex()}
    safetensors.torch.save_file(tensors, HERE / "types.safetensors", metadata={"format": "pt"})

    newer = {"e5m2": torch.tensor([3.0, 0.5]).to(torch.float8_e5m2)}
    newer["e4m3"] = torch.tensor([1.0, -2.0]).to(torch.float8_e4m3fn)
    torch.save(newer, HERE / "newer_types.pt")
    safetensors.torch.save_file(newer, HERE / "newer_types.safetensors")
    torch.save(torch.nn.Linear(1, 1), HERE / "module.pt")
    torch.save(torch.tensor([1 + 2j]).conj(), HERE / "conjugate.pt")
    save_as_from_an_npu(torch.arange(8.0).half()[2:].reshape(2, 3).T, HERE / "npu.pt")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Writes convnet.json: a small convolution network, two inputs, and what PyTorch makes of them."""

import json
from pathlib import Path

import torch
import torch.nn.functional as F

# The shape of each tensor, and the spread of its values.
NORMAL = {
    "input": ([2, 3, 12, 12], 1),
    "input2": ([2, 3, 12, 12], 2),
    "conv1.weight": ([6, 3, 3, 3], 0.25),
    "conv1.bias": ([6], 0.3),
    "bn.weight": ([6], 1),
    "bn.bias": ([6], 0.3),
    "bn.mean": ([6], 0.5),
    "depthwise.weight": ([6, 1, 3, 3], 0.4),
    "depthwise.bias": ([6], 0.3),
    "pointwise.weight": ([6, 6, 1, 1], 0.4),
    "conv2.weight": ([8, 3, 3, 3], 0.5),
    "conv2.bias": ([8], 0.3),
    "fc.weight": ([8, 5], 1),
    "fc.bias": ([5], 0.3),
}


def logits_of(x, w):
    x = F.conv2d(x, w["conv1.weight"], w["conv1.bias"], padding=1)
    x = F.batch_norm(x, w["bn.mean"], w["bn.var"], w["bn.weight"], w["bn.bias"], eps=1e-5)
    x = F.max_pool2d(x.relu(), 2)
    branch = F.conv2d(x, w["depthwise.weight"], w["depthwise.bias"], padding=1, groups=6).relu()
    x = (F.conv2d(branch, w["pointwise.weight"]) + x).relu()
    x = F.conv2d(x, w["conv2.weight"], w["conv2.bias"], stride=2, padding=1, groups=2).relu()
    return torch.addmm(w["fc.bias"], F.adaptive_avg_pool2d(x, 1).flatten(1), w["fc.weight"])


def line(name, tensor):
    # NumPy prints the fewest digits that give the same number back in the tensor's type.
    values = [float(str(value)) for value in tensor.flatten().numpy()]
    entry = {"shape": list(tensor.shape), "values": values}
    return f'"{name}":{json.dumps(entry, separators=(",", ":"))}'


def main():
    torch.manual_seed(0)
    tensors = {name: torch.randn(shape) * spread for name, (shape, spread) in NORMAL.items()}
    tensors["bn.var"] = 0.5 + 1.5 * torch.rand(6)
    wide = {name: each.double() for name, each in tensors.items()}
    for suffix in ("", "2"):
        logits = logits_of(wide[f"input{suffix}"], wide)
        tensors |= {f"logits{suffix}": logits, f"probabilities{suffix}": logits.softmax(1)}
    lines = ",\n".join(line(name, each) for name, each in tensors.items())
    Path(__file__).with_name("convnet.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()

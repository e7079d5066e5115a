#!/usr/bin/env python3
"""Times steps of PyTorch on `npu`, beside native PyTorch on the same device.

Run it with the Python of scripts/torch-npu-python.sh, after set_env.sh. Both sides use each core
that the process may: choose those with taskset. torch_npu cannot share a PyTorch with CUDA, so for
a GPU, --peer names another Python, which has that and Transformers.
"""

import argparse
import json
import math
import os
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from typing import Any

ROUNDS, RUNS = 3, 3
PROMPT = 128
# Of the first step's result. The sides' dropouts differ; tests/torch_npu has the tight bound.
MOST_ERROR = 1e-2

# Runs once, waits, and gives a number that depends on the work.
Step = Callable[[], float]


def decoding(device: str) -> Step:
    """One token of a model with the sizes of SmolLM2-135M, after a prompt."""
    import torch
    import transformers as hf

    sizes = {"hidden_size": 576, "intermediate_size": 1536, "num_hidden_layers": 30}
    heads = {"num_attention_heads": 9, "num_key_value_heads": 3}
    config = hf.LlamaConfig(vocab_size=49152, tie_word_embeddings=True, **sizes, **heads)
    model = hf.LlamaForCausalLM(config).eval().requires_grad_(False).to(device)
    tokens = torch.randint(config.vocab_size, (1, PROMPT + 1)).to(device)
    cache = model(tokens[:, :PROMPT], logits_to_keep=1).past_key_values

    def step() -> float:
        cache.crop(PROMPT)
        return float(model(tokens[:, PROMPT:], past_key_values=cache).logits.max())

    return step


def training(model: Any, inputs: dict[str, Any], device: str) -> Step:
    import torch

    model.train().to(device)
    inputs = {name: tensor.to(device) for name, tensor in inputs.items()}
    optimiser = torch.optim.AdamW(model.parameters(), lr=1e-4)

    def step() -> float:
        optimiser.zero_grad()
        loss = model(**inputs).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        return float(loss.detach())

    return step


def transformer_training(device: str) -> Step:
    """Four sequences of 128 tokens, in a model with the sizes of distilgpt2."""
    import torch
    import transformers as hf

    config = hf.GPT2Config(n_layer=6)
    tokens = torch.randint(config.vocab_size, (4, PROMPT))
    return training(hf.GPT2LMHeadModel(config), {"input_ids": tokens, "labels": tokens}, device)


def resnet_training(device: str) -> Step:
    """Eight pictures of 224 by 224, in ResNet-18."""
    import torch
    import transformers as hf

    sizes = {"depths": [2, 2, 2, 2], "hidden_sizes": [64, 128, 256, 512], "num_labels": 1000}
    model = hf.ResNetForImageClassification(hf.ResNetConfig(layer_type="basic", **sizes))
    inputs = {"pixel_values": torch.randn(8, 3, 224, 224), "labels": torch.randint(1000, (8,))}
    return training(model, inputs, device)


STEPS = {each.__name__: each for each in (decoding, transformer_training, resnet_training)}


def serve(name: str, device: str, counts_cpu_time: bool) -> None:
    """Runs a step for each line of its input, and prints the time and the result."""
    import torch
    import transformers

    transformers.logging.set_verbosity_error()
    torch.manual_seed(0)
    torch.set_num_threads(len(os.sched_getaffinity(0)))
    clock = time.process_time if counts_cpu_time else time.perf_counter
    step = STEPS[name](device)
    for _ in sys.stdin:
        start = clock()
        result = step()
        print(json.dumps([clock() - start, result]), flush=True)


class Side:
    """A process that is stopped between its turns, as both sides have threads that never rest."""

    def __init__(self, python: str, name: str, device: str, options: argparse.Namespace) -> None:
        settings = {
            "ACL_SHIM_DEVICE": options.device,
            "TORCH_DEVICE_BACKEND_AUTOLOAD": str(int(device == "npu")),
        }
        flags = ["--serve", device, "--steps", name] + ["--cpu-time"] * options.cpu_time
        self.process = subprocess.Popen(
            [python, __file__, *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | settings,
            text=True,
        )

    def turn(self, steps: int) -> list[list[float]]:
        assert self.process.stdin and self.process.stdout
        self.process.send_signal(signal.SIGCONT)
        print("\n" * steps, end="", file=self.process.stdin, flush=True)
        lines = [self.process.stdout.readline() for _ in range(steps)]
        if not lines[-1]:
            sys.exit(f"{self.process.args!r} failed")
        self.process.send_signal(signal.SIGSTOP)
        return [json.loads(line) for line in lines]

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


def measure(name: str, options: argparse.Namespace) -> str:
    with (
        closing(Side(sys.executable, name, "npu", options)) as ours,
        closing(Side(options.peer, name, options.device, options)) as peer,
    ):
        found, expected = (side.turn(1)[0][1] for side in (ours, peer))
        if not math.isclose(found, expected, rel_tol=MOST_ERROR):
            sys.exit(f"{name} gives {found}, but the peer {expected}")
        # The sides take turns, so that a slow moment of the machine meets both.
        times: dict[Side, list[float]] = {ours: [], peer: []}
        for side in [ours, peer] * ROUNDS:
            times[side] += [seconds for seconds, _ in side.turn(1 + RUNS)[1:]]
    mine, theirs = map(statistics.median, times.values())
    return f"| {name} | {mine * 1e3:.1f} | {theirs * 1e3:.1f} | {theirs / mine:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu")
    parser.add_argument("--peer", default=sys.executable, help="the Python of native PyTorch")
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS)
    parser.add_argument("--cpu-time", action="store_true", help="for one core of a busy machine")
    parser.add_argument("--serve", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        serve(options.steps[0], options.serve, options.cpu_time)
        return
    print(f"Device {options.device}, {len(os.sched_getaffinity(0))} cores, float32\n")
    print(f"| Step | On npu, ms | Native, ms | Speed ratio |\n{'|---' * 4}|", flush=True)
    for name in options.steps:
        print(measure(name, options), flush=True)


if __name__ == "__main__":
    main()

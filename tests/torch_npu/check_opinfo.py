"""Runs PyTorch's OpInfo samples on `npu`, and compares each with PyTorch's CPU.

It prints each kind of failure, and fails if under 97% of the samples match. Every sample counts:
also one that torch_npu gets wrong or runs on the CPU, and one that the CPU rounds badly.
"""

import argparse
import multiprocessing
import os
import re
import signal
import sys
import warnings
from collections import Counter, defaultdict, deque
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import ExitStack
from unittest.mock import patch

os.environ["TASK_QUEUE_ENABLE"] = "0"  # So that a process goes on after an error.

import torch
import torch_npu  # noqa: F401
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils._pytree import tree_leaves, tree_map

TARGET = 0.97
TOLERANCES = {torch.float32: 1e-4, torch.float16: 1e-2, torch.int64: 1e-4}
SECONDS_FOR_AN_OPERATOR = 300
# Their values are random or not defined, so only shapes and types are compared.
UNREPEATABLE = re.compile(
    r"empty|rand|dropout(?!_backward)|bernoulli|multinomial|^(normal|log_normal|uniform|cauchy|exponential"
    r"|geometric|resize_|resize_as_)$|rrelu"
)
# Where each takes `dim`. Unless it is stable, PyTorch leaves the order of equal values open.
SORTS = {"sort": 0, "argsort": 0, "topk": 1, "kthvalue": 1}
# These draw numbers inside, and compare only if both devices get the CPU's.
DRAWING = re.compile("fractional_max_pool|_lowrank")


def moved(value, device):
    if isinstance(value, torch.Tensor):
        return value.detach().to(device, copy=True).requires_grad_(value.requires_grad)
    return device if isinstance(value, str | torch.device) and str(value) == "cpu" else value


def on_the_cpu(draw):
    return lambda *sizes, device=None, **named: draw(*sizes, **named).to(device)


def without_ties(op, sample, indices):
    """What the indices point to, and where one repeats."""
    place = SORTS[op.name]
    dim = sample.args[place] if len(sample.args) > place else sample.kwargs.get("dim", -1)
    source = sample.input.detach()
    if indices.dim() < source.dim():
        indices = indices.unsqueeze(dim)
    return source.gather(dim, indices), torch.atleast_1d(indices).sort(dim).values.diff(1, dim) == 0


def results(op, sample, device):
    """The outputs, and then the gradients of the inputs that ask for one."""
    arguments = tree_map(lambda x: moved(x, device), (sample.input, sample.args, sample.kwargs))
    first, rest, named = arguments
    if op.name == "tensor_split":
        rest = sample.args  # PyTorch takes these indices only on the CPU.
    with ExitStack() as patches:
        for name in ("rand", "randn") if DRAWING.search(op.name) else ():
            patches.enter_context(patch.object(torch, name, on_the_cpu(getattr(torch, name))))
        # That takes away what is not unique, such as the signs of singular vectors.
        outputs = tree_leaves(sample.output_process_fn_grad(op(first, *rest, **named)))
    if op.name in SORTS and not named.get("stable"):
        indices = outputs.pop().cpu()
        outputs += [torch.zeros_like(indices), *without_ties(op, sample, indices)]
    wanted, sources = (
        [x for x in tree_leaves(each) if isinstance(x, torch.Tensor) and x.requires_grad]
        for each in (arguments, outputs)
    )
    if wanted and sources:
        seeded = torch.Generator().manual_seed(1)
        weights = [torch.randn(x.shape, generator=seeded).to(x.dtype).to(device) for x in sources]
        outputs += torch.autograd.grad(sources, wanted, weights, materialize_grads=True)
    return [moved(each, "cpu") for each in outputs]


def cause_of(error):
    text = str(error)
    if missing := re.search(r'(acl\w+) or \w+ not in|operator type is "(\w+)"', text):
        return f"lacks {missing[1] or missing[2]}"
    if refusal := re.search(r"acl(nn|op)\w+: .*", text):
        return refusal[0]
    return text.strip().partition("\n")[0]


def failure_of(op, sample, dtype, expected):
    try:
        found = results(op, sample, "npu")
    except Exception as error:
        return cause_of(error)
    named = sample.kwargs
    if UNREPEATABLE.search(op.name) or named.get("dropout_p") or "attention_forward" in op.name:
        found, expected = (
            [torch.zeros(x.shape, dtype=x.dtype) for x in each if isinstance(x, torch.Tensor)]
            for each in (found, expected)
        )
    try:
        tolerance = TOLERANCES[dtype]
        torch.testing.assert_close(found, expected, rtol=tolerance, atol=tolerance, equal_nan=True)
    except AssertionError as error:
        return f"differs: {cause_of(error)}"
    return None


def outcomes_of(op, options):
    for dtype in [torch.float32] if options.gradients else TOLERANCES:
        if dtype not in op.supported_dtypes("cpu"):
            continue
        samples = list(op.sample_inputs("cpu", dtype, requires_grad=options.gradients))
        # An odd step meets both values of an argument that alternates.
        for sample in samples[:: len(samples) // options.samples | 1]:
            try:
                expected = results(op, sample, "cpu")
            except Exception:
                continue  # There is nothing to compare with.
            yield failure_of(op, sample, dtype, expected), f"{dtype} {sample.summary()}"


def list_outcomes(index, options):
    signal.alarm(SECONDS_FOR_AN_OPERATOR)
    torch.npu.conv.allow_hf32 = False
    return list(outcomes_of(op_db[index], options))


def run_apart(indices, options):
    """Yields each operator with its outcomes. A crash or a hang counts against that one alone."""
    pending = deque(indices)
    while pending:
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as worker:
            try:
                while pending:
                    index = pending.popleft()
                    yield op_db[index], worker.submit(list_outcomes, index, options).result()
            except BrokenProcessPool:
                yield op_db[index], [("the process died", "")] * options.samples


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("operators", nargs="*", help="by default, all")
    parser.add_argument("--samples", type=int, default=20, help="about this many of each type")
    parser.add_argument("--gradients", action="store_true", help="compare those too, in float32")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    indices = [
        index
        for index, op in enumerate(op_db)
        if op.name in (options.operators or [op.name])
        and (op.supports_autograd or not options.gradients)
    ]
    counts = Counter()
    for op, outcomes in run_apart(indices, options):
        failures = defaultdict(list)
        for failure, sample in outcomes:
            counts[failure is None] += 1
            if failure is not None:
                failures[re.sub(r"-?\b\d+\b", "N", failure)[:200]].append(sample)
        for failure, samples in failures.items():
            print(f"{op.full_name}\t{len(samples)}\t{failure}\t{samples[0][:300]}", flush=True)
    print(f"{counts[True]} of {counts.total()} samples match")
    return 0 if counts.total() > 0 and counts[True] >= TARGET * counts.total() else 1


if __name__ == "__main__":
    sys.exit(main())

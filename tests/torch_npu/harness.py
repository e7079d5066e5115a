"""A test case that fails on any refusal, warning or fallback to the CPU."""

import contextlib
import copy
import os
import sys
import tempfile
import unittest
import warnings

import torch
import torch_npu  # noqa: F401

torch.set_num_threads(1)

# torch_npu says these on an Ascend 910B too, whatever the library answers.
UNAVOIDABLE = (
    "require processing for 32 padding size",
    "Cannot create tensor with interal format",
    "TypedStorage is deprecated",
    "is deprecated and will be removed in future version",
    "Cannot create tensor with NZ format while dim < 2",
    "Device do not support double dtype now",
    "Non finite check and unscale on NPU device",
    "Check input storage_offset",
)


def unexpected(lines):
    marks = ("E", "F")  # unittest's own, for a test that has already failed.
    return [x for x in lines if x not in marks and not any(text in x for text in UNAVOIDABLE)]


@contextlib.contextmanager
def complaints():
    """Gives a list, which gets Python's warnings and what any thread wrote to stderr."""
    found = []
    with tempfile.TemporaryFile("w+") as file, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        warnings.simplefilter("ignore", DeprecationWarning)
        sys.stderr.flush()
        saved = os.dup(2)
        os.dup2(file.fileno(), 2)
        try:
            yield found
        finally:
            sys.stderr.flush()
            os.dup2(saved, 2)
            os.close(saved)
            file.seek(0)
            found += file.read().splitlines() + [str(each.message) for each in caught]


def on_npu(value):
    """A copy of a model, a tensor, or a dict that holds tensors."""
    if isinstance(value, dict):
        return {name: on_npu(each) for name, each in value.items()}
    return copy.deepcopy(value).to("npu") if hasattr(value, "to") else value


class NpuTest(unittest.TestCase):
    def setUp(self):
        stack = contextlib.ExitStack()
        found = stack.enter_context(complaints())
        self.addCleanup(lambda: self.assertEqual(unexpected(found), [], "\n".join(found)))
        self.addCleanup(stack.close)
        self.addCleanup(torch.npu.synchronize)
        torch.manual_seed(0)
        # By default, torch_npu lets convolutions round to HF32, which the CPU never does.
        torch.npu.conv.allow_hf32 = False

    def assert_close(self, actual, expected, tolerance=1e-4):
        """The tolerance is a share of the largest expected value."""
        self.assertEqual(actual.device.type, "npu")
        bound = tolerance * expected.abs().max().item()
        torch.testing.assert_close(actual.cpu(), expected, rtol=0, atol=bound)

    def assert_same_output(self, model, inputs, tolerance=1e-4):
        with torch.no_grad():
            expected = model.eval()(**inputs)[0]
            actual = on_npu(model)(**on_npu(inputs))[0]
        self.assert_close(actual, expected, tolerance)

    def assert_same_tokens(self, model, inputs, count):
        options = dict(do_sample=False, min_new_tokens=count, max_new_tokens=count)
        expected = model.eval().generate(**inputs, **options)
        actual = on_npu(model).generate(**on_npu(inputs), **options)
        self.assertEqual(actual.device.type, "npu")
        self.assertEqual(actual.tolist(), expected.tolist())
        return expected

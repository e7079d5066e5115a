"""Recorded calls that the CPU device can run again. NumPy stands for the device that made them."""

import math
import struct

import numpy as np
from harness import CompareTest

CLASSES = {"Mm": "matmul"} | dict.fromkeys(
    ("LayerNorm", "ReduceSum", "Mean", "Softmax"), "reduction"
)
CLASSES |= dict.fromkeys(
    ("Randperm", "InplaceUniform", "InplaceNormal", "InplaceRandom", "Multinomial"), "random"
) | dict.fromkeys(
    ("BernoulliTensor", "DropoutGenMaskV2", "InplaceBernoulli", "InplaceUniformTensor"), "random"
)


def tensors(arrays, first_buffer=0):
    return [
        {
            "name": name,
            "array": array.copy(order="C"),
            "strides": [each // array.itemsize for each in array.strides],
            "offset": 0,
            "format": 2,
            "storage_shape": array.shape,
            "buffer": first_buffer + i,
            "address": 0,
        }
        for i, (name, array) in enumerate(arrays.items())
    ]


def line(kind, name, inputs=None, outputs=None, **fields):
    return {
        "kind": kind,
        "name": name,
        "status": 0,
        "arguments": {},
        "inputs": tensors(inputs or {}),
        "outputs": tensors(outputs or {}, 100),
    } | fields


def op(name, inputs, outputs, **arguments):
    """A lone array is `self` or `out`."""
    inputs = inputs if isinstance(inputs, dict) else {"self": inputs}
    outputs = outputs if isinstance(outputs, dict) else {"out": outputs}
    fields = {"arguments": arguments, "class": CLASSES.get(name, "plain")}
    return line("operator", "aclnn" + name, inputs, outputs, **fields)


def scalar(value):
    return {"dtype": "float64", "value": value, "bytes": struct.pack("<d", value).hex()}


def read_back(array):
    return line("copy", "aclrtMemcpy", {}, {"data": array.ravel()})


def normal_draw(array):
    return op("InplaceNormal", {}, {"selfRef": array}, mean=0, std=1, seed=1, offset=0)


def matmul(x, w, result=None, cube_math_type=0):
    result = product(x, w) if result is None else result
    return op("Mm", {"self": x, "mat2": w}, result, cubeMathType=cube_math_type)


def product(x, w):
    wide = np.promote_types(x.dtype, np.float32)
    return (x.astype(wide) @ w.astype(wide)).astype(x.dtype)


def gelu(x):
    wide = x.astype(np.float64)
    return (wide * (1 + np.vectorize(math.erf)(wide / 2**0.5)) / 2).astype(x.dtype)


def normalised(x, eps):
    wide = x.astype(np.float64)
    centred = wide - wide.mean(-1, keepdims=True)
    return (centred / np.sqrt(wide.var(-1, keepdims=True) + eps)).astype(x.dtype)


def layer_norm(x, result):
    return op("LayerNorm", {"input": x}, result, normalizedShape=x.shape[-1:], eps=1e-5)


def result_of(call):
    return call["outputs"][0]["array"]


class RunsTest(CompareTest):
    def judge(self, verdict, a, b, *options):
        recordings = (
            self.record(calls, version=2, device=f"device {name}")
            for calls, name in ((a, "one"), (b, "two"))
        )
        result = self.compare(int(verdict != "agree"), *recordings, *options)
        self.assertEqual(result.report["verdict"], verdict, result.stdout)
        return result

    def differing(self, result):
        return [each["a"] for each in result.report["entries"] if each["status"] == "differ"]

"""Converts models with atc, and runs them through the public aclmdl API.

ACL_TEST_ROOT names the build or the install to test. The default is the checkout's build.
"""

import contextlib
import ctypes
import functools
import itertools
import os
import sys
from ctypes import byref, c_char_p, c_int64, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import NamedTuple

import ml_dtypes
import numpy as np

CHECKOUT = Path(__file__).resolve().parents[2]
ROOT = Path(os.environ.get("ACL_TEST_ROOT", CHECKOUT / "build")).resolve()
sys.path.insert(0, str(CHECKOUT / "python"))

from aclshim_atc import command  # noqa: E402
from aclshim_atc.errors import Refusal  # noqa: E402, F401

GEAR_INPUT, AIPP_INPUT = "ascend_mbatch_shape_data", "ascend_dynamic_aipp_data"
TO_DEVICE, TO_HOST = 1, 2
GUARD, POISON = 64, 0xA5
DTYPES = {
    **{0: "f4", 1: "f2", 2: "i1", 3: "i4", 4: "u1", 6: "i2", 7: "u2", 8: "u4", 9: "i8", 10: "u8"},
    **{11: "f8", 12: "?", 16: "c8", 17: "c16", 27: ml_dtypes.bfloat16},
}
RESULTS = {
    c_char_p: "aclGetRecentErrMsg aclmdlGetInputNameByIndex aclmdlGetOutputNameByIndex",
    c_size_t: "aclmdlGetNumInputs aclmdlGetNumOutputs aclmdlGetInputSizeByIndex "
    "aclmdlGetOutputSizeByIndex aclGetTensorDescNumDims",
    c_void_p: "aclmdlCreateDesc aclmdlCreateDataset aclCreateDataBuffer aclCreateTensorDesc "
    "aclmdlGetDatasetTensorDesc aclmdlCreateAIPP",
}
_serial = itertools.count()


def atc(*arguments):
    """Runs a command line in this process. Gives the files that it wrote, or raises a Refusal."""
    return command.run([str(argument) for argument in arguments], ROOT)


def convert(model, *flags, directory=None):
    """Converts a ModelProto or a file, as ONNX unless the flags say otherwise. Gives the .om.

    The directory may also be the last of the flags.
    """
    if directory is None:
        *flags, directory = flags
    stem = Path(directory, f"model{next(_serial)}")
    if not isinstance(model, str | Path):
        stem.with_suffix(".onnx").write_bytes(model.SerializeToString())
        model = stem.with_suffix(".onnx")
    (path,) = atc(f"--model={model}", "--framework=5", f"--output={stem}", *flags)
    return path


class AclError(Exception):
    def __init__(self, function, status, message):
        super().__init__(f"{function} gives {status}: {message}")
        self.status = status


@functools.cache
def library():
    acl = ctypes.CDLL(str(ROOT / "lib64/libascendcl.so"), ctypes.RTLD_GLOBAL)
    for result, names in RESULTS.items():
        for name in names.split():
            getattr(acl, name).restype = result
    if acl.aclInit(None) or acl.aclrtSetDevice(0):
        raise RuntimeError(acl.aclGetRecentErrMsg())
    return acl


def call(name, *arguments):
    """Calls a function that returns an aclError."""
    if status := getattr(library(), name)(*arguments):
        raise AclError(name, status, (library().aclGetRecentErrMsg() or b"").decode().strip())


class Dims(ctypes.Structure):
    _fields_ = [("name", ctypes.c_char * 128), ("count", c_size_t), ("dims", c_int64 * 128)]


class Port(NamedTuple):
    """An input or an output, as the model describes it."""

    name: str
    dtype: np.dtype
    format: int
    shape: tuple
    size: int


class Model:
    """A loaded model. `inputs` includes those that gears and dynamic AIPP add."""

    def __init__(self, path):
        self.id, self.description = c_uint32(), None
        call("aclmdlLoadFromFile", os.fsencode(path), byref(self.id))
        self.description = c_void_p(library().aclmdlCreateDesc())
        call("aclmdlGetDesc", self.description, self.id)
        self.inputs, self.outputs = self._ports("Input"), self._ports("Output")

    def close(self):
        description, self.description = self.description, None
        if description:
            call("aclmdlDestroyDesc", description)
            call("aclmdlUnload", self.id)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def __del__(self):
        if not sys.is_finalizing():
            self.close()

    def _dims(self, function, index):
        dims = Dims()
        call(function, self.description, c_size_t(index), byref(dims))
        return tuple(dims.dims[: dims.count])

    def _ports(self, side):
        def get(what, index):
            return getattr(library(), f"aclmdlGet{side}{what}")(self.description, c_size_t(index))

        return [
            Port(
                get("NameByIndex", index).decode(),
                np.dtype(DTYPES[get("DataType", index)]),
                get("Format", index),
                self._dims(f"aclmdlGet{side}Dims", index),
                get("SizeByIndex", index),
            )
            for index in range(getattr(library(), f"aclmdlGetNum{side}s")(self.description))
        ]

    def run(self, arrays, output_bytes=None, *, batch=None, image=None, dims=None, aipp=None):
        """Executes once, and gives the outputs in their real shapes.

        `output_bytes` is the room for each output whose size varies: a number, or a list of them.
        `batch`, `image` (height, width) or `dims` (every size of every input) chooses a gear.
        `aipp` is an aclmdlAIPP.
        """
        names = [port.name for port in self.inputs]
        assert len(arrays) == sum(name not in (GEAR_INPUT, AIPP_INPUT) for name in names), names
        varies = GEAR_INPUT not in names and any(-1 in port.shape for port in self.inputs)
        if not isinstance(output_bytes, list | tuple):
            output_bytes = [1 << 20 if output_bytes is None else output_bytes] * len(self.outputs)
        with contextlib.ExitStack() as cleanup:
            inputs, outputs = _Dataset(cleanup), _Dataset(cleanup)
            for index, port in enumerate(self.inputs):
                if index >= len(arrays):
                    inputs.add(port.size)
                    continue
                array = np.asarray(arrays[index], order="C")
                assert array.dtype == port.dtype, f"{port} is given {array.dtype}"
                inputs.add(max(array.nbytes, port.size if len(names) > len(arrays) else 0), array)
                if varies:
                    inputs.set_shape(index, array.shape)
            for port, room in zip(self.outputs, output_bytes, strict=True):
                outputs.add(room if -1 in port.shape else port.size)

            def choose(function, name, *arguments):
                call(function, self.id, inputs.handle, c_size_t(names.index(name)), *arguments)

            if batch:
                choose("aclmdlSetDynamicBatchSize", GEAR_INPUT, c_uint64(batch))
            if image:
                choose("aclmdlSetDynamicHWSize", GEAR_INPUT, *map(c_uint64, image))
            if dims:
                joined = Dims(b"", len(dims), (c_int64 * 128)(*dims))
                choose("aclmdlSetInputDynamicDims", GEAR_INPUT, byref(joined))
            if aipp:
                choose("aclmdlSetInputAIPP", AIPP_INPUT, aipp)
            call("aclmdlExecute", self.id, inputs.handle, outputs.handle)

            results = []
            for index, port in enumerate(self.outputs):
                if varies or -1 in port.shape:
                    shape = outputs.shape(index)
                else:
                    shape = self._dims("aclmdlGetCurOutputDims", index)
                results.append(np.ndarray(shape, port.dtype, outputs.read(index)))
            return results


class _Dataset:
    """Its buffers start as poison, and have guard bytes after them."""

    def __init__(self, cleanup):
        self.cleanup, self.buffers = cleanup, []
        self.handle = c_void_p(library().aclmdlCreateDataset())
        cleanup.callback(call, "aclmdlDestroyDataset", self.handle)

    def add(self, size, array=None):
        address, whole = c_void_p(), c_size_t(size + GUARD)
        call("aclrtMalloc", byref(address), whole, 0)
        self.cleanup.callback(call, "aclrtFree", address)
        host = np.full(size + GUARD, POISON, np.uint8)
        if array is not None:
            host[: array.nbytes] = array.reshape(-1).view(np.uint8)
        call("aclrtMemcpy", address, whole, c_void_p(host.ctypes.data), whole, TO_DEVICE)
        buffer = c_void_p(library().aclCreateDataBuffer(address, c_size_t(size)))
        self.cleanup.callback(call, "aclDestroyDataBuffer", buffer)
        call("aclmdlAddDatasetBuffer", self.handle, buffer)
        self.buffers.append((address, size))

    def read(self, index):
        address, size = self.buffers[index]
        host, whole = np.empty(size + GUARD, np.uint8), c_size_t(size + GUARD)
        call("aclrtMemcpy", c_void_p(host.ctypes.data), whole, address, whole, TO_HOST)
        assert (host[size:] == POISON).all(), f"output {index} was written past its end"
        return host[:size]

    def set_shape(self, index, shape):
        sizes = (c_int64 * len(shape))(*shape)
        tensor = c_void_p(library().aclCreateTensorDesc(0, len(shape), sizes, 2))
        try:
            call("aclmdlSetDatasetTensorDesc", self.handle, tensor, c_size_t(index))
        finally:
            library().aclDestroyTensorDesc(tensor)

    def shape(self, index):
        tensor = c_void_p(library().aclmdlGetDatasetTensorDesc(self.handle, c_size_t(index)))
        assert tensor, f"output {index} has no description"
        sizes = [c_int64() for _ in range(library().aclGetTensorDescNumDims(tensor))]
        for axis, size in enumerate(sizes):
            call("aclGetTensorDescDimV2", tensor, c_size_t(axis), byref(size))
        return tuple(size.value for size in sizes)

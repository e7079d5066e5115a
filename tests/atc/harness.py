"""Converts models with atc, and runs them through the public aclmdl API.

ACL_TEST_ROOT names the build or the install to test. The default is the checkout's build.
"""

import contextlib
import functools
import itertools
import os
import sys
from pathlib import Path
from typing import NamedTuple

import ml_dtypes
import numpy as np

CHECKOUT = Path(__file__).resolve().parents[2]
ROOT = Path(os.environ.get("ACL_TEST_ROOT", CHECKOUT / "build")).resolve()
sys.path.insert(0, str(ROOT / "python/site-packages"))

import acl  # noqa: E402
from acl.shim import AclError, check  # noqa: E402, F401

# The converter is the checkout's.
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


@functools.cache
def start_device():
    check(acl.init())
    check(acl.rt.set_device(0))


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
        self.description = None
        start_device()
        self.id = check(acl.mdl.load_from_file(path))
        self.description = acl.mdl.create_desc()
        check(acl.mdl.get_desc(self.description, self.id))
        self.inputs, self.outputs = self._ports("input"), self._ports("output")

    def close(self):
        description, self.description = self.description, None
        if description:
            check(acl.mdl.destroy_desc(description))
            check(acl.mdl.unload(self.id))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def __del__(self):
        if not sys.is_finalizing():
            self.close()

    def _ports(self, side):
        def get(what, index):
            return getattr(acl.mdl, f"get_{side}_{what}")(self.description, index)

        return [
            Port(
                get("name_by_index", index),
                np.dtype(DTYPES[get("data_type", index)]),
                get("format", index),
                tuple(check(get("dims", index))["dims"]),
                get("size_by_index", index),
            )
            for index in range(getattr(acl.mdl, f"get_num_{side}s")(self.description))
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
                check(function(self.id, inputs.handle, names.index(name), *arguments))

            if batch:
                choose(acl.mdl.set_dynamic_batch_size, GEAR_INPUT, batch)
            if image:
                choose(acl.mdl.set_dynamic_hw_size, GEAR_INPUT, *image)
            if dims:
                choose(acl.mdl.set_input_dynamic_dims, GEAR_INPUT, {"dims": dims})
            if aipp:
                choose(acl.mdl.set_input_aipp, AIPP_INPUT, aipp)
            check(acl.mdl.execute(self.id, inputs.handle, outputs.handle))

            results = []
            for index, port in enumerate(self.outputs):
                if varies or -1 in port.shape:
                    shape = outputs.shape(index)
                else:
                    shape = check(acl.mdl.get_cur_output_dims(self.description, index))["dims"]
                results.append(np.ndarray(shape, port.dtype, outputs.read(index)))
            return results


class _Dataset:
    """Its buffers start as poison, and have guard bytes after them."""

    def __init__(self, cleanup):
        self.cleanup, self.buffers = cleanup, []
        self.handle = self._own(acl.mdl.create_dataset(), acl.mdl.destroy_dataset)

    def _own(self, handle, destroy):
        self.cleanup.callback(lambda: check(destroy(handle)))
        return handle

    def add(self, size, array=None):
        whole = size + GUARD
        address = self._own(check(acl.rt.malloc(whole, 0)), acl.rt.free)
        host = np.full(whole, POISON, np.uint8)
        if array is not None:
            host[: array.nbytes] = array.reshape(-1).view(np.uint8)
        check(acl.rt.memcpy(address, whole, host.ctypes.data, whole, TO_DEVICE))
        buffer = self._own(acl.create_data_buffer(address, size), acl.destroy_data_buffer)
        check(acl.mdl.add_dataset_buffer(self.handle, buffer))
        self.buffers.append((address, size))

    def read(self, index):
        address, size = self.buffers[index]
        host = np.empty(size + GUARD, np.uint8)
        check(acl.rt.memcpy(host.ctypes.data, host.size, address, host.size, TO_HOST))
        assert (host[size:] == POISON).all(), f"output {index} was written past its end"
        return host[:size]

    def set_shape(self, index, shape):
        tensor = acl.create_tensor_desc(0, shape, 2)
        try:
            check(acl.mdl.set_dataset_tensor_desc(self.handle, tensor, index))
        finally:
            acl.destroy_tensor_desc(tensor)

    def shape(self, index):
        tensor = acl.mdl.get_dataset_tensor_desc(self.handle, index)
        assert tensor, f"output {index} has no description"
        axes = range(acl.get_tensor_desc_num_dims(tensor))
        return tuple(check(acl.get_tensor_desc_dim_v2(tensor, axis)) for axis in axes)

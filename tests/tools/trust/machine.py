"""ACL through ctypes, with a hook by which PyTorch, or a fault, gives each call's results."""

import ctypes
from contextlib import contextmanager
from ctypes import byref, c_int64, c_size_t, c_uint64, c_void_p
from dataclasses import dataclass, replace

import torch

CODES = {
    torch.float32: 0,
    torch.float16: 1,
    torch.int32: 3,
    torch.int64: 9,
    torch.float64: 11,
    torch.bfloat16: 27,
}
TO_DEVICE, TO_HOST, FORMAT_ND = 1, 2, 2
UPDATES = ("InplaceAdd",)


@dataclass
class Tensor:
    """A dense block of device memory, which may be seen with its two dimensions swapped."""

    address: int
    dtype: torch.dtype
    shape: tuple[int, ...]
    is_transposed: bool = False

    def t(self):
        return replace(self, shape=self.shape[::-1], is_transposed=not self.is_transposed)

    def on_host(self):
        stored = torch.empty(self.shape[:: -1 if self.is_transposed else 1], dtype=self.dtype)
        return stored.t() if self.is_transposed else stored


class Out:
    """Marks the argument that an operator writes."""

    def __init__(self, tensor):
        self.tensor = tensor


@dataclass
class Scalar:
    value: float


class Machine:
    """`compute(name, arguments)` gives a call's outputs, or None to keep the device's own.

    It may also give a status, for the call to return.
    """

    def __init__(self, libraries, compute):
        for name in ("ascendcl", "nnopbase", "opapi"):
            ctypes.CDLL(str(libraries / f"lib{name}.so"), ctypes.RTLD_GLOBAL)
        self.c = ctypes.CDLL(None)
        self.c.aclGetRecentErrMsg.restype = ctypes.c_char_p
        # Looked up inside the hook, it would be the one behind the recorder.
        self.c.aclrtMemcpy.restype = ctypes.c_int
        self.compute, self.pending, self.failure, self.is_capturing = compute, None, None, False
        self.hook = ctypes.CFUNCTYPE(ctypes.c_int)(self._after_launch)
        self.c.set_stand_in_hook(self.hook)
        self.call("aclInit", None)
        self.call("aclrtSetDevice", 0)
        self.stream = self._create("aclrtCreateStream")

    def call(self, name, *arguments):
        if status := getattr(self.c, name)(*arguments):
            raise RuntimeError(f"{name} gives {status}: {self.c.aclGetRecentErrMsg().decode()}")

    def empty(self, dtype, *shape):
        size = torch.empty(shape, dtype=dtype, device="meta").nbytes
        return Tensor(self._create("aclrtMalloc", c_size_t(size), 0).value, dtype, shape)

    def upload(self, values):
        tensor = self.empty(values.dtype, *values.shape)
        self._write(tensor, values)
        return tensor

    def download(self, tensor):
        self.call("aclrtSynchronizeStream", self.stream)
        values, address = tensor.on_host(), c_void_p(tensor.address)
        size = c_size_t(values.nbytes)
        self.call("aclrtMemcpy", c_void_p(values.data_ptr()), size, address, size, TO_HOST)
        return values

    def run(self, name, *arguments):
        """Gives the output, or a list of several."""
        size, executor = c_uint64(), c_void_p()
        converted = [self._convert(each) for each in arguments]
        self.call(f"aclnn{name}GetWorkspaceSize", *converted, byref(size), byref(executor))
        workspace = self._create("aclrtMalloc", c_size_t(size.value + 1), 0)
        self._launch(name, arguments, f"aclnn{name}", workspace, size, executor)
        outputs = [each.tensor for each in arguments if isinstance(each, Out)]
        return outputs[0] if len(outputs) == 1 else outputs

    @contextmanager
    def capture(self):
        model = c_void_p()
        self.call("aclmdlRICaptureBegin", self.stream, 2)
        self.is_capturing = True
        yield model
        self.is_capturing = False
        self.call("aclmdlRICaptureEnd", self.stream, byref(model))

    def execute(self, model, result):
        self._launch("model", (result, Out(result)), "aclmdlRIExecuteAsync", model)

    def _launch(self, name, arguments, function, *leading):
        self.pending = None if self.is_capturing else (name, arguments)
        # The device has overwritten it by the time that the hook runs.
        self.updated = self._value(arguments[0]) if name in UPDATES else None
        status = getattr(self.c, function)(*leading, self.stream)
        if self.failure:
            raise self.failure
        if status and status != self.pending:
            raise RuntimeError(f"{function} gives {status}")

    def _after_launch(self):
        if not self.pending or not self.compute:
            return 0
        name, arguments = self.pending
        try:
            inputs = [self._value(each) for each in arguments]
            if self.updated is not None:
                inputs[0] = self.updated
            results = self.compute(name, inputs)
            if isinstance(results, int):
                self.pending = results
                return results
            outputs = [each.tensor for each in arguments if isinstance(each, Out)]
            if results is not None:
                for tensor, values in zip(outputs, results, strict=True):
                    self._write(tensor, values.to(tensor.dtype).reshape(tensor.shape))
        except Exception as error:  # ctypes would print it and go on.
            self.failure = error
        return 0

    def _value(self, argument):
        match argument:
            case Tensor():
                return self.download(argument)
            case Out():
                return self.download(argument.tensor)
        return getattr(argument, "value", argument)

    def _write(self, tensor, values):
        values = values.contiguous()
        size, source = c_size_t(values.nbytes), c_void_p(values.data_ptr())
        self.call("aclrtMemcpy", c_void_p(tensor.address), size, source, size, TO_DEVICE)

    def _create(self, name, *arguments):
        made = c_void_p()
        self.call(name, byref(made), *arguments)
        return made

    def _describe(self, noun, *arguments):
        function = getattr(self.c, f"aclCreate{noun}")
        function.restype = c_void_p
        return c_void_p(function(*arguments))

    def _convert(self, argument):
        match argument:
            case Out():
                return self._convert(argument.tensor)
            case Tensor():
                layout = argument.on_host()
                view = (_int64s(layout.shape), c_uint64(layout.dim()), CODES[layout.dtype])
                view += (_int64s(layout.stride()), c_int64(0), FORMAT_ND)
                storage = (_int64s([layout.numel()]), c_uint64(1), c_void_p(argument.address))
                return self._describe("Tensor", *view, *storage)
            case Scalar():
                value = ctypes.c_double(argument.value)
                return self._describe("Scalar", byref(value), CODES[torch.float64])
            case list():
                return self._describe("IntArray", _int64s(argument), c_uint64(len(argument)))
            case torch.dtype():
                return CODES[argument]
            case int():
                return c_int64(argument)
            case float():
                return ctypes.c_double(argument)
        return argument


def _int64s(values):
    return (c_int64 * len(values))(*values)

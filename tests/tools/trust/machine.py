"""A device with a hook by which PyTorch, or a fault, gives each call's results."""

import ctypes
import struct
from contextlib import contextmanager
from types import SimpleNamespace

import acl
import torch
from acl import aclnn
from acl.shim import check
from operands import Out, Scalar, Tensor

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


class Machine:
    """`compute(name, arguments)` gives a call's outputs, or None to keep the device's own.

    It may also give a status, for the call to return.
    """

    def __init__(self, libraries, compute):
        # The stand-in finds the real functions only in the global scope.
        for name in ("ascendcl", "opapi"):
            ctypes.CDLL(str(libraries / f"lib{name}.so"), ctypes.RTLD_GLOBAL)
        self.compute, self.pending, self.failure, self.is_capturing = compute, None, None, False
        self.hook = ctypes.CFUNCTYPE(ctypes.c_int)(self._after_launch)
        ctypes.CDLL(None).set_stand_in_hook(self.hook)
        check(acl.init())
        check(acl.rt.set_device(0))
        self.stream = check(acl.rt.create_stream())

    def close(self):
        check(acl.finalize())

    def synchronize(self):
        """Gives the error code."""
        return acl.rt.synchronize_stream(self.stream)

    def empty(self, dtype, *shape):
        size = torch.empty(shape, dtype=dtype, device="meta").nbytes
        return Tensor(check(acl.rt.malloc(size, 0)), dtype, shape)

    def upload(self, values):
        tensor = self.empty(values.dtype, *values.shape)
        self._write(tensor, values)
        return tensor

    def download(self, tensor):
        check(self.synchronize())
        values = tensor.on_host()
        size = values.nbytes
        check(acl.rt.memcpy(values.data_ptr(), size, tensor.address, size, TO_HOST))
        return values

    def run(self, name, *arguments):
        """Gives the output, or a list of several."""
        operator = getattr(aclnn, name)
        size, executor = check(operator.get_workspace_size(*map(self._convert, arguments)))
        workspace = check(acl.rt.malloc(size + 1, 0))
        self._launch(name, arguments, operator.launch, workspace, size, executor)
        outputs = [each.tensor for each in arguments if isinstance(each, Out)]
        return outputs[0] if len(outputs) == 1 else outputs

    @contextmanager
    def capture(self):
        model = SimpleNamespace()
        check(acl.mdl.ri_capture_begin(self.stream, 2))
        self.is_capturing = True
        yield model
        self.is_capturing = False
        model.handle = check(acl.mdl.ri_capture_end(self.stream))

    def execute(self, model, result):
        self._launch("model", (result, Out(result)), acl.mdl.ri_execute_async, model.handle)

    def _launch(self, name, arguments, function, *leading):
        self.pending = None if self.is_capturing else (name, arguments)
        # The device has overwritten it by the time that the hook runs.
        self.updated = self._value(arguments[0]) if name in UPDATES else None
        status = function(*leading, self.stream)
        if self.failure:
            raise self.failure
        if status != self.pending:
            check(status)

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
        size = values.nbytes
        check(acl.rt.memcpy(tensor.address, size, values.data_ptr(), size, TO_DEVICE))

    def _convert(self, argument):
        match argument:
            case Out():
                return self._convert(argument.tensor)
            case Tensor():
                layout = argument.on_host()
                view = (layout.shape, CODES[layout.dtype], layout.stride(), 0, FORMAT_ND)
                return aclnn.create_tensor(*view, [layout.numel()], argument.address)
            case Scalar():
                return aclnn.create_scalar(struct.pack("d", argument.value), CODES[torch.float64])
            case list():
                return aclnn.create_int_array(argument)
            case torch.dtype():
                return CODES[argument]
        return argument

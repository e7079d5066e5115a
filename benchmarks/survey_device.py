"""Runs any operator on PyTorch tensors in ACL's device memory."""

import ctypes
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

import acl
import torch
from acl import aclnn
from acl.shim import check
from survey_cases import Nibbles

TYPES = {
    torch.float32: 0,
    torch.float16: 1,
    torch.int8: 2,
    torch.int32: 3,
    torch.uint8: 4,
    torch.int64: 9,
    torch.float64: 11,
    torch.bool: 12,
    torch.bfloat16: 27,
}
ACL_INT4 = 29
ACL_FORMAT_ND = 2
RELAXED_CAPTURE = 2


class Device:
    """One stream of device 0. `name` is what ACL_SHIM_DEVICE says: "cuda" or "cpu"."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.allocations: list[int] = []
        check(acl.init())
        check(acl.rt.set_device(0))
        self.stream = check(acl.rt.create_stream())

    def allocate(self, size: int) -> int:
        self.allocations.append(check(acl.rt.malloc(max(size, 1), 0)))
        return self.allocations[-1]

    def free_all(self) -> None:
        while self.allocations:
            check(acl.rt.free(self.allocations.pop()))

    def adopt(self, tensor: torch.Tensor) -> torch.Tensor:
        """A copy in ACL's memory, with the same strides and offset."""
        source = torch.empty(0, dtype=torch.uint8, device=self.name)
        source.set_(tensor.untyped_storage())
        size, address = source.numel(), self.allocate(source.numel())
        if self.name == "cpu":
            buffer = (ctypes.c_char * size).from_address(address)
            memory = torch.frombuffer(buffer, dtype=torch.uint8)
        else:
            interface = {"shape": (size,), "typestr": "|u1", "data": (address, False), "version": 2}
            memory = torch.as_tensor(SimpleNamespace(__cuda_array_interface__=interface))
        memory.copy_(source)
        if self.name == "cuda":
            torch.cuda.synchronize()
        view = memory.view(tensor.dtype)
        return view.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset())

    def tensor(self, value: torch.Tensor | Nibbles) -> int:
        if isinstance(value, Nibbles):
            dtype, strides, data = ACL_INT4, (1, value.shape[0]), self.adopt(value.packed)
        else:
            dtype, strides, data = TYPES[value.dtype], value.stride(), value
        shape = value.shape
        return aclnn.create_tensor(shape, dtype, strides, 0, ACL_FORMAT_ND, shape, data.data_ptr())

    def argument(self, kind: str, value: Any) -> object:
        if value is None:
            return None if kind.endswith("*") else 0
        match kind:
            case "aclDataType":
                return TYPES[value]
            case "aclScalar*":
                return aclnn.create_scalar(struct.pack("d", value), TYPES[torch.float64])
            case "aclIntArray*":
                return aclnn.create_int_array(value)
            case "aclTensorList*":
                return aclnn.create_tensor_list([self.tensor(each) for each in value])
            case "aclTensor*":
                return self.tensor(value)
        return value

    def operator(self, name: str, *leading: object, **named: object) -> Callable[[], None]:
        """Gives a function that runs both phases. Arguments that are left out are null or zero."""
        operator = aclnn.OPERATORS[name]
        kinds = [each.kind for each in operator.parameters]
        others = [named.pop(each.name, None) for each in operator.parameters[len(leading) :]]
        if named:
            raise TypeError(f"{name} has no parameter {', '.join(named)}")
        arguments = list(map(self.argument, kinds, [*leading, *others]))
        workspace: list[int] = []

        def run() -> None:
            size, executor = check(operator.get_workspace_size(*arguments))
            if not workspace:
                workspace.append(self.allocate(size))
            check(operator.launch(workspace[0], size, executor, self.stream))

        return run

    def synchronize(self) -> None:
        check(acl.rt.synchronize_stream(self.stream))

    @contextmanager
    def captured(self, work: Callable[[], None]) -> Iterator[Callable[[], None]]:
        """Gives a function that executes the work as a model."""
        check(acl.mdl.ri_capture_begin(self.stream, RELAXED_CAPTURE))
        work()
        model = check(acl.mdl.ri_capture_end(self.stream))
        yield lambda: check(acl.mdl.ri_execute_async(model, self.stream))
        check(acl.mdl.ri_destroy(model))

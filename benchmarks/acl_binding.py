"""Calls any operator of generated/operators.tsv on PyTorch tensors in ACL's device memory."""

import csv
import ctypes
from collections.abc import Callable, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import torch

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

Pointer = ctypes.c_void_p
NUMBERS: dict[str, Any] = {
    "int64_t": ctypes.c_int64,
    "int8_t": ctypes.c_int8,
    "int": ctypes.c_int,
    "bool": ctypes.c_bool,
    "double": ctypes.c_double,
}


class Nibbles:
    """An INT4 matrix whose columns are runs, made from the INT8 one with the same values."""

    def __init__(self, values: torch.Tensor) -> None:
        columns = values.T.contiguous()
        self.shape = values.shape
        self.packed = columns[:, ::2] & 15 | columns[:, 1::2] << 4


def integers(values: Sequence[int]) -> Any:
    return (ctypes.c_int64 * len(values))(*values)


class Acl:
    """One stream of device 0. `device` is what ACL_SHIM_DEVICE says: "cuda" or "cpu"."""

    def __init__(self, libraries: Path, device: str) -> None:
        self.device = device
        for name in ("ascendcl", "nnopbase", "opapi"):
            ctypes.CDLL(str(libraries / f"lib{name}.so"), ctypes.RTLD_GLOBAL)
        self.functions = ctypes.CDLL(None)
        with (Path(__file__).parent.parent / "generated/operators.tsv").open() as table:
            rows = csv.DictReader(table, delimiter="\t")
            self.parameters = {row["name"]: row["parameters"].split(", ") for row in rows}
        self.allocations: list[Pointer] = []
        self.call("aclInit", None)
        self.call("aclrtSetDevice", 0)
        self.stream = self.create("aclrtCreateStream")

    def call(self, name: str, *arguments: object) -> None:
        if status := self.functions[name](*arguments):
            message = self.functions.aclGetRecentErrMsg
            message.restype = ctypes.c_char_p
            raise RuntimeError(f"error {status}: {message().decode()}")

    def create(self, name: str, *arguments: object) -> Pointer:
        made = Pointer()
        self.call(name, ctypes.byref(made), *arguments)
        return made

    def describe(self, name: str, *arguments: object) -> Pointer:
        function = self.functions[name]
        function.restype = Pointer
        return Pointer(function(*arguments))

    def allocate(self, size: int) -> Pointer:
        self.allocations.append(self.create("aclrtMalloc", ctypes.c_size_t(max(size, 1)), 0))
        return self.allocations[-1]

    def free_all(self) -> None:
        while self.allocations:
            self.call("aclrtFree", self.allocations.pop())

    def adopt(self, tensor: torch.Tensor) -> torch.Tensor:
        """A copy in ACL's memory, with the same strides and offset."""
        source = torch.empty(0, dtype=torch.uint8, device=self.device)
        source.set_(tensor.untyped_storage())
        size, address = source.numel(), self.allocate(source.numel()).value or 0
        if self.device == "cpu":
            buffer = (ctypes.c_char * size).from_address(address)
            memory = torch.frombuffer(buffer, dtype=torch.uint8)
        else:
            interface = {"shape": (size,), "typestr": "|u1", "data": (address, False), "version": 2}
            memory = torch.as_tensor(SimpleNamespace(__cuda_array_interface__=interface))
        memory.copy_(source)
        if self.device == "cuda":
            torch.cuda.synchronize()
        view = memory.view(tensor.dtype)
        return view.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset())

    def tensor(self, value: torch.Tensor | Nibbles) -> Pointer:
        if isinstance(value, Nibbles):
            dtype, strides, data = ACL_INT4, (1, value.shape[0]), self.adopt(value.packed)
        else:
            dtype, strides, data = TYPES[value.dtype], value.stride(), value
        shape, rank = integers(value.shape), ctypes.c_uint64(len(value.shape))
        view = (shape, rank, dtype, integers(strides), ctypes.c_int64(0), ACL_FORMAT_ND)
        return self.describe("aclCreateTensor", *view, shape, rank, Pointer(data.data_ptr()))

    def argument(self, parameter: str, value: Any) -> object:
        kind = parameter.removeprefix("const ").split()[0]
        if kind in NUMBERS:
            return NUMBERS[kind](value or 0)
        if value is None:
            return None
        if kind == "aclDataType":
            return TYPES[value]
        if kind == "char*":
            return value.encode()
        if kind == "aclScalar*":
            number = ctypes.byref(ctypes.c_double(value))
            return self.describe("aclCreateScalar", number, TYPES[torch.float64])
        if kind == "aclIntArray*":
            return self.describe("aclCreateIntArray", integers(value), ctypes.c_uint64(len(value)))
        if kind == "aclTensorList*":
            items = (Pointer * len(value))(*map(self.tensor, value))
            return self.describe("aclCreateTensorList", items, ctypes.c_uint64(len(value)))
        return self.tensor(value)

    def operator(self, name: str, *leading: object, **named: object) -> Callable[[], None]:
        """Gives a function that runs both phases. Arguments that are left out are null or zero."""
        values = [*leading]
        for parameter in self.parameters[name][len(leading) :]:
            values.append(named.pop(parameter.split()[-1].removesuffix("?"), None))
        if named:
            raise TypeError(f"{name} has no parameter {', '.join(named)}")
        arguments = list(map(self.argument, self.parameters[name], values))
        workspace: list[Pointer] = []

        def run() -> None:
            size, executor = ctypes.c_uint64(), Pointer()
            results = (ctypes.byref(size), ctypes.byref(executor))
            self.call(f"{name}GetWorkspaceSize", *arguments, *results)
            if not workspace:
                workspace.append(self.allocate(size.value))
            self.call(name, workspace[0], size, executor, self.stream)

        return run

    def synchronize(self) -> None:
        self.call("aclrtSynchronizeStream", self.stream)

    def capture(self, work: Callable[[], None]) -> Pointer:
        self.call("aclmdlRICaptureBegin", self.stream, RELAXED_CAPTURE)
        work()
        model = Pointer()
        self.call("aclmdlRICaptureEnd", self.stream, ctypes.byref(model))
        return model

"""The installed C API, through ctypes."""

import ctypes
from ctypes import byref, c_int64, c_size_t, c_uint64, c_void_p
from dataclasses import dataclass

import numpy as np
import torch
from layout import GUARD, NOISE, Place

ARENA_SIZE = 256 << 20
POISONED = 1 << 20
TO_DEVICE, TO_HOST = 1, 2
ACL_INT4, ACL_FORMAT_ND = 29, 2
CODES = {
    torch.float32: 0,
    torch.float16: 1,
    torch.int8: 2,
    torch.int32: 3,
    torch.uint8: 4,
    torch.int16: 6,
    torch.uint16: 7,
    torch.uint32: 8,
    torch.int64: 9,
    torch.uint64: 10,
    torch.float64: 11,
    torch.bool: 12,
    torch.complex64: 16,
    torch.complex128: 17,
    torch.bfloat16: 27,
}
NUMBERS = {
    "int64_t": c_int64,
    "uint64_t": c_uint64,
    "int8_t": ctypes.c_int8,
    "int": ctypes.c_int,
    "bool": ctypes.c_bool,
    "float": ctypes.c_float,
    "double": ctypes.c_double,
}


class AclError(Exception):
    def __init__(self, function, status, message):
        super().__init__(f"{function} gives {status}: {message}")
        self.status = status


@dataclass
class Nibbles:
    """An INT4 matrix, packed two to a byte along the dimension `along` of `packed`."""

    packed: Place
    along: int


def int64s(values):
    return (c_int64 * len(values))(*values)


class Library:
    """One stream of device 0, and one arena that holds the tensors of a case."""

    def __init__(self, path):
        directory = path / "lib64" if (path / "lib64").is_dir() else path
        for name in ("ascendcl", "nnopbase", "opapi"):
            ctypes.CDLL(str(directory / f"lib{name}.so"), ctypes.RTLD_GLOBAL)
        self.c = ctypes.CDLL(None)
        self.c.aclGetRecentErrMsg.restype = ctypes.c_char_p
        self.call("aclInit", None)
        self.call("aclrtSetDevice", 0)
        self.stream = self.create("aclrtCreateStream")
        self.arena = self.create("aclrtMalloc", c_size_t(ARENA_SIZE), 0).value
        self.workspace, self.workspace_size = None, 0
        self.owned = []

    def call(self, name, *arguments):
        if status := getattr(self.c, name)(*arguments):
            raise AclError(name, status, (self.c.aclGetRecentErrMsg() or b"").decode().strip())

    def create(self, name, *arguments):
        made = c_void_p()
        self.call(name, byref(made), *arguments)
        return made

    def describe(self, noun, *arguments, is_owned=True):
        function = getattr(self.c, f"aclCreate{noun}")
        function.restype = c_void_p
        made = c_void_p(function(*arguments))
        if is_owned:
            self.owned.append((noun, made))
        return made

    def release(self):
        while self.owned:
            noun, made = self.owned.pop()
            self.call(f"aclDestroy{noun}", made)

    def upload(self, address, array):
        size = c_size_t(array.size)
        source = c_void_p(array.ctypes.data)
        self.call("aclrtMemcpy", c_void_p(address), size, source, size, TO_DEVICE)

    def download(self, address, count):
        array, size = np.empty(count, np.uint8), c_size_t(count)
        target = c_void_p(array.ctypes.data)
        self.call("aclrtMemcpy", target, size, c_void_p(address), size, TO_HOST)
        return array

    def tensor(self, value, is_owned=True):
        place = value.packed if isinstance(value, Nibbles) else value
        code, shape, strides, offset, span = (
            CODES[place.dtype], list(place.shape), list(place.strides), place.offset, place.span
        )  # fmt: skip
        if isinstance(value, Nibbles):
            code, strides, offset, span = ACL_INT4, [2 * n for n in strides], 2 * offset, 2 * span
            shape[value.along] *= 2
            strides[value.along] = 1
        view = (int64s(shape), c_uint64(len(shape)), code, int64s(strides), c_int64(offset))
        storage = (int64s([span]), c_uint64(1), c_void_p(self.arena + place.base))
        return self.describe("Tensor", *view, ACL_FORMAT_ND, *storage, is_owned=is_owned)

    def argument(self, parameter, value):
        """A tensor comes as its Place, and a scalar as a 0-D tensor."""
        if parameter.kind in NUMBERS:
            return NUMBERS[parameter.kind](value or 0)
        if value is None:
            return None
        match parameter.kind:
            case "aclDataType":
                return CODES[value]
            case "char*":
                return value.encode()
            case "aclScalar*":
                return self.describe("Scalar", c_void_p(value.data_ptr()), CODES[value.dtype])
            case "aclIntArray*":
                return self.describe("IntArray", int64s(value), c_uint64(len(value)))
            case "aclTensorList*":
                items = (c_void_p * len(value))(*[x and self.tensor(x, False) for x in value])
                return self.describe("TensorList", items, c_uint64(len(value)))
        return self.tensor(value)

    def view_shape(self, tensor):
        dims, rank = ctypes.POINTER(c_int64)(), c_uint64()
        self.call("aclGetViewShape", tensor, byref(dims), byref(rank))
        return dims[: rank.value]

    def run(self, name, arguments, image):
        """Runs both phases. Gives the arena afterwards, and whether the workspace was overrun."""
        size, executor = c_uint64(), c_void_p()
        self.call(f"{name}GetWorkspaceSize", *arguments, byref(size), byref(executor))
        if size.value + GUARD > self.workspace_size:
            if self.workspace:
                self.call("aclrtFree", self.workspace)
            self.workspace_size = 2 * size.value + GUARD
            self.workspace = self.create("aclrtMalloc", c_size_t(self.workspace_size), 0)
        end = self.workspace.value + size.value
        if size.value:
            self.upload(self.workspace.value, NOISE[: min(size.value, POISONED)])
        self.upload(end, NOISE[:GUARD])
        self.upload(self.arena, image)
        self.call(name, self.workspace, size, executor, self.stream)
        self.call("aclrtSynchronizeStream", self.stream)
        is_overrun = not np.array_equal(self.download(end, GUARD), NOISE[:GUARD])
        return self.download(self.arena, image.size), is_overrun


def scalar_tensor(draw, number):
    """The number in any type of its kind that holds it exactly."""
    widest, *narrower = {
        bool: [torch.bool],
        int: [torch.int64, torch.int32, torch.int8, torch.uint8],
        float: [torch.float64, torch.float32, torch.float32, torch.float16],
        complex: [torch.complex128, torch.complex64],
    }[type(number)]
    whole = torch.tensor(number, dtype=widest)
    narrowed = whole.to(draw.pick(widest, *narrower))
    return narrowed if narrowed.item() == number else whole

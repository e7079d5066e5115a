"""Runs a case's operator on an installed acl-shim."""

import acl
import numpy as np
import torch
from acl import aclnn
from acl.shim import AclError, check
from layout import GUARD, NOISE, Nibbles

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


class Arena:
    """One stream of device 0, and one block of memory that holds the tensors of a case."""

    Error = AclError

    def __init__(self):
        check(acl.init())
        check(acl.rt.set_device(0))
        self.stream = check(acl.rt.create_stream())
        self.memory = check(acl.rt.malloc(ARENA_SIZE, 0))
        self.workspace, self.workspace_size = None, 0
        self.owned = []

    def own(self, handle, destroy):
        self.owned.append((destroy, handle))
        return handle

    def release(self):
        while self.owned:
            destroy, handle = self.owned.pop()
            check(destroy(handle))

    def upload(self, address, array):
        check(acl.rt.memcpy(address, array.size, array.ctypes.data, array.size, TO_DEVICE))

    def download(self, address, count):
        array = np.empty(count, np.uint8)
        check(acl.rt.memcpy(array.ctypes.data, count, address, count, TO_HOST))
        return array

    def tensor(self, value):
        place = value.packed if isinstance(value, Nibbles) else value
        code, shape, strides, offset, span = (
            CODES[place.dtype], list(place.shape), list(place.strides), place.offset, place.span
        )  # fmt: skip
        if isinstance(value, Nibbles):
            code, strides, offset, span = ACL_INT4, [2 * n for n in strides], 2 * offset, 2 * span
            shape[value.along] *= 2
            strides[value.along] = 1
        address = self.memory + place.base
        return aclnn.create_tensor(shape, code, strides, offset, ACL_FORMAT_ND, [span], address)

    def scalar(self, value):
        element = acl.util.ptr_to_bytes(value.data_ptr(), value.nbytes)
        return aclnn.create_scalar(element, CODES[value.dtype])

    def argument(self, parameter, value):
        """A tensor comes as its Place, and a scalar as a 0-D tensor."""
        if value is None:
            return None if parameter.kind.endswith("*") else 0
        match parameter.kind:
            case "aclDataType":
                return CODES[value]
            case "aclScalar*":
                return self.own(self.scalar(value), aclnn.destroy_scalar)
            case "aclScalarList*":
                members = [self.scalar(each) for each in value]
                return self.own(aclnn.create_scalar_list(members), aclnn.destroy_scalar_list)
            case "aclIntArray*":
                return self.own(aclnn.create_int_array(value), aclnn.destroy_int_array)
            case "aclBoolArray*":
                return self.own(aclnn.create_bool_array(value), aclnn.destroy_bool_array)
            case "aclTensorList*":
                members = [each and self.tensor(each) for each in value]
                return self.own(aclnn.create_tensor_list(members), aclnn.destroy_tensor_list)
            case "aclTensor*":
                return self.own(self.tensor(value), aclnn.destroy_tensor)
        return value

    def view_shape(self, tensor):
        return check(aclnn.get_view_shape(tensor))

    def run(self, name, arguments, image):
        """Runs both phases. Gives the arena afterwards, and whether the workspace was overrun."""
        operator = aclnn.OPERATORS[name]
        size, executor = check(operator.get_workspace_size(*arguments))
        if size + GUARD > self.workspace_size:
            if self.workspace:
                check(acl.rt.free(self.workspace))
            self.workspace_size = 2 * size + GUARD
            self.workspace = check(acl.rt.malloc(self.workspace_size, 0))
        end = self.workspace + size
        if size:
            self.upload(self.workspace, NOISE[: min(size, POISONED)])
        self.upload(end, NOISE[:GUARD])
        self.upload(self.memory, image)
        check(operator.launch(self.workspace, size, executor, self.stream))
        check(acl.rt.synchronize_stream(self.stream))
        is_overrun = not np.array_equal(self.download(end, GUARD), NOISE[:GUARD])
        return self.download(self.memory, image.size), is_overrun

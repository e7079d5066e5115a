"""The aclnn operators and their arguments: an extension, which pyACL on an Ascend lacks."""

from __future__ import annotations

from ctypes import POINTER, byref, c_int64, c_uint64, c_void_p

from acl._library import bind
from acl._operator import OPERATORS as OPERATORS
from acl._operator import Operator as Operator
from acl._values import call_name, complaint, int32, lacking, pointer
from acl.generated import aclnn as _c
from acl.generated.aclnn import *  # noqa: F403
from acl.generated.base import data_type_size as _data_type_size
from acl.generated.operators import *  # noqa: F403

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import SupportsIndex
else:
    __getattr__ = lacking(__name__)

# C++'s operator delete[].
_delete_array: Callable[..., None] = bind("acl_shim_core", "_ZdaPv", None, c_void_p)


def create_scalar(value: bytes, data_type: SupportsIndex, /) -> int:
    """aclCreateScalar. `value` is one element, as from struct.pack or an array's tobytes."""
    data_type = int32(data_type, "data_type")
    if not isinstance(value, bytes):
        raise TypeError(complaint("value", value, "bytes"))
    size = _data_type_size(data_type)
    if size and len(value) != size:
        raise ValueError(f"{call_name()}: value has {len(value)} bytes; expected {size}")
    return _c.aclCreateScalar(value, data_type)


def get_view_shape(tensor: SupportsIndex | None, /) -> tuple[list[int], int]:
    """aclGetViewShape"""
    dims, rank = POINTER(c_int64)(), c_uint64()
    if ret := _c.aclGetViewShape(pointer(tensor, "tensor"), byref(dims), byref(rank)):
        return [], ret
    shape = dims[: rank.value]
    _delete_array(dims)
    return shape, 0

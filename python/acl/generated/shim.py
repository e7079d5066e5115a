# Written by api/generate.py from the tables in api/. Do not edit.
# fmt: off
# ruff: noqa
from __future__ import annotations

from ctypes import byref, c_char_p, c_int32, c_uint64, c_void_p
from acl._library import bind
from acl._values import decoded, int32, pointer, text, uint64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import SupportsIndex
    from acl._values import Text

__all__ = ['check_host_range', 'get_device_name', 'peek_at_stream']

aclshimCheckHostRange = bind("ascendcl", "aclshimCheckHostRange", c_int32, c_void_p, c_void_p, c_uint64, c_uint64, c_int32, c_int32)
def check_host_range(name: Text | None, ptr: SupportsIndex | None, size: SupportsIndex, object_size: SupportsIndex, is_written: SupportsIndex, may_be_device: SupportsIndex, /) -> int:
    """aclshimCheckHostRange"""
    return aclshimCheckHostRange(text(name, "name"), pointer(ptr, "ptr"), uint64(size, "size"), uint64(object_size, "object_size"), int32(is_written, "is_written"), int32(may_be_device, "may_be_device"))

aclshimGetDeviceName = bind("ascendcl", "aclshimGetDeviceName", c_char_p, c_int32)
def get_device_name(device_id: SupportsIndex, /) -> str:
    """aclshimGetDeviceName"""
    return decoded(aclshimGetDeviceName(int32(device_id, "device_id")))

aclshimPeekAtStream = bind("ascendcl", "aclshimPeekAtStream", c_int32, c_void_p, c_void_p, c_void_p)
def peek_at_stream(stream: SupportsIndex | None, /) -> tuple[int, int, int]:
    """aclshimPeekAtStream"""
    is_idle_ = c_int32()
    failure_ = c_int32()
    ret = aclshimPeekAtStream(pointer(stream, "stream"), byref(is_idle_), byref(failure_))
    return is_idle_.value, failure_.value, ret

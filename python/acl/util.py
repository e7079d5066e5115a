"""Addresses of Python objects, and threads for callbacks."""

from __future__ import annotations

from _thread import get_ident
from ctypes import c_char, c_char_p, c_void_p
from math import prod
from sys import is_finalizing

from acl import _callbacks
from acl._composites import items
from acl._host_memory import check_range, lent, start_of
from acl._values import call_name, complaint, int32, lacking, pointer, uint64
from acl.generated.base import get_recent_err_msg as _recent_message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from threading import Thread
    from typing import Any, SupportsIndex

    from acl._composites import Items
else:
    __getattr__ = lacking(__name__)

# By NumPy's type numbers.
_TYPE_CODES = {**dict(enumerate("?bBhHiIlLqQfdgFDG")), 23: "e"}
_threads: dict[int, Thread] = {}
_numpy: Any = None


def _import_numpy() -> Any:
    """Nothing can be imported while the interpreter exits, so it is kept."""
    global _numpy
    _numpy = _numpy or __import__("numpy")
    return _numpy


def _host_bytes(address: int, size: int) -> Any:
    if check_range(b"the address", address, size, False, False):
        raise ValueError(f"{call_name()}:{_recent_message().partition(':')[2]}")
    return (c_char * size).from_address(address)


def bytes_to_ptr(data: bytes, /) -> int:
    """The address of the object's own storage, which a copy may also write."""
    if not isinstance(data, bytes):
        raise TypeError(complaint("data", data, "bytes"))
    address = c_void_p.from_buffer(c_char_p(data)).value or 0
    lent.add(data, address, len(data), is_owner=True)
    return address


def ptr_to_bytes(address: SupportsIndex, size: SupportsIndex, /) -> bytes:
    """A copy of host memory."""
    address, size = pointer(address, "address"), uint64(size, "size")
    return bytes(_host_bytes(address, size)) if size else b""


def _require_array(array: Any) -> None:
    if not hasattr(array, "__array_interface__") or not hasattr(array, "flags"):
        raise TypeError(complaint("array", array, "a NumPy array"))
    if not hasattr(array, "ctypes") or array.dtype.hasobject:
        raise TypeError(complaint("array", array, "a NumPy array of numbers"))


def numpy_to_ptr(array: Any, /) -> int:
    """The address of a contiguous array's own storage."""
    _require_array(array)
    if not array.flags.forc:
        raise ValueError(f"{call_name()}: array has gaps; use numpy_contiguous_to_ptr")
    owner = array
    while hasattr(owner.base, "__array_interface__") and hasattr(owner.base, "flags"):
        owner = owner.base
    # To keep a view of a buffer would stop the program from closing or resizing that.
    source = owner.base.obj if isinstance(owner.base, memoryview) else owner.base
    if isinstance(source, bytes):
        bytes_to_ptr(source)
    elif isinstance(source, bytearray):
        lent.add(source, start_of(source), len(source), is_owner=True)
    else:
        start = owner.__array_interface__["data"][0]
        is_owner = owner.flags.owndata
        lent.add(
            owner if is_owner or source is None else source, start, owner.nbytes, is_owner=is_owner
        )
    address: int = array.__array_interface__["data"][0]
    return address


def numpy_contiguous_to_ptr(array: Any, /) -> tuple[int, Any]:
    """The address of the array in row-major order, and that array: a copy, if one is needed."""
    _require_array(array)
    contiguous = array if array.flags.c_contiguous else array.copy("C")
    return numpy_to_ptr(contiguous), contiguous


def ptr_to_numpy(
    address: SupportsIndex, shape: Items[SupportsIndex], type_number: SupportsIndex, /
) -> Any:
    """A view of host memory. The type is NumPy's number for it, such as 11 for float32."""
    address = pointer(address, "address")
    sizes = [uint64(each, "an item of shape") for each in items(shape, "shape", 64)]
    code = _TYPE_CODES.get(int32(type_number, "type_number"))
    if code is None:
        raise ValueError(complaint("type_number", type_number, "0 to 16, or 23"))
    numpy = _import_numpy()
    if 0 in sizes:
        return numpy.empty(sizes, code)
    memory = _host_bytes(address, prod(sizes) * numpy.dtype(code).itemsize)
    memory.owner = lent.find(address)[0]
    return numpy.ndarray(sizes, code, memory)


def start_thread(function: Callable[[Any], object], args: object, /) -> tuple[int, int]:
    """Calls function(args) on a new thread, which does not hold up the program's exit."""
    from threading import Thread

    function = _callbacks.checked_function(function)
    thread = Thread(target=_callbacks.run, args=(function, args), daemon=True)
    thread.start()
    # A pthread_t would be given to the next thread as soon as this one ends.
    thread_id = thread.native_id or 0
    _threads[thread_id] = thread
    return thread_id, 0


def stop_thread(thread_id: SupportsIndex, /) -> int:
    """Waits until the thread's function has returned."""
    thread = _threads.pop(uint64(thread_id, "thread_id"), None)
    if thread is None:
        return _callbacks.INVALID_PARAMETER
    # While the interpreter exits, no other thread runs.
    if not is_finalizing() and thread.ident != get_ident():
        thread.join()
    return 0

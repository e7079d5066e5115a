"""Devices, streams, events and memory: the aclrt functions."""

from __future__ import annotations

from _warnings import warn
from sys import is_finalizing

from acl import _callbacks, _kept
from acl._host_memory import check_range, lent
from acl._values import int32, lacking, pointer, uint64
from acl.generated import rt as _c
from acl.generated.rt import *  # noqa: F403

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, SupportsIndex
else:
    __getattr__ = lacking(__name__)

_HOST_TO_DEVICE = _ON_DEVICE = 1
# As in the CPU device's new memory. Zeros would pass for data, and hide the program's mistake.
_UNWRITTEN = 0x46


def memcpy(
    dst: SupportsIndex | None,
    dest_max: SupportsIndex,
    src: SupportsIndex | None,
    count: SupportsIndex,
    kind: SupportsIndex,
    /,
) -> int:
    """aclrtMemcpy"""
    dst, dest_max, src = pointer(dst, "dst"), uint64(dest_max, "dest_max"), pointer(src, "src")
    count, kind = uint64(count, "count"), int32(kind, "kind")
    if ret := check_range(b"aclrtMemcpy's dst", dst, count, True):
        return ret
    left = lent.find(src)[1]
    if kind == _HOST_TO_DEVICE and 0 < left < count <= dest_max and _is_on_device(dst):
        return _upload_padded(dst, src, left, count)
    ret = check_range(b"aclrtMemcpy's src", src, count, False)
    return ret or _c.aclrtMemcpy(dst, dest_max, src, count, kind)


def _is_on_device(address: int) -> bool:
    return bool(_c.pointer_get_attributes(address)[0]["location"]["type"] == _ON_DEVICE)


def _upload_padded(dst: int, src: int, size: int, count: int) -> int:
    """Programs fill the buffer of a model's largest gear from a smaller picture."""
    message = (
        f"acl-shim: acl.rt.memcpy is to copy {count} bytes from an object that has {size}. "
        "The rest is garbage, as on an Ascend, where this may also crash"
    )
    warn(message, RuntimeWarning, 3)
    ret = _c.aclrtMemset(dst, count, _UNWRITTEN, count)
    return ret or _c.aclrtMemcpy(dst, count, src, size, _HOST_TO_DEVICE)


def host_unregister(ptr: SupportsIndex | None, /) -> int:
    """aclrtHostUnregister"""
    address = pointer(ptr, "ptr")
    ret = _c.aclrtHostUnregister(address)
    if not ret:
        _kept.registered.pop(address, None)
    return ret


def _launch(function: object, data: object, stream: int, call: Callable[[int], int]) -> int:
    if is_finalizing():  # No other thread can run Python any more.
        return _callbacks.NO_THREAD
    context = _c.get_context()[0]
    callback = _callbacks.Pending(function, data, context, repeats=_kept.feeds_model(stream))
    return _callbacks.submit(callback, call)


def launch_callback(
    fn: Callable[[Any], object],
    user_data: object,
    block_type: SupportsIndex,
    stream: SupportsIndex | None,
    /,
) -> int:
    """aclrtLaunchCallback. It calls fn(user_data)."""
    blocks, target = int32(block_type, "block_type"), pointer(stream, "stream")
    return _launch(
        fn,
        user_data,
        target,
        lambda number: _c.aclrtLaunchCallback(_callbacks.on_stream, number, blocks, target),
    )


def launch_host_func(
    stream: SupportsIndex | None, func: Callable[[Any], object], args: object, /
) -> int:
    """aclrtLaunchHostFunc. It calls func(args)."""
    target = pointer(stream, "stream")
    return _launch(
        func,
        args,
        target,
        lambda number: _c.aclrtLaunchHostFunc(target, _callbacks.on_stream, number),
    )


def process_report(timeout: SupportsIndex, /) -> int:
    """aclrtProcessReport"""
    return _callbacks.serve(_c.aclrtProcessReport, int32(timeout, "timeout"))


def set_exception_info_callback(callback: Callable[[int], object] | None, /) -> int:
    """aclrtSetExceptionInfoCallback. None removes the callback."""
    function = None if callback is None else _callbacks.checked_function(callback)
    ret = _c.aclrtSetExceptionInfoCallback(None if function is None else _callbacks.on_exception)
    if not ret:
        _callbacks.exception_callback[0] = function
    return ret

"""Devices, streams, events and memory: the aclrt functions."""

from __future__ import annotations

from sys import is_finalizing

from acl import _callbacks
from acl._values import int32, lacking, pointer
from acl.generated import rt as _c
from acl.generated.rt import *  # noqa: F403
from acl.mdl import _feeds_model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, SupportsIndex
else:
    __getattr__ = lacking(__name__)


def _launch(function: object, data: object, stream: int, call: Callable[[int], int]) -> int:
    if is_finalizing():  # No other thread can run Python any more.
        return _callbacks.NO_THREAD
    context = _c.get_context()[0]
    callback = _callbacks.Pending(function, data, context, repeats=_feeds_model(stream))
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


def set_exception_info_callback(callback: Callable[[int], object] | None, /) -> int:
    """aclrtSetExceptionInfoCallback. None removes the callback."""
    function = None if callback is None else _callbacks.checked_function(callback)
    ret = _c.aclrtSetExceptionInfoCallback(None if function is None else _callbacks.on_exception)
    if not ret:
        _callbacks.exception_callback[0] = function
    return ret

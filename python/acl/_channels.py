"""What the video decoder's and encoder's channels share: callbacks, and parameters by number."""

from __future__ import annotations

import sys
from ctypes import byref, c_size_t, c_uint32, c_uint64, sizeof

from acl import _callbacks
from acl._values import int32, pointer, uint32, uint64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    FrameCallback = Callable[[int, int, Any], object]

_functions: dict[int, FrameCallback] = {}


def set_callback(setter: Any, channel_desc: Any, callback: Any) -> int:
    desc = pointer(channel_desc, "channel_desc")
    function = _callbacks.checked_function(callback)
    ret: int = setter(desc, _callbacks.on_frame)
    if not ret:
        _functions[desc] = function
    return ret


def get_callback(channel_desc: Any) -> FrameCallback | None:
    return _functions.get(pointer(channel_desc, "channel_desc"))


def send(sender: Any, user_data: object, **handles: Any) -> int:
    desc, *others = (pointer(value, name) for name, value in handles.items())
    function = _functions.get(desc)
    if function is None:
        ret: int = sender(desc, *others, 0)  # It says what is wrong with the channel.
        return ret
    callback = _callbacks.Pending(function, user_data, desc)
    return _callbacks.submit(callback, lambda number: sender(desc, *others, number))


def destroy_channel(destroyer: Any, channel_desc: Any) -> int:
    desc = pointer(channel_desc, "channel_desc")
    # It would wait for callbacks, whose thread no longer runs.
    if sys.is_finalizing() and desc in _functions:
        return 0
    ret: int = destroyer(desc)
    if not ret:
        _callbacks.forget(desc)
    return ret


def destroy_desc(destroyer: Any, channel_desc: Any) -> int:
    desc = pointer(channel_desc, "channel_desc")
    if sys.is_finalizing() and desc in _functions:
        return 0
    ret: int = destroyer(desc)
    if not ret:
        _functions.pop(desc, None)
    return ret


def set_param(setter: Any, types: dict[int, str], desc: Any, param_type: Any, value: Any) -> int:
    number = int32(param_type, "param_type")
    if types.get(number) == "CALLBACK":
        return set_callback(
            lambda handle, thunk: setter(handle, number, sizeof(thunk), byref(thunk)), desc, value
        )
    is_wide = types.get(number) in ("UINT64", "PTR")
    given = c_uint64(uint64(value, "value")) if is_wide else c_uint32(uint32(value, "value"))
    ret: int = setter(pointer(desc, "channel_desc"), number, sizeof(given), byref(given))
    return ret


def get_param(getter: Any, types: dict[int, str], desc: Any, param_type: Any) -> tuple[Any, int]:
    handle, number = pointer(desc, "channel_desc"), int32(param_type, "param_type")
    value = c_uint64() if types.get(number) in ("UINT64", "PTR", "CALLBACK") else c_uint32()
    ret = getter(handle, number, sizeof(value), byref(c_size_t()), byref(value))
    return _functions.get(handle) if types.get(number) == "CALLBACK" else value.value, ret

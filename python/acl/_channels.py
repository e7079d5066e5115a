"""What the video decoder's and encoder's channels share: callbacks, and parameters by number."""

from __future__ import annotations

from _thread import get_ident, get_native_id
from _weakref import ref
from ctypes import byref, c_size_t, c_uint32, c_uint64, sizeof
from sys import is_finalizing
from types import MethodType

from acl import _callbacks
from acl._values import call_name, int32, pointer, uint32, uint64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    FrameCallback = Callable[[int, int, Any], object]

# By the channel's description: gives its callback, or None if that has died.
_functions: dict[int, Callable[[], FrameCallback | None]] = {}


def _weakly(method: MethodType) -> Callable[[], FrameCallback | None]:
    function, owner = method.__func__, ref(method.__self__)
    return lambda: None if (alive := owner()) is None else MethodType(function, alive)


def set_callback(setter: Any, channel_desc: Any, callback: Any) -> int:
    desc = pointer(channel_desc, "channel_desc")
    function = _callbacks.checked_function(callback)
    ret: int = setter(desc, _callbacks.on_frame)
    if not ret:
        _functions[desc] = lambda: function
    return ret


def get_callback(channel_desc: Any) -> FrameCallback | None:
    find = _functions.get(pointer(channel_desc, "channel_desc"))
    return find() if find else None


def _is_served_here(desc: int, get_thread: Callable[[int], int]) -> bool:
    return get_thread(desc) in (get_ident(), get_native_id())


def _call(function: Callable[..., int], get_thread: Callable[[int], int], *arguments: int) -> int:
    """On the channel's own thread, a call runs the callbacks that it waits for."""
    if _is_served_here(arguments[0], get_thread):
        return _callbacks.serve(function, *arguments)
    return function(*arguments)


def _is_stranded(desc: int, get_thread: Callable[[int], int]) -> bool:
    """Whether the channel's callbacks are for a thread that the interpreter's exit has stopped."""
    return is_finalizing() and not _is_served_here(desc, get_thread)


def _awaits_callbacks(desc: int) -> bool:
    return any(each.source == desc for each in _callbacks.pending.copy().values())


def send(
    sender: Callable[..., int],
    get_thread: Callable[[int], int],
    handles: list[int],
    user_data: object,
    *,
    is_frame: bool,
) -> int:
    """`handles` start with the channel. What is no frame ends the stream, and has no callback."""
    desc = handles[0]
    if _is_stranded(desc, get_thread) and (is_frame or _awaits_callbacks(desc)):
        return _callbacks.NO_THREAD
    if desc not in _functions or not is_frame:
        return _call(sender, get_thread, *handles, 0)
    if (function := get_callback(desc)) is None:
        raise ValueError(f"{call_name()}: the callback's object has died; set the callback again")
    callback = _callbacks.Pending(function, user_data, desc)
    return _callbacks.submit(callback, lambda number: _call(sender, get_thread, *handles, number))


def _destroy(
    destroyer: Callable[[int], int], get_thread: Callable[[int], int], channel_desc: Any
) -> int:
    """Destroys a channel, or its description, which both wait for the callbacks."""
    desc = pointer(channel_desc, "channel_desc")
    if _is_stranded(desc, get_thread) and _awaits_callbacks(desc):
        return _callbacks.NO_THREAD
    return _call(destroyer, get_thread, desc)


def destroy(
    destroyer: Callable[[int], int], get_thread: Callable[[int], int], channel_desc: Any
) -> int:
    ret, method = _destroy(destroyer, get_thread, channel_desc), get_callback(channel_desc)
    # Programs destroy the description in the __del__ of the callback's own object.
    if not ret and isinstance(method, MethodType) and hasattr(method.__self__, "__weakref__"):
        _functions[pointer(channel_desc, "channel_desc")] = _weakly(method)
    return ret


def destroy_desc(
    destroyer: Callable[[int], int], get_thread: Callable[[int], int], channel_desc: Any
) -> int:
    desc = pointer(channel_desc, "channel_desc")
    ret = _destroy(destroyer, get_thread, desc)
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
    return get_callback(handle) if types.get(number) == "CALLBACK" else value.value, ret

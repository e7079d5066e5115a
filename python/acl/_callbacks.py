"""Runs Python functions for the library. C holds a number, which finds the function here."""

from __future__ import annotations

import sys
from _signal import SIGINT, getsignal, signal  # type: ignore[import-not-found]
from _thread import get_ident
from ctypes import CFUNCTYPE, c_size_t
from itertools import count

from acl._values import complaint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

INVALID_PARAMETER, NO_THREAD = 107000, 107015


class Pending:
    """A callback that is still to run. `source` is its stream's context, or its video channel."""

    def __init__(self, function: Any, data: object, source: int, *, repeats: bool = False) -> None:
        self.function = checked_function(function)
        self.data, self.source, self.repeats = data, source, repeats
        self.thread = 0  # While it runs.


pending: dict[int, Pending] = {}
exception_callback: list[Callable[[int], object] | None] = [None]
_numbers = count(1)


def checked_function(function: Any) -> Callable[..., object]:
    if not callable(function):
        raise TypeError(complaint("the callback", function, "something that can be called"))
    result: Callable[..., object] = function
    return result


def submit(callback: Pending, call: Callable[[int], int]) -> int:
    """`call` gets the user data for C, and gives an aclError."""
    number = next(_numbers)
    pending[number] = callback
    if code := call(number):
        pending.pop(number, None)
    return code


def serve(call: Callable[..., int], *arguments: int) -> int:
    """Makes a call that may run callbacks on this thread.

    Ctrl-C's exception would be raised inside a callback, which it would cancel, and could not pass
    through C. So the signal's handler runs when the call has returned, or at a second Ctrl-C.
    """
    handler, caught = getsignal(SIGINT), []

    def postpone(*signal_and_frame: object) -> None:
        caught.append(signal_and_frame)
        if len(caught) > 1:
            handler(*signal_and_frame)

    try:
        if is_postponed := callable(handler):
            signal(SIGINT, postpone)
    except ValueError:  # Only the main thread handles signals.
        is_postponed = False
    try:
        return call(*arguments)
    finally:
        if is_postponed and getsignal(SIGINT) is postpone:
            signal(SIGINT, handler)
        if caught:
            handler(*caught[0])


def run(function: Callable[..., object], *arguments: object) -> None:
    try:
        function(*arguments)
    except SystemExit:
        pass  # As in any thread but the main one, it ends only the function.
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)


def _run_pending(*arguments: int) -> None:
    *descriptors, number = arguments
    if callback := pending.get(number):
        callback.thread = get_ident()
        run(callback.function, *descriptors, callback.data)
        callback.thread = 0
        if not callback.repeats:
            pending.pop(number, None)


def _report_exception(info: int) -> None:
    if function := exception_callback[0]:
        run(function, info)


on_stream = CFUNCTYPE(None, c_size_t)(_run_pending)
on_frame = CFUNCTYPE(None, c_size_t, c_size_t, c_size_t)(_run_pending)
on_exception = CFUNCTYPE(None, c_size_t)(_report_exception)

"""Keeps the package usable from a __del__ while the interpreter exits."""

from __future__ import annotations

import sys
from ctypes import c_ulong, py_object, pythonapi
from time import monotonic, sleep

from acl._callbacks import pending
from acl.generated import rt

WAIT_SECONDS = 5.0
_QUIET_SECONDS = 0.25
_TIMED_OUT = 507046


def _settle_streams() -> None:
    """A stream that reached a callback later would wait for ever, and so would a __del__."""
    own_context = rt.get_context()[0]
    for source in {each.source for each in pending.copy().values()}:
        if rt.set_context(source):  # A video channel, or a context that is gone.
            continue
        if rt.synchronize_device_with_timeout(int(WAIT_SECONDS * 1000)) == _TIMED_OUT:
            print(
                "acl-shim: the program has ended while work with Python callbacks is queued, "
                "so that work is aborted; synchronise its stream first",
                file=sys.stderr,
            )
            # Newer Pythons would freeze a running callback, and so its stream.
            for each in pending.copy().values():
                if each.source == source and each.thread:
                    pythonapi.PyThreadState_SetAsyncExc(c_ulong(each.thread), py_object(SystemExit))
            rt.device_task_abort(rt.get_device()[0], int(WAIT_SECONDS * 1000))
    if own_context:
        rt.set_context(own_context)


def _await_report_threads() -> None:
    """No wait covers the callbacks of video frames, or those that do not block."""
    start = changed = monotonic()
    before = None
    while waiting := sum(not each.repeats for each in pending.copy().values()):
        if waiting != before:
            before, changed = waiting, monotonic()
        if monotonic() > min(changed + _QUIET_SECONDS, start + WAIT_SECONDS):
            return
        sleep(0.005)


def prepare() -> None:
    # After this, Python stops any other thread that calls it.
    if pending:
        _settle_streams()
        _await_report_threads()
    # Python sets the globals of each module in sys.modules to None, while objects that use them
    # may still wait for their __del__. So it gets copies to clear.
    for name, module in sys.modules.copy().items():
        if name.partition(".")[0] == "acl":
            sys.modules[name] = type(sys)(name)
            vars(sys.modules[name]).update(vars(module))

"""Keeps the package usable from a __del__ while the interpreter exits."""

from __future__ import annotations

import sys

from acl import _callbacks
from acl.generated.shim import peek_at_stream


def _is_busy(stream: int) -> bool:
    is_idle, _, ret = peek_at_stream(stream)
    return not ret and not is_idle


def prepare() -> None:
    _callbacks.await_pending(_is_busy)
    # Python sets the globals of each module in sys.modules to None, while objects that use them
    # may still wait for their __del__. So it gets copies to clear.
    for name, module in sys.modules.copy().items():
        if name.partition(".")[0] == "acl":
            sys.modules[name] = type(sys)(name)
            vars(sys.modules[name]).update(vars(module))

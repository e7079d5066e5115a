"""Keeps an object alive for as long as the library may use its memory, after a call has returned.

The functions give 0, so that they can join a call's checks.
"""

from __future__ import annotations

from acl._host_memory import lent
from acl.generated.mdl import ri_capture_get_info
from acl.generated.shim import peek_at_stream

bound_streams: set[int] = set()
registered: dict[int, object] = {}  # By the address.
_until_finalize: dict[int, object] = {}  # By the object's id.
_queued: dict[int, list[object]] = {}  # By the stream.


def feeds_model(stream: int) -> bool:
    """Whether the stream's work goes into a model, which may run it any number of times."""
    return stream in bound_streams or ri_capture_get_info(stream)[0] != 0


def keep_if_captured(stream: int, *addresses: int | None) -> int:
    for address in addresses:
        owner = lent.find(address or 0)[0]
        if owner is not None and feeds_model(stream):
            _until_finalize[id(owner)] = owner
    return 0


def keep_until_run(stream: int, address: int) -> int:
    owner = lent.find(address)[0]
    # The null stream is another one in each context, so its being idle would prove nothing.
    if not stream or feeds_model(stream):
        _until_finalize[id(owner)] = owner
    elif peek_at_stream(stream)[0]:
        _queued[stream] = [owner]
    else:
        _queued.setdefault(stream, []).append(owner)
    return 0


def keep_registered(address: int) -> int:
    registered[address] = lent.find(address)[0]
    return 0


def release_all() -> None:
    for kept in (bound_streams, registered, _until_finalize, _queued):
        kept.clear()

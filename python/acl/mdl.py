"""Offline, captured and built models: the aclmdl functions."""

from __future__ import annotations

from ctypes import addressof, c_size_t

from acl import _kept
from acl._composites import room, struct_from
from acl._values import lacking, pointer, uint32
from acl.generated import mdl as _c
from acl.generated.mdl import *  # noqa: F403
from acl.generated.structs import aclmdlRICondTaskParams

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, SupportsIndex
else:
    __getattr__ = lacking(__name__)


def ri_bind_stream(
    model_ri: SupportsIndex | None, stream: SupportsIndex | None, flag: SupportsIndex, /
) -> int:
    """aclmdlRIBindStream"""
    bound = pointer(stream, "stream")
    ret = _c.aclmdlRIBindStream(pointer(model_ri, "model_ri"), bound, uint32(flag, "flag"))
    if not ret:
        _kept.bound_streams.add(bound)
    return ret


def ri_add_cond_task(
    params: Mapping[str, Any], stream: SupportsIndex | None, flags: SupportsIndex, /
) -> tuple[list[int], int]:
    """aclmdlRIAddCondTask. `params` has 'handle', 'type' and 'size'. Gives the branches."""
    task = struct_from(aclmdlRICondTaskParams, params, "params")
    branches = room(c_size_t, task.size, "branches")
    task.modelRIArray = addressof(branches)
    ret = _c.aclmdlRIAddCondTask(task, pointer(stream, "stream"), uint32(flags, "flags"))
    return [] if ret else list(branches), ret

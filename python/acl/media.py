"""Images and video: the acldvpp, aclvdec and aclvenc functions."""

from __future__ import annotations

from acl import _channels
from acl._values import lacking, pointer
from acl.generated import media as _c
from acl.generated import structs as _structs
from acl.generated.media import *  # noqa: F403

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, SupportsIndex

    from acl._channels import FrameCallback

    _Handle = SupportsIndex | None
else:
    __getattr__ = lacking(__name__)


def _handles(**given: object) -> list[int]:
    return [pointer(value, name) for name, value in given.items()]


def _is_frame(stream_desc: int) -> bool:
    is_end = _c.acldvppGetStreamDescEos(stream_desc)
    return not is_end or _c.acldvppGetStreamDescSize(stream_desc) != 0


def dvpp_set_channel_desc_param(
    channel_desc: _Handle, param_type: SupportsIndex, value: Any, /
) -> int:
    """acldvppSetChannelDescParam"""
    types = _structs.acldvppChannelDescParamType
    return _channels.set_param(
        _c.acldvppSetChannelDescParam, types, channel_desc, param_type, value
    )


def dvpp_get_channel_desc_param(
    channel_desc: _Handle, param_type: SupportsIndex, /
) -> tuple[Any, int]:
    """acldvppGetChannelDescParam"""
    types = _structs.acldvppChannelDescParamType
    return _channels.get_param(_c.acldvppGetChannelDescParam, types, channel_desc, param_type)


def vdec_set_channel_desc_param(
    channel_desc: _Handle, param_type: SupportsIndex, value: Any, /
) -> int:
    """aclvdecSetChannelDescParam"""
    types = _structs.aclvdecChannelDescParamType
    return _channels.set_param(
        _c.aclvdecSetChannelDescParam, types, channel_desc, param_type, value
    )


def vdec_get_channel_desc_param(
    channel_desc: _Handle, param_type: SupportsIndex, /
) -> tuple[Any, int]:
    """aclvdecGetChannelDescParam"""
    types = _structs.aclvdecChannelDescParamType
    return _channels.get_param(_c.aclvdecGetChannelDescParam, types, channel_desc, param_type)


def vdec_set_channel_desc_callback(channel_desc: _Handle, callback: FrameCallback, /) -> int:
    """aclvdecSetChannelDescCallback. It calls callback(stream_desc, pic_desc, user_data)."""
    return _channels.set_callback(_c.aclvdecSetChannelDescCallback, channel_desc, callback)


def vdec_get_channel_desc_callback(channel_desc: _Handle, /) -> FrameCallback | None:
    """aclvdecGetChannelDescCallback"""
    return _channels.get_callback(channel_desc)


def vdec_send_frame(
    channel_desc: _Handle, input: _Handle, output: _Handle, config: _Handle, user_data: object, /
) -> int:
    """aclvdecSendFrame"""
    handles = _handles(channel_desc=channel_desc, input=input, output=output, config=config)
    get_thread, is_frame = _c.aclvdecGetChannelDescThreadId, _is_frame(handles[1])
    return _channels.send(_c.aclvdecSendFrame, get_thread, handles, user_data, is_frame=is_frame)


def vdec_send_skipped_frame(
    channel_desc: _Handle, input: _Handle, config: _Handle, user_data: object, /
) -> int:
    """aclvdecSendSkippedFrame"""
    handles = _handles(channel_desc=channel_desc, input=input, config=config)
    get_thread, is_frame = _c.aclvdecGetChannelDescThreadId, _is_frame(handles[1])
    return _channels.send(
        _c.aclvdecSendSkippedFrame, get_thread, handles, user_data, is_frame=is_frame
    )


def vdec_destroy_channel(channel_desc: _Handle, /) -> int:
    """aclvdecDestroyChannel"""
    return _channels.destroy(
        _c.aclvdecDestroyChannel, _c.aclvdecGetChannelDescThreadId, channel_desc
    )


def vdec_destroy_channel_desc(channel_desc: _Handle, /) -> int:
    """aclvdecDestroyChannelDesc"""
    return _channels.destroy_desc(
        _c.aclvdecDestroyChannelDesc, _c.aclvdecGetChannelDescThreadId, channel_desc
    )


def venc_set_channel_desc_param(
    channel_desc: _Handle, param_type: SupportsIndex, value: Any, /
) -> int:
    """aclvencSetChannelDescParam"""
    types = _structs.aclvencChannelDescParamType
    return _channels.set_param(
        _c.aclvencSetChannelDescParam, types, channel_desc, param_type, value
    )


def venc_get_channel_desc_param(
    channel_desc: _Handle, param_type: SupportsIndex, /
) -> tuple[Any, int]:
    """aclvencGetChannelDescParam"""
    types = _structs.aclvencChannelDescParamType
    return _channels.get_param(_c.aclvencGetChannelDescParam, types, channel_desc, param_type)


def venc_set_channel_desc_callback(channel_desc: _Handle, callback: FrameCallback, /) -> int:
    """aclvencSetChannelDescCallback. It calls callback(pic_desc, stream_desc, user_data)."""
    return _channels.set_callback(_c.aclvencSetChannelDescCallback, channel_desc, callback)


def venc_get_channel_desc_callback(channel_desc: _Handle, /) -> FrameCallback | None:
    """aclvencGetChannelDescCallback"""
    return _channels.get_callback(channel_desc)


def venc_send_frame(
    channel_desc: _Handle, input: _Handle, reserve: _Handle, config: _Handle, user_data: object, /
) -> int:
    """aclvencSendFrame"""
    handles = _handles(channel_desc=channel_desc, input=input, reserve=reserve, config=config)
    get_thread, is_frame = _c.aclvencGetChannelDescThreadId, handles[1] != 0
    return _channels.send(_c.aclvencSendFrame, get_thread, handles, user_data, is_frame=is_frame)


def venc_destroy_channel(channel_desc: _Handle, /) -> int:
    """aclvencDestroyChannel"""
    return _channels.destroy(
        _c.aclvencDestroyChannel, _c.aclvencGetChannelDescThreadId, channel_desc
    )


def venc_destroy_channel_desc(channel_desc: _Handle, /) -> int:
    """aclvencDestroyChannelDesc"""
    return _channels.destroy_desc(
        _c.aclvencDestroyChannelDesc, _c.aclvencGetChannelDescThreadId, channel_desc
    )

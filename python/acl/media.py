"""Images and video: the acldvpp, aclvdec and aclvenc functions."""

from __future__ import annotations

from acl import _channels
from acl._values import lacking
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
    return _channels.send(
        _c.aclvdecSendFrame,
        user_data,
        channel_desc=channel_desc,
        input=input,
        output=output,
        config=config,
    )


def vdec_send_skipped_frame(
    channel_desc: _Handle, input: _Handle, config: _Handle, user_data: object, /
) -> int:
    """aclvdecSendSkippedFrame"""
    return _channels.send(
        _c.aclvdecSendSkippedFrame, user_data, channel_desc=channel_desc, input=input, config=config
    )


def vdec_destroy_channel(channel_desc: _Handle, /) -> int:
    """aclvdecDestroyChannel"""
    return _channels.destroy_channel(_c.aclvdecDestroyChannel, channel_desc)


def vdec_destroy_channel_desc(channel_desc: _Handle, /) -> int:
    """aclvdecDestroyChannelDesc"""
    return _channels.destroy_desc(_c.aclvdecDestroyChannelDesc, channel_desc)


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
    return _channels.send(
        _c.aclvencSendFrame,
        user_data,
        channel_desc=channel_desc,
        input=input,
        reserve=reserve,
        config=config,
    )


def venc_destroy_channel(channel_desc: _Handle, /) -> int:
    """aclvencDestroyChannel"""
    return _channels.destroy_channel(_c.aclvencDestroyChannel, channel_desc)


def venc_destroy_channel_desc(channel_desc: _Handle, /) -> int:
    """aclvencDestroyChannelDesc"""
    return _channels.destroy_desc(_c.aclvencDestroyChannelDesc, channel_desc)

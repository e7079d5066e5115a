# Written by api/generate.py from the tables in api/. Do not edit.
# fmt: off
# ruff: noqa
from __future__ import annotations

from ctypes import byref, c_double, c_int32, c_size_t, c_uint16, c_uint32, c_uint64, c_uint8, c_void_p
from acl._composites import array, struct_pointer
from acl._host_memory import check_range
from acl._kept import keep_until_run
from acl._library import bind
from acl._values import float64, int32, pointer, uint32, uint64, uint8
from acl.generated.structs import aclrtMallocConfig

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, SupportsFloat, SupportsIndex
    from acl._composites import Items

__all__ = ['dvpp_free', 'dvpp_malloc', 'dvpp_malloc_with_cfg', 'dvpp_create_channel',
    'dvpp_create_channel_desc', 'dvpp_destroy_channel', 'dvpp_destroy_channel_desc',
    'dvpp_get_channel_desc_channel_id', 'dvpp_set_channel_desc_mode', 'dvpp_create_batch_pic_desc',
    'dvpp_create_pic_desc', 'dvpp_destroy_batch_pic_desc', 'dvpp_destroy_pic_desc',
    'dvpp_get_pic_desc', 'dvpp_get_pic_desc_data', 'dvpp_get_pic_desc_format',
    'dvpp_get_pic_desc_height', 'dvpp_get_pic_desc_height_stride', 'dvpp_get_pic_desc_ret_code',
    'dvpp_get_pic_desc_size', 'dvpp_get_pic_desc_width', 'dvpp_get_pic_desc_width_stride',
    'dvpp_set_pic_desc_data', 'dvpp_set_pic_desc_format', 'dvpp_set_pic_desc_height',
    'dvpp_set_pic_desc_height_stride', 'dvpp_set_pic_desc_ret_code', 'dvpp_set_pic_desc_size',
    'dvpp_set_pic_desc_width', 'dvpp_set_pic_desc_width_stride', 'dvpp_clear_hist',
    'dvpp_create_border_config', 'dvpp_create_hist', 'dvpp_create_lut_map',
    'dvpp_create_resize_config', 'dvpp_create_roi_config', 'dvpp_destroy_border_config',
    'dvpp_destroy_hist', 'dvpp_destroy_lut_map', 'dvpp_destroy_resize_config',
    'dvpp_destroy_roi_config', 'dvpp_get_border_config_border_type',
    'dvpp_get_border_config_bottom', 'dvpp_get_border_config_left', 'dvpp_get_border_config_right',
    'dvpp_get_border_config_top', 'dvpp_get_border_config_value', 'dvpp_get_hist_data',
    'dvpp_get_hist_dims', 'dvpp_get_hist_ret_code', 'dvpp_get_lut_map_data',
    'dvpp_get_lut_map_dims', 'dvpp_get_resize_config_interpolation',
    'dvpp_set_border_config_border_type', 'dvpp_set_border_config_bottom',
    'dvpp_set_border_config_left', 'dvpp_set_border_config_right', 'dvpp_set_border_config_top',
    'dvpp_set_border_config_value', 'dvpp_set_resize_config_interpolation', 'dvpp_set_roi_config',
    'dvpp_set_roi_config_bottom', 'dvpp_set_roi_config_left', 'dvpp_set_roi_config_right',
    'dvpp_set_roi_config_top', 'dvpp_vpc_batch_crop_and_paste_async', 'dvpp_vpc_batch_crop_async',
    'dvpp_vpc_batch_crop_resize_async', 'dvpp_vpc_batch_crop_resize_make_border_async',
    'dvpp_vpc_batch_crop_resize_paste_async', 'dvpp_vpc_calc_hist_async',
    'dvpp_vpc_convert_color_async', 'dvpp_vpc_crop_and_paste_async', 'dvpp_vpc_crop_async',
    'dvpp_vpc_crop_resize_async', 'dvpp_vpc_crop_resize_paste_async',
    'dvpp_vpc_equalize_hist_async', 'dvpp_vpc_make_border_async', 'dvpp_vpc_pyr_down_async',
    'dvpp_vpc_resize_async', 'dvpp_create_jpege_config', 'dvpp_destroy_jpege_config',
    'dvpp_get_jpege_config_level', 'dvpp_jpeg_decode_async', 'dvpp_jpeg_encode_async',
    'dvpp_jpeg_get_image_info', 'dvpp_jpeg_get_image_info_v2', 'dvpp_jpeg_predict_dec_size',
    'dvpp_jpeg_predict_enc_size', 'dvpp_set_jpege_config_level', 'dvpp_png_decode_async',
    'dvpp_png_get_image_info', 'dvpp_png_predict_dec_size', 'dvpp_create_stream_desc',
    'dvpp_destroy_stream_desc', 'dvpp_get_stream_desc_data', 'dvpp_get_stream_desc_eos',
    'dvpp_get_stream_desc_format', 'dvpp_get_stream_desc_ret_code', 'dvpp_get_stream_desc_size',
    'dvpp_get_stream_desc_timestamp', 'dvpp_set_stream_desc_data', 'dvpp_set_stream_desc_eos',
    'dvpp_set_stream_desc_format', 'dvpp_set_stream_desc_ret_code', 'dvpp_set_stream_desc_size',
    'dvpp_set_stream_desc_timestamp', 'vdec_create_channel', 'vdec_create_channel_desc',
    'vdec_create_frame_config', 'vdec_destroy_frame_config', 'vdec_get_channel_desc_bit_depth',
    'vdec_get_channel_desc_channel_id', 'vdec_get_channel_desc_entype',
    'vdec_get_channel_desc_out_mode', 'vdec_get_channel_desc_out_pic_format',
    'vdec_get_channel_desc_out_pic_height', 'vdec_get_channel_desc_out_pic_width',
    'vdec_get_channel_desc_ref_frame_num', 'vdec_get_channel_desc_thread_id',
    'vdec_set_channel_desc_bit_depth', 'vdec_set_channel_desc_channel_id',
    'vdec_set_channel_desc_entype', 'vdec_set_channel_desc_out_mode',
    'vdec_set_channel_desc_out_pic_format', 'vdec_set_channel_desc_out_pic_height',
    'vdec_set_channel_desc_out_pic_width', 'vdec_set_channel_desc_ref_frame_num',
    'vdec_set_channel_desc_thread_id', 'venc_create_channel', 'venc_create_channel_desc',
    'venc_create_frame_config', 'venc_destroy_frame_config', 'venc_get_channel_desc_buf_addr',
    'venc_get_channel_desc_buf_size', 'venc_get_channel_desc_channel_id',
    'venc_get_channel_desc_entype', 'venc_get_channel_desc_key_frame_interval',
    'venc_get_channel_desc_max_bit_rate', 'venc_get_channel_desc_pic_format',
    'venc_get_channel_desc_pic_height', 'venc_get_channel_desc_pic_width',
    'venc_get_channel_desc_rc_mode', 'venc_get_channel_desc_src_rate',
    'venc_get_channel_desc_thread_id', 'venc_get_frame_config_eos',
    'venc_get_frame_config_force_i_frame', 'venc_set_channel_desc_buf_addr',
    'venc_set_channel_desc_buf_size', 'venc_set_channel_desc_entype',
    'venc_set_channel_desc_key_frame_interval', 'venc_set_channel_desc_max_bit_rate',
    'venc_set_channel_desc_pic_format', 'venc_set_channel_desc_pic_height',
    'venc_set_channel_desc_pic_width', 'venc_set_channel_desc_rc_mode',
    'venc_set_channel_desc_src_rate', 'venc_set_channel_desc_thread_id',
    'venc_set_frame_config_eos', 'venc_set_frame_config_force_i_frame']

acldvppFree = bind("acl_dvpp", "acldvppFree", c_int32, c_void_p)
def dvpp_free(dev_ptr: SupportsIndex | None, /) -> int:
    """acldvppFree"""
    return acldvppFree(pointer(dev_ptr, "dev_ptr"))

acldvppMalloc = bind("acl_dvpp", "acldvppMalloc", c_int32, c_void_p, c_uint64)
def dvpp_malloc(size: SupportsIndex, /) -> tuple[int, int]:
    """acldvppMalloc"""
    dev_ptr_ = c_size_t()
    ret = acldvppMalloc(byref(dev_ptr_), uint64(size, "size"))
    return dev_ptr_.value, ret

acldvppMallocWithCfg = bind("acl_dvpp", "acldvppMallocWithCfg", c_int32, c_void_p, c_uint64, c_int32, c_void_p)
def dvpp_malloc_with_cfg(size: SupportsIndex, policy: SupportsIndex, cfg: Mapping[str, Any] | None, /) -> tuple[int, int]:
    """acldvppMallocWithCfg"""
    dev_ptr_ = c_size_t()
    ret = acldvppMallocWithCfg(byref(dev_ptr_), uint64(size, "size"), int32(policy, "policy"), struct_pointer(aclrtMallocConfig, cfg, "cfg"))
    return dev_ptr_.value, ret

acldvppCreateChannel = bind("acl_dvpp", "acldvppCreateChannel", c_int32, c_void_p)
def dvpp_create_channel(channel_desc: SupportsIndex | None, /) -> int:
    """acldvppCreateChannel"""
    return acldvppCreateChannel(pointer(channel_desc, "channel_desc"))

acldvppCreateChannelDesc = bind("acl_dvpp", "acldvppCreateChannelDesc", c_size_t)
def dvpp_create_channel_desc() -> int:
    """acldvppCreateChannelDesc"""
    return acldvppCreateChannelDesc()

acldvppDestroyChannel = bind("acl_dvpp", "acldvppDestroyChannel", c_int32, c_void_p)
def dvpp_destroy_channel(channel_desc: SupportsIndex | None, /) -> int:
    """acldvppDestroyChannel"""
    return acldvppDestroyChannel(pointer(channel_desc, "channel_desc"))

acldvppDestroyChannelDesc = bind("acl_dvpp", "acldvppDestroyChannelDesc", c_int32, c_void_p)
def dvpp_destroy_channel_desc(channel_desc: SupportsIndex | None, /) -> int:
    """acldvppDestroyChannelDesc"""
    return acldvppDestroyChannelDesc(pointer(channel_desc, "channel_desc"))

acldvppGetChannelDescChannelId = bind("acl_dvpp", "acldvppGetChannelDescChannelId", c_uint64, c_void_p)
def dvpp_get_channel_desc_channel_id(channel_desc: SupportsIndex | None, /) -> int:
    """acldvppGetChannelDescChannelId"""
    return acldvppGetChannelDescChannelId(pointer(channel_desc, "channel_desc"))

acldvppGetChannelDescParam = bind("acl_dvpp", "acldvppGetChannelDescParam", c_int32, c_void_p, c_int32, c_uint64, c_void_p, c_void_p)

acldvppSetChannelDescMode = bind("acl_dvpp", "acldvppSetChannelDescMode", c_int32, c_void_p, c_uint32)
def dvpp_set_channel_desc_mode(channel_desc: SupportsIndex | None, mode: SupportsIndex, /) -> int:
    """acldvppSetChannelDescMode"""
    return acldvppSetChannelDescMode(pointer(channel_desc, "channel_desc"), uint32(mode, "mode"))

acldvppSetChannelDescParam = bind("acl_dvpp", "acldvppSetChannelDescParam", c_int32, c_void_p, c_int32, c_uint64, c_void_p)

acldvppCreateBatchPicDesc = bind("acl_dvpp", "acldvppCreateBatchPicDesc", c_size_t, c_uint32)
def dvpp_create_batch_pic_desc(batch_size: SupportsIndex, /) -> int:
    """acldvppCreateBatchPicDesc"""
    return acldvppCreateBatchPicDesc(uint32(batch_size, "batch_size"))

acldvppCreatePicDesc = bind("acl_dvpp", "acldvppCreatePicDesc", c_size_t)
def dvpp_create_pic_desc() -> int:
    """acldvppCreatePicDesc"""
    return acldvppCreatePicDesc()

acldvppDestroyBatchPicDesc = bind("acl_dvpp", "acldvppDestroyBatchPicDesc", c_int32, c_void_p)
def dvpp_destroy_batch_pic_desc(batch_pic_desc: SupportsIndex | None, /) -> int:
    """acldvppDestroyBatchPicDesc"""
    return acldvppDestroyBatchPicDesc(pointer(batch_pic_desc, "batch_pic_desc"))

acldvppDestroyPicDesc = bind("acl_dvpp", "acldvppDestroyPicDesc", c_int32, c_void_p)
def dvpp_destroy_pic_desc(pic_desc: SupportsIndex | None, /) -> int:
    """acldvppDestroyPicDesc"""
    return acldvppDestroyPicDesc(pointer(pic_desc, "pic_desc"))

acldvppGetPicDesc = bind("acl_dvpp", "acldvppGetPicDesc", c_size_t, c_void_p, c_uint32)
def dvpp_get_pic_desc(batch_pic_desc: SupportsIndex | None, index: SupportsIndex, /) -> int:
    """acldvppGetPicDesc"""
    return acldvppGetPicDesc(pointer(batch_pic_desc, "batch_pic_desc"), uint32(index, "index"))

acldvppGetPicDescData = bind("acl_dvpp", "acldvppGetPicDescData", c_size_t, c_void_p)
def dvpp_get_pic_desc_data(pic_desc: SupportsIndex | None, /) -> int:
    """acldvppGetPicDescData"""
    return acldvppGetPicDescData(pointer(pic_desc, "pic_desc"))

acldvppGetPicDescFormat = bind("acl_dvpp", "acldvppGetPicDescFormat", c_int32, c_void_p)
def dvpp_get_pic_desc_format(pic_desc: SupportsIndex | None, /) -> int:
    """acldvppGetPicDescFormat"""
    return acldvppGetPicDescFormat(pointer(pic_desc, "pic_desc"))

acldvppGetPicDescHeight = bind("acl_dvpp", "acldvppGetPicDescHeight", c_uint32, c_void_p)
def dvpp_get_pic_desc_height(pic_desc: SupportsIndex | None, /) -> int:
    """acldvppGetPicDescHeight"""
    return acldvppGetPicDescHeight(pointer(pic_desc, "pic_desc"))

acldvppGetPicDescHeightStride = bind("acl_dvpp", "acldvppGetPicDescHeightStride", c_uint32, c_void_p)
def dvpp_get_pic_desc_height_stride(pic_desc: SupportsIndex | None, /) -> int:
    """acldvppGetPicDescHeightStride"""
    return acldvppGetPicDescHeightStride(pointer(pic_desc, "pic_desc"))

acldvppGetPicDescRetCode = bind("acl_dvpp", "acldvppGetPicDescRetCode", c_uint32, c_void_p)
def dvpp_get_pic_desc_ret_code(pic_desc: SupportsIndex | None, /) -> int:
    """acldvppGetPicDescRetCode"""
    return acldvppGetPicDescRetCode(pointer(pic_desc, "pic_desc"))

acldvppGetPicDescSize = bind("acl_dvpp", "acldvppGetPicDescSize", c_uint32, c_void_p)
def dvpp_get_pic_desc_size(pic_desc: SupportsIndex | None, /) -> int:
    """acldvppGetPicDescSize"""
    return acldvppGetPicDescSize(pointer(pic_desc, "pic_desc"))

acldvppGetPicDescWidth = bind("acl_dvpp", "acldvppGetPicDescWidth", c_uint32, c_void_p)
def dvpp_get_pic_desc_width(pic_desc: SupportsIndex | None, /) -> int:
    """acldvppGetPicDescWidth"""
    return acldvppGetPicDescWidth(pointer(pic_desc, "pic_desc"))

acldvppGetPicDescWidthStride = bind("acl_dvpp", "acldvppGetPicDescWidthStride", c_uint32, c_void_p)
def dvpp_get_pic_desc_width_stride(pic_desc: SupportsIndex | None, /) -> int:
    """acldvppGetPicDescWidthStride"""
    return acldvppGetPicDescWidthStride(pointer(pic_desc, "pic_desc"))

acldvppSetPicDescData = bind("acl_dvpp", "acldvppSetPicDescData", c_int32, c_void_p, c_void_p)
def dvpp_set_pic_desc_data(pic_desc: SupportsIndex | None, data_dev: SupportsIndex | None, /) -> int:
    """acldvppSetPicDescData"""
    return acldvppSetPicDescData(pointer(pic_desc, "pic_desc"), pointer(data_dev, "data_dev"))

acldvppSetPicDescFormat = bind("acl_dvpp", "acldvppSetPicDescFormat", c_int32, c_void_p, c_int32)
def dvpp_set_pic_desc_format(pic_desc: SupportsIndex | None, format: SupportsIndex, /) -> int:
    """acldvppSetPicDescFormat"""
    return acldvppSetPicDescFormat(pointer(pic_desc, "pic_desc"), int32(format, "format"))

acldvppSetPicDescHeight = bind("acl_dvpp", "acldvppSetPicDescHeight", c_int32, c_void_p, c_uint32)
def dvpp_set_pic_desc_height(pic_desc: SupportsIndex | None, height: SupportsIndex, /) -> int:
    """acldvppSetPicDescHeight"""
    return acldvppSetPicDescHeight(pointer(pic_desc, "pic_desc"), uint32(height, "height"))

acldvppSetPicDescHeightStride = bind("acl_dvpp", "acldvppSetPicDescHeightStride", c_int32, c_void_p, c_uint32)
def dvpp_set_pic_desc_height_stride(pic_desc: SupportsIndex | None, height_stride: SupportsIndex, /) -> int:
    """acldvppSetPicDescHeightStride"""
    return acldvppSetPicDescHeightStride(pointer(pic_desc, "pic_desc"), uint32(height_stride, "height_stride"))

acldvppSetPicDescRetCode = bind("acl_dvpp", "acldvppSetPicDescRetCode", c_int32, c_void_p, c_uint32)
def dvpp_set_pic_desc_ret_code(pic_desc: SupportsIndex | None, ret_code: SupportsIndex, /) -> int:
    """acldvppSetPicDescRetCode"""
    return acldvppSetPicDescRetCode(pointer(pic_desc, "pic_desc"), uint32(ret_code, "ret_code"))

acldvppSetPicDescSize = bind("acl_dvpp", "acldvppSetPicDescSize", c_int32, c_void_p, c_uint32)
def dvpp_set_pic_desc_size(pic_desc: SupportsIndex | None, size: SupportsIndex, /) -> int:
    """acldvppSetPicDescSize"""
    return acldvppSetPicDescSize(pointer(pic_desc, "pic_desc"), uint32(size, "size"))

acldvppSetPicDescWidth = bind("acl_dvpp", "acldvppSetPicDescWidth", c_int32, c_void_p, c_uint32)
def dvpp_set_pic_desc_width(pic_desc: SupportsIndex | None, width: SupportsIndex, /) -> int:
    """acldvppSetPicDescWidth"""
    return acldvppSetPicDescWidth(pointer(pic_desc, "pic_desc"), uint32(width, "width"))

acldvppSetPicDescWidthStride = bind("acl_dvpp", "acldvppSetPicDescWidthStride", c_int32, c_void_p, c_uint32)
def dvpp_set_pic_desc_width_stride(pic_desc: SupportsIndex | None, width_stride: SupportsIndex, /) -> int:
    """acldvppSetPicDescWidthStride"""
    return acldvppSetPicDescWidthStride(pointer(pic_desc, "pic_desc"), uint32(width_stride, "width_stride"))

acldvppClearHist = bind("acl_dvpp", "acldvppClearHist", c_int32, c_void_p)
def dvpp_clear_hist(hist: SupportsIndex | None, /) -> int:
    """acldvppClearHist"""
    return acldvppClearHist(pointer(hist, "hist"))

acldvppCreateBorderConfig = bind("acl_dvpp", "acldvppCreateBorderConfig", c_size_t)
def dvpp_create_border_config() -> int:
    """acldvppCreateBorderConfig"""
    return acldvppCreateBorderConfig()

acldvppCreateHist = bind("acl_dvpp", "acldvppCreateHist", c_size_t)
def dvpp_create_hist() -> int:
    """acldvppCreateHist"""
    return acldvppCreateHist()

acldvppCreateLutMap = bind("acl_dvpp", "acldvppCreateLutMap", c_size_t)
def dvpp_create_lut_map() -> int:
    """acldvppCreateLutMap"""
    return acldvppCreateLutMap()

acldvppCreateResizeConfig = bind("acl_dvpp", "acldvppCreateResizeConfig", c_size_t)
def dvpp_create_resize_config() -> int:
    """acldvppCreateResizeConfig"""
    return acldvppCreateResizeConfig()

acldvppCreateRoiConfig = bind("acl_dvpp", "acldvppCreateRoiConfig", c_size_t, c_uint32, c_uint32, c_uint32, c_uint32)
def dvpp_create_roi_config(left: SupportsIndex, right: SupportsIndex, top: SupportsIndex, bottom: SupportsIndex, /) -> int:
    """acldvppCreateRoiConfig"""
    return acldvppCreateRoiConfig(uint32(left, "left"), uint32(right, "right"), uint32(top, "top"), uint32(bottom, "bottom"))

acldvppDestroyBorderConfig = bind("acl_dvpp", "acldvppDestroyBorderConfig", c_int32, c_void_p)
def dvpp_destroy_border_config(border_config: SupportsIndex | None, /) -> int:
    """acldvppDestroyBorderConfig"""
    return acldvppDestroyBorderConfig(pointer(border_config, "border_config"))

acldvppDestroyHist = bind("acl_dvpp", "acldvppDestroyHist", c_int32, c_void_p)
def dvpp_destroy_hist(hist: SupportsIndex | None, /) -> int:
    """acldvppDestroyHist"""
    return acldvppDestroyHist(pointer(hist, "hist"))

acldvppDestroyLutMap = bind("acl_dvpp", "acldvppDestroyLutMap", c_int32, c_void_p)
def dvpp_destroy_lut_map(lut_map: SupportsIndex | None, /) -> int:
    """acldvppDestroyLutMap"""
    return acldvppDestroyLutMap(pointer(lut_map, "lut_map"))

acldvppDestroyResizeConfig = bind("acl_dvpp", "acldvppDestroyResizeConfig", c_int32, c_void_p)
def dvpp_destroy_resize_config(resize_config: SupportsIndex | None, /) -> int:
    """acldvppDestroyResizeConfig"""
    return acldvppDestroyResizeConfig(pointer(resize_config, "resize_config"))

acldvppDestroyRoiConfig = bind("acl_dvpp", "acldvppDestroyRoiConfig", c_int32, c_void_p)
def dvpp_destroy_roi_config(roi_config: SupportsIndex | None, /) -> int:
    """acldvppDestroyRoiConfig"""
    return acldvppDestroyRoiConfig(pointer(roi_config, "roi_config"))

acldvppGetBorderConfigBorderType = bind("acl_dvpp", "acldvppGetBorderConfigBorderType", c_int32, c_void_p)
def dvpp_get_border_config_border_type(border_config: SupportsIndex | None, /) -> int:
    """acldvppGetBorderConfigBorderType"""
    return acldvppGetBorderConfigBorderType(pointer(border_config, "border_config"))

acldvppGetBorderConfigBottom = bind("acl_dvpp", "acldvppGetBorderConfigBottom", c_uint32, c_void_p)
def dvpp_get_border_config_bottom(border_config: SupportsIndex | None, /) -> int:
    """acldvppGetBorderConfigBottom"""
    return acldvppGetBorderConfigBottom(pointer(border_config, "border_config"))

acldvppGetBorderConfigLeft = bind("acl_dvpp", "acldvppGetBorderConfigLeft", c_uint32, c_void_p)
def dvpp_get_border_config_left(border_config: SupportsIndex | None, /) -> int:
    """acldvppGetBorderConfigLeft"""
    return acldvppGetBorderConfigLeft(pointer(border_config, "border_config"))

acldvppGetBorderConfigRight = bind("acl_dvpp", "acldvppGetBorderConfigRight", c_uint32, c_void_p)
def dvpp_get_border_config_right(border_config: SupportsIndex | None, /) -> int:
    """acldvppGetBorderConfigRight"""
    return acldvppGetBorderConfigRight(pointer(border_config, "border_config"))

acldvppGetBorderConfigTop = bind("acl_dvpp", "acldvppGetBorderConfigTop", c_uint32, c_void_p)
def dvpp_get_border_config_top(border_config: SupportsIndex | None, /) -> int:
    """acldvppGetBorderConfigTop"""
    return acldvppGetBorderConfigTop(pointer(border_config, "border_config"))

acldvppGetBorderConfigValue = bind("acl_dvpp", "acldvppGetBorderConfigValue", c_double, c_void_p, c_uint32)
def dvpp_get_border_config_value(border_config: SupportsIndex | None, index: SupportsIndex, /) -> float:
    """acldvppGetBorderConfigValue"""
    return acldvppGetBorderConfigValue(pointer(border_config, "border_config"), uint32(index, "index"))

acldvppGetHistData = bind("acl_dvpp", "acldvppGetHistData", c_int32, c_void_p, c_uint32, c_void_p, c_void_p)
def dvpp_get_hist_data(hist: SupportsIndex | None, dim: SupportsIndex, /) -> tuple[int, int, int]:
    """acldvppGetHistData"""
    data_ = c_size_t()
    len_ = c_uint16()
    ret = acldvppGetHistData(pointer(hist, "hist"), uint32(dim, "dim"), byref(data_), byref(len_))
    return data_.value, len_.value, ret

acldvppGetHistDims = bind("acl_dvpp", "acldvppGetHistDims", c_uint32, c_void_p)
def dvpp_get_hist_dims(hist: SupportsIndex | None, /) -> int:
    """acldvppGetHistDims"""
    return acldvppGetHistDims(pointer(hist, "hist"))

acldvppGetHistRetCode = bind("acl_dvpp", "acldvppGetHistRetCode", c_uint32, c_void_p)
def dvpp_get_hist_ret_code(hist: SupportsIndex | None, /) -> int:
    """acldvppGetHistRetCode"""
    return acldvppGetHistRetCode(pointer(hist, "hist"))

acldvppGetLutMapData = bind("acl_dvpp", "acldvppGetLutMapData", c_int32, c_void_p, c_uint32, c_void_p, c_void_p)
def dvpp_get_lut_map_data(lut_map: SupportsIndex | None, dim: SupportsIndex, /) -> tuple[int, int, int]:
    """acldvppGetLutMapData"""
    data_ = c_size_t()
    len_ = c_uint32()
    ret = acldvppGetLutMapData(pointer(lut_map, "lut_map"), uint32(dim, "dim"), byref(data_), byref(len_))
    return data_.value, len_.value, ret

acldvppGetLutMapDims = bind("acl_dvpp", "acldvppGetLutMapDims", c_uint32, c_void_p)
def dvpp_get_lut_map_dims(lut_map: SupportsIndex | None, /) -> int:
    """acldvppGetLutMapDims"""
    return acldvppGetLutMapDims(pointer(lut_map, "lut_map"))

acldvppGetResizeConfigInterpolation = bind("acl_dvpp", "acldvppGetResizeConfigInterpolation", c_uint32, c_void_p)
def dvpp_get_resize_config_interpolation(resize_config: SupportsIndex | None, /) -> int:
    """acldvppGetResizeConfigInterpolation"""
    return acldvppGetResizeConfigInterpolation(pointer(resize_config, "resize_config"))

acldvppSetBorderConfigBorderType = bind("acl_dvpp", "acldvppSetBorderConfigBorderType", c_int32, c_void_p, c_int32)
def dvpp_set_border_config_border_type(border_config: SupportsIndex | None, border_type: SupportsIndex, /) -> int:
    """acldvppSetBorderConfigBorderType"""
    return acldvppSetBorderConfigBorderType(pointer(border_config, "border_config"), int32(border_type, "border_type"))

acldvppSetBorderConfigBottom = bind("acl_dvpp", "acldvppSetBorderConfigBottom", c_int32, c_void_p, c_uint32)
def dvpp_set_border_config_bottom(border_config: SupportsIndex | None, bottom: SupportsIndex, /) -> int:
    """acldvppSetBorderConfigBottom"""
    return acldvppSetBorderConfigBottom(pointer(border_config, "border_config"), uint32(bottom, "bottom"))

acldvppSetBorderConfigLeft = bind("acl_dvpp", "acldvppSetBorderConfigLeft", c_int32, c_void_p, c_uint32)
def dvpp_set_border_config_left(border_config: SupportsIndex | None, left: SupportsIndex, /) -> int:
    """acldvppSetBorderConfigLeft"""
    return acldvppSetBorderConfigLeft(pointer(border_config, "border_config"), uint32(left, "left"))

acldvppSetBorderConfigRight = bind("acl_dvpp", "acldvppSetBorderConfigRight", c_int32, c_void_p, c_uint32)
def dvpp_set_border_config_right(border_config: SupportsIndex | None, right: SupportsIndex, /) -> int:
    """acldvppSetBorderConfigRight"""
    return acldvppSetBorderConfigRight(pointer(border_config, "border_config"), uint32(right, "right"))

acldvppSetBorderConfigTop = bind("acl_dvpp", "acldvppSetBorderConfigTop", c_int32, c_void_p, c_uint32)
def dvpp_set_border_config_top(border_config: SupportsIndex | None, top: SupportsIndex, /) -> int:
    """acldvppSetBorderConfigTop"""
    return acldvppSetBorderConfigTop(pointer(border_config, "border_config"), uint32(top, "top"))

acldvppSetBorderConfigValue = bind("acl_dvpp", "acldvppSetBorderConfigValue", c_int32, c_void_p, c_uint32, c_double)
def dvpp_set_border_config_value(border_config: SupportsIndex | None, index: SupportsIndex, value: SupportsFloat, /) -> int:
    """acldvppSetBorderConfigValue"""
    return acldvppSetBorderConfigValue(pointer(border_config, "border_config"), uint32(index, "index"), float64(value, "value"))

acldvppSetResizeConfigInterpolation = bind("acl_dvpp", "acldvppSetResizeConfigInterpolation", c_int32, c_void_p, c_uint32)
def dvpp_set_resize_config_interpolation(resize_config: SupportsIndex | None, interpolation: SupportsIndex, /) -> int:
    """acldvppSetResizeConfigInterpolation"""
    return acldvppSetResizeConfigInterpolation(pointer(resize_config, "resize_config"), uint32(interpolation, "interpolation"))

acldvppSetRoiConfig = bind("acl_dvpp", "acldvppSetRoiConfig", c_int32, c_void_p, c_uint32, c_uint32, c_uint32, c_uint32)
def dvpp_set_roi_config(config: SupportsIndex | None, left: SupportsIndex, right: SupportsIndex, top: SupportsIndex, bottom: SupportsIndex, /) -> int:
    """acldvppSetRoiConfig"""
    return acldvppSetRoiConfig(pointer(config, "config"), uint32(left, "left"), uint32(right, "right"), uint32(top, "top"), uint32(bottom, "bottom"))

acldvppSetRoiConfigBottom = bind("acl_dvpp", "acldvppSetRoiConfigBottom", c_int32, c_void_p, c_uint32)
def dvpp_set_roi_config_bottom(config: SupportsIndex | None, bottom: SupportsIndex, /) -> int:
    """acldvppSetRoiConfigBottom"""
    return acldvppSetRoiConfigBottom(pointer(config, "config"), uint32(bottom, "bottom"))

acldvppSetRoiConfigLeft = bind("acl_dvpp", "acldvppSetRoiConfigLeft", c_int32, c_void_p, c_uint32)
def dvpp_set_roi_config_left(config: SupportsIndex | None, left: SupportsIndex, /) -> int:
    """acldvppSetRoiConfigLeft"""
    return acldvppSetRoiConfigLeft(pointer(config, "config"), uint32(left, "left"))

acldvppSetRoiConfigRight = bind("acl_dvpp", "acldvppSetRoiConfigRight", c_int32, c_void_p, c_uint32)
def dvpp_set_roi_config_right(config: SupportsIndex | None, right: SupportsIndex, /) -> int:
    """acldvppSetRoiConfigRight"""
    return acldvppSetRoiConfigRight(pointer(config, "config"), uint32(right, "right"))

acldvppSetRoiConfigTop = bind("acl_dvpp", "acldvppSetRoiConfigTop", c_int32, c_void_p, c_uint32)
def dvpp_set_roi_config_top(config: SupportsIndex | None, top: SupportsIndex, /) -> int:
    """acldvppSetRoiConfigTop"""
    return acldvppSetRoiConfigTop(pointer(config, "config"), uint32(top, "top"))

acldvppVpcBatchCropAndPasteAsync = bind("acl_dvpp", "acldvppVpcBatchCropAndPasteAsync", c_int32, c_void_p, c_void_p, c_void_p, c_uint32, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_batch_crop_and_paste_async(channel_desc: SupportsIndex | None, src_batch_pic_descs: SupportsIndex | None, roi_nums: Items[SupportsIndex], dst_batch_pic_descs: SupportsIndex | None, crop_areas: Items[SupportsIndex | None], paste_areas: Items[SupportsIndex | None], stream: SupportsIndex | None, /) -> tuple[int, int]:
    """acldvppVpcBatchCropAndPasteAsync"""
    roi_nums_ = array(c_uint32, roi_nums, "roi_nums")
    dst_batch_pic_descs_ = pointer(dst_batch_pic_descs, "dst_batch_pic_descs")
    ret = acldvppVpcBatchCropAndPasteAsync(pointer(channel_desc, "channel_desc"), pointer(src_batch_pic_descs, "src_batch_pic_descs"), roi_nums_, uint32(len(roi_nums_), "size"), dst_batch_pic_descs_, array(c_void_p, crop_areas, "crop_areas", sum(roi_nums_)), array(c_void_p, paste_areas, "paste_areas", sum(roi_nums_)), pointer(stream, "stream"))
    return dst_batch_pic_descs_, ret

acldvppVpcBatchCropAsync = bind("acl_dvpp", "acldvppVpcBatchCropAsync", c_int32, c_void_p, c_void_p, c_void_p, c_uint32, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_batch_crop_async(channel_desc: SupportsIndex | None, src_batch_pic_descs: SupportsIndex | None, roi_nums: Items[SupportsIndex], dst_batch_pic_descs: SupportsIndex | None, crop_areas: Items[SupportsIndex | None], stream: SupportsIndex | None, /) -> tuple[int, int]:
    """acldvppVpcBatchCropAsync"""
    roi_nums_ = array(c_uint32, roi_nums, "roi_nums")
    dst_batch_pic_descs_ = pointer(dst_batch_pic_descs, "dst_batch_pic_descs")
    ret = acldvppVpcBatchCropAsync(pointer(channel_desc, "channel_desc"), pointer(src_batch_pic_descs, "src_batch_pic_descs"), roi_nums_, uint32(len(roi_nums_), "size"), dst_batch_pic_descs_, array(c_void_p, crop_areas, "crop_areas", sum(roi_nums_)), pointer(stream, "stream"))
    return dst_batch_pic_descs_, ret

acldvppVpcBatchCropResizeAsync = bind("acl_dvpp", "acldvppVpcBatchCropResizeAsync", c_int32, c_void_p, c_void_p, c_void_p, c_uint32, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_batch_crop_resize_async(channel_desc: SupportsIndex | None, src_batch_pic_descs: SupportsIndex | None, roi_nums: Items[SupportsIndex], dst_batch_pic_descs: SupportsIndex | None, crop_areas: Items[SupportsIndex | None], resize_config: SupportsIndex | None, stream: SupportsIndex | None, /) -> tuple[int, int]:
    """acldvppVpcBatchCropResizeAsync"""
    roi_nums_ = array(c_uint32, roi_nums, "roi_nums")
    dst_batch_pic_descs_ = pointer(dst_batch_pic_descs, "dst_batch_pic_descs")
    ret = acldvppVpcBatchCropResizeAsync(pointer(channel_desc, "channel_desc"), pointer(src_batch_pic_descs, "src_batch_pic_descs"), roi_nums_, uint32(len(roi_nums_), "size"), dst_batch_pic_descs_, array(c_void_p, crop_areas, "crop_areas", sum(roi_nums_)), pointer(resize_config, "resize_config"), pointer(stream, "stream"))
    return dst_batch_pic_descs_, ret

acldvppVpcBatchCropResizeMakeBorderAsync = bind("acl_dvpp", "acldvppVpcBatchCropResizeMakeBorderAsync", c_int32, c_void_p, c_void_p, c_void_p, c_uint32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_batch_crop_resize_make_border_async(channel_desc: SupportsIndex | None, src_batch_pic_descs: SupportsIndex | None, roi_nums: Items[SupportsIndex], dst_batch_pic_descs: SupportsIndex | None, crop_areas: Items[SupportsIndex | None], border_cfgs: Items[SupportsIndex | None], resize_config: SupportsIndex | None, stream: SupportsIndex | None, /) -> tuple[int, int]:
    """acldvppVpcBatchCropResizeMakeBorderAsync"""
    roi_nums_ = array(c_uint32, roi_nums, "roi_nums")
    dst_batch_pic_descs_ = pointer(dst_batch_pic_descs, "dst_batch_pic_descs")
    ret = acldvppVpcBatchCropResizeMakeBorderAsync(pointer(channel_desc, "channel_desc"), pointer(src_batch_pic_descs, "src_batch_pic_descs"), roi_nums_, uint32(len(roi_nums_), "size"), dst_batch_pic_descs_, array(c_void_p, crop_areas, "crop_areas", sum(roi_nums_)), array(c_void_p, border_cfgs, "border_cfgs", sum(roi_nums_)), pointer(resize_config, "resize_config"), pointer(stream, "stream"))
    return dst_batch_pic_descs_, ret

acldvppVpcBatchCropResizePasteAsync = bind("acl_dvpp", "acldvppVpcBatchCropResizePasteAsync", c_int32, c_void_p, c_void_p, c_void_p, c_uint32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_batch_crop_resize_paste_async(channel_desc: SupportsIndex | None, src_batch_pic_descs: SupportsIndex | None, roi_nums: Items[SupportsIndex], dst_batch_pic_descs: SupportsIndex | None, crop_areas: Items[SupportsIndex | None], paste_areas: Items[SupportsIndex | None], resize_config: SupportsIndex | None, stream: SupportsIndex | None, /) -> tuple[int, int]:
    """acldvppVpcBatchCropResizePasteAsync"""
    roi_nums_ = array(c_uint32, roi_nums, "roi_nums")
    dst_batch_pic_descs_ = pointer(dst_batch_pic_descs, "dst_batch_pic_descs")
    ret = acldvppVpcBatchCropResizePasteAsync(pointer(channel_desc, "channel_desc"), pointer(src_batch_pic_descs, "src_batch_pic_descs"), roi_nums_, uint32(len(roi_nums_), "size"), dst_batch_pic_descs_, array(c_void_p, crop_areas, "crop_areas", sum(roi_nums_)), array(c_void_p, paste_areas, "paste_areas", sum(roi_nums_)), pointer(resize_config, "resize_config"), pointer(stream, "stream"))
    return dst_batch_pic_descs_, ret

acldvppVpcCalcHistAsync = bind("acl_dvpp", "acldvppVpcCalcHistAsync", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_calc_hist_async(channel_desc: SupportsIndex | None, src_pic_desc: SupportsIndex | None, hist: SupportsIndex | None, reserve: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """acldvppVpcCalcHistAsync"""
    return acldvppVpcCalcHistAsync(pointer(channel_desc, "channel_desc"), pointer(src_pic_desc, "src_pic_desc"), pointer(hist, "hist"), pointer(reserve, "reserve"), pointer(stream, "stream"))

acldvppVpcConvertColorAsync = bind("acl_dvpp", "acldvppVpcConvertColorAsync", c_int32, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_convert_color_async(channel_desc: SupportsIndex | None, input_desc: SupportsIndex | None, output_desc: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """acldvppVpcConvertColorAsync"""
    return acldvppVpcConvertColorAsync(pointer(channel_desc, "channel_desc"), pointer(input_desc, "input_desc"), pointer(output_desc, "output_desc"), pointer(stream, "stream"))

acldvppVpcCropAndPasteAsync = bind("acl_dvpp", "acldvppVpcCropAndPasteAsync", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_crop_and_paste_async(channel_desc: SupportsIndex | None, input_desc: SupportsIndex | None, output_desc: SupportsIndex | None, crop_area: SupportsIndex | None, paste_area: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """acldvppVpcCropAndPasteAsync"""
    return acldvppVpcCropAndPasteAsync(pointer(channel_desc, "channel_desc"), pointer(input_desc, "input_desc"), pointer(output_desc, "output_desc"), pointer(crop_area, "crop_area"), pointer(paste_area, "paste_area"), pointer(stream, "stream"))

acldvppVpcCropAsync = bind("acl_dvpp", "acldvppVpcCropAsync", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_crop_async(channel_desc: SupportsIndex | None, input_desc: SupportsIndex | None, output_desc: SupportsIndex | None, crop_area: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """acldvppVpcCropAsync"""
    return acldvppVpcCropAsync(pointer(channel_desc, "channel_desc"), pointer(input_desc, "input_desc"), pointer(output_desc, "output_desc"), pointer(crop_area, "crop_area"), pointer(stream, "stream"))

acldvppVpcCropResizeAsync = bind("acl_dvpp", "acldvppVpcCropResizeAsync", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_crop_resize_async(channel_desc: SupportsIndex | None, input_desc: SupportsIndex | None, output_desc: SupportsIndex | None, crop_area: SupportsIndex | None, resize_config: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """acldvppVpcCropResizeAsync"""
    return acldvppVpcCropResizeAsync(pointer(channel_desc, "channel_desc"), pointer(input_desc, "input_desc"), pointer(output_desc, "output_desc"), pointer(crop_area, "crop_area"), pointer(resize_config, "resize_config"), pointer(stream, "stream"))

acldvppVpcCropResizePasteAsync = bind("acl_dvpp", "acldvppVpcCropResizePasteAsync", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_crop_resize_paste_async(channel_desc: SupportsIndex | None, input_desc: SupportsIndex | None, output_desc: SupportsIndex | None, crop_area: SupportsIndex | None, paste_area: SupportsIndex | None, resize_config: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """acldvppVpcCropResizePasteAsync"""
    return acldvppVpcCropResizePasteAsync(pointer(channel_desc, "channel_desc"), pointer(input_desc, "input_desc"), pointer(output_desc, "output_desc"), pointer(crop_area, "crop_area"), pointer(paste_area, "paste_area"), pointer(resize_config, "resize_config"), pointer(stream, "stream"))

acldvppVpcEqualizeHistAsync = bind("acl_dvpp", "acldvppVpcEqualizeHistAsync", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_equalize_hist_async(channel_desc: SupportsIndex | None, input_desc: SupportsIndex | None, output_desc: SupportsIndex | None, lut_map: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """acldvppVpcEqualizeHistAsync"""
    return acldvppVpcEqualizeHistAsync(pointer(channel_desc, "channel_desc"), pointer(input_desc, "input_desc"), pointer(output_desc, "output_desc"), pointer(lut_map, "lut_map"), pointer(stream, "stream"))

acldvppVpcMakeBorderAsync = bind("acl_dvpp", "acldvppVpcMakeBorderAsync", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_make_border_async(channel_desc: SupportsIndex | None, input_desc: SupportsIndex | None, output_desc: SupportsIndex | None, border_config: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """acldvppVpcMakeBorderAsync"""
    return acldvppVpcMakeBorderAsync(pointer(channel_desc, "channel_desc"), pointer(input_desc, "input_desc"), pointer(output_desc, "output_desc"), pointer(border_config, "border_config"), pointer(stream, "stream"))

acldvppVpcPyrDownAsync = bind("acl_dvpp", "acldvppVpcPyrDownAsync", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_pyr_down_async(channel_desc: SupportsIndex | None, input_desc: SupportsIndex | None, output_desc: SupportsIndex | None, reserve: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """acldvppVpcPyrDownAsync"""
    return acldvppVpcPyrDownAsync(pointer(channel_desc, "channel_desc"), pointer(input_desc, "input_desc"), pointer(output_desc, "output_desc"), pointer(reserve, "reserve"), pointer(stream, "stream"))

acldvppVpcResizeAsync = bind("acl_dvpp", "acldvppVpcResizeAsync", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_vpc_resize_async(channel_desc: SupportsIndex | None, input_desc: SupportsIndex | None, output_desc: SupportsIndex | None, resize_config: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """acldvppVpcResizeAsync"""
    return acldvppVpcResizeAsync(pointer(channel_desc, "channel_desc"), pointer(input_desc, "input_desc"), pointer(output_desc, "output_desc"), pointer(resize_config, "resize_config"), pointer(stream, "stream"))

acldvppCreateJpegeConfig = bind("acl_dvpp", "acldvppCreateJpegeConfig", c_size_t)
def dvpp_create_jpege_config() -> int:
    """acldvppCreateJpegeConfig"""
    return acldvppCreateJpegeConfig()

acldvppDestroyJpegeConfig = bind("acl_dvpp", "acldvppDestroyJpegeConfig", c_int32, c_void_p)
def dvpp_destroy_jpege_config(jpege_config: SupportsIndex | None, /) -> int:
    """acldvppDestroyJpegeConfig"""
    return acldvppDestroyJpegeConfig(pointer(jpege_config, "jpege_config"))

acldvppGetJpegeConfigLevel = bind("acl_dvpp", "acldvppGetJpegeConfigLevel", c_uint32, c_void_p)
def dvpp_get_jpege_config_level(jpege_config: SupportsIndex | None, /) -> int:
    """acldvppGetJpegeConfigLevel"""
    return acldvppGetJpegeConfigLevel(pointer(jpege_config, "jpege_config"))

acldvppJpegDecodeAsync = bind("acl_dvpp", "acldvppJpegDecodeAsync", c_int32, c_void_p, c_void_p, c_uint32, c_void_p, c_void_p)
def dvpp_jpeg_decode_async(channel_desc: SupportsIndex | None, data: SupportsIndex | None, size: SupportsIndex, output_desc: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """acldvppJpegDecodeAsync"""
    return acldvppJpegDecodeAsync(pointer(channel_desc, "channel_desc"), pointer(data, "data"), uint32(size, "size"), pointer(output_desc, "output_desc"), pointer(stream, "stream"))

acldvppJpegEncodeAsync = bind("acl_dvpp", "acldvppJpegEncodeAsync", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_jpeg_encode_async(channel_desc: SupportsIndex | None, input_desc: SupportsIndex | None, data: SupportsIndex | None, size: SupportsIndex | None, config: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """acldvppJpegEncodeAsync"""
    size_ = pointer(size, "size")
    return check_range(b"acldvppJpegEncodeAsync's size", size_, 4, True) or keep_until_run(pointer(stream, "stream"), size_) or acldvppJpegEncodeAsync(pointer(channel_desc, "channel_desc"), pointer(input_desc, "input_desc"), pointer(data, "data"), size_, pointer(config, "config"), pointer(stream, "stream"))

acldvppJpegGetImageInfo = bind("acl_dvpp", "acldvppJpegGetImageInfo", c_int32, c_void_p, c_uint32, c_void_p, c_void_p, c_void_p)
def dvpp_jpeg_get_image_info(data: SupportsIndex | None, size: SupportsIndex, /) -> tuple[int, int, int, int]:
    """acldvppJpegGetImageInfo"""
    data_ = pointer(data, "data")
    size_ = uint32(size, "size")
    width_ = c_uint32()
    height_ = c_uint32()
    components_ = c_int32()
    ret = check_range(b"acldvppJpegGetImageInfo's data", data_, size_, False) or acldvppJpegGetImageInfo(data_, size_, byref(width_), byref(height_), byref(components_))
    return width_.value, height_.value, components_.value, ret

acldvppJpegGetImageInfoV2 = bind("acl_dvpp", "acldvppJpegGetImageInfoV2", c_int32, c_void_p, c_uint32, c_void_p, c_void_p, c_void_p, c_void_p)
def dvpp_jpeg_get_image_info_v2(data: SupportsIndex | None, size: SupportsIndex, /) -> tuple[int, int, int, int, int]:
    """acldvppJpegGetImageInfoV2"""
    data_ = pointer(data, "data")
    size_ = uint32(size, "size")
    width_ = c_uint32()
    height_ = c_uint32()
    components_ = c_int32()
    format_ = c_int32()
    ret = check_range(b"acldvppJpegGetImageInfoV2's data", data_, size_, False) or acldvppJpegGetImageInfoV2(data_, size_, byref(width_), byref(height_), byref(components_), byref(format_))
    return width_.value, height_.value, components_.value, format_.value, ret

acldvppJpegPredictDecSize = bind("acl_dvpp", "acldvppJpegPredictDecSize", c_int32, c_void_p, c_uint32, c_int32, c_void_p)
def dvpp_jpeg_predict_dec_size(data: SupportsIndex | None, data_size: SupportsIndex, output_pixel_format: SupportsIndex, /) -> tuple[int, int]:
    """acldvppJpegPredictDecSize"""
    data_ = pointer(data, "data")
    data_size_ = uint32(data_size, "data_size")
    dec_size_ = c_uint32()
    ret = check_range(b"acldvppJpegPredictDecSize's data", data_, data_size_, False) or acldvppJpegPredictDecSize(data_, data_size_, int32(output_pixel_format, "output_pixel_format"), byref(dec_size_))
    return dec_size_.value, ret

acldvppJpegPredictEncSize = bind("acl_dvpp", "acldvppJpegPredictEncSize", c_int32, c_void_p, c_void_p, c_void_p)
def dvpp_jpeg_predict_enc_size(input_desc: SupportsIndex | None, config: SupportsIndex | None, /) -> tuple[int, int]:
    """acldvppJpegPredictEncSize"""
    size_ = c_uint32()
    ret = acldvppJpegPredictEncSize(pointer(input_desc, "input_desc"), pointer(config, "config"), byref(size_))
    return size_.value, ret

acldvppSetJpegeConfigLevel = bind("acl_dvpp", "acldvppSetJpegeConfigLevel", c_int32, c_void_p, c_uint32)
def dvpp_set_jpege_config_level(jpege_config: SupportsIndex | None, level: SupportsIndex, /) -> int:
    """acldvppSetJpegeConfigLevel"""
    return acldvppSetJpegeConfigLevel(pointer(jpege_config, "jpege_config"), uint32(level, "level"))

acldvppPngDecodeAsync = bind("acl_dvpp", "acldvppPngDecodeAsync", c_int32, c_void_p, c_void_p, c_uint32, c_void_p, c_void_p)
def dvpp_png_decode_async(channel_desc: SupportsIndex | None, data: SupportsIndex | None, size: SupportsIndex, output_desc: SupportsIndex | None, stream: SupportsIndex | None, /) -> int:
    """acldvppPngDecodeAsync"""
    return acldvppPngDecodeAsync(pointer(channel_desc, "channel_desc"), pointer(data, "data"), uint32(size, "size"), pointer(output_desc, "output_desc"), pointer(stream, "stream"))

acldvppPngGetImageInfo = bind("acl_dvpp", "acldvppPngGetImageInfo", c_int32, c_void_p, c_uint32, c_void_p, c_void_p, c_void_p)
def dvpp_png_get_image_info(data: SupportsIndex | None, data_size: SupportsIndex, /) -> tuple[int, int, int, int]:
    """acldvppPngGetImageInfo"""
    data_ = pointer(data, "data")
    data_size_ = uint32(data_size, "data_size")
    width_ = c_uint32()
    height_ = c_uint32()
    components_ = c_int32()
    ret = check_range(b"acldvppPngGetImageInfo's data", data_, data_size_, False) or acldvppPngGetImageInfo(data_, data_size_, byref(width_), byref(height_), byref(components_))
    return width_.value, height_.value, components_.value, ret

acldvppPngPredictDecSize = bind("acl_dvpp", "acldvppPngPredictDecSize", c_int32, c_void_p, c_uint32, c_int32, c_void_p)
def dvpp_png_predict_dec_size(data: SupportsIndex | None, data_size: SupportsIndex, output_pixel_format: SupportsIndex, /) -> tuple[int, int]:
    """acldvppPngPredictDecSize"""
    data_ = pointer(data, "data")
    data_size_ = uint32(data_size, "data_size")
    dec_size_ = c_uint32()
    ret = check_range(b"acldvppPngPredictDecSize's data", data_, data_size_, False) or acldvppPngPredictDecSize(data_, data_size_, int32(output_pixel_format, "output_pixel_format"), byref(dec_size_))
    return dec_size_.value, ret

acldvppCreateStreamDesc = bind("acl_dvpp", "acldvppCreateStreamDesc", c_size_t)
def dvpp_create_stream_desc() -> int:
    """acldvppCreateStreamDesc"""
    return acldvppCreateStreamDesc()

acldvppDestroyStreamDesc = bind("acl_dvpp", "acldvppDestroyStreamDesc", c_int32, c_void_p)
def dvpp_destroy_stream_desc(stream_desc: SupportsIndex | None, /) -> int:
    """acldvppDestroyStreamDesc"""
    return acldvppDestroyStreamDesc(pointer(stream_desc, "stream_desc"))

acldvppGetStreamDescData = bind("acl_dvpp", "acldvppGetStreamDescData", c_size_t, c_void_p)
def dvpp_get_stream_desc_data(stream_desc: SupportsIndex | None, /) -> int:
    """acldvppGetStreamDescData"""
    return acldvppGetStreamDescData(pointer(stream_desc, "stream_desc"))

acldvppGetStreamDescEos = bind("acl_dvpp", "acldvppGetStreamDescEos", c_uint8, c_void_p)
def dvpp_get_stream_desc_eos(stream_desc: SupportsIndex | None, /) -> int:
    """acldvppGetStreamDescEos"""
    return acldvppGetStreamDescEos(pointer(stream_desc, "stream_desc"))

acldvppGetStreamDescFormat = bind("acl_dvpp", "acldvppGetStreamDescFormat", c_int32, c_void_p)
def dvpp_get_stream_desc_format(stream_desc: SupportsIndex | None, /) -> int:
    """acldvppGetStreamDescFormat"""
    return acldvppGetStreamDescFormat(pointer(stream_desc, "stream_desc"))

acldvppGetStreamDescRetCode = bind("acl_dvpp", "acldvppGetStreamDescRetCode", c_uint32, c_void_p)
def dvpp_get_stream_desc_ret_code(stream_desc: SupportsIndex | None, /) -> int:
    """acldvppGetStreamDescRetCode"""
    return acldvppGetStreamDescRetCode(pointer(stream_desc, "stream_desc"))

acldvppGetStreamDescSize = bind("acl_dvpp", "acldvppGetStreamDescSize", c_uint32, c_void_p)
def dvpp_get_stream_desc_size(stream_desc: SupportsIndex | None, /) -> int:
    """acldvppGetStreamDescSize"""
    return acldvppGetStreamDescSize(pointer(stream_desc, "stream_desc"))

acldvppGetStreamDescTimestamp = bind("acl_dvpp", "acldvppGetStreamDescTimestamp", c_uint64, c_void_p)
def dvpp_get_stream_desc_timestamp(stream_desc: SupportsIndex | None, /) -> int:
    """acldvppGetStreamDescTimestamp"""
    return acldvppGetStreamDescTimestamp(pointer(stream_desc, "stream_desc"))

acldvppSetStreamDescData = bind("acl_dvpp", "acldvppSetStreamDescData", c_int32, c_void_p, c_void_p)
def dvpp_set_stream_desc_data(stream_desc: SupportsIndex | None, data_dev: SupportsIndex | None, /) -> int:
    """acldvppSetStreamDescData"""
    return acldvppSetStreamDescData(pointer(stream_desc, "stream_desc"), pointer(data_dev, "data_dev"))

acldvppSetStreamDescEos = bind("acl_dvpp", "acldvppSetStreamDescEos", c_int32, c_void_p, c_uint8)
def dvpp_set_stream_desc_eos(stream_desc: SupportsIndex | None, eos: SupportsIndex, /) -> int:
    """acldvppSetStreamDescEos"""
    return acldvppSetStreamDescEos(pointer(stream_desc, "stream_desc"), uint8(eos, "eos"))

acldvppSetStreamDescFormat = bind("acl_dvpp", "acldvppSetStreamDescFormat", c_int32, c_void_p, c_int32)
def dvpp_set_stream_desc_format(stream_desc: SupportsIndex | None, format: SupportsIndex, /) -> int:
    """acldvppSetStreamDescFormat"""
    return acldvppSetStreamDescFormat(pointer(stream_desc, "stream_desc"), int32(format, "format"))

acldvppSetStreamDescRetCode = bind("acl_dvpp", "acldvppSetStreamDescRetCode", c_int32, c_void_p, c_uint32)
def dvpp_set_stream_desc_ret_code(stream_desc: SupportsIndex | None, ret_code: SupportsIndex, /) -> int:
    """acldvppSetStreamDescRetCode"""
    return acldvppSetStreamDescRetCode(pointer(stream_desc, "stream_desc"), uint32(ret_code, "ret_code"))

acldvppSetStreamDescSize = bind("acl_dvpp", "acldvppSetStreamDescSize", c_int32, c_void_p, c_uint32)
def dvpp_set_stream_desc_size(stream_desc: SupportsIndex | None, size: SupportsIndex, /) -> int:
    """acldvppSetStreamDescSize"""
    return acldvppSetStreamDescSize(pointer(stream_desc, "stream_desc"), uint32(size, "size"))

acldvppSetStreamDescTimestamp = bind("acl_dvpp", "acldvppSetStreamDescTimestamp", c_int32, c_void_p, c_uint64)
def dvpp_set_stream_desc_timestamp(stream_desc: SupportsIndex | None, timestamp: SupportsIndex, /) -> int:
    """acldvppSetStreamDescTimestamp"""
    return acldvppSetStreamDescTimestamp(pointer(stream_desc, "stream_desc"), uint64(timestamp, "timestamp"))

aclvdecCreateChannel = bind("acl_dvpp", "aclvdecCreateChannel", c_int32, c_void_p)
def vdec_create_channel(channel_desc: SupportsIndex | None, /) -> int:
    """aclvdecCreateChannel"""
    return aclvdecCreateChannel(pointer(channel_desc, "channel_desc"))

aclvdecCreateChannelDesc = bind("acl_dvpp", "aclvdecCreateChannelDesc", c_size_t)
def vdec_create_channel_desc() -> int:
    """aclvdecCreateChannelDesc"""
    return aclvdecCreateChannelDesc()

aclvdecCreateFrameConfig = bind("acl_dvpp", "aclvdecCreateFrameConfig", c_size_t)
def vdec_create_frame_config() -> int:
    """aclvdecCreateFrameConfig"""
    return aclvdecCreateFrameConfig()

aclvdecDestroyChannel = bind("acl_dvpp", "aclvdecDestroyChannel", c_int32, c_void_p)

aclvdecDestroyChannelDesc = bind("acl_dvpp", "aclvdecDestroyChannelDesc", c_int32, c_void_p)

aclvdecDestroyFrameConfig = bind("acl_dvpp", "aclvdecDestroyFrameConfig", c_int32, c_void_p)
def vdec_destroy_frame_config(vdec_frame_config: SupportsIndex | None, /) -> int:
    """aclvdecDestroyFrameConfig"""
    return aclvdecDestroyFrameConfig(pointer(vdec_frame_config, "vdec_frame_config"))

aclvdecGetChannelDescBitDepth = bind("acl_dvpp", "aclvdecGetChannelDescBitDepth", c_uint32, c_void_p)
def vdec_get_channel_desc_bit_depth(channel_desc: SupportsIndex | None, /) -> int:
    """aclvdecGetChannelDescBitDepth"""
    return aclvdecGetChannelDescBitDepth(pointer(channel_desc, "channel_desc"))

aclvdecGetChannelDescCallback = bind("acl_dvpp", "aclvdecGetChannelDescCallback", c_size_t, c_void_p)

aclvdecGetChannelDescChannelId = bind("acl_dvpp", "aclvdecGetChannelDescChannelId", c_uint32, c_void_p)
def vdec_get_channel_desc_channel_id(channel_desc: SupportsIndex | None, /) -> int:
    """aclvdecGetChannelDescChannelId"""
    return aclvdecGetChannelDescChannelId(pointer(channel_desc, "channel_desc"))

aclvdecGetChannelDescEnType = bind("acl_dvpp", "aclvdecGetChannelDescEnType", c_int32, c_void_p)
def vdec_get_channel_desc_entype(channel_desc: SupportsIndex | None, /) -> int:
    """aclvdecGetChannelDescEnType"""
    return aclvdecGetChannelDescEnType(pointer(channel_desc, "channel_desc"))

aclvdecGetChannelDescOutMode = bind("acl_dvpp", "aclvdecGetChannelDescOutMode", c_uint32, c_void_p)
def vdec_get_channel_desc_out_mode(channel_desc: SupportsIndex | None, /) -> int:
    """aclvdecGetChannelDescOutMode"""
    return aclvdecGetChannelDescOutMode(pointer(channel_desc, "channel_desc"))

aclvdecGetChannelDescOutPicFormat = bind("acl_dvpp", "aclvdecGetChannelDescOutPicFormat", c_int32, c_void_p)
def vdec_get_channel_desc_out_pic_format(channel_desc: SupportsIndex | None, /) -> int:
    """aclvdecGetChannelDescOutPicFormat"""
    return aclvdecGetChannelDescOutPicFormat(pointer(channel_desc, "channel_desc"))

aclvdecGetChannelDescOutPicHeight = bind("acl_dvpp", "aclvdecGetChannelDescOutPicHeight", c_uint32, c_void_p)
def vdec_get_channel_desc_out_pic_height(channel_desc: SupportsIndex | None, /) -> int:
    """aclvdecGetChannelDescOutPicHeight"""
    return aclvdecGetChannelDescOutPicHeight(pointer(channel_desc, "channel_desc"))

aclvdecGetChannelDescOutPicWidth = bind("acl_dvpp", "aclvdecGetChannelDescOutPicWidth", c_uint32, c_void_p)
def vdec_get_channel_desc_out_pic_width(channel_desc: SupportsIndex | None, /) -> int:
    """aclvdecGetChannelDescOutPicWidth"""
    return aclvdecGetChannelDescOutPicWidth(pointer(channel_desc, "channel_desc"))

aclvdecGetChannelDescParam = bind("acl_dvpp", "aclvdecGetChannelDescParam", c_int32, c_void_p, c_int32, c_uint64, c_void_p, c_void_p)

aclvdecGetChannelDescRefFrameNum = bind("acl_dvpp", "aclvdecGetChannelDescRefFrameNum", c_uint32, c_void_p)
def vdec_get_channel_desc_ref_frame_num(channel_desc: SupportsIndex | None, /) -> int:
    """aclvdecGetChannelDescRefFrameNum"""
    return aclvdecGetChannelDescRefFrameNum(pointer(channel_desc, "channel_desc"))

aclvdecGetChannelDescThreadId = bind("acl_dvpp", "aclvdecGetChannelDescThreadId", c_uint64, c_void_p)
def vdec_get_channel_desc_thread_id(channel_desc: SupportsIndex | None, /) -> int:
    """aclvdecGetChannelDescThreadId"""
    return aclvdecGetChannelDescThreadId(pointer(channel_desc, "channel_desc"))

aclvdecSendFrame = bind("acl_dvpp", "aclvdecSendFrame", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)

aclvdecSendSkippedFrame = bind("acl_dvpp", "aclvdecSendSkippedFrame", c_int32, c_void_p, c_void_p, c_void_p, c_void_p)

aclvdecSetChannelDescBitDepth = bind("acl_dvpp", "aclvdecSetChannelDescBitDepth", c_int32, c_void_p, c_uint32)
def vdec_set_channel_desc_bit_depth(channel_desc: SupportsIndex | None, bit_depth: SupportsIndex, /) -> int:
    """aclvdecSetChannelDescBitDepth"""
    return aclvdecSetChannelDescBitDepth(pointer(channel_desc, "channel_desc"), uint32(bit_depth, "bit_depth"))

aclvdecSetChannelDescCallback = bind("acl_dvpp", "aclvdecSetChannelDescCallback", c_int32, c_void_p, c_void_p)

aclvdecSetChannelDescChannelId = bind("acl_dvpp", "aclvdecSetChannelDescChannelId", c_int32, c_void_p, c_uint32)
def vdec_set_channel_desc_channel_id(channel_desc: SupportsIndex | None, channel_id: SupportsIndex, /) -> int:
    """aclvdecSetChannelDescChannelId"""
    return aclvdecSetChannelDescChannelId(pointer(channel_desc, "channel_desc"), uint32(channel_id, "channel_id"))

aclvdecSetChannelDescEnType = bind("acl_dvpp", "aclvdecSetChannelDescEnType", c_int32, c_void_p, c_int32)
def vdec_set_channel_desc_entype(channel_desc: SupportsIndex | None, en_type: SupportsIndex, /) -> int:
    """aclvdecSetChannelDescEnType"""
    return aclvdecSetChannelDescEnType(pointer(channel_desc, "channel_desc"), int32(en_type, "en_type"))

aclvdecSetChannelDescOutMode = bind("acl_dvpp", "aclvdecSetChannelDescOutMode", c_int32, c_void_p, c_uint32)
def vdec_set_channel_desc_out_mode(channel_desc: SupportsIndex | None, out_mode: SupportsIndex, /) -> int:
    """aclvdecSetChannelDescOutMode"""
    return aclvdecSetChannelDescOutMode(pointer(channel_desc, "channel_desc"), uint32(out_mode, "out_mode"))

aclvdecSetChannelDescOutPicFormat = bind("acl_dvpp", "aclvdecSetChannelDescOutPicFormat", c_int32, c_void_p, c_int32)
def vdec_set_channel_desc_out_pic_format(channel_desc: SupportsIndex | None, out_pic_format: SupportsIndex, /) -> int:
    """aclvdecSetChannelDescOutPicFormat"""
    return aclvdecSetChannelDescOutPicFormat(pointer(channel_desc, "channel_desc"), int32(out_pic_format, "out_pic_format"))

aclvdecSetChannelDescOutPicHeight = bind("acl_dvpp", "aclvdecSetChannelDescOutPicHeight", c_int32, c_void_p, c_uint32)
def vdec_set_channel_desc_out_pic_height(channel_desc: SupportsIndex | None, out_pic_height: SupportsIndex, /) -> int:
    """aclvdecSetChannelDescOutPicHeight"""
    return aclvdecSetChannelDescOutPicHeight(pointer(channel_desc, "channel_desc"), uint32(out_pic_height, "out_pic_height"))

aclvdecSetChannelDescOutPicWidth = bind("acl_dvpp", "aclvdecSetChannelDescOutPicWidth", c_int32, c_void_p, c_uint32)
def vdec_set_channel_desc_out_pic_width(channel_desc: SupportsIndex | None, out_pic_width: SupportsIndex, /) -> int:
    """aclvdecSetChannelDescOutPicWidth"""
    return aclvdecSetChannelDescOutPicWidth(pointer(channel_desc, "channel_desc"), uint32(out_pic_width, "out_pic_width"))

aclvdecSetChannelDescParam = bind("acl_dvpp", "aclvdecSetChannelDescParam", c_int32, c_void_p, c_int32, c_uint64, c_void_p)

aclvdecSetChannelDescRefFrameNum = bind("acl_dvpp", "aclvdecSetChannelDescRefFrameNum", c_int32, c_void_p, c_uint32)
def vdec_set_channel_desc_ref_frame_num(channel_desc: SupportsIndex | None, ref_frame_num: SupportsIndex, /) -> int:
    """aclvdecSetChannelDescRefFrameNum"""
    return aclvdecSetChannelDescRefFrameNum(pointer(channel_desc, "channel_desc"), uint32(ref_frame_num, "ref_frame_num"))

aclvdecSetChannelDescThreadId = bind("acl_dvpp", "aclvdecSetChannelDescThreadId", c_int32, c_void_p, c_uint64)
def vdec_set_channel_desc_thread_id(channel_desc: SupportsIndex | None, thread_id: SupportsIndex, /) -> int:
    """aclvdecSetChannelDescThreadId"""
    return aclvdecSetChannelDescThreadId(pointer(channel_desc, "channel_desc"), uint64(thread_id, "thread_id"))

aclvencCreateChannel = bind("acl_dvpp", "aclvencCreateChannel", c_int32, c_void_p)
def venc_create_channel(channel_desc: SupportsIndex | None, /) -> int:
    """aclvencCreateChannel"""
    return aclvencCreateChannel(pointer(channel_desc, "channel_desc"))

aclvencCreateChannelDesc = bind("acl_dvpp", "aclvencCreateChannelDesc", c_size_t)
def venc_create_channel_desc() -> int:
    """aclvencCreateChannelDesc"""
    return aclvencCreateChannelDesc()

aclvencCreateFrameConfig = bind("acl_dvpp", "aclvencCreateFrameConfig", c_size_t)
def venc_create_frame_config() -> int:
    """aclvencCreateFrameConfig"""
    return aclvencCreateFrameConfig()

aclvencDestroyChannel = bind("acl_dvpp", "aclvencDestroyChannel", c_int32, c_void_p)

aclvencDestroyChannelDesc = bind("acl_dvpp", "aclvencDestroyChannelDesc", c_int32, c_void_p)

aclvencDestroyFrameConfig = bind("acl_dvpp", "aclvencDestroyFrameConfig", c_int32, c_void_p)
def venc_destroy_frame_config(config: SupportsIndex | None, /) -> int:
    """aclvencDestroyFrameConfig"""
    return aclvencDestroyFrameConfig(pointer(config, "config"))

aclvencGetChannelDescBufAddr = bind("acl_dvpp", "aclvencGetChannelDescBufAddr", c_size_t, c_void_p)
def venc_get_channel_desc_buf_addr(channel_desc: SupportsIndex | None, /) -> int:
    """aclvencGetChannelDescBufAddr"""
    return aclvencGetChannelDescBufAddr(pointer(channel_desc, "channel_desc"))

aclvencGetChannelDescBufSize = bind("acl_dvpp", "aclvencGetChannelDescBufSize", c_uint32, c_void_p)
def venc_get_channel_desc_buf_size(channel_desc: SupportsIndex | None, /) -> int:
    """aclvencGetChannelDescBufSize"""
    return aclvencGetChannelDescBufSize(pointer(channel_desc, "channel_desc"))

aclvencGetChannelDescCallback = bind("acl_dvpp", "aclvencGetChannelDescCallback", c_size_t, c_void_p)

aclvencGetChannelDescChannelId = bind("acl_dvpp", "aclvencGetChannelDescChannelId", c_uint32, c_void_p)
def venc_get_channel_desc_channel_id(channel_desc: SupportsIndex | None, /) -> int:
    """aclvencGetChannelDescChannelId"""
    return aclvencGetChannelDescChannelId(pointer(channel_desc, "channel_desc"))

aclvencGetChannelDescEnType = bind("acl_dvpp", "aclvencGetChannelDescEnType", c_int32, c_void_p)
def venc_get_channel_desc_entype(channel_desc: SupportsIndex | None, /) -> int:
    """aclvencGetChannelDescEnType"""
    return aclvencGetChannelDescEnType(pointer(channel_desc, "channel_desc"))

aclvencGetChannelDescKeyFrameInterval = bind("acl_dvpp", "aclvencGetChannelDescKeyFrameInterval", c_uint32, c_void_p)
def venc_get_channel_desc_key_frame_interval(channel_desc: SupportsIndex | None, /) -> int:
    """aclvencGetChannelDescKeyFrameInterval"""
    return aclvencGetChannelDescKeyFrameInterval(pointer(channel_desc, "channel_desc"))

aclvencGetChannelDescMaxBitRate = bind("acl_dvpp", "aclvencGetChannelDescMaxBitRate", c_uint32, c_void_p)
def venc_get_channel_desc_max_bit_rate(channel_desc: SupportsIndex | None, /) -> int:
    """aclvencGetChannelDescMaxBitRate"""
    return aclvencGetChannelDescMaxBitRate(pointer(channel_desc, "channel_desc"))

aclvencGetChannelDescParam = bind("acl_dvpp", "aclvencGetChannelDescParam", c_int32, c_void_p, c_int32, c_uint64, c_void_p, c_void_p)

aclvencGetChannelDescPicFormat = bind("acl_dvpp", "aclvencGetChannelDescPicFormat", c_int32, c_void_p)
def venc_get_channel_desc_pic_format(channel_desc: SupportsIndex | None, /) -> int:
    """aclvencGetChannelDescPicFormat"""
    return aclvencGetChannelDescPicFormat(pointer(channel_desc, "channel_desc"))

aclvencGetChannelDescPicHeight = bind("acl_dvpp", "aclvencGetChannelDescPicHeight", c_uint32, c_void_p)
def venc_get_channel_desc_pic_height(channel_desc: SupportsIndex | None, /) -> int:
    """aclvencGetChannelDescPicHeight"""
    return aclvencGetChannelDescPicHeight(pointer(channel_desc, "channel_desc"))

aclvencGetChannelDescPicWidth = bind("acl_dvpp", "aclvencGetChannelDescPicWidth", c_uint32, c_void_p)
def venc_get_channel_desc_pic_width(channel_desc: SupportsIndex | None, /) -> int:
    """aclvencGetChannelDescPicWidth"""
    return aclvencGetChannelDescPicWidth(pointer(channel_desc, "channel_desc"))

aclvencGetChannelDescRcMode = bind("acl_dvpp", "aclvencGetChannelDescRcMode", c_uint32, c_void_p)
def venc_get_channel_desc_rc_mode(channel_desc: SupportsIndex | None, /) -> int:
    """aclvencGetChannelDescRcMode"""
    return aclvencGetChannelDescRcMode(pointer(channel_desc, "channel_desc"))

aclvencGetChannelDescSrcRate = bind("acl_dvpp", "aclvencGetChannelDescSrcRate", c_uint32, c_void_p)
def venc_get_channel_desc_src_rate(channel_desc: SupportsIndex | None, /) -> int:
    """aclvencGetChannelDescSrcRate"""
    return aclvencGetChannelDescSrcRate(pointer(channel_desc, "channel_desc"))

aclvencGetChannelDescThreadId = bind("acl_dvpp", "aclvencGetChannelDescThreadId", c_uint64, c_void_p)
def venc_get_channel_desc_thread_id(channel_desc: SupportsIndex | None, /) -> int:
    """aclvencGetChannelDescThreadId"""
    return aclvencGetChannelDescThreadId(pointer(channel_desc, "channel_desc"))

aclvencGetFrameConfigEos = bind("acl_dvpp", "aclvencGetFrameConfigEos", c_uint8, c_void_p)
def venc_get_frame_config_eos(config: SupportsIndex | None, /) -> int:
    """aclvencGetFrameConfigEos"""
    return aclvencGetFrameConfigEos(pointer(config, "config"))

aclvencGetFrameConfigForceIFrame = bind("acl_dvpp", "aclvencGetFrameConfigForceIFrame", c_uint8, c_void_p)
def venc_get_frame_config_force_i_frame(config: SupportsIndex | None, /) -> int:
    """aclvencGetFrameConfigForceIFrame"""
    return aclvencGetFrameConfigForceIFrame(pointer(config, "config"))

aclvencSendFrame = bind("acl_dvpp", "aclvencSendFrame", c_int32, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)

aclvencSetChannelDescBufAddr = bind("acl_dvpp", "aclvencSetChannelDescBufAddr", c_int32, c_void_p, c_void_p)
def venc_set_channel_desc_buf_addr(channel_desc: SupportsIndex | None, buf_addr: SupportsIndex | None, /) -> int:
    """aclvencSetChannelDescBufAddr"""
    return aclvencSetChannelDescBufAddr(pointer(channel_desc, "channel_desc"), pointer(buf_addr, "buf_addr"))

aclvencSetChannelDescBufSize = bind("acl_dvpp", "aclvencSetChannelDescBufSize", c_int32, c_void_p, c_uint32)
def venc_set_channel_desc_buf_size(channel_desc: SupportsIndex | None, buf_size: SupportsIndex, /) -> int:
    """aclvencSetChannelDescBufSize"""
    return aclvencSetChannelDescBufSize(pointer(channel_desc, "channel_desc"), uint32(buf_size, "buf_size"))

aclvencSetChannelDescCallback = bind("acl_dvpp", "aclvencSetChannelDescCallback", c_int32, c_void_p, c_void_p)

aclvencSetChannelDescEnType = bind("acl_dvpp", "aclvencSetChannelDescEnType", c_int32, c_void_p, c_int32)
def venc_set_channel_desc_entype(channel_desc: SupportsIndex | None, en_type: SupportsIndex, /) -> int:
    """aclvencSetChannelDescEnType"""
    return aclvencSetChannelDescEnType(pointer(channel_desc, "channel_desc"), int32(en_type, "en_type"))

aclvencSetChannelDescKeyFrameInterval = bind("acl_dvpp", "aclvencSetChannelDescKeyFrameInterval", c_int32, c_void_p, c_uint32)
def venc_set_channel_desc_key_frame_interval(channel_desc: SupportsIndex | None, key_frame_interval: SupportsIndex, /) -> int:
    """aclvencSetChannelDescKeyFrameInterval"""
    return aclvencSetChannelDescKeyFrameInterval(pointer(channel_desc, "channel_desc"), uint32(key_frame_interval, "key_frame_interval"))

aclvencSetChannelDescMaxBitRate = bind("acl_dvpp", "aclvencSetChannelDescMaxBitRate", c_int32, c_void_p, c_uint32)
def venc_set_channel_desc_max_bit_rate(channel_desc: SupportsIndex | None, max_bit_rate: SupportsIndex, /) -> int:
    """aclvencSetChannelDescMaxBitRate"""
    return aclvencSetChannelDescMaxBitRate(pointer(channel_desc, "channel_desc"), uint32(max_bit_rate, "max_bit_rate"))

aclvencSetChannelDescParam = bind("acl_dvpp", "aclvencSetChannelDescParam", c_int32, c_void_p, c_int32, c_uint64, c_void_p)

aclvencSetChannelDescPicFormat = bind("acl_dvpp", "aclvencSetChannelDescPicFormat", c_int32, c_void_p, c_int32)
def venc_set_channel_desc_pic_format(channel_desc: SupportsIndex | None, pic_format: SupportsIndex, /) -> int:
    """aclvencSetChannelDescPicFormat"""
    return aclvencSetChannelDescPicFormat(pointer(channel_desc, "channel_desc"), int32(pic_format, "pic_format"))

aclvencSetChannelDescPicHeight = bind("acl_dvpp", "aclvencSetChannelDescPicHeight", c_int32, c_void_p, c_uint32)
def venc_set_channel_desc_pic_height(channel_desc: SupportsIndex | None, pic_height: SupportsIndex, /) -> int:
    """aclvencSetChannelDescPicHeight"""
    return aclvencSetChannelDescPicHeight(pointer(channel_desc, "channel_desc"), uint32(pic_height, "pic_height"))

aclvencSetChannelDescPicWidth = bind("acl_dvpp", "aclvencSetChannelDescPicWidth", c_int32, c_void_p, c_uint32)
def venc_set_channel_desc_pic_width(channel_desc: SupportsIndex | None, pic_width: SupportsIndex, /) -> int:
    """aclvencSetChannelDescPicWidth"""
    return aclvencSetChannelDescPicWidth(pointer(channel_desc, "channel_desc"), uint32(pic_width, "pic_width"))

aclvencSetChannelDescRcMode = bind("acl_dvpp", "aclvencSetChannelDescRcMode", c_int32, c_void_p, c_uint32)
def venc_set_channel_desc_rc_mode(channel_desc: SupportsIndex | None, rc_mode: SupportsIndex, /) -> int:
    """aclvencSetChannelDescRcMode"""
    return aclvencSetChannelDescRcMode(pointer(channel_desc, "channel_desc"), uint32(rc_mode, "rc_mode"))

aclvencSetChannelDescSrcRate = bind("acl_dvpp", "aclvencSetChannelDescSrcRate", c_int32, c_void_p, c_uint32)
def venc_set_channel_desc_src_rate(channel_desc: SupportsIndex | None, src_rate: SupportsIndex, /) -> int:
    """aclvencSetChannelDescSrcRate"""
    return aclvencSetChannelDescSrcRate(pointer(channel_desc, "channel_desc"), uint32(src_rate, "src_rate"))

aclvencSetChannelDescThreadId = bind("acl_dvpp", "aclvencSetChannelDescThreadId", c_int32, c_void_p, c_uint64)
def venc_set_channel_desc_thread_id(channel_desc: SupportsIndex | None, thread_id: SupportsIndex, /) -> int:
    """aclvencSetChannelDescThreadId"""
    return aclvencSetChannelDescThreadId(pointer(channel_desc, "channel_desc"), uint64(thread_id, "thread_id"))

aclvencSetFrameConfigEos = bind("acl_dvpp", "aclvencSetFrameConfigEos", c_int32, c_void_p, c_uint8)
def venc_set_frame_config_eos(config: SupportsIndex | None, eos: SupportsIndex, /) -> int:
    """aclvencSetFrameConfigEos"""
    return aclvencSetFrameConfigEos(pointer(config, "config"), uint8(eos, "eos"))

aclvencSetFrameConfigForceIFrame = bind("acl_dvpp", "aclvencSetFrameConfigForceIFrame", c_int32, c_void_p, c_uint8)
def venc_set_frame_config_force_i_frame(config: SupportsIndex | None, force_i_frame: SupportsIndex, /) -> int:
    """aclvencSetFrameConfigForceIFrame"""
    return aclvencSetFrameConfigForceIFrame(pointer(config, "config"), uint8(force_i_frame, "force_i_frame"))

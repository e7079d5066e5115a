"""NumPy planes as DVPP pictures, through pyACL."""

from collections.abc import Sequence
from typing import Any

import acl
import numpy as np
from acl.shim import check

GREY, NV12, NV21, NV24, YUYV, UYVY, YVYU, YUV, RGB, BGR, RGBA = 0, 1, 2, 5, 7, 8, 9, 11, 12, 13, 16
BT601_WIDE, BT601_NARROW = 0, 1
TO_DEVICE, TO_HOST = 1, 2
PIXEL_BYTES = {YUYV: 2, UYVY: 2, YVYU: 2, YUV: 3, RGB: 3, BGR: 3, RGBA: 4}


def round_up(value: int, multiple: int) -> int:
    return -(-value // multiple) * multiple


def upload(array: Any) -> int:
    address: int = check(acl.media.dvpp_malloc(array.nbytes))
    check(acl.rt.memcpy(address, array.nbytes, array.ctypes.data, array.nbytes, TO_DEVICE))
    return address


class Picture:
    """`planes` are views of its copy on the host, each as [row, column, channel]."""

    def __init__(
        self, form: int, width: int, height: int, multiples: tuple[int, int] = (16, 2)
    ) -> None:
        depth = PIXEL_BYTES.get(form, 1)
        pitch, rows = round_up(width * depth, multiples[0]), round_up(height, multiples[1])
        chroma_rows = {NV12: rows // 2, NV21: rows // 2, NV24: 2 * rows}.get(form, 0)
        self.bytes = np.zeros((rows + chroma_rows, pitch), np.uint8)
        self.planes: list[Any] = [self.bytes[:height, : width * depth].reshape(height, width, -1)]
        if chroma_rows:
            share = 1 if form == NV24 else 2
            chroma = self.bytes[rows:].reshape(rows // share, -1, 2)
            self.planes.append(chroma[: -(-height // share), : -(-width // share)])

        self.address = upload(self.bytes)
        self.desc = acl.media.dvpp_create_pic_desc()
        check(acl.media.dvpp_set_pic_desc_data(self.desc, self.address))
        check(acl.media.dvpp_set_pic_desc_size(self.desc, self.bytes.nbytes))
        check(acl.media.dvpp_set_pic_desc_format(self.desc, form))
        check(acl.media.dvpp_set_pic_desc_width(self.desc, width))
        check(acl.media.dvpp_set_pic_desc_height(self.desc, height))
        check(acl.media.dvpp_set_pic_desc_width_stride(self.desc, pitch))
        check(acl.media.dvpp_set_pic_desc_height_stride(self.desc, rows))

    def fill_with_noise(self) -> list[Any]:
        """Gives a dense copy of each plane."""
        size = self.bytes.nbytes
        self.bytes[:] = np.random.default_rng(size).integers(0, 256, self.bytes.shape, np.uint8)
        check(acl.rt.memcpy(self.address, size, self.bytes.ctypes.data, size, TO_DEVICE))
        return [plane.copy() for plane in self.planes]

    def largest_difference(self, expected: Sequence[Any]) -> int:
        """Between the device's first planes and these."""
        size = self.bytes.nbytes
        check(acl.rt.memcpy(self.bytes.ctypes.data, size, self.address, size, TO_HOST))
        return max(
            int(np.abs(self.planes[index].astype(int) - np.atleast_3d(plane)).max())
            for index, plane in enumerate(expected)
        )


class Channel:
    """Opens device 0. Its calls wait."""

    def __init__(self) -> None:
        check(acl.init())
        check(acl.rt.set_device(0))
        self.stream = check(acl.rt.create_stream())
        self.desc = acl.media.dvpp_create_channel_desc()
        self.config = acl.media.dvpp_create_resize_config()
        check(acl.media.dvpp_create_channel(self.desc))

    def set_matrix(self, matrix: int) -> None:
        check(acl.media.dvpp_set_channel_desc_param(self.desc, 0, matrix))

    def run(self, call: Any, source: Picture, target: Picture, *settings: Any) -> None:
        check(call(self.desc, source.desc, target.desc, *settings, self.stream))
        check(acl.rt.synchronize_stream(self.stream))

    def resize(self, source: Picture, target: Picture) -> None:
        self.run(acl.media.dvpp_vpc_resize_async, source, target, self.config)

    def convert(self, source: Picture, target: Picture) -> None:
        self.run(acl.media.dvpp_vpc_convert_color_async, source, target)

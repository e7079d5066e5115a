"""Compares the image operations with OpenCV, on noise. With --large, at the sizes of real use."""

import sys
import unittest

import acl
import cv2
import numpy as np
from acl.shim import check
from device_pictures import (
    BGR,
    BT601_NARROW,
    BT601_WIDE,
    GREY,
    NV12,
    NV21,
    NV24,
    RGB,
    RGBA,
    UYVY,
    YUV,
    YUYV,
    YVYU,
    Channel,
    Picture,
)

LARGE = "--large" in sys.argv
SIZE = (1280, 720) if LARGE else (94, 38)
RESIZES = [((150, 70), (44, 26)), ((49, 21), (131, 45)), ((128, 36), (64, 18))]
if LARGE:
    RESIZES += [((1920, 1080), (224, 224)), ((451, 300), (513, 513)), ((4096, 2160), (3000, 1111))]
CHANNEL = Channel()


class WithinOne(unittest.TestCase):
    def check_resize(self, form, start, size, interpolation):
        source, target = Picture(form, *start), Picture(form, *size)
        expected = [
            cv2.resize(plane, like.shape[1::-1], interpolation=interpolation)
            for plane, like in zip(source.fill_with_noise(), target.planes, strict=True)
        ]
        is_nearest = interpolation == cv2.INTER_NEAREST
        check(acl.media.dvpp_set_resize_config_interpolation(CHANNEL.config, int(is_nearest)))
        CHANNEL.resize(source, target)
        self.assertLessEqual(target.largest_difference(expected), 0 if is_nearest else 1)

    def check_conversion(self, matrix, start, form, expected):
        source, target = Picture(start, *SIZE), Picture(form, *SIZE)
        planes = source.fill_with_noise()
        CHANNEL.set_matrix(matrix)
        CHANNEL.convert(source, target)
        self.assertLessEqual(target.largest_difference(expected(*planes)), 1, (start, form))

    def test_resize(self):
        for form in GREY, NV12, NV24, RGB, RGBA:
            for start, size in RESIZES:
                for interpolation in cv2.INTER_LINEAR, cv2.INTER_NEAREST:
                    with self.subTest(form=form, size=size, interpolation=interpolation):
                        self.check_resize(form, start, size, interpolation)

    @unittest.skipUnless(LARGE, "the picture has 100 MB")
    def test_8k_resize(self):
        self.check_resize(NV12, (8192, 8192), (4000, 4000), cv2.INTER_LINEAR)

    def test_narrow_range(self):
        def convert(start, form, code):
            function = cv2.cvtColorTwoPlane if start in (NV12, NV21) else cv2.cvtColor
            self.check_conversion(BT601_NARROW, start, form, lambda *each: [function(*each, code)])

        convert(NV12, RGB, cv2.COLOR_YUV2RGB_NV12)
        convert(NV21, BGR, cv2.COLOR_YUV2BGR_NV21)
        convert(NV12, RGBA, cv2.COLOR_YUV2RGBA_NV12)
        convert(YUYV, RGB, cv2.COLOR_YUV2RGB_YUYV)
        convert(UYVY, BGR, cv2.COLOR_YUV2BGR_UYVY)
        convert(YVYU, RGB, cv2.COLOR_YUV2RGB_YVYU)
        convert(RGB, YUYV, cv2.COLOR_RGB2YUV_YUYV)
        convert(BGR, RGBA, cv2.COLOR_BGR2RGBA)

        def nv12(rgb):
            stacked, height = cv2.cvtColor(rgb, cv2.COLOR_RGB2YUV_I420), SIZE[1]
            return [stacked[:height], np.dstack(stacked[height:].reshape(2, height // 2, -1))]

        self.check_conversion(BT601_NARROW, RGB, NV12, nv12)

    def test_wide_range(self):
        swap = [0, 2, 1]  # OpenCV has V before U.
        for start, form, expected in (
            (RGB, YUV, lambda rgb: [cv2.cvtColor(rgb, cv2.COLOR_RGB2YCrCb)[..., swap]]),
            (YUV, RGB, lambda yuv: [cv2.cvtColor(yuv[..., swap], cv2.COLOR_YCrCb2RGB)]),
            (BGR, GREY, lambda bgr: [cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY)]),
            (GREY, RGB, lambda grey: [cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB)]),
        ):
            self.check_conversion(BT601_WIDE, start, form, expected)

    def test_pyramid(self):
        source, target = Picture(GREY, *SIZE), Picture(GREY, SIZE[0] // 2, SIZE[1] // 2)
        expected = cv2.pyrDown(*source.fill_with_noise())
        CHANNEL.run(acl.media.dvpp_vpc_pyr_down_async, source, target, None)
        self.assertEqual(target.largest_difference([expected]), 0)

    def test_borders(self):
        source, target = Picture(RGB, *SIZE), Picture(RGB, SIZE[0] + 7, SIZE[1] + 101)
        (pixels,) = source.fill_with_noise()
        border = acl.media.dvpp_create_border_config()
        check(acl.media.dvpp_set_border_config_top(border, 101))
        check(acl.media.dvpp_set_border_config_right(border, 7))
        kinds = (
            cv2.BORDER_CONSTANT,
            cv2.BORDER_REPLICATE,
            cv2.BORDER_REFLECT,
            cv2.BORDER_REFLECT_101,
        )
        for ours, theirs in enumerate(kinds):
            check(acl.media.dvpp_set_border_config_border_type(border, ours))
            CHANNEL.run(acl.media.dvpp_vpc_make_border_async, source, target, border)
            expected = cv2.copyMakeBorder(pixels, 101, 0, 0, 7, theirs)
            self.assertEqual(target.largest_difference([expected]), 0)


if __name__ == "__main__":
    unittest.main(argv=[word for word in sys.argv if word != "--large"])

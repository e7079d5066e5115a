"""AIPP files, through the runtime, against the same arithmetic in NumPy."""

import unittest

import harness
import numpy as np
import pictures
from cases import NHWC, Case, graph
from harness import acl, check
from pictures import convert_colour, nchw, numbered, random_nv12, static

SAME = graph("(float[n,c,h,w] x) => (float[n,c,h,w] y) { y = Identity(x) }")
SOURCE = "src_image_size_w: 10 src_image_size_h: 8\n"


class Aipp(Case):
    def flags(self, text, shape="2,3,4,6"):
        return [f"--insert_op_conf={self.file('aipp.cfg', text)}", f"--input_shape=x:{shape}"]

    def bytes(self, *shape):
        return self.random.integers(0, 256, shape, np.uint8)

    def test_crop_swap_scale_and_pad(self):
        mean, least, scale = [100, 110, 120], [0.5, 1.5, 2.5], [0.25, 0.5, 2]
        keys = (
            f"{SOURCE} crop: true load_start_pos_w: 3 load_start_pos_h: 1 crop_size_w: 3 "
            "crop_size_h: 3 rbuv_swap_switch: true padding: true left_padding_size: 1 "
            "right_padding_size: 2 top_padding_size: 1 padding_value: 7\n"
        )
        keys += (
            numbered("mean_chn", mean)
            + numbered("min_chn", least)
            + numbered("var_reci_chn", scale)
        )
        model = self.load(SAME, *self.flags(static("RGB888_U8", keys)))
        self.assertEqual(model.inputs, [("x", np.uint8, NHWC, (2, 8, 10, 3), 480)])
        rgb = self.bytes(2, 8, 10, 3)
        scaled = (rgb[:, 1:4, 3:6, ::-1].astype(float) - mean - least) * scale
        padded = np.pad(scaled, [(0, 0), (1, 0), (1, 2), (0, 0)], constant_values=7)
        self.assert_close(model.run([rgb])[0], nchw(padded))

    def test_keys_count_only_with_their_switch(self):
        keys = "crop: false crop_size_w: 2 left_padding_size: 1 csc_switch: false matrix_r0c0: 9"
        rgb = self.bytes(2, 4, 6, 3)
        model = self.load(SAME, *self.flags(static("RGB888_U8", keys)))
        self.assert_close(model.run([rgb])[0], nchw(rgb))

    def test_yuv_with_a_matrix_and_with_the_default(self):
        packed, yuv = random_nv12(self.random, 2, 8, 10)
        given = pictures.LIMITED_RANGE_TO_BGR
        for keys, colour in [
            (pictures.colour_keys(*given), given),
            ("csc_switch: true", pictures.FULL_RANGE_TO_RGB),
        ]:
            model = self.load(
                SAME, *self.flags(static("YUV420SP_U8", f"{SOURCE} crop: true {keys}"))
            )
            self.assertEqual(model.inputs[0].size, packed.size)
            self.assert_close(model.run([packed])[0], nchw(convert_colour(yuv[:, :4, :6], *colour)))

    def test_rgb_to_yuv(self):
        matrix, bias = [[77, 150, 29], [-43, -85, 128], [128, -107, -21]], [0, 128, 128]
        keys = pictures.colour_keys(matrix, []) + numbered("output_bias", bias)
        rgb = self.bytes(2, 4, 6, 3)
        (y,) = self.load(SAME, *self.flags(static("RGB888_U8", keys))).run([rgb])
        self.assert_close(y, nchw(convert_colour(rgb, matrix, 0, bias)))

    def test_the_other_formats(self):
        grey, four = self.bytes(2, 4, 6, 1), self.bytes(2, 4, 6, 4)
        for text, shape, given, expected in [
            (static("YUV400_U8"), "2,1,4,6", grey, grey),
            (static("XRGB8888_U8"), "2,3,4,6", four, four[..., 1:]),
            (static("XRGB8888_U8", "ax_swap_switch: true"), "2,3,4,6", four, four[..., :3]),
        ]:
            model = self.load(SAME, *self.flags(text, shape))
            self.assertEqual(model.inputs[0].shape, given.shape)
            self.assert_close(model.run([given])[0], nchw(expected))

    def test_several_inputs_of_an_nhwc_model(self):
        text = """(float[1,2,4,3] a, float[1] k, uint8[1,2,4,3] b) => (float[1,2,4,3] y) {
            f = Cast<to = 1>(b)  p = Mul(a, k)  y = Sub(p, f) }"""
        blocks = static("RGB888_U8", "related_input_rank: 2 rbuv_swap_switch: true")
        conf = self.file("two.cfg", blocks + static("RGB888_U8"))
        model = self.load(graph(text), f"--insert_op_conf={conf}", "--input_format=NHWC")
        a, b = self.bytes(2, 1, 2, 4, 3)
        self.assert_close(model.run([a, np.float32([2]), b])[0], 2.0 * a - b[..., ::-1])

    def test_gears(self):
        flags = self.flags(static("YUV420SP_U8"), "1,3,-1,-1")
        model = self.load(SAME, *flags, "--dynamic_image_size=2,4;6,2")
        self.assertEqual(model.inputs[0][3:], ((1, -1, -1, 3), 18))
        for size in ((2, 4), (6, 2)):
            packed, yuv = random_nv12(self.random, 1, *size)
            self.assert_close(model.run([packed], image=size)[0], nchw(yuv))
        flags = self.flags(static("RGB888_U8", f"{SOURCE} crop: true"), "-1,3,4,6")
        model = self.load(SAME, *flags, "--dynamic_batch_size=1,3")
        for batch in (3, 1):
            rgb = self.bytes(batch, 8, 10, 3)
            self.assert_close(model.run([rgb], batch=batch)[0], nchw(rgb[:, :4, :6]))

    def test_dynamic(self):
        text = "aipp_op { aipp_mode: dynamic max_src_image_size: 300 support_rotation: false }"
        model = self.load(SAME, *self.flags(text, "-1,3,4,6"), "--dynamic_batch_size=1,2")
        names = ["x", harness.AIPP_INPUT, harness.GEAR_INPUT]
        self.assertEqual([port.name for port in model.inputs], names)
        self.assertEqual(model.inputs[0].size, 600)
        aipp = acl.mdl.create_aipp(2)
        self.addCleanup(lambda: check(acl.mdl.destroy_aipp(aipp)))
        check(acl.mdl.set_aipp_input_format(aipp, 3))
        check(acl.mdl.set_aipp_src_image_size(aipp, 10, 8))
        for index in range(2):
            check(acl.mdl.set_aipp_crop_params(aipp, 1, 2 * index, 0, 6, 4, index))
            check(acl.mdl.set_aipp_pixel_var_reci(aipp, *[0.5] * 4, index))
        rgb = self.bytes(2, 8, 10, 3)
        expected = np.stack([rgb[0, :4, :6], rgb[1, :4, 2:8]]) / 2
        self.assert_close(model.run([rgb], batch=2, aipp=aipp)[0], nchw(expected))

    def test_a_file_as_windows_saves_it(self):
        text = "# 均值 {\n" + static("RGB888_U8", "mean_chn_0: 9 # x: 1").replace("\n", "\r\n")
        rgb = self.bytes(2, 4, 6, 3)
        for encoding in ("utf-8-sig", "utf-16", "gbk"):
            (y,) = self.load(SAME, *self.flags(text.encode(encoding))).run([rgb])
            self.assert_close(y, nchw(rgb - np.array([9, 0, 0])))

    def test_mistakes(self):
        rgb = "RGB888_U8"
        for text, *problems in [
            (static(rgb, "mean_0: 1\n blur { x: 1 }"), "cfg:4: 'mean_0'", "cfg:5: 'blur'"),
            (static(rgb, "crop: maybe"), "aipp.cfg:4:"),
            (static(rgb)[:-2], "aipp.cfg:"),
            ("# Nothing", "has no aipp_op"),
            ("aipp_op { input_format: RGB888_U8 }", "aipp_mode is missing"),
            ("aipp_op { aipp_mode: dynamic }", "needs max_src_image_size"),
            (static("RAW10", "resize: true"), "input_format is RAW10", "resize is not supported"),
            (static(rgb, "min_chn_1: nan"), "min_chn_1 is nan"),
            (static(rgb, "related_input_rank: 1"), "related_input_rank is 1"),
            (static(rgb) * 2, "two aipp_op"),
            (static(rgb, SOURCE), "10 wide and 8 high; expected 6 and 4"),
            (static(rgb, f"{SOURCE} crop: true load_start_pos_w: 5"), "ends at column 11"),
            (static("YUV420SP_U8", "padding: true top_padding_size: 1"), "needs even sizes"),
        ]:
            with self.subTest(text):
                self.assert_refused(SAME, self.flags(text), *problems)
        self.assert_refused(SAME, self.flags(static(rgb), "1,4,6,3"), "expected NCHW")
        self.assert_refused(SAME, self.flags(static(rgb), "-1,3,4,6"), "fixed sizes or gears")


if __name__ == "__main__":
    unittest.main()

"""Caffe networks, against OpenCV's reader, or NumPy where that differs from Caffe."""

import unittest

import cv2
import numpy as np
import pictures
from caffe_files import caffemodel, dims, header, layer
from cases import NCHW, Case

SHAPE = (2, 4, 7, 6)

# A type, its parameters, and the shape of each of its weights.
ONE_BOTTOM = [
    ("Convolution", "num_output: 6 kernel_size: 3 pad: 1 stride: 2 group: 2", (6, 2, 3, 3), (6,)),
    ("Convolution", "num_output: 3 kernel_h: 1 kernel_w: 3 pad_h: 0 pad_w: 1 "
     "stride_h: 2 stride_w: 1 bias_term: false", (3, 4, 1, 3)),
    ("Convolution", "num_output: 2 kernel_size: [3, 2] dilation: 2", (2, 4, 3, 2), (2,)),
    ("Deconvolution", "num_output: 6 kernel_size: 4 stride: 2 pad: 1 group: 2", (4, 3, 4, 4), (6,)),
    ("InnerProduct", "num_output: 5", (5, 168), (5,)),
    ("InnerProduct", "num_output: 5 axis: 2", (5, 42), (5,)),
    *(
        ("Pooling", f"pool: {pool} {window}")
        for pool in ("MAX", "AVE")
        for window in (
            "kernel_size: 3 stride: 2",
            "kernel_size: 3 stride: 2 pad: 1",
            "kernel_size: 2 stride: 2 pad: 1",
            "kernel_h: 2 kernel_w: 4 stride: 2 pad_h: 0 pad_w: 2",
            "kernel_size: 3 stride: 2 ceil_mode: false",
            "global_pooling: true",
        )
    ),
    ("LRN", "local_size: 3 alpha: 0.5 beta: 0.6"),
    ("LRN", "local_size: 3 alpha: 0.5 norm_region: WITHIN_CHANNEL"),
    ("Scale", "bias_term: true filler { value: 1 }", (4,), (4,)),
    ("Scale", "axis: 1 num_axes: 2", (4, 7)),
    ("PReLU", "", (4,)),
    ("PReLU", "channel_shared: true", (1,)),
    ("Normalize", "across_spatial: false channel_shared: false", (4,)),
    ("Normalize", "", (1,)),
    ("MVN", "across_channels: true"),
    ("MVN", "normalize_variance: false"),
    ("ReLU", "negative_slope: 0.1"),
    ("ELU", "alpha: 0.5"),
    ("Power", "power: 2 scale: 0.5 shift: 1"),
    ("Exp", "base: 2 scale: 0.5 shift: 1"),
    *((kind, "") for kind in "AbsVal BNLL Dropout ReLU ReLU6 Sigmoid Softmax TanH Flatten".split()),
    ("Softmax", "axis: 2"),
    ("Flatten", "axis: 1 end_axis: 2"),
    ("Reshape", f"shape {{ {dims(0, 2, -1)} }}"),
    ("Reshape", f"shape {{ {dims(2, -1)} }} axis: 1 num_axes: 1"),
    ("Permute", "order: [0, 2, 3, 1]"),
    ("ShuffleChannel", "group: 2"),
]  # fmt: skip


class Caffe(Case):
    def files(self, text, weights, is_v1=False):
        stored = self.file("net.caffemodel", caffemodel(weights or {"none": []}, is_v1))
        return self.file("net.prototxt", text), "--framework=0", f"--weight={stored}"

    def opencv(self, x, *tops):
        net = cv2.dnn.readNetFromCaffe(
            *(str(self.folder / f"net.{x}") for x in ("prototxt", "caffemodel"))
        )
        net.enableWinograd(False)
        net.setInput(x)
        return net.forward(tops) if tops else [net.forward()]

    def run_layers(self, text, x, *flags, **weights):
        return self.load(*self.files(header(x=x.shape) + text, weights), *flags).run([x])

    def test_each_layer(self):
        for kind, parameters, *shapes in ONE_BOTTOM:
            with self.subTest(kind=kind, parameters=parameters):
                x, weights = 3 * self.normal(*SHAPE), [self.normal(*s) / 4 for s in shapes]
                (y,) = self.run_layers(layer("y", kind, "x", "y", parameters), x, y=weights)
                self.assert_close(y, self.opencv(x)[0])

    def test_layers_with_several_bottoms_or_tops(self):
        pool = layer("small", "Pooling", "x", None, "kernel_size: 3")
        parts = layer("parts", "Slice", "x", "a b")
        for text in [
            *(
                parts + layer("y", "Eltwise", "a b", "y", parameters)
                for parameters in ("", "coeff: [2, -1]", "operation: PROD", "operation: MAX")
            ),
            layer("parts", "Slice", "x", "a b c", "axis: 2 slice_point: [1, 5]")
            + layer("y", "Concat", "c a b", "y", "axis: 2"),
            pool + layer("y", "Crop", "x small", "y", "axis: 2 offset: [2, 1]"),
            layer("mean", "Pooling", "x", None, "pool: AVE global_pooling: true")
            + layer("flat", "Flatten", "mean")
            + layer("y", "Scale", "x flat", "y", "axis: 0"),
            layer("copies", "Split", "x", "a b") + layer("y", "Concat", "a b"),
        ]:
            with self.subTest(text):
                x = self.normal(*SHAPE)
                self.assert_close(self.run_layers(text, x)[0], self.opencv(x)[0])

    def test_layers_that_opencv_lacks(self):
        x = self.random.integers(1, 5, SHAPE).astype(np.float32)  # So that there are ties.
        w, table, flat = self.normal(168, 3), self.normal(5, 3), x.reshape(2, -1)
        last = 167 - flat[:, ::-1].argmax(1)
        lowest = np.finfo(np.float32).min
        for kind, parameters, expected, *weights in [
            ("Upsample", "scale: 3", x.repeat(3, 2).repeat(3, 3)),
            ("Upsample", "scale: 3 stride: 2", 3 * x.repeat(2, 2).repeat(2, 3)),
            ("Pooling", "kernel_size: 1 stride: 2",
             np.pad(x[..., ::2, ::2], [(0, 0)] * 3 + [(0, 1)], constant_values=lowest)),
            ("InnerProduct", "num_output: 3 transpose: true bias_term: false",
             flat @ (w / 9), w / 9),
            ("Embed", "num_output: 3 input_dim: 5", table[x.astype(int)] + w[0], table, w[0]),
            ("Permute", "order: 0 order: 2", x.transpose(0, 2, 1, 3)),
            ("Bias", "axis: -1", x + w[:6, 0], w[:6, 0]),
            ("Log", "base: 2 scale: 3 shift: 1", np.log2(3 * x + 1)),
            ("Clip", "min: 2 max: 3", x.clip(2, 3)),
            ("Swish", "beta: 0.5", x / (1 + np.exp(-x / 2))),
            ("Threshold", "threshold: 2", x > 2),
            ("Dropout", "dropout_ratio: 0.25 scale_train: false", 0.75 * x),
            ("Tile", "axis: 2 tiles: 2", np.tile(x, (1, 1, 2, 1))),
            ("Reduction", "operation: SUMSQ axis: 2 coeff: 2", 2 * (x * x).sum((2, 3))),
            ("ArgMax", "axis: 1", 3 - x[:, ::-1].argmax(1, keepdims=True)),
            ("ArgMax", "out_max_val: true",
             np.stack([last, flat.max(1)], 1)[..., None, None]),
        ]:  # fmt: skip
            with self.subTest(kind=kind, parameters=parameters):
                (y,) = self.run_layers(layer("y", kind, "x", "y", parameters), x, y=weights)
                self.assert_close(y, expected)

    def residual_network(self):
        convolution = "num_output: 8 kernel_size: 3 pad: 1"
        text = (
            layer("data", "Input", "", "data", f"shape {{ {dims(1, 3, 14, 12)} }}")
            + layer("train", "ImageData", "", "data label", more="include { phase: TRAIN }")
            + layer("conv1", "Convolution", "data", None, convolution, "param { lr_mult: 1 }")
            + layer("bn", "BatchNorm", "conv1", "conv1")
            + layer("scale", "Scale", "conv1", "conv1", "bias_term: true")
            + layer("relu", "ReLU", "conv1", "conv1")
            + layer("pool", "Pooling", "conv1", None, "kernel_size: 3 stride: 2")
            + layer("conv2", "Convolution", "pool", None, convolution)
            + layer("sum", "Eltwise", "pool conv2")
            + layer("mean", "Pooling", "sum", None, "pool: AVE global_pooling: true")
            + layer("fc", "InnerProduct", "mean", None, "num_output: 5")
            + layer("softmax", "Softmax", "fc", "prob")
        )
        weights = {
            "conv1": [self.normal(8, 3, 3, 3) / 5, self.normal(8)],
            "bn": [self.normal(8) * 9, 9 + abs(self.normal(8)), np.array([9.0])],
            "scale": [self.normal(8), self.normal(8)],
            "conv2": [self.normal(8, 8, 3, 3) / 9, self.normal(8)],
            "fc": [self.normal(5, 8) / 4, self.normal(5)],
        }
        return text, weights

    def test_a_network_with_aipp(self):
        mean, colour = [104, 117, 123], pictures.LIMITED_RANGE_TO_BGR
        keys = "src_image_size_w: 16 src_image_size_h: 16 crop: true load_start_pos_w: 2\n"
        keys += pictures.colour_keys(*colour) + pictures.numbered("mean_chn", mean)
        keys += pictures.numbered("var_reci_chn", [1 / 64] * 3)
        conf = self.file("aipp.cfg", pictures.static("YUV420SP_U8", keys))
        text, weights = self.residual_network()
        flags = (
            f"--insert_op_conf={conf}",
            "--out_nodes=softmax:0;sum:0",
            "--input_shape=data:2,3,14,12",
        )
        model = self.load(*self.files(text, weights), *flags)
        self.assertEqual(model.outputs[0][:4], ("softmax:0:prob", np.float32, NCHW, (2, 5)))
        packed, yuv = pictures.random_nv12(self.random, 2, 16, 16)
        x = pictures.nchw((pictures.convert_colour(yuv[:, :14, 2:14], *colour) - mean) / 64)
        # OpenCV reads no phases.
        self.files("".join(line for line in text.splitlines(True) if "TRAIN" not in line), weights)
        for actual, expected in zip(
            model.run([packed]), self.opencv(x, "softmax", "sum"), strict=True
        ):
            self.assert_close(actual, expected)

    def test_image_gears_round_each_pooling_by_itself(self):
        text = header(x=(1, 1, 4, 4)) + layer(
            "y", "Pooling", "x", None, "pool: AVE kernel_size: 3 stride: 2 pad: 1"
        )
        gears = "--input_shape=x:1,1,-1,-1", "--dynamic_image_size=5,6;8,7"
        model = self.load(*self.files(text, {}), *gears)
        for size in ((5, 6), (8, 7)):
            x = self.normal(1, 1, *size)
            self.assert_close(model.run([x], image=size)[0], self.opencv(x)[0])

    def test_the_first_version_of_the_files(self):
        text = """input: "x" input_dim: 2 input_dim: 4 input_dim: 7 input_dim: 6
        layers { name: "c" type: CONVOLUTION bottom: "x" top: "c" blobs_lr: 1 blobs_lr: 2
                 convolution_param { num_output: 2 kernel_size: 5 } }
        layers { name: "r" type: RELU bottom: "c" top: "c" }
        layers { name: "f" type: INNER_PRODUCT bottom: "c" top: "f"
                 inner_product_param { num_output: 3 } }"""
        weights = {
            "c": [self.normal(2, 4, 5, 5) / 9, self.normal(2)],
            "f": [self.normal(3, 12), self.normal(3)],
        }
        x = self.normal(*SHAPE)
        (y,) = self.load(*self.files(text, weights, is_v1=True)).run([x])
        self.assert_close(y, self.opencv(x)[0])

    def test_a_layer_gives_its_top_before_later_layers_change_it(self):
        text = layer("neg", "Power", "x", "y", "scale: -1") + layer("r", "ReLU", "y", "y")
        x = self.normal(2, 3)
        self.assert_close(
            np.stack(self.run_layers(text, x, "--out_nodes=neg:0;y")), [-x, (-x).clip(0)]
        )

    def test_what_is_refused_is_named(self):
        text = (
            header(x=SHAPE)
            + layer("r", "ReLU", "x")
            + layer("yolo", "Yolo", "r", "a b", more="yolo_param { boxes: 3 mode { on: YES } }")
            + layer("out", "YoloV3DetectionOutput", "a b")
            + layer(
                "conv",
                "Convolution",
                "r",
                None,
                "num_output: 1 kernel_size: 1",
            )
            + layer("odd", "Pooling", "r", None, "kernel_size: 2 torch_pooling: true")
        )
        path, *flags = self.files(text, {})
        problems = [
            "Yolo 'yolo'",
            "YoloV3DetectionOutput 'out'",
            "0 blobs",
            "'torch_pooling' on line 6",
        ]
        self.assert_refused(path, [*flags, "--input_shape=y:1"], "no input 'y'", *problems)
        x = self.normal(*SHAPE)
        self.assert_close(self.load(path, *flags, "--out_nodes=r:0").run([x])[0], x.clip(0))

    def test_bad_files(self):
        text, weights = self.residual_network()
        for changed, problem in [
            (text.replace('bottom: "pool"', 'bottom: "pol"', 1), "has the top 'pol'"),
            (text.replace("num_output: 5", "num_output: 6"), "shape [5, 8]"),
            (text.replace("dim: 3", "dim: 4"), "has 4 channels"),
            (text[:-3], "net.prototxt:"),
        ]:
            path, *flags = self.files(changed, weights)
            self.assert_refused(path, flags, problem)
        path, *flags = self.files(text, weights)
        stored = self.file("net.caffemodel", caffemodel(weights)[:-7])
        self.assert_refused(path, flags, "is truncated")
        self.assert_refused(stored, flags, "expected text")


if __name__ == "__main__":
    unittest.main()
